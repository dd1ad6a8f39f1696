#include "app/export/report/review_chapters.h"
#include "model/domains/baseline/communication.h"
#include "model/review/design/design_figures.h"
#include "model/wording/design/design_wording.h"
#include "model/wording/doubt_wording.h"
#include "model/wording/impact_story.h"
#include "widgets/diagrams/captions.h"

namespace faultmap {
namespace {

constexpr std::size_t mostWorkloadsInBaseline = 20;

struct JobBaseline {
    JobId job;
    std::vector<DimensionBaseline> dimensions;
    std::vector<Part> alike; ///< The jobs that read the same, this one included.
};

void writeTopology(Manuscript& text, const ReviewFacts& facts)
{
    const DesignFigures design = designFiguresOf(facts.cluster);
    text.chapter(Reported::tr("Topology baseline"));
    std::vector<SummaryLine> lines = tellDesignHardware(design);
    std::ranges::move(tellDesignFabric(design), std::back_inserter(lines));
    // In two columns.
    const std::size_t half = (lines.size() + 1) / 2;
    lines.resize(2 * half);
    block::Table overview{{QString(), QString(), QString(), QString()}};
    for (std::size_t row = 0; row < half; ++row)
        overview.rows.push_back({block::Cell::named(lines[row].topic), lines[row].text,
                                 block::Cell::named(lines[half + row].topic), lines[half + row].text});
    text.table(std::move(overview));

    block::Table tiers{{Reported::tr("Tier"), block::Column::ofFigures(Reported::tr("Switches")),
                        block::Column::ofFigures(Reported::tr("Ports in use")),
                        block::Column::ofFigures(Reported::tr("Most on one switch")),
                        block::Column::ofFigures(Reported::tr("Worst oversubscription"))}};
    for (const Tier tier : switchTiers) {
        if (const TierFigures& of = design.of(tier); of.switches > 0)
            tiers.rows.push_back(
                {block::Cell::named(pluralLabel(tier)), figures::count(of.switches), figures::count(of.portsInUse),
                 figures::count(of.mostPortsInUse),
                 of.oversubscription ? figures::ratio(*of.oversubscription) : Reported::tr("nothing above")});
    }
    text.table(std::move(tiers));
}

QString patternName(GroupPattern pattern)
{
    if (pattern == GroupPattern::Ring)
        return Reported::tr("ring");
    return pattern == GroupPattern::Chain ? Reported::tr("chain") : Reported::tr("all-to-all");
}

block::Cell jobCell(const Cluster& cluster, const JobBaseline& baseline)
{
    const Job& job = cluster.jobs[baseline.job];
    const QString size = counted(job.gpus.size(), PartKind::Gpu);
    return block::Cell::named(Sentence::naming(cluster, baseline.alike).plain(),
                              baseline.alike.size() > 1
                                  ? Reported::tr("%1 each").arg(size)
                                  : dotted({job.tenant ? nameOf(cluster, job.tenant) : QString(), size}));
}

QString countsInWords(std::initializer_list<std::pair<std::size_t, QString>> counts)
{
    std::vector<Sentence> told;
    for (const auto& [count, words] : counts)
        if (count > 0)
            told.emplace_back(words);
    return Sentence::listing(told).plain();
}

std::vector<block::Cell> groupRow(const DimensionBaseline& dimension)
{
    const GroupSpan& span = dimension.widest;
    const auto parts = [](std::size_t count, auto kind) { return std::pair(count, counted(count, kind)); };
    const QString switches =
        countsInWords({parts(span.leaves.size(), Tier::Leaf), parts(span.spines.size(), Tier::Spine),
                       parts(span.cores.size(), Tier::Core)});
    return {{},
            termFor(dimension.phase.traffic),
            patternName(dimension.pattern),
            Reported::tr("%1 × %2").arg(figures::count(dimension.groups), counted(span.ranks.size(), PartKind::Gpu)),
            countsInWords({parts(span.hosts.size(), PartKind::Host), parts(span.racks.size(), PartKind::Rack),
                           parts(span.feeds.size(), PartKind::Feed)}),
            span.cut                       ? block::Cell::filledWith(looks::stopped, Reported::tr("cut: no path"))
            : dimension.nvlinkDomains == 1 ? block::Cell(Reported::tr("NVLink only"))
                                           : block::Cell(switches)};
}

void writeServiceBaseline(Manuscript& text, const ReviewFacts& facts)
{
    const Cluster& cluster = facts.cluster;
    block::Table table{{Reported::tr("Service"), Reported::tr("Replicas"), Reported::tr("Size"),
                        Reported::tr("Stated p99 time to first token"), Reported::tr("With no fault")}};
    for (const ServiceId id : cluster.services.ids()) {
        if (table.rows.size() == mostWorkloadsInBaseline)
            break;
        const Service& service = cluster.services[id];
        std::map<ReplicaRole, std::size_t> pools;
        for (const ReplicaId replica : service.replicas)
            ++pools[cluster.replicas[replica].role];
        std::vector<Sentence> replicas;
        replicas.reserve(pools.size());
        for (const auto& [role, count] : pools)
            replicas.emplace_back(role == ReplicaRole::Serve
                                      ? figures::count(count)
                                      : filled(Reported::tr("%1 %2"), {figures::count(count), termFor(role)}));
        const WorkloadStory story = tellWorkload(cluster, facts.healthy, id);
        const bool rated = service.rps && std::ranges::all_of(service.replicas, [&](ReplicaId replica) {
                               return cluster.replicas[replica].rps.has_value();
                           });
        const QString state = story.harm != Harm::None ? story.now
                              : rated                  ? Reported::tr("carries its load")
                                                       : Reported::tr("unknown: request rates are missing");
        table.rows.push_back({block::Cell::named(story.name, dotted({story.tenant, story.size})),
                              Sentence::listing(replicas), counted(cluster.gpusOf(id).size(), PartKind::Gpu),
                              service.ttftP99 ? figures::duration(*service.ttftP99) : Reported::tr("not stated"),
                              state});
    }
    text.table(std::move(table), cluster.services.size());
}

void noteJobsLeftOut(Manuscript& text, const Cluster& cluster, const std::vector<JobBaseline>& jobs)
{
    std::size_t shown = 0;
    for (const JobBaseline& baseline : jobs)
        shown += baseline.alike.size();
    if (shown < cluster.jobs.size())
        text.note(Reported::tr("These are %1 of %2 jobs, the largest first.")
                      .arg(figures::count(shown), figures::count(cluster.jobs.size())));
}

void writeCommunication(Manuscript& text, const ReviewFacts& facts, const std::vector<JobBaseline>& jobs)
{
    text.chapter(Reported::tr("Communication baseline"));
    block::Table table{{Reported::tr("Job"), Reported::tr("Traffic"), Reported::tr("Pattern"), Reported::tr("Groups"),
                        Reported::tr("The widest group stands on"), Reported::tr("It crosses")}};
    for (const JobBaseline& baseline : jobs) {
        const std::size_t first = table.rows.size();
        for (const DimensionBaseline& dimension : baseline.dimensions)
            table.rows.push_back(groupRow(dimension));
        if (baseline.dimensions.empty())
            table.rows.push_back({{}, Reported::tr("none"), {}, {}, {}, {}});
        table.rows[first].front() = jobCell(facts.cluster, baseline);
    }
    if (jobs.empty())
        text.paragraph(Reported::tr("The cluster lists no job, so there are no groups to trace."));
    else
        text.leadIn(
            Reported::tr("A group waits for its slowest member, so it depends on all that it stands on and crosses."));
    text.table(std::move(table));
    noteJobsLeftOut(text, facts.cluster, jobs);
}

block::Cell busBandwidthCell(const DimensionBaseline& dimension)
{
    if (dimension.busBandwidth)
        return Reported::tr("%1 GB/s").arg(figures::number(dimension.busBandwidth->gbps() / 8));
    return dimension.nvlinkDomains == 1 ? Reported::tr("NVLink: not modelled") : Reported::tr("cut: no path");
}

void addPerformanceRows(block::Table& table, const ReviewFacts& facts, const JobBaseline& baseline)
{
    const Job& job = facts.cluster.jobs[baseline.job];
    const std::optional<Duration> step = facts.healthy.jobs[baseline.job].step;
    block::Cell whole = block::Cell::named(step ? figures::duration(*step) : Reported::tr("does not run"));
    if (step && !job.step.stated)
        whole.detail = Reported::tr("a default");
    table.rows.push_back(
        {jobCell(facts.cluster, baseline), block::Cell::named(Reported::tr("whole step")), {}, {}, whole});
    for (const DimensionBaseline& dimension : baseline.dimensions) {
        const PhaseOutcome& phase = dimension.phase;
        const QString stretch = phase.hasFlows && !phase.stuck ? figures::factor(phase.healthyStretch) : QString();
        const QString time = figures::duration(phase.healthyTime);
        const bool stated = job.comm && (*job.comm)[dimension.widest.dimension];
        table.rows.push_back(
            {{},
             termFor(phase.traffic),
             busBandwidthCell(dimension),
             phase.healthyStretch > 1.001 ? block::Cell::filledWith(looks::atRisk, stretch) : block::Cell(stretch),
             stated                           ? time
             : phase.healthyTime > Duration() ? Reported::tr("%1, assumed").arg(time)
                                              : Reported::tr("not stated")});
    }
}

void writePerformance(Manuscript& text, const ReviewFacts& facts, const std::vector<JobBaseline>& jobs)
{
    text.chapter(Reported::tr("Performance baseline"));
    if (jobs.empty() && facts.cluster.services.empty()) {
        text.paragraph(Reported::tr("The cluster lists no job or service, so no performance can be expected of it."));
        return;
    }
    text.leadIn(
        Reported::tr("What to expect with no fault, and to hold acceptance tests against. Nothing here was measured."));
    block::Table table{
        {Reported::tr("Job"), Reported::tr("Traffic"), block::Column::ofFigures(Reported::tr("Expected bus bandwidth")),
         block::Column::ofFigures(Reported::tr("Stretch")), block::Column::ofFigures(Reported::tr("Time a step"))}};
    for (const JobBaseline& baseline : jobs)
        addPerformanceRows(table, facts, baseline);
    text.table(std::move(table));
    noteJobsLeftOut(text, facts.cluster, jobs);
    writeServiceBaseline(text, facts);
    text.list(Reported::tr("Warnings"), tellCaveats(facts.cluster, facts.healthy.caveats), 10);
    if (jobs.empty())
        return;
    text.minorHeading(Reported::tr("Method"));
    text.paragraph(Reported::tr(
        "The stretch is the load over the capacity of the busiest link that the traffic uses, with all other work "
        "colliding; it is at least 1. Bus bandwidth is a ceiling for large messages, at line rate and without protocol "
        "overhead, divided by the stretch. For a ring it is a GPU's line rate times the GPUs that the group has in one "
        "NVLink domain. For an all-to-all it is the line rate, with the share that stays on NVLink added. For a chain "
        "it is what each neighbour gets. The slowest group counts."));
    text.paragraph(Reported::tr(
        "The whole step is the one that the cluster file states. A group's time is the part of it that is not hidden "
        "behind compute: as stated, or worked out from the stated bytes. Faults lengthen these parts."));
}

/// All that the two tables say of a job, but for its name.
QStringList baselineWords(const ReviewFacts& facts, const JobBaseline& baseline)
{
    block::Table table;
    addPerformanceRows(table, facts, baseline);
    for (const DimensionBaseline& dimension : baseline.dimensions)
        table.rows.push_back(groupRow(dimension));
    QStringList words;
    for (const std::vector<block::Cell>& row : table.rows)
        for (const block::Cell& cell : std::span(row).subspan(1))
            words << cell.text << cell.detail;
    return words;
}

/// Of the largest jobs, with those that read the same folded into one.
std::vector<JobBaseline> jobBaselines(const ReviewFacts& facts)
{
    std::vector<JobId> jobs(facts.cluster.jobs.ids().begin(), facts.cluster.jobs.ids().end());
    std::ranges::stable_sort(jobs, std::greater(), [&](JobId job) { return facts.cluster.jobs[job].gpus.size(); });
    constexpr std::size_t mostTraced = 200;
    std::vector<JobBaseline> baselines;
    std::map<QStringList, std::size_t> places;
    for (const JobId job : firstOf(jobs, mostTraced)) {
        JobBaseline baseline{job, communicationBaseline(facts.request.study->engine(), facts.healthy, job), {job}};
        const auto [place, isNew] = places.try_emplace(baselineWords(facts, baseline), baselines.size());
        if (!isNew)
            baselines[place->second].alike.emplace_back(job);
        else if (baselines.size() == mostWorkloadsInBaseline)
            break;
        else
            baselines.push_back(std::move(baseline));
    }
    return baselines;
}

} // namespace

void writeBaselines(Manuscript& text, const ReviewFacts& facts)
{
    const std::vector<JobBaseline> jobs = jobBaselines(facts);
    writeTopology(text, facts);
    writeCommunication(text, facts, jobs);
    writePerformance(text, facts, jobs);
}

} // namespace faultmap
