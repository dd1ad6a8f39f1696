#include "app/commands/manual/value_completion.h"

#include "model/cluster/references.h"
#include "model/cluster/templates/template_request.h"
#include "model/formats/loading.h"
#include "model/review/drills/drills.h"

#include <QFileInfo>

#include <map>

namespace faultmap {
namespace {

template <class Kinds>
QStringList keysToOffer(const Kinds& kinds)
{
    QStringList keys;
    for (const auto kind : kinds)
        keys << QString::fromUtf8(keyOf(kind));
    return keys;
}

QStringList fixedChoices(const ValuePlace& place)
{
    if (place.valueName.contains('|'))
        return place.valueName.split('|');
    if (place.valueName == "SHELL")
        return completedShells();
    if (place.valueName == "TEMPLATE")
        return keysToOffer(allTemplates);
    if (place.valueName == "KIND")
        return keysToOffer(allDrillKinds);
    if (place.option == "kinds")
        return keysToOffer(componentKinds);
    // These belong to the exports, which this library cannot see. A test compares them with what `export` accepts.
    if (place.option == "view")
        return {"racks", "fabric", "capacity", "rails", "communicators", "qos", "inference", "storage"};
    if (place.option == "colour-by")
        return {"impact", "health", "tenant", "job", "rail", "link-use", "blast-radius"};
    if (place.option == "paper")
        return {"a4", "a3", "letter"};
    return {};
}

/// Says nothing about a bad file, and does not wait for a pipe.
std::optional<Cluster> clusterToOffer(const QString& path)
{
    const QFileInfo file(path);
    if (path == "-" || !(file.isFile() || file.isDir()))
        return std::nullopt;
    Loaded<OpenedCluster> opened = loadCluster(path);
    return opened.value ? std::optional(std::move(opened.value->cluster)) : std::nullopt;
}

QStringList namesOfKinds(const Cluster& cluster, std::initializer_list<PartKind> kinds)
{
    QStringList names;
    for (const PartKind kind : kinds)
        for (std::uint32_t index = 0; index < cluster.count(kind); ++index)
            names << QString::fromStdString(referenceTo(cluster, Part(kind, index)));
    return names;
}

/// Whole parts at first. Their GPUs, NICs and cables would be too many, and come once `/` or `--` is typed.
QStringList partNames(const Cluster& cluster, const QString& typed)
{
    const QString separator = typed.contains("--") ? "--" : "/";
    const auto owner = resolveReference(cluster, typed.section(separator, 0, 0).toStdString());
    if (!typed.contains(separator) || !owner || owner->size() != 1)
        return namesOfKinds(cluster, {PartKind::Switch, PartKind::Host, PartKind::Rack, PartKind::Feed,
                                      PartKind::RiskGroup, PartKind::Rail, PartKind::Storage, PartKind::Service});
    const Part part = owner->front();
    const QString lead = typed.section(separator, 0, 0) + separator;
    QStringList names;
    if (separator == "/") {
        for (const Part inner : innerParts(cluster, part))
            names << lead + QString::fromStdString(shortName(cluster, inner));
    } else if (part.kind() == PartKind::Switch || part.kind() == PartKind::Nic || part.kind() == PartKind::Egress) {
        for (const SwitchId peer : cluster.switchesAt(part))
            names << lead + QString::fromStdString(referenceTo(cluster, peer));
    }
    return names;
}

QStringList namesFromCluster(const ValuePlace& place, const QString& typed)
{
    static const std::map<QString, PartKind> workloadOptions{
        {"job", PartKind::Job}, {"service", PartKind::Service}, {"tenant", PartKind::Tenant}};
    const bool wantsPart = place.valueName.startsWith('X');
    const auto workload = workloadOptions.find(place.option);
    if (!wantsPart && place.option != "scenario" && workload == workloadOptions.end())
        return {};
    const std::optional<Cluster> cluster = clusterToOffer(place.clusterPath);
    if (!cluster)
        return {};
    if (workload != workloadOptions.end())
        return namesOfKinds(*cluster, {workload->second});

    QStringList names;
    if (!wantsPart) {
        for (const Scenario& scenario : cluster->scenarios)
            names << QString::fromStdString(scenario.name);
        return names;
    }
    names = place.option == "overload" ? namesOfKinds(*cluster, {PartKind::Service, PartKind::Replica})
                                       : partNames(*cluster, typed);
    // The `=` of `X=V`, or the `@` of `X@P`.
    for (QString& name : names)
        name += place.valueName.mid(1, 1);
    return names;
}

} // namespace

void offerValues(Completion& completion, const ValuePlace& place)
{
    static const QStringList fileValues{"CLUSTER", "FILE", "DUMP", "BASE", "OUT", "OUT.pdf", "A", "B"};
    if (fileValues.contains(place.valueName)) {
        completion.paths = Completion::Paths::Files;
    } else if (place.valueName == "FOLDER") {
        completion.paths = Completion::Paths::Folders;
    } else {
        const QString typed = completion.typed.mid(place.lead.size());
        const QString listSoFar = place.valueName == "A,B" ? typed.left(typed.lastIndexOf(',') + 1) : QString();
        for (const QString& value : fixedChoices(place) + namesFromCluster(place, typed))
            completion.candidates.push_back({place.lead + listSoFar + value, {}});
    }
}

} // namespace faultmap
