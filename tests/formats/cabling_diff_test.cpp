#include "model/cluster/references.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/comparing.h"
#include "tests/support/files.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QRegularExpression>
#include <QTest>

using namespace faultmap;

namespace {

QString simulatedFile(const char* name)
{
    return test::contentsOf(test::dataFile(QString("ibnetdiscover/") + name));
}

QString replacedIn(QString text, const char* pattern, const QString& with)
{
    return text.replace(QRegularExpression(pattern), with);
}

/// An invented cluster with these cables, and `more` at the top level.
QString labWith(const QStringList& cables, const QString& more = {})
{
    QString text = "faultmap: 1\nhost_types:\n  t: {gpus: 2, nics: 2}\nhosts:\n  - {name: \"h[1-2]\", type: t}\n"
                   "switches:\n  - {name: \"l[1-2]\", tier: leaf}\n  - {name: \"s[1-2]\", tier: spine}\ncables:\n";
    for (const QString& cable : cables)
        text += "  - {" + cable + (cable.contains("speed") ? "}\n" : ", speed: 400G}\n");
    return text + more;
}

/// `KIND PLANNED > FOUND` for each change, and then how many cables are unseen.
QString changesBetween(const QString& plan, const QString& found)
{
    const test::ScratchFolder folder;
    const auto a = loadComparedSide({folder.write("a", plan.toUtf8())}, {});
    const auto b = loadComparedSide({folder.write("b", found.toUtf8())}, {});
    if (!a.value || !b.value)
        return describe((a.value ? b : a).diagnostics.back());
    const CablingComparison comparison = compareSides(*a.value, *b.value);
    QStringList lines;
    for (const auto& [kind, planned, seen] : comparison.diff.changes) {
        QString& line = lines.emplace_back(termFor(kind));
        if (planned)
            line += QString::fromStdString(' ' + referenceTo(*comparison.plan, planned));
        if (seen)
            line += QString::fromStdString(" > " + referenceTo(*comparison.found, seen));
    }
    if (!comparison.diff.unseen.empty())
        lines << QString("%1 unseen").arg(comparison.diff.unseen.size());
    return lines.join("; ");
}

} // namespace

class CablingDiffTest : public QObject {
    Q_OBJECT

private slots:
    void listsChanges_data()
    {
        QTest::addColumn<QString>("plan");
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("changes");
        const QString before = simulatedFile("sim-before.txt");
        const QString after = simulatedFile("sim-after.txt");
        const QString byHand = simulatedFile("sim-plan.yaml");

        QTest::newRow("two forms of one dump") << before << simulatedFile("sim-before-ports.txt") << "";
        QTest::newRow("one of two parallel cables") << before << after << "missing leaf2--spine1#1";
        QTest::newRow("a cable is back") << after << before << "extra > leaf2--spine1#1";
        QTest::newRow("a plan by hand") << byHand << before << "";
        QTest::newRow("a plan by hand, a cable pulled") << byHand << after << "missing leaf2--spine1#2";
        QTest::newRow("renamed") << before << replacedIn(replacedIn(before, "leaf", "tor"), "gpu0", "n") << "";
        QTest::newRow("replaced") << before << replacedIn(before, "20000", "70000") << "";
        QTest::newRow("case and domain") << byHand << replacedIn(before, "gpu(0.)", "GPU\\1.dc.example") << "";
        QTest::newRow("switches without names")
            << byHand << replacedIn(before, "(leaf|spine).", "Quantum Mellanox Technologies") << "";
        QTest::newRow("crossed at a host")
            << byHand
            << replacedIn(replacedIn(replacedIn(before, "gpu03 mlx5_0", "@"), "gpu03 mlx5_1", "gpu03 mlx5_0"), "@",
                          "gpu03 mlx5_1")
            << "moved gpu03/nic0--leaf1 > gpu03/mlx5_0--leaf2; moved gpu03/nic1--leaf2 > gpu03/mlx5_1--leaf1";

        const QString listed = simulatedFile("sim-before-ports.txt");
        QStringList rail;
        for (int host = 1; host <= 8; ++host)
            rail << QString("missing gpu0%1/nic1--leaf2").arg(host);
        QTest::newRow("no host shows its second adapter")
            << byHand << replacedIn(listed, ".*mlx5_1.*", "") << rail.join("; ");
        QTest::newRow("a slow link") << byHand << replacedIn(listed, "HDR(.*gpu05 mlx5_2)", "EDR\\1")
                                     << "slower gpu05/nic2--leaf3 > gpu05/mlx5_2--leaf3";
        QTest::newRow("assumed speeds") << byHand << replacedIn(before, " 4xHDR", "") << "";
        QTest::newRow("assumed speeds in the plan") << replacedIn(before, " 4xHDR", "") << before << "";

        const QString twoFabrics = replacedIn(replacedIn(byHand, "spine\\[1-2\\]\n", "spine[1-2],m[1-2]\n"),
                                              "jobs:", "  - {from: m1, to: m2, speed: 1G}\njobs:");
        QTest::newRow("a fabric that the dump cannot show") << twoFabrics << before << "1 unseen";
        QTest::newRow("a fabric that a design lacks") << twoFabrics << byHand << "missing m1--m2";

        QTest::newRow("parallel cables in another order")
            << labWith({"from: l1, to: s1", "from: l1, to: s1, speed: 100G"})
            << labWith({"from: s1, to: l1, speed: 100G", "from: s1, to: l1"}) << "";
        QTest::newRow("ports spelt otherwise") << labWith({"from: l1, to: s1, from_port: Ethernet1/1, to_port: 1/7"})
                                               << labWith({"from: l1, to: s1, from_port: Eth1/01, to_port: 13"}) << "";
        QTest::newRow("another port") << labWith({"from: l1, to: s1, from_port: 1, to_port: 1"})
                                      << labWith({"from: l1, to: s1, from_port: 1, to_port: 2, speed: 800G"})
                                      << "moved l1--s1 > l1--s1; faster l1--s1 > l1--s1";
        QTest::newRow("crossed uplinks")
            << labWith({"from: l1, to: s1, from_port: 1, to_port: 1", "from: l2, to: s2, from_port: 1, to_port: 1"})
            << labWith({"from: l1, to: s2, from_port: 1, to_port: 1", "from: l2, to: s1, from_port: 1, to_port: 1"})
            << "moved l1--s1 > l1--s2; moved l2--s2 > l2--s1";
        QTest::newRow("another NIC on its port")
            << labWith({"from: h1/nic0, to: l1, to_port: 1"}) << labWith({"from: h2/nic0, to: l1, to_port: 1"})
            << "missing h1/nic0--l1; extra > h2/nic0--l1";
        QTest::newRow("a scheduler's tree")
            << labWith({"from: h1/nic0, to: l1", "from: h1/nic1, to: l2", "from: l1, to: s1"})
            << labWith({"from: \"h1/nic[0-1]\", to: l1, speed: 100G"}, "approximate: true\n") << "3 unseen";
    }

    void listsChanges()
    {
        QFETCH(QString, plan);
        QFETCH(QString, found);
        QFETCH(QString, changes);
        QCOMPARE(changesBetween(plan, found), changes);
    }

    void aClusterIsTheSameAsItsFile()
    {
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            const QString file = QString::fromStdString(writeClusterFile(test::randomCluster(seed)));
            QCOMPARE(changesBetween(file, file), "");
        }
    }
};

FAULTMAP_TEST(CablingDiffTest)
#include "cabling_diff_test.moc"
