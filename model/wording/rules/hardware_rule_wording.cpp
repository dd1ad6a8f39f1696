#include "model/cluster/algorithms.h"
#include "model/wording/figures.h"
#include "model/wording/phrases.h"
#include "model/wording/rules/breach_wording.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

BreachWords singleFeedWords(const Cluster& cluster, const Violation& violation, const breach::FeedsNeeded& needed)
{
    const Sentence feeds = Sentence::naming(cluster, asParts(needed.feeds));
    if (needed.feeds.size() == 1)
        return {phrases::about(cluster, violation.parts, Words::tr("%1 has only one feed, %2."),
                               Words::tr("%1 have only one feed, %2."), {feeds}),
                Words::tr("Add a second feed that can carry the rack alone.")};
    return {phrases::about(cluster, violation.parts, Words::tr("%1 needs every one of its feeds, %2."),
                           Words::tr("%1 need every one of their feeds, %2."), {feeds}),
            Words::tr("Add a feed, or lighten the rack until it needs one fewer.")};
}

BreachWords crossedRailWords(const Cluster& cluster, const breach::RailsCrossed& crossed)
{
    using Stray = breach::RailsCrossed::Stray;
    const auto name = [&](Part part) { return phrases::name(cluster, part); };
    const std::vector<Stray>& strays = crossed.strays;
    if (strays.size() == 2 && strays[0].landsOn == strays[1].belongsOn && strays[1].landsOn == strays[0].belongsOn)
        return {Sentence::fill(
                    Words::tr("The cables of %1 and %2 are crossed: they land on %3 and %4, and those of the "
                              "pod's other hosts the other way round."),
                    {name(strays[0].nic), name(strays[1].nic), name(strays[0].landsOn), name(strays[1].landsOn)}),
                Words::tr("Swap the two cables at the host.")};
    std::vector<Sentence> landings;
    std::vector<Sentence> moves;
    for (const Stray& stray : strays) {
        landings.push_back(Sentence::fill(Words::tr("%1 on %2"), {name(stray.nic), name(stray.landsOn)}));
        moves.push_back(Sentence::fill(Words::tr("%1 to %2"), {name(stray.nic), name(stray.belongsOn)}));
    }
    return {Sentence::fill(Words::tr("On another rail's leaf than the same NIC of the pod's other hosts: %1."),
                           {Sentence::listing(landings)}),
            Sentence::fill(Words::tr("Move the cable of %1."), {Sentence::listing(moves)})};
}

Sentence lackingAtEndsInWords(const Cluster& cluster, const std::vector<Part>& ends,
                              const breach::CablesLacking& lacking)
{
    // A list of names hides how many there are.
    std::vector<Part> hosts;
    for (const Part end : ends)
        if (const HostId host = cluster.hostOf(end))
            hosts.emplace_back(host);
    sortUnique(hosts);
    Sentence named = hosts.empty() ? Sentence::naming(cluster, ends) : phrases::nicsOnHosts(cluster, ends);
    if (hosts.size() > 1)
        named = Sentence::fill(Words::tr("%1 (%2)"), {named, counted(hosts.size(), PartKind::Host)});
    return Sentence::fill(lacking.has == 0 ? Words::tr("No cable at %1, though its peers have %3 there.")
                                           : Words::tr("Only %2 at %1, though its peers have %3 there."),
                          {named, counted(lacking.has, PartKind::Cable), counted(lacking.usual, PartKind::Cable)});
}

BreachWords missingCableWords(const Cluster& cluster, const Violation& violation, const breach::CablesLacking& lacking)
{
    using At = breach::CablesLacking::At;
    const Sentence fix = Words::tr("Check the cable, its transceivers and the device at each end, and connect what is "
                                   "absent. If the design means it, waive this.");
    if (lacking.at == At::Nic)
        return {lackingAtEndsInWords(cluster, violation.parts, lacking), fix};
    const std::vector<Sentence> counts{figures::count(lacking.has), figures::count(lacking.usual)};
    if (lacking.at == At::BetweenGroups)
        return {Sentence::fill(
                    Words::tr("The groups of %1 are joined by %2, and most other pairs of groups by %3."),
                    {Sentence::naming(cluster, violation.parts), counted(lacking.has, PartKind::Cable), counts[1]}),
                fix};
    if (lacking.at == At::InsideGroup)
        return {phrases::about(cluster, violation.parts,
                               Words::tr("%1 has %2 of the %3 cables that its peers have inside their group."),
                               Words::tr("%1 each have %2 of the %3 cables that their peers have inside their group."),
                               counts),
                fix};
    Sentence message =
        phrases::about(cluster, violation.parts, Words::tr("%1 has %2 of the %3 uplinks that its peers have."),
                       Words::tr("%1 each have %2 of the %3 uplinks that their peers have."), counts);
    if (!lacking.towards.empty())
        message = Sentence::fill(lacking.towards.size() == 1 && lacking.has + 1 == lacking.usual &&
                                         violation.parts.size() == 1
                                     ? Words::tr("%1 The missing one leads to %2.")
                                     : Words::tr("%1 The missing ones lead to %2."),
                                 {message, Sentence::naming(cluster, asParts(lacking.towards))});
    return {message, fix};
}

} // namespace

BreachWords wordsForHardwareRule(const Cluster& cluster, const Violation& violation)
{
    if (const auto* needed = std::get_if<breach::FeedsNeeded>(&violation.breach))
        return singleFeedWords(cluster, violation, *needed);
    if (const auto* crossed = std::get_if<breach::RailsCrossed>(&violation.breach))
        return crossedRailWords(cluster, *crossed);
    if (const auto* slow = std::get_if<breach::CableSlow>(&violation.breach))
        return {phrases::about(cluster, violation.parts, Words::tr("%1 runs at %2, and its peers at %3."),
                               Words::tr("%1 run at %2, and their peers at %3."),
                               {figures::speed(slow->speed), figures::speed(slow->usual)}),
                Words::tr("Reseat or replace the cable and its transceivers, and check the speed and width that both "
                          "ports are set to.")};
    return missingCableWords(cluster, violation, std::get<breach::CablesLacking>(violation.breach));
}

} // namespace faultmap
