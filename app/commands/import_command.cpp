#include "app/commands/import_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/edit/edited_output.h"
#include "app/commands/import_report.h"
#include "app/commands/output_options.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/refreshing.h"
#include "model/formats/registry.h"
#include "model/wording/cluster_summary.h"
#include "model/wording/sentence.h"

namespace faultmap {
namespace {

/// Reports what the import has to say. The output is checked again, since a folder may hold it as one of the inputs.
bool mayWriteImport(const Invocation& invocation, const Import& import)
{
    console::report(allDiagnosticsOf(import));
    QStringList used;
    for (const ImportedFile& file : import.files)
        if (file.used)
            used << QString::fromStdString(file.path);
    const Parsed<QString> output = outputPathFrom(invocation, used);
    if (!output)
        console::refuse(output.error());
    return output && import.cluster;
}

void printImport(const Invocation& invocation, const Import& import,
                 const std::optional<std::vector<Message>>& changes = std::nullopt)
{
    const QString output = invocation.value("output");
    if (wantsJson(invocation))
        return console::printJson(importJson(import, changes));
    QString text = importedFilesText(import);
    if (changes && !changes->empty()) {
        text += CommandLine::tr("Changed") + u'\n';
        for (const Message& change : *changes)
            text += "  " + translated(change) + u'\n';
        text += u'\n';
    }
    text += importGapsText(import);
    if (output == "-") {
        for (const QString& line : text.trimmed().split(u'\n'))
            console::hint(line);
        return;
    }
    const QString outcome =
        changes && changes->empty() ? CommandLine::tr("Nothing changed. %1 has %2.") : CommandLine::tr("Wrote %1: %2.");
    console::print(text + filled(outcome, {output, tellSize(*import.cluster)}) + u'\n');
}

ExitCode runFirstImport(const Invocation& invocation, const ImportOptions& options)
{
    const Import import = importFiles(invocation.arguments, options);
    if (!mayWriteImport(invocation, import))
        return ExitCode::BadInput;
    const bool isCopy = import.files.size() == 1 && import.files.front().format == &clusterFileFormat();
    const std::string text = writeClusterFile(*import.cluster, isCopy ? std::vector<std::string>()
                                                                      : importComments(invocation.arguments, import));
    const ExitCode written = writeOutput(invocation.value("output"), QByteArray::fromStdString(text));
    if (written == ExitCode::Done)
        printImport(invocation, import);
    return written;
}

ExitCode runRefresh(const Invocation& invocation, const ImportOptions& options)
{
    const Loaded<InputText> base = readInputText(invocation.value("into"));
    console::report(base.diagnostics);
    if (!base.value)
        return ExitCode::BadInput;
    Refresh refresh = refreshClusterFile(*base.value, invocation.arguments, options);
    if (options.gpusPerHost)
        refresh.import.diagnostics.push_back(
            {Diagnostic::Level::Note,
             {base.value->path},
             Message("--gpus-per-host applies only to new kinds of host; this file's host types keep their GPUs")});
    if (!mayWriteImport(invocation, refresh.import))
        return ExitCode::BadInput;
    const ExitCode written = writeEditedOutput(invocation.value("output"), *base.value, refresh.text);
    if (written == ExitCode::Done)
        printImport(invocation, refresh.import, refresh.changes);
    return written;
}

ExitCode runImport(const Invocation& invocation)
{
    const QStringList inputs = invocation.arguments + invocation.values("into");
    if (inputs.count("-") > 1)
        return console::refuse(Message("standard input can be read only once"));
    const Parsed<QString> output = outputPathFrom(invocation, inputs);
    if (!output)
        return console::refuse(output.error());
    if (*output == "-" && wantsJson(invocation))
        return console::refuse(Message("--json and -o - both need standard output; name a file with -o"));
    Parsed<ImportOptions> options = importOptionsFrom(invocation);
    if (!options)
        return console::refuse(options.error());
    const Parsed<FileOptions> everyFile = fileOptionsFrom(invocation);
    if (!everyFile)
        return console::refuse(everyFile.error());
    (*options).everyFile = *everyFile;
    return (invocation.has("into") ? runRefresh : runFirstImport)(invocation, *options);
}

} // namespace

Command importCommand()
{
    const Options own{{"into", Option::Takes::OneValue, "BASE",
                       CommandLine::tr("Refresh this cluster file, and keep what its author wrote.")},
                      {"host", Option::Takes::OneValue, "NAME",
                       CommandLine::tr("The device that a file describes, if it names none.")}};
    return {
        .name = "import",
        .summary = CommandLine::tr("Write or refresh a cluster file from dumps, and say what was guessed."),
        .arguments = {{"FILE",
                       CommandLine::tr(
                           "Cabling, inventory and scheduler files, or folders of them. '-' is standard input."),
                       Argument::Count::AtLeastOne}},
        .options = outputOptions("CLUSTER", CommandLine::tr("The cluster file to write. '-' is standard output.")) +
                   own + importOptions() + fileOptions() + jsonOptions(),
        .examples = {"faultmap import fabric.txt topo.txt jobs.txt -o cluster.yaml",
                     "ibnetdiscover | faultmap import - --gpus-per-host 8 -o cluster.yaml",
                     "faultmap import dumps/ --into cluster.yaml -o cluster.yaml --force"},
        .run = runImport,
    };
}

} // namespace faultmap
