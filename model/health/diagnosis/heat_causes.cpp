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

} // namespace

void explainHeat(Casebook& book)
{
    const Cluster& cluster = book.cluster;
    std::unordered_map<Part, FindingIndices> byGpu;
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
    IdVector<HostId, HostHeat> hosts(cluster.hosts.size());
    for (const HostId id : cluster.hosts.ids()) {
        HostHeat& host = hosts[id];
        host.gpus.part = id;
        for (const GpuId gpu : cluster.hosts[id].gpus) {
            if (const auto found = byGpu.find(gpu); found != byGpu.end())
                host.gpus.witnesses.push_back({gpu, found->second});
            else if (worksInSight(book, gpu))
                ++host.cool;
            else if (!book.isFresh(gpu))
                host.gpus.unseen.emplace_back(gpu);
        }
        if (host.suffers())
            suspects.push_back(host.gpus);
    }

    for (const Part group : groupsOfHosts(cluster)) {
        Suspect suspect{group};
        bool contradicted = false;
        for (const Part id : hostsWarmedBy(cluster, group, byPower)) {
            const HostHeat& host = hosts[id.as<HostId>()];
            if (host.gpus.witnesses.empty()) {
                contradicted = contradicted || host.cool > 0;
                if (!host.gpus.unseen.empty())
                    suspect.unseen.push_back(id);
                continue;
            }
            // A host that has only begun to suffer is neither a witness nor an alibi.
            if (host.suffers())
                suspect.witnesses.push_back({id});
            for (const Suspect::Witness& gpu : host.gpus.witnesses) {
                suspect.claims.push_back(gpu.part);
                if (host.suffers())
                    std::ranges::copy(gpu.findings, std::back_inserter(suspect.witnesses.back().findings));
            }
        }
        if (!contradicted)
            suspects.push_back(std::move(suspect));
    }
    blameFewest(book, std::move(suspects), RootCause::Kind::Heat);
}

} // namespace faultmap::triage
