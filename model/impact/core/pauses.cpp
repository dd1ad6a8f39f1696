#include "model/impact/core/pauses.h"

#include "model/cluster/fault_spelling.h"

#include <unordered_set>

namespace faultmap::sim {
namespace {

/// The paths of a priority's flows, those of one bundle together.
std::vector<Path> pathsAt(int priority, const Baseline& baseline, const Rerouting& rerouting)
{
    const auto carried = [&](PhaseId phase) { return phase && baseline.demand.phases[phase].priority == priority; };
    std::vector<Path> paths;
    for (const BundleId bundle : baseline.bundles.ids())
        if (carried(baseline.bundles[bundle].phase))
            for (const FlowId flow : baseline.flowsInBundle[bundle])
                paths.push_back(rerouting.pathOf(flow));
    for (const FlowId flow : baseline.demand.flows.ids())
        if (!baseline.bundleOf[flow] && carried(baseline.demand.flows[flow].phase))
            paths.push_back(rerouting.pathOf(flow));
    // Nothing comes before a direct cable, so pause cannot climb there.
    std::erase_if(paths, [](const Path& path) { return !path.route; });
    return paths;
}

/// Spreads the pauses of one priority and share against the direction of the flows.
class Climb {
public:
    struct Source {
        LinkId feeds;
        FaultId fault;
    };

    explicit Climb(const Network& network)
        : m_network(network), m_paused(network.links().size()), m_trunks(network.switchCount()),
          m_held(network.switchCount())
    {
    }

    const SparseMap<LinkId, Source>& paused() const { return m_paused; }
    void start(LinkId link, FaultId fault)
    {
        if (!m_paused.contains(link))
            pause(link, {{}, fault});
    }

    void spread(const std::vector<Path>& paths)
    {
        for (std::size_t before = 0; before != m_paused.size();) {
            before = m_paused.size();
            m_heldByMiddle.clear();
            const Path* walked = nullptr;
            for (const Path& path : paths) {
                if (hasNothingToAdd(path))
                    continue;
                if (!walked || !meetsSamePauses(path, *walked)) {
                    walkBack(path);
                    walked = &path;
                }
                for (std::size_t leg = 0; leg < path.route->fromShares.size(); ++leg)
                    if (path.route->fromShares[leg] > 0)
                        pauseIfHeld(m_network.legs(path.from)[leg]);
            }
        }
    }

private:
    struct PausedTrunks {
        std::size_t in = 0;
        std::size_t out = 0;
    };

    void pause(LinkId link, Source source)
    {
        m_paused[link] = source;
        if (m_network.isSwitch(m_network.from(link)) && m_network.isSwitch(m_network.to(link))) {
            ++m_trunks[m_network.from(link)].out;
            ++m_trunks[m_network.to(link)].in;
        }
    }

    /// Nothing is paused after the path's middle.
    bool endsFreely(const Path& path) const
    {
        return std::ranges::none_of(m_network.legs(path.to), [&](LinkId leg) {
            return m_trunks[m_network.to(leg)].in > 0 || m_paused.contains(m_network.reverse(leg));
        });
    }

    /// All that comes before its middle is paused already, and this round has walked that middle.
    bool hasNothingToAdd(const Path& path) const
    {
        const auto allPaused = [&](LinkId leg) {
            const NodeId node = m_network.to(leg);
            return m_trunks[node].out == m_network.trunks(node).size() && m_paused.contains(leg);
        };
        return std::ranges::all_of(m_network.legs(path.from), allPaused) && endsFreely(path) &&
               m_heldByMiddle.contains(path.route->id);
    }

    LinkId arrival(const Path& path, std::size_t leg) const { return m_network.reverse(m_network.legs(path.to)[leg]); }

    bool meetsSamePauses(const Path& a, const Path& b) const
    {
        if (a.route != b.route || m_network.siteOf(a.from) != m_network.siteOf(b.from) ||
            m_network.siteOf(a.to) != m_network.siteOf(b.to))
            return false;
        for (std::size_t leg = 0; leg < a.route->toShares.size(); ++leg)
            if (m_paused.contains(arrival(a, leg)) != m_paused.contains(arrival(b, leg)))
                return false;
        return true;
    }

    void pauseIfHeld(LinkId link)
    {
        const LinkId* onward = m_held.find(m_network.to(link));
        if (!onward || m_paused.contains(link))
            return;
        const FaultId fault = m_paused.find(*onward)->fault;
        pause(link, {*onward, fault});
    }

    void holdIfPaused(LinkId link)
    {
        if (m_paused.contains(link) && !m_held.contains(m_network.from(link)))
            m_held[m_network.from(link)] = link;
    }

    void walkBack(const Path& path, Stage stage)
    {
        const std::vector<Step>& steps = path.route->steps[stage];
        std::for_each(steps.rbegin(), steps.rend(), [&](const Step& step) {
            if (step.share <= 0)
                return;
            const LinkId link = linkAt(m_network, stage, step, stage == Stage::First ? path.from : path.to);
            pauseIfHeld(link);
            holdIfPaused(link);
        });
    }

