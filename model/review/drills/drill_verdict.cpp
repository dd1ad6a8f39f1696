#include "model/review/drills/drills.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace faultmap {
namespace {

using EffectsByWorkload = std::map<DrillWorkload, DrillEffect>;

EffectsByWorkload effectsByWorkload(const std::vector<DrillEffect>& effects)
{
    EffectsByWorkload byWorkload;
    for (const DrillEffect& effect : effects)
        byWorkload.emplace(effect.workload, effect);
    return byWorkload;
}

/// The largest change that was predicted for workloads of this kind, if the one seen is well beyond it.
std::optional<double> exceededChange(const DrillPrediction& prediction, PartKind kind, std::optional<double> seen)
{
    // The model is approximate, and so is a measurement.
    constexpr double modelMargin = 1.25;
    double largest = 0;
    for (const DrillEffect& effect : prediction.effects) {
        if (effect.workload.kind != kind || effect.harm < DrillHarm::Slowed)
            continue;
        if (!effect.factor)
            return std::nullopt;
        largest = std::max(largest, *effect.factor - 1);
    }
    return seen && *seen > largest * modelMargin + drillNoise ? std::optional(largest) : std::nullopt;
}

/// Being at risk shows in nothing, and a slight slowdown is lost in the noise. A job that only stalls has none.
bool wouldBeNoticed(const DrillEffect& effect)
{
    const bool isSlight = effect.factor && *effect.factor > 1 + tolerance && *effect.factor <= 1 + drillNoise;
    return effect.harm > DrillHarm::Slowed || (effect.harm == DrillHarm::Slowed && !isSlight);
}

void compareWithSightings(const DrillResult& result, DrillVerdict& verdict)
{
    if (!result.affected)
        return;
    const EffectsByWorkload predicted = effectsByWorkload(result.prediction.effects);
    std::set<DrillWorkload> accountedFor(result.unobserved.begin(), result.unobserved.end());
    for (const DrillSighting& sighting : *result.affected) {
        if (sighting.harm == DrillHarm::Untouched)
            continue;
        accountedFor.insert(sighting.workload);
        const auto found = predicted.find(sighting.workload);
        const DrillHarm expected = found == predicted.end() ? DrillHarm::Untouched : found->second.harm;
        if (expected == DrillHarm::Untouched)
            verdict.escaped.push_back(sighting.workload);
        else if (sighting.harm && *sighting.harm > expected)
            verdict.worse.push_back({sighting.workload, expected, *sighting.harm});
    }
    for (const DrillEffect& effect : result.prediction.effects)
        if (wouldBeNoticed(effect) && !accountedFor.contains(effect.workload))
            verdict.notSeen.push_back(effect.workload);
}

void compareWithToday(const Engine& engine, const DrillPrediction& then, DrillVerdict& verdict)
{
    const std::optional<Faults> faults = faultsOf(engine.cluster(), then);
    verdict.targetGone = !faults;
    if (!faults)
        return;
    const auto isSame = [](const DrillEffect& a, const DrillEffect& b) {
        constexpr double rounding = 0.005;
        return a.harm == b.harm && a.factor.has_value() == b.factor.has_value() &&
               std::abs(a.factor.value_or(1) - b.factor.value_or(1)) <= rounding * a.factor.value_or(1);
    };
    EffectsByWorkload before = effectsByWorkload(then.effects);
    for (const DrillEffect& now : predictEffects(engine, *faults)) {
        const auto earlier = before.extract(now.workload);
        if (!earlier || !isSame(earlier.mapped(), now))
            verdict.predictedOtherwise.push_back(now.workload);
    }
    for (const auto& gone : before)
        verdict.predictedOtherwise.push_back(gone.first);
}

DrillOutcome outcomeOfDrill(const DrillResult& result, const DrillVerdict& verdict)
{
    if (!verdict.escaped.empty())
        return DrillOutcome::Escaped;
    if (!verdict.worse.empty() || verdict.stepChangeExceeded || verdict.p99ChangeExceeded)
        return DrillOutcome::Worse;
    if (!result.affected || !result.unobserved.empty())
        return DrillOutcome::Incomplete;
    if (!verdict.notSeen.empty() || !result.blamedInstead.empty())
        return DrillOutcome::Unconfirmed;
    if (!result.alertFired.value_or(true))
        return DrillOutcome::NoAlert;
    return verdict.designChanged() ? DrillOutcome::Outdated : DrillOutcome::Passed;
}

} // namespace

DrillVerdict judgeDrill(const Engine& engine, const DrillResult& result)
{
    DrillVerdict verdict;
    compareWithSightings(result, verdict);
    verdict.stepChangeExceeded = exceededChange(result.prediction, PartKind::Job, result.stepChange);
    verdict.p99ChangeExceeded = exceededChange(result.prediction, PartKind::Service, result.p99Change);
    compareWithToday(engine, result.prediction, verdict);
    verdict.outcome = outcomeOfDrill(result, verdict);
    return verdict;
}

DrillBook compileDrillBook(const Engine& engine, const DrillResults& results, const DrillTargets& chosen)
{
    DrillBook book;
    for (const DrillKind kind : allDrillKinds) {
        DrillRecord& record = book.emplace_back();
        for (auto result = results.rbegin(); result != results.rend(); ++result)
            if (result->kind == kind)
                record.results.push_back({*result, judgeDrill(engine, *result)});

        std::optional<Drill> drill;
        const auto tryTarget = [&](const std::string& target) {
            if (Parsed<Drill> planned = planDrillOn(engine, kind, target))
                drill = std::move(*planned);
        };
        if (const auto own = chosen.find(kind); own != chosen.end())
            tryTarget(own->second);
        if (!drill && !record.results.empty() && !record.results.front().result.prediction.faults.empty())
            tryTarget(record.results.front().result.prediction.faults.front().text);
        record.drill = drill ? std::move(*drill) : planDrill(engine, kind);
    }
    return book;
}

} // namespace faultmap
