#include "app/commands/edit/edit_command.h"

#include "app/commands/console.h"
#include "app/commands/edit/edited_output.h"
#include "app/commands/output_options.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/editing/workload_file.h"
#include "model/wording/sentence.h"

namespace faultmap {
namespace {

/// In the order of WorkloadKind.
constexpr std::array workloadOptionNames{"job", "service", "tenant"};

void setEntryKey(YamlData& entry, const QString& key, const QString& value)
{
    entry.putAt(key == "hosts" ? "gpus" : key.toStdString(), YamlData::scalar(value.toStdString()));
}

/// `path` is `NAME.KEY`, or only `NAME` to remove the entry that is written with that name.
std::optional<Message> setReplicaKey(YamlData& service, const QString& path, const QString& value)
{
    std::vector<YamlData> entries = service["replicas"].items;
    const auto named = [&](const QString& name) {
        return std::ranges::find(entries, name.toStdString(),
                                 [](const YamlData& entry) { return entry["name"].joined(); });
    };
    const QString name = path.section('.', 0, -2);
    if (value.isEmpty() && named(path) != entries.end()) {
        entries.erase(named(path));
    } else if (name.isEmpty()) {
        return Message("expected replicas.NAME.KEY=VALUE, or replicas.NAME= to remove an entry that the service has, "
                       "but found \"replicas.%1\"",
                       path.toStdString());
    } else {
        if (named(name) == entries.end())
            setEntryKey(entries.emplace_back(), "name", name);
        setEntryKey(*named(name), path.section('.', -1), value);
    }
    service.put("replicas", YamlData::list(std::move(entries)));
    return std::nullopt;
}

Parsed<EntryEdit> entryEditFrom(const Invocation& invocation, const WorkloadFile& file)
{
    const auto isGiven = [&](const char* option) { return invocation.has(option); };
    if (std::ranges::count_if(workloadOptionNames, isGiven) != 1)
        return Message("name what to edit with exactly one of --job, --service and --tenant");
    if (invocation.has("set") && invocation.has("remove"))
        return Message("--set and --remove do not go together");
    const auto* const option = std::ranges::find_if(workloadOptionNames, isGiven);
    const QString name = invocation.value(*option);
    const auto kind = static_cast<WorkloadKind>(option - workloadOptionNames.begin());
    EntryEdit edit{kind, file.entry(kind, name.toStdString())};
    if (invocation.has("remove") && !edit.before)
        return Message("there is nothing to remove: the file has no --%1 named \"%2\"", *option, name.toStdString());
    if (invocation.has("remove"))
        return edit;

    edit.after = edit.before;
    edit.after.put("name", YamlData::scalar(name.toStdString()));
    for (const QString& setting : invocation.values("set")) {
        const QString key = setting.section('=', 0, 0);
        const QString value = setting.section('=', 1);
        if (!setting.contains('=') || key.split('.').contains(QString()))
            return Message("expected KEY=VALUE after --set, but found \"%1\"", setting.toStdString());
        if (!key.startsWith("replicas."))
            setEntryKey(edit.after, key, value);
        else if (const auto problem = setReplicaKey(edit.after, key.section('.', 1), value))
            return *problem;
    }
    // The sizes may all be given anew, with dp as it was.
    if (invocation.values("set").filter("parallel.dp=").isEmpty())
        releaseDataParallelism(edit);
    return edit;
}

ExitCode runEdit(const Invocation& invocation)
{
    const Parsed<QString> output = outputPathFrom(invocation, invocation.arguments);
    if (!output)
        return console::refuse(output.error());
    const Loaded<InputText> input = readInputText(invocation.arguments.front());
    console::report(input.diagnostics);
    if (!input.value)
        return ExitCode::BadInput;
    if (!looksLikeClusterFile(input.value->text))
        return console::refuse(Message("%1 is not a cluster file; \"faultmap import\" makes one", input.value->path));
    if (const Loaded<Cluster> asItIs = readClusterFile(*input.value); !asItIs.value) {
        console::report(asItIs.diagnostics);
        return ExitCode::BadInput;
    }
    const Parsed<EntryEdit> edit = entryEditFrom(invocation, *WorkloadFile::read(*input.value).value);
    if (!edit)
        return console::refuse(edit.error());
    const Loaded<EditedSource> edited = withEntryEdit(*input.value, *edit);
    console::report(edited.diagnostics);
    if (!edited.value)
        return ExitCode::BadInput;
    if (const ExitCode written = writeEditedOutput(*output, *input.value, edited.value->text);
        written != ExitCode::Done || *output == "-")
        return written;
    const QString said = edit->before == edit->after ? CommandLine::tr("Nothing changed in %1. Wrote %2.")
                         : !edit->before             ? CommandLine::tr("Added %1. Wrote %2.")
                         : !edit->after              ? CommandLine::tr("Removed %1. Wrote %2.")
                                                     : CommandLine::tr("Changed %1. Wrote %2.");
    const YamlData& entry = edit->after ? edit->after : edit->before;
    console::print(filled(said, {QString::fromStdString(entry["name"].text), *output}) + '\n');
    return ExitCode::Done;
}

} // namespace

Command editCommand()
{
    const Options own{
        {"job", Option::Takes::OneValue, "NAME", CommandLine::tr("The job to change. It is added if it is new.")},
        {"service", Option::Takes::OneValue, "NAME", CommandLine::tr("The same for a service.")},
        {"tenant", Option::Takes::OneValue, "NAME", CommandLine::tr("The same for a tenant.")},
        {"set", Option::Takes::ValueEachTime, "KEY=VALUE",
         CommandLine::tr("Set a key, such as gpus, parallel.tp or replicas.NAME.rps. An empty value removes it.")},
        {.name = "remove", .help = CommandLine::tr("Remove the job, service or tenant.")}};
    return {
        .name = "edit",
        .summary = CommandLine::tr("Add, change or remove a job, service or tenant, and keep the file's comments."),
        .arguments = {{"CLUSTER", CommandLine::tr("A cluster file. '-' is standard input.")}},
        .options = own + outputOptions("OUT", CommandLine::tr("The cluster file to write. '-' is standard output.")),
        .examples =
            {"faultmap edit samples/atlas.yaml --job trial --set 'gpus=gpu[31-32]' --set parallel.tp=8 -o new.yaml",
             "faultmap edit samples/atlas.yaml --service chat --set 'replicas.d[0-3].rps=60' -o new.yaml"},
        .run = runEdit,
    };
}

} // namespace faultmap