    /// The middle is the bulk of a route, and with nothing paused after it, it is the same for all its paths.
    void walkSharedMiddle(const Path& path)
    {
        const auto [known, isNew] = m_heldByMiddle.try_emplace(path.route->id);
        std::vector<LinkId>& holding = known->second;
        if (!isNew) {
            for (const LinkId link : holding)
                holdIfPaused(link);
            return;
        }
        walkBack(path, Stage::Middle);
        const auto remember = [&](LinkId link, double) {
            if (const LinkId* onward = m_held.find(m_network.to(link)))
                holding.push_back(*onward);
        };
        forEachTrunk(m_network, path, Stage::First, remember);
        for (const LinkId leg : m_network.legs(path.from))
            remember(leg, 0);
    }

    void walkOwnMiddle(const Path& path)
    {
        walkBack(path, Stage::Middle);
        const auto done = [&](const Step& step) { return step.share <= 0 || m_paused.contains(LinkId(step.place)); };
        if (std::ranges::all_of(path.route->steps[Stage::Middle], done)) {
            m_pausedMiddles.insert(path.route->id);
            m_heldByMiddle.erase(path.route->id);
        }
    }

    void walkBack(const Path& path)
    {
        m_held.clear();
        // What comes after a middle that is paused throughout cannot change it.
        const bool middlePaused = m_pausedMiddles.contains(path.route->id);
        if (middlePaused)
            walkSharedMiddle(path);
        for (std::size_t leg = 0; leg < path.route->toShares.size(); ++leg)
            if (path.route->toShares[leg] > 0)
                holdIfPaused(arrival(path, leg));
        if (!endsFreely(path))
            walkBack(path, Stage::Last);
        if (!middlePaused && m_held.empty())
            walkSharedMiddle(path);
        else if (!middlePaused)
            walkOwnMiddle(path);
        walkBack(path, Stage::First);
    }

    const Network& m_network;
    SparseMap<LinkId, Source> m_paused;
    IdVector<NodeId, PausedTrunks> m_trunks;
    SparseMap<NodeId, LinkId> m_held; ///< The switches that the path in hand leaves by a paused link, and one such.
    std::unordered_map<RouteId, std::vector<LinkId>> m_heldByMiddle;
    std::unordered_set<RouteId> m_pausedMiddles;
};

} // namespace

void Pauses::update(const Faults& faults, const Damage& damage, const Rerouting& rerouting)
{
    m_paused.clear();
    m_places.clear();
    const Cluster& cluster = m_baseline.cluster;
    const Network& network = m_baseline.network;

    // The largest share comes first, and so is the one that a link keeps.
    std::map<std::pair<int, double>, std::vector<FaultId>, std::greater<>> alike;
    for (const FaultId id : IdRange<FaultId>(0, faults.size()))
        if (const auto* pause = std::get_if<Pause>(&faults[id.index()].effect))
            if (pause->share > 0 && cluster.qos.settingsOf(pause->priority).lossless)
                alike[{pause->priority, pause->share}].push_back(id);

    m_counts = IdVector<FaultId, std::size_t>(alike.empty() ? 0 : faults.size());
    for (const auto& [setting, members] : alike) {
        const auto [priority, share] = setting;
        Climb climb(network);
        for (const FaultId fault : members)
            for (const Part part : expandGroups(cluster, faults[fault.index()].parts))
                if (part.kind() == PartKind::Nic || part.kind() == PartKind::Switch)
                    for (const LinkId link : network.linksFrom(network.nodeOf(part)))
                        if (damage.link(link).live())
                            climb.start(network.reverse(link), fault);
        if (!cluster.qos.watchdog || share < 1 - tolerance)
            climb.spread(pathsAt(priority, m_baseline, rerouting));
        for (const auto& [link, source] : climb.paused()) {
            Id<Paused>& place = m_places[link][priority];
            if (place)
                continue;
            place = Id<Paused>(m_paused.size());
            m_paused.push_back({link, priority, share, source.feeds, source.fault});
            ++m_counts[source.fault];
        }
    }
}

bool Pauses::alikeOn(LinkId a, LinkId b) const
{
    if (!isPaused(a) || !isPaused(b))
        return isPaused(a) == isPaused(b);
    // A fault has one priority and one share.
    const auto faultAt = [&](Id<Paused> place) { return place ? m_paused[place.index()].fault : FaultId(); };
    return std::ranges::equal(*m_places.find(a), *m_places.find(b), {}, faultAt, faultAt);
}

bool Pauses::keepClasses() const
{
    return std::ranges::all_of(m_paused, [&](const Paused& paused) {
        const auto alike = [&](LinkId other) { return alikeOn(paused.link, other); };
        return alike(m_baseline.classes.leaderOf(paused.link)) &&
               std::ranges::all_of(m_baseline.classes.ledBy(paused.link), alike);
    });
}

const Paused* Pauses::find(LinkId link, int priority) const
{
    if (!isPaused(link))
        return nullptr;
    const Id<Paused> place = (*m_places.find(link))[priority];
    return place ? &m_paused[place.index()] : nullptr;
}

} // namespace faultmap::sim
