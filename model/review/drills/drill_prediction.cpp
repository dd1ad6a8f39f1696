#include "model/review/drills/drills.h"

#include "model/cluster/fault_spelling.h"
#include "model/cluster/references.h"

namespace faultmap {
namespace {

struct DrillFigures {
    DrillHarm harm = DrillHarm::Untouched;
    std::optional<double> factor;
    std::optional<double> droppedRps;

    bool operator==(const DrillFigures&) const = default;
};

/// Of every job, and then every service.
std::vector<DrillFigures> drillFiguresUnder(const Engine& engine, const Faults& faults)
{
    // All three scales have five steps, in the same order.
    static_assert(static_cast<int>(JobState::Down) == static_cast<int>(DrillHarm::Down) &&
                  static_cast<int>(ServiceState::Down) == static_cast<int>(DrillHarm::Down));
    const Cluster& cluster = engine.cluster();
    const Engine::Summary summary = engine.summarize(faults);
    std::vector<DrillFigures> figures(cluster.jobs.size() + cluster.services.size());
    for (const auto& [id, job] : summary.jobs)
        figures[id.index()] = {static_cast<DrillHarm>(job.state), job.slowdown};
    for (const auto& [id, service] : summary.services) {
        const std::optional<Duration> usual = cluster.services[id].ttftP99;
        const bool isKnown = service.ttftP99 && usual && *usual > Duration();
        figures[cluster.jobs.size() + id.index()] = {static_cast<DrillHarm>(service.state),
                                                     isKnown ? std::optional(*service.ttftP99 / *usual) : std::nullopt,
                                                     service.droppedRps};
    }
    return figures;
}

} // namespace

DrillWorkload drillWorkloadOf(const Cluster& cluster, Part jobOrService)
{
    return {jobOrService.kind(), referenceTo(cluster, jobOrService)};
}

std::vector<DrillEffect> predictEffects(const Engine& engine, const Faults& faults)
{
    const Cluster& cluster = engine.cluster();
    const std::vector<DrillFigures> healthy = drillFiguresUnder(engine, {});
    const std::vector<DrillFigures> now = drillFiguresUnder(engine, faults);
    const std::size_t jobs = cluster.jobs.size();
    std::vector<DrillEffect> effects;
    effects.reserve(now.size());
    for (std::size_t index = 0; index < now.size(); ++index) {
        const Part workload = index < jobs ? Part(JobId(index)) : Part(ServiceId(index - jobs));
        const DrillFigures change = now[index] == healthy[index] ? DrillFigures() : now[index];
        effects.push_back({drillWorkloadOf(cluster, workload), change.harm, change.factor});
    }
    return effects;
}

std::optional<Faults> faultsOf(const Cluster& cluster, const DrillPrediction& prediction)
{
    Faults faults;
    for (const DrillFault& spelt : prediction.faults) {
        const Parsed<Fault> fault = parseFault(cluster, spelt.kind, spelt.text);
        if (!fault)
            return std::nullopt;
        faults.push_back(*fault);
    }
    return faults;
}

std::string_view keyOf(DrillKind kind)
{
    constexpr std::array keys{"host", "gpu", "rail", "uplink", "pfc", "decode-overload", "slow-storage"};
    return keys[static_cast<std::size_t>(kind)];
}

std::string_view keyOf(DrillHarm harm)
{
    return std::array{"untouched", "at_risk", "slowed", "disrupted", "down"}[static_cast<std::size_t>(harm)];
}

std::string_view keyOf(DrillObstacle obstacle)
{
    constexpr std::array keys{"no_workloads",        "no_rail",    "no_uplink", "no_pfc",
                              "no_lossless_traffic", "no_service", "no_storage"};
    return keys[static_cast<std::size_t>(obstacle)];
}

std::string_view keyOf(DrillOutcome outcome)
{
    constexpr std::array keys{"not_applicable", "not_run",  "escaped",  "worse", "incomplete",
                              "unconfirmed",    "no_alert", "outdated", "passed"};
    return keys[static_cast<std::size_t>(outcome)];
}

} // namespace faultmap
