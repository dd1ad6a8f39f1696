#include "model/formats/json/cluster_json.h"

#include "model/cluster/assumed_job.h"
#include "model/formats/json/impact_json.h"
#include "model/formats/json/json_values.h"

namespace faultmap::json {

QJsonObject clusterSummary(const Cluster& cluster, const Impact& healthy, std::span<const Diagnostic> ofInput)
{
    const auto inTier = [&](Tier tier) { return count(std::ranges::count(cluster.switches, tier, &Switch::tier)); };
    return {
        {"name", textOrNull(cluster.name)},
        {"routing", cluster.routing == Routing::Ecmp ? "ecmp" : "adaptive"},
        {"approximate", cluster.approximate},
        {"hosts", count(cluster.hosts.size())},
        {"idle_gpu_hosts", count(idleGpuHosts(cluster).size())},
        {"spares", count(cluster.spares.size())},
        {"gpus", count(cluster.gpus.size())},
        {"nics", count(cluster.nics.size())},
        {"rails", count(cluster.rails.size())},
        {"switches", count(cluster.switches.size())},
        {"tiers", QJsonObject{{"leaf", inTier(Tier::Leaf)},
                              {"spine", inTier(Tier::Spine)},
                              {"core", inTier(Tier::Core)},
                              {"management", inTier(Tier::Management)}}},
        {"pods", count(cluster.pods.size())},
        {"cables", count(cluster.cables.size())},
        {"worst_oversubscription", number(healthy.fabric.worstOversubscription)},
        {"racks", count(cluster.racks.size())},
        {"feeds", count(cluster.feeds.size())},
        {"risk_groups", count(cluster.riskGroups.size())},
        {"storage_systems", count(cluster.storage.size())},
        {"tenants", count(cluster.tenants.size())},
        {"jobs", count(cluster.jobs.size())},
        {"services", count(cluster.services.size())},
        {"replicas", count(cluster.replicas.size())},
        {"scenarios", arrayOf(cluster.scenarios, [](const Scenario& scenario) { return text(scenario.name); })},
        {"warnings", warnings(cluster, ofInput, healthy.caveats)},
    };
}

} // namespace faultmap::json
