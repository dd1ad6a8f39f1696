#include "model/cluster/algorithms.h"
#include "model/wording/design/comparison_rows.h"
#include "model/wording/design/design_wording.h"
#include "model/wording/figures.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

const YearlyFigure singlePointCount{
    [](const YearlyHarm& harm) { return Amount{static_cast<double>(harm.singlePoints)}; }};

QString failureKindLabel(FailureKind kind)
{
    return kind.kind == PartKind::Switch ? pluralLabel(kind.tier) : pluralLabel(kind.kind);
}

/// A design without such parts cannot lose them.
const KindHarm& harmOfKind(const DesignProfile& side, FailureKind kind)
{
    static const KindHarm none;
    const auto found = side.harm.find(kind);
    return found == side.harm.end() ? none : found->second;
}

bool canJudgeKind(const DesignComparison& comparison, FailureKind kind)
{
    return comparison.canJudgeHarm() && !contains(comparison.listedByOne, kind.kind);
}

ComparisonRow rowOfKind(const DesignComparison& comparison, FailureKind kind, FigureUnit unit, bool isFair,
                        const std::function<Amount(const KindHarm&)>& figureOf)
{
    const bool mayExist = contains(comparison.listedByOne, kind.kind);
    const auto isUnlisted = [&](const DesignProfile& side) { return mayExist && side.cluster->count(kind.kind) == 0; };
    const SideFigures both = figuresOfBoth(comparison, [&](const DesignProfile& side) {
        return side.sweep && !isUnlisted(side) ? figureOf(harmOfKind(side, kind)) : unknownFigure;
    });
    ComparisonRow row = comparedRow(failureKindLabel(kind), both, unit,
                                    isFair && canJudgeKind(comparison, kind) ? Preference::Less : Preference::None);
    for (const std::size_t index : {0, 1}) {
        const DesignProfile& side = *comparison.sides[index];
        if (isUnlisted(side))
            row.cells[index] = Words::tr("not listed");
        else if (side.sweep && !side.harm.contains(kind))
            row.cells[index] = Words::tr("has none");
    }
    return row;
}

bool saysNothing(const ComparisonRow& row)
{
    return row.values[0] == 0.0 && row.values[1] == 0.0;
}

QString worstFailureText(const DesignProfile& side, const KindHarm& harm, bool withShare)
{
    if (harm.gpusStopped + harm.gpusSlowed == 0)
        return Words::tr("none hit");
    const auto gpus = [&](std::size_t count) {
        return withShare ? Words::tr("%1 (%2)").arg(figures::count(count),
                                                    figures::percent(static_cast<double>(count) / side.gpusAtWork))
                         : figures::count(count);
    };
    if (harm.gpusStopped > 0)
        return Words::tr("%1 stop").arg(gpus(harm.gpusStopped));
    return harm.slowdown > 1 + tolerance
               ? Words::tr("%1 slow %2").arg(gpus(harm.gpusSlowed), figures::factor(harm.slowdown))
               : Words::tr("%1 slow").arg(gpus(harm.gpusSlowed));
}

/// By GPUs stopped. Where none stops, B must do no worse both in GPUs slowed and in how much.
Standing worstFailureStanding(const DesignComparison& comparison, const KindHarm& a, const KindHarm& b)
{
    const auto byGpus = [&](std::size_t KindHarm::*gpus) {
        const auto measure = [&](const DesignProfile& side, const KindHarm& harm) {
            return Amount{static_cast<double>(harm.*gpus) / (comparison.sameLoad() ? 1 : side.gpusAtWork)};
        };
        return standingOf(measure(comparison.a(), a), measure(comparison.b(), b));
    };
    if (a.gpusStopped + b.gpusStopped > 0)
        return byGpus(&KindHarm::gpusStopped);
    const Standing howMany = byGpus(&KindHarm::gpusSlowed);
    const Standing howMuch = standingOf({a.slowdown}, {b.slowdown});
    if (howMany == Standing::Same || howMuch == Standing::Same)
        return std::max(howMany, howMuch);
    return howMany == howMuch ? howMany : Standing::Unjudged;
}

bool isRateGuessed(const DesignComparison& comparison, FailureKind kind)
{
    return std::ranges::any_of(comparison.sides, [&](const SharedProfile& side) {
        return side->harm.contains(kind) && side->harm.at(kind).rate.source == FailureRate::Source::Guess;
    });
}

bool isLoadAlike(const DesignComparison& comparison, const YearlyFigure& figure)
{
    return figure.isAboutRequests ? comparison.sameServices : comparison.sameJobs;
}

enum class KindRows : std::uint8_t { None, Counted, Rated };

