#include "model/cluster/algorithms.h"
#include "tests/support/random_cluster_steps.h"

namespace faultmap::test {
namespace {

class FabricMaker {
public:
    FabricMaker(ClusterBuilder& builder, Dice& dice)
        : m_builder(builder), m_cluster(builder.cluster()), m_dice(dice), m_flaws(dice.oneOf({0, 0, 3, 10})),
          m_nicSpeed(dice.gbps({100, 200, 400})), m_trunkSpeed(dice.gbps({100, 400, 400, 800})),
          m_trunkWidth(dice.between(1, 3))
    {
    }

    void make()
    {
        using Self = FabricMaker;
        const std::vector<std::function<void(Self*)>> shapes{&Self::railOptimised, &Self::topOfRack, &Self::dualTor,
                                                             &Self::railOnly,      &Self::planes,    &Self::threeTiers,
                                                             &Self::dragonfly,     &Self::anyGraph};
        m_dice.anyOf(shapes)(this);
        cableStorageAndFrontEnds();
        if (m_dice.percent(20))
            addPeerLink();
    }

private:
    using Switches = std::vector<SwitchId>;

    Switches addSwitches(const std::string& prefix, std::size_t count)
    {
        Switches added(count);
        for (SwitchId& id : added)
            id = m_builder.addSwitch(
                {prefix + std::to_string(m_cluster.switches.size()), m_dice.anyOf(m_cluster.racks.ids())});
        return added;
    }

    /// In a flawed fabric a cable may be missing, doubled, slow or not for transit.
    void lay(Part from, Part to, Speed speed, int count = 1)
    {
        if (m_dice.percent(m_flaws))
            count += m_dice.oneOf({-1, 1});
        for (; count > 0; --count)
            m_builder.addCable({{from}, {to}, speed / (m_dice.percent(m_flaws) ? 4 : 1), !m_dice.percent(m_flaws / 3)});
    }

    void mesh(const Switches& lower, const Switches& upper)
    {
        for (const SwitchId from : lower)
            for (const SwitchId to : upper)
                lay(from, to, m_trunkSpeed, m_trunkWidth);
    }

    /// Deals the hosts over the pods. Rail r of a host goes to its pod's leaf r, wrapping round.
    void cableHosts(const std::vector<Switches>& pods)
    {
        const bool lastRailIsBare = m_cluster.rails.size() > 1 && m_dice.percent(8);
        for (const NicId id : m_cluster.nics.ids()) {
            const Nic nic = m_cluster.nics[id];
            if (nic.role != NicRole::Compute || (lastRailIsBare && nic.rail.index() + 1 == m_cluster.rails.size()))
                continue;
            const Switches& leaves = pods[dealt(nic.host.index(), m_cluster.hosts.size(), pods.size())];
            lay(id, leaves[nic.rail.index() % leaves.size()], m_nicSpeed);
        }
    }

    std::vector<Switches> addPods(int count, std::size_t leavesEach)
    {
        std::vector<Switches> pods(count);
        for (Switches& pod : pods)
            pod = addSwitches("leaf", leavesEach);
        cableHosts(pods);
        return pods;
    }

    void addSpinesOver(const std::vector<Switches>& pods)
    {
        const Switches spines = addSwitches("spine", m_dice.between(1, 3));
        for (const Switches& leaves : pods)
            mesh(leaves, spines);
    }

    void railOptimised() { addSpinesOver(addPods(m_dice.between(1, 3), m_cluster.rails.size())); }
    void topOfRack() { addSpinesOver(addPods(m_dice.between(2, 4), 1)); }
    void railOnly() { addPods(1, m_cluster.rails.size()); }

    void dualTor()
    {
        const int count = m_dice.between(1, 2);
        const int leavesEach = m_dice.between(1, 2);
        std::vector<Switches> pods = addPods(count, leavesEach);
        std::ranges::copy(addPods(count, leavesEach), std::back_inserter(pods));
        if (count > 1 || m_dice.percent(50))
            addSpinesOver(pods);
    }

