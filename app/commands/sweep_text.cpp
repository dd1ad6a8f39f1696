#include "app/commands/sweep_text.h"

#include "app/commands/console.h"
#include "app/commands/text_table.h"
#include "model/wording/figures.h"
#include "model/wording/language/typography.h"
#include "model/wording/sweep_phrases.h"
#include "model/wording/sweep_story.h"
#include "model/wording/terms.h"

namespace faultmap {
namespace {

class SweepReport {
public:
    SweepReport(const Cluster& cluster, const Sweep& sweep, std::size_t most)
        : m_cluster(cluster), m_sweep(sweep), m_most(most)
    {
    }

    QString text()
    {
        const QString name = QString::fromStdString(m_cluster.name);
        const QString headline = tellSweepHeadline(m_cluster, m_sweep).plain();
        m_blocks << heading(name.isEmpty() ? headline : filled(CommandLine::tr("%1: %2"), {name, headline}));
        addFaultsInForce();
        addRows();
        if (phrases::hasWorkloads(m_cluster) && !m_sweep.rows.empty()) {
            addPairs();
            addSinglePoints();
            addRisk();
            addRates();
        }
        addList(CommandLine::tr("Warnings"), tellSweepWarnings(m_cluster, m_sweep), Tone::Warning);
        addList(CommandLine::tr("Assumptions"), tellSweepAssumptions(m_cluster, m_sweep));
        return m_blocks.join('\n');
    }

private:
    static QString heading(const QString& title, Tone tone = Tone::Heading)
    {
        return console::inTone(tone, title) + '\n';
    }

    QString leftOut(std::size_t total) const
    {
        if (total <= m_most)
            return {};
        return "  " + CommandLine::tr("%1 more: see --top N or --all.").arg(figures::count(total - m_most)) + '\n';
    }

    void addList(const QString& title, const std::vector<Sentence>& lines, Tone tone = Tone::Heading,
                 const QString& ending = {})
    {
        if (lines.empty())
            return;
        QString block = heading(title, tone);
        for (const Sentence& line : lines)
            block += "  " + line.plain() + '\n';
        m_blocks << block + ending;
    }

    void addFaultsInForce()
    {
        std::vector<Sentence> lines;
        lines.reserve(m_sweep.options.inForce.size());
        for (const Fault& fault : m_sweep.options.inForce)
            lines.push_back(faultLabel(m_cluster, fault));
        if (const QStringList totals = totalsInWords(m_sweep.start); !totals.isEmpty())
            lines.emplace_back(CommandLine::tr("Before any further failure: %1.").arg(typography::commaList(totals)));
        addList(m_sweep.options.inForce.empty() ? CommandLine::tr("Without faults")
                                                : CommandLine::tr("Faults in force"),
                lines);
    }

    /// A line of figures for each row, and under it the parts and whom they hit.
    QString table(const std::vector<SweepRowStory>& stories, bool yearly) const
    {
        TextRows rows{{"#", CommandLine::tr("Failure")}};
        for (const SweepRowStory& story : stories)
            rows.push_back({QString::number(rows.size()), story.count});
        const auto addColumn = [&](bool wanted, const QString& title, QString SweepRowStory::*cell) {
            for (std::size_t row = 0; wanted && row < rows.size(); ++row)
                rows[row] << (row == 0 ? title : stories[row - 1].*cell);
        };
        const bool jobs = !m_cluster.jobs.empty();
        const bool services = !m_cluster.services.empty();
        addColumn(!jobs && !services, CommandLine::tr("Outcome"), &SweepRowStory::outcome);
        addColumn(jobs || services, CommandLine::tr("GPUs stopped"), &SweepRowStory::gpusStopped);
        addColumn(services, CommandLine::tr("Dropped/s"), &SweepRowStory::droppedRps);
        addColumn(jobs || services, CommandLine::tr("GPUs slowed"), &SweepRowStory::gpusSlowed);
        addColumn(yearly && (jobs || services), CommandLine::tr("Times/year"), &SweepRowStory::failuresPerYear);
        addColumn(yearly && jobs, CommandLine::tr("GPU-hours/year"), &SweepRowStory::gpuHoursPerYear);
        addColumn(yearly && services, CommandLine::tr("Requests/year"), &SweepRowStory::requestsPerYear);

        const QStringList lines = alignedColumns(rows, 2).split('\n');
        const QString indent(QString::number(stories.size()).size() + 6, ' ');
        QString text = heading(lines.front(), Tone::Quiet);
        for (std::size_t row = 0; row < stories.size(); ++row) {
            const SweepRowStory& story = stories[row];
            text += heading(lines[row + 1]) + indent + story.name.plain() + '\n';
            if (!story.workloads.empty())
                text +=
                    indent + heading(story.workloads.plain(), story.harm == Harm::Stopped ? Tone::Bad : Tone::Warning);
        }
        return text;
    }

