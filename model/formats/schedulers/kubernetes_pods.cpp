#include "model/cluster/names.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/schedulers/kubernetes_objects.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace faultmap {
namespace {

int gpusOfContainer(const QJsonValue& container)
{
    const QJsonValue resources = container["resources"];
    if (const int whole =
            kubernetesGpus(resources["limits"]).value_or(kubernetesGpus(resources["requests"]).value_or(0)))
        return whole;
    // Slices are taken to be of one GPU.
    const QJsonValue limits = resources["limits"];
    return static_cast<int>(std::ranges::any_of(limits.toObject().keys(), [&](const QString& key) {
        return key.startsWith("nvidia.com/mig-") && kubernetesText(limits[key]) != "0";
    }));
}

/// None if it claims devices without saying how many.
std::optional<int> gpusOfPod(const QJsonValue& pod)
{
    int gpus = 0;
    for (const QJsonValue container : pod["spec"]["containers"].toArray())
        gpus += gpusOfContainer(container);
    for (const QJsonValue container : pod["spec"]["initContainers"].toArray())
        gpus = std::max(gpus, gpusOfContainer(container));
    return gpus == 0 && !pod["spec"]["resourceClaims"].toArray().isEmpty() ? std::nullopt : std::optional(gpus);
}

struct PodOwner {
    FoundWorkload::Kind kind;
    QString name;
};

PodOwner ownerOfPod(const QJsonValue& pod)
{
    using Kind = FoundWorkload::Kind;
    // The pods of a group stand or fall together, like a job's ranks.
    if (const QString set = kubernetesLabel(pod, {"leaderworkerset.sigs.k8s.io/name"}); !set.isEmpty())
        return {Kind::Job, set + '-' + kubernetesLabel(pod, {"leaderworkerset.sigs.k8s.io/group-index"})};
    // These span several direct owners.
    if (const QString job = kubernetesLabel(pod, {"jobset.sigs.k8s.io/jobset-name", "training.kubeflow.org/job-name",
                                                  "volcano.sh/job-name", "ray.io/cluster"});
        !job.isEmpty())
        return {Kind::Job, job};

    const QJsonValue owners = pod["metadata"]["ownerReferences"];
    QJsonValue owner = owners[0];
    for (const QJsonValue each : owners.toArray())
        if (kubernetesText(each["controller"]) == "true")
            owner = each;
    const QString kind = std::as_const(owner)["kind"].toString();
    QString name = std::as_const(owner)["name"].toString();
    // During a rollout a deployment has two replica sets.
    if (const QString hash = '-' + kubernetesLabel(pod, {"pod-template-hash"});
        kind == "ReplicaSet" && name.endsWith(hash))
        name.chop(hash.size());
    if (name.isEmpty() || kind == "Node")
        name = kubernetesLabel(pod, {"batch.kubernetes.io/job-name", "job-name"});
    static const QStringList replicated{"ReplicaSet", "ReplicationController", "StatefulSet", "DaemonSet"};
    return {replicated.contains(kind) ? Kind::Service : Kind::Job,
            name.isEmpty() ? pod["metadata"]["name"].toString() : name};
}

} // namespace

void addKubernetesPods(const std::vector<KubernetesObject>& pods, Discovery& found)
{
    // A job's pods have their index in their names, and `master` comes before `worker`.
    std::vector<std::pair<std::string, const KubernetesObject*>> byName;
    byName.reserve(pods.size());
    for (const KubernetesObject& pod : pods)
        byName.emplace_back(pod.json["metadata"]["name"].toString().toStdString(), &pod);
    std::ranges::stable_sort(byName, [](const auto& a, const auto& b) { return naturalLess(a.first, b.first); });

    std::map<std::string, std::size_t> byOwner;
    std::vector<std::string> idle;
    for (const auto& [name, object] : byName) {
        const QJsonValue& pod = object->json;
        const std::optional<int> gpus = gpusOfPod(pod);
        if (gpus == 0)
            continue;
        const QString host = pod["spec"]["nodeName"].toString();
        const QString phase = pod["status"]["phase"].toString();
        if (host.isEmpty() || phase == "Succeeded" || phase == "Failed") {
            idle.push_back(name);
            continue;
        }
        const PodOwner owner = ownerOfPod(pod);
        const std::string tenant = pod["metadata"]["namespace"].toString("default").toStdString();
        const std::string id =
            tenant + (owner.kind == FoundWorkload::Kind::Job ? "/job/" : "/service/") + owner.name.toStdString();
        const auto [entry, isNew] = byOwner.try_emplace(id, found.workloads.size());
        if (isNew)
            found.workloads.push_back({.kind = owner.kind,
                                       .name = owner.name.toStdString(),
                                       .schedulerId = id,
                                       .tenant = tenant,
                                       .line = object->line});
        found.workloads[entry->second].shares.push_back({.host = host.toStdString(), .count = gpus});
    }
    if (!idle.empty())
        found.report(Diagnostic::Level::Note,
                     Message("pods that have ended or have no node yet hold no GPUs: %1", briefList(idle)));

    std::vector<std::string> services;
    for (FoundWorkload& workload : found.workloads) {
        if (workload.kind != FoundWorkload::Kind::Service)
            continue;
        services.push_back(workload.name);
        // Their pods' names are random, and change at each restart.
        std::ranges::stable_sort(workload.shares, naturalLess, &HostShare::host);
    }
    if (!services.empty())
        found.report(
            Diagnostic::Level::Note,
            Message("taken to be services, in which each pod is a replica that works alone: %1", briefList(services)));
}

} // namespace faultmap
