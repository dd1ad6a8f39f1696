#include "model/cluster/algorithms.h"
#include "model/wording/design/comparison_rows.h"
#include "model/wording/design/design_wording.h"
#include "model/wording/figures.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

#include <cmath>

namespace faultmap {
namespace {

constexpr std::size_t mostKindsToldEachWay = 3;

bool isDecided(Standing standing)
{
    return standing == Standing::Better || standing == Standing::Worse;
}

QString tellHardwareChange(const DesignComparison& comparison)
{
    const Cluster& a = *comparison.a().cluster;
    const Cluster& b = *comparison.b().cluster;
    std::vector<Sentence> more;
    std::vector<Sentence> fewer;
    for (const PartKind kind : {PartKind::Gpu, PartKind::Host, PartKind::Nic, PartKind::Switch, PartKind::Cable,
                                PartKind::Rack, PartKind::Feed, PartKind::Egress}) {
        if (contains(comparison.listedByOne, kind))
            continue;
        if (b.count(kind) > a.count(kind))
            more.emplace_back(counted(b.count(kind) - a.count(kind), kind));
        else if (b.count(kind) < a.count(kind))
            fewer.emplace_back(counted(a.count(kind) - b.count(kind), kind));
    }
    if (!more.empty() && !fewer.empty())
        return filled(Words::tr("Compared with A, B adds %1, and does without %2."),
                      {Sentence::listing(more), Sentence::listing(fewer)});
    if (!more.empty())
        return filled(Words::tr("Compared with A, B adds %1."), {Sentence::listing(more)});
    if (!fewer.empty())
        return filled(Words::tr("Compared with A, B does without %1."), {Sentence::listing(fewer)});
    if (comparison.a().figures.cableCounts != comparison.b().figures.cableCounts)
        return Words::tr("B takes as many switches and cables as A, but not of the same tiers and speeds.");
    return comparison.listedByOne.empty() ? Words::tr("B takes the same hardware as A.")
                                          : Words::tr("B takes as many hosts, switches and cables as A.");
}

/// The sentences for a yearly figure. %1 is the difference, and %2 both figures; in `same`, %1 is the figure.
struct YearlyPatterns {
    QString fewer;
    QString more;
    QString same;
};

/// Empty if the figure cannot be compared.
QString tellYearlyChange(const DesignComparison& comparison, const YearlyFigure& figure, const YearlyPatterns& patterns)
{
    const SideFigures both = fairTotals(comparison, figure);
    const Amount a = both[0].value_or(unknownFigure);
    const Amount b = both[1].value_or(unknownFigure);
    if (a.incomplete || b.incomplete)
        return {};
    const Standing standing = standingOf(a, b);
    const ComparisonRow row = comparedRow({}, both, FigureUnit::Amount);
    const double gap = std::abs(b.known - a.known);
    QString change = filled(Words::tr("%1 against %2"), {row.cells[1], row.cells[0]});
    if (a.known > 0 && b.known > 0)
        change = (b.known < a.known ? Words::tr("%1, %2 less") : Words::tr("%1, %2 more"))
                     .arg(change, figures::percent(gap / a.known));
    const QString told = standing == Standing::Same
                             ? filled(patterns.same, {row.cells[1]})
                             : filled(standing == Standing::Better ? patterns.fewer : patterns.more,
                                      {figureText(Amount{gap}, FigureUnit::Amount), change});
    return isScaled(comparison, figure) ? Words::tr("For each 1,000 GPUs at work: %1").arg(told) : told;
}

QStringList tellRiskChange(const DesignComparison& comparison)
{
    if (!comparison.bothHaveWork())
        return {Words::tr("What that does to the risk is unknown.")};
    if (!comparison.canJudgeHarm())
        return {Words::tr("Their risks cannot be compared, since some work stops or sheds with nothing failed.")};
    const Cluster& a = *comparison.a().cluster;
    const Cluster& b = *comparison.b().cluster;
    QStringList told;
    if (!a.jobs.empty() && !b.jobs.empty()) {
        told << tellYearlyChange(comparison, yearlyGpuHours,
                                 {Words::tr("B loses %1 fewer GPU-hours a year (%2)."),
                                  Words::tr("B loses %1 more GPU-hours a year (%2)."),
                                  Words::tr("Both lose %1 GPU-hours a year.")});
        if (told.back().isEmpty())
            told << tellYearlyChange(comparison, yearlyInterruptions,
                                     {Words::tr("B has %1 fewer job interruptions a year (%2)."),
                                      Words::tr("B has %1 more job interruptions a year (%2)."),
                                      Words::tr("Both have %1 job interruptions a year.")})
                 << Words::tr("The GPU-hours lost cannot be compared, since a job has no checkpoint interval.");
    }
    if (!a.services.empty() && !b.services.empty()) {
        told << tellYearlyChange(comparison, yearlyRequests,
                                 {Words::tr("B loses %1 fewer requests a year (%2)."),
                                  Words::tr("B loses %1 more requests a year (%2)."),
                                  Words::tr("Both lose %1 requests a year.")});
        if (told.back().isEmpty())
            told << Words::tr("The requests lost cannot be compared, since a service does not state its rates.");
    }
    told.removeAll(QString());
    return told.isEmpty()
               ? QStringList{Words::tr("Their risks cannot be compared, since one trains and the other serves.")}
               : told;
}

QString tellWorstFailure(const DesignComparison& comparison, FailureKind kind, const ComparisonRow& row)
{
    const auto harmIn = [&](std::size_t index) {
        const DesignProfile& side = *comparison.sides[index];
        const KindHarm& harm = side.harm.at(kind);
        const std::size_t count = harm.gpusStopped > 0 ? harm.gpusStopped : harm.gpusSlowed;
        QString gpus = counted(count, PartKind::Gpu);
        if (!comparison.sameLoad())
            gpus = Words::tr("%1 (%2)").arg(gpus, figures::percent(static_cast<double>(count) / side.gpusAtWork));
        if (harm.gpusStopped > 0)
            return filled(Words::tr("stops %1"), {gpus});
        if (count == 0)
            return Words::tr("hits no GPU");
        return harm.slowdown > 1 + tolerance
                   ? filled(Words::tr("slows %1 by %2 without a stop"), {gpus, figures::percent(harm.slowdown - 1)})
                   : filled(Words::tr("slows %1 without a stop"), {gpus});
    };
    if (row.failed[0] && row.failed[1])
        return filled(Words::tr("In B the worst %1 failure %2; in A it %3."), {termFor(kind), harmIn(1), harmIn(0)});
    const std::size_t side = row.failed[0] ? 0 : 1;
    return filled(Words::tr("In %3 the worst %1 failure %2; %4 has no such part."),
                  {termFor(kind), harmIn(side), sideLetter(side), sideLetter(1 - side)});
}

/// The largest changes, so many for B and as many against it, so that a gain never crowds out a loss.
QStringList tellWorstFailures(const DesignComparison& comparison)
{
    struct Change {
        std::pair<double, bool> weight;
        Standing standing{};
        QString text;
    };
    std::vector<Change> changes;
    for (const FailureKind kind : comparison.failureKinds()) {
        const auto stoppedShare = [&](const DesignProfile& side) {
            const auto found = side.harm.find(kind);
            return found == side.harm.end() ? 0 : static_cast<double>(found->second.gpusStopped) / side.gpusAtWork;
        };
        const bool isSwitch = kind.kind == PartKind::Switch;
        if (const ComparisonRow row = worstFailureRow(comparison, kind); isDecided(row.standing))
            changes.push_back({{std::abs(stoppedShare(comparison.a()) - stoppedShare(comparison.b())), isSwitch},
                               row.standing,
                               tellWorstFailure(comparison, kind, row)});
        if (const ComparisonRow row = droppedRequestsRow(comparison, kind); isDecided(row.standing)) {
            const double a = row.values[0].value_or(0);
            const double b = row.values[1].value_or(0);
            if (row.values[0] && row.values[1])
                changes.push_back({{std::abs(a - b) / std::max(a, b), isSwitch},
                                   row.standing,
                                   filled(Words::tr("The worst %1 failure drops %2 requests/s in B, and %3 in A."),
                                          {termFor(kind), figures::number(b), figures::number(a)})});
        }
    }
    std::ranges::stable_sort(changes, std::greater(), &Change::weight);
    QStringList told;
    std::map<Standing, std::size_t> counts;
    for (const Change& change : changes)
        if (++counts[change.standing] <= mostKindsToldEachWay)
            told << change.text;
    if (changes.empty() && comparison.canJudgeHarm() && comparison.sameLoad())
        told << Words::tr("Kind by kind, no worst failure is clearly better or worse in B.");
    return told;
}

/// The kind that moves a figure most, since a total hides whether the fabric or something else made the difference.
QString tellLargestShift(const DesignComparison& comparison, const YearlyFigure& figure, const QString& pattern)
{
    if (!comparison.canJudgeHarm() || isScaled(comparison, figure))
        return {};
    std::optional<FailureKind> largest;
    SideFigures ofLargest;
    double widest = 0;
    for (const FailureKind kind : comparison.failureKinds()) {
        const auto of = [&](const DesignProfile& side) {
            return side.harm.contains(kind) ? figure.of(side.harm.at(kind).yearly) : Amount();
        };
        const Amount a = of(comparison.a());
        const Amount b = of(comparison.b());
        if (a.incomplete || b.incomplete)
            return {};
        const double gap = std::abs(a.known - b.known);
        if (!contains(comparison.listedByOne, kind.kind) && isDecided(standingOf(a, b)) && gap > widest) {
            largest = kind;
            ofLargest = {a, b};
            widest = gap;
        }
    }
    return largest ? pattern.arg(termFor(*largest), figureText(ofLargest[1], FigureUnit::Amount),
                                 figureText(ofLargest[0], FigureUnit::Amount))
                   : QString();
}

QStringList tellHealthyChanges(const DesignComparison& comparison)
{
    QStringList told;
    const auto add = [&](const QString& pattern, FigureUnit unit,
                         const std::function<std::optional<double>(const DesignProfile&)>& figureOf) {
        const std::optional<double> a = figureOf(comparison.a());
        const std::optional<double> b = figureOf(comparison.b());
        if (a && b && isDecided(standingOf({*a}, {*b})))
            told << pattern.arg(figureText(Amount{*b}, unit), figureText(Amount{*a}, unit));
    };
    add(Words::tr("Each GPU has %1 of bandwidth in B, and %2 in A."), FigureUnit::Gbps,
        [](const DesignProfile& side) { return side.figures.gbpsForEachGpu(); });
    add(Words::tr("The worst oversubscription is %1 in B, and %2 in A."), FigureUnit::Ratio,
        [](const DesignProfile& side) {
            return std::max(side.figures.of(Tier::Leaf).oversubscription,
                            side.figures.of(Tier::Spine).oversubscription);
        });
    add(Words::tr("With nothing failed, congestion stretches a job's traffic up to %1 in B, and %2 in A."),
        FigureUnit::Factor, &DesignProfile::worstStretch);
    return told;
}

QString tellViolationChanges(const DesignComparison& comparison)
{
    std::vector<Sentence> clauses;
    const auto add = [&](RuleChange::Group RuleChange::*group, const QString& pattern) {
        std::size_t sum = 0;
        QStringList rules;
        for (const RuleChange& change : comparison.rules) {
            sum += (change.*group).count;
            if ((change.*group).count > 0)
                rules << QString::fromStdString(std::string(keyOf(change.rule)));
        }
        constexpr qsizetype mostNamed = 3;
        if (rules.size() > mostNamed)
            rules = rules.first(mostNamed) << QStringLiteral("…");
        if (sum > 0)
            clauses.emplace_back(pattern.arg(figures::count(sum), rules.join(Words::tr(", ", "between names"))));
    };
    add(&RuleChange::cleared, Words::tr("clears %1 (%2)"));
    add(&RuleChange::added, Words::tr("adds %1 (%2)"));
    add(&RuleChange::kept, Words::tr("keeps %1 (%2)"));
    return clauses.empty() ? QString()
                           : filled(Words::tr("Of the violations of rules, B %1."), {Sentence::listing(clauses)});
}

} // namespace

ComparisonStory tellComparison(const DesignComparison& comparison, std::size_t mostJobs)
{
    ComparisonStory story{.conclusion = QStringList{tellHardwareChange(comparison)} + tellRiskChange(comparison),
                          .findings = tellWorstFailures(comparison),
                          .caveats = comparisonCaveats(comparison),
                          .sections = comparisonTable(comparison, mostJobs),
                          .notes = comparisonNotes(comparison)};
    story.findings
        << tellLargestShift(comparison, yearlyGpuHours,
                            Words::tr("The GPU-hours differ most in %1 failures: %2 a year in B, and %3 in A."))
        << tellLargestShift(comparison, yearlyRequests,
                            Words::tr("The requests differ most in %1 failures: %2 a year in B, and %3 in A."))
        << tellHealthyChanges(comparison) << tellViolationChanges(comparison);
    story.findings.removeAll(QString());
    return story;
}

} // namespace faultmap