/// The total, the total that can be judged if that is another, and the kinds that add to them.
ComparisonSection yearlySection(const DesignComparison& comparison, const QString& title, const YearlyFigure& figure,
                                KindRows kindRows)
{
    const bool isCount = kindRows == KindRows::Counted;
    const FigureUnit unit = isCount ? FigureUnit::Count : FigureUnit::Amount;
    const bool isAlike = isCount ? comparison.sameLoad() : isLoadAlike(comparison, figure);
    const bool isWhole = comparison.listedByOne.empty();
    const Preference less = comparison.canJudgeHarm() ? Preference::Less : Preference::None;
    const auto totals = [&](std::span<const PartKind> leftOut) {
        return figuresOfBoth(comparison, [&](const DesignProfile& side) {
            return side.sweep ? figure.of(side.yearlyHarm(leftOut)) : unknownFigure;
        });
    };
    ComparisonSection section{title};
    section.rows.push_back(
        comparedRow(Words::tr("In all"), totals({}), unit, isAlike && isWhole ? less : Preference::None));
    if (kindRows != KindRows::None) {
        for (const FailureKind kind : comparison.failureKinds()) {
            ComparisonRow row = rowOfKind(comparison, kind, unit, isAlike,
                                          [&](const KindHarm& harm) { return figure.of(harm.yearly); });
            row.isDetail = true;
            if (!isCount && isRateGuessed(comparison, kind))
                row.label = Words::tr("%1 (guessed rate)").arg(row.label);
            const auto addsSome = [&](const SharedProfile& side) {
                return figure.of(harmOfKind(*side, kind).yearly).known > tolerance;
            };
            if (std::ranges::any_of(comparison.sides, addsSome))
                section.rows.push_back(std::move(row));
        }
    }
    if (!comparison.bothHaveWork())
        return section;
    if (!isWhole)
        section.rows.push_back(comparedRow(Words::tr("Of the kinds that both list"), totals(comparison.listedByOne),
                                           unit, isAlike ? less : Preference::None));
    if (!isCount && isScaled(comparison, figure))
        section.rows.push_back(
            comparedRow(Words::tr("For each 1,000 GPUs at work"), fairTotals(comparison, figure), unit, less));
    return section;
}

} // namespace

const YearlyFigure yearlyGpuHours{[](const YearlyHarm& harm) { return harm.risk.gpuHours; }};
const YearlyFigure yearlyRequests{[](const YearlyHarm& harm) { return harm.risk.requests; }, true};
const YearlyFigure yearlyInterruptions{[](const YearlyHarm& harm) { return Amount{harm.jobInterruptions}; }};

QString termFor(FailureKind kind)
{
    return kind.kind == PartKind::Switch ? termFor(kind.tier) : termFor(kind.kind);
}

bool isScaled(const DesignComparison& comparison, const YearlyFigure& figure)
{
    return !isLoadAlike(comparison, figure);
}

SideFigures fairTotals(const DesignComparison& comparison, const YearlyFigure& figure)
{
    return figuresOfBoth(comparison, [&](const DesignProfile& side) -> SideFigure {
        if (!side.sweep || side.gpusAtWork == 0)
            return unknownFigure;
        if (figure.isAboutRequests ? side.cluster->services.empty() : side.cluster->jobs.empty())
            return std::nullopt;
        return scaled(figure.of(side.yearlyHarm(comparison.listedByOne)),
                      isScaled(comparison, figure) ? 1000.0 / side.gpusAtWork : 1);
    });
}

ComparisonRow worstFailureRow(const DesignComparison& comparison, FailureKind kind)
{
    ComparisonRow row = rowOfKind(comparison, kind, FigureUnit::Count, false,
                                  [](const KindHarm& harm) { return Amount{static_cast<double>(harm.gpusStopped)}; });
    for (const std::size_t index : {0, 1}) {
        const DesignProfile& side = *comparison.sides[index];
        const KindHarm& harm = harmOfKind(side, kind);
        row.failed[index] = harm.worst;
        if (harm.worst)
            row.cells[index] = worstFailureText(side, harm, !comparison.sameLoad() && comparison.bothHaveWork());
    }
    row.values = {};
    if (canJudgeKind(comparison, kind))
        row.standing =
            worstFailureStanding(comparison, harmOfKind(comparison.a(), kind), harmOfKind(comparison.b(), kind));
    // A verdict by share must not stand beside a count that points the other way.
    if (!comparison.sameLoad())
        row.difference.clear();
    return row;
}

ComparisonRow droppedRequestsRow(const DesignComparison& comparison, FailureKind kind)
{
    ComparisonRow row = rowOfKind(comparison, kind, FigureUnit::Amount, comparison.sameServices,
                                  [](const KindHarm& harm) { return harm.droppedRps; });
    row.failed = {harmOfKind(comparison.a(), kind).worstForRequests, harmOfKind(comparison.b(), kind).worstForRequests};
    return row;
}

std::vector<ComparisonSection> harmSections(const DesignComparison& comparison)
{
    const Cluster& a = *comparison.a().cluster;
    const Cluster& b = *comparison.b().cluster;
    const bool hasServices = !a.services.empty() || !b.services.empty();
    ComparisonSection worst{Words::tr("GPUs hit by the worst single failure")};
    ComparisonSection dropped{Words::tr("Most requests/s dropped by a single failure")};
    for (const FailureKind kind : comparison.failureKinds()) {
        worst.rows.push_back(worstFailureRow(comparison, kind));
        if (ComparisonRow row = droppedRequestsRow(comparison, kind); hasServices && !saysNothing(row))
            dropped.rows.push_back(std::move(row));
    }
    std::vector<ComparisonSection> sections{
        std::move(worst), std::move(dropped),
        yearlySection(comparison, Words::tr("Single points of failure"), singlePointCount, KindRows::Counted)};
    if (!a.jobs.empty() || !b.jobs.empty() || !hasServices) {
        sections.push_back(
            yearlySection(comparison, Words::tr("Job interruptions a year"), yearlyInterruptions, KindRows::None));
        sections.push_back(
            yearlySection(comparison, Words::tr("Risk a year: GPU-hours lost"), yearlyGpuHours, KindRows::Rated));
    }
    if (hasServices)
        sections.push_back(
            yearlySection(comparison, Words::tr("Risk a year: requests lost"), yearlyRequests, KindRows::Rated));
    std::erase_if(sections, [](const ComparisonSection& section) { return section.rows.empty(); });
    return sections;
}

} // namespace faultmap
