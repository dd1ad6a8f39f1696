#include "app/commands/impact_command.h"

#include "app/commands/against_option.h"
#include "app/commands/cluster_options.h"
#include "app/commands/fault_options.h"
#include "app/commands/output_options.h"
#include "app/commands/parsing.h"
#include "app/commands/stop_gate.h"
#include "model/formats/json/impact_json.h"
#include "model/wording/impact_story.h"

namespace faultmap {
namespace {

void printImpact(const Invocation& invocation, const ClusterInput& input, const Impact& impact)
{
    const Cluster& cluster = *input.cluster;
    if (wantsJson(invocation)) {
        console::printJson(json::impact(cluster, impact, input.diagnostics));
        return;
    }
    const ImpactStory story = tellImpact(cluster, impact);
    TextStyle style{.highlight = console::inTone};
    if (invocation.has("all"))
        style.mostWorkloads = story.affected.size();
    console::print(asText(cluster, story, style));
}

ExitCode runImpact(const Invocation& invocation)
{
    const Parsed<std::optional<int>> gate = wholeNumberOption(invocation, "max-stopped-gpus", 0);
    if (!gate)
        return console::refuse(gate.error());
    std::optional<ClusterInput> input = openCluster(invocation);
    if (!input)
        return ExitCode::BadInput;
    Parsed<Faults> faults = faultsFrom(invocation, *input->cluster);
    if (!faults)
        return console::refuse(faults.error());
    if (!addFaultsOfDumps(invocation, *input, *faults))
        return ExitCode::BadInput;
    const std::shared_ptr<const Engine> engine = startEngine(input->cluster);
    if (!engine)
        return ExitCode::BadInput;

    const Impact impact = engine->evaluate(*faults);
    printImpact(invocation, *input, impact);
    const std::optional<int> mostStopped = *gate;
    return mostStopped ? applyStopGate(*input->cluster, impact.totals.gpusStopped, *mostStopped) : ExitCode::Done;
}

} // namespace

Command impactCommand()
{
    const Options own{
        {"max-stopped-gpus", Option::Takes::OneValue, "N", CommandLine::tr("Exit with 1 if more than N GPUs stop.")},
        {.name = "all",
         .help = CommandLine::tr("Explain every workload that is hit, not only the first %1.")
                     .arg(TextStyle().mostWorkloads)},
    };
    return {
        .name = "impact",
        .summary = CommandLine::tr("Say which work some faults stop or slow, why, and what to do."),
        .arguments = {clusterArgument()},
        .options = faultOptions() + againstOptions() + clusterOptions() + own + jsonOptions(),
        .examples = {"faultmap impact samples/atlas.yaml --fail leaf3-0",
                     "faultmap impact samples/atlas.yaml --fail spine1 --degrade gpu03/nic2=200G --json",
                     "faultmap impact fabric.txt --assume-job --fail leaf07 --max-stopped-gpus 0"},
        .run = runImpact,
    };
}

} // namespace faultmap
