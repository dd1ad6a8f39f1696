#include "app/window/habits/user_folders.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QDir>
#include <QProcess>
#include <QTest>

using namespace faultmap;

class RecoveryTest : public QObject {
    Q_OBJECT

    static constexpr const char* folderVariable = "FAULTMAP_TEST_EDITS_IN";
    static constexpr const char* editVariable = "FAULTMAP_TEST_EDIT";
    static QByteArray design() { return "faultmap: 1\nname: small\nswitches: [{name: leaf}]\n"; }

    static UserFolders foldersIn(const QString& folder) { return {folder + "/settings", folder + "/recovery"}; }
    QByteArrayList copies() const
    {
        QByteArrayList all;
        for (const QFileInfo& file : QDir(m_folder->path("recovery")).entryInfoList({"*.json"}))
            all.append(test::contentsOf(file.filePath()));
        return all;
    }

    /// What this program does when the test starts it as the window that is going to crash.
    [[noreturn]] static void editUntilKilled(const QString& folder)
    {
        test::WindowDriver user;
        user.window().keepHabitsIn(foldersIn(folder));
        user.drop({folder + "/mine.yaml"});
        user.window().document().type((design() + qgetenv(editVariable)).toStdString());
        QTest::qWait(120'000);
        std::_Exit(1);
    }

    /// Returns once the edit is in a copy. It is one line, so that JSON leaves it as it is.
    std::unique_ptr<QProcess> startEditing(const QByteArray& edit)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(folderVariable, m_folder->path());
        environment.insert(editVariable, edit);
        environment.insert("TMPDIR", m_folder->path());
        auto process = std::make_unique<QProcess>();
        process->setProcessEnvironment(environment);
        process->start(QCoreApplication::applicationFilePath(), {"recovery_test"});
        if (!QTest::qWaitFor([&] { return copies().join().contains(edit); }, 100'000))
            qFatal("No copy was written.");
        return process;
    }

    static void crash(const std::unique_ptr<QProcess>& process)
    {
        process->kill();
        process->waitForFinished();
    }

    struct NextStart : test::WindowDriver {
        explicit NextStart(const test::ScratchFolder& folder)
        {
            window().keepHabitsIn(foldersIn(folder.path()));
            settle();
        }
        Document& document() { return window().document(); }
        QByteArray source() { return QByteArray::fromStdString(document().source()); }
        QString offer() const { return textOf("recoveryBar"); }
    };

    std::optional<test::ScratchFolder> m_folder;
    QString m_path;

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet(folderVariable))
            editUntilKilled(qEnvironmentVariable(folderVariable));
    }

    void init() { m_path = m_folder.emplace().write("mine.yaml", design()); }

    void onlyTheEditsOfAKilledWindowAreOffered()
    {
        const auto doomed = startEditing("# 第一");
        const auto surviving = startEditing("# second");
        QCOMPARE(NextStart(*m_folder).offer(), QString());
        QCOMPARE(copies().size(), 2);

        crash(doomed);
        NextStart user(*m_folder);
        QVERIFY2(user.offer().contains("unsaved edits to " + m_path), qPrintable(user.offer()));
        QCOMPARE(NextStart(*m_folder).offer(), QString());
        QVERIFY(user.clickButton("Recover"));
        QCOMPARE(user.source(), design() + "# 第一");
        QVERIFY(user.window().windowTitle().startsWith("mine.yaml*"));
        QCOMPARE(user.offer(), QString());
        QCOMPARE(test::contentsOf(m_path), design());

        user.document().undoStack().undo();
        QCOMPARE(user.source(), design());
        user.document().undoStack().redo();
        QVERIFY(!user.document().save());
        QCOMPARE(test::contentsOf(m_path), design() + "# 第一");
        QTRY_COMPARE(copies().size(), 1);
        QVERIFY(copies().front().contains("# second"));
        crash(surviving);
    }

    void aBrokenTextComesBackAndLeavesAChangedFileAlone()
    {
        crash(startEditing("hosts: ["));
        m_folder->write("mine.yaml", design() + "# a colleague's");
        QVERIFY(NextStart(*m_folder).clickButton("Later"));
        {
            NextStart user(*m_folder);
            QVERIFY2(user.offer().contains("has changed since"), qPrintable(user.offer()));
            QVERIFY(user.clickButton("Recover"));
            QCOMPARE(user.source(), design() + "hosts: [");
            QVERIFY(user.cluster().name == "small");
            QTRY_VERIFY(user.document().diskState() == DiskState::Changed);
            QVERIFY(user.document().save());
        }
        QCOMPARE(test::contentsOf(m_path), design() + "# a colleague's");
        // That window went without saving too.
        QCOMPARE(copies().size(), 1);
        QVERIFY(copies().front().contains("hosts: ["));
    }

    void aDesignWithoutAFileComesBack()
    {
        {
            NextStart user(*m_folder);
            user.document().openUntitled(design().toStdString(), "plan");
            user.settle();
        }
        NextStart user(*m_folder);
        QVERIFY(user.clickButton("Recover"));
        QCOMPARE(user.source(), design());
        QVERIFY(user.document().isModified());
        user.document().setDiscardQuestion([] { return true; });
        QVERIFY(user.window().close());
        QCOMPARE(copies(), QByteArrayList());
    }

    void aDamagedCopyIsNamedAndKept()
    {
        QDir().mkpath(m_folder->path("recovery"));
        const QString copy = m_folder->write("recovery/x.json", "{\"format\": 1, \"te");
        NextStart user(*m_folder);
        QVERIFY(user.offer().contains(copy));
        QVERIFY(!user.clickButton("Recover"));
        QCOMPARE(copies().size(), 1);
    }

    void aFolderThatCannotBeWrittenIsReported()
    {
        m_folder->write("recovery", "a file in the folder's place");
        NextStart user(*m_folder);
        user.document().openUntitled(design().toStdString(), "plan");
        QTRY_VERIFY(user.textOf("toast").contains("would not survive a crash"));
    }
};

FAULTMAP_TEST(RecoveryTest)
#include "recovery_test.moc"
