#include "model/cluster/hostlist.h"
#include "model/cluster/hostlist_size.h"
#include "model/formats/limits.h"
#include "model/formats/registry.h"
#include "model/formats/schedulers/slurm_text.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

using ScontrolPairs = std::vector<std::pair<QString, QString>>;

/// A value may hold spaces and `=`: it runs up to the next key or the end of its line.
ScontrolPairs scontrolPairsOf(const QStringList& lines)
{
    static const QRegularExpression key(R"((?:^|\s)([A-Z][\w:/]*)=)");
    static const QRegularExpression usersText(R"(^\s*(Command|Comment|AdminComment|SubmitLine|WorkDir|Std\w+)=)");
    static const QRegularExpression nameToEnd(R"( JobName=(.*)$)");
    ScontrolPairs pairs;
    for (QString line : lines) {
        if (line.contains(usersText))
            continue;
        if (const auto name = nameToEnd.match(line); name.hasMatch() && !line.contains(" UserId=")) {
            pairs.emplace_back("JobName", name.captured(1).trimmed());
            line.truncate(name.capturedStart());
        }
        for (auto keys = key.globalMatch(line); keys.hasNext();) {
            const auto each = keys.next();
            const qsizetype end = keys.hasNext() ? keys.peekNext().capturedStart() : line.size();
            pairs.emplace_back(each.captured(1), line.mid(each.capturedEnd(), end - each.capturedEnd()).trimmed());
        }
    }
    return pairs;
}

/// Of the first of these keys that the record has.
QString scontrolValue(const ScontrolPairs& pairs, const QStringList& keys)
{
    for (const QString& key : keys)
        for (const auto& [name, value] : pairs)
            if (name == key)
                return value;
    return {};
}

/// `scontrol -d` adds lines of `Nodes=... GRES=...`.
std::map<std::string, QString> scontrolGresByNode(const ScontrolPairs& pairs, std::size_t& namesInFile)
{
    std::vector<std::pair<std::string, QString>> details;
    QString nodes;
    for (const auto& [key, value] : pairs) {
        if (key == "Nodes")
            nodes = value;
        if (key == "GRES" || key == "GRES_IDX")
            namesInFile += sizeOfHostlist(details.emplace_back(nodes.toStdString(), value).first).names;
    }
    std::map<std::string, QString> gres;
    for (const auto& [hostlist, value] : details)
        if (const auto hosts = expandHostlist(hostlist, namesInFile > maxSlurmNames ? 0 : maxImportedHosts))
            for (const std::string& host : *hosts)
                gres.emplace(host, value);
    return gres;
}

bool looksLikeScontrol(std::string_view text)
{
    const QStringList lines = firstSlurmLines(text);
    if (lines == QStringList{"No jobs in the system"})
        return true;
    // slurm.conf and gres.conf have NodeName= too, and the job completion log has JobId=.
    static const QRegularExpression onlyScontrol(R"(\b(JobName|CPUAlloc|CfgTRES)=)");
    return std::ranges::any_of(lines, startsScontrolRecord) &&
           std::ranges::any_of(lines, [](const QString& line) { return line.contains(onlyScontrol); });
}

} // namespace

bool startsScontrolRecord(const QString& line)
{
    static const QRegularExpression start(R"(^\s*(JobId=\d|NodeName=\S))");
    return line.contains(start);
}

void addScontrolRecord(const QStringList& lines, int line, SlurmRecords& records, Discovery& found)
{
    const ScontrolPairs pairs = scontrolPairsOf(lines);
    const auto value = [&](const QStringList& keys) { return scontrolValue(pairs, keys); };
    if (lines.front().trimmed().startsWith("NodeName=")) {
        records.nodes.push_back({value({"NodeName"}), value({"Gres"}), value({"State"}), line});
        return;
    }
    records.listsJobs = true;
    const QString id = value({"HetJobId", "PackJobId", "JobId"});
    const auto running = slurmStateRuns(value({"JobState"}));
    if (!running) {
        // Where it is the only job, the file would otherwise say that nothing runs.
        found.report(records.jobs.empty() ? Diagnostic::Level::Error : Diagnostic::Level::Warning,
                     Message("job %1 has no known JobState; is the file cut short?", id.toStdString()), line);
        return;
    }
    const bool detailsFitted = records.namesInDetails <= maxSlurmNames;
    const QString allocated = value({"AllocTRES", "TRES"});
    records.jobs.push_back({.id = id,
                            .name = value({"JobName"}),
                            .account = value({"Account"}),
                            .user = value({"UserId"}).section('(', 0, 0),
                            .running = *running,
                            .nodes = value({"NodeList"}),
                            .gresByNode = scontrolGresByNode(pairs, records.namesInDetails),
                            .allocated = allocated,
                            .perNode = value({"TresPerNode", "Gres"}),
                            .perJob = value({"JOB_GRES"}).contains("gpu") ? value({"JOB_GRES"}) : value({"TresPerJob"}),
                            .perOther = value({"TresPerTask"}) + ',' + value({"TresPerSocket"}),
                            .showsGpus = !allocated.isEmpty(),
                            .line = line});
    if (detailsFitted && records.namesInDetails > maxSlurmNames)
        found.report(Diagnostic::Level::Error,
                     pastLimit(records.namesInDetails, Message("names and references in one file"), maxSlurmNames),
                     line);
}

Format scontrolFormat()
{
    return {.key = "scontrol",
            .description = Message("Slurm's jobs or nodes (scontrol show)"),
            .recognises = looksLikeScontrol,
            .discover = discoverSlurmText};
}

} // namespace faultmap
