#include "model/formats/cluster_file/workloads_text.h"
#include "model/formats/editing/workload_file.h"
#include "model/formats/editing/yaml_patching.h"
#include "model/formats/yaml/yaml_layout.h"
#include "tests/formats/cluster_file_support.h"
#include "tests/support/files.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

#include <random>

using namespace faultmap;
using namespace faultmap::test;

namespace {

const char* const commentedLab = R"(faultmap: 1
host_types: {hgx: {gpus: 8}}
hosts: [{name: "gpu[01-16]", type: hgx}]
storage: [{name: "kv[0-1]", egresses: [{name: e, speed: 1G}]}]

tenants:
  - {name: "team[1-3]", contact: desk} # all alike

jobs:
  # The big one
  - &big
    name: big
    tenant: team2
    gpus: gpu[01-04]   # west
    parallel: {tp: 8, dp: 4}
    step: &step 12s # measured
    checkpoint:
      # agreed in March
      every: 30min
  - {<<: *big, name: twin, gpus: "gpu[05-08]"}
  - {name: small, gpus: gpu09, step: *step}

services:
  - name: chat
    replicas:
      - {name: p0, role: prefill, gpus: gpu10} # first
      - {name: "d[0-1]", role: decode, gpus: "gpu[11-12]", kv: "kv[0-1]"} # second

scenarios:
  - name: peak
    faults: [{overload: chat=2}, {fail: "chat/d[0-1]"}] # both
)";

QString labWith(const QString& from, const QString& to)
{
    return QString(commentedLab).replace(from, to);
}

/// The text after the edit, or else the first error.
QString afterSetting(const QString& text, WorkloadKind kind, const std::string& name,
                     const std::vector<std::pair<const char*, const char*>>& values)
{
    const InputText input{"lab.yaml", text.toStdString()};
    EntryEdit edit{kind, WorkloadFile::read(input).value->entry(kind, name)};
    if (!values.empty())
        edit.after = edit.before;
    for (const auto& [path, value] : values)
        edit.after.putAt(path, YamlData::scalar(value));
    const Loaded<EditedSource> edited = withEntryEdit(input, edit);
    return QString::fromStdString(edited.value ? edited.value->text : edited.diagnostics.front().message.text());
}

/// Valid changes of every sort.
Cluster withShuffledWork(Cluster cluster, std::mt19937& random)
{
    const auto sometimes = [&] { return random() % 3 == 0; };
    const auto shift = [&](std::vector<GpuId>& gpus) {
        const std::size_t by = random() % cluster.gpus.size();
        for (GpuId& gpu : gpus)
            gpu = GpuId((gpu.index() + by) % cluster.gpus.size());
    };
    IdVector<JobId, Job> jobs;
    for (Job job : cluster.jobs) {
        if (sometimes())
            shift(job.gpus);
        if (sometimes())
            job.parallel = {.sizes = {{1, 1, 1, static_cast<int>(job.gpus.size()), 1}}};
        job.comm = sometimes() || job.parallel.sizes[Dimension::Tp] == 1 ? std::nullopt : job.comm;
        job.elastic ^= sometimes();
        if (sometimes())
            job.checkpoint = sometimes() ? std::nullopt : std::optional(Checkpoint{Duration::fromSeconds(77)});
        if (sometimes())
            job.tenant = cluster.tenants.add({"new " + job.name, sometimes(), "a \"b\": #c, 值班"});
        if (!sometimes())
            jobs.add(job);
        job.name += " copy";
        if (sometimes())
            jobs.add(job);
    }
    cluster.jobs = jobs;
    for (Replica& replica : cluster.replicas) {
        if (sometimes())
            shift(replica.gpus);
        if (random() % 8 == 0)
            replica.rps = 7;
    }
    for (Tenant& tenant : cluster.tenants)
        tenant.critical ^= sometimes();
    if (sometimes())
        cluster.spares = sometimes() ? std::vector<HostId>() : std::vector{HostId(0)};
    return cluster;
}

/// As the writer spells them, in an order that does not depend on the file's.
QStringList workloadLinesOf(const Cluster& cluster)
{
    QStringList lines;
    for (const Tenant& tenant : cluster.tenants)
        lines << QString::fromStdString(tenant.name + (tenant.critical ? " critical " : " ") + tenant.contact);
    lines.sort();
    const QString text = QString::fromStdString('\n' + workloadsText(cluster));
    lines << text.section("\njobs:", 1) << text.section("\nservices:", 1);
    for (const HostId host : cluster.spares)
        lines << QString::fromStdString(cluster.hosts[host].name);
    return lines;
}

} // namespace

class WorkloadEditingTest : public QObject {
    Q_OBJECT

    static void checkShuffling(const std::string& text, std::uint32_t seed)
    {
        const Cluster base = *readClusterText(text).value;
        QCOMPARE(withWorkloadsOf({"a.yaml", text}, base).value->text, text);
        std::mt19937 random(seed);
        const Cluster changed = withShuffledWork(base, random);
        const Loaded<EditedSource> edited = withWorkloadsOf({"a.yaml", text}, changed);
        QVERIFY2(edited.value,
                 qPrintable(QString("seed %1: %2").arg(seed).arg(placedMessages(edited.diagnostics).value(0))));
        QCOMPARE(workloadLinesOf(*readClusterText(edited.value->text).value), workloadLinesOf(changed));
        QCOMPARE(yamlCommentsIn(edited.value->text), yamlCommentsIn(text));
    }

private slots:
    void touchesOnlyTheKeyThatChanged()
    {
        const auto set = [](const char* job, const char* path, const char* value) {
            return afterSetting(commentedLab, WorkloadKind::Job, job, {{path, value}});
        };
        QCOMPARE(set("big", "gpus", "gpu[13-16]"), labWith("gpu[01-04] ", "gpu[13-16] "));
        QCOMPARE(set("small", "gpus", "gpu[13-14]"), labWith("gpu09", "\"gpu[13-14]\""));
        QCOMPARE(set("small", "step", ""), labWith(", step: *step", ""));
        QCOMPARE(set("small", "parallel.tp", "8"), labWith("*step}", "*step, parallel: {tp: 8}}"));
        QCOMPARE(set("big", "step", "12s"), commentedLab);
    }

