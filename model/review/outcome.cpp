#include "model/review/outcome.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace faultmap {
namespace {

Blow blowOf(const JobOutcome& outcome)
{
    constexpr std::array blows{Blow::None, Blow::AtRisk, Blow::Slowed, Blow::Interrupted, Blow::Down};
    return blows[static_cast<std::size_t>(outcome.state)];
}

Blow blowOf(const ServiceOutcome& outcome)
{
    constexpr std::array blows{Blow::None, Blow::AtRisk, Blow::Slowed, Blow::Interrupted, Blow::Down};
    if (outcome.state == ServiceState::Degraded && !outcome.droppedRps)
        return Blow::MayShed;
    return blows[static_cast<std::size_t>(outcome.state)];
}

/// A workload that a summary leaves out is ok.
template <class WorkloadId, class Outcome>
const Outcome& outcomeAmong(const std::vector<std::pair<WorkloadId, Outcome>>& outcomes, WorkloadId id)
{
    static const Outcome ok;
    const auto found = std::ranges::lower_bound(outcomes, id, {}, &std::pair<WorkloadId, Outcome>::first);
    return found != outcomes.end() && found->first == id ? found->second : ok;
}

bool grew(std::optional<double> before, std::optional<double> now)
{
    return now.value_or(0) > before.value_or(0) + tolerance;
}

std::optional<double> growth(std::optional<double> before, std::optional<double> now)
{
    if (!now)
        return std::nullopt;
    return grew(before, now) ? *now - before.value_or(0) : 0;
}

std::optional<double> secondsOf(std::optional<Duration> duration)
{
    return duration ? std::optional(duration->seconds()) : std::nullopt;
}

void addJob(SweepOutcome& outcome, JobId id, const JobOutcome& before, const JobOutcome& now)
{
    const bool slower = grew(before.slowdown.value_or(1), now.slowdown);
    if (now.state > before.state) {
        outcome.hits.push_back({id, blowOf(now)});
        if (now.state >= JobState::Restart)
            outcome.cost.gpuHours.add(now.lostGpuHours);
    } else if (now.state >= JobState::Slowed && (slower || grew(secondsOf(before.stall), secondsOf(now.stall)))) {
        outcome.hits.push_back({id, Blow::Slowed});
    } else {
        return;
    }
    if (slower && outcome.hits.back().blow == Blow::Slowed)
        outcome.worstSlowdown = std::max(outcome.worstSlowdown, now.slowdown.value_or(1));
}

/// `slowsMore` stands in for what a service without rates has no figure for.
void addService(SweepOutcome& outcome, ServiceId id, const ServiceOutcome& before, const ServiceOutcome& now,
                bool slowsMore)
{
    const std::size_t downSoFar = outcome.replicasDown.size();
    std::ranges::set_difference(now.replicasDown, before.replicasDown, std::back_inserter(outcome.replicasDown));
    const bool losesReplicas = outcome.replicasDown.size() > downSoFar;
    const bool suffersMore = losesReplicas || grew(before.inFlightLost, now.inFlightLost) ||
                             grew(secondsOf(before.ttftP99), secondsOf(now.ttftP99)) ||
                             grew(before.kvFactor, now.kvFactor) || (slowsMore && !now.droppedRps);
    Blow blow = blowOf(now);
    if (now.state <= before.state && !grew(before.droppedRps, now.droppedRps)) {
        if (!suffersMore || now.state == ServiceState::Down)
            return;
        blow = blow == Blow::Interrupted ? Blow::Slowed : blow;
    }
    outcome.hits.push_back({id, blow});

    // An absent figure of a service is unknown only where the totals say that it may be more than 0.
    if (now.inFlightLost || (!outcome.totals.inFlightLost && blow > Blow::AtRisk))
        outcome.cost.requests.add(growth(before.inFlightLost, now.inFlightLost));
    if (const auto dropped = growth(before.droppedRps, now.droppedRps))
        outcome.cost.requests.add(*dropped * assumedRepairTime.seconds());
    else if (!outcome.totals.droppedRps && blow >= Blow::MayShed)
        outcome.cost.requests.add(std::nullopt);
}

/// Without the noise of floating-point sums, which would keep equal figures apart.
double steady(std::optional<double> figure)
{
    constexpr int keptBits = 26;
    if (!figure || !std::isfinite(*figure))
        return std::numeric_limits<double>::infinity();
    if (std::abs(*figure) < tolerance)
        return 0;
    int exponent = 0;
    const double fraction = std::frexp(*figure, &exponent);
    return std::ldexp(std::round(std::ldexp(fraction, keptBits)), exponent - keptBits);
}

auto fieldsOf(const SweepOutcome& outcome)
{
    const Totals& totals = outcome.totals;
    return std::tie(totals.gpusStopped, totals.gpusSlowed, totals.gpusDead, totals.nicsUnlinked,
                    totals.trainingTokensLostPerSecond, totals.droppedRps, totals.inFlightLost, outcome.worstSlowdown,
                    outcome.cost, totals.tenants, outcome.hits, outcome.replicasDown);
}

} // namespace

void Cost::add(const Cost& each, double failures)
{
    for (const auto member : {&Cost::gpuHours, &Cost::requests}) {
        (this->*member).known += (each.*member).known * failures;
        (this->*member).incomplete |= (each.*member).incomplete && failures > 0;
    }
}

Blow blowAmong(std::span<const Hit> hits, Part workload)
{
    const auto found = std::ranges::lower_bound(hits, workload, {}, &Hit::workload);
    return found != hits.end() && found->workload == workload ? found->blow : Blow::None;
}

Blow SweepOutcome::worstBlow() const
{
    return hits.empty() ? Blow::None : std::ranges::max(hits, {}, &Hit::blow).blow;
}

Blow SweepOutcome::blowTo(Part workload) const
{
    return blowAmong(hits, workload);
}

SweepOutcome outcomeBeyond(const Engine::Summary& now, const Engine::Summary& start)
{
    SweepOutcome outcome{now.totals};
    const bool slowsMore =
        now.totals.gpusSlowed + now.totals.gpusStopped > start.totals.gpusSlowed + start.totals.gpusStopped;
    for (const auto& [id, service] : now.services)
        addService(outcome, id, outcomeAmong(start.services, id), service, slowsMore);
    for (const auto& [id, job] : now.jobs)
        addJob(outcome, id, outcomeAmong(start.jobs, id), job);
    std::ranges::sort(outcome.replicasDown);
    return outcome;
}

bool OutcomeOrder::operator()(const SweepOutcome& a, const SweepOutcome& b) const
{
    return fieldsOf(a) < fieldsOf(b);
}

Severity severityOf(const SweepOutcome& outcome)
{
    const Totals& totals = outcome.totals;
    const auto blows = [&](Blow blow) { return steady(std::ranges::count(outcome.hits, blow, &Hit::blow)); };
    return {{steady(totals.gpusStopped), steady(totals.droppedRps), steady(totals.gpusSlowed), blows(Blow::Down),
             blows(Blow::Interrupted), steady(outcome.cost.gpuHours.exact()), steady(outcome.cost.gpuHours.known),
             steady(outcome.cost.requests.exact()), steady(outcome.cost.requests.known), steady(totals.inFlightLost),
             steady(outcome.worstSlowdown), steady(totals.trainingTokensLostPerSecond), blows(Blow::MayShed),
             blows(Blow::Slowed), blows(Blow::AtRisk), steady(totals.gpusDead), steady(totals.nicsUnlinked)},
            totals.tenants};
}

} // namespace faultmap
