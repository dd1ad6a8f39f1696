#include "app/window/live_bar.h"

#include "tests/support/mock_server.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/registry.h"
#include "tests/window/source/editing_user.h"

namespace faultmap::test {
namespace {

class ExportingUser : public EditingUser {
public:
    ExportingUser() : EditingUser(contentsOf(dataFile("counters/fern.yaml"))) {}

    /// The text of the file that a menu entry writes; of a PDF, that of its last page.
    QString exported(const QString& name, const QString& command = "Export This View…")
    {
        const QString target = folder.path(name);
        QFile::remove(target);
        answers = QStringList{target};
        choose(command);
        settle();
        const QStringList pages = name.endsWith(".pdf") ? pagesOfPdf(target) : QStringList();
        return pages.isEmpty() ? QString::fromUtf8(contentsOf(target)) : pages.back().simplified();
    }

    bool liveBarComesToSay(const QString& word)
    {
        const bool says = QTest::qWaitFor([&] { return textOf("live").contains(word); }, 60'000);
        settle();
        return says;
    }
};

} // namespace

class StaleExportsTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedOrPausedSourceIsMarkedInEveryFormat()
    {
        MockServer server;
        server.alwaysSend(httpReply(temperatureLine("fern-01", 50)));
        ExportingUser user;
        QVERIFY(!user.exported("view.svg").contains("readings"));
        LiveFeed& feed = user.window().live().feed();
        feed.start({LiveSource::Kind::Exporter, QUrl(server.url())});
        QVERIFY(user.liveBarComesToSay("updated"));
        QVERIFY(user.exported("view.svg").contains(">readings of 20"));

        feed.pause();
        QVERIFY(user.exported("view.svg").contains("stale readings, of 20"));

        server.alwaysSend(httpReply("", 503));
        feed.pollNow();
        QVERIFY(user.liveBarComesToSay("Stale"));
        for (const char* name : {"view.svg", "view.dot", "view.pdf"})
            QVERIFY2(user.exported(name).contains("stale readings, of 20"), name);
        QVERIFY(user.exported("incident.pdf", "Write the Incident Report…").contains("stale readings, of 20"));

        // The counters on show are still those of the first source.
        feed.start({.kind = LiveSource::Kind::Folder, .folder = user.folder.path("absent")});
        QVERIFY(user.exported("view.svg").contains("stale readings"));
    }

    void oldOrReplayedReadingsAreMarkedAsPast()
    {
        const auto scrape = [](qint64 secondsAgo, int celsius) {
            return temperatureLine("fern-01", celsius).trimmed() + ' ' +
                   QByteArray::number(QDateTime::currentMSecsSinceEpoch() - secondsAgo * 1000) + '\n';
        };
        ExportingUser user;
        user.drop({user.folder.write("old.prom", scrape(3600, 50))});
        QVERIFY(user.exported("view.svg").contains("past readings, of 20"));

        user.drop({user.folder.write("new.prom", scrape(120, 50) + scrape(0, 95))});
        QVERIFY(user.exported("view.svg").contains(">readings of 20"));
        QVERIFY(user.clickButton("‹"));
        QVERIFY(user.exported("view.svg").contains("past readings, of 20"));
    }
};

FAULTMAP_TEST(StaleExportsTest)

} // namespace faultmap::test

#include "stale_exports_test.moc"
