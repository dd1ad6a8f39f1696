#include "model/cluster/references.h"
#include "model/formats/checks_file.h"
#include "model/health/matching.h"
#include "model/wording/health_story.h"
#include "tests/health/overlay.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;
using namespace faultmap::test;

/// Matching, on devices as the readers describe them. The cluster is invented.
class DeviceKindsTest : public QObject {
    Q_OBJECT

    const Overlay m_site{
        "faultmap: 1\nhost_types:\n  box: {gpus: 2, nics: 1}\nhosts:\n  - {name: 'n[1-5]', type: box}\n"
        "switches:\n  - {name: tor1, aliases: [old-tor]}\n  - {name: top}\n"
        "cables:\n  - {from: 'n[1-5]/nic0', to: tor1, to_port: 'swp[1-5]', speed: 400G}\n"
        "  - {from: tor1, from_port: swp9, to: top, speed: 400G}\n"
        "ids:\n  tor1: ['0x00aa00000000bb01', lid7]\n  n2/nic0: ['0x00cc00000000dd02', '12']\n"
        "  n1/nic0--tor1: ['0x00aa00000000bb01:33']\n"
        "jobs:\n  - {name: big, gpus: 'n[1-2]'}\n  - {name: small, gpus: n3}\n"
        "services:\n  - name: chat\n    replicas:\n      - {name: a, gpus: n4}\n      - {name: 'b[0-1]', gpus: n5}\n"};
    Readings m_readings;

    DeviceId withEvent(const Device& device, Event::Kind kind, int code = 0, const char* file = "job.log")
    {
        const DeviceId id = m_readings.idOf(device);
        m_readings.events.push_back(
            {.kind = kind, .code = code, .device = id, .scrape = m_readings.scrapes.add({file})});
        return id;
    }
    void addSample(const Device& device, Metric metric, double value)
    {
        m_readings.samples.push_back({.value = value,
                                      .device = m_readings.idOf(device),
                                      .scrape = m_readings.scrapes.add({"a"}),
                                      .metric = metric});
    }
    /// "tor1 n1/nic0--tor1", "n1/gpu0 big", or the reason.
    QString placeOf(const Device& device)
    {
        const DeviceId id = m_readings.idOf(device);
        const Match match = matchDevices(m_site.cluster, m_readings).matches[id];
        std::string place = match.part ? referenceTo(m_site.cluster, match.part) : std::string(keyOf(match.reason));
        for (const CableId cable : match.cables)
            place += ' ' + referenceTo(m_site.cluster, cable);
        if (match.job && Part(match.job) != match.part)
            place += ' ' + referenceTo(m_site.cluster, match.job);
        return QString::fromStdString(match.cableUnknown ? place + " ?" : place);
    }
    static Device rank(int index, const char* group = "")
    {
        return {.kind = DeviceKind::Rank, .name = group, .index = index};
    }
    static Device switchPort(const char* owner, const char* port)
    {
        return {.kind = DeviceKind::SwitchPort, .hosts = {owner}, .port = port};
    }
    static Device reference(const char* name) { return {.kind = DeviceKind::Reference, .name = name}; }

private slots:
    void init() { m_readings = {}; }

    void switchPorts()
    {
        QCOMPARE(placeOf(switchPort("OLD-TOR.dc.example", "SWP2")), "tor1 n2/nic0--tor1");
        QCOMPARE(placeOf({.kind = DeviceKind::SwitchPort, .hostFile = "dumps/tor1/counters.txt", .port = "swp9"}),
                 "tor1 tor1--top");
        QCOMPARE(placeOf(switchPort("tor1", "swp7")), "tor1");
        QCOMPARE(placeOf(switchPort("tor1", "Ethernet8")), "tor1 ?");
        QCOMPARE(placeOf(switchPort("top", "swp1")), "top ?");
        QCOMPARE(placeOf(switchPort("tor2", "swp1")), "unknown_switch");
    }

    void fabricPorts()
    {
        QCOMPARE(placeOf({.kind = DeviceKind::FabricPort, .port = "33", .uniqueId = "0xAA00000000BB01"}),
                 "tor1 n1/nic0--tor1");
        QCOMPARE(placeOf({.kind = DeviceKind::FabricPort, .port = "1", .lid = 12}), "n2/nic0 n2/nic0--tor1");
        QCOMPARE(placeOf({.kind = DeviceKind::FabricPort, .port = "4", .lid = 7}), "tor1 ?");
        QCOMPARE(placeOf({.kind = DeviceKind::FabricPort, .hostFile = "n1.txt", .port = "1", .lid = 8}),
                 "unknown_address");
        QCOMPARE(placeOf({.kind = DeviceKind::NvSwitch, .hosts = {"n3"}, .pci = "0000:07:00.0"}), "n3/nvlink");
    }

    void addressIsLearnedFromOtherReadings()
    {
        const Device logged{.kind = DeviceKind::Gpu, .hosts = {"n1"}, .pci = "0000:43:00"};
        QCOMPARE(placeOf(logged), "unknown_gpu");
        // The GPU that the counters no longer show can only be the other one.
        m_readings.idOf(
            {.kind = DeviceKind::Gpu, .hosts = {"n1.dc"}, .index = 1, .pci = "00000000:1B:00.0", .uniqueId = "GPU-77"});
        QCOMPARE(placeOf(logged), "n1/gpu0");
        QCOMPARE(placeOf({.kind = DeviceKind::Gpu, .hosts = {"n1"}, .pci = "0000:1b:00"}), "n1/gpu1");
        QCOMPARE(placeOf({.kind = DeviceKind::Gpu, .hostFile = "dmesg", .uniqueId = "GPU-77"}), "n1/gpu1");
    }

