#include "model/wording/design/comparison_rows.h"
#include "model/wording/figures.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

Sentence listOfKinds(const std::vector<PartKind>& kinds)
{
    std::vector<Sentence> terms;
    terms.reserve(kinds.size());
    for (const PartKind kind : kinds)
        terms.emplace_back(termFor(kind));
    return Sentence::listing(terms);
}

QStringList caveatsOfSide(const DesignComparison& comparison, std::size_t index)
{
    const DesignProfile& side = *comparison.sides[index];
    const Sentence letter = sideLetter(index);
    QStringList told;
    if (!side.sweep && comparison.sides[1 - index]->sweep)
        told << filled(Words::tr("%1 lists no job or service, so its risk is unknown, not zero. Give it the same "
                                 "workloads, or assume a job (--assume-job)."),
                       {letter});
    if (const std::vector<Part> stopped = side.stoppedWhenHealthy(); !stopped.empty())
        told << filled(Words::tr("In %1, this work stops or sheds with nothing failed: %2. Its figures of risk leave "
                                 "that out, and look better than they are."),
                       {letter, Sentence::naming(*side.cluster, stopped)});
    if (side.cluster->approximate)
        told << filled(
            Words::tr("%1 is a scheduler's simplified tree, so its switches and cables are not the real ones."),
            {letter});
    std::vector<PartKind> unlisted = comparison.listedByOne;
    std::erase_if(unlisted, [&](PartKind kind) { return side.cluster->count(kind) > 0; });
    if (!unlisted.empty())
        told << filled(
            Words::tr("%1 lists no part of these kinds, so the conclusion leaves them out on both sides: %2."),
            {letter, listOfKinds(unlisted)});
    std::vector<Sentence> unchecked;
    for (const RuleChange& change : comparison.rules)
        if (!change.sides[index].checked && change.sides[1 - index].violations > 0)
            unchecked.emplace_back(QString::fromStdString(std::string(keyOf(change.rule))));
    if (!unchecked.empty())
        told << filled(Words::tr("%1 does not say enough to be checked for these rules, which %2 breaks: %3."),
                       {letter, sideLetter(1 - index), Sentence::listing(unchecked)});
    return told;
}

} // namespace

QString sideLetter(std::size_t side)
{
    return side == 0 ? QStringLiteral("A") : QStringLiteral("B");
}

QStringList comparisonCaveats(const DesignComparison& comparison)
{
    const DesignProfile& a = comparison.a();
    const DesignProfile& b = comparison.b();
    QStringList told;
    if (!a.sweep && !b.sweep)
        told << Words::tr(
            "Neither lists a job or a service, so their risk is unknown, not zero. Assume a job to see it "
            "(--assume-job).");
    told << caveatsOfSide(comparison, 0) << caveatsOfSide(comparison, 1);
    if (a.figures.gpus != b.figures.gpus)
        told << Words::tr("They differ in size: A has %1 and B has %2. The table also gives switches and cables for "
                          "each 1,000 GPUs.")
                    .arg(counted(a.figures.gpus, PartKind::Gpu), counted(b.figures.gpus, PartKind::Gpu));
    if (!comparison.bothHaveWork())
        return told;
    if (!comparison.sameLoad())
        told << Words::tr(
                    "They run different loads, on %1 in A and %2 in B, so harm is judged by its share of those. A "
                    "larger job loses more for each GPU on any fabric: only the same load compares the fabrics.")
                    .arg(counted(a.gpusAtWork, PartKind::Gpu), counted(b.gpusAtWork, PartKind::Gpu));
    if (!comparison.jobsSetOtherwise.empty())
        told << filled(Words::tr("The settings of these jobs differ too, such as their step or checkpoints, so not "
                                 "every difference comes from the hardware: %1."),
                       {Sentence::naming(*b.cluster, comparison.jobsSetOtherwise)});
    if (!comparison.ratedOtherwise.empty())
        told << filled(Words::tr("They assume different failure rates for these kinds: %1."),
                       {listOfKinds(comparison.ratedOtherwise)});
    return told;
}

QStringList comparisonNotes(const DesignComparison& comparison)
{
    const auto either = [&](bool (*test)(const Cluster&)) {
        return test(*comparison.a().cluster) || test(*comparison.b().cluster);
    };
    QStringList told;
    if (either([](const Cluster& cluster) { return !cluster.jobs.empty(); }))
        told << Words::tr("GPU-hours are those of going back to a checkpoint and restarting after single failures, "
                          "without the time spent slowed or waiting for a repair.");
    if (either([](const Cluster& cluster) { return !cluster.services.empty(); }))
        told << Words::tr("Requests lost are those in flight, and those dropped during a repair of %1 (a guess).")
                    .arg(figures::duration(assumedRepairTime));
    if (either([](const Cluster& cluster) { return std::ranges::any_of(cluster.jobs, &Job::assumed); }))
        told << Words::tr("The assumed job is made up: it spans all idle GPU hosts, and has no checkpoint.");
    if (!told.isEmpty())
        told << Words::tr("A guessed rate has no published figure behind it; set your own under 'failure_rates'.");
    return told;
}

} // namespace faultmap
