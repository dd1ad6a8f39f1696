#include "tests/reference/literal_world.h"

#include <cmath>

namespace faultmap::literal {
namespace {

bool hangs(const Loss& loss)
{
    return !exceeds(0.1, loss.share);
}

bool isTotal(double pausedShare)
{
    return !exceeds(1, pausedShare);
}

double penaltyAt(const std::vector<Cluster::LossPoint>& points, double loss)
{
    if (loss < points.front().loss)
        return 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const auto [lowLoss, lowPenalty] = points[i - 1];
        const auto [highLoss, highPenalty] = points[i];
        if (loss <= highLoss)
            return std::lerp(lowPenalty, highPenalty, std::log(loss / lowLoss) / std::log(highLoss / lowLoss));
    }
    return points.back().penalty;
}

/// Pauses each link by which the flow enters a node that it leaves by a paused link.
void climb(const Flow& flow, std::set<Link>& paused)
{
    for (const auto& [out, load] : flow.loads)
        if (paused.contains(out))
            for (const auto& [in, loadIn] : flow.loads)
                if (in.to == out.from)
                    paused.insert(in);
}

} // namespace

World::World(const Cluster& cluster, const Faults& faults)
    : m_cluster(cluster), m_faults(faults), m_healthy(cluster, {}), m_now(cluster, faults),
      m_phases(phasesOver(m_now, m_healthy))
{
    for (const Fault& fault : faults)
        if (const auto* pause = std::get_if<Pause>(&fault.effect))
            if (cluster.qos.settingsOf(pause->priority).lossless)
                spreadPause(*pause, targetsOf(cluster, fault));
}

void World::spreadPause(const Pause& pause, const std::set<Part>& senders)
{
    std::set<Link> paused;
    for (const Part sender : senders)
        for (const CableId cable : health().liveCablesAt(sender))
            paused.insert({m_cluster.cables[cable].otherEnd(sender), sender});

    const bool climbs = !(m_cluster.qos.watchdog && isTotal(pause.share));
    for (std::size_t before = 0; climbs && before != paused.size();) {
        before = paused.size();
        for (const Phase& phase : m_phases)
            if (phase.priority == pause.priority)
                for (const Flow& flow : phase.flows)
                    climb(flow, paused);
    }
    for (const Link& link : paused)
        m_pauses[{pause.priority, link}] = std::max(pausedShare(pause.priority, link), pause.share);
}

double World::pausedShare(int priority, Link link) const
{
    const auto found = m_pauses.find({priority, link});
    return found == m_pauses.end() ? 0 : found->second;
}

const Phase* World::phaseOf(Part workload, Traffic traffic) const
{
    for (const Phase& phase : m_phases)
        if (phase.workload == workload && phase.traffic == traffic)
            return &phase;
    return nullptr;
}

double World::storageLeft(const Gpus& gpus, StorageId storage) const
{
    return storageLeftFor(gpus, storage, m_now, m_healthy);
}

double World::stretchOf(const Phase& phase, Others others) const
{
    std::map<Link, std::map<std::pair<Part, bool>, double>> heaviest;
    for (const Phase& other : m_phases)
        if (others == Others::Collide && other.owner() != phase.owner())
            for (const auto& [link, load] : other.loads())
                heaviest[link][other.owner()] = std::max(heaviest[link][other.owner()], load);

    double stretch = 1;
    for (auto [link, load] : phase.loads()) {
        const double paused = pausedShare(phase.priority, link);
        if (isTotal(paused))
            continue;
        for (const auto& [owner, theirs] : heaviest[link])
            load += theirs;
        stretch = std::max(stretch, load / (m_now.capacityOf(link) * (1 - paused)));
    }
    return stretch;
}

template <class Kind>
std::vector<Kind> World::effectsOn(const Flow& flow) const
{
    std::vector<Kind> effects;
    for (const Fault& fault : m_faults)
        if (const auto* effect = std::get_if<Kind>(&fault.effect))
            for (const Part part : targetsOf(m_cluster, fault))
                if (flow.crossed.contains(part))
                    effects.push_back(*effect);
    return effects;
}

bool World::isStuck(const Phase& phase, const Flow& flow) const
{
    const auto isBlocked = [&](const auto& load) { return isTotal(pausedShare(phase.priority, load.first)); };
    return flow.isCut() || std::ranges::any_of(flow.loads, isBlocked) ||
           std::ranges::any_of(effectsOn<Loss>(flow), hangs);
}

bool World::hasStuckFlow(const Phase& phase) const
{
    return std::ranges::any_of(phase.flows, [&](const Flow& flow) { return isStuck(phase, flow); });
}

double World::jitterOf(const Phase& phase) const
{
    double factor = 1;
    for (const Flow& flow : phase.flows)
        for (const Jitter& jitter : effectsOn<Jitter>(flow))
            factor = std::max(factor, 1 + jitter.share * (jitter.times - 1));
    return factor;
}

double World::lossPenaltyOf(const Phase& phase) const
{
    double penalty = 0;
    for (const Flow& flow : phase.flows)
        for (const Loss& loss : effectsOn<Loss>(flow))
            if (!hangs(loss))
                penalty = std::max(penalty, penaltyAt(m_cluster.lossPenalty.value, loss.share));
    return penalty;
}

} // namespace faultmap::literal
