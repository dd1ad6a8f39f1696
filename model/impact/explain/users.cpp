#include "model/impact/explain/users.h"

#include "model/cluster/fault_spelling.h"
#include "model/impact/explain/evidence.h"

namespace faultmap::sim {
namespace {

class UserSearch {
public:
    UserSearch(const Situation& situation, FaultKind kind)
        : m_situation(situation), m_cluster(situation.cluster), m_kind(kind)
    {
    }

    template <class Parts>
    void addAll(const Parts& parts)
    {
        for (const Part part : parts)
            add(part);
    }

    std::vector<Part> take() &&
    {
        sortUnique(m_users);
        return std::move(m_users);
    }

private:
    void add(Part part)
    {
        switch (part.kind()) {
        case PartKind::Feed:
            for (const RiskGroup& group : m_cluster.riskGroups)
                if (group.feed == part.as<FeedId>())
                    addAll(group.members);
            return addAll(m_cluster.feeds[part.as<FeedId>()].racks);
        case PartKind::Rack:
            return addAll(m_cluster.racks[part.as<RackId>()].contents);
        case PartKind::Nvlink:
            return addAll(m_cluster.nvlinks[part.as<NvlinkId>()].hosts);
        case PartKind::Host:
            return addAll(m_cluster.hosts[part.as<HostId>()].gpus);
        case PartKind::Gpu:
            return addAll(m_cluster.workloadsOn(part.as<GpuId>()));
        case PartKind::Storage:
            for (const StorageUser& user : m_situation.demand.storageUsers[part.as<StorageId>()])
                add(user.workload);
            return;
        case PartKind::Egress:
            return add(m_cluster.egresses[part.as<EgressId>()].storage);
        case PartKind::Nic:
        case PartKind::Switch:
            return addAll(m_cluster.cablesAt(part));
        case PartKind::Cable:
            return addCable(part.as<CableId>());
        default:
            m_users.push_back(wholeWorkload(m_cluster, part));
        }
    }

    void addCable(CableId id)
    {
        const Network& network = m_situation.baseline.network;
        const LinkId link = network.linkOf(id);
        if (!link)
            return;
        for (const LinkId direction : {link, network.reverse(link)}) {
            for (const PhaseLoad& entry : m_situation.loads.on(direction))
                add(m_situation.demand.phases[entry.phase].workload);
            // A front end carries no flows, but its host is lost while it is down.
            const NicId nic = network.deviceAt(network.from(direction)).as<NicId>();
            if (nic && m_kind == FaultKind::Flap && m_cluster.nics[nic].role == NicRole::Frontend)
                add(m_cluster.nics[nic].host);
        }
    }

    const Situation& m_situation;
    const Cluster& m_cluster;
    FaultKind m_kind;
    std::vector<Part> m_users;
};

} // namespace

std::vector<Part> usersOf(const Situation& situation, Part part, FaultKind kind)
{
    UserSearch search(situation, kind);
    search.addAll(expandGroups(situation.cluster, {&part, 1}));
    return std::move(search).take();
}

} // namespace faultmap::sim
