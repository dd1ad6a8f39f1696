#include "app/export/export_command.h"

#include "app/commands/against_option.h"
#include "app/commands/cluster_options.h"
#include "app/commands/fault_options.h"
#include "app/commands/health_options.h"
#include "app/commands/output_options.h"
#include "app/export/export.h"
#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/cluster/search.h"
#include "model/health/diagnosis/diagnosis.h"
#include "model/wording/language/typography.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/drawing/chinese_font.h"

namespace faultmap {
namespace {

/// The place of the option's value among the choices.
Parsed<std::size_t> choiceOf(const char* option, const QString& value, const QStringList& choices)
{
    if (const qsizetype index = choices.indexOf(value.trimmed().toLower()); index >= 0)
        return static_cast<std::size_t>(index);
    NearestName nearest(value.toStdString());
    for (const QString& choice : choices)
        nearest.consider(choice.toStdString());
    return nearest.suggest(
        Message("%1 expects one of %2, not \"%3\"", option, choices.join(", ").toStdString(), value.toStdString()));
}

QStringList viewKeys()
{
    QStringList keys;
    for (const View view : allViews)
        keys.append(keyOf(view));
    return keys;
}

Parsed<std::vector<View>> viewsFrom(const Invocation& invocation, ExportFormat format)
{
    if (!invocation.has("view"))
        return format == ExportFormat::Pdf ? std::vector(allViews.begin(), allViews.end()) : std::vector{View::Fabric};
    std::vector<View> views;
    for (const QString& key : invocation.values("view").join(',').split(',')) {
        const auto index = choiceOf("--view", key, viewKeys());
        if (!index)
            return index.error();
        if (!contains(views, allViews[*index]))
            views.push_back(allViews[*index]);
    }
    return views;
}

Parsed<Colouring> colouringFrom(const Invocation& invocation, const Assessment* assessment)
{
    if (!invocation.has("colour-by"))
        return Colouring{assessment ? ColourBy::Health : ColourBy::Impact};
    // In the order of ColourBy.
    QStringList keys{"impact", "health", "tenant", "job", "rail", "link-use", "blast-radius"};
    const auto fixed = static_cast<std::size_t>(keys.size());
    const std::vector<Metric> metrics = assessment ? assessment->metrics() : std::vector<Metric>();
    for (const Metric metric : metrics)
        keys.append(QString::fromStdString(std::string(keyOf(metric))));
    const auto index = choiceOf("--colour-by", invocation.value("colour-by"), keys);
    if (!index)
        return index.error();
    return *index < fixed ? Colouring{static_cast<ColourBy>(*index)}
                          : Colouring{ColourBy::Metric, metrics[*index - fixed]};
}

Parsed<Filter> filterFrom(const Invocation& invocation, const Cluster& cluster)
{
    if (!invocation.has("only"))
        return Filter();
    const QString wanted = invocation.value("only");
    NearestName nearest(wanted.toStdString());
    for (const auto& [name, filter] : filtersOf(cluster)) {
        if (name == wanted.toStdString())
            return filter;
        nearest.consider(name);
    }
    return nearest.suggest(
        Message("--only expects a job, a service, a tenant or a pod, not \"%1\"", wanted.toStdString()));
}

/// Colouring, filter and selection.
std::optional<Message> applyViewOptions(const Invocation& invocation, Scene& scene)
{
    const auto colouring = colouringFrom(invocation, scene.assessment.get());
    const auto filter = filterFrom(invocation, scene.cluster());
    if (!colouring || !filter)
        return colouring ? filter.error() : colouring.error();
    scene.colouring = *colouring;
    scene.filter = *filter;
    if (invocation.has("select")) {
        const auto matches = searchParts(scene.cluster(), invocation.value("select").toStdString(), 1);
        if (matches.empty())
            return Message("--select finds no part, job or rank named \"%1\"",
                           invocation.value("select").toStdString());
        scene.selection = matches.front().front();
    }
    return std::nullopt;
}

std::optional<Export> exportFrom(const Invocation& invocation, const std::vector<View>& views, Paper paper)
{
    std::optional<ClusterInput> input = openCluster(invocation);
    if (!input)
        return std::nullopt;
    const auto refuse = [](const Message& problem) {
        console::refuse(problem);
        return std::nullopt;
    };
    std::optional<HealthInput> health;
    if (const QStringList files = healthFilesFrom(invocation); !files.isEmpty()) {
        health = openHealth(invocation, *input->cluster, files);
        if (!health)
            return std::nullopt;
        input->cluster = health->cluster;
    }
    auto faults = faultsFrom(invocation, *input->cluster);
    if (!faults)
        return refuse(faults.error());
    if (!addFaultsOfDumps(invocation, *input, *faults))
        return std::nullopt;
    const auto study = Study::create(input->cluster);
    if (!study)
        return refuse(study.error());
    Scene scene{*study};
    ReadingsAge age;
    if (health) {
        age = ReadingsAge::of(*health->readings, health->assessment);
        for (const Fault& fault : diagnose(*input->cluster, *health->readings, health->assessment).observedFaults())
            (*faults).push_back(fault);
        scene.assessment = std::make_shared<const Assessment>(std::move(health->assessment));
    }
    if (const auto problem = applyViewOptions(invocation, scene))
        return refuse(*problem);
    scene.impact = std::make_shared<const Impact>(scene.study->engine().evaluate(*faults));
    if (scene.colouring.by == ColourBy::BlastRadius) {
        const auto sweep = runSweep(scene.study->engine(), {.inForce = *faults});
        if (!sweep)
            return refuse(sweep.error());
        scene.sweep = *sweep;
    }
    return drawExport(scene, views, paper, age);
}

ExitCode runExport(const Invocation& invocation)
{
    const auto path =
        outputPathFrom(invocation, invocation.arguments + healthFilesFrom(invocation) + dumpsFrom(invocation));
    if (!path)
        return console::refuse(path.error());
    const std::optional<ExportFormat> format = exportFormatOf(*path);
    if (!format)
        return console::refuse(
            Message("expected an output file ending in .pdf, .svg, .png or .dot, not \"%1\"", path->toStdString()));
    const auto views = viewsFrom(invocation, *format);
    const Parsed<Paper> paper = paperFrom(invocation);
    if (!views || !paper)
        return console::refuse(views ? paper.error() : views.error());
    std::optional<Export> drawn = exportFrom(invocation, *views, *paper);
    if (!drawn)
        return ExitCode::BadInput;

    recordCharts(*drawn);
    for (const Sheet& sheet : drawn->sheets)
        if (!sheet.drawing.notice.isEmpty() && invocation.has("view"))
            console::hint(typography::withLabel(titleOf(sheet.view), sheet.drawing.notice));
    const QByteArray bytes = renderExport(*drawn, *format);
    console::report(chineseFontWarnings(*format == ExportFormat::Pdf));
    return writeOutput(*path, bytes);
}

} // namespace

Options paperOptions()
{
    return {{"paper", Option::Takes::OneValue, "SIZE", CommandLine::tr("a4 (the default), a3 or letter.")}};
}

Parsed<Paper> paperFrom(const Invocation& invocation)
{
    const auto index =
        choiceOf("--paper", invocation.has("paper") ? invocation.value("paper") : "a4", {"a4", "a3", "letter"});
    if (!index)
        return index.error();
    return static_cast<Paper>(*index);
}

Command exportCommand()
{
    const Options own{
        {"view", Option::Takes::ValueEachTime, "A,B",
         CommandLine::tr("The views to draw, of %1. A PDF has all by default, other formats fabric.")
             .arg(viewKeys().join(", "))},
        {"colour-by", Option::Takes::OneValue, "WHAT",
         CommandLine::tr(
             "impact, health, tenant, job, rail, link-use, blast-radius, or a metric that --health read. By default "
             "impact, or health with --health.")},
        {"only", Option::Takes::OneValue, "NAME",
         CommandLine::tr("Narrow the views to one job, service, tenant or pod.")},
        {"select", Option::Takes::OneValue, "PART",
         CommandLine::tr("The host, job or rank (JOB:RANK) that Rails and Communicators open on.")},
    };
    return {
        .name = "export",
        .summary = CommandLine::tr("Draw the views, with the impact of some faults, as PDF, SVG, PNG or DOT."),
        .arguments = {clusterArgument()},
        .options = outputOptions("OUT", CommandLine::tr("The file to write. Its extension gives the format.")) + own +
                   paperOptions() + faultOptions() + againstOptions() + healthOptions() + clusterOptions(),
        .examples =
            {"faultmap export samples/atlas.yaml --fail leaf3-0 -o atlas.pdf",
             "faultmap export samples/atlas.yaml --health samples/atlas-snapshot.prom --view racks -o racks.svg"},
        .runtime = Runtime::Offscreen,
        .run = runExport,
    };
}

} // namespace faultmap
