#include "model/health/training/collective_runs.h"

#include <set>

namespace faultmap::training {

Device testedHostOf(const Device& gpu)
{
    return {.kind = DeviceKind::Host, .hosts = gpu.hosts, .hostFile = gpu.hostFile, .name = "nccl-tests"};
}

std::optional<CollectiveFit> fitCollective(const Readings& readings, const CollectiveRun& run)
{
    // Least squares of the relative error, or the largest size alone would decide the latency.
    double weights = 0, sizes = 0, times = 0, squares = 0, products = 0;
    std::set<double> distinct;
    for (const CollectiveRun::Point& point : run.points) {
        const double size = point.size.bytes();
        const double time = point.time.seconds();
        if (size <= 0 || time <= 0)
            continue;
        const double weight = 1 / (time * time);
        distinct.insert(size);
        weights += weight;
        sizes += weight * size;
        times += weight * time;
        squares += weight * size * size;
        products += weight * size * time;
    }
    if (distinct.size() < 3)
        return std::nullopt;
    const double perByte = (weights * products - sizes * times) / (weights * squares - sizes * sizes);
    if (!(perByte > 0))
        return std::nullopt;
    return CollectiveFit{.kind = run.kind,
                         .ranks = run.gpus.size(),
                         .latency = Duration::fromSeconds(std::max(0.0, (times - perByte * sizes) / weights)),
                         .bandwidth = Speed::fromBitsPerSecond(8 / perByte),
                         .where = {readings.scrapes[run.scrape].file, run.points.front().line}};
}

std::string_view keyOf(CollectiveRun::Kind kind)
{
    constexpr std::array keys{"unknown",  "all_reduce", "all_gather", "reduce_scatter",
                              "alltoall", "broadcast",  "reduce",     "sendrecv"};
    static_assert(keys.size() == static_cast<std::size_t>(CollectiveRun::Kind::SendRecv) + 1);
    return keys[static_cast<std::size_t>(kind)];
}

} // namespace faultmap::training
