#pragma once

#include "model/wording/design/comparison_story.h"
#include "widgets/diagrams/study.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QProgressBar;
class QPushButton;

namespace faultmap {

class ComparedPicture;
class ComparisonTableView;
class LinkedText;

/// Two designs, and their comparison in words.
struct ComparedDesigns {
    std::array<QString, 2> names;
    std::array<std::shared_ptr<const Study>, 2> studies;
    ComparisonStory story;
};

/// Shows a comparison of the open design with another, and asks for the next. It works nothing out but its pictures.
class DesignComparisonDialog : public QDialog {
    Q_OBJECT

public:
    enum class Other : std::uint8_t { AsOpened, AsSaved, File };

    explicit DesignComparisonDialog(QWidget* parent);

    /// What the open design can be compared with. `file` is the name of the file chosen last, if any.
    void setChoices(bool isSaved, const QString& file, Other chosen);
    bool assumesJob() const;
    void setAssumesJob(bool assume);
    /// Warns that the latest edits are not in the comparison.
    void setSourceBroken(bool broken);

    /// Each of these takes the place of the others, so that old figures never stand beside a new choice.
    void showComparison(const ComparedDesigns& designs);
    void showProgress(int percent);
    void showProblem(const QString& problem, const QStringList& details = {});

signals:
    void otherChosen(faultmap::DesignComparisonDialog::Other other);
    void fileRequested();
    void swapRequested();
    void recomparisonRequested();
    void cancelRequested();
    void copyTextRequested();
    void copyCsvRequested();

private:
    QLayout* makeChoiceBar();
    QLayout* makeFootBar();
    void showParts(bool hasResult, bool isWorking);
    void drawPictures(const std::array<Part, 2>& failed);

    QComboBox* m_other;
    QCheckBox* m_assumeJob;
    QComboBox* m_view;
    LinkedText* m_warning;
    LinkedText* m_conclusion;
    ComparisonTableView* m_table;
    std::array<ComparedPicture*, 2> m_pictures{};
    QList<QWidget*> m_details;
    QProgressBar* m_progress;
    QPushButton* m_cancel = nullptr;
    QList<QWidget*> m_needingResult;
    std::array<Part, 2> m_failed;
};

} // namespace faultmap
