#include "model/cluster/builder.h"
#include "tests/bench/bench.h"

#include <random>

namespace faultmap::bench {
namespace {

Job jobOn(const Cluster& cluster, std::span<const HostId> hosts, std::string name)
{
    Job job{.name = std::move(name)};
    for (const HostId host : hosts)
        job.gpus.insert(job.gpus.end(), cluster.hosts[host].gpus.begin(), cluster.hosts[host].gpus.end());
    job.parallel.sizes[Dimension::Tp] = job.parallel.expertTp = cluster.typeOf(hosts.front()).gpus;
    job.parallel.sizes[Dimension::Dp] = static_cast<int>(hosts.size());
    return job;
}

Job allToAllOn(const Cluster& cluster, std::span<const HostId> hosts)
{
    Job job = jobOn(cluster, hosts, "experts");
    job.parallel.sizes[Dimension::Tp] = job.parallel.expertTp = 1;
    job.parallel.sizes[Dimension::Dp] = job.parallel.sizes[Dimension::Ep] = static_cast<int>(job.gpus.size());
    return job;
}

/// Each takes one GPU on each of three hosts that lie anywhere.
void addSmallJobs(ClusterBuilder& builder, std::span<const HostId> hosts)
{
    constexpr std::size_t jobs = 5000;
    constexpr std::size_t hostsEach = 3;
    for (std::size_t number = 0; number < jobs; ++number) {
        Job job{.name = "job" + std::to_string(number),
                .tenant = builder.tenantNamed("team" + std::to_string(number % 50))};
        for (std::size_t place = number * hostsEach; place < (number + 1) * hostsEach; ++place)
            job.gpus.push_back(builder.cluster().hosts[hosts[place % hosts.size()]].gpus[place / hosts.size()]);
        job.parallel.sizes[Dimension::Dp] = hostsEach;
        builder.addJob(std::move(job));
    }
}

} // namespace

std::optional<Cluster> withAwkwardLoad(Cluster cluster, const QString& load)
{
    if (load == "adaptive") {
        cluster.routing = Routing::Adaptive;
        return cluster;
    }
    cluster.jobs = {};
    cluster.services = {};
    cluster.replicas = {};
    cluster.tenants = {};
    cluster.spares.clear();
    std::vector<HostId> hosts(cluster.hosts.ids().begin(), cluster.hosts.ids().end());
    std::shuffle(hosts.begin(), hosts.end(), std::mt19937(1));
    ClusterBuilder builder(std::move(cluster));
    if (load == "random-order")
        builder.addJob(jobOn(builder.cluster(), hosts, "everything"));
    else if (load == "all-to-all")
        builder.addJob(allToAllOn(builder.cluster(), std::span(hosts).first(256)));
    else if (load == "small-jobs")
        addSmallJobs(builder, hosts);
    else
        return std::nullopt;
    return std::move(builder).finish();
}

} // namespace faultmap::bench