    void planes()
    {
        const std::vector<Switches> pods = addPods(m_dice.between(1, 3), 2);
        for (const int plane : {0, 1}) {
            const Switches spines = addSwitches("spine", m_dice.between(1, 2));
            for (const Switches& leaves : pods)
                mesh({leaves[plane]}, spines);
        }
    }

    void threeTiers()
    {
        const std::array cores{addSwitches("core", 2), addSwitches("core", m_dice.between(1, 2))};
        for (const Switches& leaves : addPods(m_dice.between(2, 3), 2)) {
            const Switches spines = addSwitches("spine", 2);
            mesh(leaves, spines);
            for (const int plane : {0, 1})
                mesh({spines[plane]}, cores[plane]);
        }
    }

    void dragonfly()
    {
        const std::vector<Switches> routers = addPods(6, 1);
        for (std::size_t first = 0; first < routers.size(); first += 2) {
            mesh(routers[first], routers[first + 1]);
            lay(routers[first][0], routers[(first + 3) % routers.size()][0], m_trunkSpeed);
        }
    }

    void anyGraph()
    {
        const Switches all = addSwitches("sw", m_dice.between(2, 7));
        for (std::size_t to = 1; to < all.size(); ++to)
            for (std::size_t from = 0; from < to; ++from)
                if (m_dice.percent(from + 1 == to ? 85 : 35))
                    lay(all[from], all[to], m_dice.gbps({100, 200, 400}), m_dice.between(1, 2));
        for (const NicId nic : m_cluster.nics.ids()) {
            if (m_cluster.nics[nic].role != NicRole::Compute)
                continue;
            for (int cables = m_dice.oneOf({1, 1, 1, 2}); cables > 0; --cables)
                lay(nic, m_dice.anyOf(all), m_nicSpeed);
            const NicId peer = m_dice.anyOf(m_cluster.nics.ids());
            if (m_dice.percent(8) && m_cluster.nics[peer].host != m_cluster.nics[nic].host)
                lay(nic, peer, m_nicSpeed);
        }
    }

    /// Either the compute fabric or a small one beside it.
    Switches fabricFor(const std::string& prefix, const Switches& compute)
    {
        if (m_dice.percent(35))
            return compute;
        Switches own = addSwitches(prefix, m_dice.between(1, 2));
        if (own.size() == 2)
            mesh({own[0]}, {own[1]});
        return own;
    }

    void cableStorageAndFrontEnds()
    {
        const Switches compute(m_cluster.switches.ids().begin(), m_cluster.switches.ids().end());
        std::map<NicRole, Switches> fabrics{{NicRole::Compute, compute}};
        for (const NicId nic : m_cluster.nics.ids()) {
            const NicRole role = m_cluster.nics[nic].role;
            if (!fabrics.contains(role))
                fabrics[role] = fabricFor(role == NicRole::Storage ? "san" : "front", compute);
            if (role != NicRole::Compute)
                lay(nic, m_dice.anyOf(fabrics[role]), Speed::fromGbps(role == NicRole::Storage ? 100 : 25));
        }
        for (const StorageSystem& storage : m_cluster.storage) {
            if (m_dice.percent(40))
                continue;
            const NicRole role = m_dice.oneOf({NicRole::Storage, NicRole::Storage, NicRole::Frontend});
            const Switches& fabric = fabrics.contains(role) ? fabrics[role] : compute;
            for (const EgressId egress : storage.egresses)
                for (int cables = m_dice.oneOf({1, 1, 2}); cables > 0; --cables)
                    lay(egress, m_dice.anyOf(fabric), m_cluster.egresses[egress].speed);
        }
    }

    void addPeerLink()
    {
        const SwitchId last(m_cluster.switches.size() - 1);
        if (last != SwitchId(0))
            m_builder.addCable({{SwitchId(0)}, {last}, m_trunkSpeed, false});
    }

    ClusterBuilder& m_builder;
    const Cluster& m_cluster;
    Dice& m_dice;
    int m_flaws; ///< In percent of the cables.
    Speed m_nicSpeed;
    Speed m_trunkSpeed;
    int m_trunkWidth;
};

} // namespace

void addRandomFabric(ClusterBuilder& builder, Dice& dice)
{
    FabricMaker(builder, dice).make();
}

} // namespace faultmap::test
