#pragma once

#include "model/wording/drills/drill_story.h"
#include "widgets/panels/table_panel.h"

class QPushButton;
class QTabWidget;
class QTextEdit;

namespace faultmap {

/// The seven drills in a table, beside the chosen one's boundary, steps and results.
class DrillsPanel : public TablePanel {
    Q_OBJECT

public:
    explicit DrillsPanel(QWidget* parent = nullptr);

    /// A story for each record. `problem` is why the results could not be read, if they could not.
    void setDrills(DrillBook book, std::vector<DrillStory> stories, const QString& problem);
    /// Takes the drills away, and says why.
    void setNotice(const QString& text);
    /// Null while there are none.
    const DrillRecord* chosen() const { return m_chosen < m_book.size() ? &m_book[m_chosen] : nullptr; }
    void showResults();

signals:
    void scenarioRequested();
    void targetRequested();
    void recordRequested();
    void deleteRequested(faultmap::DrillNumber number);
    void copied();

private:
    QPushButton* addButton(const QString& text, void (DrillsPanel::*signal)());
    void showChosen();
    Markup resultsMarkup(const DrillRecord& record, const DrillStory& story);
    /// Those of the tab on show; null on the other tabs.
    const std::vector<DrillStep>* shownSteps() const;

    DrillBook m_book;
    std::vector<DrillStory> m_stories;
    bool m_areResultsUnknown = false;
    std::size_t m_chosen = 0;
    QTreeView* m_list;
    QTabWidget* m_tabs;
    LinkedText* m_boundary;
    QTextEdit* m_inject;
    QTextEdit* m_undo;
    LinkedText* m_results;
    QPushButton* m_copy;
    std::vector<QPushButton*> m_buttons;
};

} // namespace faultmap
