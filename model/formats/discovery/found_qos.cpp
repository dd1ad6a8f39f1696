#include "model/cluster/names.h"
#include "model/formats/discovery/enrichment.h"
#include "model/formats/discovery/unique_names.h"

#include <algorithm>

namespace faultmap {
namespace {

struct QosOfFile {
    const FoundQos* found = nullptr;
    std::string path;
};

/// A name that is spelt alike goes before one that matches only without its case and domain.
SwitchId switchConfiguredAs(const Cluster& cluster, const std::string& device)
{
    const auto shortName = [](std::string_view name) { return lowered(name.substr(0, name.find('.'))); };
    const std::string valid = sanitizedName(device);
    const std::string brief = shortName(valid);
    std::vector<SwitchId> similar;
    for (const SwitchId id : cluster.switches.ids()) {
        const Switch& candidate = cluster.switches[id];
        if (candidate.name == valid || std::ranges::count(candidate.aliases, device) > 0)
            return id;
        if (shortName(candidate.name) == brief)
            similar.push_back(id);
    }
    return similar.size() == 1 ? similar.front() : SwitchId();
}

/// Of settings that are equally common, the first.
const Qos& commonestQos(const std::vector<QosOfFile>& files)
{
    std::vector<std::pair<const Qos*, int>> counts;
    for (const QosOfFile& file : files) {
        const auto seen = std::ranges::find_if(counts, [&](const auto& one) { return *one.first == file.found->qos; });
        if (seen == counts.end())
            counts.emplace_back(&file.found->qos, 1);
        else
            ++seen->second;
    }
    return *std::ranges::max_element(counts, {}, &std::pair<const Qos*, int>::second)->first;
}

} // namespace

Cluster withDiscoveredQos(Cluster cluster, std::span<const Discovery> found, std::vector<Diagnostic>& diagnostics)
{
    std::vector<QosOfFile> files;
    for (const Discovery& file : found)
        for (const FoundQos& qos : file.qos)
            files.push_back({&qos, file.path});
    if (files.empty())
        return cluster;
    // The order in which the files were given must not settle a tie.
    std::ranges::sort(files, [](const QosOfFile& a, const QosOfFile& b) {
        return a.found->device == b.found->device ? a.path < b.path : naturalLess(a.found->device, b.found->device);
    });

    cluster.qos = commonestQos(files);
    std::map<SwitchId, const QosOfFile*> configured;
    std::vector<std::string> differing;
    for (const QosOfFile& file : files) {
        const auto warn = [&](Message message) {
            diagnostics.push_back({Diagnostic::Level::Warning, {file.path}, std::move(message)});
        };
        const auto& [device, qos] = *file.found;
        const bool differs = qos != cluster.qos;
        const SwitchId id = device.empty() ? SwitchId() : switchConfiguredAs(cluster, device);
        if (id == SwitchId()) {
            if (differs)
                warn(Message("these QoS settings differ from the commonest ones, and are left out because the file "
                             "names no switch of the cluster"));
        } else if (const auto [first, isNew] = configured.emplace(id, &file); isNew) {
            cluster.switches[id].qos = differs ? std::optional(qos) : std::nullopt;
            if (differs)
                differing.push_back(cluster.switches[id].name);
        } else if (first->second->found->qos != qos) {
            warn(Message("%1 has other QoS settings in %2, and those are kept", device, first->second->path));
        }
    }
    if (!differing.empty())
        diagnostics.push_back({Diagnostic::Level::Warning,
                               {},
                               Message("the QoS settings of %1 differ from the commonest ones", briefList(differing))});
    if (configured.size() < cluster.switches.size())
        diagnostics.push_back({Diagnostic::Level::Note,
                               {},
                               Message("QoS settings were read for %1 of %2 switches; the others are assumed to have "
                                       "the commonest ones",
                                       configured.size(), cluster.switches.size())});
    return cluster;
}

} // namespace faultmap
