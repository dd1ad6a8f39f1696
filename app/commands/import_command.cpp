#include "app/commands/import_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/output_options.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/wording/cluster_summary.h"
#include "model/wording/sentence.h"

#include <QFileInfo>

namespace faultmap {
namespace {

/// Where the cluster came from and what was guessed, for whoever reads the file later.
std::vector<std::string> importComments(const QString& path, const ClusterInput& input)
{
    if (!input.imported)
        return {};
    const QString source = path == "-" ? CommandLine::tr("standard input") : QFileInfo(path).fileName();
    std::vector<std::string> comments{CommandLine::tr("Imported from %1.").arg(source).toStdString()};
    for (const Diagnostic& diagnostic : input.diagnostics) {
        const QString said = describe({.level = diagnostic.level, .message = diagnostic.message});
        const int line = diagnostic.where.line;
        comments.push_back(
            (line > 0 ? filled(CommandLine::tr("%1 (line %2)"), {said, QString::number(line)}) : said).toStdString());
    }
    return comments;
}

ExitCode runImport(const Invocation& invocation)
{
    const Parsed<QString> output = outputPathFrom(invocation, invocation.arguments);
    if (!output)
        return console::refuse(output.error());
    const std::optional<ClusterInput> input = openCluster(invocation);
    if (!input)
        return ExitCode::BadInput;

    const std::string text = writeClusterFile(*input->cluster, importComments(invocation.arguments.front(), *input));
    const ExitCode written = writeOutput(*output, QByteArray::fromStdString(text));
    if (written == ExitCode::Done && *output != "-")
        console::print(filled(CommandLine::tr("Wrote %1: %2."), {*output, tellSize(*input->cluster)}) + '\n');
    return written;
}

} // namespace

Command importCommand()
{
    return {
        .name = "import",
        .summary = CommandLine::tr("Write a cluster file from a fabric's topology, and say what was guessed."),
        .arguments = {{"FILE", CommandLine::tr("ibnetdiscover output, or a cluster file. '-' is standard input.")}},
        .options = outputOptions("CLUSTER", CommandLine::tr("The cluster file to write. '-' is standard output.")) +
                   importOptions(),
        .examples = {"faultmap import fabric.txt -o cluster.yaml",
                     "ibnetdiscover | faultmap import - --gpus-per-host 8 -o cluster.yaml"},
        .run = runImport,
    };
}

} // namespace faultmap
