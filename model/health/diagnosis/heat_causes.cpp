#include "model/cluster/algorithms.h"
#include "model/health/diagnosis/cover.h"

namespace faultmap::triage {
namespace {

/// An idle GPU stays cool whatever the cooling does, so it clears nothing.
bool worksInSight(const Casebook& book, GpuId gpu)
{
    constexpr double idleBelowPercent = 20;
    const Assessment& assessment = book.assessment;
    return book.isFresh(gpu) &&
           (assessment.latest(gpu, Metric::GpuTemperature) || assessment.latest(gpu, Metric::GpuClock)) &&
           assessment.latest(gpu, Metric::GpuUtilization).value_or(100) >= idleBelowPercent;
}

/// A host suffers if most of its working GPUs do: they never warm up alike.
struct HostHeat {
    Suspect gpus;
    std::size_t cool = 0;

    bool suffers() const { return gpus.witnesses.size() > cool; }
};

std::vector<Part> hostsWarmedBy(const Cluster& cluster, Part group, bool byPower)
{
    if (const auto domain = group.as<NvlinkId>())
        return asParts(cluster.nvlinks[domain].hosts);
    std::vector<Part> parts;
    if (const auto feed = group.as<FeedId>(); feed && byPower) {
        // A rack that loses one of its feeds stays up, and brakes.
        for (const RackId rack : cluster.feeds[feed].racks)
            std::ranges::copy(cluster.racks[rack].contents, std::back_inserter(parts));
    } else {
        parts = lostWith(cluster, group);
    }
    std::erase_if(parts, [](Part part) { return part.kind() != PartKind::Host; });
    return parts;
}

using FindingsByGpu = std::unordered_map<Part, FindingIndices>;

HostHeat heatOfGpus(const Casebook& book, const FindingsByGpu& byGpu, Part whole, const std::vector<GpuId>& gpus)
{
    HostHeat heat;
    heat.gpus.part = whole;
    for (const GpuId gpu : gpus) {
        if (const auto found = byGpu.find(gpu); found != byGpu.end())
            heat.gpus.witnesses.push_back({gpu, found->second});
        else if (worksInSight(book, gpu))
            ++heat.cool;
        else if (!book.isFresh(gpu))
            heat.gpus.unseen.emplace_back(gpu);
    }
    return heat;
}

/// None if one of its hosts works and stays cool.
std::optional<Suspect> suspectOfHeat(Part group, const std::vector<Part>& members,
                                     const IdVector<HostId, HostHeat>& hosts)
{
    Suspect suspect{group};
    std::size_t suffering = 0;
    for (const Part id : members) {
        const HostHeat& host = hosts[id.as<HostId>()];
        if (host.gpus.witnesses.empty()) {
            if (host.cool > 0)
                return std::nullopt;
            if (!host.gpus.unseen.empty())
                suspect.unseen.push_back(id);
            continue;
        }
        suffering += host.suffers() ? 1 : 0;
        suspect.witnesses.push_back({id});
        for (const Suspect::Witness& gpu : host.gpus.witnesses) {
            suspect.claims.push_back(gpu.part);
            std::ranges::copy(gpu.findings, std::back_inserter(suspect.witnesses.back().findings));
        }
    }
    // A hot GPU in each of two hosts can be chance.
    if (suffering < 2 && suspect.witnesses.size() < 3)
        return std::nullopt;
    return suspect;
}

} // namespace

void explainHeat(Casebook& book)
{
    const Cluster& cluster = book.cluster;
    FindingsByGpu byGpu;
    bool byPower = false;
    for (const FindingIndex finding : book.open([&](const Finding& each) {
             return (each.check == Check::GpuTemperature || each.check == Check::GpuThrottled) &&
                    !book.claimOn(each.component);
         })) {
        byGpu[book[finding].component].push_back(finding);
        byPower = byPower || book[finding].symptom == Symptom::PowerBrake;
    }
    if (byGpu.size() < 2)
        return;

    std::vector<Suspect> suspects;
    IdVector<HostId, HostHeat> hosts;
    for (const HostId id : cluster.hosts.ids()) {
        hosts.add(heatOfGpus(book, byGpu, id, cluster.gpusOf(id)));
        if (hosts[id].suffers())
            suspects.push_back(hosts[id].gpus);
    }
    for (const Part group : groupsOfHosts(cluster))
        if (std::optional<Suspect> suspect = suspectOfHeat(group, hostsWarmedBy(cluster, group, byPower), hosts))
            suspects.push_back(std::move(*suspect));
    for (const RailId rail : cluster.rails.ids()) {
        std::vector<GpuId> gpus;
        for (const NicId nic : cluster.rails[rail])
            std::ranges::copy(cluster.ownersOf(nic), std::back_inserter(gpus));
        sortUnique(gpus);
        if (HostHeat heat = heatOfGpus(book, byGpu, rail, gpus); heat.cool == 0 && heat.gpus.witnesses.size() > 2)
            suspects.push_back(std::move(heat.gpus));
    }
    blameFewest(book, std::move(suspects), RootCause::Kind::Heat);
}

} // namespace faultmap::triage
