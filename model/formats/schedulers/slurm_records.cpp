#include "model/formats/schedulers/slurm_records.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/hostlist.h"
#include "model/cluster/hostlist_size.h"
#include "model/formats/cluster_file/format.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/limits.h"
#include "model/formats/schedulers/host_count.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

constexpr std::size_t maxSlurmIndices = 1024;

std::vector<int> gresIndices(const QString& entry)
{
    static const QRegularExpression list(R"(\(IDX:([\d,-]+)\))");
    std::vector<int> indices;
    if (const auto match = list.match(entry); match.hasMatch())
        if (const auto numbers = expandHostlist('[' + match.captured(1).toStdString() + ']', maxSlurmIndices))
            for (const std::string& number : *numbers)
                indices.push_back(QString::fromStdString(number).toInt());
    return indices;
}

std::optional<int> gpusOnEachNode(const SlurmJob& job, int nodes)
{
    const auto spread = [&](const SlurmGpus& total) {
        return total.count && *total.count % nodes == 0 ? std::optional(*total.count / nodes) : std::nullopt;
    };
    if (const SlurmGpus allocated = slurmGpusIn(job.allocated); allocated.mentioned)
        return spread(allocated);
    if (const SlurmGpus each = slurmGpusIn(job.perNode); each.mentioned)
        return each.count;
    if (const SlurmGpus asked = slurmGpusIn(job.perJob); asked.mentioned)
        return spread(asked);
    return job.showsGpus && !slurmGpusIn(job.perOther).mentioned ? std::optional(0) : std::nullopt;
}

class SlurmRecordWriter {
public:
    explicit SlurmRecordWriter(Discovery& found) : m_found(found) {}

    /// Before any hostlist is expanded.
    bool checkSizes(const SlurmRecords& records)
    {
        std::size_t all = 0;
        const auto fits = [&](const QString& hostlist, int line) {
            const std::size_t names = sizeOfHostlist(hostlist.toStdString()).names;
            all += names;
            if (names > maxImportedHosts)
                refuse(pastLimit(names, Message("hosts"), maxImportedHosts), line);
            else if (all > maxSlurmNames)
                refuse(pastLimit(all, Message("names and references in one file"), maxSlurmNames), line);
            return names <= maxImportedHosts && all <= maxSlurmNames;
        };
        std::vector<ListedHosts> lists;
        lists.reserve(records.nodes.size());
        for (const SlurmNodes& group : records.nodes)
            lists.push_back({group.names.toStdString(), group.line});
        return std::ranges::all_of(records.jobs,
                                   [&](const SlurmJob& job) { return !job.running || fits(job.nodes, job.line); }) &&
               std::ranges::all_of(records.nodes,
                                   [&](const SlurmNodes& group) { return fits(group.names, group.line); }) &&
               checkHostCount(lists, m_found);
    }

    void addJobs(const std::vector<SlurmJob>& jobs)
    {
        std::map<QString, std::size_t> byId;
        std::vector<std::string> withoutAccount;
        int waiting = 0;
        for (const SlurmJob& job : jobs) {
            if (!job.running) {
                ++waiting;
                continue;
            }
            std::vector<HostShare> shares = sharesOf(job);
            if (shares.empty())
                continue;
            const auto [entry, isNew] = byId.try_emplace(job.id, m_found.workloads.size());
            if (isNew) {
                const QString account = slurmValue(job.account);
                const QString user = slurmValue(job.user);
                if (account.isEmpty() && !user.isEmpty())
                    withoutAccount.push_back(job.id.toStdString());
                m_found.workloads.push_back({.name = job.name.toStdString(),
                                             .schedulerId = job.id.toStdString(),
                                             .tenant = (account.isEmpty() ? user : account).toStdString(),
                                             .shares = std::move(shares),
                                             .line = job.line});
            } else {
                mergeShares(m_found.workloads[entry->second].shares, std::move(shares));
            }
        }
        if (waiting > 0)
            m_found.report(Diagnostic::Level::Note,
                           Message("jobs that are not running, and so hold no GPUs: %1", waiting));
        if (!withoutAccount.empty())
            m_found.report(Diagnostic::Level::Note, Message("no account is given for job %1, so the user is the tenant",
                                                            briefList(withoutAccount)));
        if (m_usedIndices)
            m_found.report(
                Diagnostic::Level::Note,
                Message("Slurm's GPU numbers (IDX) are taken to be nvidia-smi's; on some hosts they differ"));
    }

