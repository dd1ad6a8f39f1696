#include "app/commands/health_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/health_options.h"
#include "app/commands/health_text.h"
#include "app/commands/history_command.h"
#include "app/commands/live_options.h"
#include "app/commands/output_options.h"
#include "model/formats/json/health_json.h"
#include "model/formats/json/json_values.h"

namespace faultmap {
namespace {

ExitCode runHealth(const Invocation& invocation)
{
    std::optional<ClusterInput> input = openCluster(invocation);
    if (!input)
        return ExitCode::BadInput;
    std::optional<HealthInput> health = openHealth(invocation, *input->cluster, invocation.arguments.mid(1));
    if (!health)
        return ExitCode::BadInput;
    input->cluster = health->cluster;
    const Cluster& cluster = *input->cluster;
    const std::optional<SnapshotNumber> saved =
        invocation.has("save") ? saveToHistory(invocation, *health) : std::nullopt;

    if (wantsJson(invocation)) {
        QJsonObject result = json::assessment(cluster, health->assessment);
        std::ranges::copy(health->diagnostics, std::back_inserter(input->diagnostics));
        result["runs"] = json::collectiveRuns(*health->readings);
        result["warnings"] = json::diagnostics(input->diagnostics);
        if (saved)
            result["snapshot"] = static_cast<qint64>(valueOf(*saved));
        console::printJson(result);
    } else {
        console::print(assessmentText(cluster, health->assessment) + collectiveRunsText(*health->readings));
    }
    return invocation.has("save") && !saved ? ExitCode::BadInput : ExitCode::Done;
}

} // namespace

Command healthCommand()
{
    return {
        .name = "health",
        .summary = CommandLine::tr("Match counters to the cluster's parts, and say what is wrong."),
        .arguments = {clusterArgument(),
                      {"FILE", CommandLine::tr("Counters and logs, or folders of them."), Argument::Count::Any}},
        .options = readingOptions() + liveOptions() + saveOptions() + importOptions() + jsonOptions(),
        .examples = {"faultmap health cluster.yaml scrapes/",
                     "curl -s gpu03:9100/metrics | faultmap health cluster.yaml - --host gpu03"},
        .run = runHealth,
    };
}

} // namespace faultmap
