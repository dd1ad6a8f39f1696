#include "widgets/panels/cabling_panel.h"

#include <QHeaderView>
#include <QTreeView>

namespace faultmap {

CablingPanel::CablingPanel(QWidget* parent) : TablePanel(parent)
{
    setObjectName("cabling");
    connect(this, &TablePanel::rowChosen, this, [this](std::size_t row) {
        if (const std::vector<Part> parts = plannedPartsOf(*m_comparison, m_entries[row].change); !parts.empty())
            emit partsChosen(parts);
    });
    connect(findChild<LinkedText*>(), &LinkedText::partsChosen, this, &CablingPanel::partsChosen);
    setComparison({});
}

void CablingPanel::setComparison(const std::shared_ptr<const CablingComparison>& comparison)
{
    setRows({}, Markup().plain(tr("No dump is open. File > Lay a Dump Over compares one with this cluster.")));
    m_comparison = comparison;
    m_entries.clear();
    if (!comparison)
        return;

    // In the order of CableChange::Kind.
    constexpr std::array lookOfKind{looks::dead, looks::atRisk, looks::miscabled, looks::degraded, looks::healthy};
    for (const CableChange& change : comparison->diff.changes)
        m_entries.push_back({termFor(change.kind), lookOfKind[static_cast<std::size_t>(change.kind)], change});
    for (const CableId cable : comparison->diff.unseen)
        m_entries.push_back({tr("not checked"), looks::unknown, {.planned = cable}});

    Markup summary;
    summary.strong(cablingHeadline(*comparison));
    for (const Sentence& sentence : loneDeviceSentences(*comparison))
        summary.plain(" · ").sentence(sentence);
    const auto text = [this](std::size_t row, int column) {
        const Entry& entry = m_entries[row];
        if (column == 0)
            return entry.kind;
        return column == 1 ? cableText(*m_comparison->plan, entry.change.planned, m_comparison->options.assumedInPlan)
                           : cableText(*m_comparison->found, entry.change.found, m_comparison->options.assumedInFound);
    };
    setRows({{tr("Change"), tr("In the cluster"), tr("In the dump")},
             m_entries.size(),
             text,
             [this](std::size_t row) { return m_entries[row].look; }},
            std::move(summary));
    // The two sides need the same room.
    findChild<QTreeView*>()->header()->setSectionResizeMode(1, QHeaderView::Stretch);
}

} // namespace faultmap
