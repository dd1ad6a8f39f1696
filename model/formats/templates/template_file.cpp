#include "model/formats/templates/template_file.h"

#include "model/formats/cluster_file/cluster_file.h"
#include "model/wording/shell_words.h"

namespace faultmap {
namespace {

std::string templateCall(const TemplateRequest& request)
{
    std::string call = "faultmap new " + std::string(keyOf(request.kind)) + " --gpus " + std::to_string(request.gpus) +
                       " --radix " + std::to_string(request.radix) + " --speed " + spell(request.speed);
    if (request.oversubscription != Oversubscription())
        call += " --oversubscription " + spell(request.oversubscription);
    if (request.hostsPerRack)
        call += " --hosts-per-rack " + std::to_string(*request.hostsPerRack);
    if (request.kind == TemplateKind::MultiPlane)
        call += " --planes " + std::to_string(request.planes);
    if (request.exampleLoad)
        call += " --example-load";
    if (!request.name.empty())
        call += " --name " + shellWord(QString::fromStdString(request.name)).toStdString();
    return call;
}

} // namespace

std::string writeTemplateFile(const TemplateRequest& request, const Cluster& cluster)
{
    std::vector<std::string> comments{
        templateCall(request),
        "Power and storage are assumed: two feeds to every rack, and storage on a network of its own."};
    if (request.exampleLoad) {
        comments.emplace_back("The qos, tenants, jobs, service and spares at the end are an invented example.");
    } else {
        comments.emplace_back("Nothing runs here yet. To add a job, put lines like these at the end:");
        comments.emplace_back("jobs:");
        const std::string hosts = cluster.hosts[HostId(0)].name + ',' + cluster.hosts[HostId(1)].name;
        comments.push_back("  - {name: train, gpus: \"" + hosts + "\", checkpoint: {every: 30min, to: scratch}}");
    }
    return writeClusterFile(cluster, comments);
}

} // namespace faultmap
