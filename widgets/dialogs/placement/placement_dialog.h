#pragma once

#include "model/wording/placement/placement_story.h"

#include <QDialog>

class QProgressBar;
class QStackedLayout;

namespace faultmap {

class Canvas;
class LinkedText;
struct Drawing;

/// A proposal with all that is slow to work out for showing it.
struct PlacementPreview {
    SharedProposal proposal;
    PlacementStory story;
    std::array<std::shared_ptr<const Drawing>, 2> racks; ///< Before and after.

    /// Safe on any thread.
    static PlacementPreview of(SharedProposal proposal);
};

/// Shows the search's progress, and then its proposal before and after.
class PlacementDialog : public QDialog {
    Q_OBJECT

public:
    explicit PlacementDialog(QWidget* parent = nullptr);

    void showProgress(int percent);
    /// `remarks` go before the story's own notes.
    void showPreview(const PlacementPreview& preview, const QStringList& remarks);
    /// Says why there is nothing that can be accepted, and offers to search again.
    void showProblem(const QString& problem);

signals:
    void acceptRequested();
    void searchRequested();
    /// To search again, with these jobs or replicas left where they are.
    void keepRequested(const std::vector<faultmap::Part>& workloads);

private:
    QWidget* makeMoves(const PlacementPreview& preview, const std::array<Canvas*, 2>& canvases);
    void replaceBody(QWidget* body);

    LinkedText* m_headline;
    QProgressBar* m_progress;
    QStackedLayout* m_body;
    QPushButton* m_keep;
    QPushButton* m_again;
    QPushButton* m_accept;
    QPushButton* m_reject;
    std::vector<Part> m_chosen; ///< The workloads of the move that is selected.
};

} // namespace faultmap
