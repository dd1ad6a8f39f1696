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
                 QStringList({"m:2 link_rate 2.5", "m bytes_received 400", "e pause_received 1.5",
                              "e pause_received 0.5", "gpu0 gpu_engine_active 50", "gpu0 gpu_utilization 1"}));
    }

    void newerDcgmNames()
    {
        QCOMPARE(read("DCGM_FI_DEV_SM_CLOCK_HERTZ{gpu=\"0\"} 1.98e9\nDCGM_FI_PROF_TENSOR_UTIL_RATIO{gpu=\"0\"} 0.25\n"
                      "DCGM_FI_DEV_GPU_UTIL_RATIO{gpu=\"0\"} 1\nDCGM_FI_DEV_GPU_UTIL_RATIO{gpu=\"1\"} 0.97\n"),
                 QStringList({"gpu0 gpu_clock 1980", "gpu0 gpu_tensor_active 25", "gpu0 gpu_utilization 100",
                              "gpu1 gpu_utilization 97"}));
    }

    void aRateDeclaredACounterIsNotDifferenced()
    {
        QCOMPARE(read("# TYPE DCGM_FI_PROF_DRAM_ACTIVE counter\nDCGM_FI_PROF_DRAM_ACTIVE{gpu=\"0\"} 0.5\n"
                      "DCGM_FI_DEV_NVLINK_BANDWIDTH_TOTAL{gpu=\"0\"} 7\n"),
                 QStringList{"gpu0 gpu_memory_active 50"});
        QVERIFY(!isCounter(m_readings.samples.at(0).metric));
    }

    void aStickyXidIsNoEventAndAPodIsNoHost()
    {
        QCOMPARE(read("DCGM_FI_DEV_XID_ERRORS{gpu=\"0\",Hostname=\"nvidia-dcgm-exporter-abcde\"} 45\n"),
                 QStringList{"nvidia-dcgm-exporter-abcde/gpu0 gpu_last_xid 45"});
        QVERIFY(m_readings.events.empty());
        QVERIFY(m_diagnostics.at(0).message.text().find("exporter's pod") != std::string::npos);
    }

    void lanesAndCeilings()
    {
        QCOMPARE(read("node_ethtool_transmitted_prio3_pause{device=\"e\"} 9\n"
                      "node_ethtool_pfc_pri5_received_duration_us{device=\"e\"} 2000000\n"
                      "node_infiniband_symbol_error_total{device=\"m\"} 65535\n"
                      "node_infiniband_link_downed_total{device=\"m\"} 254\n"
                      "DCGM_FI_DEV_NVLINK_REPLAY_ERROR_COUNT_L11{gpu=\"2\"} 4\n"),
                 QStringList({"e pause_frames_sent 9", "e pause_received 2", "m symbol_errors 65535",
                              "m link_downed 254", "gpu2 nvlink_replays 4"}));
        QList<int> lanes;
        for (const Sample& sample : m_readings.samples) {
            lanes << sample.lane;
            QCOMPARE(sample.saturated, sample.metric == Metric::SymbolErrors);
        }
        QCOMPARE(lanes, QList<int>({3, 5, -1, -1, 11}));
    }

    void fabricPortsAreNotTheExportersHosts()
    {
        QCOMPARE(read("infiniband_switch_port_link_downed_total{guid=\"0xa1\",port=\"7\",instance=\"ufm:9315\"} 3\n"
                      "infiniband_switch_port_rate_bytes_per_second{guid=\"0xa2\",port=\"1\"} 4e9\n"
                      "infiniband_hca_port_symbol_error_total{guid=\"0xb1\",port=\"1\"} 5\n"
                      "infiniband_switch_info{guid=\"0x00a1\",switch=\"MF0;leaf1:MQM9700/U1\"} 1\n"
                      "infiniband_hca_info{guid=\"0xb1\",hca=\"gpu01 mlx5_0\"} 1\n"),
                 QStringList({"leaf1/7 link_downed 3", "0xa2:1 link_rate 40", "gpu01/mlx5_0 symbol_errors 5"}));
    }

    void serversUnderOldAndNewNames()
    {
        QCOMPARE(read("vllm:gpu_cache_usage_perc{model_name=\"m\"} 0.5\n"), QStringList{"m kv_cache_used 50"});
        QCOMPARE(
            read("vllm:gpu_cache_usage_perc{model_name=\"m\"} 0.5\nvllm_kv_cache_usage_perc{model_name=\"m\"} 0.25\n"
                 "vllm:num_requests_waiting_by_reason{model_name=\"m\"} 4\n"
                 "vllm:prefix_cache_hits_total{model_name=\"m\"} 30\n"
                 "vllm:prefix_cache_queries_total{model_name=\"m\"} 40\n"),
            QStringList({"m kv_cache_used 25", "m prefix_cache_hits 75"}));
        QCOMPARE(read("sglang:num_queue_reqs{model_name=\"m\",tp_rank=\"0\"} 5\n"
                      "sglang:num_queue_reqs{model_name=\"m\",tp_rank=\"1\"} 5\n"),
                 QStringList{"m requests_waiting 5"});
    }

    void repliesOfTheApi()
    {
        const Loaded<Readings> loaded = loadReadings({test::dataFile("counters/prometheus-replies.json")});
        QVERIFY(loaded.value);
        QCOMPARE(summaryOf(*loaded.value),
                 QStringList({"fern-01/mlx5_0 symbol_errors 600", "fern-01/mlx5_0 symbol_errors 30",
                              "fern-02/gpu1 gpu_temperature 61"}));
        QCOMPARE(loaded.value->samples.at(2).time.time_since_epoch().count(), 1790000000123);
        QString told;
        for (const Diagnostic& diagnostic : loaded.diagnostics)
            told += QString::fromStdString(diagnostic.message.text());
        for (const char* words : {"one store is away", "without a name", "blank"})
            QVERIFY2(told.contains(words), words);
    }

    void repliesThatAreNoUse()
    {
        const test::ScratchFolder folder;
        const auto problemOf = [&](QByteArray json) {
            const Loaded<Readings> loaded = loadReadings({folder.write("reply", json.replace('\'', '"'))});
            return (loaded.value ? "warning: " : "error: ") + loaded.diagnostics.at(0).message.text();
        };
        QCOMPARE(problemOf("{'status':'error','errorType':'bad_data','error':'no'}"),
                 "error: the server answered with an error: no (bad_data)");
        QCOMPARE(problemOf("{'status':'success','data':{'resultType':'vector','result':[]}}"),
                 "warning: the query found no series");
        QVERIFY(problemOf("{'status':'success','data':{'resultType':'vector','res").starts_with("error: the JSON"));
        QVERIFY(problemOf("{'status':'success','data':{'resultType':'scalar','result':[1,'1']}}").starts_with("error"));
    }

    void migInstancesAreOneGpu()
    {
        QCOMPARE(read("DCGM_FI_DEV_POWER_USAGE{gpu=\"0\",GPU_I_ID=\"7\"} "
                      "90\nDCGM_FI_DEV_POWER_USAGE{gpu=\"0\",GPU_I_ID=\"8\"} 90\n"
                      "DCGM_FI_DEV_FB_USED{gpu=\"0\",GPU_I_ID=\"7\"} 5\n"),
                 QStringList{"gpu0 gpu_power 90"});
    }

    void meanLatenciesOfPublicScrapes()
    {
        const auto meanIn = [](const QString& file, Metric time, Metric count) {
            const Readings readings = loadReadings({test::publicFile(file)}).value.value_or(Readings());
            std::map<Metric, double> sums;
            for (const Sample& sample : readings.samples)
                sums[sample.metric] += sample.value;
            return QString::number(sums[time] / sums[count], 'f', 6);
        };
        if (test::publicFile("vllm/sglang-minimal.prom").isEmpty())
            QSKIP("The public sample files are absent.");
        QCOMPARE(meanIn("vllm/sglang-minimal.prom", Metric::RequestTime, Metric::RequestsFinished), "3.500000");
        QCOMPARE(meanIn("vllm/v0-two-models.prom", Metric::FirstTokenTime, Metric::FirstTokens), "0.056739");
        QCOMPARE(meanIn("vllm/v1-2026-minimax.prom", Metric::FirstTokenTime, Metric::FirstTokens), "0.731737");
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
        QTest::newRow("SGLang") << "vllm/sglang-minimal.prom" << Metric::RequestsRunning << "22";
        QTest::newRow("vLLM 0") << "vllm/v0-two-models.prom" << Metric::RequestsWaiting << "2,3";
        QTest::newRow("vLLM 1") << "vllm/v1-2026-minimax.prom" << Metric::GeneratedTokens << "102400";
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
