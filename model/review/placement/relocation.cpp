#include "model/cluster/algorithms.h"
#include "model/review/placement/remedies.h"

namespace faultmap::placing {

Remedies::Reach Remedies::reachOf(HostId host) const
{
    return m_occupant[host] ? Reach::Busy : m_spare[host] ? Reach::Spare : Reach::Idle;
}

void Remedies::add(Step step, std::vector<Step>& steps) const
{
    if (std::optional<Step> admitted = m_fitness.admit(m_cluster, std::move(step)))
        steps.push_back(std::move(*admitted));
}

/// All the work on each first host goes to the same GPUs of the second, which is of the same type.
void Remedies::addHostMoves(const std::vector<std::pair<HostId, HostId>>& moves, std::vector<Step>& steps) const
{
    Step step;
    for (const auto& [from, to] : moves)
        for (std::size_t index = 0; index < m_cluster.hosts[from].gpus.size(); ++index)
            step.moves.emplace_back(m_cluster.hosts[from].gpus[index], m_cluster.hosts[to].gpus[index]);
    add(std::move(step), steps);
}

/// Where a run of targets is worth starting: wherever the rack, the pod, the NVLink domain or the work changes. Of very
/// many, the nearest and a sample of the rest.
std::vector<std::size_t> Remedies::startsAmong(const std::vector<HostId>& targets, HostId source) const
{
    constexpr std::size_t nearest = 20;
    constexpr std::size_t sampled = 16;
    const auto surroundings = [&](HostId id) {
        const Host& host = m_cluster.hosts[id];
        const bool sharesDomain = m_cluster.nvlinks[host.nvlink].hosts.size() > 1;
        return std::tuple(host.rack, host.pod, sharesDomain ? host.nvlink : NvlinkId(), m_occupant[id], m_spare[id]);
    };
    std::vector<std::size_t> starts;
    for (std::size_t place = 0; place < targets.size(); ++place)
        if (place == 0 || surroundings(targets[place]) != surroundings(targets[place - 1]))
            starts.push_back(place);
    if (starts.size() <= nearest + sampled)
        return starts;

    const auto before = static_cast<std::size_t>(
        std::ranges::count_if(starts, [&](std::size_t place) { return targets[place] < source; }));
    const std::size_t first = std::min(before - std::min(before, nearest / 2), starts.size() - nearest);
    std::vector<std::size_t> chosen;
    chosen.reserve(nearest);
    for (std::size_t count = 0; count < nearest; ++count)
        chosen.push_back(starts[first + count]);
    for (std::size_t count = 0; count < sampled; ++count)
        chosen.push_back(starts[dealt(count, sampled, starts.size())]);
    sortUnique(chosen);
    return chosen;
}

/// Exchanges the sources with runs of other hosts.
void Remedies::relocate(Part unit, const std::vector<HostId>& sources, const HostTest& isBarred,
                        std::vector<Step>& steps) const
{
    const std::vector<HostId> own = hostsUnder(m_cluster, gpusOfUnit(m_cluster, unit));
    std::vector<HostTypeId> types;
    for (const HostId source : sources)
        if (!contains(types, m_cluster.hosts[source].type))
            types.push_back(m_cluster.hosts[source].type);
    std::vector<HostId> open;
    for (const HostId host : m_cluster.hosts.ids())
        if (m_fitness.isSound(host) && !m_taken[host] && contains(types, m_cluster.hosts[host].type) &&
            !isBarred(host) && !std::ranges::binary_search(own, host))
            open.push_back(host);
    if (own.size() == 1 && gpusOfUnit(m_cluster, unit).size() < m_cluster.hosts[own.front()].gpus.size())
        relocateGpus(unit, own.front(), open, steps);

    for (const Reach reach : {Reach::Idle, Reach::Spare, Reach::Busy}) {
        std::vector<HostId> targets = open;
        std::erase_if(targets, [&](HostId host) {
            return reachOf(host) > reach || (reach == Reach::Busy && m_spare[host]) ||
                   m_fitness.isKept(m_occupant[host]);
        });
        for (const std::size_t start : startsAmong(targets, sources.front())) {
            std::vector<std::pair<HostId, HostId>> moves;
            auto source = sources.begin();
            for (std::size_t tried = 0; tried < targets.size() && source != sources.end(); ++tried) {
                const HostId target = targets[(start + tried) % targets.size()];
                if (!m_fitness.canTake(target, *source))
                    continue;
                moves.emplace_back(*source, target);
                moves.emplace_back(target, *source++);
            }
            if (source == sources.end())
                addHostMoves(moves, steps);
        }
    }
}

/// Moves a unit that is smaller than a host by itself: onto idle GPUs, or in exchange for others as small.
void Remedies::relocateGpus(Part unit, HostId source, const std::vector<HostId>& targets,
                            std::vector<Step>& steps) const
{
    const std::vector<GpuId>& gpus = gpusOfUnit(m_cluster, unit);
    const auto isIdle = [&](GpuId gpu) { return m_cluster.workloadsOn(gpu).empty(); };
    const auto twinsOn = [&](HostId host) {
        std::vector<GpuId> twins;
        twins.reserve(gpus.size());
        for (const GpuId gpu : gpus)
            twins.push_back(m_cluster.hosts[host].gpus[static_cast<std::size_t>(m_cluster.gpus[gpu].index)]);
        return twins;
    };
    const auto placesOn = [&](HostId host) {
        std::vector<GpuId> twins = twinsOn(host);
        std::vector<GpuId> idle;
        std::ranges::copy_if(m_cluster.hosts[host].gpus, std::back_inserter(idle), isIdle);
        // The same GPUs of another host are on the same rails.
        if (!std::ranges::all_of(twins, isIdle) && idle.size() >= gpus.size())
            return idle;
        for (const GpuId twin : twins)
            for (const Part other : m_cluster.workloadsOn(twin))
                if (!std::ranges::all_of(gpusOfUnit(m_cluster, other), [&](GpuId gpu) { return contains(twins, gpu); }))
                    return std::vector<GpuId>();
        return twins;
    };

    std::vector<HostId> roomy = targets;
    std::erase_if(roomy, [&](HostId host) { return m_spare[host] || placesOn(host).empty(); });
    for (const std::size_t start : startsAmong(roomy, source)) {
        const std::vector<GpuId> places = placesOn(roomy[start]);
        Step step{.only = std::ranges::all_of(places, isIdle) ? unit : Part()};
        for (std::size_t rank = 0; rank < gpus.size(); ++rank) {
            step.moves.emplace_back(gpus[rank], places[rank]);
            if (!step.only)
                step.moves.emplace_back(places[rank], gpus[rank]);
        }
        add(std::move(step), steps);
    }
}

} // namespace faultmap::placing
