#include "app/commands/info_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/output_options.h"
#include "app/commands/text_table.h"
#include "model/formats/json/cluster_json.h"
#include "model/wording/cluster_summary.h"
#include "model/wording/doubt_wording.h"

namespace faultmap {
namespace {

QString infoText(const Cluster& cluster, const Impact& healthy)
{
    const QString title = cluster.name.empty() ? tellSize(cluster)
                                               : filled(CommandLine::tr("%1: %2"),
                                                        {QString::fromStdString(cluster.name), tellSize(cluster)});
    TextRows rows;
    for (const SummaryLine& line : summarise(cluster, healthy))
        rows.push_back({line.topic, line.text});
    QString text = console::inTone(Tone::Heading, title) + "\n\n" + alignedColumns(rows);

    if (!healthy.caveats.empty())
        text += '\n' + console::inTone(Tone::Warning, CommandLine::tr("Warnings")) + '\n';
    for (const Sentence& warning : tellCaveats(cluster, healthy.caveats))
        text += "  " + warning.plain() + '\n';
    return text;
}

ExitCode runInfo(const Invocation& invocation)
{
    const std::optional<ClusterInput> input = openCluster(invocation);
    if (!input)
        return ExitCode::BadInput;
    const std::shared_ptr<const Engine> engine = startEngine(input->cluster);
    if (!engine)
        return ExitCode::BadInput;

    const Impact healthy = engine->evaluate({});
    if (wantsJson(invocation))
        console::printJson(json::clusterSummary(*input->cluster, healthy, input->diagnostics));
    else
        console::print(infoText(*input->cluster, healthy));
    return ExitCode::Done;
}

} // namespace

Command infoCommand()
{
    return {
        .name = "info",
        .summary = CommandLine::tr("Check a cluster and summarise it."),
        .arguments = {clusterArgument()},
        .options = clusterOptions() + jsonOptions(),
        .examples = {"faultmap info samples/atlas.yaml", "ibnetdiscover | faultmap info - --json"},
        .run = runInfo,
    };
}

} // namespace faultmap
