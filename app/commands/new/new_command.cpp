#include "app/commands/new/new_command.h"

#include "app/commands/console.h"
#include "app/commands/output_options.h"
#include "app/commands/parsing.h"
#include "app/commands/text_table.h"
#include "model/cluster/templates/template_cluster.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/json/cluster_json.h"
#include "model/formats/templates/template_file.h"
#include "model/impact/engine.h"
#include "model/wording/sentence.h"
#include "model/wording/templates/template_wording.h"

#include <QFileInfo>

namespace faultmap {
namespace {

Parsed<TemplateRequest> templateRequestFrom(const Invocation& invocation)
{
    const Parsed<TemplateKind> kind = parseTemplateKind(invocation.arguments.front().toStdString());
    if (!kind)
        return kind.error();
    TemplateRequest request = usualRequest(*kind);
    const auto gpus = wholeNumberOption(invocation, "gpus", 1);
    const auto radix = wholeNumberOption(invocation, "radix", leastTemplateRadix, mostTemplateRadix);
    const auto hostsPerRack = wholeNumberOption(invocation, "hosts-per-rack", 1, mostHostsPerRack);
    const auto planes = wholeNumberOption(invocation, "planes", 2, 8);
    for (const auto* number : {&gpus, &radix, &hostsPerRack, &planes})
        if (!*number)
            return number->error();
    if (*planes && *kind != TemplateKind::MultiPlane)
        return Message("--planes applies only to multi-plane");
    request.gpus = gpus->value_or(request.gpus);
    request.radix = radix->value_or(request.radix);
    request.hostsPerRack = *hostsPerRack;
    request.planes = planes->value_or(request.planes);
    if (invocation.has("speed")) {
        const Parsed<Speed> speed = parseSpeed(invocation.value("speed").toStdString());
        if (!speed)
            return Message("--speed: %1", speed.error());
        request.speed = *speed;
    }
    if (invocation.has("oversubscription")) {
        const auto ratio = parseOversubscription(invocation.value("oversubscription").toStdString());
        if (!ratio)
            return ratio.error();
        request.oversubscription = *ratio;
    }
    request.exampleLoad = invocation.has("example-load");
    request.name = invocation.value("name").simplified().toStdString();
    return request;
}

/// Whether the command in the file's first line gives the very same file, so that replacing it loses nothing.
bool isUntouchedTemplate(const InputText& file)
{
    const QString start = "# faultmap new ";
    const QString line = QString::fromStdString(file.text.substr(0, file.text.find('\n')));
    if (!line.startsWith(start))
        return false;
    const QString sizes = line.mid(start.size()).section(" --name ", 0, 0);
    QStringList words = sizes.split(' ') + QStringList{"-o", "-"};
    if (const QString name = line.section(" --name ", 1); !name.isEmpty())
        words << "--name=" + (name.startsWith('\'') ? name.mid(1, name.size() - 2).replace("'\\''", "'") : name);
    const Parsed<Invocation> call = parseInvocation(newCommand(), words);
    const Parsed<TemplateRequest> request = call ? templateRequestFrom(*call) : call.error();
    if (!request)
        return false;
    const auto outcome = planTemplate(*request);
    const auto* plan = std::get_if<TemplatePlan>(&outcome);
    return plan && writeTemplateFile(*request, buildTemplate(*plan)) == file.text;
}

bool holdsSomeonesDesign(const QString& path)
{
    if (path == "-" || !QFileInfo(path).isFile())
        return false;
    const Loaded<InputText> file = readInputText(path);
    return file.value && looksLikeClusterFile(file.value->text) && !isUntouchedTemplate(*file.value);
}

ExitCode runNew(const Invocation& invocation)
{
    const QString output = invocation.value("output");
    if (output == "-" && wantsJson(invocation))
        return console::refuse(Message("--json and -o - both need standard output; name a file with -o"));
    const Parsed<TemplateRequest> request = templateRequestFrom(invocation);
    if (!request)
        return console::refuse(request.error());
    const auto outcome = planTemplate(*request);
    if (const auto* refusal = std::get_if<TemplateRefusal>(&outcome))
        return console::refuse(tellRefusal(*refusal));
    if (!invocation.has("force") && holdsSomeonesDesign(output))
        return console::refuse(Message("%1 is a cluster file that a template would not give back; name another "
                                       "output, or add --force to replace it",
                                       output.toStdString()));

    const auto& plan = std::get<TemplatePlan>(outcome);
    const auto cluster = std::make_shared<const Cluster>(buildTemplate(plan));
    const auto engine = Engine::create(cluster);
    if (!engine)
        return console::refuse(engine.error());
    const ExitCode written = writeOutput(output, QByteArray::fromStdString(writeTemplateFile(*request, *cluster)));
    if (written != ExitCode::Done || output == "-")
        return written;
    if (wantsJson(invocation)) {
        QJsonObject summary = json::clusterSummary(*cluster, (*engine)->evaluate({}), {});
        summary.insert("template", invocation.arguments.front());
        console::printJson(summary);
        return written;
    }
    TextRows rows;
    for (const SummaryLine& line : tellTemplateCounts(plan, *cluster))
        rows.push_back({line.topic, line.text});
    console::print(filled(CommandLine::tr("Wrote %1."), {output}) + "\n\n" + alignedColumns(rows));
    return written;
}

} // namespace

Command newCommand()
{
    QStringList keys;
    for (const TemplateKind kind : allTemplates)
        keys << QString::fromStdString(std::string(keyOf(kind)));
    const auto value = Option::Takes::OneValue;
    const Options own{
        {"gpus", value, "N",
         CommandLine::tr("How many GPUs. Default: 1024; rail-only 256, multi-plane 2048, nvl72 576.")},
        {"radix", value, "N", CommandLine::tr("The ports of a switch. Default: 64.")},
        {"speed", value, "SPEED", CommandLine::tr("Of a NIC and of a switch port. Default: 400G.")},
        {"oversubscription", value, "RATIO",
         CommandLine::tr("A leaf's bandwidth down to its bandwidth up, such as 2 or 3:2. Default: 1.")},
        {"hosts-per-rack", value, "N", CommandLine::tr("The most hosts in a rack. Default: 4; nvl72 18.")},
        {"planes", value, "N", CommandLine::tr("For multi-plane: 2, 4 or 8. Default: 8.")},
        {"name", value, "NAME", CommandLine::tr("The cluster's name. Default: the template and its size.")},
        {.name = "example-load", .help = CommandLine::tr("Add invented tenants, jobs, a service, spares and QoS.")},
    };
    Options output = outputOptions("CLUSTER", CommandLine::tr("The cluster file to write. '-' is standard output."));
    output.back().help = CommandLine::tr("Allow the output to replace a cluster file that was edited or imported.");
    return {
        .name = "new",
        .summary = CommandLine::tr("Write a cluster file from a template."),
        .arguments = {{"TEMPLATE", filled(CommandLine::tr("One of: %1."), {keys.join(", ")})}},
        .options = output + own + jsonOptions(),
        .examples = {"faultmap new rail-optimized --gpus 1024 --example-load -o cluster.yaml",
                     "faultmap new multi-plane --radix 64 --gpus 16384 -o planes.yaml"},
        .run = runNew,
    };
}

} // namespace faultmap
