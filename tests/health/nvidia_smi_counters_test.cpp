#include "model/formats/checks_file.h"
#include "model/wording/health_story.h"
#include "tests/health/overlay.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;
using namespace faultmap::test;

/// All that is not a public file is invented.
class NvidiaSmiCountersTest : public QObject {
    Q_OBJECT

    static Loaded<Readings> read(const QByteArray& text)
    {
        const ScratchFolder folder;
        return loadReadings({folder.write("smi.txt", text)});
    }
    /// "gpu0=37,gpu1=32"
    static QString valuesOf(const Loaded<Readings>& loaded, Metric metric)
    {
        if (!loaded.value)
            return QString::fromStdString(loaded.diagnostics.back().message.text());
        QStringList values;
        for (const Sample& sample : loaded.value->samples) {
            if (sample.metric == metric)
                values << QString::fromStdString(loaded.value->devices[sample.device].fullLabel()) + u'=' +
                              QString::number(sample.value);
        }
        return values.join(u',');
    }
    static QByteArray xmlOf(const QByteArray& time, const QByteArray& gpus)
    {
        return "<nvidia_smi_log>\n<timestamp>" + time + "</timestamp>\n" + gpus + "</nvidia_smi_log>\n";
    }

private slots:
    void csvAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("power");
        QTest::newRow("no value is not zero")
            << QByteArray("index, power.draw [W], temperature.gpu\n0, [N/A], 30\n1, 70.5 W, N/A\n") << "gpu1=70.5";
        QTest::newRow("spreadsheet") << QByteArray("Index;Power.Draw [W]\r\n0;70,5\r\n;\r\n") << "gpu0=70.5";
        QTest::newRow("pdsh") << QByteArray(
                                     "a1: index, power.draw [W]\nb1: index, power.draw [W]\nb1: 0, 2 W\na1: 0, 1 W\n")
                              << "a1/gpu0=1,b1/gpu0=2";
        QTest::newRow("prompt, and appended")
            << QByteArray("root@a1:~# nvidia-smi --query-gpu=index,power.draw --format=csv\nindex, power.draw [W]\n0, "
                          "1 W\nindex, power.draw [W]\n0, 2 W\n")
            << "a1/gpu0=1,a1/gpu0=2";
        QTest::newRow("header from the command")
            << QByteArray("$ nvidia-smi --query-gpu=power.draw,index --format=csv,noheader,nounits\n5.5, 3\n")
            << "gpu3=5.5";
        QTest::newRow("cut short") << QByteArray("index, power.draw [W], temperature.gpu\n0, 700 W, 60\n1, 7")
                                   << "gpu0=700";
    }
    void csvAsPeopleSaveIt()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, power);
        QCOMPARE(valuesOf(read(text), Metric::GpuPower), power);
    }

    void csvReasonsAndLostGpus()
    {
        const Loaded<Readings> loaded =
            read("timestamp, index, clocks_throttle_reasons.hw_slowdown, clocks_throttle_reasons.gpu_idle, "
                 "clocks_throttle_reasons.supported\n"
                 "2024/03/15 13:57:59.791, 0, Not Active, Active, 0x1FF\n2024/03/15 13:57:59.795, 1, Active, Not "
                 "Active, 0x1FF\n"
                 "2024/03/15 13:57:59.799, 2, [GPU is lost], [GPU is lost], [GPU is lost]\n"
                 "Unable to determine the device handle for GPU3: 0000:61:00.0: Unknown Error\n"
                 "2024/03/15 13:58:09.791, 0, [GPU requires reset], [N/A], [N/A]\n");
        QCOMPARE(valuesOf(loaded, Metric::GpuClockEvents), "gpu0=1,gpu1=8");
        QCOMPARE(valuesOf(loaded, Metric::GpuLost), "gpu2=1,gpu3=1");
        QCOMPARE(valuesOf(loaded, Metric::GpuResetRequired), "gpu0=1");
        QCOMPARE(loaded.value->scrapes.size(), 2U);
        QCOMPARE(loaded.value->samples.back().line, 6);
        QCOMPARE(timeText(loaded.value->samples.front().time), "2024-03-15 13:57:59 UTC");
    }

    void lostGpuSurvivesASpreadsheet()
    {
        const Loaded<Readings> loaded = read(
            "power.draw [W];index\n5;0\n;Unable to determine the device handle for GPU0000:61:00.0: Unknown Error\n");
        QCOMPARE(valuesOf(loaded, Metric::GpuLost), "0000:61:00.0=1");
        QVERIFY(loaded.diagnostics.empty());
    }

    void csvWithoutAHeaderSaysSo()
    {
        const Loaded<Readings> loaded = read("0, 35, 1980 MHz, 4 MiB\n");
        QVERIFY(!loaded.value);
        QVERIFY(valuesOf(loaded, Metric::GpuPower).contains("has no header"));
    }

    void xmlGoesByOrderAndFullPaths()
    {
        const auto gpu = [](const QByteArray& pci, const QByteArray& minor, const QByteArray& errors) -> QByteArray {
            return "<gpu id='" + pci + "'><minor_number>" + minor +
                   "</minor_number><max_clocks><sm_clock>1980 MHz</sm_clock></max_clocks>"
                   "<clocks><sm_clock>345 MHz</sm_clock></clocks><module_power_readings><average_power_draw>9 "
                   "W</average_power_draw></module_power_readings>"
                   "<gpu_power_readings><average_power_draw>N/A</average_power_draw><instant_power_draw>7" +
                   minor +
                   " W</instant_power_draw></gpu_power_readings>"
                   "<ecc_errors><volatile><sram_uncorrectable_parity>" +
                   errors +
                   "</sram_uncorrectable_parity><dram_uncorrectable>1</dram_uncorrectable></volatile></ecc_errors></"
                   "gpu>\n";
        };
        const QByteArray first =
            xmlOf("Fri Aug  7 10:18:15 2026", gpu("0000:1B:00.0", "1", "0") + gpu("0000:43:00.0", "0", "0"));
        QCOMPARE(valuesOf(read(first), Metric::GpuPower), "gpu0=71,gpu1=70");
        QCOMPARE(valuesOf(read(first), Metric::GpuClock), "gpu0=345,gpu1=345");
        Overlay overlay;
        overlay.add(
            first + xmlOf("Fri Aug  7 10:19:15 2026", gpu("0000:1B:00.0", "1", "0") + gpu("0000:43:00.0", "0", "2")),
            "fern-02.xml");
        QCOMPARE(overlay.findings(), QStringList{"critical gpu_ecc fern-02/gpu1"});
        QCOMPARE(timeText(overlay.result.newest.value_or(Timestamp())), "2026-08-07 10:19:15 UTC");
    }

    void publicFiles_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("temperatures");
        QTest::addColumn<double>("power"); // The highest.
        QTest::addColumn<int>("critical");
        const auto row = [](const char* file, const char* temperatures, double power, int critical = 0) {
            QTest::newRow(file) << QString("nvidia-smi-") + file << QString(temperatures) << power << critical;
        };
        row("csv/h100-8gpu-units.csv", "gpu0=37,gpu1=32,gpu2=28,gpu3=26,gpu4=26,gpu5=28,gpu6=28,gpu7=29", 279.82);
        row("csv/mixed-2gpu.csv", "", 0);
        row("csv/noheader-loop.csv", "", 67.59);
        row("csv/power-loop.csv", "", 73.24);
        row("csv/t4-na.csv", "gpu0=26", 9.31);
        row("xml/a100-mig-v12.xml", "0000:01:00.0=27", 67.03);
        row("xml/t4-v11.xml", "gpu0=40", 26.78);
        row("xml/gb200-gpu-lost-v13.xml", "gpu0=63", 618.35, 2);
    }
    void publicFiles()
    {
        QFETCH(QString, file);
        QFETCH(QString, temperatures);
        QFETCH(double, power);
        QFETCH(int, critical);
        if (publicFile(file).isEmpty())
            QSKIP("The public files are not here.");
        const Loaded<Readings> loaded = loadReadings({publicFile(file)});
        QCOMPARE(valuesOf(loaded, Metric::GpuTemperature), temperatures);
        double highest = 0;
        for (const Sample& sample : loaded.value->samples)
            highest = std::max(highest, sample.metric == Metric::GpuPower ? sample.value : 0);
        QCOMPARE(highest, power);
        const Verdict verdict = assessAlone(*loaded.value, defaultThresholds());
        QCOMPARE(std::ranges::count(verdict.findings, Condition::Critical, &Finding::severity), critical);
    }
};

FAULTMAP_TEST(NvidiaSmiCountersTest)
#include "nvidia_smi_counters_test.moc"
