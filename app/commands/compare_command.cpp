#include "app/commands/compare_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/compare_text.h"
#include "app/commands/output_options.h"
#include "model/cluster/assumed_job.h"
#include "model/formats/comparing.h"
#include "model/formats/json/comparison_json.h"
#include "model/formats/json/impact_json.h"
#include "model/formats/json/json_values.h"
#include "model/formats/json/sweep_json.h"
#include "model/wording/sweep_phrases.h"

namespace faultmap {
namespace {

constexpr std::size_t changesListedOfEachKind = 20;

std::optional<ComparedSide> openComparedSide(const Invocation& invocation, const QString& path,
                                             const ImportOptions& options, std::vector<Diagnostic>& diagnostics)
{
    Loaded<ComparedSide> side = loadComparedSide({path}, options);
    console::report(side.diagnostics);
    diagnostics.insert(diagnostics.end(), side.diagnostics.begin(), side.diagnostics.end());
    if (side.value && assumesJob(invocation) && !idleGpuHosts(*side.value->cluster).empty())
        side.value->cluster = std::make_shared<const Cluster>(withAssumedJob(*side.value->cluster));
    return std::move(side.value);
}

/// Adds the side's risk and, if there are faults, their impact. False after an error.
bool studyComparedSide(CompareReport::Side& side, const Faults& faults, std::optional<Impact>& impact)
{
    const bool hasRisk = phrases::hasWorkloads(*side.cluster);
    if (!hasRisk && faults.empty())
        return true;
    const std::shared_ptr<const Engine> engine = startEngine(side.cluster);
    if (!engine)
        return false;
    if (!faults.empty())
        impact = engine->evaluate(faults);
    if (!hasRisk)
        return true;
    const Parsed<SharedSweep> sweep = runSweep(*engine, {}, [](std::size_t done, std::size_t total) {
        console::showProgress(done, total);
        return true;
    });
    if (sweep)
        side.sweep = *sweep;
    else
        console::refuse(sweep.error());
    return side.sweep != nullptr;
}

QJsonObject compareJson(const CompareReport& report, std::span<const Diagnostic> diagnostics)
{
    const auto riskOf = [](const CompareReport::Side& side) {
        return json::costEntry(*side.cluster, side.sweep ? side.sweep->riskPerYear : Cost());
    };
    const auto& [a, b] = report.sides;
    QJsonObject result = json::cabling(report.cabling);
    result["clusters"] = QJsonObject{{"a", json::text(a.cluster->name)}, {"b", json::text(b.cluster->name)}};
    result["risk"] = QJsonObject{{"a", riskOf(a)}, {"b", riskOf(b)}};
    result["impact"] = report.impact ? json::impact(*a.cluster, *report.impact) : QJsonValue();
    result["warnings"] = json::diagnostics(diagnostics);
    return result;
}

ExitCode runCompare(const Invocation& invocation)
{
    const Parsed<ImportOptions> options = importOptionsFrom(invocation);
    if (!options)
        return console::refuse(options.error());
    const QStringList& paths = invocation.arguments;
    if (paths.count("-") > 1)
        return console::refuse(Message("only one of A and B can be standard input"));
    std::vector<Diagnostic> diagnostics;
    const std::optional<ComparedSide> a = openComparedSide(invocation, paths[0], *options, diagnostics);
    const std::optional<ComparedSide> b = openComparedSide(invocation, paths[1], *options, diagnostics);
    if (!a || !b)
        return ExitCode::BadInput;

    CompareReport report{{{{paths[0], a->cluster}, {paths[1], b->cluster}}}, compareSides(*a, *b)};
    for (const Message& caveat : cablingCaveats(report.cabling)) {
        diagnostics.push_back({Diagnostic::Level::Warning, {paths[1].toStdString()}, caveat});
        console::report(diagnostics.back());
    }
    if (!studyComparedSide(report.sides[0], observedFaults(report.cabling), report.impact) ||
        !studyComparedSide(report.sides[1], {}, report.impact))
        return ExitCode::BadInput;

    if (wantsJson(invocation))
        console::printJson(compareJson(report, diagnostics));
    else
        console::print(
            compareText(report, invocation.has("all") ? report.cabling.diff.changes.size() : changesListedOfEachKind));
    return ExitCode::Done;
}

} // namespace

Command compareCommand()
{
    const Options own{
        {.name = "all",
         .help =
             CommandLine::tr("List every cable that differs, not only %1 of each kind.").arg(changesListedOfEachKind)}};
    return {
        .name = "compare",
        .summary = CommandLine::tr("List the cables in which two clusters differ, and the risk of each."),
        .arguments = {{"A", CommandLine::tr("The plan: a cluster file, or a file or folder that can be imported.")},
                      {"B", CommandLine::tr("What was found, or another design; likewise.")}},
        .options = clusterOptions() + own + jsonOptions(),
        .examples = {"faultmap compare cluster.yaml fabric.txt", "faultmap compare before.txt after.txt --assume-job",
                     "faultmap compare design1.yaml design2.yaml --json"},
        .run = runCompare,
    };
}

} // namespace faultmap
