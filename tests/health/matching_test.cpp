#include "model/wording/health_story.h"
#include "tests/health/overlay.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;
using namespace faultmap::test;

class MatchingTest : public QObject {
    Q_OBJECT

    static QByteArray clusterWith(const QByteArray& nics, const QByteArray& cables)
    {
        return "faultmap: 1\nhost_types:\n  box: {gpus: 2, nics: " + nics +
               "}\nhosts:\n  - {name: n1, type: box, aliases: [old-name]}\n  - {name: n1-2, type: box}\n"
               "  - {name: twin.east, type: box}\n  - {name: twin.west, type: box}\n"
               "switches:\n  - {name: \"tor[1-2]\"}\nids:\n  n1/gpu1: [GPU-AB-12]\n  n1-2: [10.0.0.7]\ncables:\n  - " +
               cables + '\n';
    }
    static QByteArray plainCluster() { return clusterWith("2", R"({from: "n1/nic[0-1]", to: tor1, speed: 400G})"); }
    static QByteArray hotGpu() { return "DCGM_FI_DEV_GPU_TEMP{gpu=\"0\"} 90\n"; }

private slots:
    void hostNames_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("domain, port and case") << QByteArray("N1.dc.example:9400") << "n1/gpu0";
        QTest::newRow("alias") << QByteArray("old-name") << "n1/gpu0";
        QTest::newRow("address") << QByteArray("10.0.0.7:9400") << "n1-2/gpu0";
        QTest::newRow("full name") << QByteArray("Twin.West") << "twin.west/gpu0";
        QTest::newRow("short name of two") << QByteArray("twin") << "ambiguous_host";
        QTest::newRow("another address") << QByteArray("10.0.0.8") << "no_host";
        QTest::newRow("stranger") << QByteArray("n10") << "unknown_host";
    }
    void hostNames()
    {
        QFETCH(QByteArray, name);
        QFETCH(QString, outcome);
        Overlay overlay(plainCluster());
        overlay.add(gpuLine("GPU_TEMP", name.constData(), 0, "90"));
        QCOMPARE((overlay.findings() + overlay.unmatched()).join(';').remove("critical gpu_temperature "), outcome);
    }

    void hostFromThePath_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("stem") << "n1.prom"
                              << "n1/gpu0";
        QTest::newRow("among words") << "dcgm_N1-2_monday.txt"
                                     << "n1-2/gpu0";
        QTest::newRow("two hosts") << "n1_vs_twin.east.prom"
                                   << "no_host";
        QTest::newRow("inside a word") << "n10.prom"
                                       << "no_host";
    }
    void hostFromThePath()
    {
        QFETCH(QString, file);
        QFETCH(QString, outcome);
        Overlay overlay(plainCluster());
        overlay.add(hotGpu(), file);
        QCOMPARE((overlay.findings() + overlay.unmatched()).join(';').remove("critical gpu_temperature "), outcome);
        QCOMPARE(overlay.result.guesses.size(), overlay.result.findings.size());
    }

    void hostOptionOnlyNamesTheNameless()
    {
        QCOMPARE(Overlay(plainCluster()).add(hotGpu(), "n1.prom", {"n1-2"}).findings(),
                 QStringList{"critical gpu_temperature n1-2/gpu0"});
        QCOMPARE(
            Overlay(plainCluster()).add(gpuLine("GPU_TEMP", "dcgm-exporter-x1", 0, "90"), "a.prom", {"n1"}).findings(),
            QStringList{"critical gpu_temperature n1/gpu0"});
        QCOMPARE(Overlay(plainCluster()).add(gpuLine("GPU_TEMP", "other", 0, "90"), "n1.prom", {"n1"}).unmatched(),
                 QStringList{"unknown_host"});
        const QByteArray twoPods =
            gpuLine("GPU_TEMP", "dcgm-exporter-x1", 0, "90") + gpuLine("GPU_TEMP", "dcgm-exporter-x2", 0, "50");
        QCOMPARE(Overlay(plainCluster()).add(twoPods, "n1.prom", {"n1"}).unmatched(), QStringList{"unknown_host"});
    }

    void uuidAndAddressCountBeforeTheIndex()
    {
        QCOMPARE(Overlay(plainCluster()).add(gpuLine("GPU_TEMP", "a-pod", 0, "90", R"(UUID="gpu-ab-12")")).findings(),
                 QStringList{"critical gpu_temperature n1/gpu1"});
        QCOMPARE(Overlay().add(gpuLine("GPU_TEMP", "fern-01", 0, "90", R"(pci_bus_id="00000000:52:00.0")")).findings(),
                 QStringList{"critical gpu_temperature fern-01/gpu2"});
        QCOMPARE(Overlay().add(gpuLine("GPU_TEMP", "fern-01", 0, "90", R"(pci_bus_id="00000008:1B:00.0")")).unmatched(),
                 QStringList{"unknown_pci"});
        QCOMPARE(Overlay().add(gpuLine("GPU_TEMP", "fern-01", 4, "90")).unmatched(), QStringList{"unknown_gpu"});
    }

    void troubleOnAnUnmatchedDeviceIsStillTold()
    {
        Overlay overlay;
        overlay.add(gpuLine("GPU_TEMP", "oak1", 0, "90") + gpuLine("GPU_TEMP", "oak2", 0, "50"));
        QCOMPARE(healthHeadline(overlay.result),
                 "No evidence: no reading matches a part of this cluster; 1 finding on a device that matched nothing");
        QCOMPARE(unmatchedLine(overlay.result.unmatched.at(0)),
                 "2 samples from oak[1-2]: the cluster has no host of that name or alias.");
    }

    void nicsMatchByPositionOnlyWhenTheyPairOff()
    {
        const QByteArray two = portLine("state_id", "n1", "mlx5_10", "1") + portLine("state_id", "n1", "mlx5_2", "4");
        Overlay overlay(plainCluster());
        overlay.add(two);
        QCOMPARE(overlay.findings(), QStringList{"critical link_down n1/nic1"});
        QVERIFY(healthCaveats(overlay.cluster, overlay.result).at(0).plain().contains("by position"));

        for (const QByteArray& unclear :
             QByteArrayList{portLine("state_id", "n1", "mlx5_1", "1"), two + portLine("state_id", "n1", "mlx5_3", "4"),
                            portLine("state_id", "n1", "mlx5_0", "1") + portLine("state_id", "n1", "irdma0", "4")}) {
            Overlay other(plainCluster());
            QCOMPARE(other.add(unclear).findings(), QStringList());
            QCOMPARE(other.unmatched(), QStringList{"unknown_nic"});
        }
    }

    void portWithoutACableIsDownByDesign()
    {
        const QByteArray ports =
            portLine("state_id", "n1", "mlx4_0", "1", 1) + portLine("state_id", "n1", "mlx4_0", "4", 2);
        Overlay second(clusterWith("[{name: mlx4_0}]", "{from: n1/mlx4_0, from_port: 2, to: tor1, speed: 40G}"));
        QCOMPARE(second.add(ports).conditionOf("n1/mlx4_0"), Condition::Healthy);
        Overlay both(clusterWith("[{name: mlx4_0}, {name: mlx4_0-p2}]",
                                 R"({from: "n1/mlx4_0,n1/mlx4_0-p2", to: tor1, speed: 40G})"));
        QCOMPARE(both.add(ports).findings(), QStringList{"critical link_down n1/mlx4_0"});
        QCOMPARE(both.conditionOf("n1/mlx4_0-p2"), Condition::Healthy);
    }

    void oneLegOfADualHomedNicFailsOneCable()
    {
        Overlay overlay(
            clusterWith("[{name: bond0, aliases: [eth0, eth1]}]", R"({from: n1/bond0, to: "tor[1-2]", speed: 200G})"));
        overlay.add(interfaceLine("network_up", "n1", "eth0", "1") +
                    interfaceLine("network_speed_bytes", "n1", "eth0", "2.5e10") +
                    interfaceLine("network_up", "n1", "eth1", "0") +
                    interfaceLine("network_speed_bytes", "n1", "eth1", "-125000") +
                    interfaceLine("network_up", "n1", "bond0", "1") +
                    interfaceLine("network_speed_bytes", "n1", "bond0", "2.5e10") +
                    interfaceLine("network_up", "n1", "docker0", "0"));
        QCOMPARE(overlay.faults(), QStringList{"fail n1/bond0--tor2"});
        QCOMPARE(overlay.conditionOf("n1/bond0--tor1"), Condition::Healthy);
        QCOMPARE(overlay.unmatched(), QStringList{"virtual_interface"});
    }
};

FAULTMAP_TEST(MatchingTest)
#include "matching_test.moc"
