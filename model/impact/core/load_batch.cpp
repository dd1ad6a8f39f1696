#include "model/impact/core/load_batch.h"

#include <cmath>

namespace faultmap::sim {

void LoadBatch::addAtEnds(PhaseId phase, const Path& path, double rate)
{
    forEachEndLink(m_network, path, [&](LinkId link, double share) {
        m_onLinks.push_back({phase, link, rate * share});
    });
}

void LoadBatch::addBetweenSwitches(PhaseId phase, const Path& path, double rate)
{
    for (const Route* route = path.route; route; route = route->base)
        addOwnSteps(phase, path, *route, rate);
}

void LoadBatch::shift(PhaseId phase, const Path& path, const Route& route, double rate)
{
    addOwnSteps(phase, path, route, rate);
    if (!route.base)
        addOwnSteps(phase, path, *path.route, -rate);
}

void LoadBatch::addOwnSteps(PhaseId phase, const Path& path, const Route& route, double rate)
{
    for (const Stage stage : allStages) {
        const std::vector<Step>& steps = (m_leadersOnly ? route.onLeaders : route.ownSteps())[stage];
        if (steps.empty())
            continue;
        const NodeId end = stage == Stage::First ? path.from : path.to;
        const SiteId site = stage == Stage::Middle ? SiteId() : m_network.siteOf(end);
        const OnSteps item{phase, route.id, stage, site, end, &steps, rate};
        if (!m_onSteps.empty() && m_onSteps.back().key() == item.key())
            m_onSteps.back().rate += rate;
        else
            m_onSteps.push_back(item);
    }
}

/// Spreads the run of items with one key that starts at `first`, and returns where it ends.
std::size_t LoadBatch::spreadSteps(std::size_t first)
{
    constexpr double roundingError = 1e-13;
    const OnSteps& item = m_onSteps[first];
    double rate = 0;
    double moved = 0;
    std::size_t next = first;
    for (; next < m_onSteps.size() && m_onSteps[next].key() == item.key(); ++next) {
        rate += m_onSteps[next].rate;
        moved += std::abs(m_onSteps[next].rate);
    }
    if (std::abs(rate) > moved * roundingError)
        for (const Step& step : *item.steps)
            m_sums[linkAt(m_network, item.stage, step, item.end)] += rate * step.share;
    return next;
}

void LoadBatch::flush(const std::function<void(PhaseId, const LinkSums&)>& report)
{
    if (!std::ranges::is_sorted(m_onLinks, {}, &OnLink::phase))
        std::ranges::sort(m_onLinks, {}, &OnLink::phase);
    std::sort(m_onSteps.begin(), m_onSteps.end(), [](const OnSteps& a, const OnSteps& b) { return a.key() < b.key(); });
    std::size_t link = 0;
    std::size_t steps = 0;
    // "None" sorts after every phase.
    const auto linkPhase = [&] { return link < m_onLinks.size() ? m_onLinks[link].phase : PhaseId(); };
    const auto stepsPhase = [&] { return steps < m_onSteps.size() ? m_onSteps[steps].phase : PhaseId(); };
    while (const PhaseId phase = std::min(linkPhase(), stepsPhase())) {
        m_sums.clear();
        for (; linkPhase() == phase; ++link)
            m_sums[m_onLinks[link].link] += m_onLinks[link].rate;
        while (stepsPhase() == phase)
            steps = spreadSteps(steps);
        report(phase, m_sums);
    }
    m_onLinks.clear();
    m_onSteps.clear();
}

} // namespace faultmap::sim
