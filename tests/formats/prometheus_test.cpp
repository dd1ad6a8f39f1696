#include "model/formats/prometheus/prometheus.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class PrometheusTest : public QObject {
    Q_OBJECT

    /// "host/device metric value"
    static QStringList summaryOf(const Readings& readings, std::optional<Metric> only = {})
    {
        QStringList lines;
        for (const Sample& sample : readings.samples) {
            const std::string what =
                readings.devices[sample.device].fullLabel() + ' ' + std::string(keyOf(sample.metric));
            if (only.value_or(sample.metric) == sample.metric)
                lines << QString::fromStdString(what) + u' ' + QString::number(sample.value, 'g', 12);
        }
        return lines;
    }

    QStringList read(const std::string& text)
    {
        m_readings = {};
        m_diagnostics = readPrometheus({"scrape", text}, {}, m_readings);
        return summaryOf(m_readings);
    }

    Readings m_readings;
    std::vector<Diagnostic> m_diagnostics;

private slots:
    void spellingsOfOneSample_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("old") << "DCGM_FI_DEV_GPU_TEMP{gpu=\"1\",device=\"nvidia3\",Hostname=\"a\"} 61";
        QTest::newRow("new") << "DCGM_FI_DEV_GPU_TEMP_CELSIUS{gpu=\"1\",hostname=\"a\"} 6.1e+01";
        QTest::newRow("lower case, spaced") << "  dcgm_fi_dev_gpu_temp { gpu = \"1\", hostname=\"a\", }\t+61 ";
        QTest::newRow("awkward labels")
            << "DCGM_FI_DEV_GPU_TEMP{pod=\"x\\\",gpu=\\\"7\\\"} 5 # \\\\\",gpu=\"1\",Hostname=\"a\"} 61";
        QTest::newRow("exemplar") << "DCGM_FI_DEV_GPU_TEMP{gpu=\"1\",Hostname=\"a\"} 61 # {trace=\"x\"} 3";
        QTest::newRow("pod and node") << "DCGM_FI_DEV_GPU_TEMP{gpu=\"1\",Hostname=\"dcgm-exporter-x\",node=\"a\"} 61";
        QTest::newRow("curl") << "me@login:~$ curl -s http://a:9400/metrics\nDCGM_FI_DEV_GPU_TEMP{gpu=\"1\"} 61";
        QTest::newRow("prompt") << "[me@a ~]$ curl localhost:9400/metrics\nDCGM_FI_DEV_GPU_TEMP{gpu=\"1\"} 61";
        QTest::newRow("ssh") << "me@login:~$ ssh a curl localhost:9400/metrics\nDCGM_FI_DEV_GPU_TEMP{gpu=\"1\"} 61";
        QTest::newRow("pdsh") << "a: DCGM_FI_DEV_GPU_TEMP{gpu=\"1\"} 61";
    }
    void spellingsOfOneSample()
    {
        QFETCH(QString, text);
        QVERIFY(looksLikePrometheus(text.toStdString()));
        QCOMPARE(read(text.toStdString()), QStringList{"a/gpu1 gpu_temperature 61"});
        QVERIFY(m_diagnostics.empty());
    }

    void blanksAreNoValues()
    {
        for (const std::string blank : {"2147483634", "9223372036854775794", "140737488355328.000000", "NaN", "+Inf"})
            QCOMPARE(read("DCGM_FI_DEV_PCIE_REPLAY_COUNTER{gpu=\"0\"} " + blank), QStringList());
        QCOMPARE(read("DCGM_FI_DEV_GPU_UTIL{gpu=\"0\"} 4294967295"), QStringList());
        QCOMPARE(read("DCGM_FI_DEV_PCIE_REPLAY_COUNTER{gpu=\"0\"} 2147483700"),
                 QStringList{"gpu0 pcie_replays 2147483700"});
    }

    void brokenLinesAreReportedAndTheRestKept()
    {
        QCOMPARE(read("node_network_up{device=\"eth0\"} 1\nnode_network_up{device=\"eth1\"} 0,5\n"
                      "node_network_up{device=eth2} 1\nnode_load1 0.5\nnode_network_up{device=\"et"),
                 QStringList{"eth0 interface_up 1"});
        QCOMPARE(m_diagnostics.at(0).where.line, 2);
        QVERIFY(m_diagnostics[0].message.text().ends_with("(3 such lines in all)"));
        QCOMPARE(m_readings.unread.at("node_load1"), 1U);
    }

    void timestampsInMillisecondsOrSeconds()
    {
        read("node_network_up{device=\"a\"} 1 1790000000500\nnode_network_up{device=\"b\"} 1 1790000000.5\n");
        for (const std::size_t i : {0, 1})
            QCOMPARE(m_readings.samples.at(i).time.time_since_epoch().count(), 1790000000500);
    }

    void unameNamesItsOwnScrape()
    {
        const auto scrape = [](const std::string& host, const std::string& device) {
            return "# TYPE node_network_up gauge\nnode_network_up{device=\"" + device +
                   "\"} 1\nnode_uname_info{nodename=\"" + host + "\"} 1\n";
        };
        QCOMPARE(read(scrape("a", "eth0") + scrape("b", "eth1")),
                 QStringList({"a/eth0 interface_up 1", "b/eth1 interface_up 1"}));
        QCOMPARE(read("DCGM_FI_DEV_GPU_TEMP{gpu=\"0\",instance=\"10.0.0.5:9400\"} 50\n"
                      "node_uname_info{instance=\"10.0.0.5:9100\",nodename=\"a\"} 1\n"),
                 QStringList{"a/gpu0 gpu_temperature 50"});
    }

    void severalNamelessScrapesGetAWarning()
    {
        read("node_network_up{device=\"eth0\"} 0\nnode_network_up{device=\"eth0\"} 1\n");
        QVERIFY(m_readings.samples.at(1).moment() > m_readings.samples.at(0).moment());
        QVERIFY(m_diagnostics.at(0).message.text().starts_with("2 scrapes"));
    }

    void unitsAreConverted()
    {
        QCOMPARE(read("node_infiniband_rate_bytes_per_second{device=\"m\",port=\"2\"} 3.125e+08\n"
                      "node_infiniband_port_data_received_bytes_total{device=\"m\",port=\"1\"} 400\n"
                      "node_ethtool_received_prio3_pause_duration{device=\"e\"} 1500000\n"
                      "node_ethtool_received_prio4_pause_duration{device=\"e\"} 500000\n"
                      "DCGM_FI_DEV_GPU_UTIL_RATIO{gpu=\"0\"} 1\nDCGM_FI_PROF_GR_ENGINE_ACTIVE{gpu=\"0\"} 0.5\n"),
                 QStringList({"m:2 link_rate 2.5", "m bytes_received 400", "e pause_received 2",
                              "gpu0 gpu_utilization 1", "gpu0 gpu_engine_active 50"}));
    }

    void migInstancesAreOneGpu()
    {
        QCOMPARE(read("DCGM_FI_DEV_POWER_USAGE{gpu=\"0\",GPU_I_ID=\"7\"} "
                      "90\nDCGM_FI_DEV_POWER_USAGE{gpu=\"0\",GPU_I_ID=\"8\"} 90\n"
                      "DCGM_FI_DEV_FB_USED{gpu=\"0\",GPU_I_ID=\"7\"} 5\n"),
                 QStringList{"gpu0 gpu_power 90"});
    }

    void publicScrapes_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<Metric>("metric");
        QTest::addColumn<QString>("values");
        QTest::newRow("MIG") << "dcgm/a100-mig-4-instances.prom" << Metric::GpuTemperature << "35";
        QTest::newRow("GB200") << "dcgm/gb200-4gpu.prom" << Metric::GpuTemperature << "28,28,29,29";
        QTest::newRow("T4") << "dcgm/t4-2gpu-pod-labels.prom" << Metric::GpuTemperature << "55,52";
        QTest::newRow("node") << "node-exporter/node-exporter-e2e.prom" << Metric::LinkRate << "10,40,40,1";
    }
    void publicScrapes()
    {
        QFETCH(QString, file);
        QFETCH(Metric, metric);
        QFETCH(QString, values);
        const QString path = test::publicFile(file);
        if (path.isEmpty())
            QSKIP("The public sample files are absent.");
        QStringList lines = summaryOf(loadReadings({path}).value.value_or(Readings()), metric);
        QCOMPARE(lines.replaceInStrings(QRegularExpression("^.* "), "").join(u','), values);
    }
};

FAULTMAP_TEST(PrometheusTest)
#include "prometheus_test.moc"
