#include "widgets/panels/chart_pages.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/references.h"
#include "model/formats/checks_file.h"
#include "model/health/training/spikes.h"
#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "widgets/panels/charts_panel.h"

#include <bit>

namespace faultmap {
namespace {

std::vector<training::Pace> pacesToDraw(const training::JobTimings& job)
{
    return job.paces(defaultThresholds()[Threshold::StragglerExcess]);
}

RankPlot plotOfRanks(const training::JobTimings& job, const std::vector<training::Pace>& paces)
{
    constexpr unsigned mostBars = 64; // Each stays a few pixels wide in a narrow panel.
    const auto last = static_cast<unsigned>(job.ranks.back().rank);
    RankPlot plot{static_cast<int>(std::bit_ceil(last / mostBars + 1))};
    plot.bars.resize(last / plot.ranksPerBar + 1);
    for (std::size_t i = 0; i < paces.size(); ++i) {
        const training::RankTiming& rank = job.ranks[i];
        const RankPlot::Bar bar{rank.rank, rank.subject->match.part, rank.compute, rank.wait.value_or(Duration()),
                                paces[i] == training::Pace::Straggles};
        std::optional<RankPlot::Bar>& kept = plot.bars[rank.rank / plot.ranksPerBar];
        if (!kept || (bar.straggles == kept->straggles ? bar.compute > kept->compute : bar.straggles))
            kept = bar;
    }
    return plot;
}

Sentence captionOfRanks(const Cluster& cluster, const training::JobTimings& job, const RankPlot& plot,
                        std::size_t stragglers)
{
    RankPlot::Bar worst;
    for (const std::optional<RankPlot::Bar>& bar : plot.bars) {
        if (bar && bar->straggles == (stragglers > 0) && bar->compute >= worst.compute)
            worst = *bar;
    }
    Sentence rank = QString::number(worst.rank);
    if (worst.gpu)
        rank = Sentence::fill(ChartsPanel::tr("%1, on %2,"), {rank, Sentence::naming(cluster, {worst.gpu})});
    const QString pattern =
        stragglers == 0   ? ChartsPanel::tr("Of %4 ranks read, rank %1 computes longest: %2 against a median of %3.")
        : stragglers == 1 ? ChartsPanel::tr("Rank %1 holds up the others: it computes for %2 against a median of %3.")
                          : ChartsPanel::tr("%5 ranks hold up the others. Rank %1 is the slowest: it computes for %2 "
                                            "against a median of %3.");
    return Sentence::fill(pattern, {rank, figures::duration(worst.compute), figures::duration(job.usualCompute()),
                                    figures::count(job.ranks.size()), figures::count(stragglers)});
}

Sentence captionOfHistory(const Cluster& cluster, Part part, const training::PeerHistory& history)
{
    QString pattern = ChartsPanel::tr("%1 against %2 parts of its kind. The band holds the middle 80% of them.");
    if (!history.metric)
        pattern = ChartsPanel::tr("There are no readings of %1. Add its counters, or choose another part.");
    else if (history.moments.empty())
        pattern =
            ChartsPanel::tr("This counter of %1 is drawn as a rate, which takes two readings at different times.");
    else if (history.peerCount == 0)
        pattern = ChartsPanel::tr("No part like %1 has this reading to compare it with.");
    else if (history.peersJob)
        pattern = ChartsPanel::tr("%1 against %2 other GPUs of %3. The band holds the middle 80% of them.");
    Sentence caption =
        Sentence::fill(pattern, {Sentence::naming(cluster, {part}), figures::count(history.peerCount),
                                 history.peersJob ? Sentence::naming(cluster, {Part(history.peersJob)}) : Sentence()});
    const bool holdsSeveral = contains(std::array{PartKind::Host, PartKind::Rack, PartKind::Switch}, part.kind());
    if (holdsSeveral && !history.moments.empty())
        caption = Sentence::fill(ChartsPanel::tr("%1 Each counts with the worst reading in it."), {caption});
    if (history.moments.size() == 1)
        caption =
            Sentence::fill(ChartsPanel::tr("%1 Add later readings, or watch a source, to see it change."), {caption});
    return caption;
}

} // namespace

ChartSource::ChartSource(std::shared_ptr<const Study> study, std::shared_ptr<const Readings> readings)
    : m_study(std::move(study)), m_readings(std::move(readings))
{
}

ChartPage ChartSource::page(const ChartChoice& choice)
{
    if (!m_study || !m_readings)
        return {.caption = ChartsPanel::tr("Add counters to chart a part's history, rank timings to find a straggler, "
                                           "or step times to see what slows a job.")};
    std::call_once(m_matched, [this] {
        m_subjects = training::subjectsAtAnyAge(*m_readings, matchDevices(m_study->cluster(), *m_readings));
        m_jobs = training::timingsByJob(&m_study->cluster(), *m_readings, m_subjects.all);
    });
    if (choice.kind == ChartKind::History)
        return historyPage(choice);
    return choice.kind == ChartKind::Ranks ? rankPage(choice) : stepPage(choice);
}

ChartPage ChartSource::historyPage(const ChartChoice& choice) const
{
    const Cluster& cluster = m_study->cluster();
    if (!choice.part || choice.part.index() >= cluster.count(choice.part.kind()))
        return {.caption = ChartsPanel::tr("Choose a GPU, a NIC, a cable, a host or a switch to see its history.")};
    training::PeerHistory history = training::historyAgainstPeers(cluster, m_subjects.all, choice.part, choice.metric);
    ChartPage result{.metrics = history.metrics, .caption = captionOfHistory(cluster, choice.part, history)};
    for (const Metric metric : history.metrics) {
        if (metric == history.metric)
            result.series.current = static_cast<int>(result.series.names.size());
        result.series.names << termFor(metric);
    }
    if (!history.moments.empty())
        result.plot = HistoryPlot{QString::fromStdString(referenceTo(cluster, choice.part)), std::move(history)};
    return result;
}

const training::JobTimings& ChartSource::pick(const std::vector<const training::JobTimings*>& jobs,
                                              const ChartChoice& choice, ChartPage& page) const
{
    const Cluster& cluster = m_study->cluster();
    const bool exists = choice.part && choice.part.index() < cluster.count(choice.part.kind());
    const JobId own = exists ? training::jobAt(cluster, choice.part) : JobId();
    for (const training::JobTimings* job : jobs) {
        if (own && job->job == own)
            page.jobs.current = static_cast<int>(page.jobs.names.size());
        page.jobs.names << QString::fromStdString(job->name);
    }
    if (const qsizetype chosen = page.jobs.names.indexOf(choice.job); chosen >= 0)
        page.jobs.current = static_cast<int>(chosen);
    return *jobs[page.jobs.current];
}

ChartPage ChartSource::rankPage(const ChartChoice& choice) const
{
    std::vector<const training::JobTimings*> jobs;
    for (const training::JobTimings& job : m_jobs) {
        if (!job.ranks.empty())
            jobs.push_back(&job);
    }
    if (jobs.empty())
        return {.caption = ChartsPanel::tr("To find a straggler, add a CSV with the header job,rank,compute_ms,wait_ms "
                                           "and a row for each rank.")};
    putFirst(jobs,
             [](const training::JobTimings* job) { return contains(pacesToDraw(*job), training::Pace::Straggles); });
    ChartPage result;
    const training::JobTimings& job = pick(jobs, choice, result);
    const std::vector<training::Pace> paces = pacesToDraw(job);
    RankPlot plot = plotOfRanks(job, paces);
    result.caption =
        captionOfRanks(m_study->cluster(), job, plot, std::ranges::count(paces, training::Pace::Straggles));
    result.plot = std::move(plot);
    return result;
}

ChartPage ChartSource::stepPage(const ChartChoice& choice) const
{
    std::vector<const training::JobTimings*> jobs;
    for (const training::JobTimings& job : m_jobs) {
        if (!job.steps.empty())
            jobs.push_back(&job);
    }
    if (jobs.empty())
        return {.caption =
                    ChartsPanel::tr("To see what slows a job, add a CSV with the header time,component,metric,value "
                                    "and a row for each step, with the job's name and the metric step_time.")};
    const Cluster& cluster = m_study->cluster();
    ChartPage result;
    const training::JobTimings& job = pick(jobs, choice, result);
    StepPlot plot{training::timelineOf(Series{job.steps}), training::spikeLimit(job)};
    const training::LinedUp linedUp = training::lineUp(cluster, *m_readings, m_subjects.all, job);
    const auto ownerOf = [&](const Companion& each) {
        return each.part ? Sentence::naming(cluster, {each.part}) : Sentence(QString::fromStdString(each.device));
    };
    for (const training::LinedUp::Entry& entry : linedUp.closest)
        result.series.names << filled(ChartsPanel::tr("%1 on %2"),
                                      {termFor(entry.companion.metric), ownerOf(entry.companion)});

    if (linedUp.closest.empty()) {
        result.caption =
            linedUp.compared > 0
                ? ChartsPanel::tr("No counter that was read in this period moves with the step time.")
                : ChartsPanel::tr("To line counters up with the steps, add some that were read at least six "
                                  "times in this period.");
    } else {
        result.series.current = std::max(0, static_cast<int>(result.series.names.indexOf(choice.counter)));
        const training::LinedUp::Entry& shown = linedUp.closest[result.series.current];
        plot.metric = shown.companion.metric;
        plot.owner = ownerOf(shown.companion).plain();
        plot.counter = training::timelineOf(*shown.series);
        result.caption = Sentence::fill(
            shown.beyondChance
                ? ChartsPanel::tr("On %1, %2 moves with the step time (correlation %3).")
                : ChartsPanel::tr("On %1, %2 follows the step time no more than chance would (correlation %3)."),
            {ownerOf(shown.companion), termFor(plot.metric), QString::number(shown.companion.correlation, 'f', 2)});
    }
    result.plot = std::move(plot);
    return result;
}

} // namespace faultmap
