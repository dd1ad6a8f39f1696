#include "model/impact/core/phase_effects.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"

#include <cmath>

namespace faultmap::sim {
namespace {

constexpr double stuckLoss = 0.1;

double penaltyFor(double loss, const std::vector<Cluster::LossPoint>& points)
{
    if (points.empty() || loss <= 0)
        return 0;
    const auto above = std::ranges::lower_bound(points, loss, {}, &Cluster::LossPoint::loss);
    if (above == points.end())
        return points.back().penalty;
    if (above == points.begin() || std::prev(above)->loss <= 0)
        return above->penalty;
    const Cluster::LossPoint& below = *std::prev(above);
    return std::lerp(below.penalty, above->penalty, std::log(loss / below.loss) / std::log(above->loss / below.loss));
}

} // namespace

PhaseEffects::PhaseEffects(const Baseline& baseline, const Aftermath& aftermath, const LinkLoads& loads,
                           const Pauses& pauses)
    : m_baseline(baseline), m_aftermath(aftermath), m_loads(loads), m_pauses(pauses),
      m_effects(baseline.demand.phases.size()), m_dropping(baseline.network.links().size())
{
}

void PhaseEffects::update(const Faults& faults)
{
    m_effects.clear();
    m_dropping.clear();
    noteRerouting();
    noteNvlinks();

    const auto& changedLinks = m_aftermath.damage().changedLinks();
    const auto riseOn = [&](LinkId link) { return m_loads.changedLinks().valueOr(link, {}).rise; };
    for (const auto& [link, state] : changedLinks) {
        if (m_loads.standIn(link) != link)
            continue;
        if (state.liveCables < m_baseline.network.healthy(link).liveCables)
            for (const PhaseId phase : m_baseline.phasesOn(link))
                m_effects[phase].lostCable = true;
        noteUse(link, riseOn(link));
    }
    for (const auto& [link, changes] : m_loads.changedLinks())
        if (changes.rise > 0 && !changedLinks.contains(link))
            noteUse(link, changes.rise);
    for (const Paused& paused : m_pauses.all()) {
        if (m_loads.standIn(paused.link) != paused.link)
            continue;
        noteUse(paused.link, riseOn(paused.link));
        if (paused.stopped())
            for (const PhaseLoad& entry : m_loads.on(paused.link))
                if (m_baseline.demand.phases[entry.phase].priority == paused.priority)
                    block(entry.phase, {paused.link, paused.fault});
    }
    for (const FaultId id : IdRange<FaultId>(0, faults.size()))
        if (const Fault& fault = faults[id.index()];
            fault.kind() == FaultKind::Loss || fault.kind() == FaultKind::Jitter)
            notePackets(fault, id);
}

void PhaseEffects::noteRerouting()
{
    for (const auto& [id, placement] : m_aftermath.rerouting().placed()) {
        const Flow& flow = m_baseline.demand.flows[id];
        if (!flow.phase)
            continue;
        PhaseEffect& effect = m_effects[flow.phase];
        if (placement.path.cut())
            effect.cutFlows += placement.cut ? 1 : 0;
        else if (!placement.path.sameEnds(flow.path))
            effect.changedNics = true;
        else if (placement.path.hops() > flow.path.hops())
            effect.longer = true;
    }
    for (const auto& [id, route] : m_aftermath.rerouting().rerouted())
        if (const Bundle& bundle = m_baseline.bundles[id];
            !route->base && bundle.phase && route->hops > bundle.path.hops())
            m_effects[bundle.phase].longer = true;
}

void PhaseEffects::noteUse(LinkId link, double rise)
{
    const double capacity = m_aftermath.damage().link(link).capacity;
    const bool fits = m_baseline.totalLoad[link] + rise <= capacity * (1 + tolerance);
    const bool paused = m_pauses.isPaused(link);
    if (capacity <= 0 || (fits && !paused))
        return;
    forEachContender(m_loads.on(link), [&](PhaseId id, double load, double others) {
        const Phase& phase = m_baseline.demand.phases[id];
        const double share = paused ? m_pauses.shareLeft(link, phase.priority) : 1;
        if (share <= tolerance)
            return;
        const double use = (load + others) / (capacity * share);
        const double useAlone = load / (capacity * share);
        if (use > phase.stretch + tolerance)
            m_effects[id].use.raise(use, link);
        if (useAlone > phase.stretchAlone + tolerance)
            m_effects[id].useAlone.raise(useAlone, link);
    });
}

void PhaseEffects::noteNvlinks()
{
    for (const auto& [index, health] : m_aftermath.damage().harmed(PartKind::Nvlink)) {
        const NvlinkId domain(index.index());
        for (const NvlinkUser& user : m_baseline.demand.nvlinkUsers[domain])
            if (user.phase && health > 0)
                m_effects[user.phase].nvlinkSlowness.raise(1 / health, domain);
    }
}

std::vector<LinkId> PhaseEffects::liveLinksOf(const Fault& fault) const
{
    const Network& network = m_baseline.network;
    std::vector<LinkId> links;
    const auto addCable = [&](CableId cable) {
        if (const LinkId link = network.linkOf(cable); link && !m_aftermath.damage().isDead(cable))
            links.insert(links.end(), {link, network.reverse(link)});
    };
    for (const Part part : expandGroups(m_baseline.cluster, fault.parts)) {
        if (const CableId cable = part.as<CableId>())
            addCable(cable);
        else if (part.kind() == PartKind::Nic || part.kind() == PartKind::Switch)
            std::ranges::for_each(m_baseline.cluster.cablesAt(part), addCable);
    }
    sortUnique(links);
    return links;
}

void PhaseEffects::notePackets(const Fault& fault, FaultId id)
{
    const auto* jitter = std::get_if<Jitter>(&fault.effect);
    const double loss = jitter ? 0 : std::get<Loss>(fault.effect).share;
    const bool stuck = loss >= stuckLoss - tolerance;
    const double penalty = penaltyFor(loss, m_baseline.cluster.lossPenalty.value);
    for (const LinkId link : liveLinksOf(fault)) {
        if (stuck)
            m_dropping.insert(link);
        for (const PhaseLoad& entry : m_loads.on(link)) {
            if (jitter)
                m_effects[entry.phase].jitter.raise(1 + jitter->share * (jitter->times - 1), id);
            else if (stuck)
                block(entry.phase, {link, id});
            else
                m_effects[entry.phase].lossPenalty.raise(penalty, id);
        }
    }
}

void PhaseEffects::block(PhaseId phase, Blockage blockage)
{
    std::vector<Blockage>& blockages = m_effects[phase].blockages;
    if (std::ranges::find(blockages, blockage.fault, &Blockage::fault) == blockages.end())
        blockages.push_back(blockage);
}

const PhaseEffect& PhaseEffects::operator[](PhaseId phase) const
{
    static const PhaseEffect untouched;
    return m_effects.valueOr(phase, untouched);
}

bool PhaseEffects::isStuck(PhaseId phase) const
{
    const PhaseEffect& effect = (*this)[phase];
    return m_baseline.demand.phases[phase].cutFlows + effect.cutFlows > 0 || !effect.blockages.empty();
}

Worst<LinkId> PhaseEffects::linkRatio(PhaseId id) const
{
    const Phase& phase = m_baseline.demand.phases[id];
    const PhaseEffect& effect = (*this)[id];
    Worst<LinkId> worst{1};
    worst.raise(effect.use.value / phase.stretch, effect.use.source);
    worst.raise(effect.useAlone.value / phase.stretchAlone, effect.useAlone.source);
    return worst;
}

double PhaseEffects::ratio(PhaseId phase) const
{
    const PhaseEffect* effect = m_effects.find(phase);
    return effect ? std::max(linkRatio(phase).value, effect->nvlinkSlowness.value) * effect->jitter.value : 1;
}

bool PhaseEffects::blocks(LinkId link, int priority) const
{
    return m_dropping.contains(link) || m_pauses.shareLeft(link, priority) <= tolerance;
}

} // namespace faultmap::sim
