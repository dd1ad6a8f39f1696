#include "tests/support/registry.h"
#include "tests/window/source/editing_user.h"

#include <QFileInfo>
#include <QStringEncoder>

using namespace faultmap;
using test::contentsOf;
using test::EditingUser;

class SourceFileTest : public QObject {
    Q_OBJECT

    static QByteArray atlasNamed(const QByteArray& name)
    {
        return EditingUser::atlas().replace("name: atlas", "name: " + name);
    }
    static void rename(EditingUser& user, const QByteArray& name) { user.edit("name: atlas", "name: " + name); }

private slots:
    void savingKeepsTheFilesEncoding_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto add = [](const char* row, const char* encoding, const QString& mark, const QString& lineEnd) {
            const auto stored = [&](const QByteArray& text) {
                return QByteArray(QStringEncoder(encoding)(mark + QString::fromUtf8(text).replace('\n', lineEnd)));
            };
            QTest::newRow(row) << stored("# 机柜\n" + atlasNamed("atlas")) << stored("\n# 机柜\n" + atlasNamed("集群"));
        };
        add("plain", "UTF-8", {}, "\n");
        add("Notepad", "UTF-8", QChar(0xFEFF), "\r\n");
        add("PowerShell", "UTF-16LE", QChar(0xFEFF), "\r\n");
    }
    void savingKeepsTheFilesEncoding()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        EditingUser user(before);
        rename(user, "集群");
        user.edit("# 机柜", "\n# 机柜");
        QCOMPARE(contentsOf(user.path), before);
        user.command(Qt::Key_S);
        QCOMPARE(contentsOf(user.path), after);
        QVERIFY(!user.document().isModified());
    }

    void textThatTheEncodingCannotHoldIsSavedAsUtf8()
    {
        EditingUser user("# caf\xE9 \n" + EditingUser::atlas());
        rename(user, "集群");
        user.command(Qt::Key_S);
        QCOMPARE(contentsOf(user.path), "# café \n" + atlasNamed("集群"));
        QVERIFY(user.document().wasRecoded());
    }

    void aLinkIsFollowedBothWays()
    {
        EditingUser user;
        const test::ScratchFolder elsewhere;
        const QString link = elsewhere.path("link.yaml");
        QVERIFY(QFile::link(user.path, link));
        user.drop({link});
        rename(user, "mine");
        user.command(Qt::Key_S);
        QVERIFY(QFileInfo(link).isSymLink());
        QCOMPARE(contentsOf(user.path), atlasNamed("mine"));
        QVERIFY(!saveFile(user.path, atlasNamed("theirs")));
        QTRY_COMPARE(user.cluster().name, "theirs");
    }

    void aChangeOutsideIsReloadedAgainAndAgain()
    {
        EditingUser user;
        user.click("leaf3-0");
        user.folder.write("mine.yaml", atlasNamed("in-place"));
        QTRY_COMPARE(user.cluster().name, "in-place");
        for (const char* name : {"replaced", "replaced-again"}) {
            QVERIFY(!saveFile(user.path, atlasNamed(name)));
            QTRY_COMPARE(user.cluster().name, name);
        }
        user.settle();
        QVERIFY(user.textOf("impactPanel").contains("48 GPUs stopped"));
        QVERIFY(!user.document().isModified());
    }

    void aBrokenOrDeletedFileLeavesTheDocument()
    {
        EditingUser user;
        user.folder.write("mine.yaml", EditingUser::atlas().left(780));
        QTRY_VERIFY(user.textOf("sourceBar").contains("now has errors"));
        QVERIFY(user.textOf("problems").contains("mine.yaml:"));
        QCOMPARE(user.source(), EditingUser::atlas());

        QVERIFY(QFile::remove(user.path));
        QTRY_VERIFY(user.textOf("sourceBar").contains("deleted"));
        user.folder.write("mine.yaml", atlasNamed("back"));
        QTRY_COMPARE(user.cluster().name, "back");
        QCOMPARE(user.textOf("sourceBar"), "");
        QCOMPARE(user.textOf("problems"), "");

        QVERIFY(QFile::remove(user.path));
        QTRY_VERIFY(user.textOf("sourceBar").contains("deleted"));
        QVERIFY(user.clickButton("Save It Again"));
        QCOMPARE(contentsOf(user.path), atlasNamed("back"));
    }

    void withUnsavedEditsAChangeOutsideIsAQuestion()
    {
        EditingUser user;
        rename(user, "mine");
        user.folder.write("mine.yaml", atlasNamed("theirs"));
        QTRY_VERIFY(user.textOf("sourceBar").contains("you have unsaved edits"));
        QCOMPARE(user.cluster().name, "mine");
        QVERIFY(user.clickButton("Load the File"));
        QCOMPARE(user.cluster().name, "theirs");
        QVERIFY(!user.document().isModified());
        user.command(Qt::Key_Z);
        QCOMPARE(user.cluster().name, "mine");

        user.folder.write("mine.yaml", atlasNamed("later"));
        QTRY_VERIFY(user.textOf("sourceBar").contains("you have unsaved edits"));
        QVERIFY(user.clickButton("Keep My Edits"));
        user.command(Qt::Key_S);
        QCOMPARE(contentsOf(user.path), atlasNamed("mine"));
    }

    void savingNeverOverwritesAChangeOutsideUnasked()
    {
        EditingUser user;
        rename(user, "mine");
        user.folder.write("mine.yaml", atlasNamed("theirs"));
        QVERIFY(user.document().save());
        user.answers = QStringList{"Cancel"};
        user.command(Qt::Key_S);
        QCOMPARE(contentsOf(user.path), atlasNamed("theirs"));
        user.answers = QStringList{"Overwrite"};
        user.command(Qt::Key_S);
        QCOMPARE(contentsOf(user.path), atlasNamed("mine"));
    }

    void nothingLosesUnsavedEditsUnasked()
    {
        EditingUser user;
        const QString other = user.folder.write("other.yaml", atlasNamed("other"));
        rename(user, "mine");
        user.answers = QStringList(5, "Cancel");
        QVERIFY(!user.window().close());
        user.drop({other});
        user.document().reload();
        QVERIFY(!user.document().openUntitled(atlasNamed("new").toStdString(), "new"));
        user.document().openImport({other}, {});
        user.settle();
        QCOMPARE(user.answers, QStringList());
        user.drop({test::projectFile("samples/atlas-snapshot.prom")});
        QCOMPARE(user.cluster().name, "mine");

        user.answers = QStringList{"Save"};
        user.drop({other});
        QCOMPARE(user.cluster().name, "other");
        QCOMPARE(contentsOf(user.path), atlasNamed("mine"));

        user.edit("name: other", "name: lost");
        user.answers = QStringList{"Discard"};
        user.command(Qt::Key_F5, {});
        QCOMPARE(user.cluster().name, "other");
        QVERIFY(user.window().close());
        QCOMPARE(user.unexpectedDialogs, 0);
    }

    void reopeningTheSameFileShowsWhatWasJustSaved()
    {
        EditingUser user;
        rename(user, "mine");
        user.answers = QStringList{"Save"};
        user.drop({user.path});
        QCOMPARE(user.source(), atlasNamed("mine"));
        QVERIFY(!user.document().isModified());
    }

    void whatHasNoFileIsSavedUnderAName()
    {
        EditingUser user;
        user.document().open({":/samples/atlas.yaml"});
        user.settle();
        rename(user, "sample");
        user.answers = QStringList{user.folder.path("sample.yaml")};
        user.command(Qt::Key_S);
        QCOMPARE(contentsOf(user.folder.path("sample.yaml")), atlasNamed("sample"));

        QVERIFY(user.document().openUntitled(atlasNamed("new").toStdString(), "new"));
        user.settle();
        QCOMPARE(user.window().windowTitle(), "new.yaml* – Faultmap");
        user.answers = QStringList{user.folder.path("new.yaml")};
        user.command(Qt::Key_S);
        QCOMPARE(contentsOf(user.folder.path("new.yaml")), atlasNamed("new"));

        const QByteArray sheet =
            "graph { \"gpu1\":\"eth0\" -- \"leaf1\":\"swp1\"; \"gpu2\":\"eth0\" -- \"leaf1\":\"swp2\" }\n";
        const QString dump = user.folder.write("cables.dot", sheet);
        user.document().openImport({dump}, {});
        user.settle();
        QVERIFY(user.document().files().imported && !user.document().isModified());
        user.edit("leaf1", "tor1");
        QVERIFY(user.part("tor1"));
        user.answers = QStringList{user.folder.path("imported.yaml")};
        user.command(Qt::Key_S);
        QVERIFY(contentsOf(user.folder.path("imported.yaml")).contains("tor1"));
        QCOMPARE(contentsOf(dump), sheet);
    }

    void aScenarioWaitsForOtherUnsavedEdits()
    {
        EditingUser user;
        user.click("spine2");
        user.answers = QStringList{"at once"};
        user.command(Qt::Key_S);
        QCOMPARE(contentsOf(user.path), user.source());
        QVERIFY(user.source().contains("at once") && !user.document().isModified());

        rename(user, "mine");
        user.answers = QStringList{"later on"};
        user.command(Qt::Key_S, Qt::ControlModifier | Qt::AltModifier);
        QCOMPARE(user.document().scenarios().back().name, "later on");
        QVERIFY(!contentsOf(user.path).contains("later on"));
        user.command(Qt::Key_S);
        QVERIFY(contentsOf(user.path).contains("later on") && contentsOf(user.path).contains("name: mine"));
    }
};

FAULTMAP_TEST(SourceFileTest)
#include "source_file_test.moc"
