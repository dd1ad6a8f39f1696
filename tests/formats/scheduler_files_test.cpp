#include "model/formats/registry.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

// Every input written here is invented.

namespace faultmap {
namespace {

/// Single quotes in the text stand for double ones.
Discovery schedulerFile(std::string text, const std::string& queueFormat = {})
{
    std::ranges::replace(text, '\'', '"');
    const Format* format = formatOf(text);
    if (!format || !format->discover)
        return {.diagnostics = {{.message = Message("not recognised")}}};
    return format->discover({"file", text}, {.queueFormat = queueFormat});
}

/// `name@tenant host:count=indices ...` for each workload.
QString heldByWorkloads(const Discovery& found)
{
    QStringList all;
    for (const FoundWorkload& workload : found.workloads) {
        std::string text = workload.name + '@' + workload.tenant;
        for (const HostShare& share : workload.shares) {
            text += ' ' + share.host + (share.count ? ':' + std::to_string(*share.count) : "");
            for (const int index : share.indices)
                text += '=' + std::to_string(index);
        }
        all << QString::fromStdString(text);
    }
    return all.join("; ");
}

/// `name:gpus`, with `!` if it is out of service.
QString schedulersHosts(const Discovery& found)
{
    QStringList all;
    for (const NamedDevice& host : found.devices)
        all << QString::fromStdString(host.name + (host.gpus ? ':' + std::to_string(*host.gpus) : "") +
                                      (host.unavailable ? "!" : ""));
    return all.join(' ');
}

QString saidOfSchedulerFile(const Discovery& found, Diagnostic::Level level)
{
    QString all;
    for (const Diagnostic& each : found.diagnostics)
        if (each.level == level)
            all += QString::number(each.where.line) + ": " + QString::fromStdString(each.message.text()) + '\n';
    return all;
}

std::string podOnNode(const std::string& name, const std::string& metadata, const std::string& node,
                      const std::string& phase = "Running")
{
    return "{'metadata': {'name': '" + name + "', 'namespace': 'ml'" + metadata + "}, 'spec': {'nodeName': '" + node +
           "', 'containers': [{'resources': {'limits': {'nvidia.com/gpu': '2'}, 'requests': {'nvidia.com/gpu': "
           "'2'}}}]},"
           "'status': {'phase': '" +
           phase + "'}}";
}

} // namespace

class SchedulerFilesTest : public QObject {
    Q_OBJECT

    using Level = Diagnostic::Level;

private slots:
    void readsTheDefaultQueue()
    {
        const Discovery found = schedulerFile("[me@login ~]$ squeue\n"
                                              "JOBID PARTITION NAME USER ST TIME NODES NODELIST(REASON)\n"
                                              "5_1 gpu my sweep bo R 1:00 3 a-b-c-[09-10],m7\n"
                                              "6 gpu eval cy PD 0:00 2 (ReqNodeNotAvail, UnavailableNodes:m[1-2])\n");
        QCOMPARE(heldByWorkloads(found), "my sweep@bo a-b-c-09 a-b-c-10 m7");
        QVERIFY(found.listsWorkloads);
        QVERIFY(saidOfSchedulerFile(found, Level::Note).contains("the user is the tenant"));
        QCOMPARE(saidOfSchedulerFile(found, Level::Warning), "");
    }

    void readsAnyColumns()
    {
        QCOMPARE(heldByWorkloads(schedulerFile("NODELIST,NAME,JOBID,ACCOUNT,TRES_PER_NODE,NODES\n"
                                               "n[1,3],m7,a,7+0,lab,gres/gpu:h100:4,3\nk1,a,7+1,lab,gres:gpu,1\n")),
                 "a@lab n1:4 n3:4 m7:4 k1:1");
        const Discovery blanks = schedulerFile("JOBID NODELIST  NAME      STATE\n"
                                               "1               a b       PENDING\n"
                                               "2     n1        c d       RUNNING\n");
        QCOMPARE(heldByWorkloads(blanks), "c d@ n1");
        QCOMPARE(saidOfSchedulerFile(blanks, Level::Warning), "");
    }

    void asksForTheColumnsOfAQueueWithoutAHeader()
    {
        const std::string rows = "lab|#9|#RUNNING|#x y|#n[1-2]|#\n";
        QVERIFY(saidOfSchedulerFile(schedulerFile(rows), Level::Error).contains("without a header"));
        QCOMPARE(heldByWorkloads(schedulerFile(rows, "%a|#%.18i|#%T|#%j|#%N|#")), "x y@lab n1 n2");
        QCOMPARE(heldByWorkloads(schedulerFile(rows, "Account:|#,JobID:|#,State:|#,Name:|#,NodeList:|#")),
                 "x y@lab n1 n2");
        QVERIFY(saidOfSchedulerFile(schedulerFile(rows, "%i|#%a|#%j|#%T|#%N"), Level::Error).contains("no line fits"));
    }

