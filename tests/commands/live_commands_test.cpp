#include "model/live/backoff.h"
#include "model/live/polling.h"
#include "tests/commands/run_program.h"
#include "tests/support/files.h"
#include "tests/support/mock_server.h"
#include "tests/support/registry.h"

#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTest>

using namespace faultmap;

/// Every server here is the test's own, on loopback, and all its counters are invented.
class LiveCommandsTest : public QObject {
    Q_OBJECT

    static test::Finished health(const QStringList& options)
    {
        return test::runFaultmap(QStringList{"health", test::dataFile("counters/fern.yaml"), "--json"} + options);
    }

    static QStringList findingsOf(const test::Finished& run)
    {
        QStringList lines;
        for (const auto& entry : run.json().value("findings").toArray()) {
            const QJsonObject finding = entry.toObject();
            lines << finding["severity"].toString() + ' ' + finding["check"].toString() + ' ' +
                         finding["component"].toString();
        }
        return lines;
    }

    static QByteArray hot() { return test::httpReply(test::temperatureLine("fern-01", 90)); }
    static QStringList isHot() { return {"critical gpu_temperature fern-01/gpu0"}; }

    /// A GPU that was hot half an hour ago, and a link that went down thrice at about that time.
    static QByteArray pastAsOpenMetrics()
    {
        QString temperatures;
        QString flaps;
        for (int ago = 50; ago >= 10; --ago) {
            const qint64 time = QDateTime::currentSecsSinceEpoch() - ago * 60;
            temperatures += QString("DCGM_FI_DEV_GPU_TEMP{gpu=\"0\",Hostname=\"fern-03\"} %1 %2\n")
                                .arg(ago > 25 ? 88 : 50)
                                .arg(time);
            flaps += QString("node_infiniband_link_downed_total{device=\"mlx5_0\",node=\"fern-02\"} %1 %2\n")
                         .arg(ago > 25 ? 1 : 4)
                         .arg(time);
        }
        return QString(temperatures + flaps + "# EOF\n").toUtf8();
    }

private slots:
    void init()
    {
        qunsetenv("FAULTMAP_TOKEN");
        qunsetenv("SSL_CERT_FILE");
    }