    void addNodes(const std::vector<SlurmNodes>& groups)
    {
        static const QRegularExpression outOfService(
            R"(down|drain|drng|fail|maint|not_respond|no_respond|\binval\b|invalid_reg|\bunk|error|\*)",
            QRegularExpression::CaseInsensitiveOption);
        std::unordered_map<std::string, std::size_t> byName;
        std::size_t allGpus = 0;
        for (const SlurmNodes& group : groups) {
            const SlurmGpus gpus = slurmGpusIn(group.gres);
            const bool unavailable = group.state.contains(outOfService);
            for (const std::string& name : expand(group.names, group.line)) {
                const auto [entry, isNew] = byName.try_emplace(name, m_found.devices.size());
                if (isNew)
                    m_found.devices.push_back({.name = name, .role = DeviceRole::Host, .line = group.line});
                NamedDevice& host = m_found.devices[entry->second];
                host.unavailable = host.unavailable || unavailable;
                if (gpus.count > host.gpus) {
                    const auto kept = [](int count) { return std::min(count, cluster_file::maxPerHost); };
                    allGpus += static_cast<std::size_t>(kept(*gpus.count) - kept(host.gpus.value_or(0)));
                    host.gpus = gpus.count;
                    host.gpuModel = gpus.model;
                }
            }
            if (allGpus > cluster_file::maxParts)
                return refuse(pastLimit(allGpus, Message("GPUs"), cluster_file::maxParts), group.line);
        }
    }

private:
    void refuse(Message why, int line) { m_found.report(Diagnostic::Level::Error, std::move(why), line); }

    std::vector<std::string> expand(const QString& hostlist, int line)
    {
        if (slurmValue(hostlist).isEmpty())
            return {};
        auto names = expandHostlist(hostlist.toStdString());
        if (!names) {
            m_found.report(Diagnostic::Level::Error,
                           Message("cannot read the list of nodes; was its column cut short? %1", names.error()), line);
            return {};
        }
        return std::move(*names);
    }

    std::vector<HostShare> sharesOf(const SlurmJob& job)
    {
        if (slurmValue(job.nodes).isEmpty())
            m_found.report(Diagnostic::Level::Warning,
                           Message("job %1 is running but names no nodes, and is left out", job.id.toStdString()),
                           job.line);
        std::vector<HostShare> shares;
        const std::vector<std::string> hosts = expand(job.nodes, job.line);
        if (hosts.empty())
            return shares;
        const std::optional<int> each = gpusOnEachNode(job, static_cast<int>(hosts.size()));
        const bool detailed =
            std::ranges::any_of(job.gresByNode, [](const auto& node) { return slurmGpusIn(node.second).mentioned; });
        for (const std::string& host : hosts) {
            HostShare& share = shares.emplace_back(HostShare{.host = host, .count = each});
            const auto gres = job.gresByNode.find(host);
            if (!detailed || gres == job.gresByNode.end())
                continue;
            const SlurmGpus gpus = slurmGpusIn(gres->second);
            share.indices = gpus.indices;
            share.count = gpus.mentioned ? gpus.count : 0;
            if (gpus.indices.empty())
                continue;
            m_usedIndices = true;
            share.count = static_cast<int>(gpus.indices.size());
            if (gpus.count != share.count)
                m_found.report(Diagnostic::Level::Warning,
                               Message("job %1 has %2 GPUs on %3, but its IDX lists %4; the list is used",
                                       job.id.toStdString(), gpus.count.value_or(0), host, gpus.indices.size()),
                               job.line);
        }
        return shares;
    }

    /// For another part of a heterogeneous job, or the same job in another command's output.
    static void mergeShares(std::vector<HostShare>& shares, std::vector<HostShare> more)
    {
        std::unordered_map<std::string, std::size_t> places;
        for (std::size_t place = 0; place < shares.size(); ++place)
            places.emplace(shares[place].host, place);
        for (HostShare& share : more) {
            const auto [known, isNew] = places.try_emplace(share.host, shares.size());
            if (isNew) {
                shares.push_back(std::move(share));
                continue;
            }
            HostShare* same = &shares[known->second];
            same->indices.insert(same->indices.end(), share.indices.begin(), share.indices.end());
            sortUnique(same->indices);
            same->count = std::max(same->count, share.count);
        }
    }