    void aListMayEndInABareDashAtTheEndOfTheText()
    {
        YamlData wanted{YamlData::Kind::Map};
        YamlData list{YamlData::Kind::List};
        list.items = {YamlData::scalar("a"), YamlData::scalar("b")};
        wanted.put("nics", list);
        const std::string patched = patchedYaml("nics:\n  - a\n  - ", wanted).value_or("");
        QCOMPARE(QString::fromStdString(patched).simplified(), "nics: - a - b");
    }

    void whatLeansOnAnAnchorKeepsItsValue()
    {
        QCOMPARE(afterSetting(commentedLab, WorkloadKind::Job, "big", {{"step", "5s"}}),
                 labWith("&step 12s", "&step 5s").replace("*step", "12s").replace("08]\"}", "08]\", step: 12s}"));
        QCOMPARE(afterSetting(commentedLab, WorkloadKind::Job, "twin", {{"tenant", ""}}),
                 labWith("08]\"}", "08]\", tenant: null}"));
        const Cluster without =
            *readClusterText(afterSetting(commentedLab, WorkloadKind::Job, "big", {}).toStdString()).value;
        QCOMPARE(without.jobs.size(), 2U);
        for (const Job& job : without.jobs)
            QCOMPARE(job.step.value, Duration::fromSeconds(12));
    }

    void movesOneReplica()
    {
        Cluster changed = *readClusterText(commentedLab).value;
        changed.replicas[ReplicaId(2)].gpus = changed.gpusOf(changed.partsByName.at("gpu16"));
        QCOMPARE(QString::fromStdString(withWorkloadsOf({"", commentedLab}, changed).value->text),
                 labWith("gpu[11-12]", "gpu[11,16]"));
    }

    void followsANewName()
    {
        QCOMPARE(afterSetting(commentedLab, WorkloadKind::Service, "chat", {{"name", "talk"}}),
                 labWith("chat", "talk"));
        QCOMPARE(afterSetting(commentedLab, WorkloadKind::Tenant, "team2", {{"name", "lab"}}),
                 labWith("tenant: team2", "tenant: lab")
                     .replace("team[1-3]", "team1")
                     .replace("alike", "alike\n  - {name: lab, contact: desk}\n  - {name: team3, contact: desk}"));
    }

    void refusesWithTheReason()
    {
        QVERIFY(
            afterSetting(commentedLab, WorkloadKind::Service, "chat", {}).startsWith("the scenario \"peak\" needs"));
        QVERIFY(afterSetting(commentedLab, WorkloadKind::Tenant, "team2", {}).contains("still has jobs or services"));
        QCOMPARE(afterSetting(commentedLab, WorkloadKind::Job, "small", {{"name", "big"}}),
                 "the name \"big\" is taken");
        QVERIFY(afterSetting(commentedLab, WorkloadKind::Job, "small", {{"checkpoint.every", "often"}})
                    .startsWith("checkpoint.every: expected"));
    }

    void addsAndRemovesASection()
    {
        for (const QString bare : {"faultmap: 1\nhost_types: {a: {gpus: 1}}\nhosts: [{name: h, type: a}]\n",
                                   "{\"faultmap\": 1, \"host_types\": {\"a\": {\"gpus\": 1}}, "
                                   "\"hosts\": [{\"name\": \"h\", \"type\": \"a\"}]}"}) {
            const QString added = afterSetting(bare, WorkloadKind::Job, "", {{"name", "007"}, {"gpus", "h"}});
            QVERIFY2(added.contains(bare.startsWith('{') ? "\"jobs\": [{\"name\": \"007\", \"gpus\": \"h\"}]"
                                                         : "\n\njobs:\n  - {name: \"007\", gpus: h}\n"),
                     qPrintable(added));
            QCOMPARE(afterSetting(added, WorkloadKind::Job, "007", {}), bare);
        }
    }

    void writesAnyChangeIntoRandomClusters()
    {
        for (std::uint32_t seed = 0; seed < 120 && !QTest::currentTestFailed(); ++seed) {
            QStringList lines = QString::fromStdString(writeClusterFile(randomCluster(seed))).split('\n');
            for (qsizetype line = seed % 2; line < lines.size(); line += 1 + seed % 3)
                lines[line] += QString(" # note %1").arg(line);
            checkShuffling(lines.join('\n').toStdString(), seed);
            checkShuffling(commentedLab, seed);
        }
    }

    void writesAnyChangeIntoWrittenFiles()
    {
        QFileInfoList files = QDir(projectFile("samples")).entryInfoList({"*.yaml"});
        QVERIFY(!files.isEmpty());
        files << QFileInfo(dataFile("formats/cluster-v1.yaml"))
              << QDir(dataFile("cases/clusters")).entryInfoList({"*.yaml"});
        for (const QFileInfo& file : std::as_const(files))
            for (std::uint32_t seed = 0; seed < 2; ++seed)
                checkShuffling(contentsOf(file.filePath()).toStdString(), seed);
    }
};

FAULTMAP_TEST(WorkloadEditingTest)
#include "workload_editing_test.moc"
