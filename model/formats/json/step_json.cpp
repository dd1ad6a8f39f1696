#include "model/formats/json/step_json.h"

#include "model/formats/json/json_values.h"
#include "model/health/training/collective_runs.h"

namespace faultmap::json {
namespace {

QJsonObject stepFactAt(const SourceLocation& where, QJsonObject object)
{
    object["file"] = textOrNull(where.file);
    object["line"] = where.line > 0 ? QJsonValue(where.line) : QJsonValue(QJsonValue::Null);
    return object;
}

template <class Fact, class Convert>
QJsonValue stepFactOrNull(const std::optional<Fact>& fact, Convert convert)
{
    return fact ? QJsonValue(convert(*fact)) : QJsonValue(QJsonValue::Null);
}

QJsonValue gigabytesASecond(Speed speed)
{
    return number(speed.gbps() / 8);
}

QJsonObject stepSplitJson(const StepSplit& split)
{
    constexpr std::array blames{"compute", "network", "slow_rank"};
    return stepFactAt(split.where, {{"compute_ms", milliseconds(split.compute)},
                                    {"exposed_ms", milliseconds(split.exposed)},
                                    {"skew_ms", milliseconds(split.skew)},
                                    {"exposed_share", number(split.exposed / split.whole())},
                                    {"ranks", count(split.ranks)},
                                    {"points_to", blames[static_cast<std::size_t>(split.blame)]}});
}

QJsonObject mfuJson(const Mfu& mfu)
{
    constexpr std::array grades{"poor", "low", "usual", "good", "excellent", "impossible"};
    return {{"share", number(mfu.share)},
            {"grade", grades[static_cast<std::size_t>(mfu.grade)]},
            {"step_flops", number(mfu.flopsPerStep)},
            {"peak_flops", number(mfu.peakFlops)},
            {"gpus", count(mfu.gpus)},
            {"gpu_model", textOrNull(mfu.peakOfModel)}};
}

QJsonObject computeBoundJson(const ComputeBound& bound)
{
    constexpr std::array limits{"tensor", "memory", "neither"};
    return {{"by", limits[static_cast<std::size_t>(bound.by)]},
            {"tensor_active", number(bound.tensorActive)},
            {"memory_active", number(bound.memoryActive)},
            {"gpus", count(bound.gpus)}};
}

QJsonObject collectiveFitJson(const CollectiveFit& fit)
{
    const auto ruler = [&](DataSize size) { return size < fit.crossover() ? "latency" : "bandwidth"; };
    return stepFactAt(fit.where,
                      {{"collective", text(training::keyOf(fit.kind))},
                       {"ranks", count(fit.ranks)},
                       {"latency_ms", milliseconds(fit.latency)},
                       {"gigabytes_per_second", gigabytesASecond(fit.bandwidth)},
                       {"crossover_bytes", number(fit.crossover().bytes())},
                       {"message_bytes", stepFactOrNull(fit.messageSize, [](DataSize size) { return size.bytes(); })},
                       {"ruled_by", stepFactOrNull(fit.messageSize, ruler)}});
}

} // namespace

QJsonObject stepAnalysis(const Cluster& cluster, const StepAnalysis& analysis)
{
    const auto companion = [&](const Companion& each) {
        return stepFactAt(each.where, {{"component", reference(cluster, each.part)},
                                       {"device", text(each.device)},
                                       {"metric", text(faultmap::keyOf(each.metric))},
                                       {"correlation", number(each.correlation)}});
    };
    return stepFactAt(analysis.where, {{"job", text(analysis.name)},
                                       {"measured_step_ms", milliseconds(analysis.measured)},
                                       {"planned_step_ms", milliseconds(analysis.planned)},
                                       {"predicted_step_ms", milliseconds(analysis.predicted)},
                                       {"predicted_to_stop", analysis.predictedToStop},
                                       {"split", stepFactOrNull(analysis.split, stepSplitJson)},
                                       {"mfu", stepFactOrNull(analysis.mfu, mfuJson)},
                                       {"bound", stepFactOrNull(analysis.bound, computeBoundJson)},
                                       {"fit", stepFactOrNull(analysis.fit, collectiveFitJson)},
                                       {"steps", count(analysis.steps)},
                                       {"spikes", count(analysis.spikes)},
                                       {"slowest_step_ms", milliseconds(analysis.slowest)},
                                       {"series_compared", count(analysis.seriesCompared)},
                                       {"moves_with_spikes", arrayOf(analysis.companions, companion)}});
}

} // namespace faultmap::json
