#include "model/impact/core/baseline.h"

#include "model/impact/core/load_batch.h"

namespace faultmap::sim {

std::unique_ptr<const Baseline> Baseline::create(const Cluster& cluster)
{
    auto baseline = std::make_unique<Baseline>(cluster);
    const Damage none(baseline->network);
    Router router(baseline->network, baseline->classes, none, nullptr);
    std::optional<Demand> demand = planDemand(baseline->network, router);
    if (!demand)
        return nullptr;
    baseline->demand = std::move(*demand);
    baseline->routes = router.takeTable();
    for (const Phase& phase : baseline->demand.phases)
        baseline->ownerOf.add(phase.owner);
    baseline->bundleFlows();
    baseline->indexFlows();
    if (!baseline->loadLinks())
        return nullptr;
    baseline->measureStretch();
    for (const JobId job : cluster.jobs.ids())
        baseline->timePhases(job);
    return baseline;
}

void Baseline::bundleFlows()
{
    std::unordered_map<std::uint64_t, BundleId> bySites;
    PhaseId phase;
    for (const Flow& flow : demand.flows) {
        if (flow.phase != std::exchange(phase, flow.phase))
            bySites = decltype(bySites)();
        if (!flow.path.route) {
            bundleOf.add({});
            continue;
        }
        const std::uint64_t sites =
            std::uint64_t{network.siteOf(flow.path.from).index()} << 32U | network.siteOf(flow.path.to).index();
        BundleId& bundle = bySites[sites];
        if (!bundle)
            bundle = bundles.add({flow.phase, flow.path});
        bundles[bundle].rate += flow.rate;
        bundleOf.add(bundle);
    }
}

void Baseline::indexFlows()
{
    flowsInBundle = {bundles.size(), [&](const auto& add) {
                         for (const FlowId flow : demand.flows.ids())
                             if (bundleOf[flow])
                                 add(bundleOf[flow], flow);
                     }};
    flowsAtEndpoint = {network.nodeCount(), [&](const auto& add) {
                           for (const FlowId flow : demand.flows.ids()) {
                               if (const Path& path = demand.flows[flow].path; !path.cut()) {
                                   add(path.from, flow);
                                   add(path.to, flow);
                               }
                           }
                       }};
    bundlesOnRoute = {routes.routes.size(), [&](const auto& add) {
                          for (const BundleId bundle : bundles.ids())
                              add(bundles[bundle].path.route->id, bundle);
                      }};
    bundlesAtTwin = {network.switchCount(), [&](const auto& add) {
                         for (const BundleId bundle : bundles.ids()) {
                             const Path& path = bundles[bundle].path;
                             // Traffic that stays on one switch does not feel that switch's trunks.
                             if (path.hops() == 2)
                                 continue;
                             for (const NodeId end : {path.from, path.to})
                                 for (const LinkId leg : network.legs(end))
                                     if (network.hasTwins(network.to(leg)))
                                         add(network.to(leg), bundle);
                         }
                     }};
}

// The loads are worked out twice, to count and to fill, because holding them in between would double the peak memory.
bool Baseline::loadLinks()
{
    LoadBatch batch(network);
    batch.setLeadersOnly(classes.any());
    const auto forEachLoad = [&](const auto& visit) {
        std::size_t entries = 0;
        BundleId bundle(0);
        for (const PhaseId phase : demand.phases.ids()) {
            for (const FlowId flow : demand.phases[phase].flows)
                batch.addAtEnds(phase, demand.flows[flow].path, demand.flows[flow].rate);
            for (; bundle.index() < bundles.size() && bundles[bundle].phase == phase;
                 bundle = BundleId(bundle.index() + 1))
                batch.addBetweenSwitches(phase, bundles[bundle].path, bundles[bundle].rate);
            batch.flush([&](PhaseId, const LoadBatch::LinkSums& sums) {
                for (const auto& [link, load] : sums) {
                    // A fault can set every link of a class apart, so all count towards the limit.
                    entries += classes.ledBy(link).size();
                    visit(link, phase, load);
                }
            });
            if (entries > maxEntries)
                return false;
        }
        return true;
    };

    std::vector<std::uint32_t>& starts = m_loadPhases.starts;
    starts.assign(network.links().size() + 1, 0);
    if (!forEachLoad([&](LinkId link, PhaseId, double) { ++starts[link.index() + 1]; }))
        return false;
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    m_loadPhases.items.resize(starts.back());
    m_loads.resize(starts.back());
    std::vector<std::uint32_t> next = starts;
    return forEachLoad([&](LinkId link, PhaseId phase, double load) {
        m_loadPhases.items[next[link.index()]] = phase;
        m_loads[next[link.index()]++] = load;
    });
}

void Baseline::measureStretch()
{
    std::vector<PhaseLoad> loads;
    for (const LinkId link : network.links()) {
        if (const LinkId leader = classes.leaderOf(link); leader != link) {
            totalLoad.add(totalLoad[leader]);
            continue;
        }
        loads.clear();
        for (std::size_t entry = 0; entry < phasesOn(link).size(); ++entry)
            loads.push_back({phasesOn(link)[entry], ownerOf[phasesOn(link)[entry]], loadsOn(link)[entry]});
        const double capacity = network.healthy(link).capacity;
        totalLoad.add(forEachContender(loads, [&](PhaseId id, double load, double others) {
            Phase& phase = demand.phases[id];
            const double use = (load + others) / capacity;
            if (use > phase.highestUse + tolerance) {
                phase.highestUse = use;
                phase.busiest = link;
            }
            if (use > phase.stretch + tolerance)
                phase.stretch = use;
            if (load / capacity > phase.stretchAlone + tolerance)
                phase.stretchAlone = load / capacity;
        }));
    }
}

void Baseline::timePhases(JobId id)
{
    constexpr double assumedCommShare = 0.1;
    const Job& job = cluster.jobs[id];
    const IdRange<PhaseId> phases = demand.jobPhases[id];
    const auto withFlows = std::count_if(phases.begin(), phases.end(), [&](PhaseId phase) {
        return demand.phases[phase].isDimension() && demand.phases[phase].hasFlows();
    });
    for (const PhaseId phaseId : phases) {
        Phase& phase = demand.phases[phaseId];
        if (!phase.isDimension())
            continue;
        if (!job.comm) {
            if (phase.hasFlows())
                phase.time = job.step.value * assumedCommShare / withFlows;
        } else if (const std::optional<CommCost>& cost = (*job.comm)[static_cast<Dimension>(phase.traffic)]) {
            const auto* size = std::get_if<DataSize>(&*cost);
            phase.time = size ? Duration::fromSeconds(size->bytes() * phase.secondsPerByte * phase.stretch)
                              : std::get<Duration>(*cost);
        }
    }
}

} // namespace faultmap::sim
