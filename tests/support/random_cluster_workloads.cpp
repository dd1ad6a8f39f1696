#include "tests/support/random_cluster_steps.h"

namespace faultmap::test {
namespace {

class WorkloadMaker {
public:
    WorkloadMaker(ClusterBuilder& builder, Dice& dice) : m_builder(builder), m_cluster(builder.cluster()), m_dice(dice)
    {
    }

    void make()
    {
        listGpus();
        int jobs = m_dice.between(0, 3);
        int services = m_dice.between(jobs == 0 ? 1 : 0, 2);
        while (jobs + services > 0) {
            if (m_dice.between(1, jobs + services) <= jobs)
                addJob("job" + std::to_string(jobs--));
            else
                addService("service" + std::to_string(services--));
        }
    }

private:
    /// Sets spares aside, and puts the other GPUs in the order in which workloads take them.
    void listGpus()
    {
        std::vector<HostId> hosts(m_cluster.hosts.ids().begin(), m_cluster.hosts.ids().end());
        std::erase_if(hosts, [this](HostId host) { return m_cluster.hosts[host].gpus.empty(); });
        if (m_dice.percent(50))
            m_dice.shuffle(hosts);
        for (int spares = m_dice.between(0, 2); spares > 0 && hosts.size() > 3; --spares) {
            m_cluster.spares.push_back(hosts.back());
            hosts.pop_back();
        }
        for (const HostId host : hosts)
            std::ranges::copy(m_cluster.hosts[host].gpus, std::back_inserter(m_gpus));
        if (m_dice.percent(10))
            m_dice.shuffle(m_gpus);
    }

    /// Wraps round when the GPUs run out, so that workloads come to share some.
    std::vector<GpuId> takeGpus(int wanted)
    {
        std::vector<GpuId> gpus(std::min<std::size_t>(wanted, m_gpus.size()));
        for (GpuId& gpu : gpus)
            gpu = m_gpus[m_taken++ % m_gpus.size()];
        return gpus;
    }

    TenantId anyTenant()
    {
        return m_dice.percent(90) ? m_builder.tenantNamed(m_dice.oneOf({"red", "green", "blue"})) : TenantId();
    }

    StorageId anyStorage(int chance)
    {
        return m_dice.percent(chance) ? m_dice.anyOf(m_cluster.storage.ids()) : StorageId();
    }

    template <class T>
    std::optional<T> maybe(int chance, T value)
    {
        return m_dice.percent(chance) ? std::optional(value) : std::nullopt;
    }

    /// Divides `rest` by one of its divisors, and returns that.
    int takeFactor(int& rest, int chance)
    {
        const int factor = m_dice.oneOf({2, 2, 2, 3, 4, rest});
        if (rest % factor != 0 || !m_dice.percent(chance))
            return 1;
        rest /= factor;
        return factor;
    }

    Parallelism parallelismOver(int gpus)
    {
        Parallelism parallel;
        parallel.sizes[Dimension::Pp] = takeFactor(gpus, 45);
        int experts = gpus;
        parallel.sizes[Dimension::Tp] = takeFactor(gpus, 60);
        parallel.sizes[Dimension::Cp] = takeFactor(gpus, 30);
        parallel.sizes[Dimension::Dp] = gpus;
        if (m_dice.percent(50)) {
            parallel.expertTp = takeFactor(experts, 30);
        } else {
            parallel.expertTp = parallel.sizes[Dimension::Tp];
            experts /= parallel.expertTp;
        }
        parallel.sizes[Dimension::Ep] = takeFactor(experts, 50);
        if (m_dice.percent(30))
            m_dice.shuffle(parallel.order);
        return parallel;
    }

    PerDimension<std::optional<CommCost>> commWithin(Duration step)
    {
        PerDimension<std::optional<CommCost>> comm;
        for (const Dimension dimension : allDimensions) {
            if (m_dice.percent(50))
                comm[dimension] = step * m_dice.oneOf({0.05, 0.125});
            else if (m_dice.percent(70))
                comm[dimension] = DataSize::fromBytes(step.seconds() * m_dice.oneOf({1e6, 5e6, 5e6, 1e8, 1e10}));
        }
        return comm;
    }

