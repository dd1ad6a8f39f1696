#include "model/formats/schedulers/kubernetes_objects.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <set>

namespace faultmap {
namespace {

/// The switches above a node, nearest first, by the first scheme of labels that it has.
QStringList switchesAboveNode(const QJsonValue& node)
{
    static const std::vector<std::pair<QString, QStringList>> schemes{
        {"fabric.topograph.run/tier-", {"0", "1", "2", "3", "4", "5"}},
        {"network.topology.nvidia.com/", {"leaf", "spine", "core"}},
        {"network.topology.nvidia.com/", {"block", "datacenter"}},
        {"topology.k8s.aws/network-node-layer-", {"4", "3", "2", "1"}},
        {"cloud.google.com/gce-topology-", {"subblock", "block"}},
        {"oci.oraclecloud.com/host.", {"rack_id", "network_block_id"}},
    };
    for (const auto& [prefix, levels] : schemes) {
        QStringList switches;
        for (const QString& level : levels)
            // The rack itself goes by the rack's id.
            if (const QString name = kubernetesLabel(node, {prefix + level}); !name.isEmpty())
                switches << (level == "rack_id" ? "leaf-" + name : name);
        switches.removeDuplicates();
        if (!switches.isEmpty())
            return switches;
    }
    return {};
}

QString rackOfNode(const QJsonValue& node)
{
    QStringList keys{"oci.oraclecloud.com/host.rack_id", "rack"};
    for (const QString& key : node["metadata"]["labels"].toObject().keys())
        if (key.endsWith("/rack"))
            keys << key;
    return kubernetesLabel(node, keys);
}

bool isNodeOutOfService(const QJsonValue& node)
{
    for (const QJsonValue condition : node["status"]["conditions"].toArray())
        if (condition["type"] == "Ready" && kubernetesText(condition["status"]).toLower() != "true")
            return true;
    return kubernetesText(node["spec"]["unschedulable"]) == "true";
}

/// Time-slicing inflates a node's capacity and MIG empties it, so the labels count too.
void setGpusOfNode(const QJsonValue& node, NamedDevice& host, Discovery& found)
{
    const QString product = kubernetesLabel(node, {"nvidia.com/gpu.product"});
    host.gpuModel = product.section("-MIG-", 0, 0).remove("-SHARED").toStdString();
    const std::optional<int> capacity = kubernetesGpus(node["status"]["capacity"]);
    const std::optional<int> allocatable = kubernetesGpus(node["status"]["allocatable"]);
    if (capacity && allocatable && *allocatable < *capacity)
        found.report(Diagnostic::Level::Warning,
                     Message("%1 can allocate only %2 of its %3 GPUs; the rest may be unhealthy", host.name,
                             *allocatable, *capacity),
                     host.line);
    if (product.contains("-MIG-")) {
        found.report(Diagnostic::Level::Note,
                     Message("%1 counts MIG slices as GPUs, so its number of whole GPUs is unknown", host.name),
                     host.line);
        return;
    }
    const int labelled = kubernetesLabel(node, {"nvidia.com/gpu.count"}).toInt();
    const int replicas = std::max(1, kubernetesLabel(node, {"nvidia.com/gpu.replicas"}).toInt());
    if (const int gpus = labelled > 0 ? labelled : capacity.value_or(0) / replicas; gpus > 0)
        host.gpus = gpus;
}

} // namespace

void addKubernetesNodes(const std::vector<KubernetesObject>& nodes, Discovery& found)
{
    std::set<std::pair<QString, QString>> links;
    const auto link = [&](const QString& child, const QString& parent, int line) {
        if (child != parent && links.emplace(child, parent).second)
            found.tree.push_back({child.toStdString(), parent.toStdString(), line});
    };
    std::map<QString, std::set<QString>> topsByZone;
    for (const auto& [node, line] : nodes) {
        const QString hostname = kubernetesLabel(node, {"kubernetes.io/hostname"});
        const QString name = node["metadata"]["name"].toString(hostname);
        if (name.isEmpty()) {
            found.report(Diagnostic::Level::Warning, Message("a node without a name is left out"), line);
            continue;
        }
        NamedDevice host{.name = name.toStdString(),
                         .role = DeviceRole::Host,
                         .rack = rackOfNode(node).toStdString(),
                         .nvlinkDomain =
                             kubernetesLabel(node, {"nvidia.com/gpu.clique", "accelerator.topograph.run/domain",
                                                    "network.topology.nvidia.com/accelerator"})
                                 .toStdString(),
                         .unavailable = isNodeOutOfService(node),
                         .line = line};
        if (!hostname.isEmpty() && hostname != name)
            host.aliases.push_back(hostname.toStdString());
        setGpusOfNode(node, host, found);
        found.devices.push_back(std::move(host));

        QString below = name;
        for (const QString& above : switchesAboveNode(node))
            link(std::exchange(below, above), above, line);
        if (const QString zone = kubernetesLabel(node, {"topology.kubernetes.io/zone"});
            below != name && !zone.isEmpty())
            topsByZone[zone].insert(below);
    }
    // A zone is no switch: it stands in for one only where it alone joins several trees.
    for (auto& [zone, tops] : topsByZone) {
        std::erase_if(tops, [&](const QString& top) {
            const auto above = links.lower_bound({top, QString()});
            return above != links.end() && above->first == top;
        });
        if (tops.size() < 2)
            continue;
        for (const QString& top : tops)
            link(top, zone, 0);
        found.report(Diagnostic::Level::Note,
                     Message("the zone %1 stands in for the switches that join its trees", zone.toStdString()));
    }
}

} // namespace faultmap