    Discovery& m_found;
    bool m_usedIndices = false;
};

} // namespace

QStringList splitOutsideBrackets(const QString& text, const QString& separator)
{
    QStringList cells;
    const auto add = [&](qsizetype from, qsizetype to) {
        const QString cell = text.mid(from, to - from).trimmed();
        const bool quoted = cell.size() > 1 && cell.startsWith('"') && cell.endsWith('"');
        cells << (quoted ? cell.mid(1, cell.size() - 2) : cell);
    };
    qsizetype start = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (const qsizetype kind = QStringView(u"([\"").indexOf(text[at]); kind >= 0) {
            at = std::max(at, text.indexOf(QStringView(u")]\"")[kind], at + 1));
        } else if (QStringView(text).mid(at).startsWith(separator)) {
            add(start, at);
            start = at + separator.size();
            at = start - 1;
        }
    }
    add(start, text.size());
    return cells;
}

QString slurmValue(const QString& text)
{
    static const QStringList nothing{"(null)", "N/A", "n/a", "None", "Unknown", "None assigned"};
    return nothing.contains(text) ? QString() : text;
}

std::optional<bool> slurmStateRuns(const QString& state)
{
    static const QStringList running{"R", "RUNNING", "RS", "RESIZING", "SI", "SIGNALING"};
    static const QStringList others =
        QString("PD PENDING CG COMPLETING CD COMPLETED CF CONFIGURING CA CANCELLED F FAILED TO TIMEOUT NF NODE_FAIL "
                "PR PREEMPTED S SUSPENDED ST STOPPED BF BOOT_FAIL DL DEADLINE OOM OUT_OF_MEMORY RD RESV_DEL_HOLD "
                "RF REQUEUE_FED RH REQUEUE_HOLD RQ REQUEUED RV REVOKED SE SPECIAL_EXIT SO STAGE_OUT")
            .split(' ');
    const QString name = state.toUpper();
    // squeue -l cuts a state to eight letters.
    const auto isIt = [&](const QString& each) { return name.size() >= 7 ? each.startsWith(name) : each == name; };
    if (std::ranges::any_of(running, isIt))
        return true;
    return std::ranges::any_of(others, isIt) ? std::optional(false) : std::nullopt;
}

SlurmGpus slurmGpusIn(const QString& list)
{
    static const QRegularExpression resource(
        R"(^(?:gres[/:])?(gpu|shard|mps)(?::(?!\d+(?:\(|$))(\(null\)|[^:=(]+))?(?::no_consume)?(?:([:=])(\d+))?(?:\(.*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression migProfile(R"(\dg\.\d+gb)");
    SlurmGpus gpus;
    std::optional<int> total; // TRES give the total as well as each type.
    bool sliced = false;
    QStringList models;
    for (const QString& entry : splitOutsideBrackets(list, ",")) {
        const auto match = resource.match(entry);
        if (!match.hasMatch())
            continue;
        gpus.mentioned = true;
        if (match.captured(1).toLower() != "gpu")
            continue;
        const QString model = slurmValue(match.captured(2));
        sliced = sliced || model.contains(migProfile);
        const std::vector<int> indices = gresIndices(entry);
        gpus.indices.insert(gpus.indices.end(), indices.begin(), indices.end());
        const int count = match.captured(4).isEmpty() ? std::max(1, static_cast<int>(indices.size()))
                                                      : match.captured(4).left(7).toInt();
        if (model.isEmpty() && match.captured(3) == "=")
            total = count;
        else
            gpus.count = std::min(gpus.count.value_or(0) + count, 10'000'000);
        if (!model.isEmpty() && !models.contains(model))
            models << model;
    }
    if (sliced)
        return {.mentioned = true};
    if (total)
        gpus.count = total;
    gpus.model = models.join('+').toStdString();
    return gpus;
}

void addSlurmRecords(const SlurmRecords& records, Discovery& found)
{
    found.listsWorkloads = records.listsJobs;
    SlurmRecordWriter writer(found);
    if (!writer.checkSizes(records))
        return;
    writer.addJobs(records.jobs);
    writer.addNodes(records.nodes);
}

} // namespace faultmap
