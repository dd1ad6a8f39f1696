#include "model/cluster/algorithms.h"
#include "model/cluster/fabric_shape.h"
#include "model/cluster/names.h"

#include <iterator>

namespace faultmap {
namespace {

using Switches = std::vector<SwitchId>;

/// What a switch's transit cables lead to.
struct Surroundings {
    Switches neighbours;       ///< Ascending.
    std::size_t workers = 0;   ///< Cables to GPU hosts' compute NICs, to storage NICs and to egresses.
    std::size_t others = 0;    ///< Cables to compute NICs of hosts without GPUs.
    std::size_t frontends = 0; ///< Cables to front-end NICs.

    bool hasHosts() const { return workers + others + frontends > 0; }
};

Surroundings surroundingsOf(const Cluster& cluster, SwitchId device)
{
    Surroundings found{.neighbours = cluster.switchesAt(device)};
    for (const CableId id : cluster.cablesAt(device)) {
        const Cable& cable = cluster.cables[id];
        const Part peer = cable.otherEnd(device);
        if (!cable.transit || peer.kind() == PartKind::Switch)
            continue;
        const auto nic = peer.as<NicId>();
        if (nic && cluster.nics[nic].role == NicRole::Frontend)
            ++found.frontends;
        else if (nic && cluster.nics[nic].role == NicRole::Compute &&
                 cluster.hosts[cluster.nics[nic].host].gpus.empty())
            ++found.others;
        else
            ++found.workers;
    }
    return found;
}

/// Whether two ascending sets are much the same: a few cables may be missing from either.
bool muchTheSame(const Switches& own, const Switches& model)
{
    Switches shared;
    std::ranges::set_intersection(own, model, std::back_inserter(shared));
    return !shared.empty() && shared.size() * 5 >= model.size() * 3 && shared.size() * 4 >= own.size() * 3;
}

/// Works upwards from the switches that carry GPUs, then settles what hangs off the side.
class TierInference {
public:
    explicit TierInference(const Cluster& cluster) : m_cluster(cluster)
    {
        for (const SwitchId id : cluster.switches.ids()) {
            m_around.add(surroundingsOf(cluster, id));
            m_tiers.add(cluster.switches[id].statedTier);
        }
        seedLeaves();
        liftSpinesWithHosts();
        settle(Tier::Spine, [this](SwitchId id) { return joinsLeaves(id); });
        settle(Tier::Leaf, [this](SwitchId id) { return isIdleLeaf(id); });
        settle(Tier::Core, [this](SwitchId id) { return joinsSpines(id); });
        settleIdlePods();
        settleTheRest();
    }

    Tier tierOf(SwitchId id) const { return m_tiers[id].value_or(Tier::Leaf); }

private:
    /// Judges every open switch before it changes any, so that the order of the switches plays no part.
    template <class Test>
    void settle(Tier tier, Test test)
    {
        Switches chosen;
        for (const SwitchId id : m_tiers.ids())
            if (!m_tiers[id] && test(id))
                chosen.push_back(id);
        for (const SwitchId id : chosen)
            m_tiers[id] = tier;
    }

    Switches neighboursIn(SwitchId id, Tier tier) const
    {
        Switches found;
        std::ranges::copy_if(m_around[id].neighbours, std::back_inserter(found),
                             [&](SwitchId peer) { return m_tiers[peer] == tier; });
        return found;
    }

    bool touches(SwitchId id, Tier tier) const
    {
        return std::ranges::any_of(m_around[id].neighbours, [&](SwitchId peer) { return m_tiers[peer] == tier; });
    }

    /// The islands that the switches without a tier form.
    DisjointSets openIslands() const
    {
        DisjointSets islands(m_tiers.size());
        for (const SwitchId id : m_tiers.ids())
            for (const SwitchId peer : m_around[id].neighbours)
                if (!m_tiers[id] && !m_tiers[peer])
                    islands.join(id.index(), peer.index());
        return islands;
    }

    /// In a fabric without GPUs or storage, any host makes a leaf.
    void seedLeaves()
    {
        DisjointSets fabrics(m_tiers.size());
        for (const SwitchId id : m_tiers.ids())
            for (const SwitchId peer : m_around[id].neighbours)
                fabrics.join(id.index(), peer.index());
        std::vector<bool> hasWorkers(m_tiers.size());
        for (const SwitchId id : m_tiers.ids())
            if (m_around[id].workers > 0)
                hasWorkers[fabrics.find(id.index())] = true;
        settle(Tier::Leaf, [&](SwitchId id) {
            return m_around[id].workers > 0 || (m_around[id].others > 0 && !hasWorkers[fabrics.find(id.index())]);
        });
    }

    std::size_t hostCables(SwitchId id) const { return m_around[id].workers + m_around[id].others; }

    bool hasFarFewerHostsThanItsLeaves(SwitchId id) const
    {
        const Switches leaves = neighboursIn(id, Tier::Leaf);
        std::size_t theirs = 0;
        for (const SwitchId leaf : leaves)
            theirs += hostCables(leaf);
        return leaves.size() >= 2 && hostCables(id) * 2 * leaves.size() <= theirs;
    }

