#include "model/wording/design/comparison_rows.h"
#include "model/wording/design/design_wording.h"
#include "model/wording/figures.h"
#include "model/wording/sweep_phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

#include <cmath>
#include <set>

namespace faultmap {
namespace {

SideFigure figureIfAny(std::optional<double> value)
{
    return value ? SideFigure(Amount{*value}) : std::nullopt;
}

ComparisonSection hardwareSection(const DesignComparison& comparison)
{
    ComparisonSection section{Words::tr("Hardware")};
    const auto add = [&](const QString& label, const std::function<std::size_t(const DesignFigures&)>& count,
                         bool isDetail = false) {
        const std::size_t a = count(comparison.a().figures);
        const std::size_t b = count(comparison.b().figures);
        if (a + b == 0)
            return;
        const SideFigures both{Amount{static_cast<double>(a)}, Amount{static_cast<double>(b)}};
        section.rows.emplace_back(comparedRow(label, both, FigureUnit::Count)).isDetail = isDetail;
    };
    const auto addPerGpus = [&](std::size_t DesignFigures::*count) {
        const std::size_t a = comparison.a().figures.gpus;
        const std::size_t b = comparison.b().figures.gpus;
        if (a == b || a == 0 || b == 0 || comparison.a().figures.*count + comparison.b().figures.*count == 0)
            return;
        const SideFigures both = figuresOfBoth(comparison, [&](const DesignProfile& side) {
            return Amount{1000.0 * (side.figures.*count) / side.figures.gpus};
        });
        section.rows.emplace_back(comparedRow(Words::tr("For each 1,000 GPUs"), both, FigureUnit::Amount)).isDetail =
            true;
    };
    add(pluralLabel(PartKind::Gpu), &DesignFigures::gpus);
    add(pluralLabel(PartKind::Host), &DesignFigures::hosts);
    add(pluralLabel(PartKind::Nic), &DesignFigures::nics);
    add(pluralLabel(PartKind::Switch), &DesignFigures::switches);
    addPerGpus(&DesignFigures::switches);
    for (const Tier tier : switchTiers)
        add(
            pluralLabel(tier), [&](const DesignFigures& design) { return design.of(tier).switches; }, true);
    add(Words::tr("Switch ports in use"), &DesignFigures::switchPorts);
    add(pluralLabel(PartKind::Cable), &DesignFigures::cables);
    addPerGpus(&DesignFigures::cables);
    std::set<std::pair<CableTier, Speed>> cableKinds;
    for (const SharedProfile& side : comparison.sides)
        for (const CableCount& count : side->figures.cableCounts)
            cableKinds.emplace(count.tier, count.speed);
    for (const std::pair<CableTier, Speed>& kind : cableKinds) {
        const auto cables = [&](const DesignFigures& design) -> std::size_t {
            for (const CableCount& count : design.cableCounts)
                if (count.tier == kind.first && count.speed == kind.second)
                    return count.cables;
            return 0;
        };
        add(Words::tr("%1, %2", "clauses").arg(cablesLabel(kind.first), figures::speed(kind.second)), cables, true);
    }
    add(pluralLabel(PartKind::Rack), &DesignFigures::racks);
    add(pluralLabel(PartKind::Feed), &DesignFigures::feeds);
    add(pluralLabel(PartKind::Egress), &DesignFigures::egresses);
    return section;
}

ComparisonSection fabricSection(const DesignComparison& comparison)
{
    ComparisonSection section{Words::tr("Fabric")};
    const SideFigures bandwidth =
        figuresOfBoth(comparison, [](const DesignProfile& side) { return figureIfAny(side.figures.gbpsForEachGpu()); });
    section.rows.push_back(
        comparedRow(Words::tr("Bandwidth for each GPU"), bandwidth, FigureUnit::Gbps, Preference::More));
    for (const Tier tier : {Tier::Leaf, Tier::Spine}) {
        const SideFigures both = figuresOfBoth(
            comparison, [&](const DesignProfile& side) { return figureIfAny(side.figures.of(tier).oversubscription); });
        if (!both[0] && !both[1])
            continue;
        // Uplinks beyond what the hosts can fill buy nothing while all is healthy.
        const bool matters = std::max(both[0], both[1]) > Amount{1 + tolerance};
        section.rows.push_back(comparedRow(oversubscriptionLabel(tier), both, FigureUnit::Ratio,
                                           matters ? Preference::Less : Preference::None));
    }
    section.rows.push_back(
        {.label = Words::tr("Routing"),
         .cells = {termFor(comparison.a().figures.routing), termFor(comparison.b().figures.routing)}});
    return section;
}

void addJobRows(const DesignComparison& comparison, const std::array<JobId, 2>& job, ComparisonSection& section)
{
    const auto ofJob = [&](const std::function<SideFigure(const DesignProfile&, JobId)>& figureOf) {
        return SideFigures{job[0] ? figureOf(comparison.a(), job[0]) : std::nullopt,
                           job[1] ? figureOf(comparison.b(), job[1]) : std::nullopt};
    };
    const std::size_t side = job[0] ? 0 : 1;
    const QString name = QString::fromStdString(comparison.sides[side]->cluster->jobs[job[side]].name);
    const SideFigures gpus = ofJob([](const DesignProfile& design, JobId id) {
        return Amount{static_cast<double>(design.cluster->jobs[id].gpus.size())};
    });
    section.rows.push_back(comparedRow(Words::tr("GPUs of job %1").arg(name), gpus, FigureUnit::Count));

    const auto add = [&](const QString& label, const SideFigures& both, FigureUnit unit, Preference preference) {
        if (both[0] || both[1])
            section.rows.emplace_back(comparedRow(label, both, unit, preference)).isDetail = true;
    };
    add(Words::tr("Healthy stretch"),
        ofJob([](const DesignProfile& design, JobId id) { return figureIfAny(design.stretch[id]); }),
        FigureUnit::Factor, Preference::Less);
    const bool isFair = gpus[0] == gpus[1] && comparison.canJudgeHarm() && comparison.listedByOne.empty();
    const Preference more = isFair ? Preference::More : Preference::None;
    add(Words::tr("Time between interruptions"), ofJob([](const DesignProfile& design, JobId id) {
            const std::optional<Duration> mtbf = design.sweep->jobs[id].mtbf;
            return mtbf ? SideFigure(Amount{mtbf->seconds() / 3600}) : std::nullopt;
        }),
        FigureUnit::Hours, more);
    add(Words::tr("Productive time"), ofJob([](const DesignProfile& design, JobId id) {
            return figureIfAny(design.sweep->jobs[id].productiveShare);
        }),
        FigureUnit::Share, more);
}

ComparisonSection workSection(const DesignComparison& comparison, std::size_t mostJobs)
{
    const std::size_t shown = std::min(mostJobs, comparison.jobs.size());
    ComparisonSection section{shown == comparison.jobs.size()
                                  ? Words::tr("Work")
                                  : Words::tr("Work, with the %1 largest of %2 jobs")
                                        .arg(figures::count(shown), figures::count(comparison.jobs.size()))};
    const SideFigures atWork = figuresOfBoth(
        comparison, [](const DesignProfile& side) { return Amount{static_cast<double>(side.gpusAtWork)}; });
    section.rows.push_back(comparedRow(Words::tr("GPUs at work"), atWork, FigureUnit::Count));
    if (shown < comparison.jobs.size()) {
        const SideFigures worst =
            figuresOfBoth(comparison, [](const DesignProfile& side) { return figureIfAny(side.worstStretch()); });
        section.rows.push_back(
            comparedRow(Words::tr("Worst healthy stretch of any job"), worst, FigureUnit::Factor, Preference::Less));
    }
    for (std::size_t place = 0; place < shown; ++place)
        addJobRows(comparison, comparison.jobs[place], section);
    return section;
}

ComparisonSection violationsSection(const DesignComparison& comparison)
{
    ComparisonSection section{Words::tr("Violations of the rules")};
    for (const RuleChange& change : comparison.rules) {
        ComparisonRow row{QString::fromStdString(std::string(keyOf(change.rule)))};
        for (const std::size_t side : {0, 1}) {
            const RuleChange::Side& found = change.sides[side];
            row.cells[side] = found.checked ? figures::count(found.violations) : Words::tr("not checked");
            row.values[side] = found.checked ? std::optional<double>(found.violations) : std::nullopt;
            if (found.waived > 0)
                row.cells[side] = Words::tr("%1 (%2 waived)").arg(row.cells[side], figures::count(found.waived));
        }
        QStringList changes;
        for (const auto& [count, pattern] : {std::pair(change.added.count, Words::tr("%1 new")),
                                             std::pair(change.cleared.count, Words::tr("%1 cleared")),
                                             std::pair(change.kept.count, Words::tr("%1 kept"))})
            if (count > 0)
                changes << pattern.arg(figures::count(count));
        row.difference = changes.join(Words::tr(", "));
        if (change.sides[0].checked && change.sides[1].checked)
            row.standing =
                standingOf({static_cast<double>(change.cleared.count)}, {static_cast<double>(change.added.count)});
        section.rows.push_back(std::move(row));
    }
    if (section.rows.empty())
        section.rows.push_back(
            comparedRow(Words::tr("Of the rules that could be checked"), {Amount(), Amount()}, FigureUnit::Count));
    return section;
}

QString differenceText(double a, double b, FigureUnit unit)
{
    const QString sign = b > a ? QStringLiteral("+") : QStringLiteral("−");
    const double gap = std::abs(b - a);
    if (unit == FigureUnit::Share)
        return Words::tr("%1 points").arg(sign + figures::number(gap * 100));
    const QString share = a > 0 ? sign + figures::percent(gap / a) : QString();
    if (unit == FigureUnit::Ratio || unit == FigureUnit::Factor || unit == FigureUnit::Hours)
        return share;
    const QString amount = sign + figureText(Amount{gap}, unit);
    return a > 0 && b > 0 ? Words::tr("%1 (%2)").arg(amount, share) : amount;
}

} // namespace

SideFigures figuresOfBoth(const DesignComparison& comparison,
                          const std::function<SideFigure(const DesignProfile&)>& figureOf)
{
    return {figureOf(comparison.a()), figureOf(comparison.b())};
}

Amount scaled(Amount amount, double factor)
{
    amount.known *= factor;
    return amount;
}

QString figureText(const SideFigure& figure, FigureUnit unit)
{
    if (!figure)
        return QStringLiteral("–");
    if (figure->incomplete || unit == FigureUnit::Amount)
        return phrases::amount(*figure);
    switch (unit) {
    case FigureUnit::Ratio:
        return figures::ratio(figure->known);
    case FigureUnit::Factor:
        return figures::factor(figure->known);
    case FigureUnit::Gbps:
        return figures::speed(Speed::fromGbps(figure->known));
    case FigureUnit::Share:
        return QString::number(figure->known * 100, 'f', 2) + '%'; // Designs differ by hundredths.
    case FigureUnit::Hours:
        return Words::tr("%1 h").arg(figures::number(figure->known));
    default:
        return figures::count(std::llround(figure->known));
    }
}

ComparisonRow comparedRow(const QString& label, const SideFigures& both, FigureUnit unit, Preference preference)
{
    const SideFigure& a = both[0];
    const SideFigure& b = both[1];
    ComparisonRow row{.label = label,
                      .cells = {figureText(a, unit), figureText(b, unit)},
                      .values = {a ? a->exact() : std::nullopt, b ? b->exact() : std::nullopt}};
    if (!a || !b)
        return row;
    const Standing standing = preference == Preference::More ? standingOf(*b, *a) : standingOf(*a, *b);
    if (preference != Preference::None)
        row.standing = standing;
    if (!a->incomplete && !b->incomplete && standing != Standing::Same)
        row.difference = differenceText(a->known, b->known, unit);
    return row;
}

QString ComparisonRow::verdict() const
{
    if (standing == Standing::Better)
        return Words::tr("✓ better");
    return standing == Standing::Worse ? Words::tr("✗ worse") : QString();
}

std::vector<ComparisonSection> comparisonTable(const DesignComparison& comparison, std::size_t mostJobs)
{
    std::vector<ComparisonSection> sections{hardwareSection(comparison), fabricSection(comparison),
                                            workSection(comparison, mostJobs)};
    for (ComparisonSection& section : harmSections(comparison))
        sections.push_back(std::move(section));
    sections.push_back(violationsSection(comparison));
    return sections;
}

std::vector<QStringList> comparisonSheet(const std::array<QString, 2>& names, const ComparisonStory& story)
{
    std::vector<QStringList> sheet{{Words::tr("Section"), Words::tr("Figure"), Words::tr("Detail"),
                                    Words::tr("A: %1").arg(names[0]), Words::tr("B: %1").arg(names[1]),
                                    Words::tr("Difference"), Words::tr("B is")}};
    const auto plain = [](double value) { return QString::number(value, 'g', 10); };
    for (const ComparisonSection& section : story.sections) {
        QString figure;
        for (const ComparisonRow& row : section.rows) {
            figure = row.isDetail ? figure : row.label;
            const std::optional<double> a = row.values[0];
            const std::optional<double> b = row.values[1];
            const QString difference = a && b ? plain(row.difference.isEmpty() ? 0 : *b - *a) : row.difference;
            sheet.push_back({section.title, figure, row.isDetail ? row.label : QString(), a ? plain(*a) : row.cells[0],
                             b ? plain(*b) : row.cells[1], difference, row.verdict()});
        }
    }
    for (const QString& sentence : story.conclusion)
        sheet.push_back({Words::tr("Conclusion"), sentence, {}, {}, {}, {}, {}});
    for (const QString& sentence : story.caveats)
        sheet.push_back({Words::tr("Not like for like"), sentence, {}, {}, {}, {}, {}});
    return sheet;
}

} // namespace faultmap
