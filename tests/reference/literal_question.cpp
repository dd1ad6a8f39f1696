#include "tests/reference/literal_question.h"

namespace faultmap::literal {
namespace {

bool changesNics(const World& before, const World& after, Part workload)
{
    return !std::ranges::equal(connectionsOf(before, workload), connectionsOf(after, workload), {}, &Flow::ends,
                               &Flow::ends);
}

bool losesCable(const World& before, const World& after, Part workload)
{
    for (const Flow* flow : connectionsOf(before, workload))
        for (const Part part : flow->crossed)
            if (part.kind() == PartKind::Cable && !after.health().isLive(part))
                return true;
    return false;
}

} // namespace

std::vector<const Flow*> connectionsOf(const World& world, Part workload)
{
    std::vector<const Flow*> flows;
    for (const Phase& phase : world.phases())
        if (phase.workload == workload && phase.traffic != Traffic::DatasetReads)
            for (const Flow& flow : phase.flows)
                flows.push_back(&flow);
    return flows;
}

Question::Question(const Cluster& subject, Faults asked)
    : cluster(subject), faults(std::move(asked)), healthy(cluster, {}), now(cluster, faults)
{
    for (const Fault& fault : faults) {
        if (const auto* flap = std::get_if<Flap>(&fault.effect)) {
            Faults whileDead = faults;
            whileDead.push_back({fault.parts, Fail{}});
            flaps.push_back({flap->length.seconds(), World(cluster, whileDead)});
        }
    }
}

double Question::ratioOf(Part workload, Traffic traffic) const
{
    const Phase& phase = *now.phaseOf(workload, traffic);
    const Phase& whenHealthy = *healthy.phaseOf(workload, traffic);
    double ratio = 1;
    for (const World::Others others : {World::Others::Collide, World::Others::LeftOut})
        ratio = std::max(ratio, now.stretchOf(phase, others) / healthy.stretchOf(whenHealthy, others));
    for (const Gpus& group : phase.groups)
        ratio = std::max(ratio, 1 / now.health().worstNvlinkOf(group));
    return ratio * now.jitterOf(phase);
}

double Question::outageOf(Part workload, const Gpus& gpus, bool nicFailover) const
{
    if (!nicFailover && changesNics(healthy, now, workload))
        return unbounded;
    const double convergence = cluster.convergence.value.seconds();
    double outage = losesCable(healthy, now, workload) ? convergence : 0;
    for (const auto& [seconds, during] : flaps) {
        if (!during.health().brokenHostsOf(gpus).empty())
            return unbounded;
        if (std::ranges::any_of(connectionsOf(during, workload), &Flow::isCut) ||
            (!nicFailover && changesNics(now, during, workload)))
            outage = std::max(outage, seconds);
        else if (losesCable(now, during, workload))
            outage = std::max(outage, std::min(seconds, convergence));
    }
    return outage;
}

} // namespace faultmap::literal
