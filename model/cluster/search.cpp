#include "model/cluster/search.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/cluster/references.h"

#include <charconv>

namespace faultmap {
namespace {

GpuId rankNamed(const Cluster& cluster, std::string_view text)
{
    const std::size_t colon = text.rfind(':');
    std::size_t rank = 0;
    if (colon == std::string_view::npos)
        return {};
    const auto [end, error] = std::from_chars(text.data() + colon + 1, text.data() + text.size(), rank);
    for (const Job& job : cluster.jobs)
        if (error == std::errc() && end == text.data() + text.size() &&
            lowered(job.name) == lowered(text.substr(0, colon)) && rank < job.gpus.size())
            return job.gpus[rank];
    return {};
}

/// What is worth comparing with the text: after a slash, only what is inside the part named before it.
std::vector<Part> searchCandidates(const Cluster& cluster, std::string_view text)
{
    std::vector<Part> candidates;
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        if (const auto owner = cluster.partsByName.find(std::string(text.substr(0, slash)));
            owner != cluster.partsByName.end())
            candidates = innerParts(cluster, owner->second);
        return candidates;
    }
    for (const PartKind kind :
         {PartKind::Job, PartKind::Service, PartKind::Tenant, PartKind::Switch, PartKind::Host, PartKind::Rack,
          PartKind::Feed, PartKind::RiskGroup, PartKind::Storage, PartKind::Egress, PartKind::Replica, PartKind::Nvlink,
          PartKind::Rail, PartKind::Priority})
        for (std::size_t index = 0; index < cluster.count(kind); ++index)
            if (const Part part(kind, index); kind != PartKind::Nvlink || !cluster.hostOf(part))
                candidates.push_back(part);
    return candidates;
}

} // namespace

std::vector<std::vector<Part>> searchParts(const Cluster& cluster, std::string_view text, std::size_t limit)
{
    text = trimmed(text);
    std::vector<std::vector<Part>> matches;
    if (text.empty())
        return matches;
    if (const GpuId gpu = rankNamed(cluster, text))
        matches.push_back({gpu});
    if (const auto parts = resolveReference(cluster, text))
        matches.push_back(*parts);

    const std::string wanted = lowered(text);
    std::vector<std::pair<int, Part>> holding; // 0: the whole name, 1: its start, 2: anywhere
    for (const Part part : searchCandidates(cluster, text)) {
        const std::string name = lowered(referenceTo(cluster, part));
        if (const std::size_t at = name.find(wanted); at != std::string::npos)
            holding.emplace_back(name == wanted ? 0 : at == 0 ? 1 : 2, part);
    }
    for (const auto& [part, ids] : cluster.externalIds)
        if (std::any_of(ids.begin(), ids.end(), [&](const std::string& id) { return lowered(id) == wanted; }))
            holding.emplace_back(0, part);
    std::stable_sort(holding.begin(), holding.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& match : holding)
        if (matches.size() < limit && !contains(matches, std::vector{match.second}))
            matches.push_back({match.second});
    return matches;
}

} // namespace faultmap
