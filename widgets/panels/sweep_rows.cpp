#include "widgets/panels/sweep_rows.h"

#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"

namespace faultmap {
namespace {

QStringList figureHeads()
{
    return {Diagram::tr("GPUs stopped"), Diagram::tr("Dropped/s"), Diagram::tr("GPUs slowed"),
            Diagram::tr("GPU-hours")};
}

/// For sorting; an unknown figure is the worst.
double figureOf(const SweepOutcome& outcome, int figure)
{
    const Totals& totals = outcome.totals;
    return std::array{static_cast<double>(totals.gpusStopped),
                      totals.droppedRps.value_or(std::numeric_limits<double>::infinity()),
                      static_cast<double>(totals.gpusSlowed), outcome.cost.gpuHours.known}[figure];
}

QString figureOf(const SweepRowStory& story, int figure)
{
    return std::array{story.gpusStopped, story.droppedRps, story.gpusSlowed, story.gpuHours}[figure];
}

/// Tells each row once, when it is first asked for.
std::function<const SweepRowStory&(std::size_t)> toldOnce(std::function<SweepRowStory(std::size_t)> tell)
{
    return [tell = std::move(tell), told = std::make_shared<std::unordered_map<std::size_t, SweepRowStory>>()](
               std::size_t row) -> const SweepRowStory& {
        const auto known = told->find(row);
        return known != told->end() ? known->second : told->emplace(row, tell(row)).first->second;
    };
}

/// Columns: how many, which, the four figures, the risk if there is one, and who is hit.
TableRows storyRows(std::size_t count, const std::function<SweepRowStory(std::size_t)>& tell,
                    const std::function<const SweepOutcome&(std::size_t)>& outcomeOf,
                    const std::function<double(std::size_t)>& riskOf)
{
    constexpr int firstFigure = 2;
    constexpr int riskColumn = 6;
    const auto story = toldOnce(tell);
    QStringList heads = QStringList{Diagram::tr("Failure of"), Diagram::tr("Which")} + figureHeads();
    if (riskOf)
        heads.append(Diagram::tr("GPU-hours a year"));
    heads.append(Diagram::tr("Who is hit"));
    const auto last = static_cast<int>(heads.size() - 1);
    return {heads, count,
            [=](std::size_t row, int column) {
                const SweepRowStory& told = story(row);
                if (column < firstFigure || column == last)
                    return column == 0 ? told.count : (column == 1 ? told.name : told.workloads).plain();
                return column == riskColumn ? told.gpuHoursPerYear : figureOf(told, column - firstFigure);
            },
            [story](std::size_t row) { return lookOf(story(row).harm); },
            [=](std::size_t row, int column) -> std::optional<double> {
                if (column < firstFigure || column == last)
                    return std::nullopt;
                return column == riskColumn ? riskOf(row) : figureOf(outcomeOf(row), column - firstFigure);
            }};
}

} // namespace

TableRows foldedRows(const std::shared_ptr<const Study>& study, const SharedSweep& sweep)
{
    return storyRows(
        sweep->rows.size(), [=](std::size_t row) { return tellSweepRow(study->cluster(), *sweep, sweep->rows[row]); },
        [=](std::size_t row) -> const SweepOutcome& { return sweep->outcomes[sweep->rows[row].outcome]; },
        [=](std::size_t row) { return sweep->rows[row].riskPerYear.gpuHours.known; });
}

TableRows pairRows(const std::shared_ptr<const Study>& study, const SharedSweep& sweep)
{
    return storyRows(
        sweep->pairRows.size(),
        [=](std::size_t row) { return tellPairRow(study->cluster(), *sweep, sweep->pairRows[row]); },
        [=](std::size_t row) -> const SweepOutcome& {
            return sweep->outcomes[sweep->pairs[sweep->pairRows[row].first].outcome];
        },
        {});
}

TableRows scenarioRows(const std::shared_ptr<const Study>& study, const SharedSweep& sweep)
{
    // Scenarios with one outcome read alike but for their part, so each outcome is told once.
    const auto story = toldOnce([=](std::size_t outcome) {
        const OutcomeId id(outcome);
        const auto first = std::find_if(sweep->scenarios.begin(), sweep->scenarios.end(),
                                        [id](const SweepScenario& scenario) { return scenario.outcome == id; });
        return tellSweepRow(study->cluster(), *sweep,
                            {first->part.kind(), id, static_cast<std::size_t>(first - sweep->scenarios.begin()), 1,
                             sweep->outcomes[id].hits});
    });
    constexpr int last = 5;
    return {QStringList(Diagram::tr("Failure of")) + figureHeads() + QStringList(Diagram::tr("Who is hit")),
            sweep->scenarios.size(),
            [=](std::size_t row, int column) {
                const auto [part, outcome] = sweep->scenarios[row];
                return column == 0      ? fullNameOf(study->cluster(), part)
                       : column == last ? story(outcome.index()).workloads.plain()
                                        : figureOf(story(outcome.index()), column - 1);
            },
            [=](std::size_t row) { return lookOf(story(sweep->scenarios[row].outcome.index()).harm); },
            [=](std::size_t row, int column) {
                return column == 0 || column == last
                           ? std::nullopt
                           : std::optional(figureOf(sweep->outcomes[sweep->scenarios[row].outcome], column - 1));
            }};
}

SweepNotes singlePointNotes(const Cluster& cluster, const Sweep& sweep)
{
    SweepNotes notes;
    for (const Sentence& warning : tellSweepWarnings(cluster, sweep))
        notes.emplace_back(Diagram::tr("warning"), warning);
    for (const SinglePoints& points : sweep.singlePoints) {
        notes.emplace_back(termFor(PartKind::Tenant), tellSinglePoints(cluster, points));
        for (auto first = points.parts.begin(); first != points.parts.end();) {
            const auto last =
                std::find_if(first, points.parts.end(), [&](Part part) { return part.kind() != first->kind(); });
            notes.emplace_back(counted(last - first, first->kind()), Sentence::naming(cluster, {first, last}));
            first = last;
        }
    }
    return notes;
}

SweepNotes riskNotes(const Cluster& cluster, const Sweep& sweep)
{
    SweepNotes notes;
    for (const JobId job : cluster.jobs.ids())
        notes.emplace_back(termFor(PartKind::Job), tellReliability(cluster, sweep, job));
    for (const FailureRateStory& rate : tellFailureRates(cluster, sweep))
        notes.emplace_back(Diagram::tr("failure rate"),
                           filled(Diagram::tr("%1: %2 a year each (%3)"), {rate.kind, rate.perYear, rate.source}));
    for (const Sentence& assumption : tellSweepAssumptions(cluster, sweep))
        notes.emplace_back(Diagram::tr("assumption"), assumption);
    return notes;
}

} // namespace faultmap
