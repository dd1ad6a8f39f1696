#pragma once

#include "model/impact/core/network.h"

namespace faultmap::sim {

using RouteId = Id<struct RouteTag>;

/// Where in a route a step is. Links at a twin are named by their place, so that they hold for every twin.
enum class Stage : std::uint8_t {
    First,  ///< Out of the switch at one of the sender's legs.
    Middle, ///< The same link for everyone.
    Last,   ///< Into the switch at one of the receiver's legs.
};
inline constexpr std::array allStages{Stage::First, Stage::Middle, Stage::Last};

struct Step {
    std::uint32_t place = 0; ///< In the middle, the link's id; else its place among the trunks of the leg's switch.
    std::uint32_t leg = 0;
    double share = 0;
};

/// Links between switches. Stage by stage, every step into a switch comes before every step out of it.
struct Steps {
    std::array<std::vector<Step>, allStages.size()> byStage;

    std::vector<Step>& operator[](Stage stage) { return byStage[static_cast<std::size_t>(stage)]; }
    const std::vector<Step>& operator[](Stage stage) const { return byStage[static_cast<std::size_t>(stage)]; }
};

/// How a unit of traffic spreads over the shortest paths between two shapes of site.
struct Route {
    RouteId id;
    int hops = 0;                   ///< 0 if there is no path.
    std::vector<double> fromShares; ///< For each leg.
    std::vector<double> toShares;
    Steps steps; ///< A step's share may be 0.
    /// The healthy route that this one is a re-weighing of, if any, and the steps by which the two differ.
    const Route* base = nullptr;
    Steps change;
    Steps onLeaders; ///< Those of its own steps whose links lead their classes, if the cluster has any symmetry.

    bool connected() const { return hops > 0; }
    /// What it adds to its base, if it has one.
    const Steps& ownSteps() const { return base ? change : steps; }
};

/// The way between two endpoints: a cable from one to the other, a route, or neither if they are cut off.
struct Path {
    NodeId from;
    NodeId to;
    LinkId direct;
    const Route* route = nullptr;

    bool cut() const { return !direct && !route; }
    int hops() const { return route ? route->hops : static_cast<int>(!cut()); }
    bool sameEnds(const Path& other) const { return from == other.from && to == other.to; }
};

/// The link that a step stands for, where `end` is the sender of a first step or the receiver of a last one.
inline LinkId linkAt(const Network& network, Stage stage, const Step& step, NodeId end)
{
    if (stage == Stage::Middle)
        return LinkId(step.place);
    const LinkId trunk = network.trunks(network.to(network.legs(end)[step.leg]))[step.place];
    return stage == Stage::First ? trunk : network.reverse(trunk);
}

/// Calls `visit(link, share)` for the links of a path that touch its two endpoints.
template <class Visit>
void forEachEndLink(const Network& network, const Path& path, const Visit& visit)
{
    if (path.direct)
        visit(path.direct, 1.0);
    if (!path.route)
        return;
    for (std::size_t leg = 0; leg < path.route->fromShares.size(); ++leg)
        if (path.route->fromShares[leg] > 0)
            visit(network.legs(path.from)[leg], path.route->fromShares[leg]);
    for (std::size_t leg = 0; leg < path.route->toShares.size(); ++leg)
        if (path.route->toShares[leg] > 0)
            visit(network.reverse(network.legs(path.to)[leg]), path.route->toShares[leg]);
}

/// Calls `visit(link, share)` for the links between switches in one stage of a path.
template <class Visit>
void forEachTrunk(const Network& network, const Path& path, Stage stage, const Visit& visit)
{
    if (!path.route)
        return;
    for (const Step& step : path.route->steps[stage])
        if (step.share > 0)
            visit(linkAt(network, stage, step, stage == Stage::First ? path.from : path.to), step.share);
}

} // namespace faultmap::sim