    void takesNoRowForAPrompt()
    {
        QCOMPARE(heldByWorkloads(schedulerFile("9|#R|#x|#n1|#\n", "%i|#%t|#%j|#%N|#")), "x@ n1");
    }

    void readsWhyNodesAreOutOfService()
    {
        QCOMPARE(schedulersHosts(schedulerFile("REASON USER TIMESTAMP NODELIST\nbad fan root Unknown n[1-2]\n")),
                 "n1! n2!");
    }

    void reportsAListThatWasCutShort()
    {
        const std::string header = "JOBID ST NODES NODELIST\n";
        QVERIFY(saidOfSchedulerFile(schedulerFile(header + "1 R 9 n[1-4,7\n"), Level::Error).startsWith("2: "));
        QVERIFY(saidOfSchedulerFile(schedulerFile(header + "1 R 9 n[1-4]\n"), Level::Warning).startsWith("2: "));
        QVERIFY(schedulerFile(header).listsWorkloads);
    }

    void readsScontrolAndSinfoInOneFile()
    {
        const Discovery found =
            schedulerFile("JobId=3 ArrayJobId=1 JobName=lr Account=3 x\n   UserId=bo(7) Account=lab\n"
                          "   JobState=RUNNING\n   ReqNodeList=z ExcNodeList=y\n   NodeList=n[1-2]\n"
                          "   AllocTRES=cpu=2,gres/gpu=3,gres/gpu:h100=3\n"
                          "     Nodes=n1 CPU_IDs=0 GRES=gpu:h100:2(IDX:1,3)\n     Nodes=n2 GRES=gpu:1(IDX:0)\n\n"
                          "JobId=4 JobName=b UserId=cy(8) Account=(null) JobState=RUNNING NodeList=n[3-4] "
                          "TRES=gres/gpu=8,gres/gpu:h100=8\n"
                          "NodeName=n1 CPUAlloc=0\n   Gres=gpu:8(S:1,3)\n   State=IDLE+DRAIN\n"
                          "$ sinfo\nPARTITION STATE GRES NODELIST\ngpu* idle gpu:a:2,gpu:b:4 n2\n"
                          "gpu* idle* (null) n3\nall idle gpu:a:2,gpu:b:4 n2\n");
        QCOMPARE(heldByWorkloads(found), "lr Account=3 x@lab n1:2=1=3 n2:1=0; b@cy n3:4 n4:4");
        QCOMPARE(schedulersHosts(found), "n1:8! n2:6 n3!");
    }

    void readsEachShapeOfSlurmsJson()
    {
        const Discovery found = schedulerFile(
            "$ squeue --json\n{'jobs': [{'job_id': 1, 'name': 'a', 'account': 'x', 'job_state': 'RUNNING',"
            "'job_resources': {'nodes': 'n1'}, 'tres_per_node': 'gres:gpu:2'},"
            "{'job_id': {'set': true, 'number': 2}, 'name': 'b', 'account': 'x', 'job_state': ['RUNNING'],"
            "'job_resources': {'nodes': {'list': 'n2'}}, 'gres_detail': ['gpu:1(IDX:5)']},"
            "{'job_id': 3, 'job_state': ['COMPLETED'], 'nodes': 'n3'}]}\n"
            "{'nodes': [{'name': 'n1', 'gres': 'gpu:4', 'state': 'idle', 'state_flags': ['DRAIN']}]}\n"
            "{'sinfo': [{'nodes': {'nodes': ['n2', 'n3']}, 'gres': {'total': 'gpu:8'}, 'node': {'state': ['IDLE']}}]}");
        QCOMPARE(heldByWorkloads(found), "a@x n1:2; b@x n2:1=5");
        QCOMPARE(schedulersHosts(found), "n1:4! n2:8 n3:8");
        QVERIFY(saidOfSchedulerFile(schedulerFile("{'jobs': [\n{'job_state': 'RUN"), Level::Error).startsWith("2: "));
    }

    void gathersPodsByOwner()
    {
        const std::string job = ", 'ownerReferences': [{'kind': 'Job', 'name': 'train'}]";
        const auto deployment = [](const std::string& hash) {
            return ", 'labels': {'pod-template-hash': '" + hash +
                   "'}, 'ownerReferences': [{'kind': 'ReplicaSet', 'name': 'chat-" + hash + "'}]";
        };
        const Discovery found = schedulerFile(
            "{'apiVersion': 'v1', 'kind': 'PodList', 'items': [" + podOnNode("train-10", job, "n1") + ',' +
            podOnNode("train-2", job, "n2") + ',' + podOnNode("train-3", job, "n3", "Failed") + ',' +
            podOnNode("chat-a", deployment("aa"), "n4") + ',' + podOnNode("chat-b", deployment("bb"), "n4") + "]}");
        QCOMPARE(heldByWorkloads(found), "chat@ml n4:2 n4:2; train@ml n2:2 n1:2");
        QCOMPARE(found.workloads[0].kind, FoundWorkload::Kind::Service);
        QCOMPARE(found.workloads[1].kind, FoundWorkload::Kind::Job);
        QVERIFY(found.listsWorkloads);
    }

