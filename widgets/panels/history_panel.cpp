#include "widgets/panels/history_panel.h"

#include "model/wording/health_story.h"
#include "model/wording/history_story.h"
#include "widgets/diagrams/shading.h"

#include <QPushButton>
#include <QTreeView>

namespace faultmap {

HistoryPanel::HistoryPanel(QWidget* parent)
    : TablePanel(parent), m_back(addButton(tr("All snapshots"), tr("Go back to the list"))),
      m_save(addButton(tr("Save snapshot"), tr("Keep the open counters, their findings and the placement of jobs"))),
      m_compare(addButton(tr("Compare"), tr("Compare the two selected snapshots, or one with the one before it"))),
      m_prune(addButton(tr("Prune…"), tr("Delete old snapshots")))
{
    setObjectName("history");
    findChild<QTreeView*>()->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_back, &QPushButton::clicked, this, &HistoryPanel::showList);
    connect(m_save, &QPushButton::clicked, this, &HistoryPanel::saveRequested);
    connect(m_compare, &QPushButton::clicked, this, &HistoryPanel::compareSelected);
    connect(m_prune, &QPushButton::clicked, this, &HistoryPanel::pruneRequested);
    connect(this, &TablePanel::rowChosen, this, &HistoryPanel::choose);
    showList();
}

QPushButton* HistoryPanel::addButton(const QString& text, const QString& tip)
{
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    addControl(button);
    return button;
}

void HistoryPanel::setSnapshots(SnapshotList snapshots)
{
    std::ranges::reverse(snapshots);
    const auto savedAt = &SnapshotSummary::savedAt;
    if (m_problem.isEmpty() && std::ranges::equal(snapshots, m_snapshots, {}, savedAt, savedAt))
        return;
    m_snapshots = std::move(snapshots);
    m_problem.clear();
    showList();
}

void HistoryPanel::setProblem(const QString& problem)
{
    m_problem = problem;
    showList();
}

void HistoryPanel::setAbilities(bool hasReadings, bool isWriting)
{
    m_hasReadings = hasReadings;
    m_isWriting = isWriting;
    showButtons();
}

void HistoryPanel::showEvent(QShowEvent* event)
{
    TablePanel::showEvent(event);
    emit opened();
}

void HistoryPanel::showButtons()
{
    // A button that hides would hand the focus to some other corner of the window.
    if ((m_comparison ? m_compare : m_back)->hasFocus())
        setFocus();
    m_back->setVisible(m_comparison != nullptr);
    for (QPushButton* button : {m_save, m_compare, m_prune})
        button->setVisible(!m_comparison);
    m_save->setEnabled(m_hasReadings && !m_isWriting);
    m_compare->setEnabled(m_snapshots.size() > 1);
    m_prune->setEnabled(!m_snapshots.empty() && !m_isWriting);
}

void HistoryPanel::showList()
{
    m_comparison.reset();
    Markup summary;
    if (!m_problem.isEmpty())
        summary.tinted(m_problem, looks::critical);
    else if (m_snapshots.empty())
        summary.plain(tr("No snapshot is saved. Open some counters, and save one to replay and compare it later."));
    else
        summary.strong(tr("Snapshots: %1").arg(m_snapshots.size())).plain(" · " + tr("Click one to see it."));
    const auto rows = std::make_shared<const SnapshotList>(m_snapshots);
    setRows({snapshotHeads(), rows->size(),
             [rows](std::size_t row, int column) { return snapshotCells((*rows)[row]).value(column); },
             [rows](std::size_t row) { return lookOf((*rows)[row].worst); },
             [rows](std::size_t row, int column) {
                 const SnapshotSummary& each = (*rows)[row];
                 return column == 2 || column == 3
                            ? std::optional(static_cast<double>(column == 2 ? each.samples : each.events))
                            : std::nullopt;
             }},
            std::move(summary));
    showButtons();
}

void HistoryPanel::setComparison(SnapshotComparison comparison)
{
    m_comparison = std::make_shared<const SnapshotComparison>(std::move(comparison));
    const auto text = [shown = m_comparison](std::size_t row, int column) {
        if (row >= shown->changes.size())
            return QStringList{tr("rose"), QString(), riseText(shown->rises[row - shown->changes.size()])}.value(
                column);
        const FindingChange& change = shown->changes[row];
        return QStringList{termFor(change.kind), termFor(change.latest().severity), changeText(change)}.value(column);
    };
    const auto look = [shown = m_comparison](std::size_t row) -> std::optional<Look> {
        if (row >= shown->changes.size())
            return std::nullopt;
        const FindingChange& change = shown->changes[row];
        if (change.after)
            return lookOf(change.after->severity);
        return change.kind == FindingChange::Kind::Cleared ? looks::healthy : looks::unknown;
    };
    Markup summary;
    summary.strong(comparedSnapshotsLine(*m_comparison)).lineBreak().plain(changeCountsLine(*m_comparison));
    setRows({{tr("Change"), tr("Severity"), tr("Finding or counter")},
             m_comparison->changes.size() + m_comparison->rises.size(),
             text,
             look},
            std::move(summary));
    showButtons();
}

void HistoryPanel::compareSelected()
{
    std::vector<std::size_t> rows;
    for (const QModelIndex& index : findChild<QTreeView*>()->selectionModel()->selectedRows())
        rows.push_back(model().sourceRow(index.row()));
    std::ranges::sort(rows);
    if (rows.size() < 2) {
        const std::size_t later = std::min(rows.empty() ? 0 : rows.front(), m_snapshots.size() - 2);
        rows = {later, later + 1};
    }
    emit compareRequested(m_snapshots[rows.back()].number, m_snapshots[rows.front()].number);
}

void HistoryPanel::choose(std::size_t row)
{
    if (!m_comparison)
        emit snapshotChosen(m_snapshots[row].number);
    else if (const auto& changes = m_comparison->changes; row < changes.size())
        emit componentChosen(changes[row].latest().component);
    else
        emit componentChosen(m_comparison->rises[row - changes.size()].component);
}

} // namespace faultmap