    /// A spine with a few hosts shows as links between leaves, which vanish without it. In a Dragonfly they stay.
    void liftSpinesWithHosts()
    {
        Switches suspects;
        for (const SwitchId id : m_tiers.ids())
            if (m_tiers[id] == Tier::Leaf && !m_cluster.switches[id].statedTier && hasFarFewerHostsThanItsLeaves(id))
                suspects.push_back(id);
        for (const SwitchId id : suspects)
            m_tiers[id].reset();
        IdVector<SwitchId, bool> meshed;
        for (const SwitchId id : m_tiers.ids())
            meshed.add(touches(id, Tier::Leaf));
        settle(Tier::Spine, [&](SwitchId id) {
            if (!std::ranges::binary_search(suspects, id))
                return false;
            const Switches leaves = neighboursIn(id, Tier::Leaf);
            const auto inMesh = std::ranges::count_if(leaves, [&](SwitchId leaf) -> bool { return meshed[leaf]; });
            return leaves.size() >= 2 && inMesh * 2 < std::ssize(leaves);
        });
        settle(Tier::Leaf, [&](SwitchId id) { return std::ranges::binary_search(suspects, id); });
    }

    bool joinsLeaves(SwitchId id) const
    {
        return neighboursIn(id, Tier::Leaf).size() >= (m_around[id].hasHosts() ? 2U : 1U);
    }

    bool joinsSpines(SwitchId id) const
    {
        const std::size_t spines = neighboursIn(id, Tier::Spine).size();
        if (m_around[id].hasHosts())
            return spines >= 2 && m_around[id].frontends + m_around[id].others < spines && !touchesOnePod(id);
        return spines >= 1;
    }

    /// Whether some one leaf reaches all the spines of this switch.
    bool touchesOnePod(SwitchId id) const
    {
        const Switches spines = neighboursIn(id, Tier::Spine);
        return std::ranges::any_of(neighboursIn(spines.front(), Tier::Leaf), [&](SwitchId leaf) {
            return std::ranges::includes(m_around[leaf].neighbours, spines);
        });
    }

    /// Whether it has the same switches of tier `above` as some switch of tier `like`. A few are tried, not all.
    bool isCabledLike(SwitchId id, Tier like, Tier above) const
    {
        constexpr std::size_t tries = 3;
        const Switches uplinks = neighboursIn(id, above);
        for (std::size_t up = 0; up < std::min(tries, uplinks.size()); ++up) {
            const Switches models = neighboursIn(uplinks[up], like);
            for (std::size_t model = 0; model < std::min(tries, models.size()); ++model)
                if (muchTheSame(uplinks, neighboursIn(models[model], above)))
                    return true;
        }
        return false;
    }

    /// Over a single pod, a core and an empty leaf are cabled alike, and only the name can tell them apart.
    bool isNamedAsCore(SwitchId id) const
    {
        const std::string name = lowered(m_cluster.switches[id].name);
        const auto has = [&](std::string_view word) { return name.find(word) != std::string::npos; };
        return (has("core") || has("super")) && !has("leaf");
    }

    bool isIdleLeaf(SwitchId id) const
    {
        const Surroundings& around = m_around[id];
        if (around.others == 0 && (around.frontends > 0 || isNamedAsCore(id)))
            return false;
        return isCabledLike(id, Tier::Leaf, Tier::Spine);
    }

    /// A pod without GPUs hangs from the cores as the others do.
    void settleIdlePods()
    {
        settle(Tier::Spine, [this](SwitchId id) { return isCabledLike(id, Tier::Spine, Tier::Core); });
        settle(Tier::Leaf, [this](SwitchId id) {
            const Switches spines = neighboursIn(id, Tier::Spine);
            return !spines.empty() && m_around[id].frontends == 0 &&
                   std::ranges::none_of(spines, [this](SwitchId spine) { return touches(spine, Tier::Leaf); });
        });
    }

    /// A branch that carries hosts or leads away from the cores is management. A tier above the cores does neither.
    void settleTheRest()
    {
        struct Branch {
            bool managing = false;
            bool onCores = false;
            bool offCores = false;
        };
        DisjointSets islands = openIslands();
        std::vector<Branch> branches(m_tiers.size());
        const auto branchOf = [&](SwitchId id) -> Branch& { return branches[islands.find(id.index())]; };
        for (const SwitchId id : m_tiers.ids()) {
            Branch& branch = branchOf(id);
            const bool sideCablesOnly = m_around[id].neighbours.empty() && !m_cluster.cablesAt(id).empty();
            if (m_around[id].hasHosts() || sideCablesOnly || touches(id, Tier::Management))
                branch.managing = true;
            (touches(id, Tier::Core) ? branch.onCores : branch.offCores) = true;
        }
        settle(Tier::Management, [&](SwitchId id) {
            const Branch& branch = branchOf(id);
            return branch.managing || (branch.onCores && branch.offCores);
        });
        settle(Tier::Core, [&](SwitchId id) { return branchOf(id).onCores; });
    }

    const Cluster& m_cluster;
    IdVector<SwitchId, Surroundings> m_around;
    IdVector<SwitchId, std::optional<Tier>> m_tiers;
};

} // namespace

void inferTiers(Cluster& cluster)
{
    const TierInference inference(cluster);
    for (const SwitchId id : cluster.switches.ids())
        cluster.switches[id].tier = inference.tierOf(id);
}

} // namespace faultmap
