#include "widgets/dialogs/design/comparison_table_view.h"

#include "widgets/canvas/appearance.h"
#include "widgets/canvas/theme_change.h"

#include <QHeaderView>
#include <QScrollBar>

namespace faultmap {
namespace {

enum ComparisonColumn { LabelColumn, FirstColumn, SecondColumn, DifferenceColumn, VerdictColumn };

} // namespace

ComparisonTableView::ComparisonTableView(QWidget* parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("The two designs side by side"));
    setHeaderLabels({{}, "A", "B", tr("Difference"), tr("B is").prepend("  ")});
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(LabelColumn, QHeaderView::Stretch);
    header()->setMinimumSectionSize(84);
    for (const int column : {FirstColumn, SecondColumn, DifferenceColumn})
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    whenThemeChanges(this, [this] { colourRows(); });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        const auto row = m_rows.find(item);
        emit failuresChosen(row == m_rows.end() ? std::array<Part, 2>() : row->second.failed);
    });
}

void ComparisonTableView::setSections(const std::vector<ComparisonSection>& sections)
{
    const QSignalBlocker quiet(this);
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_rows.clear();
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    for (const ComparisonSection& section : sections) {
        auto* title = new QTreeWidgetItem(this, QStringList{section.title});
        title->setFirstColumnSpanned(true);
        title->setFont(LabelColumn, strong);
        for (const ComparisonRow& row : section.rows) {
            auto* item =
                new QTreeWidgetItem(title, QStringList{QString(row.isDetail ? 4 : 0, ' ') + row.label, row.cells[0],
                                                       row.cells[1], row.difference, row.verdict().prepend("  ")});
            for (const int column : {FirstColumn, SecondColumn, DifferenceColumn})
                item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            item->setFont(VerdictColumn, strong);
            m_rows[item] = row;
        }
    }
    colourRows();
    expandAll();
    hideRows();
    executeDelayedItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void ComparisonTableView::colourRows()
{
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        if (const auto row = m_rows.find(*item); row == m_rows.end()) {
            (*item)->setBackground(LabelColumn, palette().window());
        } else {
            const Look look = row->second.standing == Standing::Worse ? looks::stopped : Look{Tint::Accent};
            (*item)->setForeground(VerdictColumn, QColor(textColourOf(look)));
        }
    }
}

void ComparisonTableView::setOnlyDifferences(bool only)
{
    m_onlyDifferences = only;
    hideRows();
}

void ComparisonTableView::hideRows()
{
    for (int section = 0; section < topLevelItemCount(); ++section) {
        QTreeWidgetItem* title = topLevelItem(section);
        bool anyShown = false;
        bool detailShown = false; // A detail needs the row that it belongs to.
        for (int place = title->childCount() - 1; place >= 0; --place) {
            const ComparisonRow& row = m_rows[title->child(place)];
            const bool shown = !m_onlyDifferences || row.differs() || (detailShown && !row.isDetail);
            title->child(place)->setHidden(!shown);
            detailShown = row.isDetail && (detailShown || shown);
            anyShown = anyShown || shown;
        }
        title->setHidden(!anyShown);
    }
}

} // namespace faultmap
