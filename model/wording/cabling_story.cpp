#include "model/wording/cabling_story.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/wording/figures.h"
#include "model/wording/words.h"

#include <QStringList>

#include <algorithm>

namespace faultmap {
namespace {

/// The hosts and switches without a counterpart, at the ends of the cables that changed.
std::vector<Part> loneDevicesOf(const Cluster& cluster, const Counterparts& counterparts, const CablingDiff& diff,
                                CableId CableChange::*side)
{
    std::vector<Part> lone;
    for (const CableChange& change : diff.changes) {
        if (!(change.*side))
            continue;
        const Cable& cable = cluster.cables[change.*side];
        for (const Part end : {cable.from.device, cable.to.device})
            if (const Part device = end.as<NicId>() ? cluster.hostOf(end) : end; !counterparts.of(device))
                lone.push_back(device);
    }
    sortUnique(lone);
    return lone;
}

} // namespace

QString cablingHeadline(const CablingComparison& comparison)
{
    using Kind = CableChange::Kind;
    const CablingDiff& diff = comparison.diff;
    if (!diff.related)
        return Words::tr("Nothing in common: no host or switch has the same name or id in both");
    QStringList counts;
    const auto add = [&](std::size_t count, const QString& pattern) {
        if (count > 0)
            counts.append(pattern.arg(figures::count(count)));
    };
    add(diff.count(Kind::Missing), Words::tr("%1 missing"));
    add(diff.count(Kind::Extra), Words::tr("%1 extra"));
    add(diff.count(Kind::Moved), Words::tr("%1 moved"));
    add(diff.count(Kind::Slower), Words::tr("%1 slower"));
    add(diff.count(Kind::Faster), Words::tr("%1 faster"));
    const std::size_t compared = comparison.plan->cables.size() - diff.unseen.size();
    if (counts.isEmpty() && compared == 0)
        return Words::tr("No cable could be compared");
    if (counts.isEmpty() && diff.unseen.empty())
        return Words::tr("Cables: all %1 match").arg(figures::count(compared));
    if (counts.isEmpty())
        add(compared, Words::tr("%1 match"));
    add(diff.unseen.size(), Words::tr("%1 not checked"));
    return Words::tr("Cables: %1").arg(counts.join(Words::tr(", ")));
}

std::vector<Sentence> loneDeviceSentences(const CablingComparison& comparison)
{
    const CablingDiff& diff = comparison.diff;
    std::vector<Sentence> sentences;
    if (auto gone = loneDevicesOf(*comparison.plan, diff.inFound, diff, &CableChange::planned); !gone.empty())
        sentences.push_back(
            Sentence::fill(Words::tr("Not found at all: %1."), {Sentence::naming(*comparison.plan, std::move(gone))}));
    if (auto added = loneDevicesOf(*comparison.found, diff.inPlan, diff, &CableChange::found); !added.empty())
        sentences.push_back(Sentence::fill(Words::tr("Not in the plan: %1."),
                                           {Sentence::naming(*comparison.found, std::move(added)).plain()}));
    return sentences;
}

std::vector<Message> cablingCaveats(const CablingComparison& comparison)
{
    const Cluster& plan = *comparison.plan;
    const CablingDiff& diff = comparison.diff;
    if (!diff.related)
        return {
            Message("the two have nothing in common; if they are one cluster, give its hosts and switches aliases")};
    std::vector<Message> caveats;
    if (plan.approximate != comparison.found->approximate)
        return {Message("one side is a scheduler's simplified tree, so only the presence of GPU hosts was checked")};
    if (!diff.unseen.empty()) {
        std::vector<Part> switches;
        for (const CableId cable : diff.unseen)
            for (const Part end : {plan.cables[cable].from.device, plan.cables[cable].to.device})
                if (end.kind() != PartKind::Nic && !diff.inFound.of(end))
                    switches.push_back(end);
        sortUnique(switches);
        caveats.push_back(
            switches.empty()
                ? Message("cables in a fabric that the dump does not show were not checked (%1 in all)",
                          diff.unseen.size())
                : Message("the dump shows nothing of the fabric of %1, so its cables were not checked (%2 in all); it "
                          "is another subnet, or it is down",
                          Sentence::naming(plan, std::move(switches)).plain().toStdString(), diff.unseen.size()));
    }
    if (plan.approximate || !comparison.options.assumedInPlan.empty() || !comparison.options.assumedInFound.empty())
        caveats.emplace_back("speeds that were only assumed were not compared");
    return caveats;
}

QString termFor(CableChange::Kind kind)
{
    return std::array{Words::tr("missing"), Words::tr("extra"), Words::tr("moved"), Words::tr("slower"),
                      Words::tr("faster")}[static_cast<std::size_t>(kind)];
}

QString cableText(const Cluster& cluster, CableId cable, const std::vector<CableId>& ofAssumedSpeed)
{
    if (!cable)
        return {};
    const auto endText = [&](const CableEnd& end) {
        const QString device = QString::fromStdString(referenceTo(cluster, end.device));
        return end.port.empty() || end.device.as<NicId>()
                   ? device
                   : filled(Words::tr("%1 port %2"), {device, QString::fromStdString(end.port)});
    };
    const Cable& shown = cluster.cables[cable];
    const bool assumed = cluster.approximate || std::ranges::binary_search(ofAssumedSpeed, cable);
    return filled(assumed ? Words::tr("%1 – %2") : Words::tr("%1 – %2, %3"),
                  {endText(shown.from), endText(shown.to), figures::speed(shown.speed)});
}

std::vector<Part> plannedPartsOf(const CablingComparison& comparison, const CableChange& change)
{
    if (change.planned)
        return {change.planned};
    std::vector<Part> parts;
    const Cable& cable = comparison.found->cables[change.found];
    for (const Part end : {cable.from.device, cable.to.device})
        if (const Part planned = comparison.diff.inPlan.of(end))
            parts.push_back(planned);
    return parts;
}

} // namespace faultmap
