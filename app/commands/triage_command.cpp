#include "app/commands/triage_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/fault_options.h"
#include "app/commands/health_options.h"
#include "app/commands/live_options.h"
#include "app/commands/output_options.h"
#include "app/commands/triage_text.h"
#include "model/formats/json/json_values.h"
#include "model/formats/json/triage_json.h"

namespace faultmap {
namespace {

constexpr std::size_t mostCausesExplained = 10;

ExitCode runTriage(const Invocation& invocation)
{
    std::optional<ClusterInput> input = openCluster(invocation);
    if (!input)
        return ExitCode::BadInput;
    const std::optional<HealthInput> health = openHealth(invocation, *input->cluster, invocation.arguments.mid(1));
    if (!health)
        return ExitCode::BadInput;
    const Cluster& cluster = *health->cluster;
    const Parsed<Faults> simulated = faultsFrom(invocation, cluster);
    if (!simulated)
        return console::refuse(simulated.error());
    const std::shared_ptr<const Engine> engine = startEngine(health->cluster);
    if (!engine)
        return ExitCode::BadInput;

    const Diagnosis diagnosis = diagnose(cluster, *health->readings, health->assessment);
    Faults faults = diagnosis.observedFaults();
    std::ranges::copy(*simulated, std::back_inserter(faults));
    const Impact impact = engine->evaluate(faults);

    if (wantsJson(invocation)) {
        QJsonObject result = json::triage(cluster, *health->readings, health->assessment, diagnosis, impact);
        std::ranges::copy(health->diagnostics, std::back_inserter(input->diagnostics));
        result["warnings"] = json::diagnostics(input->diagnostics);
        console::printJson(result);
    } else {
        const TriageStory story = tellTriage(cluster, *health->readings, health->assessment, diagnosis, impact);
        console::print(
            triageText(cluster, story, impact, invocation.has("all") ? story.causes.size() : mostCausesExplained));
    }
    return ExitCode::Done;
}

} // namespace

Command triageCommand()
{
    const Options own{
        {.name = "all",
         .help = CommandLine::tr("Explain every cause, not only the first %1.").arg(mostCausesExplained)}};
    return {
        .name = "triage",
        .summary = CommandLine::tr("From counters and logs, say which part is at fault, who is hit and what to do."),
        .arguments = {clusterArgument(),
                      {"FILE", CommandLine::tr("Counters and logs, or folders of them."), Argument::Count::Any}},
        .options = readingOptions() + liveOptions() + faultOptions() + clusterOptions() + own + jsonOptions(),
        .examples = {"faultmap triage samples/atlas.yaml samples/atlas-snapshot.prom",
                     "faultmap triage cluster.yaml collected/ --fail gpu03 --json"},
        .run = runTriage,
    };
}

} // namespace faultmap