    void ranksByTheirJob()
    {
        QCOMPARE(placeOf(rank(3, "Big")), "n2/gpu1 big");
        QCOMPARE(placeOf(rank(4, "Big")), "unknown_rank big");
        QCOMPARE(placeOf(rank(0, "other")), "unknown_rank");
        withEvent(rank(0), Event::Kind::WatchdogTimeout);
        QCOMPARE(placeOf(rank(0)), "unknown_rank");
        withEvent(rank(2), Event::Kind::WatchdogTimeout);
        QCOMPARE(placeOf(rank(0)), "n1/gpu0 big");
    }

    void bareRankFollowsTheLargestCommunicator()
    {
        const auto start = [&](const char* group, int size, int index, const char* host, const char* pci) {
            withEvent({.kind = DeviceKind::Rank, .hosts = {host}, .name = group, .index = index, .pci = pci},
                      Event::Kind::RankStarted, size, "job.out");
        };
        for (int i = 0; i < 4; ++i) // The other way round from the cluster file.
            start("0xa", 4, i, i < 2 ? "n2" : "n1", i % 2 == 0 ? "0000:1b:00.0" : "0000:43:00.0");
        start("0xb", 2, 1, "n1", "0000:1b:00.0");
        withEvent(rank(1), Event::Kind::WatchdogTimeout, 5, "job.err");
        QCOMPARE(placeOf(rank(1)), "n2/gpu1 big");
        QCOMPARE(placeOf(rank(1, "0xb")), "n1/gpu0 big");
    }

    void rankOnAStrangeHostIsNotTakenForOurs()
    {
        withEvent({.kind = DeviceKind::Rank, .hosts = {"oak"}, .name = "0xa", .index = 3}, Event::Kind::RankStarted, 4);
        withEvent(rank(3), Event::Kind::WatchdogTimeout);
        withEvent(rank(2), Event::Kind::WatchdogTimeout);
        QCOMPARE(placeOf(rank(3)), "unknown_rank");
        QCOMPARE(placeOf(rank(2)), "unknown_rank");
        const Assessment result = assess(m_site.cluster, m_readings, defaultThresholds());
        QCOMPARE(unmatchedLine(result.unmatched.at(0)),
                 "1 event from oak: the cluster has no host of that name or alias.");
        QCOMPARE(result.unmatched.at(1).events, 2U);
    }

    void serversAndReferences()
    {
        QCOMPARE(placeOf({.kind = DeviceKind::Server, .hosts = {"n4:8000"}, .name = "llama"}), "chat/a");
        QCOMPARE(placeOf({.kind = DeviceKind::Server, .hosts = {"n5"}}), "chat");
        QCOMPARE(placeOf({.kind = DeviceKind::Server, .hostFile = "m.prom", .name = "acme/Chat"}), "chat");
        QCOMPARE(placeOf({.kind = DeviceKind::Server, .hosts = {"n1"}, .name = "llama"}), "unknown_workload");
        QCOMPARE(placeOf({.kind = DeviceKind::Job, .name = "small"}), "small");
        QCOMPARE(placeOf(reference("N1.dc.example/nic0")), "n1/nic0 n1/nic0--tor1");
        QCOMPARE(placeOf(reference("tor1--n1/nic0")), "n1/nic0 n1/nic0--tor1");
        QCOMPARE(placeOf(reference("tor1:swp9")), "tor1 tor1--top");
        QCOMPARE(placeOf(reference("big")), "big");
        QCOMPARE(placeOf(reference("n9/gpu0")), "unknown_part");
    }

    void logMakesNothingHealthy()
    {
        withEvent({.kind = DeviceKind::Rank, .hosts = {"n3"}, .name = "small", .index = 0}, Event::Kind::RankStarted,
                  2);
        withEvent({.kind = DeviceKind::Gpu, .hosts = {"n1"}, .index = 0}, Event::Kind::Xid, 31);
        const Assessment result = assess(m_site.cluster, m_readings, defaultThresholds());
        for (const Coverage& coverage : result.coverage)
            QCOMPARE(coverage.checked, 0U);
        QCOMPARE(result.condition[m_site.part("n3/gpu0")], Condition::Unknown);
        QVERIFY(result.silent.empty());
    }

    void switchIsHealthyOnlyWithAllItsCables()
    {
        const auto conditionOf = [&](const char* name) {
            return assess(m_site.cluster, m_readings, defaultThresholds()).condition[m_site.part(name)];
        };
        for (const char* port : {"swp1", "swp2", "swp3", "swp4", "swp9"})
            addSample(switchPort("tor1", port), Metric::LinkUp, 1);
        addSample(switchPort("tor1", "swp7"), Metric::LinkUp, 0);
        QCOMPARE(conditionOf("tor1--top"), Condition::Healthy);
        QCOMPARE(conditionOf("tor1"), Condition::Unknown);
        addSample(switchPort("tor1", "swp5"), Metric::LinkUp, 1);
        QCOMPARE(conditionOf("tor1"), Condition::Healthy);
        QCOMPARE(conditionOf("top"), Condition::Unknown);
        QCOMPARE(conditionOf("n1/nic0"), Condition::Unknown);
    }

    void bothEndsOfASlowCableAreOneFault()
    {
        addSample(switchPort("tor1", "swp1"), Metric::LinkRate, 200);
        addSample({.kind = DeviceKind::RdmaPort, .hosts = {"n1"}, .name = "nic0"}, Metric::LinkRate, 200);
        const Faults faults = assess(m_site.cluster, m_readings, defaultThresholds()).observedFaults();
        QCOMPARE(faults.size(), 1U);
        QCOMPARE(faults.front().parts, std::vector{m_site.part("n1/nic0")});
    }
};

FAULTMAP_TEST(DeviceKindsTest)
#include "device_kinds_test.moc"
