#include "model/cluster/hostlist.h"
#include "model/formats/registry.h"
#include "model/formats/schedulers/json_documents.h"
#include "model/formats/schedulers/slurm_records.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace faultmap {
namespace {

/// A text, a number, `{set, infinite, number}` or a list of texts: versions differ. A list is joined with commas.
QString slurmJsonText(const QJsonValue& value)
{
    if (value.isObject())
        return value["set"].toBool(true) ? slurmJsonText(value["number"]) : QString();
    if (value.isArray())
        return value.toVariant().toStringList().join(',');
    return value.isDouble() ? QString::number(value.toInteger()) : value.toString();
}

QString nodesOfJsonJob(const QJsonValue& job)
{
    const QJsonValue allocated = job["job_resources"]["nodes"];
    const QString own = slurmJsonText(job["nodes"]);
    return !own.isEmpty() ? own : slurmJsonText(allocated.isObject() ? allocated["list"] : allocated);
}

SlurmJob jobOfSlurmJson(const QJsonValue& json)
{
    const auto text = [&](const char* key) { return slurmJsonText(json[key]); };
    SlurmJob job{.id = text(text("het_job_id").toLongLong() > 0 ? "het_job_id" : "job_id"),
                 .name = text("name"),
                 .account = text("account"),
                 .user = text(text("user_name").isEmpty() ? "user_id" : "user_name"),
                 .running = slurmStateRuns(text("job_state").section(',', 0, 0)).value_or(false),
                 .nodes = nodesOfJsonJob(json),
                 .allocated = text("tres_alloc_str"),
                 .perNode = text("tres_per_node"),
                 .perJob = text("tres_per_job"),
                 .perOther = text("tres_per_task") + ',' + text("tres_per_socket"),
                 .showsGpus = !text("tres_alloc_str").isEmpty()};
    const QJsonArray details = json["gres_detail"].toArray();
    const auto hosts = expandHostlist(job.nodes.toStdString(), details.size());
    if (hosts && std::ssize(*hosts) == details.size())
        for (qsizetype i = 0; i < details.size(); ++i)
            job.gresByNode.emplace((*hosts)[i], details[i].toString());
    else
        job.perOther += ',' + text("gres_detail");
    return job;
}

void addSlurmDocument(const QJsonValue& document, SlurmRecords& records, Discovery& found)
{
    if (const QJsonValue error = document["errors"][0]; error.isObject())
        found.report(Diagnostic::Level::Error,
                     Message("Slurm answered with an error, so its list may be incomplete: %1",
                             error["description"].toString(error["error"].toString()).toStdString()));
    records.listsJobs = records.listsJobs || document["jobs"].isArray();
    for (const QJsonValue job : document["jobs"].toArray()) {
        if (job["job_state"].isUndefined()) {
            found.report(Diagnostic::Level::Error,
                         Message("these jobs have no job_state, as in sacct's history; save the output of "
                                 "\"squeue --json\" instead"));
            return;
        }
        records.jobs.push_back(jobOfSlurmJson(job));
    }
    for (const QJsonValue node : document["nodes"].toArray())
        records.nodes.push_back({slurmJsonText(node["name"]), slurmJsonText(node["gres"]),
                                 slurmJsonText(node["state"]) + ',' + slurmJsonText(node["state_flags"])});
    // Since 23.02, sinfo groups the nodes as its table does.
    for (const QJsonValue group : document["sinfo"].toArray())
        records.nodes.push_back({slurmJsonText(group["nodes"]["nodes"]), slurmJsonText(group["gres"]["total"]),
                                 slurmJsonText(group["node"]["state"])});
}

Discovery discoverSlurmJson(const InputText& input, const FileOptions&)
{
    Discovery found{.path = input.path};
    SlurmRecords records;
    for (const QJsonValue& document : jsonDocumentsIn(input.text, found))
        addSlurmDocument(document, records, found);
    if (found.diagnostics.empty() && !records.listsJobs && records.nodes.empty())
        found.report(Diagnostic::Level::Error, Message("this JSON has no jobs or nodes at its top level"));
    addSlurmRecords(records, found);
    return found;
}

bool looksLikeSlurmJson(std::string_view text)
{
    static const QRegularExpression list(R"re("(jobs|nodes|sinfo)"\s*:\s*\[)re");
    static const QRegularExpression slurmKey(
        R"re("(job_state|gres_used|gres_drained|sinfo|data_parser|Slurm|last_backfill|accrue_time)"\s*:)re");
    text = text.substr(0, std::size_t{1} << 16);
    if (nextJsonDocument(text) == std::string_view::npos)
        return false;
    const QString start = QString::fromUtf8(text);
    return start.contains(list) && start.contains(slurmKey);
}

} // namespace

Format slurmJsonFormat()
{
    return {.key = "slurm-json",
            .description = Message("Slurm's jobs or nodes (JSON)"),
            .recognises = looksLikeSlurmJson,
            .discover = discoverSlurmJson};
}

} // namespace faultmap
