#include "model/wording/hardware_wording.h"

#include "model/wording/figures.h"
#include "model/wording/grouping.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

class HardwareTeller {
public:
    HardwareTeller(const Cluster& cluster, const Impact& impact) : m_cluster(cluster), m_impact(impact) {}

    std::vector<Sentence> tell() &&
    {
        for (const PartKind kind : {PartKind::Feed, PartKind::Rack, PartKind::Switch, PartKind::Host, PartKind::Nvlink,
                                    PartKind::Gpu, PartKind::Nic, PartKind::Cable, PartKind::Egress})
            tellHealthOf(kind);
        tellUnlinkedNics();
        tellUplinks();
        tellStorage();
        tellPausedLinks();
        return std::move(m_sentences);
    }

private:
    /// Whether it is only as ill as its host or storage system, or a device at its end, which is told of already.
    bool followsFromAnother(Part part) const
    {
        const float health = m_impact.health[part];
        if (const auto id = part.as<CableId>()) {
            const Cable& cable = m_cluster.cables[id];
            return std::min(m_impact.health[cable.from.device], m_impact.health[cable.to.device]) <= health;
        }
        const auto egress = part.as<EgressId>();
        const Part owner = egress ? Part(m_cluster.egresses[egress].storage) : m_cluster.hostOf(part);
        return owner && owner != part && m_impact.health[owner] <= health;
    }

    void addList(const QString& pattern, std::vector<Part> parts, const QString& figure = {})
    {
        if (parts.empty())
            return;
        const QString howMany = counted(parts.size(), parts.front().kind());
        m_sentences.push_back(
            Sentence::fill(pattern, {howMany, Sentence::naming(m_cluster, std::move(parts)), figure}));
    }

    void tellHealthOf(PartKind kind)
    {
        std::vector<Part> dead;
        std::vector<Part> slow;
        float worst = 1;
        float best = 0;
        for (std::size_t index = 0, count = m_cluster.count(kind); index < count; ++index) {
            const Part part(kind, index);
            const float health = m_impact.health[part];
            if (health >= 1 || followsFromAnother(part))
                continue;
            (health > 0 ? slow : dead).push_back(part);
            worst = health > 0 ? std::min(worst, health) : worst;
            best = std::max(best, health);
        }
        addList(Words::tr("%1 dead: %2"), std::move(dead));
        addList(worst == best ? Words::tr("%1 at %3 speed: %2") : Words::tr("%1 slow, the worst at %3: %2"),
                std::move(slow), figures::percent(worst));
    }

    void tellUnlinkedNics()
    {
        std::vector<Part> alive;
        for (const NicId nic : m_impact.unlinkedNics)
            if (m_impact.health[nic] > 0)
                alive.emplace_back(nic);
        addList(Words::tr("%1 alive but unlinked: %2"), std::move(alive));
    }

    /// The share of its cables to other switches that still works.
    double uplinkShare(SwitchId leaf) const
    {
        Speed nominal;
        Speed left;
        for (const CableId id : m_cluster.cablesAt(leaf)) {
            const Cable& cable = m_cluster.cables[id];
            if (cable.transit && cable.otherEnd(leaf).kind() == PartKind::Switch) {
                nominal += cable.speed;
                left += cable.speed * m_impact.health[id];
            }
        }
        return nominal > Speed() ? left / nominal : 1;
    }

    void tellUplinks()
    {
        const FabricFigures& fabric = m_impact.fabric;
        if (fabric.uplinkCapacity.value_or(1) >= 1 - tolerance)
            return;
        std::vector<Part> leaves;
        double worst = 1;
        for (const SwitchId id : m_cluster.switches.ids()) {
            const bool isLiveLeaf = m_cluster.switches[id].tier == Tier::Leaf && m_impact.health[id] > 0;
            if (const double share = isLiveLeaf ? uplinkShare(id) : 1; share < 1 - tolerance) {
                leaves.emplace_back(id);
                worst = std::min(worst, share);
            }
        }
        if (!leaves.empty())
            m_sentences.push_back(phrases::about(m_cluster, leaves, Words::tr("%1 has %2 of its uplink capacity left"),
                                                 Words::tr("%3 short of uplinks, the worst with %2 left: %1"),
                                                 {figures::percent(worst), counted(leaves.size(), Tier::Leaf)}));
        const QString capacity = figures::percent(fabric.uplinkCapacity.value_or(1));
        m_sentences.emplace_back(fabric.worstOversubscription
                                     ? Words::tr("Uplink capacity %1 in all; worst oversubscription %2")
                                           .arg(capacity, figures::ratio(*fabric.worstOversubscription))
                                     : Words::tr("Uplink capacity %1 in all").arg(capacity));
    }

