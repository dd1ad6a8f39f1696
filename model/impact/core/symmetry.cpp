#include "model/impact/core/symmetry.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"

// The model knows a switch only by its cables and its faults. Take a swap of switches that turns every link into one
// with cables of the same speeds, and moves no NIC, no egress and nothing that a fault in force names or harms. It
// leaves the question as it was, so a part and its image fail alike. Two kinds of swap are found, both by comparing
// whole lists of links:
// - two switches with the same links, such as the spines of a two-tier fabric;
// - two planes, that is connected sets of movable switches, that are cabled alike inside and to the fixed switches.

namespace faultmap::sim {
namespace {

class SymmetrySearch {
public:
    SymmetrySearch(const Network& network, const Faults& inForce)
        : m_network(network), m_cluster(network.cluster()), m_switches(0, network.switchCount()),
          m_fixed(network.nodeCount(), true), m_named(m_cluster.cables.size(), false),
          m_alikeSwitches(network.switchCount()), m_alikeLinks(network.links().size())
    {
        for (const NodeId node : m_switches)
            m_fixed[node] = network.trunks(node).size() < network.linksFrom(node).size();
        fixFaultyParts(inForce);
        joinTwins();
        joinPlanes();
    }

    LinkId leaderOf(LinkId link) { return LinkId(m_alikeLinks.find(link.index())); }

    PartMap<Part> representatives()
    {
        PartMap<Part> chosen(m_cluster, {});
        for (std::size_t kind = 0; kind < partKindCount; ++kind)
            for (std::size_t index = 0; index < m_cluster.count(static_cast<PartKind>(kind)); ++index)
                chosen[Part(static_cast<PartKind>(kind), index)] = Part(static_cast<PartKind>(kind), index);
        for (const SwitchId id : m_cluster.switches.ids())
            chosen[id] = SwitchId(m_alikeSwitches.find(id.index()));
        for (const CableId cable : m_cluster.cables.ids())
            chosen[cable] = representativeOf(cable);
        return chosen;
    }

private:
    /// A link as a swap must keep it: where it leads, and which list of speeds its cables have.
    struct Reach {
        std::size_t place = 0;
        std::size_t speeds = 0;
        auto operator<=>(const Reach&) const = default;
    };

    /// Switches and their links in some order. Two with one pattern can be swapped, item by item.
    struct Layout {
        std::vector<NodeId> switches;
        std::vector<LinkId> links;
    };
    using Pattern = std::vector<std::vector<Reach>>;

    void fixFaultyParts(Faults faults)
    {
        if (faults.empty())
            return;
        for (Fault& fault : faults) {
            fault.effect = Fail();
            for (const Part part : expandGroups(m_cluster, fault.parts)) {
                if (const CableId cable = part.as<CableId>()) {
                    m_named[cable] = true;
                    m_fixed[m_network.nodeOf(m_cluster.cables[cable].from.device)] = true;
                    m_fixed[m_network.nodeOf(m_cluster.cables[cable].to.device)] = true;
                }
            }
        }
        // No fault reaches a switch that would not die if all of them were failures.
        Damage atWorst(m_network);
        atWorst.apply(faults);
        for (const auto& [index, health] : atWorst.harmed(PartKind::Switch))
            m_fixed[NodeId(index.index())] = true;
    }

    std::size_t speedsOf(LinkId link)
    {
        m_speeds.clear();
        for (const CableId cable : m_network.cablesOf(link))
            m_speeds.push_back(m_cluster.cables[cable].speed.bitsPerSecond());
        std::ranges::sort(m_speeds);
        return m_speedLists.try_emplace(m_speeds, m_speedLists.size()).first->second;
    }

    /// Adds the switch with its links, in the order of the places that `placeOf` gives their far ends.
    template <class PlaceOf>
    void describe(NodeId node, const PlaceOf& placeOf, Layout& layout, Pattern& pattern)
    {
        std::vector<LinkId> links(m_network.trunks(node).begin(), m_network.trunks(node).end());
        std::ranges::sort(links, {}, [&](LinkId link) { return placeOf(m_network.to(link)); });
        layout.switches.push_back(node);
        pattern.emplace_back();
        for (const LinkId link : links) {
            layout.links.push_back(link);
            pattern.back().push_back({placeOf(m_network.to(link)), speedsOf(link)});
        }
    }

