#include "widgets/diagrams/shading.h"

#include "model/cluster/algorithms.h"
#include "model/domains/sharing.h"
#include "model/wording/health_story.h"
#include "model/wording/language/typography.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/colour_scales.h"

#include <bitset>
#include <cmath>

namespace faultmap {
namespace {

std::vector<LegendEntry> categoryLegend(const Cluster& cluster, const std::vector<Part>& parts)
{
    std::vector<LegendEntry> legend;
    for (std::size_t i = 0; i < std::min<std::size_t>(parts.size(), categoryHues); ++i) {
        const std::size_t alike = (parts.size() - 1 - i) / categoryHues;
        const QString name = nameOf(cluster, parts[i]);
        legend.push_back({scales::category(i),
                          alike == 0 ? name : filled(Diagram::tr("%1 and %2 more"), {name, figures::count(alike)})});
    }
    return legend;
}

} // namespace

std::vector<LegendEntry> blastLegend(const BlastScale& scale)
{
    std::vector<LegendEntry> legend;
    for (int level = 0; level < BlastScale::levels; ++level)
        if (scale.counts()[level] > 0)
            legend.push_back({scales::blast(level),
                              level == BlastScale::harmless ? Diagram::tr("no harm")
                              : level == BlastScale::slowsOnly
                                  ? Diagram::tr("stops nothing")
                                  : Diagram::tr("stops up to %1").arg(counted(scale.boundOf(level), PartKind::Gpu))});
    return legend;
}

std::vector<LegendEntry> workloadLegend()
{
    return {{looks::stopped, Diagram::tr("work stopped")},
            {looks::slowed, Diagram::tr("work slowed")},
            {looks::atRisk, Diagram::tr("at risk")},
            {looks::running, Diagram::tr("running")}};
}

std::vector<LegendEntry> useLegend()
{
    std::vector<LegendEntry> legend{{scales::heat(0), Diagram::tr("unused")}};
    for (int level = 1; level < heatLevels; ++level)
        legend.push_back(
            {scales::heat(level), Diagram::tr("up to %1").arg(figures::percent(level / (heatLevels - 1.0)))});
    legend.push_back({looks::slowed, Diagram::tr("overloaded")});
    return legend;
}

std::vector<LegendEntry> Shading::usualLegend() const
{
    std::vector<LegendEntry> legend;
    switch (m_scene.colouring.by) {
    case ColourBy::Impact:
        return {{looks::dead, Diagram::tr("dead")},
                {looks::stopped, Diagram::tr("work stopped")},
                {looks::slowed, Diagram::tr("work slowed")},
                {looks::running, Diagram::tr("running")},
                {looks::idle, Diagram::tr("idle")}};
    case ColourBy::Health:
        return {{looks::critical, termFor(Condition::Critical)},
                {looks::warning, termFor(Condition::Warning)},
                {looks::atRisk, Diagram::tr("worth a look")},
                {looks::healthy, Diagram::tr("passed the checks")},
                {looks::unknown, Diagram::tr("no data")}};
    case ColourBy::Tenant:
        return categoryLegend(m_cluster, asParts(m_cluster.tenants.ids()));
    case ColourBy::Job:
        return categoryLegend(m_cluster, allWorkloads(m_cluster));
    case ColourBy::Rail:
        return categoryLegend(m_cluster, asParts(m_cluster.rails.ids()));
    case ColourBy::LinkUse:
        return useLegend();
    case ColourBy::BlastRadius:
        return m_blastScale ? blastLegend(*m_blastScale)
                            : std::vector<LegendEntry>{{looks::unknown, Diagram::tr("not swept yet")}};
    case ColourBy::Metric:
        break;
    }
    const Metric metric = m_scene.colouring.metric;
    if (m_metricHigh == m_metricLow)
        legend.push_back({scales::heat(heatLevels / 2), valueText(metric, m_metricLow)});
    for (int level = 0; level < heatLevels && m_metricHigh > m_metricLow; ++level)
        legend.push_back({scales::heat(level),
                          Diagram::tr("from %1").arg(
                              valueText(metric, m_metricLow + (m_metricHigh - m_metricLow) * level / heatLevels))});
    legend.push_back({looks::unknown, Diagram::tr("no data")});
    legend.front().meaning = typography::withLabel(termFor(metric), legend.front().meaning);
    return legend;
}

std::vector<LegendEntry> Shading::legendFor(const Drawing& drawing) const
{
    const auto slot = [](Look look) {
        return static_cast<std::size_t>(look.tint) * 16 + static_cast<std::size_t>(look.mark);
    };
    std::bitset<512> used;
    for (const Patch& patch : drawing.patches)
        for (const Box& box : std::isinf(patch.zoom.below) ? patch.boxes : std::span<const Box>())
            used.set(slot(box.look));

    std::vector<LegendEntry> legend = drawing.legend.empty() ? usualLegend() : drawing.legend;
    // A warning and slowed work look alike, so one entry has to name both.
    const auto warning = std::ranges::find(legend, looks::warning, &LegendEntry::look);
    if (warning != legend.end() && used[slot(looks::slowed)]) {
        warning->meaning = Diagram::tr("warning, or work slowed");
        used.reset(slot(looks::slowed));
    }
    const std::vector<LegendEntry> occasional{{looks::dead, Diagram::tr("dead")},
                                              {looks::degraded, Diagram::tr("degraded")},
                                              {looks::faultyButUp, Diagram::tr("faulty, but up")},
                                              {looks::unlinked, Diagram::tr("no link")},
                                              {looks::critical, termFor(Condition::Critical)},
                                              {looks::warning, termFor(Condition::Warning)},
                                              {looks::stopped, Diagram::tr("work stopped")},
                                              {looks::slowed, Diagram::tr("work slowed")},
                                              {looks::paused, Diagram::tr("paused")},
                                              {looks::atRisk, Diagram::tr("hit, still running")},
                                              {looks::miscabled, Diagram::tr("miscabled")},
                                              {looks::missing, Diagram::tr("cable missing")},
                                              {looks::unknown, Diagram::tr("no data")}};
    for (const LegendEntry& entry : occasional)
        if (used[slot(entry.look)] && std::none_of(legend.begin(), legend.end(), [&](const LegendEntry& listed) {
                return listed.look == entry.look;
            }))
            legend.push_back(entry);
    return legend;
}

} // namespace faultmap
