#pragma once

#include "model/health/history/snapshot_comparison.h"
#include "widgets/panels/table_panel.h"

class QPushButton;

namespace faultmap {

/// The saved snapshots or, in their place, the comparison of two.
class HistoryPanel : public TablePanel {
    Q_OBJECT

public:
    explicit HistoryPanel(QWidget* parent = nullptr);

    void setSnapshots(SnapshotList snapshots);
    /// Shown above the list, until the next snapshots come.
    void setProblem(const QString& problem);
    void setComparison(SnapshotComparison comparison);
    void setAbilities(bool hasReadings, bool isWriting);

signals:
    void saveRequested();
    void pruneRequested();
    void compareRequested(faultmap::SnapshotNumber one, faultmap::SnapshotNumber other);
    void snapshotChosen(faultmap::SnapshotNumber number);
    void componentChosen(const std::string& reference);
    void opened();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QPushButton* addButton(const QString& text, const QString& tip);
    void showList();
    void showButtons();
    void compareSelected();
    void choose(std::size_t row);

    SnapshotList m_snapshots; ///< Newest first.
    QString m_problem;
    std::shared_ptr<const SnapshotComparison> m_comparison;
    bool m_hasReadings = false;
    bool m_isWriting = false;
    QPushButton* m_back;
    QPushButton* m_save;
    QPushButton* m_compare;
    QPushButton* m_prune;
};

} // namespace faultmap
