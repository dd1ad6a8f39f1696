#include "app/commands/cluster_options.h"

#include "app/commands/console.h"
#include "app/commands/parsing.h"
#include "model/cluster/assumed_job.h"

namespace faultmap {
namespace {

constexpr int mostGpusPerHost = 1024;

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
    return {"CLUSTER", CommandLine::tr("A cluster file, or ibnetdiscover output. '-' is standard input.")};
}

Options importOptions()
{
    return {{"gpus-per-host", Option::Takes::OneValue, "N",
             CommandLine::tr("The GPUs in each GPU host of an imported fabric. Default: one for each adapter.")}};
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
    return ImportOptions{.gpusPerHost = *gpus};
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
    if (loaded.value && assumesJob(invocation))
        assumeJob(loaded, path);
    console::report(loaded.diagnostics);
    if (!loaded.value)
        return std::nullopt;
    return ClusterInput{std::make_shared<const Cluster>(std::move(loaded.value->cluster)), loaded.value->imported,
                        std::move(loaded.diagnostics)};
}

} // namespace faultmap
