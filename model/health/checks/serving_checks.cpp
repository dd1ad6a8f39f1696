#include "model/health/checks.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/health/histograms.h"

namespace faultmap {
namespace {

/// The services that the subject may be a server of. Among several on its host, the model's name can decide.
std::vector<ServiceId> servicesServedBy(const Cluster& cluster, const Subject& server)
{
    const Part part = server.match.part;
    if (part.kind() == PartKind::Service)
        return {part.as<ServiceId>()};
    if (part.kind() == PartKind::Replica)
        return {cluster.replicas[part.as<ReplicaId>()].service};

    std::vector<ServiceId> services;
    if (const HostId host = cluster.hostOf(part)) {
        for (const GpuId gpu : cluster.hosts[host].gpus) {
            for (const Part workload : cluster.workloadsOn(gpu)) {
                if (workload.kind() == PartKind::Replica)
                    services.push_back(cluster.replicas[workload.as<ReplicaId>()].service);
            }
        }
    }
    sortUnique(services);
    for (const ServiceId service : services) {
        if (lowered(cluster.services[service].name) == lowered(server.device->name))
            return {service};
    }
    return services;
}

/// Where the service is in doubt, the strictest target counts.
std::optional<Duration> firstTokenTarget(const Cluster& cluster, const Subject& server)
{
    std::optional<Duration> strictest;
    for (const ServiceId service : servicesServedBy(cluster, server)) {
        const std::optional<Duration> target = cluster.services[service].ttftP99;
        if (target && (!strictest || target->seconds() < strictest->seconds()))
            strictest = target;
    }
    return strictest;
}

struct RecentP99 {
    std::optional<double> seconds; ///< None if no request was answered.
    std::optional<Duration> over;
};

/// Buckets count from the server's start, so days of good service would hide a bad minute. `readings` are oldest first.
RecentP99 recentP99(const std::vector<const Histogram*>& readings)
{
    constexpr std::chrono::minutes recent(5);
    const Histogram& latest = *readings.back();
    RecentP99 found{p99Of(latest.buckets)};
    for (auto earlier = std::next(readings.rbegin()); earlier != readings.rend(); ++earlier) {
        const auto age = latest.p99.time - (*earlier)->p99.time;
        const auto added = bucketsAdded(**earlier, latest);
        if (!added || (found.over && age > recent))
            break;
        found = {p99Of(*added), Duration::fromSeconds(std::chrono::duration<double>(age).count())};
    }
    return found;
}

} // namespace

Judgements checkTtftHigh(const CheckContext& context)
{
    if (!context.cluster)
        return {};
    std::map<DeviceId, std::vector<const Histogram*>> histograms;
    for (const Histogram& histogram : context.readings.histograms) {
        if (histogram.p99.metric == Metric::TtftP99)
            histograms[histogram.p99.device].push_back(&histogram);
    }
    for (auto& [device, readings] : histograms)
        std::ranges::stable_sort(readings, {}, [](const Histogram* histogram) { return histogram->p99.moment(); });

    Judgements judgements;
    for (const Subject& server : context.subjects) {
        const Sample* sample = server.latest(Metric::TtftP99);
        const std::optional<Duration> target = sample ? firstTokenTarget(*context.cluster, server) : std::nullopt;
        if (!target)
            continue;
        const auto own = histograms.find(sample->device);
        const RecentP99 p99 = own == histograms.end() ? RecentP99{sample->value} : recentP99(own->second);
        if (!p99.seconds)
            continue;
        std::optional<Finding> finding;
        if (*p99.seconds > target->seconds() + tolerance) {
            finding = findingFrom(context, server, *sample, Symptom::FirstTokenSlow, Condition::Warning);
            finding->value = *p99.seconds;
            finding->expected = target->seconds();
            finding->over = p99.over;
        }
        judgements.push_back({&server, std::move(finding)});
    }
    return judgements;
}

Judgements checkKvCacheFull(const CheckContext& context)
{
    const double limit = context.thresholds[Threshold::KvCacheFull] * 100;
    Judgements judgements;
    for (const Subject& server : context.subjects) {
        const Sample* used = server.latest(Metric::KvCacheUsed);
        if (!used)
            continue;
        const Sample* waiting = server.latest(Metric::RequestsWaiting);
        std::optional<Finding> finding;
        if (used->value > limit + tolerance && (!waiting || waiting->value > 0)) {
            finding =
                findingFrom(context, server, *used, Symptom::CacheFull, waiting ? Condition::Warning : Condition::Info);
            finding->expected = limit;
        }
        judgements.push_back({&server, std::move(finding)});
    }
    return judgements;
}

} // namespace faultmap