    void chooseStorageOf(Job& job)
    {
        if (m_dice.percent(70)) {
            Checkpoint checkpoint{m_dice.seconds({600, 1800}), maybe(70, m_dice.seconds({10, 60})), anyStorage(80)};
            checkpoint.required = checkpoint.to && m_dice.percent(30);
            if (checkpoint.to && !checkpoint.takes && m_dice.percent(25))
                checkpoint.every.reset();
            job.checkpoint = checkpoint;
        }
        if (const StorageId from = anyStorage(60))
            job.dataset = {from, m_dice.gbps({20, 100, 400}), m_dice.percent(25)};
    }

    void addJob(std::string name)
    {
        Job job{std::move(name), anyTenant(), takeGpus(m_dice.oneOf({1, 2, 3, 4, 4, 6, 8, 8, 12, 16}))};
        job.parallel = parallelismOver(static_cast<int>(job.gpus.size()));
        if (m_dice.percent(70))
            job.step = {m_dice.seconds({2, 4, 20}), true};
        if (m_dice.percent(75))
            job.comm = commWithin(job.step.value);
        job.tokensPerStep = m_dice.oneOf({0.0, 1e3, 4e4});
        chooseStorageOf(job);
        if (m_dice.percent(50))
            job.restart = {m_dice.seconds({60, 300}), true};
        if (m_dice.percent(30))
            job.retryWindow = {m_dice.seconds({0.47, 7.5, 60}), true};
        job.elastic = m_dice.percent(50);
        job.nicFailover = m_dice.percent(40);
        job.priority = maybe(20, m_dice.oneOf({0, 3, 4}));
        m_builder.addJob(std::move(job));
    }

    void addPool(ServiceId service, ReplicaRole role, const std::string& prefix, int ratedChance)
    {
        for (int number = m_dice.between(1, 3); number > 0; --number) {
            Replica replica{prefix + std::to_string(number),
                            service,
                            role,
                            takeGpus(m_dice.oneOf({1, 1, 2, 2, 3, 4})),
                            maybe(ratedChance, m_dice.oneOf({50.0, 100.0, 100.0})),
                            anyStorage(25)};
            if (m_dice.percent(30))
                replica.comm = {m_dice.oneOf({0.0, 0.1, 0.6}), true};
            m_builder.addReplica(std::move(replica));
        }
    }

    void addService(std::string name)
    {
        const int ratedChance = m_dice.percent(80) ? 100 : m_dice.oneOf({0, 60});
        const bool disaggregated = m_dice.percent(60);
        Service service{std::move(name),
                        anyTenant(),
                        maybe(20, m_dice.oneOf({0, 3, 4})),
                        maybe(ratedChance, m_dice.oneOf({10.0, 20.0, 40.0, 40.0, 50.0, 80.0})),
                        maybe(ratedChance, m_dice.seconds({0.05, 8})),
                        maybe(ratedChance, m_dice.seconds({0.1, 0.4}))};
        if (service.ttftP99 && m_dice.percent(75))
            service.kvTransfer = *service.ttftP99 / 5;
        service.balancing = m_dice.oneOf({Balancing::Health, Balancing::Static});
        service.model = anyStorage(60);
        const ServiceId id = m_builder.addService(std::move(service));
        if (!disaggregated || m_dice.percent(10))
            addPool(id, ReplicaRole::Serve, "s", ratedChance);
        if (disaggregated) {
            addPool(id, ReplicaRole::Prefill, "p", ratedChance);
            addPool(id, ReplicaRole::Decode, "d", ratedChance);
        }
    }

    ClusterBuilder& m_builder;
    Cluster& m_cluster;
    Dice& m_dice;
    std::vector<GpuId> m_gpus;
    std::size_t m_taken = 0;
};

} // namespace

void addRandomWorkloads(ClusterBuilder& builder, Dice& dice)
{
    WorkloadMaker(builder, dice).make();
}

} // namespace faultmap::test