    void joinIfKnown(std::map<Pattern, Layout>& known, Pattern pattern, const Layout& layout)
    {
        const Layout& first = known.try_emplace(std::move(pattern), layout).first->second;
        for (std::size_t index = 0; index < layout.switches.size(); ++index)
            m_alikeSwitches.join(first.switches[index].index(), layout.switches[index].index());
        for (std::size_t index = 0; index < layout.links.size(); ++index) {
            const LinkId link = layout.links[index];
            const LinkId image = first.links[index];
            m_alikeLinks.join(link.index(), image.index());
            m_alikeLinks.join(m_network.reverse(link).index(), m_network.reverse(image).index());
        }
    }

    void joinTwins()
    {
        std::map<Pattern, Layout> known;
        for (const NodeId node : m_switches) {
            if (m_fixed[node])
                continue;
            Layout layout;
            Pattern pattern;
            describe(
                node, [](NodeId neighbour) { return neighbour.index(); }, layout, pattern);
            joinIfKnown(known, std::move(pattern), layout);
        }
    }

    /// Each in the order of its switches' fixed neighbours, which lines up planes however their switches are numbered.
    std::map<std::size_t, std::vector<NodeId>> planes() const
    {
        DisjointSets connected(m_switches.size());
        std::vector<std::pair<std::vector<NodeId>, NodeId>> movable;
        for (const NodeId node : m_switches) {
            if (m_fixed[node])
                continue;
            std::vector<NodeId> fixedNeighbours;
            for (const LinkId link : m_network.trunks(node)) {
                if (m_fixed[m_network.to(link)])
                    fixedNeighbours.push_back(m_network.to(link));
                else
                    connected.join(node.index(), m_network.to(link).index());
            }
            movable.emplace_back(std::move(fixedNeighbours), node);
        }
        std::ranges::sort(movable);
        std::map<std::size_t, std::vector<NodeId>> found;
        for (const auto& [neighbours, node] : movable)
            found[connected.find(node.index())].push_back(node);
        return found;
    }

    void joinPlanes()
    {
        std::map<Pattern, Layout> known;
        IdVector<NodeId, std::size_t> placeInPlane(m_switches.size());
        const auto placeOf = [&](NodeId node) {
            return m_fixed[node] ? node.index() : m_switches.size() + placeInPlane[node];
        };
        for (const auto& [lowest, plane] : planes()) {
            for (std::size_t place = 0; place < plane.size(); ++place)
                placeInPlane[plane[place]] = place;
            Layout layout;
            Pattern pattern;
            for (const NodeId node : plane)
                describe(node, placeOf, layout, pattern);
            joinIfKnown(known, std::move(pattern), layout);
        }
    }

    Part representativeOf(CableId id)
    {
        const LinkId link = m_network.linkOf(id);
        if (!link || m_named[id])
            return id;
        // A dead NIC harms nothing but its cables.
        const Cable& cable = m_cluster.cables[id];
        for (const Part device : {cable.from.device, cable.to.device})
            if (device.kind() == PartKind::Nic && m_cluster.cablesAt(device).size() == 1)
                return device;
        // Cables of one speed in one link can be swapped too.
        const LinkId leader = std::min(leaderOf(link), leaderOf(m_network.reverse(link)));
        return *std::ranges::find_if(m_network.cablesOf(leader), [&](CableId other) {
            return !m_named[other] && m_cluster.cables[other].speed == cable.speed;
        });
    }

    const Network& m_network;
    const Cluster& m_cluster;
    IdRange<NodeId> m_switches;
    IdVector<NodeId, bool> m_fixed;
    IdVector<CableId, bool> m_named; ///< By a fault in force.
    DisjointSets m_alikeSwitches;
    DisjointSets m_alikeLinks;
    std::map<std::vector<double>, std::size_t> m_speedLists;
    std::vector<double> m_speeds;
};

} // namespace

LinkClasses::LinkClasses(const Network& network)
{
    SymmetrySearch search(network, {});
    for (const LinkId link : network.links()) {
        m_leaders.add(search.leaderOf(link));
        m_any = m_any || m_leaders[link] != link;
    }
    m_members = {m_leaders.size(), [&](const auto& add) {
                     for (const LinkId link : network.links())
                         add(m_leaders[link], link);
                 }};
}

bool LinkClasses::holdUnder(const Damage& damage) const
{
    return std::ranges::all_of(damage.changedLinks(), [&](const auto& change) {
        const auto alike = [&](LinkId other) {
            const LinkState* state = damage.changedLinks().find(other);
            return state && *state == change.second;
        };
        return alike(leaderOf(change.first)) && std::ranges::all_of(ledBy(change.first), alike);
    });
}

PartMap<Part> findRepresentatives(const Network& network, const Faults& inForce)
{
    return SymmetrySearch(network, inForce).representatives();
}

} // namespace faultmap::sim
