#include "model/health/checks/port_findings.h"

#include <algorithm>
#include <map>

namespace faultmap {
namespace {

/// One word on each port that has any of these counters: the worst that `judge` says of them.
template <class Judge>
Judgements judgePortCounters(const CheckContext& context, std::initializer_list<Metric> metrics, Judge judge)
{
    Judgements judgements;
    for (const Subject& port : context.subjects) {
        const auto hasIt = [&](Metric metric) { return port.has(metric); };
        if (std::ranges::none_of(metrics, hasIt) || port.isDownByDesign() || port.device->isVirtual())
            continue;
        std::optional<Finding> worst;
        for (const Metric metric : metrics)
            for (const Series& series : port.seriesOf(metric))
                keepWorse(worst, judge(port, series));
        judgements.push_back({&port, std::move(worst)});
    }
    return judgements;
}

/// How fast FEC corrects errors on each link. Some correction is normal, so only a link's peers can tell what is much.
class CorrectionPeers {
public:
    explicit CorrectionPeers(const CheckContext& context)
    {
        for (const Subject& port : context.subjects) {
            for (const Series& series : port.seriesOf(Metric::FecCorrected)) {
                const std::optional<Rise> rise = series.rise(anHour);
                if (rise && !port.isDownByDesign() && isLinkUp(port).value_or(true))
                    m_paces[groupOf(port, *rise)].push_back(rise->amount / secondsOf(*rise));
            }
        }
        for (auto& [group, paces] : m_paces)
            std::ranges::sort(paces);
    }

    /// What a usual link would have corrected in the same time; none without peers.
    std::optional<double> usualBeside(const Subject& port, const Rise& rise) const
    {
        const auto peers = m_paces.find(groupOf(port, rise));
        if (peers == m_paces.end() || peers->second.size() < 2)
            return std::nullopt;
        return peers->second[(peers->second.size() - 1) / 2] * secondsOf(rise);
    }

private:
    /// Switches count blocks where NICs count bits, and a rise in an unknown time is no rate.
    using Group = std::pair<bool, bool>;
    static Group groupOf(const Subject& port, const Rise& rise) { return {isSwitchPort(port), rise.over.has_value()}; }
    static double secondsOf(const Rise& rise) { return rise.over ? rise.over->seconds() : 1; }

    std::map<Group, std::vector<double>> m_paces;
};

/// No receiver works with so little, and modules report from -30 to -40 dBm for none at all.
constexpr double darkDbm = -30;

std::optional<Finding> judgeLight(const CheckContext& context, const Subject& port)
{
    const Timestamp newest = port.latest(Metric::OpticalReceivePower)->time;
    const Sample* dimmest = port.latest(Metric::OpticalReceivePower);
    const Sample* brightest = dimmest;
    for (const Series& lane : port.seriesOf(Metric::OpticalReceivePower)) {
        if (const Sample& light = lane.latest(); light.time == newest) {
            dimmest = light.value < dimmest->value ? &light : dimmest;
            brightest = light.value > brightest->value ? &light : brightest;
        }
    }
    if (dimmest->value <= darkDbm) {
        // A link that is up may simply not use all the lanes of its module.
        const bool works = brightest->value > darkDbm && isLinkUp(port).value_or(false);
        return linkFinding(context, port, *dimmest, Symptom::NoLight, works ? Condition::Warning : Condition::Critical);
    }

    const auto limit = [&](Metric own, Threshold usual) {
        const Sample* stated = port.latest(own);
        return stated ? stated->value : context.thresholds[usual];
    };
    const double lowest = limit(Metric::OpticalReceiveLow, Threshold::LightLowest);
    const double highest = limit(Metric::OpticalReceiveHigh, Threshold::LightHighest);
    const bool isDim = dimmest->value < lowest;
    if (!isDim && brightest->value <= highest)
        return std::nullopt;
    Finding finding = linkFinding(context, port, isDim ? *dimmest : *brightest,
                                  isDim ? Symptom::LightLow : Symptom::LightHigh, Condition::Warning);
    finding.expected = isDim ? lowest : highest;
    return finding;
}

} // namespace

Judgements checkLinkFlap(const CheckContext& context)
{
    return judgePortCounters(context, {Metric::LinkDowned}, [&](const Subject& port, const Series& series) {
        const std::optional<Rise> rise = series.rise(anHour);
        const bool often =
            rise && rise->over &&
            rise->amount / std::max(1.0, *rise->over / anHour) >= context.thresholds[Threshold::FlapsCritical];
        return judgeErrorCounter(context, port, series, rise, often ? Condition::Critical : Condition::Warning);
    });
}

Judgements checkSymbolErrors(const CheckContext& context)
{
    const double perSecond = context.thresholds[Threshold::SymbolErrorsCritical] / 60;
    const auto judge = [&](const Subject& port, const Series& series) {
        const std::optional<Rise> rise = steepestRise(series, anHour);
        const bool fast = rise && rise->over && rise->amount > perSecond * rise->over->seconds() + tolerance;
        return judgeErrorCounter(context, port, series, rise, fast ? Condition::Critical : Condition::Warning);
    };
    return judgePortCounters(
        context, {Metric::SymbolErrors, Metric::ReceiveErrors, Metric::LinkRecoveries, Metric::LinkIntegrityErrors},
        judge);
}

Judgements checkFecTrend(const CheckContext& context)
{
    const CorrectionPeers peers(context);
    Judgements judgements;
    for (const Subject& port : context.subjects) {
        if (port.isDownByDesign())
            continue;
        std::optional<Finding> worst;
        bool judged = port.has(Metric::FecUncorrectable);
        for (const Series& series : port.seriesOf(Metric::FecUncorrectable))
            keepWorse(worst, judgeErrorCounter(context, port, series, series.rise(anHour), Condition::Critical));
        for (const Series& series : port.seriesOf(Metric::FecCorrected)) {
            const std::optional<Rise> rise = series.rise(anHour);
            const std::optional<double> usual = rise ? peers.usualBeside(port, *rise) : std::nullopt;
            judged = judged || usual.has_value();
            if (!rise || !usual || rise->amount <= context.thresholds[Threshold::FecTimesPeers] * std::max(*usual, 1.0))
                continue;
            Finding finding = linkFinding(context, port, series.latest(), Symptom::FecBeyondPeers, Condition::Warning);
            finding.value = rise->amount;
            finding.over = rise->over;
            finding.expected = usual;
            keepWorse(worst, std::move(finding));
        }
        if (judged)
            judgements.push_back({&port, std::move(worst)});
    }
    return judgements;
}

Judgements checkOpticalPower(const CheckContext& context)
{
    Judgements judgements;
    for (const Subject& port : context.subjects)
        if (port.has(Metric::OpticalReceivePower) && !port.isDownByDesign())
            judgements.push_back({&port, judgeLight(context, port)});
    return judgements;
}

} // namespace faultmap
