#include "app/commands/cluster_options.h"

#include "app/commands/console.h"
#include "app/commands/parsing.h"
#include "model/cluster/assumed_job.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

constexpr int mostGpusPerHost = 1024;

constexpr std::array<std::pair<std::string_view, SheetColumn>, 7> columnRoles{{{"from", SheetColumn::FromDevice},
                                                                               {"from-port", SheetColumn::FromPort},
                                                                               {"to", SheetColumn::ToDevice},
                                                                               {"to-port", SheetColumn::ToPort},
                                                                               {"speed", SheetColumn::Speed},
                                                                               {"from-rack", SheetColumn::FromRack},
                                                                               {"to-rack", SheetColumn::ToRack}}};

std::string columnRoleList()
{
    std::string list;
    for (const auto& [word, role] : columnRoles)
        list.append(list.empty() ? "" : ", ").append(word);
    return list;
}

Parsed<std::optional<Speed>> speedOptionFrom(const Invocation& invocation)
{
    if (!invocation.has("speed"))
        return std::optional<Speed>();
    const Parsed<Speed> speed = parseSpeed(invocation.value("speed").toStdString());
    if (!speed)
        return Message("--speed: %1", speed.error());
    if (*speed == Speed())
        return Message("--speed must be more than zero");
    return std::optional(*speed);
}

std::optional<Message> rackPatternProblem(const QString& text)
{
    const QRegularExpression pattern(text);
    if (!pattern.isValid())
        return Message("--rack-pattern is not a regular expression: %1", pattern.errorString().toStdString());
    if (pattern.captureCount() == 0)
        return Message("--rack-pattern needs parentheses around the rack's name, as in '^(r[0-9]+)-'");
    return std::nullopt;
}

void assumeJob(Loaded<OpenedCluster>& loaded, const QString& path)
{
    Cluster& cluster = loaded.value->cluster;
    if (idleGpuHosts(cluster).empty())
        loaded.diagnostics.push_back({Diagnostic::Level::Warning,
                                      {path.toStdString()},
                                      Message("--assume-job adds nothing, since no GPU host is idle")});
    else
        cluster = withAssumedJob(std::move(cluster));
}

} // namespace

Argument clusterArgument()
{
    return {"CLUSTER", CommandLine::tr("A cluster file, or a dump of the cabling. '-' is standard input.")};
}

Options importOptions()
{
    return {{"gpus-per-host", Option::Takes::OneValue, "N",
             CommandLine::tr("The GPUs in each GPU host of an imported fabric. Default: one for each adapter.")},
            {"speed", Option::Takes::OneValue, "SPEED",
             CommandLine::tr("The speed of imported cables whose files give none, such as 400G.")},
            {"rack-pattern", Option::Takes::OneValue, "REGEX",
             CommandLine::tr("Its first group, in an imported device's name, is the rack.")}};
}

Options fileOptions()
{
    return {{"column", Option::Takes::ValueEachTime, "ROLE=HEADING",
             CommandLine::tr("A cabling sheet's column, by heading or number. Roles: %1.")
                 .arg(QString::fromStdString(columnRoleList()))},
            {"squeue-format", Option::Takes::OneValue, "FORMAT",
             CommandLine::tr("The -o that squeue was given, if its output has no header.")}};
}

Parsed<FileOptions> fileOptionsFrom(const Invocation& invocation)
{
    FileOptions options{.host = invocation.value("host").trimmed().toStdString(),
                        .queueFormat = invocation.value("squeue-format").toStdString()};
    for (const QString& choice : invocation.values("column")) {
        const std::string word =
            choice.section('=', 0, 0).trimmed().toLower().replace('_', '-').remove("-device").toStdString();
        const std::string heading = choice.section('=', 1).trimmed().toStdString();
        const auto role = std::ranges::find(columnRoles, word, [](const auto& known) { return known.first; });
        if (role == columnRoles.end() || heading.empty())
            return Message("--column expects ROLE=HEADING, but found \"%1\"; the roles are %2", choice.toStdString(),
                           columnRoleList());
        if (!options.columns.emplace(role->second, heading).second)
            return Message("--column gives the role \"%1\" twice", word);
    }
    return options;
}

Options clusterOptions()
{
    return importOptions() +
           Options{{.name = "assume-job", .help = CommandLine::tr("Add one training job over all idle GPU hosts.")}};
}

Parsed<ImportOptions> importOptionsFrom(const Invocation& invocation)
{
    const Parsed<std::optional<int>> gpus = wholeNumberOption(invocation, "gpus-per-host", 0, mostGpusPerHost);
    if (!gpus)
        return gpus.error();
    const Parsed<std::optional<Speed>> speed = speedOptionFrom(invocation);
    if (!speed)
        return speed.error();
    const QString pattern = invocation.value("rack-pattern");
    if (const auto problem = rackPatternProblem(pattern); problem && invocation.has("rack-pattern"))
        return *problem;
    return ImportOptions{.gpusPerHost = *gpus, .speed = *speed, .rackPattern = pattern.toStdString()};
}

bool assumesJob(const Invocation& invocation)
{
    return invocation.has("assume-job");
}

std::optional<ClusterInput> openCluster(const Invocation& invocation)
{
    const Parsed<ImportOptions> options = importOptionsFrom(invocation);
    if (!options) {
        console::refuse(options.error());
        return std::nullopt;
    }
    const QString path = invocation.arguments.value(0);
    Loaded<OpenedCluster> loaded = loadCluster(path, *options);
    if (loaded.value && options->gpusPerHost && !loaded.value->imported)
        loaded.diagnostics.push_back({Diagnostic::Level::Warning,
                                      {path.toStdString()},
                                      Message("--gpus-per-host is ignored, since a cluster file states its GPUs")});
    if (loaded.value && (options->speed || !options->rackPattern.empty()) && !loaded.value->imported)
        loaded.diagnostics.push_back({Diagnostic::Level::Warning,
                                      {path.toStdString()},
                                      Message("--speed and --rack-pattern are ignored, since this is a cluster file")});
    if (loaded.value && assumesJob(invocation))
        assumeJob(loaded, path);
    console::report(loaded.diagnostics);
    if (!loaded.value)
        return std::nullopt;
    return ClusterInput{std::make_shared<const Cluster>(std::move(loaded.value->cluster)), loaded.value->imported,
                        std::move(loaded.diagnostics)};
}

} // namespace faultmap
