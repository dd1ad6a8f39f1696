#include "app/commands/compare_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/compare/design_text.h"
#include "app/commands/compare_text.h"
#include "app/commands/output_options.h"
#include "model/cluster/assumed_job.h"
#include "model/formats/comparing.h"
#include "model/formats/csv_writer.h"
#include "model/formats/json/comparison_json.h"
#include "model/formats/json/design/design_json.h"
#include "model/formats/json/impact_json.h"
#include "model/formats/json/json_values.h"
#include "model/formats/json/sweep_json.h"
#include "model/wording/language/language.h"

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

/// Adds the side's risk and, if there are faults, their impact. Null after an error.
SharedProfile studyComparedSide(CompareReport::Side& side, const Faults& faults, std::optional<Impact>& impact)
{
    const std::shared_ptr<const Engine> engine = startEngine(side.cluster);
    if (!engine)
        return nullptr;
    if (!faults.empty())
        impact = engine->evaluate(faults);
    const Parsed<SharedProfile> profile = profileDesign(side.cluster, *engine, [](std::size_t done, std::size_t total) {
        console::showProgress(done, total);
        return true;
    });
    if (!profile) {
        console::refuse(profile.error());
        return nullptr;
    }
    side.sweep = (*profile)->sweep;
    return *profile;
}

QJsonObject compareJson(const CompareReport& report, const DesignComparison& designs,
                        std::span<const Diagnostic> diagnostics)
{
    const auto riskOf = [](const CompareReport::Side& side) {
        return json::costEntry(*side.cluster, side.sweep ? side.sweep->riskPerYear : Cost());
    };
    const auto& [a, b] = report.sides;
    QJsonObject result = json::cabling(report.cabling);
    result["clusters"] = QJsonObject{{"a", json::text(a.cluster->name)}, {"b", json::text(b.cluster->name)}};
    result["risk"] = QJsonObject{{"a", riskOf(a)}, {"b", riskOf(b)}};
    result["design"] = json::designComparison(designs);
    result["impact"] = report.impact ? json::impact(*a.cluster, *report.impact) : QJsonValue();
    result["warnings"] = json::diagnostics(diagnostics);
    return result;
}

/// In English, since scripts read it.
QByteArray comparisonCsv(const std::array<QString, 2>& names, const DesignComparison& designs)
{
    const LanguageScope scope(Language::English);
    return writeCsv(comparisonSheet(names, tellComparison(designs, designs.jobs.size())));
}

ExitCode runCompare(const Invocation& invocation)
{
    const Parsed<ImportOptions> options = importOptionsFrom(invocation);
    if (!options)
        return console::refuse(options.error());
    const QStringList& paths = invocation.arguments;
    if (paths.count("-") > 1)
        return console::refuse(Message("only one of A and B can be standard input"));
    if (invocation.has("cables") && invocation.has("design"))
        return console::refuse(Message("give only one of --cables and --design"));
    const Parsed<QString> csvPath = invocation.has("csv") ? outputPathFrom(invocation, paths, "csv") : QString();
    if (!csvPath)
        return console::refuse(csvPath.error());
    if (*csvPath == "-" && wantsJson(invocation))
        return console::refuse(Message("only one of --csv and --json can go to standard output"));
    std::vector<Diagnostic> diagnostics;
    const std::optional<ComparedSide> a = openComparedSide(invocation, paths[0], *options, diagnostics);
    const std::optional<ComparedSide> b = openComparedSide(invocation, paths[1], *options, diagnostics);
    if (!a || !b)
        return ExitCode::BadInput;

    CompareReport report{{{{paths[0], a->cluster}, {paths[1], b->cluster}}}, compareSides(*a, *b)};
    const bool asDesigns = invocation.has("design") || (!invocation.has("cables") && !a->imported && !b->imported);
    for (const Message& caveat : cablingCaveats(report.cabling)) {
        diagnostics.push_back({Diagnostic::Level::Warning, {paths[1].toStdString()}, caveat});
        // Two designs need not share a name.
        if (!asDesigns || report.cabling.diff.related)
            console::report(diagnostics.back());
    }
    const SharedProfile first = studyComparedSide(report.sides[0], observedFaults(report.cabling), report.impact);
    const SharedProfile second = first ? studyComparedSide(report.sides[1], {}, report.impact) : nullptr;
    if (!second)
        return ExitCode::BadInput;

    const DesignComparison designs = compareDesigns(first, second);
    const bool all = invocation.has("all");
    const std::size_t mostCables = all ? report.cabling.diff.changes.size() : changesListedOfEachKind;
    const std::array names{paths[0], paths[1]};
    if (invocation.has("csv")) {
        const ExitCode written = writeOutput(*csvPath, comparisonCsv(names, designs));
        if (written != ExitCode::Done || *csvPath == "-")
            return written;
    }
    if (wantsJson(invocation))
        console::printJson(compareJson(report, designs, diagnostics));
    else if (asDesigns)
        console::print(comparedDesignsText(names, tellComparison(designs, all ? designs.jobs.size() : jobsCompared),
                                           console::inTone) +
                       '\n' + designCablesText(report, mostCables, all));
    else
        console::print(compareText(report, mostCables));
    return ExitCode::Done;
}

} // namespace

Command compareCommand()
{
    const Options own{
        {.name = "design", .help = CommandLine::tr("Compare them as designs. The default for two cluster files.")},
        {.name = "cables", .help = CommandLine::tr("List the cables that differ. The default if either is a dump.")},
        {.name = "all",
         .help = CommandLine::tr("List every cable that differs and every job, not only %1 of each kind and %2.")
                     .arg(changesListedOfEachKind)
                     .arg(jobsCompared)},
        {"csv", Option::Takes::OneValue, "FILE", CommandLine::tr("Also write the table of the two designs as CSV.")},
        {.name = "force", .help = CommandLine::tr("Allow the CSV file to replace an input file.")}};
    return {
        .name = "compare",
        .summary = CommandLine::tr("Compare two designs, or a plan with a dump of its fabric."),
        .arguments = {{"A", CommandLine::tr(
                                "A design or the plan: a cluster file, or a file or folder that can be imported.")},
                      {"B", CommandLine::tr("What was found, or another design; likewise.")}},
        .options = clusterOptions() + own + jsonOptions(),
        .examples = {"faultmap compare top-of-rack.yaml dual-tor.yaml", "faultmap compare cluster.yaml fabric.txt",
                     "faultmap compare before.txt after.txt --assume-job",
                     "faultmap compare design1.yaml design2.yaml --json"},
        .run = runCompare,
    };
}

} // namespace faultmap
