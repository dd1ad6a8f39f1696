#include "model/formats/checks_file.h"
#include "model/wording/health_story.h"
#include "tests/health/overlay.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;
using namespace faultmap::test;

class ChecksTest : public QObject {
    Q_OBJECT

    static QByteArray busyGpu(int gpu, int clock, int use = 99, const char* labels = "")
    {
        return gpuLine("SM_CLOCK", "fern-01", gpu, QByteArray::number(clock), labels) +
               gpuLine("GPU_UTIL", "fern-01", gpu, QByteArray::number(use), labels);
    }

private slots:
    void temperatureLimitsAreInclusive()
    {
        Overlay overlay;
        overlay.add(gpuLine("GPU_TEMP", "fern-01", 0, "74.9") + gpuLine("GPU_TEMP", "fern-01", 1, "75") +
                    gpuLine("GPU_TEMP", "fern-01", 2, "82") + gpuLine("GPU_TEMP", "fern-01", 3, "83"));
        QCOMPARE(overlay.findings(),
                 QStringList({"critical gpu_temperature fern-01/gpu3", "warning gpu_temperature fern-01/gpu1",
                              "warning gpu_temperature fern-01/gpu2"}));
        QCOMPARE(overlay.result.findings[0].value, 83.0);
        QCOMPARE(overlay.result.findings[0].where.line, 4);
        QCOMPARE(overlay.faults(), QStringList());
        QCOMPARE(overlay.conditionOf("fern-01/gpu0"), Condition::Healthy);
        QCOMPARE(overlay.conditionOf("fern-01"), Condition::Critical);
        QCOMPARE(overlay.conditionOf("fern-02/gpu0"), Condition::Unknown);
    }

    void busyGpuIsHeldAgainstItsBusyPeers()
    {
        Overlay overlay;
        overlay.add(busyGpu(0, 2000) + busyGpu(1, 2000) + busyGpu(2, 1600) + busyGpu(3, 345, 0));
        QCOMPARE(overlay.findings(), QStringList{"warning gpu_throttled fern-01/gpu2"});
        QCOMPARE(overlay.faults(), QStringList{"degrade fern-01/gpu2=80%"});
        QCOMPARE(overlay.result.observedFaults()[0].origin, FaultOrigin::Observed);
        QCOMPARE(findingSentence(overlay.cluster, overlay.result.findings[0]).plain(),
                 "fern-01/gpu2 is busy but runs at 1,600 MHz; its busy peers run at 2,000 MHz.");
        QCOMPARE(Overlay().add(busyGpu(0, 2000) + busyGpu(1, 1601)).findings(), QStringList());
    }

    void anotherModelIsNoPeer()
    {
        Overlay overlay;
        overlay.add(busyGpu(0, 1980, 99, R"(modelName="H100")") + busyGpu(1, 1410, 99, R"(modelName="A100")"));
        QCOMPARE(overlay.findings(), QStringList());
        QCOMPARE(overlay.conditionOf("fern-01/gpu1"), Condition::Unknown);
    }

    void clockEvents_data()
    {
        QTest::addColumn<int>("bits");
        QTest::addColumn<Condition>("condition");
        QTest::newRow("idle") << 0x1 << Condition::Healthy;
        QTest::newRow("power cap and settings") << 0x116 << Condition::Healthy;
        QTest::newRow("software thermal") << 0x20 << Condition::Warning;
        QTest::newRow("hardware") << 0x8 << Condition::Critical;
        QTest::newRow("both thermal") << 0x60 << Condition::Critical;
        QTest::newRow("power brake") << 0x80 << Condition::Critical;
    }
    void clockEvents()
    {
        QFETCH(int, bits);
        QFETCH(Condition, condition);
        Overlay overlay;
        overlay.add(gpuLine("CLOCK_THROTTLE_REASONS", "fern-01", 0, QByteArray::number(bits)));
        QCOMPARE(overlay.conditionOf("fern-01/gpu0"), condition);
    }

    void linksThatAreDownOrSlow()
    {
        const auto port = [](const char* host, const char* device, const char* state, const char* rate) {
            return portLine("state_id", host, device, state) + portLine("rate_bytes_per_second", host, device, rate);
        };
        Overlay overlay;
        overlay.add(port("fern-01", "mlx5_0", "1", "5e9") + port("fern-01", "mlx5_1", "4", "2.5e10") +
                    port("fern-02", "mlx5_0", "2", "5e10") + port("fern-02", "mlx5_1", "4", "5e10") +
                    port("fern-02", "mlx5_2", "1", "0"));
        QCOMPARE(overlay.findings(),
                 QStringList({"critical link_down fern-01/mlx5_0", "critical link_down fern-02/mlx5_0",
                              "warning link_slow fern-01/mlx5_1"}));
        QCOMPARE(overlay.faults(), QStringList({"fail fern-[01-02]/mlx5_0", "degrade fern-01/mlx5_1=200G"}));
        QCOMPARE(overlay.conditionOf("fern-01/mlx5_0--leaf"), Condition::Critical);
        QCOMPARE(overlay.conditionOf("fern-02/mlx5_1--leaf"), Condition::Healthy);
        QCOMPARE(overlay.result.latest(overlay.part("fern-01/mlx5_1--leaf"), Metric::LinkRate), 200.0);
    }

    void emptyCageIsNoLink()
    {
        QCOMPARE(Overlay().add(portLine("rate_bytes_per_second", "fern-01", "mlx5_0", "0")).findings(),
                 QStringList{"critical link_down fern-01/mlx5_0"});
    }

