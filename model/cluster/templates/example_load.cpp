#include "model/cluster/algorithms.h"
#include "model/cluster/templates/template_site.h"

#include <cmath>

// Every name and figure of this load is invented.

namespace faultmap {
namespace {

/// Shares the hosts out among a service, spares and training jobs.
class ExampleLoader {
public:
    explicit ExampleLoader(TemplateSite& site)
        : m_site(site), m_plan(site.plan), m_cluster(site.builder.cluster()), m_taken(m_cluster.hosts.size())
    {
    }

    void addQos()
    {
        const auto lossless = [](int priority) {
            return PrioritySettings{priority,
                                    true,
                                    priority,
                                    priority,
                                    DataSize::fromBytes(150e3),
                                    DataSize::fromBytes(1500e3),
                                    DataSize::fromBytes(2e6)};
        };
        m_cluster.qos = {
            .stated = true,
            .priorities = {{{0, false, 0}, {1, false, 1}, lossless(3), lossless(4), {6, false, 6}}},
            .training = 3,
            .inference = 4,
            .storage = 1,
            .management = 0,
            .cnp = 6,
            .watchdog = true,
        };
    }

    /// Each pool can lose a replica without shedding, unless there is room for only one.
    void addService()
    {
        constexpr double prefillRps = 120;
        constexpr double decodeRps = 40;
        const ServingPools pools = choosePools();
        const auto spared = [](const auto& pool) { return std::max(1.0, static_cast<double>(pool.size()) - 1); };
        const ServiceId service = m_site.builder.addService(
            {.name = "chat",
             .tenant = m_site.builder.addTenant({"product", true}),
             .rps = std::min(spared(pools.prefill) * prefillRps, spared(pools.decode) * decodeRps) * 4 / 5,
             .requestTime = Duration::fromSeconds(8),
             .ttftP99 = Duration::fromSeconds(0.4),
             .kvTransfer = Duration::fromSeconds(0.08),
             .model = m_site.models});
        const auto addPool = [&](const char* letter, ReplicaRole role, double rps, const GpuSets& pool) {
            const auto count = static_cast<int>(pool.size());
            for (int index = 0; index < count; ++index) {
                const StorageId shard = m_site.kvShards[dealt(index, count, m_site.kvShards.size())];
                m_site.builder.addReplica({letter + ordinalAmong(index, count), service, role, pool[index], rps,
                                           role == ReplicaRole::Decode ? shard : StorageId()});
                m_taken[m_cluster.gpus[pool[index].front()].host] = true;
            }
        };
        addPool("p", ReplicaRole::Prefill, prefillRps, pools.prefill);
        addPool("d", ReplicaRole::Decode, decodeRps, pools.decode);
    }

    void addSpares()
    {
        const int wanted = m_site.is(TemplateKind::Nvl72) ? m_plan.hosts : (m_plan.hosts + 24) / 32;
        m_cluster.spares = lastFreeHosts(wanted, wanted);
        for (const HostId host : m_cluster.spares)
            m_taken[host] = true;
    }

    /// Jobs take whole NVLink domains: the largest has about two thirds of them, in a round number.
    void addJobs()
    {
        const GpuSets domains = freeDomains();
        const std::size_t all = domains.size();
        // Two jobs that share a thinned leaf of NVL72 racks would each want nearly all of its uplinks.
        std::size_t step =
            m_site.is(TemplateKind::Nvl72) && !isNonBlocking() ? m_plan.hostsPerUnit / m_plan.hostsPerRack : 1;
        while (step * 12 <= all)
            step *= 2;
        const std::size_t dense = all < std::max<std::size_t>(4, 2 * step) ? all : all * 2 / 3 / step * step;
        const std::size_t experts = all < 24 ? 0 : (all - dense) * 2 / 3 / step * step;
        const std::span<const std::vector<GpuId>> free(domains);

        const TenantId research = m_site.builder.addTenant({"research", true});
        Job pretrain = startJob("pretrain", research, free.first(dense), 12, 1800);
        addDimension(pretrain, Dimension::Tp, m_plan.gpusPerHost, 1);
        // A pipeline's stages are far apart, so it needs the whole bandwidth of the upper tiers.
        addDimension(pretrain, Dimension::Pp, isNonBlocking() && dense >= 8 && dense % 4 == 0 ? 4 : 1, 0.6);
        finishJob(std::move(pretrain), 1.5);
        if (experts > 0) {
            Job moe = startJob("moe", research, free.subspan(dense, experts), 6, 1200);
            addDimension(moe, Dimension::Ep, static_cast<int>(domains.front().size()), 1.2);
            finishJob(std::move(moe), 0.6);
        }
        if (dense + experts < all) {
            Job finetune =
                startJob("finetune", m_site.builder.addTenant({"applied"}), free.subspan(dense + experts), 2, 600);
            finetune.elastic = true;
            finetune.dataset->cached = true;
            finishJob(std::move(finetune), 0.4);
        }
    }

private:
    using GpuSets = std::vector<std::vector<GpuId>>;
    struct ServingPools {
        GpuSets prefill;
        GpuSets decode;
    };

    bool isNonBlocking() const
    {
        return m_plan.request.oversubscription == Oversubscription() && !m_site.is(TemplateKind::Dragonfly);
    }