    void aRealPrometheus()
    {
        if (QStandardPaths::findExecutable("prometheus").isEmpty() ||
            QStandardPaths::findExecutable("promtool").isEmpty())
            QSKIP("Prometheus is not installed.");
        test::MockServer exporter;
        exporter.answerWith([errors = 0](const QByteArray&) mutable {
            errors += 100;
            return test::httpReply(test::temperatureLine("fern-01", 90) +
                                   "node_infiniband_symbol_error_total{device=\"mlx5_1\",node=\"fern-02\"} " +
                                   QByteArray::number(errors) + "\n");
        });
        const test::ScratchFolder folder;
        QCOMPARE(QProcess::execute("promtool", {"tsdb", "create-blocks-from", "openmetrics", "--quiet",
                                                folder.write("past.txt", pastAsOpenMetrics()), folder.path("data")}),
                 0);
        const QString configuration =
            folder.write("prometheus.yml",
                         "scrape_configs: [{job_name: mock, scrape_interval: 200ms, static_configs: [{targets: ['" +
                             QUrl(exporter.url()).authority().toUtf8() + "']}]}]\n");

        QProcess server;
        server.setProcessChannelMode(QProcess::MergedChannels);
        server.start("prometheus", {"--config.file=" + configuration, "--storage.tsdb.path=" + folder.path("data"),
                                    "--web.listen-address=127.0.0.1:0"});
        const auto end = qScopeGuard([&] {
            server.kill();
            server.waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(exporter.requests().count("GET ") >= 4, 60000);
        const QString log = QString::fromUtf8(server.readAll());
        const QString url = QRegularExpression("Listening on. address=(127.0.0.1:[0-9]+)").match(log).captured(1);
        QVERIFY2(!url.isEmpty(), qPrintable(log));

        const test::Finished now = health({"--prometheus", url});
        QVERIFY2(now.exitCode == 0, qPrintable(now.err));
        const QStringList findings = findingsOf(now);
        QVERIFY(findings.contains(isHot().front()));
        QVERIFY(findings.contains("critical symbol_errors fern-02/mlx5_1"));
        QVERIFY(findings.contains("critical link_flap fern-02/mlx5_0"));
        QVERIFY(findings.filter("fern-03").isEmpty());

        QCOMPARE(findingsOf(health({"--prometheus", url + "/graph?g0.expr=up", "--to", "30min"})),
                 QStringList{"critical gpu_temperature fern-03/gpu0"});
        QCOMPARE(findingsOf(health({"--prometheus", url, "--from", "45min", "--to", "15min"})),
                 QStringList{"critical link_flap fern-02/mlx5_0"});
        QVERIFY(health({"--prometheus", url, "--to", "3h"}).err.contains("no readings"));
        QVERIFY(test::runFaultmap({"triage", test::dataFile("counters/fern.yaml"), "--prometheus", url})
                    .out.contains("fern-01"));
    }

    void repliesThatAreNoAnswer_data()
    {
        QTest::addColumn<QString>("option");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto served = [](QByteArray text, int status = 200) {
            return test::httpReply(text.replace('\'', '"'), status);
        };
        const auto row = [](const char* name, const QString& option, const QByteArray& bytes, const QString& cause) {
            QTest::newRow(name) << option << bytes << cause;
        };
        row("slow", "--prometheus", {}, "within 300ms");
        row("empty", "--prometheus", served(""), "is empty");
        row("no series", "--prometheus", served("{'status':'success','data':[]}"), "no readings");
        row("half its JSON", "--prometheus", served("{'status':'success','data':{'res"), "cut short");
        row("error", "--prometheus", served("{'status':'error','error':'too many samples'}", 422), "too many samples");
        row("error as success", "--prometheus", served("{'status':'error','error':'no store'}"), "no store");
        row("web page", "--prometheus", served("<html>"), "not a Prometheus server");
        row("half its length", "--exporter", hot().chopped(5), "before its reply was complete");
        row("half a line", "--exporter", test::httpReply(test::temperatureLine("fern-01", 90).chopped(2)), "cut short");
        row("other series", "--exporter", served("# TYPE go_threads gauge\ngo_threads 8\n"), "no readings");
        row("unavailable", "--exporter", served("", 503), "HTTP 503");
        row("too large", "--exporter", "HTTP/1.1 200 OK\r\nContent-Length: 999999999\r\n\r\nup 1\n", "128 MiB");
        row("in circles", "--exporter", test::httpReply("", 302, "Location: /metrics\r\n"), "redirects more than");
    }
    void repliesThatAreNoAnswer()
    {
        QFETCH(QString, option);
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        test::MockServer server;
        server.alwaysSend(bytes);
        const test::Finished run = health({option, server.url(), "--timeout", bytes.isEmpty() ? "300ms" : "60s"});
        QCOMPARE(run.exitCode, 2);
        QVERIFY2(run.err.contains(cause) && run.err.contains(server.url()), qPrintable(run.err));
        QVERIFY(run.out.isEmpty());
    }

    void oneDeadExporterAmongSeveralIsAWarning()
    {
        test::MockServer alive;
        test::MockServer dead;
        alive.alwaysSend(hot());
        dead.alwaysSend(test::httpReply("", 500));
        const test::Finished run = health({"--exporter", dead.url(), "--exporter", alive.url()});
        QCOMPARE(findingsOf(run), isHot());
        QVERIFY(run.err.contains("HTTP 500"));
    }

    void theTokenGoesToItsServerAlone()
    {
        qputenv("FAULTMAP_TOKEN", "invented-token");
        test::MockServer server;
        test::MockServer other;
        other.alwaysSend(hot());
        server.answerWith([elsewhere = other.url().toUtf8()](const QByteArray& request) {
            if (request.startsWith("GET /away"))
                return test::httpReply("", 302, "Location: " + elsewhere + "/metrics\r\n");
            if (request.startsWith("GET /moved"))
                return test::httpReply("", 302, "Location: /metrics\r\n");
            if (request.startsWith("GET /quote"))
                return test::httpReply("{\"error\": \"bad invented-token\"}", 400);
            return request.contains("Bearer invented-token\r\n") ? hot() : test::httpReply("", 401);
        });
        QCOMPARE(findingsOf(health({"--exporter", server.url() + "/moved"})), isHot());
        QVERIFY(health({"--exporter", server.url() + "/away"}).err.contains("another origin"));
        QVERIFY(other.requests().isEmpty());
        QVERIFY(health({"--exporter", server.url() + "/quote"}).err.contains("bad ..."));
        qunsetenv("FAULTMAP_TOKEN");
        QVERIFY(health({"--exporter", server.url()}).err.contains("FAULTMAP_TOKEN"));
    }

    void aPasswordIsSentButNeverShown()
    {
        test::MockServer server;
        server.alwaysSend(hot());
        const QString address = QUrl(server.url()).authority();
        const test::Finished run = health({"--exporter", "me:hunter2@" + address + "/metrics?key=hunter2"});
        QCOMPARE(findingsOf(run), isHot());
        QVERIFY(server.requests().contains("Basic " + QByteArray("me:hunter2").toBase64()));
        const test::Finished misspelt = health({"--exporter", "me:hunter2/x@" + address});
        QCOMPARE(misspelt.exitCode, 2);
        QVERIFY(!QString(run.out + run.err + misspelt.err).contains("hunter2"));
    }

    void tlsIsVerified()
    {
        if (QStandardPaths::findExecutable("openssl").isEmpty())
            QSKIP("OpenSSL is not installed.");
        const test::ScratchFolder folder;
        const QString certificate = folder.path("certificate.pem");
        QProcess openssl;
        openssl.start("openssl",
                      {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=mock", "-addext",
                       "subjectAltName=IP:127.0.0.1", "-keyout", folder.path("key.pem"), "-out", certificate});
        QVERIFY(openssl.waitForFinished());
        test::MockServer server(test::contentsOf(certificate), test::contentsOf(folder.path("key.pem")));
        server.alwaysSend(hot());

        QVERIFY(health({"--exporter", server.url()}).err.contains("no trusted TLS"));
        QVERIFY(server.requests().isEmpty());
        QCOMPARE(findingsOf(health({"--exporter", server.url(), "--ca-file", certificate})), isHot());
        qputenv("SSL_CERT_FILE", certificate.toUtf8());
        QCOMPARE(findingsOf(health({"--exporter", server.url()})), isHot());
    }

    void thereIsNoDefaultServer()
    {
        QVERIFY(health({}).err.contains("--prometheus URL"));
        QVERIFY(health({"--from", "1h"}).err.contains("need --prometheus"));
    }

    void pollingAnExporterKeepsABoundedPast()
    {
        test::MockServer server;
        server.alwaysSend(hot());
        Poll poll;
        for (int i = 0; i < 25; ++i)
            poll = pollSource({LiveSource::Kind::Exporter, QUrl(server.url())}, {}, poll.memory);
        QVERIFY(poll.readings);
        QCOMPARE(poll.readings->samples.size(), 20U);
    }

    void failuresAreTriedLessAndLess()
    {
        QList<qint64> waits;
        for (const int failures : {0, 1, 2, 3, 1000})
            waits << backedOff(std::chrono::seconds(30), failures).count() / 1000;
        QCOMPARE(waits, QList<qint64>({30, 30, 60, 120, 300}));
    }
};

FAULTMAP_TEST(LiveCommandsTest)
#include "live_commands_test.moc"
