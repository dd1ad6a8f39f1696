#include "model/domains/spine_loss.h"

#include "model/domains/uplinks.h"

namespace faultmap {

std::vector<SpineLossPoint> spineLossCurve(const Engine& engine, const FabricBlock& block)
{
    const Cluster& cluster = engine.cluster();
    std::vector<SwitchId> leaves;
    for (const PodId pod : block.pods)
        for (const SwitchId leaf : leavesOf(cluster, pod))
            leaves.push_back(leaf);

    constexpr std::size_t mostSingleSteps = 16;
    const std::size_t spines = block.spines.size();
    std::vector<SpineLossPoint> curve;
    for (std::size_t lost = 0; lost <= spines;
         lost += spines <= mostSingleSteps ? 1 : std::max<std::size_t>(1, lost / 2)) {
        const Impact impact =
            engine.evaluate(lost == 0 ? Faults() : Faults{{asParts(std::span(block.spines).first(lost)), Fail{}}});
        SpineLossPoint& point = curve.emplace_back(
            SpineLossPoint{lost, uplinkFigures(cluster, impact.health, leaves).uplinkCapacity.value_or(0), 1.0});
        for (const JobOutcome& job : impact.jobs)
            point.slowdown = job.slowdown && point.slowdown ? std::max(job.slowdown, point.slowdown) : std::nullopt;
    }
    return curve;
}

} // namespace faultmap
