#include "model/wording/health_story.h"
#include "tests/health/overlay.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;
using namespace faultmap::test;

class DeviceChecksTest : public QObject {
    Q_OBJECT

    static QByteArray upLine(const char* host, const char* job, const char* value)
    {
        return QString::asprintf("up{instance=\"%s\",job=\"%s\"} %s\n", host, job, value).toUtf8();
    }
    static QByteArray doubleBits(int gpu, const QByteArray& before, const QByteArray& after)
    {
        return gpuLine("ECC_DBE_VOL_TOTAL", "fern-01", gpu, before + " 1790000000000") +
               gpuLine("ECC_DBE_VOL_TOTAL", "fern-01", gpu, after + " 1790000060000");
    }

private slots:
    void onlyNewDoubleBitErrorsFailAGpu()
    {
        Overlay overlay;
        overlay.add(doubleBits(0, "3", "5") + doubleBits(1, "7", "7") + doubleBits(2, "7", "0") +
                    gpuLine("ECC_DBE_VOL_TOTAL", "fern-01", 3, "4 1790000060000") +
                    gpuLine("ROW_REMAP_FAILURE", "fern-02", 0, "1 1790000060000"));
        QCOMPARE(overlay.findings(), QStringList({"critical gpu_ecc fern-01/gpu0", "critical gpu_ecc fern-02/gpu0",
                                                  "info gpu_ecc fern-01/gpu3"}));
        QCOMPARE(overlay.result.findings[0].value, 2.0);
        QCOMPARE(overlay.faults(), QStringList{"fail fern-[01-02]/gpu0"});
    }

    void lostGpuHasNoLesserFault()
    {
        Overlay overlay;
        overlay.add(
            "index, clocks.sm [MHz], utilization.gpu [%]\n0, 2000 MHz, 99 %\n1, 2000 MHz, 99 %\n2, 1000 MHz, 99 %\n",
            "fern-01.csv");
        QCOMPARE(overlay.faults(), QStringList{"degrade fern-01/gpu2=50%"});
        overlay.add("Unable to determine the device handle for GPU0000:52:00.0: Unknown Error\n", "fern-01.txt");
        QCOMPARE(overlay.faults(), QStringList{"fail fern-01/gpu2"});
        QCOMPARE(findingSentence(overlay.cluster, overlay.result.findings.at(0)).plain(),
                 "fern-01/gpu2 is lost: its driver cannot reach it.");
    }

    void pcieGenerationCountsOnlyWhileBusy()
    {
        Overlay overlay;
        overlay.add("index, utilization.gpu [%], pcie.link.gen.current, pcie.link.width.current\n"
                    "0, 99 %, 5, 16\n1, 0 %, 1, 16\n2, 99 %, 3, 16\n3, 99 %, 5, 8\n",
                    "fern-01.csv");
        QCOMPARE(overlay.findings(),
                 QStringList({"warning pcie_downgraded fern-01/gpu2", "warning pcie_downgraded fern-01/gpu3"}));
        QCOMPARE(findingSentence(overlay.cluster, overlay.result.findings.at(1)).plain(),
                 "fern-01/gpu3 has a PCIe link of x8; its peers have x16.");
    }

    void hostIsDownOnlyIfNothingIsHeardFromIt()
    {
        Overlay overlay;
        overlay.add(upLine("fern-01:9100", "node", "0") + upLine("fern-01:9400", "dcgm", "1") +
                    upLine("fern-02:9100", "node", "0") + gpuLine("GPU_TEMP", "fern-02", 0, "50") +
                    upLine("fern-03:9100", "node", "0") + upLine("fern-03:9400", "dcgm", "0") +
                    upLine("leaf:9116", "snmp", "0"));
        QCOMPARE(overlay.findings(), QStringList({"critical host_down fern-03", "warning host_down fern-01",
                                                  "warning host_down fern-02", "warning host_down leaf"}));
        QCOMPARE(overlay.faults(), QStringList{"fail fern-03"});
    }

    void readingsFromBeforeAHostWentDarkAreNotFresh()
    {
        Overlay overlay;
        overlay.add(upLine("fern-01:9400", "dcgm", "1 1790000000000") +
                        gpuLine("GPU_TEMP", "fern-01", 0, "50 1790000000000"),
                    "a.prom");
        QCOMPARE(overlay.conditionOf("fern-01/gpu0"), Condition::Healthy);
        QCOMPARE(overlay.conditionOf("fern-01"), Condition::Unknown);
        overlay.add(upLine("fern-01:9400", "dcgm", "0 1790000015000"), "b.prom");
        QCOMPARE(overlay.findings(), QStringList{"critical host_down fern-01"});
        QCOMPARE(overlay.conditionOf("fern-01/gpu0"), Condition::Unknown);
    }
};

FAULTMAP_TEST(DeviceChecksTest)
#include "device_checks_test.moc"
