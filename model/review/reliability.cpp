#include "model/review/reliability.h"

#include <algorithm>
#include <cmath>

namespace faultmap {
namespace {

constexpr double daysInYear = oneYear.seconds() / (24 * 3600);

FailureRate defaultRateOf(PartKind kind)
{
    using Source = FailureRate::Source;
    switch (kind) {
    case PartKind::Gpu:
        return {262.0 / 16'384 / 54 * daysInYear, Source::Published};
    case PartKind::Cable:
        return {daysInYear / 25'000, Source::Published};
    case PartKind::Switch:
        return {0.00051 * 12, Source::Published};
    case PartKind::Feed:
    case PartKind::Host:
    case PartKind::Storage:
        return {0.1};
    case PartKind::Egress:
        return {0.05};
    case PartKind::Rail:
        return {0.001};
    default:
        return {0.01};
    }
}

double productiveShare(Duration mtbf, Duration restart, Duration every, Duration takes)
{
    const double computing = takes > Duration() ? every / (every + takes) : 1;
    return std::max(0.0, 1 - (restart + every / 2) / mtbf) * computing;
}

} // namespace

FailureRate failureRateOf(const Cluster& cluster, PartKind kind)
{
    const auto stated = cluster.failureRates.find(kind);
    return stated == cluster.failureRates.end() ? defaultRateOf(kind)
                                                : FailureRate{stated->second, FailureRate::Source::Stated};
}

JobReliability reliabilityOf(const Job& job, double interruptionsPerYear)
{
    JobReliability reliability{interruptionsPerYear};
    if (interruptionsPerYear <= 0)
        return reliability;
    const Duration mtbf = oneYear / interruptionsPerYear;
    reliability.mtbf = mtbf;
    if (!job.checkpoint || !job.checkpoint->every || !job.checkpoint->takes)
        return reliability;
    const Duration takes = *job.checkpoint->takes;
    const Duration best = Duration::fromSeconds(std::sqrt(2 * takes.seconds() * mtbf.seconds()));
    reliability.productiveShare = productiveShare(mtbf, job.restart.value, *job.checkpoint->every, takes);
    reliability.bestInterval = best;
    reliability.shareAtBestInterval = productiveShare(mtbf, job.restart.value, best, takes);
    return reliability;
}

} // namespace faultmap