    void tellStorage()
    {
        std::map<double, std::vector<Part>> systemsByShareLeft;
        for (const StorageId id : m_impact.storageLeft.ids())
            if (m_impact.storageLeft[id] < 1 - tolerance)
                systemsByShareLeft[m_impact.storageLeft[id]].emplace_back(id);
        for (auto& [left, systems] : systemsByShareLeft)
            addList(left > 0 ? Words::tr("%1 at %3 of full bandwidth: %2") : Words::tr("%1 dead: %2"),
                    std::move(systems), figures::percent(left));
    }

    void tellPausedLinks()
    {
        for (const auto& links : groupedBy<PausedLink>(m_impact.pausedLinks, &PausedLink::priority))
            m_sentences.push_back(
                Sentence::fill(links.size() == 1 ? Words::tr("Priority %1 paused on %3")
                                                 : Words::tr("Priority %1 paused on %2 links, starting with %3"),
                               {phrases::priority(links.front()->priority), figures::count(links.size()),
                                phrases::link(m_cluster, links.front()->link)}));
    }

    const Cluster& m_cluster;
    const Impact& m_impact;
    std::vector<Sentence> m_sentences;
};

/// How many feeds a rack is down to, or the role of a pool: entries differ in their words by this.
int redundancyDetail(const Cluster& cluster, const LostRedundancy& loss)
{
    if (const auto rack = loss.part.as<RackId>())
        return cluster.racks[rack].needs;
    if (const auto replica = loss.part.as<ReplicaId>())
        return static_cast<int>(cluster.replicas[replica].role);
    return 0;
}

Sentence tellLikeLosses(const Cluster& cluster, const std::vector<const LostRedundancy*>& losses)
{
    std::vector<Part> parts(losses.size());
    std::ranges::transform(losses, parts.begin(), &LostRedundancy::part);
    const int detail = redundancyDetail(cluster, *losses.front());
    switch (losses.front()->kind) {
    case LostRedundancy::Kind::RackFeeds:
        if (detail <= 1)
            return phrases::about(cluster, parts, Words::tr("%1 has one feed left"),
                                  Words::tr("%1 have one feed left"));
        return phrases::about(cluster, parts, Words::tr("%1 has only the %2 feeds that it needs"),
                              Words::tr("%1 have only the %2 feeds that they need"), {QString::number(detail)});
    case LostRedundancy::Kind::BondCables:
        return phrases::about(cluster, parts, Words::tr("%1 has one cable left"), Words::tr("%1 have one cable left"));
    case LostRedundancy::Kind::LeafUplinks:
        return phrases::about(cluster, parts, Words::tr("%1 has uplinks to only one switch left"),
                              Words::tr("%1 each have uplinks to only one switch left"));
    case LostRedundancy::Kind::PoolReplicas:
        return phrases::about(cluster, parts, Words::tr("%1 is the last %2 replica of its service"),
                              Words::tr("%1 are the last %2 replicas of their services"),
                              {termFor(static_cast<ReplicaRole>(detail))});
    }
    return {};
}

} // namespace

std::vector<Sentence> tellHardware(const Cluster& cluster, const Impact& impact)
{
    return HardwareTeller(cluster, impact).tell();
}

std::vector<Sentence> tellLostRedundancy(const Cluster& cluster, std::span<const LostRedundancy> losses)
{
    const auto likeness = [&](const LostRedundancy& loss) {
        return std::pair(loss.kind, redundancyDetail(cluster, loss));
    };
    std::vector<Sentence> sentences;
    for (const std::vector<const LostRedundancy*>& group : groupedBy(losses, likeness))
        sentences.push_back(tellLikeLosses(cluster, group));
    return sentences;
}

} // namespace faultmap
