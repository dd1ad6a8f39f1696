#include "app/commands/inspect_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/console.h"
#include "app/commands/health_options.h"
#include "app/commands/health_text.h"
#include "app/commands/output_options.h"
#include "app/commands/text_table.h"
#include "model/formats/discovery/contents.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/json/health_json.h"
#include "model/formats/json/json_values.h"
#include "model/wording/terms.h"

namespace faultmap {
namespace {

QJsonObject discoveryJson(const Discovery& found)
{
    QJsonObject result;
    for (const FoundThings& things : contentsOf(found))
        result[json::text(things.key)] =
            QJsonObject{{"count", json::count(things.count)}, {"names", json::arrayOf(things.names, json::text)}};
    return result;
}

QString discoveryText(const Discovery& found)
{
    TextRows rows;
    for (const FoundThings& things : contentsOf(found))
        if (things.count > 0)
            rows.push_back({translated(things.heading), QString::number(things.count),
                            QString::fromStdString(briefList(things.names))});
    for (QStringList& row : rows)
        row.removeAll(QString());
    return rows.empty() ? CommandLine::tr("It names no hardware and no running work.") + u'\n'
                        : alignedColumns(rows, 2);
}

QJsonObject inspectionJson(const InspectedFile& file, const Thresholds& thresholds)
{
    const Readings none;
    const auto* found = std::get_if<Readings>(&file.contents);
    const Readings& readings = found ? *found : none;
    QJsonObject result = json::readings(readings, assessAlone(readings, thresholds));
    result["format"] = json::text(file.format);
    if (const auto* cluster = std::get_if<Cluster>(&file.contents)) {
        result["cluster"] = QJsonObject{{"hosts", json::count(cluster->hosts.size())},
                                        {"gpus", json::count(cluster->gpus.size())},
                                        {"switches", json::count(cluster->switches.size())},
                                        {"cables", json::count(cluster->cables.size())}};
    }
    if (file.found)
        result["found"] = discoveryJson(*file.found);
    return result;
}

QString inspectionText(const InspectedFile& file, const Thresholds& thresholds)
{
    const QString kind = filled(CommandLine::tr("This is %1."), {translated(file.description)}) + u'\n' +
                         (file.found ? discoveryText(*file.found) : QString());
    if (const auto* readings = std::get_if<Readings>(&file.contents))
        return kind + readingsText(*readings, assessAlone(*readings, thresholds));
    if (!std::holds_alternative<Cluster>(file.contents))
        return kind;

    std::vector<Sentence> counts;
    for (const PartKind each : {PartKind::Host, PartKind::Gpu, PartKind::Switch, PartKind::Cable})
        counts.emplace_back(counted(std::get<Cluster>(file.contents).count(each), each));
    return kind + filled(CommandLine::tr("It describes %1."), {Sentence::listing(counts)}) + u'\n';
}

ExitCode runInspect(const Invocation& invocation)
{
    const std::optional<Thresholds> thresholds = openThresholds(invocation);
    if (!thresholds)
        return ExitCode::BadInput;
    const Parsed<FileOptions> options = fileOptionsFrom(invocation);
    if (!options)
        return console::refuse(options.error());
    const Loaded<InspectedFile> file =
        inspectFile(invocation.arguments.front(), *options, readingOptionsFrom(invocation).time);
    console::report(file.diagnostics);
    if (!file.value)
        return ExitCode::BadInput;

    if (wantsJson(invocation)) {
        QJsonObject result = inspectionJson(*file.value, *thresholds);
        result["warnings"] = json::diagnostics(file.diagnostics);
        console::printJson(result);
    } else {
        console::print(inspectionText(*file.value, *thresholds));
    }
    return ExitCode::Done;
}

} // namespace

Command inspectCommand()
{
    return {
        .name = "inspect",
        .summary = CommandLine::tr("Say what a file is and what it holds, and run the checks that need no cluster."),
        .arguments = {{"FILE", CommandLine::tr("Any file that Faultmap reads. '-' is standard input.")}},
        .options = readingOptions() + fileOptions() + jsonOptions(),
        .examples = {"faultmap inspect gpu03.prom", "faultmap inspect squeue.txt",
                     "curl -s gpu03:9400/metrics | faultmap inspect - --json"},
        .run = runInspect,
    };
}

} // namespace faultmap
