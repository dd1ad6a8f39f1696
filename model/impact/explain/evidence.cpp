#include "model/impact/explain/evidence.h"

#include "model/cluster/fault_spelling.h"
#include "model/impact/explain/users.h"

namespace faultmap::sim {
namespace {

double healthyLoad(const Baseline& baseline, LinkId link, PhaseId phase)
{
    const std::span<const PhaseId> phases = baseline.phasesOn(link);
    const auto found = std::ranges::lower_bound(phases, phase);
    return found != phases.end() && *found == phase ? baseline.loadsOn(link)[found - phases.begin()] : 0;
}

bool crosses(const Network& network, const Path& path, LinkId link)
{
    bool found = false;
    const auto look = [&](LinkId step, double) { found |= step == link; };
    forEachEndLink(network, path, look);
    for (const Stage stage : allStages)
        if (!found)
            forEachTrunk(network, path, stage, look);
    return found;
}

} // namespace

Evidence::Evidence(const Situation& situation)
    : m_situation(situation), m_network(situation.baseline.network), m_phases(situation.demand.phases.size()),
      m_visits(situation.cluster, 0)
{
    for (const FaultId id : IdRange<FaultId>(0, situation.faults.size())) {
        const Fault& fault = situation.faults[id.index()];
        if (fault.kind() != FaultKind::Fail && fault.kind() != FaultKind::Degrade)
            continue;
        m_named.insert(fault.parts.begin(), fault.parts.end());
        for (const Part& named : fault.parts)
            for (const Part part : expandGroups(situation.cluster, {&named, 1}))
                if (situation.damage().health(part) < 1)
                    m_faults[part].push_back({id, named});
    }
    gatherLinks();
    gatherFlows();
}

const PhaseEvidence& Evidence::of(PhaseId phase) const
{
    static const PhaseEvidence none;
    return m_phases.valueOr(phase, none);
}

std::span<const Strike> Evidence::faultsOn(Part part) const
{
    const auto found = m_faults.find(part);
    return found == m_faults.end() ? std::span<const Strike>() : found->second;
}

std::vector<Part> Evidence::partsConcerning(FaultId fault, Part workload)
{
    const Fault& whole = m_situation.faults[fault.index()];
    if (whole.parts.size() == 1)
        return whole.parts;
    const auto [known, isNew] = m_partsByUser.try_emplace(fault);
    if (isNew)
        for (const Part part : whole.parts)
            for (const Part user : usersOf(m_situation, part, whole.kind()))
                known->second[user].push_back(part);
    const auto found = known->second.find(workload);
    return found == known->second.end() ? whole.parts : found->second;
}

void Evidence::addHarmedOn(LinkId link, std::vector<Part>& parts) const
{
    const Link ends = m_network.named(link);
    for (const Part device : {ends.from, ends.to})
        if (m_situation.damage().health(device) < 1)
            parts.push_back(device);
    for (const CableId cable : m_network.cablesOf(link))
        if (m_faults.contains(cable))
            parts.emplace_back(cable);
}

void Evidence::gatherLinks()
{
    std::vector<Part> harmed;
    const auto note = [&](PhaseId phase) {
        std::vector<Part>& crossed = m_phases[phase].crossed;
        for (const Part part : harmed)
            if (crossed.empty() || crossed.back() != part)
                crossed.push_back(part);
    };
    for (const auto& [link, state] : m_situation.damage().changedLinks()) {
        harmed.clear();
        addHarmedOn(link, harmed);
        std::ranges::for_each(m_situation.baseline.phasesOn(link), note);
        if (state.live())
            for (const PhaseLoad& entry : m_situation.loads.on(link))
                note(entry.phase);
    }
}

void Evidence::gatherFlows()
{
    const Demand& demand = m_situation.demand;
    for (const auto& [id, placement] : m_situation.rerouting().placed()) {
        const Flow& flow = demand.flows[id];
        if (flow.phase && placement.cut)
            m_phases[flow.phase].cut.push_back(id);
        else if (!flow.access && !placement.path.sameEnds(flow.path))
            m_phases[flow.phase].moved.push_back(id);
    }
    for (const PhaseId phase : demand.phases.ids())
        if (demand.phases[phase].cutFlows > 0)
            for (const FlowId flow : demand.phases[phase].flows)
                if (demand.flows[flow].path.cut())
                    m_phases[phase].cut.push_back(flow);
}

void Evidence::addDetours(MovedLane lane, std::vector<Detour>& detours) const
{
    const Flow& flow = m_situation.demand.flows[lane.flow];
    const Path now = m_situation.rerouting().pathOf(lane.flow);
    const auto nicAt = [&](NodeId node) { return m_network.deviceAt(node).as<NicId>(); };
    const auto add = [&](const Detour& detour) {
        if (!contains(std::span(detours).last(std::min<std::size_t>(detours.size(), 2)), detour))
            detours.push_back(detour);
    };
    if (lane.sender && now.from != flow.path.from)
        add({flow.fromGpu, nicAt(flow.path.from), nicAt(now.from)});
    if (lane.receiver && now.to != flow.path.to)
        add({flow.toGpu, nicAt(flow.path.to), nicAt(now.to)});
}

bool Evidence::isBeside(Part part, LinkId link) const
{
    const NodeId from = m_network.from(link);
    const NodeId to = m_network.to(link);
    if (part.kind() == PartKind::Switch)
        return m_network.linkBetween(from, m_network.nodeOf(part)) || m_network.linkBetween(to, m_network.nodeOf(part));
    if (part.kind() != PartKind::Cable)
        return false;
    const LinkId trunk = m_network.linkOf(part.as<CableId>());
    const std::array ends{m_network.from(trunk), m_network.to(trunk)};
    return m_network.isSwitch(ends[0]) && m_network.isSwitch(ends[1]) && (contains(ends, from) || contains(ends, to));
}

void Evidence::addNewcomer(PhaseId phase, LinkId link, Contention& contention) const
{
    contention.grown.push_back(phase);
    std::ranges::copy_if(of(phase).crossed, std::back_inserter(contention.beside),
                         [&](Part part) { return isBeside(part, link); });
    const auto arrivedAt = [&](NodeId node, NodeId before, NodeId now) {
        return now != before && (now == node || (m_network.isSwitch(node) && m_network.linkBetween(now, node)));
    };
    for (const FlowId flow : of(phase).moved) {
        const Path& before = m_situation.demand.flows[flow].path;
        const Path now = m_situation.rerouting().pathOf(flow);
        const MovedLane lane{flow, arrivedAt(m_network.from(link), before.from, now.from),
                             arrivedAt(m_network.to(link), before.to, now.to)};
        if ((lane.sender || lane.receiver) && crosses(m_network, now, link))
            contention.moved.push_back(lane);
    }
}

const Contention& Evidence::contentionOn(LinkId link)
{
    const auto [known, isNew] = m_contention.try_emplace(link);
    Contention& contention = known->second;
    if (!isNew)
        return contention;
    for (const PhaseLoad& entry : m_situation.loads.on(link)) {
        const Phase& phase = m_situation.demand.phases[entry.phase];
        contention.workloads.push_back(wholeWorkload(m_situation.cluster, phase.workload));
        if (entry.load > healthyLoad(m_situation.baseline, link, entry.phase) + phase.noise)
            addNewcomer(entry.phase, link, contention);
    }
    sortUnique(contention.workloads);
    sortUnique(contention.beside);
    return contention;
}

void Evidence::findIslands()
{
    DisjointSets& connected = m_connected.emplace(m_network.switchCount());
    const IdRange<NodeId> switches(0, m_network.switchCount());
    for (const NodeId node : switches)
        for (const LinkId link : m_network.trunks(node))
            if (node < m_network.to(link) && m_situation.damage().link(link).live())
                connected.join(node.index(), m_network.to(link).index());
    for (const NodeId node : switches)
        ++m_islands[connected.find(node.index())].switches;
    for (const auto& [link, state] : m_situation.damage().changedLinks()) {
        if (!m_network.isSwitch(m_network.from(link)) || !m_network.isSwitch(m_network.to(link)))
            continue;
        const std::size_t island = connected.find(m_network.from(link).index());
        if (island != connected.find(m_network.to(link).index()))
            addHarmedOn(link, m_islands[island].shore);
    }
    for (auto& [root, island] : m_islands)
        sortUnique(island.shore);
}

// Of two islands the smaller is the one cut off; the larger may have lost other parts that have nothing to do with it.
std::vector<Part> Evidence::separating(NodeId a, NodeId b)
{
    std::vector<Part> parts;
    const Damage& damage = m_situation.damage();
    for (const NodeId end : {a, b})
        for (const LinkId link : m_network.linksFrom(end))
            if (!damage.link(link).live())
                addHarmedOn(link, parts);
    if (!damage.isLinked(a) || !damage.isLinked(b))
        return parts;
    if (!m_connected)
        findIslands();
    const Island* smallest = nullptr;
    for (const NodeId end : {a, b}) {
        for (const LinkId leg : m_network.legs(end)) {
            const Island& island = m_islands[m_connected->find(m_network.to(leg).index())];
            if (damage.link(leg).live() && (!smallest || island.switches < smallest->switches))
                smallest = &island;
        }
    }
    if (smallest)
        parts.insert(parts.end(), smallest->shore.begin(), smallest->shore.end());
    return parts;
}

} // namespace faultmap::sim
