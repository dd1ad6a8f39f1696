#include "model/cluster/hostlist_size.h"
#include "model/formats/registry.h"
#include "model/formats/schedulers/slurm_text.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

bool isSqueueJobId(const QString& text)
{
    static const QRegularExpression id(R"(^\d+(_(\d+|\[.*)|\+\d+)?$)");
    return text.contains(id);
}

/// None if the cells cannot be those of a job.
std::optional<SlurmJob> jobOfSqueueRow(const SlurmTable& table, SlurmRow& row)
{
    const QString nodes = row[SlurmColumn::NodeList];
    const bool hasNodes = !slurmValue(nodes).isEmpty() && !nodes.startsWith('(');
    const auto running = table.has(SlurmColumn::State) ? slurmStateRuns(row[SlurmColumn::State]) : hasNodes;
    if (!running || !isSqueueJobId(row[SlurmColumn::JobNumber]) || (*running && hasNodes && nodes.contains(' ')))
        return {};
    return SlurmJob{.id = row[SlurmColumn::JobNumber].section('+', 0, 0),
                    .name = row[SlurmColumn::Name],
                    .account = row[SlurmColumn::Account],
                    .user = row[SlurmColumn::User],
                    .running = *running,
                    .nodes = hasNodes ? nodes : QString(),
                    .allocated = row[SlurmColumn::TresAllocated],
                    .perNode = row[SlurmColumn::Gres],
                    .perJob = row[SlurmColumn::TresPerJob],
                    .showsGpus = table.has(SlurmColumn::TresAllocated) && table.has(SlurmColumn::Gres)};
}

bool hasStatedNodeCount(const SlurmJob& job, const QString& stated)
{
    bool isNumber = false;
    const int count = stated.toInt(&isNumber);
    if (!job.running || !isNumber)
        return true;
    return sizeOfHostlist(job.nodes.toStdString()).names == static_cast<std::size_t>(count) &&
           job.nodes.count(u'[') == job.nodes.count(u']') && !job.nodes.endsWith(u',');
}

bool looksLikeSqueue(std::string_view text)
{
    const QStringList lines = firstSlurmLines(text);
    const auto isHeader = [](const QString& line) {
        const auto table = SlurmTable::fromHeader(line);
        return table && table->has(SlurmColumn::JobNumber);
    };
    return std::ranges::any_of(lines, isHeader) || std::ranges::count_if(lines, looksLikeSqueueRow) * 2 > lines.size();
}

} // namespace

bool looksLikeSqueueRow(const QString& line)
{
    static const QRegularExpression separator(R"([\s|,;#]+)");
    static const QStringList usualStates{"R", "PD", "CG", "CF", "RUNNING", "PENDING", "COMPLETING", "CONFIGURING"};
    const QStringList cells = line.split(separator, Qt::SkipEmptyParts);
    return cells.size() >= 3 && std::ranges::any_of(cells, isSqueueJobId) &&
           std::ranges::any_of(cells, [](const QString& cell) { return usualStates.contains(cell); });
}

bool addSqueueRow(const SlurmTable& table, const QString& text, int line, SlurmRecords& records, Discovery& found)
{
    std::optional<SlurmJob> best;
    bool complete = false;
    for (SlurmRow& row : table.readingsOf(text)) {
        auto job = jobOfSqueueRow(table, row);
        complete = job && hasStatedNodeCount(*job, row[SlurmColumn::NodeCount]);
        if (complete || !best)
            best = std::move(job);
        if (complete)
            break;
    }
    if (!best)
        return false;
    if (!complete)
        found.report(Diagnostic::Level::Warning,
                     Message("the list of job %1 does not have as many nodes as NODES says; was its column cut short?",
                             best->id.toStdString()),
                     line);
    best->line = line;
    records.jobs.push_back(std::move(*best));
    return true;
}

Format squeueFormat()
{
    return {.key = "squeue",
            .description = Message("Slurm's list of jobs (squeue)"),
            .recognises = looksLikeSqueue,
            .discover = discoverSlurmText};
}

} // namespace faultmap
