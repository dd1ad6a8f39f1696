#include "model/cluster/algorithms.h"
#include "model/review/rules/rules.h"

namespace faultmap {
namespace {

class ViolationPricer {
public:
    explicit ViolationPricer(const Engine& engine) : m_engine(engine), m_start(engine.summarize({})) {}

    void price(Violation& violation)
    {
        if (violation.scenario.empty())
            return;
        SweepOutcome outcome = outcomeOf(violation.scenario);
        for (const Faults& fallback : std::exchange(violation.fallbacks, {})) {
            if (reachesWorkloads(outcome, violation))
                break;
            if (SweepOutcome other = outcomeOf(fallback); reachesWorkloads(other, violation)) {
                outcome = std::move(other);
                violation.scenario = fallback;
            }
        }
        violation.cost = {std::move(outcome), healthyStretchOf(violation)};
    }

private:
    SweepOutcome outcomeOf(const Faults& faults) const { return outcomeBeyond(m_engine.summarize(faults), m_start); }

    static bool reachesWorkloads(const SweepOutcome& outcome, const Violation& violation)
    {
        return std::ranges::any_of(violation.workloads,
                                   [&](Part workload) { return outcome.blowTo(workload) != Blow::None; });
    }

    std::optional<double> healthyStretchOf(const Violation& violation)
    {
        constexpr std::array slowingRules{Rule::TpCrossesNvlink, Rule::ExpertsSpanGroups, Rule::MiscabledRail,
                                          Rule::SlowCable, Rule::MissingCable};
        if (!contains(slowingRules, violation.rule) || violation.workloads.empty())
            return std::nullopt;
        if (!m_healthy)
            m_healthy = m_engine.evaluate({}).jobs;
        const auto counts = [&](Traffic traffic) {
            return violation.rule == Rule::TpCrossesNvlink     ? traffic == Traffic::Tp
                   : violation.rule == Rule::ExpertsSpanGroups ? traffic == Traffic::Ep
                                                               : true;
        };
        double stretch = 1;
        for (const Part workload : violation.workloads)
            if (const auto job = workload.as<JobId>())
                for (const PhaseOutcome& phase : (*m_healthy)[job].phases)
                    stretch = std::max(stretch, counts(phase.traffic) ? phase.healthyStretch : 1);
        constexpr double noticeable = 1.001;
        return stretch > noticeable ? std::optional(stretch) : std::nullopt;
    }

    const Engine& m_engine;
    Engine::Summary m_start;
    std::optional<IdVector<JobId, JobOutcome>> m_healthy;
};

/// One scenario may take as long as routing the whole cluster.
std::size_t mostCostedOfRule(const Cluster& cluster)
{
    constexpr std::size_t gpuBudget = std::size_t{1} << 19;
    constexpr std::size_t fewest = 4;
    return std::max(fewest, gpuBudget / std::max<std::size_t>(cluster.gpus.size(), 1));
}

} // namespace

RuleCheck checkRules(const Engine& engine, const std::function<bool(std::size_t, std::size_t)>& goOn)
{
    RuleCheck check = checkRules(engine.cluster());
    std::vector<Violation*> toCost;
    std::map<Rule, std::size_t> ofRule;
    for (std::vector<Violation>* list : {&check.violations, &check.waived})
        for (Violation& violation : *list)
            if (++ofRule[violation.rule] <= mostCostedOfRule(engine.cluster()))
                toCost.push_back(&violation);
    ViolationPricer pricer(engine);
    for (std::size_t done = 0; (!goOn || goOn(done, toCost.size())) && done < toCost.size(); ++done)
        pricer.price(*toCost[done]);
    return check;
}

} // namespace faultmap
