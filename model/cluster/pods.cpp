#include "model/cluster/algorithms.h"
#include "model/cluster/fabric_shape.h"
#include "model/cluster/names.h"

#include <unordered_set>

namespace faultmap {
namespace {

/// The most frequent of some numbers, and of those the lowest. There must be one.
std::size_t mostFrequent(std::vector<std::size_t> votes)
{
    std::ranges::sort(votes);
    std::size_t winner = votes.front();
    std::ptrdiff_t most = 0;
    for (auto run = votes.begin(); run != votes.end();) {
        const auto next = std::upper_bound(run, votes.end(), *run);
        if (next - run > most) {
            most = next - run;
            winner = *run;
        }
        run = next;
    }
    return winner;
}

/// Sorts switches into sets, each of which becomes a pod.
class PodInference {
public:
    explicit PodInference(const Cluster& cluster)
        : m_cluster(cluster), m_sets(cluster.switches.size()), m_hostsAt(cluster.switches.size()),
          m_switchesOf(cluster.hosts.size()), m_attached(cluster.hosts.size())
    {
        for (const HostId host : cluster.hosts.ids())
            attach(host);
        for (std::vector<HostId>& hosts : m_hostsAt)
            keepGpuHostsIfAny(hosts);
        joinStatedGroups();
        joinLeavesThatShareHosts();
        adoptStrayLeaves();
        joinEmptyLeaves();
    }

    /// Unordered, and only the stated ones are named.
    std::vector<Pod> pods()
    {
        std::vector<Pod> pods(m_cluster.switches.size() + 1);
        for (const SwitchId id : m_cluster.switches.ids()) {
            if (!belongsInPod(id))
                continue;
            Pod& pod = pods[m_sets.find(id.index())];
            pod.name = m_cluster.switches[id].group;
            pod.stated = !pod.name.empty();
            pod.switches.push_back(id);
        }
        for (const HostId host : m_cluster.hosts.ids())
            if (m_attached[host])
                (m_switchesOf[host].empty() ? pods.back() : pods[homeOf(host)]).hosts.push_back(host);
        std::erase_if(pods, [](const Pod& pod) { return pod.switches.empty() && pod.hosts.empty(); });
        return pods;
    }

private:
    bool isStated(SwitchId id) const { return !m_cluster.switches[id].group.empty(); }
    bool belongsInPod(SwitchId id) const { return isStated(id) || m_cluster.switches[id].tier == Tier::Leaf; }
    bool isOpenLeaf(SwitchId id) const { return belongsInPod(id) && !isStated(id); }

    void attach(HostId host)
    {
        for (const NicId nic : m_cluster.hosts[host].nics) {
            if (m_cluster.nics[nic].role != NicRole::Compute)
                continue;
            for (const CableId id : m_cluster.cablesAt(nic)) {
                const Cable& cable = m_cluster.cables[id];
                const auto device = cable.otherEnd(nic).as<SwitchId>();
                if (!cable.transit || !device)
                    continue;
                m_attached[host] = true;
                if (!belongsInPod(device))
                    continue;
                m_switchesOf[host].push_back(device);
                if (m_hostsAt[device].empty() || m_hostsAt[device].back() != host)
                    m_hostsAt[device].push_back(host);
            }
        }
        std::ranges::sort(m_switchesOf[host]);
    }

    /// Service hosts are plugged in wherever a port is free, so they say little about pods.
    void keepGpuHostsIfAny(std::vector<HostId>& hosts) const
    {
        const auto lacksGpus = [this](HostId host) { return m_cluster.hosts[host].gpus.empty(); };
        if (!std::ranges::all_of(hosts, lacksGpus))
            std::erase_if(hosts, lacksGpus);
    }

    void joinStatedGroups()
    {
        std::unordered_map<std::string_view, SwitchId> firstOfGroup;
        for (const SwitchId id : m_cluster.switches.ids())
            if (isStated(id))
                m_sets.join(id.index(), firstOfGroup.emplace(m_cluster.switches[id].group, id).first->second.index());
    }

    /// Most of the smaller leaf's hosts must be shared, and one host in common is taken for a cabling mistake.
    bool shareEnough(SwitchId a, SwitchId b, std::size_t shared) const
    {
        const std::size_t fewer = std::min(m_hostsAt[a].size(), m_hostsAt[b].size());
        const std::size_t more = std::max(m_hostsAt[a].size(), m_hostsAt[b].size());
        return shared * 2 > fewer && (shared > 1 || more == 1);
    }

    void joinLeavesThatShareHosts()
    {
        IdVector<SwitchId, std::size_t> shared(m_cluster.switches.size());
        std::vector<SwitchId> met;
        for (const SwitchId leaf : m_cluster.switches.ids()) {
            if (!isOpenLeaf(leaf))
                continue;
            for (const HostId host : m_hostsAt[leaf]) {
                SwitchId previous;
                for (const SwitchId other : m_switchesOf[host])
                    if (std::exchange(previous, other) != other && shared[other]++ == 0)
                        met.push_back(other);
            }
            for (const SwitchId other : met)
                if (shareEnough(leaf, other, std::exchange(shared[other], 0)) && isOpenLeaf(other))
                    m_sets.join(leaf.index(), other.index());
            met.clear();
        }
    }

