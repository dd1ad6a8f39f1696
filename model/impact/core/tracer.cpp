#include "model/impact/core/tracer.h"

#include "model/cluster/algorithms.h"
#include "model/impact/core/baseline.h"

namespace faultmap::sim {

Tracer::Tracer(const Baseline& baseline)
    : m_network(baseline.network), m_damage(m_network),
      m_router(m_network, baseline.classes, m_damage, &baseline.routes)
{
}

void Tracer::update(const Faults& faults)
{
    constexpr std::size_t mostEntriesKept = 1'000'000;
    if (faults == m_faults && m_router.entries() <= mostEntriesKept)
        return;
    m_faults = faults;
    m_damage.apply(faults);
    m_router.restart();
    m_middles.clear();
}

Engine::Hop Tracer::trace(GpuId from, GpuId to)
{
    const Cluster& cluster = m_network.cluster();
    const HostId sender = cluster.gpus[from].host;
    const HostId receiver = cluster.gpus[to].host;
    Engine::Hop hop{from, to};
    if (const NvlinkId domain = cluster.hosts[sender].nvlink; domain == cluster.hosts[receiver].nvlink) {
        hop.cut = from != to && (m_damage.isDead(domain) || m_damage.isDead(sender) || m_damage.isDead(receiver));
        return hop;
    }
    const Path path = m_router.chooseNics(ownedNic(cluster, from, 0), ownedNic(cluster, to, 0));
    hop.cut = path.cut();
    if (hop.cut)
        return hop;
    hop.fromNic = m_network.deviceAt(path.from).as<NicId>();
    hop.toNic = m_network.deviceAt(path.to).as<NicId>();
    if (path.route)
        hop.switches = switchesOn(path);
    return hop;
}

std::vector<SwitchId> Tracer::switchesOn(const Path& path)
{
    const auto addTo = [&](std::vector<SwitchId>& switches) {
        return [&](LinkId link, double) {
            if (const SwitchId reached = m_network.deviceAt(m_network.to(link)).as<SwitchId>())
                switches.push_back(reached);
        };
    };
    const auto [middle, isNew] = m_middles.try_emplace(path.route->id);
    if (isNew) {
        forEachTrunk(m_network, path, Stage::Middle, addTo(middle->second));
        sortUnique(middle->second);
    }
    std::vector<SwitchId> ends;
    forEachEndLink(m_network, path, addTo(ends));
    forEachTrunk(m_network, path, Stage::First, addTo(ends));
    forEachTrunk(m_network, path, Stage::Last, addTo(ends));
    sortUnique(ends);
    std::vector<SwitchId> all;
    all.reserve(ends.size() + middle->second.size());
    std::ranges::set_union(ends, middle->second, std::back_inserter(all));
    return all;
}

} // namespace faultmap::sim
