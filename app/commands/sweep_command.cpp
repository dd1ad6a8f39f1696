#include "app/commands/sweep_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/fault_options.h"
#include "app/commands/output_options.h"
#include "app/commands/parsing.h"
#include "app/commands/stop_gate.h"
#include "app/commands/sweep_text.h"
#include "model/cluster/references.h"
#include "model/formats/json/sweep_json.h"
#include "model/formats/sweep_csv.h"

namespace faultmap {
namespace {

constexpr int usualTop = 20;

/// What the options ask for, apart from the cluster and its faults.
struct SweepRequest {
    SweepOptions options;
    std::size_t most = usualTop;
    std::optional<int> mostStopped;
    QString csvPath;
};

QString allKindKeys()
{
    QStringList keys;
    for (const PartKind kind : componentKinds)
        keys << QString::fromUtf8(keyOf(kind));
    return keys.join(", ");
}

Parsed<std::vector<PartKind>> kindsNamed(const QStringList& lists)
{
    std::vector<PartKind> kinds;
    for (const QString& word : lists.join(',').split(',')) {
        const std::string key = word.trimmed().toLower().replace('-', '_').toStdString();
        const auto* found = std::ranges::find(componentKinds, key, [](PartKind kind) { return keyOf(kind); });
        if (found == componentKinds.end())
            return Message("--kinds: there is no kind \"%1\"; expected some of %2", word.toStdString(),
                           allKindKeys().toStdString());
        kinds.push_back(*found);
    }
    return kinds;
}

Parsed<SweepRequest> sweepRequestFrom(const Invocation& invocation)
{
    const Parsed<std::optional<int>> top = wholeNumberOption(invocation, "top", 1);
    const Parsed<std::optional<int>> gate = wholeNumberOption(invocation, "max-stopped-gpus", 0);
    const Parsed<QString> csvPath = outputPathFrom(invocation, invocation.arguments, "csv");
    if (!top || !gate)
        return top ? gate.error() : top.error();
    if (!csvPath)
        return csvPath.error();
    if (*top && invocation.has("all"))
        return Message("give either --top or --all, not both");
    if (*csvPath == "-" && wantsJson(invocation))
        return Message("--csv - and --json would both go to standard output; give --csv a file");

    SweepRequest request{.mostStopped = *gate, .csvPath = *csvPath};
    request.most = invocation.has("all") ? std::numeric_limits<std::size_t>::max() : top->value_or(usualTop);
    request.options.pairs = invocation.has("pairs");
    if (invocation.has("kinds")) {
        const Parsed<std::vector<PartKind>> kinds = kindsNamed(invocation.values("kinds"));
        if (!kinds)
            return kinds.error();
        request.options.kinds = *kinds;
    }
    return request;
}

void printSweepJson(const ClusterInput& input, const Sweep& sweep, std::size_t most)
{
    json::SweepEntries entries(*input.cluster, sweep);
    std::vector<console::JsonList> lists{
        {"scenarios", std::min(most, sweep.scenarios.size()), [&](std::size_t at) { return entries.scenario(at); }}};
    if (sweep.options.pairs)
        lists.push_back(
            {"pairs", std::min(most, sweep.pairs.size()), [&](std::size_t at) { return entries.pair(at); }});
    // The whole of each tenant's list would be as long as the scenarios, and is not streamed.
    constexpr std::size_t mostNamed = 10'000;
    console::printJson(json::sweepOverview(*input.cluster, sweep, std::min(most, mostNamed), input.diagnostics), lists);
}

std::size_t mostGpusStopped(const Sweep& sweep)
{
    std::size_t most = sweep.start.gpusStopped;
    for (const SweepOutcome& outcome : sweep.outcomes)
        most = std::max(most, outcome.totals.gpusStopped);
    return std::max(most, sweep.mostStoppedByPair);
}

ExitCode reportSweep(const Invocation& invocation, const SweepRequest& request, const ClusterInput& input,
                     const Sweep& sweep)
{
    const Cluster& cluster = *input.cluster;
    if (wantsJson(invocation))
        printSweepJson(input, sweep, request.most);
    else if (request.csvPath != "-")
        console::print(sweepText(cluster, sweep, request.most));
    if (!request.csvPath.isEmpty() && writeOutput(request.csvPath, sweepCsv(cluster, sweep)) != ExitCode::Done)
        return ExitCode::BadInput;
    return request.mostStopped ? applyStopGate(cluster, mostGpusStopped(sweep), *request.mostStopped) : ExitCode::Done;
}

ExitCode runSweepCommand(const Invocation& invocation)
{
    const Parsed<SweepRequest> request = sweepRequestFrom(invocation);
    if (!request)
        return console::refuse(request.error());
    const std::optional<ClusterInput> input = openCluster(invocation);
    if (!input)
        return ExitCode::BadInput;
    const Parsed<Faults> faults = faultsFrom(invocation, *input->cluster);
    if (!faults)
        return console::refuse(faults.error());
    SweepOptions options = request->options;
    options.inForce = *faults;
    if (const std::optional<Message> problem = sweepProblem(*input->cluster, options))
        return console::refuse(*problem);
    const std::shared_ptr<const Engine> engine = startEngine(input->cluster);
    if (!engine)
        return ExitCode::BadInput;

    const Parsed<SharedSweep> sweep = runSweep(*engine, options, [](std::size_t done, std::size_t total) {
        console::showProgress(done, total);
        return true;
    });
    return sweep ? reportSweep(invocation, *request, *input, **sweep) : console::refuse(sweep.error());
}

} // namespace

Command sweepCommand()
{
    const Options own{
        {"top", Option::Takes::OneValue, "N", CommandLine::tr("Show the N worst. The default is %1.").arg(usualTop)},
        {.name = "all", .help = CommandLine::tr("Show every failure.")},
        {"kinds", Option::Takes::ValueEachTime, "A,B",
         CommandLine::tr("Fail only these kinds: %1.").arg(allKindKeys())},
        {.name = "pairs",
         .help = CommandLine::tr("Also fail every two feeds, racks, risk groups, switches and egresses.")},
        {"max-stopped-gpus", Option::Takes::OneValue, "N",
         CommandLine::tr("Exit with 1 if any failure stops more than N GPUs.")},
        {"csv", Option::Takes::OneValue, "FILE", CommandLine::tr("Also write every failure to a CSV file.")},
        {.name = "force", .help = CommandLine::tr("Allow the CSV file to replace an input file.")},
    };
    return {
        .name = "sweep",
        .summary = CommandLine::tr("Fail every part in turn, and rank what each failure costs."),
        .arguments = {clusterArgument()},
        .options = own + faultOptions() + clusterOptions() + jsonOptions(),
        .examples = {"faultmap sweep samples/atlas.yaml --pairs",
                     "faultmap sweep samples/atlas.yaml --fail spine1 --kinds switch,cable --top 5",
                     "faultmap sweep fabric.txt --assume-job --csv sweep.csv"},
        .run = runSweepCommand,
    };
}

} // namespace faultmap
