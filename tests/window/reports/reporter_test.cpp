#include "app/window/design/design_tool.h"
#include "tests/support/files.h"
#include "tests/support/pdf_reading.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QTest>

using namespace faultmap;

class ReporterTest : public QObject {
    Q_OBJECT

    /// Chooses the menu's entry and the path, and returns the tool behind the entry.
    static DesignTool* chooseReport(test::WindowDriver& user, const QString& title, const QString& path)
    {
        QTimer typist;
        connect(&typist, &QTimer::timeout, &typist, [&] {
            if (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
                dialog->setOption(QFileDialog::DontConfirmOverwrite);
                dialog->findChild<QLineEdit*>()->setText(path);
                QMetaObject::invokeMethod(dialog, "accept");
            }
        });
        typist.start(10);
        for (const QMenu* menu : user.window().findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (action->text().remove('&').contains(title)) {
                    action->trigger();
                    return qobject_cast<DesignTool*>(action->parent());
                }
            }
        }
        qFatal("There is no entry \"%s\".", qPrintable(title));
    }

    QString firstPageOf(test::WindowDriver& user, const QString& title)
    {
        chooseReport(user, title, m_folder.path(title + ".pdf"));
        user.settle();
        return test::pagesOfPdf(m_folder.path(title + ".pdf")).front().simplified();
    }

    static QString takeWarning(test::WindowDriver& user)
    {
        const std::unique_ptr<QMessageBox> box(user.window().findChild<QMessageBox*>());
        return box ? box->text() : QString();
    }

    test::ScratchFolder m_folder;

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void theReportsAreOfWhatIsOpenAsEdited()
    {
        test::WindowDriver user;
        QByteArray yaml = test::contentsOf(test::projectFile("samples/atlas.yaml"));
        user.drop({m_folder.write("atlas.yaml", yaml)});
        user.window().document().edit(yaml.replace("name: atlas", "name: edited").toStdString(), "rename");
        user.settle();
        user.click("leaf3-0");
        const QString review = firstPageOf(user, "Design Review");
        for (const char* wanted : {"Design review: edited", "with unsaved edits", "faults given: 48 GPUs stopped"})
            QVERIFY2(review.contains(wanted), qPrintable(review));
        QVERIFY(firstPageOf(user, "Acceptance Report").contains("no drill has been run"));

        chooseReport(user, "Incident Report", m_folder.path("none.pdf"));
        QVERIFY(takeWarning(user).contains("add counters"));
        user.drop({test::projectFile("samples/incidents/dead-leaf")});
        const QString incident = firstPageOf(user, "Incident Report");
        for (const char* wanted : {"leaf2-2 is down", "only simulated: leaf3-0 dead"})
            QVERIFY2(incident.contains(wanted), qPrintable(incident));

        user.window().document().edit("hosts: [", "break");
        user.settle();
        chooseReport(user, "Design Review", m_folder.path("none.pdf"));
        QVERIFY(takeWarning(user).contains("The source has errors"));
        QVERIFY(!QFile::exists(m_folder.path("none.pdf")));
    }

    void cancellingOrFailingLosesNothing()
    {
        test::WindowDriver user;
        user.drop({test::projectFile("samples/atlas.yaml")});
        const QString earlier = m_folder.write("earlier.pdf", "earlier");
        chooseReport(user, "Design Review", earlier)->activity().value().cancel();
        // The next one waits on the same worker, so the first is over when this one fails.
        QVERIFY(QDir(m_folder.path()).mkdir("gone"));
        chooseReport(user, "Acceptance Report", m_folder.path("gone/out.pdf"));
        QVERIFY(QDir(m_folder.path()).rmdir("gone"));
        user.settle();
        QVERIFY(takeWarning(user).contains("out.pdf"));
        QCOMPARE(test::contentsOf(earlier), "earlier");
    }
};

FAULTMAP_TEST(ReporterTest)
#include "reporter_test.moc"