    void addRows()
    {
        std::vector<SweepRowStory> stories;
        for (const SweepRow& row : std::span(m_sweep.rows).first(std::min(m_most, m_sweep.rows.size())))
            stories.push_back(tellSweepRow(m_cluster, m_sweep, row));
        if (!stories.empty())
            m_blocks << heading(CommandLine::tr("Worst first: each row is the failure of any one of its parts")) +
                            table(stories, true) + leftOut(m_sweep.rows.size());
    }

    void addPairs()
    {
        if (!m_sweep.options.pairs)
            return;
        std::vector<SweepRowStory> stories;
        for (const PairRow& row : std::span(m_sweep.pairRows).first(std::min(m_most, m_sweep.pairRows.size())))
            stories.push_back(tellPairRow(m_cluster, m_sweep, row));
        m_blocks << heading(tellPairsHeadline(m_sweep)) + (stories.empty() ? QString() : table(stories, false)) +
                        leftOut(m_sweep.pairRows.size());
    }

    /// Where not all fit, critical tenants come first.
    void addSinglePoints()
    {
        std::vector<const SinglePoints*> tenants;
        tenants.reserve(m_sweep.singlePoints.size());
        for (const SinglePoints& points : m_sweep.singlePoints)
            tenants.push_back(&points);
        std::stable_partition(tenants.begin(), tenants.end(), [&](const SinglePoints* points) {
            return points->tenant && m_cluster.tenants[points->tenant].critical;
        });
        std::vector<Sentence> lines;
        for (const SinglePoints* points : std::span(tenants).first(std::min(m_most, tenants.size())))
            lines.push_back(tellSinglePoints(m_cluster, *points));
        addList(CommandLine::tr("Single points of failure: parts that alone stop a job or make a service shed"), lines,
                Tone::Heading, leftOut(tenants.size()));
    }

    /// The jobs that are interrupted most often come first.
    void addRisk()
    {
        std::vector<JobId> jobs(m_cluster.jobs.ids().begin(), m_cluster.jobs.ids().end());
        std::ranges::stable_sort(jobs, std::greater(),
                                 [&](JobId job) { return m_sweep.jobs[job].interruptionsPerYear; });
        std::vector<Sentence> lines{tellYearlyRisk(m_cluster, m_sweep)};
        for (const JobId job : std::span(jobs).first(std::min(m_most, jobs.size())))
            lines.push_back(tellReliability(m_cluster, m_sweep, job));
        addList(CommandLine::tr("Risk"), lines, Tone::Heading, leftOut(jobs.size()));
    }

    void addRates()
    {
        TextRows rows;
        for (const FailureRateStory& rate : tellFailureRates(m_cluster, m_sweep))
            rows.push_back({rate.kind, rate.perYear, rate.source});
        m_blocks << heading(CommandLine::tr(
                        "Failures of one part a year ('failure_rates' in the cluster file sets them)")) +
                        alignedColumns(rows, 2);
    }

    const Cluster& m_cluster;
    const Sweep& m_sweep;
    std::size_t m_most;
    QStringList m_blocks;
};

} // namespace

QString sweepText(const Cluster& cluster, const Sweep& sweep, std::size_t most)
{
    return SweepReport(cluster, sweep, most).text();
}

} // namespace faultmap
