#include "model/wording/step_story.h"

#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "model/wording/words.h"

#include <QLocale>

namespace faultmap {
namespace {

QString messageSizeText(DataSize size)
{
    return QLocale(QLocale::English)
        .formattedDataSize(qRound64(std::min(size.bytes(), 1e18)), 1, QLocale::DataSizeSIFormat);
}

Sentence measuredStepSentence(const Sentence& job, const StepAnalysis& analysis)
{
    if (!analysis.measured)
        return Sentence::fill(Words::tr("The step time of %1 was not measured."), {job});
    const QString measured = figures::duration(*analysis.measured);
    if (analysis.predictedToStop)
        return Sentence::fill(Words::tr("A step of %1 was measured at %2; the model expects the faults to stop it."),
                              {job, measured});
    if (!analysis.predicted)
        return Sentence::fill(analysis.job && !analysis.planned
                                  ? Words::tr("A step of %1 takes %2. Give the job its healthy step in the cluster "
                                              "file to check the model's prediction.")
                                  : Words::tr("A step of %1 takes %2."),
                              {job, measured});

    const double excess = *analysis.measured / *analysis.predicted - 1;
    const QString predicted = figures::duration(*analysis.predicted);
    const QString planned = figures::duration(analysis.planned.value_or(*analysis.predicted));
    const Sentence both =
        Sentence::fill(predicted == planned
                           ? Words::tr("A step of %1 takes %2; the model predicts %3.")
                           : Words::tr("A step of %1 takes %2; the model predicts %3 with the faults, and %4 without."),
                       {job, measured, predicted, planned});
    return Sentence::fill(excess > stepTolerance    ? Words::tr("%1 It is %2 slower than the model explains.")
                          : excess < -stepTolerance ? Words::tr("%1 It takes %2 less than predicted.")
                                                    : Words::tr("%1 The two agree."),
                          {both, figures::percent(std::abs(excess))});
}

Sentence stepSplitSentence(const StepSplit& split)
{
    const auto piece = [&](Duration part) {
        return filled(Words::tr("%1 (%2)"), {figures::duration(part), figures::percent(part / split.whole())});
    };
    const Sentence pieces =
        Sentence::fill(split.skew == Duration()
                           ? Words::tr("Compute takes %1 and exposed communication %2.")
                           : Words::tr("Compute takes %1, exposed communication %2, and waiting for slower ranks %3."),
                       {piece(split.compute), piece(split.exposed), piece(split.skew)});
    switch (split.blame) {
    case StepSplit::Blame::Network:
        return Sentence::fill(Words::tr("%1 So much communication points to the network."), {pieces});
    case StepSplit::Blame::SlowRank:
        return Sentence::fill(Words::tr("%1 Look at the slowest ranks before the network."), {pieces});
    case StepSplit::Blame::Compute:
        break;
    }
    return pieces;
}

QString mfuPattern(Mfu::Grade grade)
{
    switch (grade) {
    case Mfu::Grade::Poor:
        return Words::tr("MFU is %1, which is poor: 40 to 48% is usual. %2");
    case Mfu::Grade::Low:
        return Words::tr("MFU is %1, under the usual 40 to 48%. %2");
    case Mfu::Grade::Usual:
        return Words::tr("MFU is %1, which is usual. %2");
    case Mfu::Grade::Good:
        return Words::tr("MFU is %1, above the usual 40 to 48%. %2");
    case Mfu::Grade::Excellent:
        return Words::tr("MFU is %1, which is excellent. %2");
    case Mfu::Grade::Impossible:
        break;
    }
    return Words::tr(
        "MFU would be %1, which cannot be: check step_flops, and give peak_flops for the job's precision. %2");
}

Sentence mfuSentence(const Mfu& mfu)
{
    const QString basis = filled(
        mfu.peakOfModel.empty() ? Words::tr("The peak is %1 × %2 TFLOPS.")
                                : Words::tr("The peak is %1 × %2 TFLOPS, that of %3 at 16 bits."),
        {figures::count(mfu.gpus), figures::number(mfu.peakFlops / 1e12), QString::fromStdString(mfu.peakOfModel)});
    return filled(mfuPattern(mfu.grade), {figures::number(mfu.share * 100) + QStringLiteral("%"), basis});
}

Sentence computeBoundSentence(const ComputeBound& bound)
{
    QString pattern = Words::tr("Neither the tensor cores (active %1 of the time) nor memory (%2) is the limit.");
    if (bound.by == ComputeBound::By::Tensor)
        pattern = Words::tr("Compute is bound by the tensor cores: they are active %1 of the time, and memory %2.");
    else if (bound.by == ComputeBound::By::Memory)
        pattern = Words::tr("Compute is bound by memory: it is active %2 of the time, and the tensor cores %1.");
    return filled(pattern, {figures::percent(bound.tensorActive), figures::percent(bound.memoryActive)});
}

Sentence collectiveFitSentence(const CollectiveFit& fit)
{
    const QString line =
        filled(Words::tr("The test on %1 ranks at %2 fits a time of %3 µs + size / %4 GB/s."),
               {figures::count(fit.ranks), placeText(fit.where), figures::number(fit.latency.seconds() * 1e6),
                figures::number(fit.bandwidth.gbps() / 8)});
    QString pattern = Words::tr("%1 Latency rules below %2, and bandwidth above.");
    if (fit.messageSize)
        pattern = *fit.messageSize < fit.crossover()
                      ? Words::tr("%1 Latency rules at the job's message size of %3, and up to %2.")
                      : Words::tr("%1 Bandwidth rules at the job's message size of %3, and down to %2.");
    return filled(pattern,
                  {line, messageSizeText(fit.crossover()), messageSizeText(fit.messageSize.value_or(DataSize()))});
}

Sentence stepSpikeSentence(const Cluster& cluster, const StepAnalysis& analysis)
{
    std::vector<Sentence> companions;
    for (const Companion& each : analysis.companions) {
        const Sentence owner =
            each.part ? Sentence::naming(cluster, {each.part}) : Sentence(QString::fromStdString(each.device));
        companions.push_back(
            Sentence::fill(each.correlation > 0 ? Words::tr("%1 on %2 (up)") : Words::tr("%1 on %2 (down)"),
                           {termFor(each.metric), owner}));
    }
    QString pattern = Words::tr("%1 These move with the spikes: %2.");
    if (analysis.seriesCompared == 0)
        pattern =
            Words::tr("%1 To see what moves with the spikes, add counters read at least six times in that period.");
    else if (companions.empty())
        pattern = Words::tr("%1 No counter that was read in that period moves with the spikes.");
    const QString spikes = filled(Words::tr("Step time spiked in %1 of %2 steps, to as much as %3."),
                                  {figures::count(analysis.spikes), figures::count(analysis.steps),
                                   figures::duration(analysis.slowest.value_or(Duration()))});
    return Sentence::fill(pattern, {spikes, companions.empty() ? Sentence() : Sentence::listing(companions)});
}

} // namespace

std::vector<Sentence> stepSentences(const Cluster& cluster, const StepAnalysis& analysis)
{
    const QString name = QString::fromStdString(analysis.name);
    std::vector<Sentence> sentences{
        measuredStepSentence(analysis.job ? Sentence::linking(name, {Part(analysis.job)}) : Sentence(name), analysis)};
    if (analysis.split)
        sentences.push_back(stepSplitSentence(*analysis.split));
    if (analysis.mfu)
        sentences.push_back(mfuSentence(*analysis.mfu));
    if (analysis.lacksPeak)
        sentences.emplace_back(Words::tr("For its MFU, add a peak_flops row for the job: its GPUs' peak is unknown."));
    if (analysis.bound)
        sentences.push_back(computeBoundSentence(*analysis.bound));
    if (analysis.fit)
        sentences.push_back(collectiveFitSentence(*analysis.fit));
    if (analysis.spikes > 0)
        sentences.push_back(stepSpikeSentence(cluster, analysis));
    return sentences;
}

} // namespace faultmap
