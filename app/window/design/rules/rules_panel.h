#pragma once

#include "model/wording/rules/rule_story.h"
#include "widgets/diagrams/study.h"
#include "widgets/panels/table_panel.h"

class QPushButton;

namespace faultmap {

/// The rules' verdict on one cluster, with its words.
struct CheckedRules {
    /// A violation, or what else there is to say of a rule: that it passed, was not checked, or has an idle waiver.
    struct Row {
        ViolationStory story;
        Look look;
        std::optional<Violation> violation;
        std::optional<std::size_t> waiver; ///< Its place in Cluster::waivers.
    };

    std::shared_ptr<const Study> study;
    QString headline;
    std::size_t openViolations = 0;
    std::vector<Row> rows;

    static CheckedRules told(std::shared_ptr<const Study> study, const RuleCheck& check);
};

/// The violations in a table, and beside it the chosen one's cost and fix.
class RulesPanel : public TablePanel {
    Q_OBJECT

public:
    explicit RulesPanel(QWidget* parent = nullptr);

    void setChecked(std::shared_ptr<const CheckedRules> checked);
    /// Takes the rows away, and says why.
    void setNotice(const QString& notice);
    const std::shared_ptr<const CheckedRules>& checked() const { return m_checked; }

signals:
    void partsChosen(const std::vector<faultmap::Part>& parts);
    // Each with a place in `checked()->rows`.
    void costRequested(std::size_t row);
    void waiverRequested(std::size_t row);
    void waiverRemovalRequested(std::size_t row);

private:
    void showRow(std::optional<std::size_t> row);
    void chooseShownRow(int shownRow);

    std::shared_ptr<const CheckedRules> m_checked;
    std::optional<std::size_t> m_row;
    int m_lastShownRow = 0;
    QTreeView* m_view;
    LinkedText* m_details;
    QPushButton* m_showCost;
    QPushButton* m_waive;
};

} // namespace faultmap
