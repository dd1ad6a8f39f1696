#include "model/cluster/references.h"
#include "model/formats/loading.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

using namespace faultmap;

namespace {

QString infinibandTool(const QString& name)
{
    const QString onPath = QStandardPaths::findExecutable(name);
    return onPath.isEmpty() ? QStandardPaths::findExecutable(name, {"/usr/sbin"}) : onPath;
}

/// ibsim with a socket of its own, and the real tools pointed at it.
class SimulatedSubnet {
public:
    explicit SimulatedSubnet(const QString& netFile)
    {
        m_environment.insert("IBSIM_SOCKNAME", "faultmap" + QString::number(QCoreApplication::applicationPid()));
        m_environment.insert("OSM_TMP_DIR", m_folder.path());
        m_environment.insert("OSM_CACHE_DIR", m_folder.path());
        start(m_simulator, "ibsim", {"-s", netFile});
    }
    ~SimulatedSubnet()
    {
        m_simulator.kill();
        m_simulator.waitForFinished();
    }

    /// Waits for the simulator's prompt, and lets the subnet manager sweep once.
    bool settle()
    {
        while (!m_simulator.peek(m_simulator.bytesAvailable()).contains("sim>"))
            if (!m_simulator.waitForReadyRead())
                return false;
        m_simulator.readAll();
        return run("opensm -o -f osm.log").has_value();
    }

    void tell(const QByteArray& command) { m_simulator.write(command + '\n'); }

    /// The cables, switches and risk groups that Faultmap makes of the command's output, or else its complaints.
    QStringList imported(const QString& command)
    {
        const Loaded<OpenedCluster> opened = loadCluster(m_folder.write("dump.txt", run(command).value_or("")), {});
        QStringList lines;
        const auto add = [&](const std::string& line) { lines << QString::fromStdString(line); };
        // Only iblinkinfo knows that a port could run faster.
        for (const Diagnostic& diagnostic : opened.diagnostics)
            if (diagnostic.level != Diagnostic::Level::Note &&
                !diagnostic.message.text().starts_with("this port runs slower"))
                add("complaint " + diagnostic.message.text());
        if (!opened.value)
            return lines;
        const Cluster& cluster = opened.value->cluster;
        for (const Cable& cable : cluster.cables)
            add("cable " + referenceTo(cluster, cable.from.device) + ':' + cable.from.port + ' ' +
                referenceTo(cluster, cable.to.device) + ':' + cable.to.port + ' ' + spell(cable.speed));
        for (const RiskGroup& group : cluster.riskGroups)
            add("group " + group.name + ' ' + std::to_string(group.members.size()));
        add("gpus " + std::to_string(cluster.gpus.size()));
        return lines;
    }

private:
    void start(QProcess& process, const QString& tool, const QStringList& arguments)
    {
        process.setProcessEnvironment(m_environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(infinibandTool(tool), arguments);
    }

    std::optional<QByteArray> run(const QString& command)
    {
        QStringList words = command.split(u' ');
        words[0] = infinibandTool(words[0]);
        QProcess process;
        start(process, "ibsim-run", words);
        if (!process.waitForFinished() || process.exitCode() != 0)
            return std::nullopt;
        return process.readAllStandardOutput();
    }

    test::ScratchFolder m_folder;
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QProcess m_simulator;
};

} // namespace

class IbsimTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const char* tool : {"ibsim", "ibsim-run", "opensm", "ibnetdiscover", "iblinkinfo"})
            if (infinibandTool(tool).isEmpty())
                QSKIP("This needs the packages ibsim-utils, opensm and infiniband-diags.");
    }

    void everyToolSeesACableBeingPulled()
    {
        const QStringList otherForms{"ibnetdiscover -p", "ibnetdiscover -f", "ibnetdiscover -g", "iblinkinfo",
                                     "iblinkinfo -l"};
        SimulatedSubnet subnet(test::dataFile("cabling/director.net"));
        QVERIFY(subnet.settle());
        QStringList expected = subnet.imported("ibnetdiscover");
        QCOMPARE(expected.filter("complaint"), QStringList());
        QCOMPARE(expected.filter("cable").size(), 14);
        QCOMPARE(expected.filter("gpu3/mlx5_1"), QStringList("cable gpu3/mlx5_1:1 big-L01-U2:3 100G"));
        QCOMPARE(expected.filter("group"), (QStringList{"group big 3", "group big-L01 2", "group big-S01 1"}));
        QCOMPARE(expected.last(), "gpus 6");
        for (const QString& form : otherForms)
            QCOMPARE(QStringList(form) + subnet.imported(form), QStringList(form) + expected);

        subnet.tell("Unlink \"edge-spine\"[2]");
        QVERIFY(subnet.settle());
        QVERIFY(expected.removeOne("cable big-L01-U2:7 edge-spine:2 100G"));
        for (const QString& form : otherForms + QStringList("ibnetdiscover"))
            QCOMPARE(QStringList(form) + subnet.imported(form), QStringList(form) + expected);
    }
};

FAULTMAP_TEST(IbsimTest)
#include "ibsim_test.moc"