    /// The set that takes most of a host's cables.
    std::size_t homeOf(HostId host)
    {
        std::vector<std::size_t> votes;
        votes.reserve(m_switchesOf[host].size());
        for (const SwitchId id : m_switchesOf[host])
            votes.push_back(m_sets.find(id.index()));
        return mostFrequent(std::move(votes));
    }

    /// Leaves whose hosts all live elsewhere go where most of them do.
    void adoptStrayLeaves()
    {
        IdVector<HostId, std::size_t> homes(m_cluster.hosts.size());
        std::vector<bool> inhabited(m_cluster.switches.size());
        for (const HostId host : m_cluster.hosts.ids()) {
            if (m_switchesOf[host].empty())
                continue;
            homes[host] = homeOf(host);
            inhabited[homes[host]] = true;
        }
        std::map<std::size_t, std::vector<std::size_t>> votes;
        for (const SwitchId leaf : m_cluster.switches.ids())
            if (const std::size_t set = m_sets.find(leaf.index()); isOpenLeaf(leaf) && !inhabited[set])
                for (const HostId host : m_hostsAt[leaf])
                    votes[set].push_back(homes[host]);
        for (const auto& [set, choices] : votes)
            if (const std::size_t home = mostFrequent(choices); !isStated(SwitchId(home)))
                m_sets.join(set, home);
    }

    /// Leaves without compute hosts are kept together where they share a spine.
    void joinEmptyLeaves()
    {
        std::unordered_map<SwitchId, SwitchId> firstUnder;
        for (const SwitchId leaf : m_cluster.switches.ids())
            if (isOpenLeaf(leaf) && m_hostsAt[leaf].empty())
                for (const SwitchId spine : m_cluster.switchesAt(leaf))
                    m_sets.join(leaf.index(), firstUnder.emplace(spine, leaf).first->second.index());
    }

    const Cluster& m_cluster;
    DisjointSets m_sets;
    IdVector<SwitchId, std::vector<HostId>> m_hostsAt;
    IdVector<HostId, std::vector<SwitchId>> m_switchesOf; ///< Ascending, once for each cable.
    IdVector<HostId, bool> m_attached;                    ///< To any switch, in a pod or not.
};

/// Where a pod stands among the others: by its first GPU host, or else its first host, or else its first switch.
struct PodPlace {
    enum class By : std::uint8_t { GpuHost, Host, Switch, Nothing };

    bool switchless = false;
    By by = By::Nothing;
    std::string_view name;

    bool operator<(const PodPlace& other) const
    {
        if (switchless != other.switchless)
            return other.switchless;
        return by != other.by ? by < other.by : naturalLess(name, other.name);
    }
};

PodPlace placeOfPod(const Cluster& cluster, const Pod& pod)
{
    const bool switchless = pod.switches.empty();
    PodPlace first{.switchless = switchless};
    for (const HostId id : pod.hosts) {
        const Host& host = cluster.hosts[id];
        first =
            std::min(first, {switchless, host.gpus.empty() ? PodPlace::By::Host : PodPlace::By::GpuHost, host.name});
    }
    for (const SwitchId id : pod.switches)
        first = std::min(first, {switchless, PodPlace::By::Switch, cluster.switches[id].name});
    return first;
}

void numberUnnamedPods(IdVector<PodId, Pod>& pods)
{
    std::unordered_set<std::string> taken;
    for (const Pod& pod : pods)
        taken.insert(pod.name);
    int number = 0;
    for (Pod& pod : pods)
        while (!pod.stated && taken.contains(pod.name))
            pod.name = "pod " + std::to_string(++number);
}

} // namespace

void inferPods(Cluster& cluster)
{
    std::vector<Pod> found = PodInference(cluster).pods();
    std::vector<std::pair<PodPlace, std::size_t>> order;
    order.reserve(found.size());
    for (const Pod& pod : found)
        order.emplace_back(placeOfPod(cluster, pod), order.size());
    std::sort(order.begin(), order.end());

    cluster.pods = {};
    for (Host& host : cluster.hosts)
        host.pod = {};
    for (Switch& device : cluster.switches)
        device.pod = {};
    for (const auto& [place, index] : order) {
        const PodId pod = cluster.pods.add(std::move(found[index]));
        for (const HostId host : cluster.pods[pod].hosts)
            cluster.hosts[host].pod = pod;
        for (const SwitchId device : cluster.pods[pod].switches)
            cluster.switches[device].pod = pod;
    }
    numberUnnamedPods(cluster.pods);
}

} // namespace faultmap
