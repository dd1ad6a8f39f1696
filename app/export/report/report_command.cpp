#include "app/export/report/report_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/fault_options.h"
#include "app/commands/health_options.h"
#include "app/commands/output_options.h"
#include "app/export/export_command.h"
#include "app/export/report/report.h"
#include "model/store/history_path.h"
#include "widgets/diagrams/drawing/chinese_font.h"

#include <QDir>

namespace faultmap {
namespace {

/// Refuses the options that the chosen report would pass over in silence.
Parsed<ReportKind> reportKindFrom(const Invocation& invocation)
{
    const auto firstGiven = [&](const Options& options) {
        const auto given = std::ranges::find_if(options, [&](const Option& each) { return invocation.has(each.name); });
        return given == options.end() ? std::string() : given->name.toStdString();
    };
    if (invocation.has("drills")) {
        if (const std::string other = firstGiven(healthOptions() + faultOptions()); !other.empty())
            return Message("--drills reports the planned drills and their results, and cannot go with --%1", other);
        return ReportKind::Acceptance;
    }
    if (invocation.has("health"))
        return ReportKind::Incident;
    if (const std::string other = firstGiven(readingOptions()); !other.empty())
        return Message("--%1 is about counters, and needs --health", other);
    return ReportKind::DesignReview;
}

std::optional<ReportRequest> reportRequestFrom(const Invocation& invocation, ReportKind kind, Paper paper)
{
    std::optional<ClusterInput> input = openCluster(invocation);
    if (!input)
        return std::nullopt;
    const QString& path = invocation.arguments.front();
    const auto nameOfFile = [](const QString& file) {
        return file == "-" ? CommandLine::tr("standard input") : QDir(file).dirName();
    };
    ReportRequest request{.kind = kind,
                          .paper = paper,
                          .source = nameOfFile(path),
                          .notes = input->diagnostics,
                          .historyPath = path == "-" ? QString() : historyPathOf(path)};
    if (kind == ReportKind::Incident) {
        std::optional<HealthInput> health = openHealth(invocation, *input->cluster, healthFilesFrom(invocation));
        if (!health)
            return std::nullopt;
        input->cluster = health->cluster;
        request.readings = health->readings;
        request.assessment = std::make_shared<const Assessment>(std::move(health->assessment));
        request.age = ReadingsAge::of(*request.readings, *request.assessment);
        request.notes.insert(request.notes.end(), health->diagnostics.begin(), health->diagnostics.end());
        for (const QString& file : healthFilesFrom(invocation))
            request.readingSources << nameOfFile(file);
    }
    const Parsed<Faults> faults = faultsFrom(invocation, *input->cluster);
    const auto study = faults ? Study::create(input->cluster) : faults.error();
    if (!study) {
        console::refuse(study.error());
        return std::nullopt;
    }
    request.study = *study;
    request.faults = *faults;
    request.scenarios = input->cluster->scenarios;
    return request;
}

ExitCode runReport(const Invocation& invocation)
{
    const Parsed<QString> path = outputPathFrom(invocation, invocation.arguments + healthFilesFrom(invocation));
    if (!path)
        return console::refuse(path.error());
    if (*path != "-" && exportFormatOf(*path) != ExportFormat::Pdf)
        return console::refuse(Message("expected an output file ending in .pdf, not \"%1\"", path->toStdString()));
    const Parsed<ReportKind> kind = reportKindFrom(invocation);
    const Parsed<Paper> paper = paperFrom(invocation);
    if (!kind || !paper)
        return console::refuse(kind ? paper.error() : kind.error());
    const std::optional<ReportRequest> request = reportRequestFrom(invocation, *kind, *paper);
    if (!request)
        return ExitCode::BadInput;

    Loaded<Report> report = composeReport(*request, [](int done, int total) {
        console::showProgress(done, total);
        return true;
    });
    console::showProgress(1, 1);
    console::report(report.diagnostics);
    if (!report.value)
        return ExitCode::BadInput;
    recordCharts(*report.value);
    const QByteArray bytes = renderReport(*report.value);
    console::report(chineseFontWarnings(true));
    return writeOutput(*path, bytes);
}

} // namespace

Command reportCommand()
{
    const Options drills{{"drills",
                          Option::Takes::Nothing,
                          {},
                          CommandLine::tr("Write the acceptance report: the drills and their recorded results.")}};
    return {
        .name = "report",
        .summary = CommandLine::tr("Write a design review, an incident report or an acceptance report, as a PDF."),
        .arguments = {clusterArgument()},
        .options = outputOptions("OUT.pdf", CommandLine::tr("The PDF to write.")) + drills + paperOptions() +
                   healthOptions() + faultOptions() + clusterOptions(),
        .examples = {"faultmap report samples/atlas.yaml -o review.pdf",
                     "faultmap report samples/atlas.yaml --health samples/incidents/dead-leaf -o incident.pdf",
                     "faultmap report samples/atlas.yaml --drills -o acceptance.pdf"},
        .runtime = Runtime::Offscreen,
        .run = runReport,
    };
}

} // namespace faultmap
