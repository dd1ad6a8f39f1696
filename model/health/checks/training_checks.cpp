#include "model/health/checks.h"
#include "model/health/training/job_timings.h"
#include "model/health/training/statistics.h"
#include "model/health/training/timeline.h"

namespace faultmap {

Judgements checkStepJitter(const CheckContext& context)
{
    constexpr std::size_t fewestSteps = 3;
    Judgements judgements;
    for (const Subject& subject : context.subjects) {
        for (const Series& series : subject.seriesOf(Metric::StepTime)) {
            if (series.samples.size() < fewestSteps)
                continue;
            const std::vector<double> steps = training::valuesOf(series.samples);
            const double mean = training::meanOf(steps);
            const double deviation = training::deviationOf(steps);
            std::optional<Finding> finding;
            if (deviation > mean * (context.thresholds[Threshold::StepVariation] + tolerance)) {
                const Sample* slowest = std::ranges::max(series.samples, {}, &Sample::value);
                finding = findingFrom(context, subject, *slowest, Symptom::StepsUneven, Condition::Warning);
                finding->value = deviation;
                finding->expected = mean;
            }
            judgements.push_back({&subject, std::move(finding)});
        }
    }
    return judgements;
}

Judgements checkStraggler(const CheckContext& context)
{
    Judgements judgements;
    for (const training::JobTimings& job :
         training::timingsByJob(context.cluster, context.readings, context.subjects)) {
        if (job.ranks.size() < 2)
            continue;
        const Duration usual = job.usualCompute();
        const std::vector<training::Pace> paces = job.paces(context.thresholds[Threshold::StragglerExcess]);
        for (std::size_t i = 0; i < paces.size(); ++i) {
            const training::RankTiming& rank = job.ranks[i];
            Judgement& judgement = judgements.emplace_back(Judgement{rank.subject});
            if (paces[i] == training::Pace::Keeps)
                continue;
            const bool straggles = paces[i] == training::Pace::Straggles;
            Finding finding = findingFrom(context, *rank.subject, *rank.latest, Symptom::ComputesLongest,
                                          straggles ? Condition::Critical : Condition::Warning);
            finding.value = rank.compute.seconds();
            finding.expected = usual.seconds();
            if (rank.subject->device->kind == DeviceKind::Rank)
                finding.device = job.name + '/' + rank.subject->device->label();
            if (straggles && finding.component.as<GpuId>())
                finding.fault = Fault{{finding.component}, Degrade{usual / rank.compute}, FaultOrigin::Observed};
            judgement.finding = std::move(finding);
        }
    }
    return judgements;
}

} // namespace faultmap
