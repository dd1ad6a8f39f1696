#include "model/formats/schedulers/slurm_text.h"

#include "model/formats/saved/shell_prompt.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

/// A blank line, a prompt, a comment, a code fence, the date of `squeue -l` or the `CLUSTER:` of `-M`.
bool isSlurmDecoration(const QString& line)
{
    static const QRegularExpression decoration(
        R"(^[\s,;|"=-]*$|^\s*(#|```|CLUSTER: )|^(\(\S+\) )?(\[[^\]]*\]|[^\s|,;]*)[$#>%]( |$)|^\w{3} \w{3} +\d+ \d\d:\d\d:\d\d )");
    return line.contains(decoration) || shellPromptIn(line.toStdString());
}

std::optional<Message> queueTableProblem(const SlurmTable& table)
{
    if (table.has(SlurmColumn::JobNumber) && table.has(SlurmColumn::NodeList))
        return {};
    return Message("these columns do not say which job runs on which nodes; add JOBID and NODELIST, or save the "
                   "output of \"scontrol -d show job\"");
}

} // namespace

QStringList firstSlurmLines(std::string_view text)
{
    if (text.substr(0, std::size_t{1} << 20).find(" NCCL INFO ") != std::string_view::npos)
        return {};
    QStringList lines = QString::fromUtf8(text.substr(0, std::size_t{1} << 15)).split('\n');
    lines.removeIf(isSlurmDecoration);
    return lines;
}

Discovery discoverSlurmText(const InputText& input, const FileOptions& options)
{
    Discovery found{.path = input.path};
    const auto refuse = [&](Message why, int line) {
        found.report(Diagnostic::Level::Error, std::move(why), line);
        return found;
    };
    const QStringList lines = QString::fromStdString(input.text).split('\n');
    SlurmRecords records;
    std::optional<SlurmTable> table;
    std::vector<int> skipped;
    for (int at = 0; at < lines.size(); ++at) {
        const QString& text = lines[at];
        const int line = at + 1;
        if (startsScontrolRecord(text)) {
            QStringList record{text};
            while (at + 1 < lines.size() && !startsScontrolRecord(lines[at + 1]) &&
                   !SlurmTable::fromHeader(lines[at + 1]))
                record << lines[++at];
            addScontrolRecord(record, line, records, found);
            table.reset();
            continue;
        }
        if (text.trimmed() == "No jobs in the system") {
            records.listsJobs = true;
            continue;
        }
        if (isSlurmDecoration(text))
            continue;
        if (auto header = SlurmTable::fromHeader(text)) {
            table = std::move(header);
            if (const auto problem = queueTableProblem(*table); problem && table->has(SlurmColumn::JobNumber))
                return refuse(*problem, line);
            records.listsJobs = records.listsJobs || table->has(SlurmColumn::JobNumber);
            continue;
        }
        if (!table && looksLikeSqueueRow(text)) {
            if (options.queueFormat.empty())
                return refuse(Message("this is squeue's output without a header, so its columns are unknown; give "
                                      "the format that squeue was given (its -o), or run it again with a header"),
                              line);
            table = SlurmTable::fromQueueFormat(QString::fromStdString(options.queueFormat));
            if (!table)
                return refuse(Message("\"%1\" is not a format of squeue's with one separator between all its columns",
                                      options.queueFormat),
                              0);
            if (const auto problem = queueTableProblem(*table))
                return refuse(*problem, 0);
            records.listsJobs = true;
        }
        if (table && !(table->has(SlurmColumn::JobNumber) ? addSqueueRow(*table, text, line, records, found)
                                                          : addSinfoRow(*table, text, line, records)))
            skipped.push_back(line);
    }
    if (!skipped.empty()) {
        if (records.jobs.empty() && records.nodes.empty())
            return refuse(Message("no line fits the table's columns"), skipped.front());
        found.report(Diagnostic::Level::Warning,
                     Message("lines that do not fit the table's columns are left out: %1, of which this is the first",
                             skipped.size()),
                     skipped.front());
    }
    addSlurmRecords(records, found);
    return found;
}

} // namespace faultmap
