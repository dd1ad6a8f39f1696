#pragma once

#include "model/wording/design/comparison_story.h"

#include <QTreeWidget>

namespace faultmap {

/// The rows of a comparison under the titles of their sections.
class ComparisonTableView : public QTreeWidget {
    Q_OBJECT

public:
    explicit ComparisonTableView(QWidget* parent = nullptr);

    void setSections(const std::vector<ComparisonSection>& sections);
    void setOnlyDifferences(bool only);

signals:
    /// The failure in each design that the current row is about; none for other rows.
    void failuresChosen(const std::array<faultmap::Part, 2>& failed);

private:
    void colourRows();
    void hideRows();

    std::map<const QTreeWidgetItem*, ComparisonRow> m_rows;
    bool m_onlyDifferences = false;
};

} // namespace faultmap
