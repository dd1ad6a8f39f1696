#include "model/wording/drills/drill_story.h"

#include "model/cluster/fault_spelling.h"
#include "model/wording/drills/drill_steps.h"
#include "model/wording/figures.h"
#include "model/wording/phrases.h"
#include "model/wording/shell_words.h"
#include "model/wording/words.h"

#include <algorithm>

namespace faultmap {
namespace {

QString drillPurpose(const Cluster& cluster, DrillKind kind)
{
    const std::array purposes{
        Words::tr("Shows that a dead host stops only the work on it, and how long that takes to come back."),
        Words::tr("Shows that one dead GPU is noticed, and stops only the work that uses it."),
        Words::tr("Shows which work moves to the other rails, which restarts, and that the rest goes on."),
        Words::tr("Shows that routing avoids a lost uplink before connections break, and who pays for it."),
        Words::tr("Shows how far pause frames climb from one NIC, and that other priorities go on."),
        Words::tr("Shows what an overloaded decoder does to its service's p99, and that it stays there."),
        Words::tr("Shows whose steps, checkpoints or first tokens wait for slow storage.")};
    const bool isGuessed = kind == DrillKind::Pfc && !cluster.qos.stated;
    return phrases::paragraph({purposes[static_cast<std::size_t>(kind)],
                               isGuessed ? Words::tr("The file has no qos, so RoCE with priority 3 lossless is "
                                                     "assumed; on InfiniBand, leave this drill out.")
                                         : QString()});
}

QString drillObstacleText(DrillObstacle obstacle)
{
    const std::array texts{Words::tr("The cluster has no job or service, so there is no boundary to test."),
                           Words::tr("No workload has a compute NIC with a cable."),
                           Words::tr("No leaf that carries work has a cable to another switch."),
                           Words::tr("The fabric is InfiniBand, which has no PFC."),
                           Words::tr("No workload uses the fabric on a lossless priority."),
                           Words::tr("No service has a replica that decodes."),
                           Words::tr("No job or service names a storage system.")};
    return texts[static_cast<std::size_t>(obstacle)];
}

QString drillEffectText(const DrillEffect& effect)
{
    QString harm = termFor(effect.harm, effect.workload.kind);
    if (!effect.factor || *effect.factor <= 1 + tolerance)
        return harm;
    const QString pattern =
        effect.workload.kind == PartKind::Job ? Words::tr("%1, step time %2") : Words::tr("%1, p99 %2");
    return filled(pattern, {harm, drillChangeText(*effect.factor - 1)});
}

std::vector<DrillWorkload> workloadsPredicted(const Drill& drill, bool toBeHit)
{
    std::vector<DrillWorkload> workloads;
    for (const DrillEffect& effect : drill.prediction.effects)
        if ((effect.harm != DrillHarm::Untouched) == toBeHit)
            workloads.push_back(effect.workload);
    return workloads;
}

} // namespace

DrillStory tellDrill(const Cluster& cluster, const DrillRecord& record)
{
    const Drill& drill = record.drill;
    DrillStory story{.title = termFor(drill.kind)};
    for (const JudgedDrillResult& judged : record.results)
        story.results.push_back(tellDrillResult(judged));
    if (drill.obstacle) {
        story.purpose = drillObstacleText(*drill.obstacle);
        return story;
    }
    story.purpose = drillPurpose(cluster, drill.kind);
    story.target = QString::fromStdString(drill.prediction.target);
    QStringList options;
    for (const DrillFault& fault : drill.prediction.faults)
        options << "--" + QString::fromStdString(std::string(keyOf(fault.kind)))
                << shellWord(QString::fromStdString(fault.text));
    story.faults = options.join(u' ');
    DrillProcedure procedure = drillProcedure(cluster, drill);
    story.inject = std::move(procedure.inject);
    story.undo = std::move(procedure.undo);

    std::vector<DrillEffect> effects = drill.prediction.effects;
    std::ranges::stable_sort(effects, std::greater(), &DrillEffect::harm);
    for (const DrillEffect& effect : effects)
        if (effect.harm != DrillHarm::Untouched)
            story.affected.push_back({QString::fromStdString(effect.workload.name), drillEffectText(effect)});
    const std::vector<DrillWorkload> untouched = workloadsPredicted(drill, false);
    if (untouched.empty())
        story.boundary = Words::tr("Every workload is hit, so this drill tests only how badly, and the recovery.");
    else if (story.affected.empty())
        story.boundary =
            filled(Words::tr("Nobody should notice. Must be untouched: %1."), {drillWorkloadNames(untouched)});
    else
        story.boundary = filled(Words::tr("Must be untouched: %1."), {drillWorkloadNames(untouched)});
    return story;
}

QString drillsHeadline(const DrillBook& book)
{
    std::size_t applicable = 0;
    std::size_t passed = 0;
    std::size_t notRun = 0;
    std::vector<Sentence> failed;
    std::vector<Sentence> open;
    for (const DrillRecord& record : book) {
        const DrillOutcome outcome = record.outcome();
        applicable += outcome != DrillOutcome::NotApplicable ? 1 : 0;
        passed += outcome == DrillOutcome::Passed ? 1 : 0;
        notRun += outcome == DrillOutcome::NotRun ? 1 : 0;
        if (toneOf(outcome) == Tone::Bad)
            failed.emplace_back(termFor(record.drill.kind));
        else if (toneOf(outcome) == Tone::Warning)
            open.emplace_back(termFor(record.drill.kind));
    }
    if (applicable == 0)
        return Words::tr("No drill applies, so nothing has been tested.");
    if (notRun == applicable)
        return Words::tr("Drills planned: %1. None has been run.").arg(applicable);
    return phrases::paragraph(
        {Words::tr("Drills passed: %1 of %2.").arg(passed).arg(applicable),
         failed.empty() ? QString() : filled(Words::tr("Failed: %1."), {Sentence::listing(failed)}),
         open.empty() ? QString() : filled(Words::tr("Not settled: %1."), {Sentence::listing(open)}),
         notRun == 0 ? QString() : Words::tr("Not run: %1.").arg(notRun)});
}

QStringList drillHeads()
{
    return {Words::tr("Drill"), Words::tr("Verdict"), Words::tr("Target"), Words::tr("Predicted to be hit"),
            Words::tr("Must be untouched")};
}

QStringList drillCells(const DrillRecord& record)
{
    const Drill& drill = record.drill;
    const auto names = [&](bool toBeHit) {
        const std::vector<DrillWorkload> workloads = workloadsPredicted(drill, toBeHit);
        return workloads.empty() && !drill.obstacle ? Words::tr("nobody") : drillWorkloadNames(workloads);
    };
    return {termFor(drill.kind), termFor(record.outcome()), QString::fromStdString(drill.prediction.target),
            names(true), names(false)};
}

} // namespace faultmap
