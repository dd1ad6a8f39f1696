#include "tests/support/registry.h"
#include "tests/window/source/editing_user.h"

#include <QDir>
#include <QMessageBox>

#include <csignal>
#include <sys/resource.h>

namespace faultmap::test {
namespace {

/// While it lasts, this process can write only the first bytes of any file.
class FullDisk {
public:
    FullDisk() : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit small{64, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &small);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

} // namespace

class FullDiskTest : public QObject {
    Q_OBJECT

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (const auto* box = qobject_cast<QMessageBox*>(watched); box && event->type() == QEvent::Show)
            m_lastMessage = box->text();
        return false;
    }

    QString m_lastMessage;

private slots:
    void initTestCase() { qApp->installEventFilter(this); }

    void losesNothing_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QStringList>("answers");
        QTest::addColumn<bool>("isEdited");
        QTest::newRow("save") << "Save" << QString() << QStringList() << true;
        QTest::newRow("save on closing") << "(close)" << QString() << QStringList{"Save"} << true;
        QTest::newRow("scenario") << "Save the Simulated Faults…" << QString() << QStringList{"night"} << false;
        QTest::newRow("save as") << "Save Cluster As…"
                                 << "other.yaml" << QStringList{"Yes"} << true;
        QTest::newRow("view") << "Export This View…"
                              << "view.svg" << QStringList{"Yes"} << true;
        QTest::newRow("report") << "Write the Acceptance Report…"
                                << "drills.pdf" << QStringList{"Yes"} << true;
        QTest::newRow("table") << "Export CSV"
                               << "table.csv" << QStringList{"Yes"} << true;
    }

    void losesNothing()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, target);
        QFETCH(QStringList, answers);
        QFETCH(const bool, isEdited);
        const QByteArray text = contentsOf(dataFile("awkward/names.yaml"));
        EditingUser user(text);
        const QString path = target.isEmpty() ? user.path : user.folder.write(target, text);
        if (!target.isEmpty())
            answers.prepend(path);
        if (isEdited)
            user.edit("rps: 5", "rps: 6");
        user.window().workbench().toggle({user.part("a&b_host")});
        user.press(Qt::Key_R, Qt::ControlModifier);
        const QByteArray source = user.source();
        const QStringList files = QDir(user.folder.path()).entryList();

        m_lastMessage.clear();
        user.answers = answers + QStringList{"OK"};
        bool wasTold = false;
        {
            const FullDisk full;
            if (!user.choose(command) && !user.clickButton(command))
                user.window().close();
            wasTold = QTest::qWaitFor([&] { return user.answers.isEmpty(); }, 60'000);
            user.settle();
        }
        QVERIFY(wasTold);
        QVERIFY2(m_lastMessage.contains(path + ": error: ") && m_lastMessage.contains("File too large"),
                 qPrintable(m_lastMessage));
        QCOMPARE(contentsOf(path), text);
        QCOMPARE(QDir(user.folder.path()).entryList(), files);
        QVERIFY(user.window().isVisible());
        QCOMPARE(user.source(), source);
        QCOMPARE(user.document().files().path, user.path);
        QCOMPARE(user.document().isModified(), isEdited);
        QCOMPARE(user.window().isWindowModified() || user.window().windowTitle().contains("* "), isEdited);
    }
};

FAULTMAP_TEST(FullDiskTest)

} // namespace faultmap::test

#include "full_disk_test.moc"
