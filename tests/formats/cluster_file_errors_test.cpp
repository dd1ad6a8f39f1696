#include "tests/formats/cluster_file_support.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

using namespace faultmap;

class ClusterFileErrorsTest : public QObject {
    Q_OBJECT

    /// Five lines, so that what a test adds starts on line 6.
    static QString fabric()
    {
        return "faultmap: 1\n"
               "feeds: pdu-[a,b]\n"
               "host_types: {duo: {gpus: 2, nics: 2}, cpu: {nics: 1}}\n"
               "hosts: [{name: 'h[1-4]', type: duo}, {name: login, type: cpu}]\n"
               "switches: [{name: 'leaf1,spine1'}]\n";
    }
    static QString atlas() { return test::contentsOf(test::dataFile("cases/clusters/atlas.yaml")); }
    static QStringList errorsOf(const QString& text)
    {
        const auto loaded = test::readClusterText(text.toStdString());
        return loaded.value ? QStringList() : test::placedMessages(loaded.diagnostics);
    }
    static void addMistakeColumns()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("says");
    }
    /// `^` in the text marks where the error belongs.
    static void mistake(const char* name, QString text, const char* says)
    {
        const QString before = text.section('^', 0, 0);
        const QString place =
            QString("%1:%2 ").arg(before.count('\n') + 1).arg(before.size() - before.lastIndexOf('\n'));
        QTest::newRow(name) << text.remove('^') << place << says;
    }
    static void added(const char* name, const QString& text, const char* says) { mistake(name, fabric() + text, says); }
    static void cable(const char* name, const QString& keys, const char* says)
    {
        added(name, "cables: [" + keys + "]", says);
    }
    static void job(const char* name, const QString& keys, const char* says)
    {
        added(name, "jobs: [{name: j, " + keys + "}]", says);
    }
    static void service(const char* name, const QString& keys, const char* says)
    {
        added(name, "services: [{name: s, " + keys + "}]", says);
    }
    static void type(const char* name, const QString& keys, const char* says)
    {
        mistake(name, "faultmap: 1\nhost_types: {t: {" + keys + "}}", says);
    }

    static void addFileMistakes()
    {
        mistake("empty", "^", "found nothing");
        mistake("newer", "faultmap: ^2\nwings: 4\n", "written by a newer Faultmap");
        mistake("no version", "^name: a\n", "starts with \"faultmap: 1\"");
        mistake("odd version", "faultmap: ^one\n", "the format's number");
        added("unknown key", "^spare: h1", "did you mean \"spares\"");
        added("repeated key", "^feeds: x", "line 2 has it already");
        added("routing", "routing: ^adaptiv", "did you mean \"adaptive\"");
        added("full-width letters", "routing: ^ｅｃｍｐ", "did you mean \"ecmp\"");
        added("unitless", "convergence: ^100", "with its unit");
        added("flag", "approximate: ^maybe", "true or false");
        added("no list", "racks: ^r1", "expected a list");
        added("penalties", "loss_penalty: [{loss: 1%, penalty: 1}, {loss: ^0.1%, penalty: 2}]", "higher loss");
        added("one penalty", "loss_penalty: ^[{loss: 1%, penalty: 1}]", "two points");
        added("priority", "qos: {classes: {training: ^8}}", "from 0 to 7");
        added("priority twice", "qos: {priorities: [{priority: 3}, {priority: ^3}]}", "listed twice");
        added("spare", "spares: ^leaf1", "\"leaf1\" is a switch");
        added("id", "ids: {^h1/nic7: a}", "did you mean \"h1/nic0\"");
        added("id of many", "ids: {^'h[1-2]': a}", "one component");
        added("fault", "scenarios: [{name: a, faults: [{loss: ^h1=1%}]}]", "expected a NIC");
        added("two faults", "scenarios: [{name: a, faults: [^{fail: h1, flap: h1=1s}]}]", "exactly one fault");
        added("scenario twice", "scenarios: [{name: a, faults: []}, {name: ^a, faults: []}]", "used twice");
    }

    static void addHardwareMistakes()
    {
        added("name twice", "racks: [{name: ^'h[1-4]'}]", "\"h1\" is used twice: line 4");
        added("bad name", "racks: [{name: ^a/b}]", "cannot be a name");
        added("bad range", "racks: [{name: ^'r[4-1]'}]", "rising range");
        added("no name", "racks: [^{row: a}]", "\"name\" is missing");
        added("blank name", "racks:\n  - ^name:\n\n\n    row: a", "value after \"name\"");
        added("wide characters", "racks: [{name: 机柜, ^nedes: 1}]", "did you mean \"needs\"");
        added("feed", "racks: [{name: r, feeds: ^pdu-c}]", "did you mean \"pdu-a\"");
        added("feed twice", "racks: [{name: r, feeds: ^'pdu-[a,a]', needs: 2}]", "listed twice");
        added("needs", "racks: [{name: r, feeds: pdu-a, needs: ^2}]", "has only 1");
        added("member", "risk_groups: [{name: g, members: [h1, ^laef1]}]", "did you mean \"leaf1\"");
        added("workload member",
              "services: [{name: s, replicas: [{name: r, gpus: h1}]}]\nrisk_groups: [{name: g, members: ^s/r}]",
              "is a workload");
        added("egress twice", "storage: [{name: s, egresses: [{name: ^'a,a', speed: 1G}]}]", "used twice");
        type("owner", "gpus: 2, nics: [{name: a, gpus: [0, ^2]}]", "from 0 to 1");
        type("owned front end", "gpus: 2, nics: [{name: a, role: frontend, gpus: ^[0]}]", "only a compute NIC");
        type("NIC twice", "nics: [{name: a}, {name: ^a}]", "used twice");
        type("NIC named like a GPU", "gpus: 1, nics: [{name: ^gpu0}]", "another part");
        type("bus ids", "gpus: 2, gpu_pci: ^[a]", "should be 2, but is 1");
        type("fraction", "gpus: ^1.5", "whole number");
        mistake("units", "faultmap: 1\nswitches: [{name: 's[1-3]', unit: ^[1, 2]}]", "one for each name (3)");
        mistake("aliases", "faultmap: 1\nswitches: [{name: 's[1-3]', aliases: ^a}]", "one alias for each");
        mistake("tier", "faultmap: 1\nswitches: [{name: s, tier: ^4}]", "one of leaf, spine");
        mistake("NVLink", "faultmap: 1\nhost_types: {t: {}}\nhosts: [{name: h, type: t, nvlink: ^n}]", "without GPUs");
    }

    static void addCableMistakes()
    {
        cable("host as end", "{from: ^h1, to: leaf1, speed: 1G}", "as in \"h1/nic0\"");
        cable("NIC", "{from: ^'h[1-4]/nci1', to: leaf1, speed: 1G}", "did you mean \"nic1\"");
        cable("port as end", "{from: ^'leaf1:p1', to: spine1, speed: 1G}", "from_port");
        cable("no speed", "^{from: leaf1, to: spine1}", "\"speed\" is missing");
        cable("misspelt speed", "{from: leaf1, to: spine1, ^sped: 1G}", "did you mean \"speed\"");
        cable("zero speed", "{from: leaf1, to: spine1, speed: ^0G}", "more than zero");
        cable("zero count", "{from: leaf1, to: spine1, speed: 1G, count: ^0}", "from 1 to");
        cable("ports", "{from: leaf1, to: spine1, speed: 1G, count: 2, to_port: ^a}", "number of cables is 2");
        cable("bare range", "{from: leaf1, to: spine1, speed: 1G, count: 2, to_port: ^[1-2]}", "quotes: \"[1-2]\"");
        cable(
            "port twice",
            "{from: leaf1, to: spine1, speed: 1G, to_port: p},\n {from: spine1, to: h1/nic0, speed: 1G, from_port: ^p}",
            "\"spine1:p\" has two cables: line 6");
        cable("port to itself", "^{from: leaf1, to: leaf1, speed: 1G, from_port: p, to_port: p}", "to itself");
        cable("NIC to itself", "^{from: h1/nic0, to: h1/nic0, speed: 1G}", "to itself");
        cable("bare hostlist", "{from: ^h[1-2]/nic0, to: leaf1, speed: 1G}", "needs quotes: \"h[1-2]/nic0\"");
        cable("no space", "{from: leaf1, to: spine1, ^speed:1G}", "space after the colon");
    }

    static void addWorkloadMistakes()
    {
        job("stray key", "gpus: ^h1,h2,h3, parallel: {tp: 6}", "needs quotes: \"h1,h2,h3\"");
        job("host", "gpus: ^'h[1-9]', parallel: {tp: 18}", "none is named \"h5\"");
        job("GPU", "gpus: ^h1/gpu2", "to \"h1/gpu1\"");
        job("no GPU", "gpus: ^login", "at least one GPU");
        job("GPU twice", "gpus: ^[h1, h1/gpu1]", "\"h1/gpu1\" twice");
        job("product", "gpus: 'h[1-4]', parallel: ^{tp: 2, dp: 2}", "= 4, but must equal the job's GPU count, 8");
        job("remainder", "gpus: 'h[1-4]', parallel: ^{pp: 3}", "must divide");
        job("overflow", "gpus: h1, parallel: ^{tp: 65536, cp: 65536, dp: 65536, pp: 65536}", "must equal");
        job("experts", "gpus: 'h[1-4]', parallel: ^{tp: 2, ep: 8}", "etp x ep x pp is 2 x 8 x 1");
        job("order", "gpus: h1, order: ^tp-tp-dp", "once");
        job("short order", "gpus: h1, order: ^tp-pp", "leaves out dp");
        job("zero step", "gpus: h1, step: ^0s, comm: {dp: 11s}", "more than zero");
        job("comm", "gpus: 'h[1-2]', parallel: {tp: 2}, step: 1s, comm: ^{tp: 600ms, dp: 500ms, pp: 9s}", "up to 1.1s");
        job("comm unit", "gpus: h1, comm: {dp: ^5}", "or a size");
        job("takes", "gpus: h1, checkpoint: {takes: ^1s}", "needs \"every\"");
        job("storage", "gpus: h1, dataset: {from: ^nfs}", "a storage system");
        added("job and service", "jobs: [{name: a, gpus: h1}]\nservices: [{name: ^a, replicas: [{name: r, gpus: h2}]}]",
              "used twice");
        added("service and host", "services: [{name: ^h1, replicas: [{name: r, gpus: h2}]}]", "used twice");
        added("tenant twice", "tenants: [{name: a}, {name: ^a}]", "used twice");
        service("uneven", "replicas: [{name: 'r[1-3]', gpus: ^'h[1-2]'}]", "equal parts");
        service("replica twice", "replicas: [{name: r, gpus: h1}, {name: ^r, gpus: h2}]", "used twice");
        service("no replica", "replicas: ^[]", "at least one replica");
        service("KV", "ttft_p99: 1s, kv_transfer: ^2s, replicas: [{name: r, gpus: h1}]", "more than 1s");
    }

    static void addLimits()
    {
        added("names", "racks: [{name: ^'r[1-99999][1-99999]'}]", "which is the limit");
        mistake("GPUs",
                "faultmap: 1\nhost_types: {t: {gpus: 1024}}\nhosts: [{name: ^'h[1-1025]', type: t}]\nspares: h1",
                "1049600 GPUs, and the limit is 1048576");
        cable("cables", "^{from: 'h[1-4]/nic0', to: leaf1, count: 4000000, speed: 1G}", "16000000 cables");
    }