    void readsNodesFromSeveralYamlDocuments()
    {
        const Discovery found = schedulerFile(
            "apiVersion: v1\nkind: Node\nmetadata:\n  name: n1\n  labels:\n"
            "    topology.k8s.aws/network-node-layer-1: top\n    topology.k8s.aws/network-node-layer-2: low\n"
            "    nvidia.com/gpu.clique: c.1\n    example.org/rack: r1\n    nvidia.com/gpu.replicas: '4'\n"
            "status:\n  capacity: {nvidia.com/gpu: '32'}\n---\n"
            "apiVersion: v1\nkind: Node\nmetadata: {name: n2}\nspec: {unschedulable: true}\n"
            "status:\n  capacity: {nvidia.com/gpu: '8'}\n  allocatable: {nvidia.com/gpu: '7'}\n");
        QCOMPARE(schedulersHosts(found), "n1:8 n2:8!");
        QCOMPARE(found.devices[0].rack + found.devices[0].nvlinkDomain, "r1c.1");
        QCOMPARE(found.tree.size(), 2U);
        QCOMPARE(found.tree[1].child + '<' + found.tree[1].parent, "low<top");
        QVERIFY(saidOfSchedulerFile(found, Level::Warning).startsWith("14: n2 can allocate only 7"));
        QVERIFY(!found.listsWorkloads);
    }

    void readsPublicFiles_data()
    {
        QTest::addColumn<QString>("hosts");
        QTest::addColumn<QString>("held");
        QTest::newRow("k8s/node-a100-mig.yaml") << "qa-mig-worker-gpu-a100:1"
                                                << "^$";
        QTest::newRow("k8s/node-labels-only.json") << "s4124-0073:1"
                                                   << "^$";
        QTest::newRow("k8s/node-t4-2gpu.yaml") << "qa-mig-worker-gpu-1:2"
                                               << "^$";
        QTest::newRow("k8s/nodelist-legacy-cordoned.json") << "dltsp40-infra01:4!"
                                                           << "^$";
        QTest::newRow("k8s/pod-1gpu.yaml") << ""
                                           << "^\\S+ i-0b498db53280b86a6:1$";
        QTest::newRow("k8s/podlist.json") << ""
                                          << "^\\S+ test_node_1:1$";
        QTest::newRow("slurm/job-2node-mixed-gpus-25.05.json") << ""
                                                               << "^\\S+ ia1:6\\S+ ia2:6\\S+$";
        QTest::newRow("slurm/nodes-25.11.json") << "cn1! cn2! cn3 cn4 gpu1:4 gpu2:4 gpu3:4 gpu4:4"
                                                << "^$";
        QTest::newRow("slurm/scontrol-array-jobs.txt") << ""
                                                       << "^\\S+ node1751:4=0=1=2=3; \\S+ node1751:3=5=6=7$";
        QTest::newRow("slurm/sinfo-all-pipes.txt") << "node0201:8! node1537:8 node4180:2"
                                                   << "^$";
        QTest::newRow("slurm/squeue-21.08.json") << ""
                                                 << "^[^;]+ cs75:0$";
    }

    void readsPublicFiles()
    {
        const QString path = test::publicFile(QTest::currentDataTag());
        if (path.isEmpty())
            QSKIP("The public files are absent.");
        const std::string text = test::contentsOf(path).toStdString();
        QVERIFY(formatOf(text));
        const Discovery found = formatOf(text)->discover({"file", text}, {});
        QCOMPARE(saidOfSchedulerFile(found, Level::Error), "");
        QTEST(schedulersHosts(found), "hosts");
        QFETCH(QString, held);
        QVERIFY2(heldByWorkloads(found).contains(QRegularExpression(held)), qPrintable(heldByWorkloads(found)));
    }

    void claimsNoOtherFile()
    {
        QStringList folders{test::projectFile("samples")};
        if (const QString facts = test::publicFile("FACTS.tsv"); !facts.isEmpty())
            folders << QFileInfo(facts).path();
        for (const QString& folder : folders) {
            for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QString path = files.next();
                if (path.contains(QRegularExpression("/(slurm|k8s)/|squeue|sinfo|scontrol|pods|nodes")))
                    continue;
                const std::string text = test::contentsOf(path).toStdString();
                for (const Format& format :
                     {squeueFormat(), sinfoFormat(), scontrolFormat(), slurmJsonFormat(), kubernetesFormat()})
                    QVERIFY2(!format.recognises(text), qPrintable(path));
            }
        }
    }
};

FAULTMAP_TEST(SchedulerFilesTest)

} // namespace faultmap

#include "scheduler_files_test.moc"