    void rdmaPortCountsBeforeItsInterface()
    {
        Overlay overlay;
        overlay.add(portLine("state_id", "fern-01", "mlx5_0", "4") +
                    interfaceLine("network_up", "fern-01", "ib0", "0") +
                    interfaceLine("network_up", "fern-01", "ib1", "0"));
        QCOMPARE(overlay.findings(), QStringList{"critical link_down fern-01/mlx5_1"});
    }

    void latestReadingWinsWhateverTheOrder()
    {
        Overlay overlay;
        overlay.add(gpuLine("GPU_TEMP", "fern-01", 0, "60 1790000060000") +
                        gpuLine("GPU_TEMP", "fern-01", 1, "90 1790000060000"),
                    "a.prom");
        overlay.add(gpuLine("GPU_TEMP", "fern-01", 0, "90 1790000000000") +
                        gpuLine("GPU_TEMP", "fern-01", 1, "60 1790000000000"),
                    "b.prom");
        QCOMPARE(overlay.findings(), QStringList{"critical gpu_temperature fern-01/gpu1"});
        QCOMPARE(timeText(overlay.result.newest.value_or(Timestamp())), "2026-09-21 14:14:20 UTC");
    }

    void gpuMissingFromTheLatestScrapeIsUnknown_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("timestamps") << QByteArray("60 1790000000000") << QByteArray("60 1790000060000");
        QTest::newRow("none") << QByteArray("60") << QByteArray("60");
    }
    void gpuMissingFromTheLatestScrapeIsUnknown()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        Overlay overlay;
        overlay.add(gpuLine("GPU_TEMP", "fern-01", 0, before) + gpuLine("GPU_TEMP", "fern-01", 1, before) +
                    gpuLine("GPU_TEMP", "fern-01", 0, after));
        QCOMPARE(overlay.conditionOf("fern-01/gpu0"), Condition::Healthy);
        QCOMPARE(overlay.conditionOf("fern-01/gpu1"), Condition::Unknown);
        QCOMPARE(overlay.result.silent, std::vector({overlay.part("fern-01/gpu2"), overlay.part("fern-01/gpu3")}));
        QCOMPARE(healthHeadline(overlay.result),
                 "No findings in what was checked; 3 parts are missing from the latest readings");
    }

    void hostThatWentDarkIsUnknown()
    {
        Overlay overlay;
        overlay.add(gpuLine("GPU_TEMP", "fern-01", 0, "60 1790000000000") +
                    gpuLine("GPU_TEMP", "fern-02", 0, "60 1790000600000"));
        QCOMPARE(overlay.conditionOf("fern-01/gpu0"), Condition::Unknown);
        QCOMPARE(overlay.result.stale.at(0).behind.seconds(), 600.0);
    }

    void metricThatNoCheckUsesIsNoEvidence()
    {
        Overlay overlay;
        overlay.add(gpuLine("POWER_USAGE", "fern-01", 0, "600"));
        QCOMPARE(overlay.conditionOf("fern-01/gpu0"), Condition::Unknown);
        const Coverage gpus = *std::ranges::find(overlay.result.coverage, PartKind::Gpu, &Coverage::kind);
        QCOMPARE(std::tuple(gpus.total, gpus.seen, gpus.checked), std::tuple(12U, 1U, 0U));
        QCOMPARE(overlay.result.notJudged, std::vector{Metric::GpuPower});
        QCOMPARE(overlay.result.metrics(), std::vector{Metric::GpuPower});
        QVERIFY(healthHeadline(overlay.result).startsWith("No evidence"));
    }

    void suspectReadingsAreNotPassedOver()
    {
        const auto replays = [](int gpu, const QByteArray& before, const QByteArray& after) {
            return gpuLine("PCIE_REPLAY_COUNTER", "fern-01", gpu, before + " 1790000000000") +
                   gpuLine("PCIE_REPLAY_COUNTER", "fern-01", gpu, after + " 1790000060000");
        };
        Overlay overlay;
        overlay.add(replays(0, "2", "50") + replays(1, "40000", "40000") + replays(2, "900", "0"));
        const std::vector<Sentence> said = alarmSentences(overlay.cluster, overlay.result);
        QCOMPARE(said.size(), 1U);
        QVERIFY(said[0].plain().startsWith("On fern-01/gpu0, PCIe replays rose by as much as 48"));
        QCOMPARE(overlay.conditionOf("fern-01/gpu0"), Condition::Info);
        QCOMPARE(overlay.conditionOf("fern-01/gpu1"), Condition::Unknown);
    }

    void limitsCanBeChanged()
    {
        const ScratchFolder folder;
        const Thresholds changed = loadThresholds(folder.write("a.yaml", "gpu_temperature: {warning: 80}\n"))
                                       .value.value_or(defaultThresholds());
        QCOMPARE(changed[Threshold::TemperatureWarning], 80.0);
        QCOMPARE(changed[Threshold::TemperatureCritical], 83.0);
        for (std::size_t i = 0; i < thresholdCount; ++i)
            QVERIFY(defaultThresholds()[static_cast<Threshold>(i)] != 0);

        for (const char* wrong : {"\ngpu_temperature: {warnign: 80}", "\ngpu_temperature: {warning: hot}",
                                  "\ngpu_temperature: {warning: 90}", "\ngpu_temp: {warning: 70}"}) {
            const Loaded<Thresholds> loaded = loadThresholds(folder.write("b.yaml", wrong));
            QVERIFY2(!loaded.value, wrong);
            QCOMPARE(loaded.diagnostics.at(0).where.line, 2);
        }
    }
};

FAULTMAP_TEST(ChecksTest)
#include "checks_test.moc"