private slots:
    void oneMistakeIsOneError_data()
    {
        addMistakeColumns();
        addFileMistakes();
        addHardwareMistakes();
        addCableMistakes();
        addWorkloadMistakes();
        addLimits();
    }
    void oneMistakeIsOneError()
    {
        QFETCH(QString, text);
        QFETCH(QString, place);
        QFETCH(QString, says);
        const QStringList errors = errorsOf(text);
        QVERIFY2(errors.size() == 1 && errors[0].startsWith(place) && errors[0].contains(says),
                 qPrintable(place + errors.join('\n')));
    }

    void whatAMistakeKeepsOutIsNotMissedAgain_data()
    {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        const auto row = [](const char* right, const char* wrong) {
            QTest::newRow(QByteArray(wrong).trimmed()) << right << wrong;
        };
        row("\nhosts:", "\nhost:");
        row("\nswitches:", "\nswiches:");
        row("\nracks:", "\nrack:");
        row("\nstorage:", "\nstorrage:");
        row("\ncables:", "\ncabels:");
        row("\nservices:", "\nservice:");
        row("host_types:", "hosttypes:");
        row("type: hgx", "type: hxg");
        row("gpus: 8,", "gpus: eight,");
        row("nics: 8", "nic: 8");
        row("name: gpu[01-32]", "name: gpu[01-32");
        row("name: spine[1-4]", "nmae: spine[1-4]");
        row("    count: 2", "    count: two");
        row("\"oss[1-4]\"", "oss1,oss2");
        row("\"d[0-3]\"", "\"d[0-2]\"");
        row("{tp: 8, dp: 8, pp: 2}", "{tp: 8, dp: 8, ppp: 2}");
    }
    void whatAMistakeKeepsOutIsNotMissedAgain()
    {
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QString text = atlas() +
                       "ids: {gpu01/nic0: a}\nscenarios:\n  - name: a\n"
                       "    faults: [{fail: 'leaf1-0--spine1#2'}, {fail: lustre/oss2}, {overload: chat/d1=2}]\n";
        QCOMPARE(errorsOf(text), QStringList());
        const QStringList errors = errorsOf(text.replace(right, wrong));
        QVERIFY2(errors.size() == 1, qPrintable(errors.join('\n')));
    }

    void allErrorsComeInOneGoInTheOrderOfTheFile()
    {
        QString text = atlas();
        text.replace("members: r[1-2]", "members: r9").replace("routing: ecmp", "routing: ecmp\nrouting: ecmp");
        text.replace("to: leaf3-0, speed: 400G", "to: laef3-0, speed: 400").replace("dp: 8,", "dp: 4,");
        const QStringList places = errorsOf(text).replaceInStrings(QRegularExpression(" .*"), "");
        QCOMPARE(places, QStringList({"5:1", "18:14", "48:35", "48:51", "98:15"}));
    }

    void repeatsAreCounted()
    {
        const QStringList errors = errorsOf(atlas().replace("speed: 400G", "speed: 400"));
        QCOMPARE(errors.size(), 3);
        QVERIFY(errors.last().endsWith("(the same mistake is in 34 places)"));
    }

    void readingStopsAfterAHundredErrors()
    {
        QString text = fabric() + "cables:\n";
        for (int index = 0; index < 500; ++index)
            text += QString("  - {from: leaf1, to: x%1, speed: 1G}\n").arg(index);
        const QStringList errors = errorsOf(text);
        QCOMPARE(errors.size(), 101);
        QCOMPARE(errors.last(), "0:0 reading stopped after 100 errors");
    }

    void aMangledFileGivesAPlacedErrorOrAClusterThatCanBeSaved()
    {
        const std::string original = test::contentsOf(test::dataFile("formats/cluster-v1.yaml")).toStdString();
        constexpr std::string_view noise = "\n\t -:,[]{}\"'#&*!|>?0a9/";
        std::mt19937 random(1);
        for (int round = 0; round < 400; ++round) {
            std::string text = original;
            const std::size_t at = random() % text.size();
            const std::size_t length = random() % 4;
            text.replace(at, length, 1, noise[random() % noise.size()]);
            const auto loaded = test::readClusterText(QString::fromStdString(text).toStdString());
            const auto isError = [](const Diagnostic& it) { return it.level == Diagnostic::Level::Error; };
            QCOMPARE(std::ranges::any_of(loaded.diagnostics, isError), !loaded.value);
            for (const Diagnostic& it : loaded.diagnostics)
                QVERIFY(!isError(it) || (it.where.file == "site.yaml" && it.where.line > 0 && it.where.column > 0));
            if (loaded.value)
                QCOMPARE(errorsOf(QString::fromStdString(writeClusterFile(*loaded.value))), QStringList());
        }
    }
};

FAULTMAP_TEST(ClusterFileErrorsTest)
#include "cluster_file_errors_test.moc"