    /// In an NVL72 rack, jobs get 16 trays, which is 64 GPUs, and other work the last two.
    bool isKeptForJobs(int host) const { return m_site.is(TemplateKind::Nvl72) && host % m_plan.hostsPerRack < 16; }

    /// Ascending.
    std::vector<HostId> lastFreeHosts(int wanted, int mostInRack) const
    {
        std::vector<HostId> hosts;
        IdVector<RackId, int> inRack(m_cluster.racks.size());
        for (int index = m_plan.hosts - 1; index >= 0 && std::ssize(hosts) < wanted; --index) {
            const HostId host(index);
            if (!m_taken[host] && !isKeptForJobs(index) && inRack[m_cluster.hosts[host].rack]++ < mostInRack)
                hosts.push_back(host);
        }
        std::ranges::reverse(hosts);
        return hosts;
    }

    bool spansRacks(const GpuSets& pool) const
    {
        return pool.size() > 1 && m_cluster.rackOf(pool.front().front()) != m_cluster.rackOf(pool.back().front());
    }

    /// A host for each replica, and one prefill to three decode. Where bandwidth is short they stay under one leaf.
    ServingPools choosePools() const
    {
        const int underOneLeaf = m_site.is(TemplateKind::Nvl72) ? m_plan.hostsPerUnit / 9 : m_plan.hostsPerUnit;
        const int most = isNonBlocking() ? 96 : std::clamp(underOneLeaf, 4, 96);
        const int wanted = std::clamp(m_plan.hosts / (m_site.is(TemplateKind::Nvl72) ? 18 : 8), 4, most) / 4 * 4;
        const std::vector<HostId> hosts = lastFreeHosts(wanted, wanted / 2);
        const std::size_t every = hosts.size() < 8 ? 2 : 4;
        ServingPools pools;
        for (std::size_t index = 0; index < hosts.size(); ++index)
            (index % every == 0 ? pools.prefill : pools.decode).push_back(m_cluster.gpusOf(hosts[index]));
        if (m_plan.hosts >= 8 && spansRacks(pools.prefill) && spansRacks(pools.decode))
            return pools;
        const std::vector<GpuId> gpus = m_cluster.gpusOf(hosts.back());
        const auto middle = gpus.begin() + m_plan.gpusPerHost / 2;
        return {{std::vector(gpus.begin(), middle)}, {std::vector(middle, gpus.end())}};
    }

    GpuSets freeDomains() const
    {
        GpuSets domains;
        for (const NvlinkDomain& domain : m_cluster.nvlinks) {
            std::vector<GpuId> gpus;
            for (const HostId host : domain.hosts)
                if (!m_taken[host])
                    gpus.insert(gpus.end(), m_cluster.hosts[host].gpus.begin(), m_cluster.hosts[host].gpus.end());
            if (!gpus.empty())
                domains.push_back(std::move(gpus));
        }
        return domains;
    }

    Job startJob(const char* name, TenantId tenant, std::span<const std::vector<GpuId>> domains, double stepSeconds,
                 double checkpointSeconds) const
    {
        Job job{.name = name, .tenant = tenant};
        for (const std::vector<GpuId>& domain : domains)
            job.gpus.insert(job.gpus.end(), domain.begin(), domain.end());
        const auto gpus = static_cast<double>(job.gpus.size());
        job.step = {Duration::fromSeconds(stepSeconds), true};
        job.comm = PerDimension<std::optional<CommCost>>();
        job.tokensPerStep = gpus * stepSeconds * 1000;
        job.checkpoint = Checkpoint{Duration::fromSeconds(checkpointSeconds),
                                    Duration::fromSeconds(checkpointSeconds / 40), m_site.scratch};
        // About a fifth of what the storage can give, if the job had the whole cluster.
        const auto egresses = static_cast<double>(m_cluster.storage[m_site.scratch].egresses.size());
        const double gbps = m_plan.request.speed.gbps() * egresses / 5 * gpus / m_plan.request.gpus;
        job.dataset = Dataset{m_site.scratch, Speed::fromGbps(std::ceil(gbps))};
        job.restart = {Duration::fromSeconds(checkpointSeconds / 2), true};
        return job;
    }

    static void addDimension(Job& job, Dimension dimension, int size, double commSeconds)
    {
        job.parallel.sizes[dimension] = size;
        if (size > 1)
            (*job.comm)[dimension] = Duration::fromSeconds(commSeconds);
    }

    void finishJob(Job job, double dpSeconds)
    {
        const int tp = job.parallel.sizes[Dimension::Tp];
        const int copies = static_cast<int>(job.gpus.size()) / tp / job.parallel.sizes[Dimension::Pp];
        job.parallel.expertTp = tp;
        addDimension(job, Dimension::Dp, copies, dpSeconds);
        m_site.builder.addJob(std::move(job));
    }

    TemplateSite& m_site;
    const TemplatePlan& m_plan;
    Cluster& m_cluster;
    IdVector<HostId, bool> m_taken;
};

} // namespace

void addExampleLoad(TemplateSite& site)
{
    ExampleLoader loader(site);
    loader.addQos();
    loader.addService();
    loader.addSpares();
    loader.addJobs();
}

} // namespace faultmap
