#include "model/cluster/references.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTest>
#include <QTreeWidget>

using namespace faultmap;

class WorkloadFormsTest : public QObject {
    Q_OBJECT

    /// Works the panel on a laptop's screen.
    struct Designer : test::WindowDriver {
        explicit Designer(const QString& path) : WindowDriver({1366, 740})
        {
            drop({path});
            press(Qt::Key_J, Qt::ControlModifier | Qt::ShiftModifier);
        }

        QString source() { return QString::fromStdString(window().document().source()); }
        template <class Control = QLineEdit>
        Control* control(const QString& name)
        {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return window().findChild<QWidget*>("workloadsPanel")->findChild<Control*>(name);
        }
        void type(const QString& name, const QString& words)
        {
            auto* field = control<QWidget>(name);
            QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClick(field, Qt::Key_Delete);
            QTest::keyClicks(field, words);
            QTest::keyClick(field, Qt::Key_Tab);
            settle();
        }
        void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}, Qt::MouseButton button = Qt::LeftButton)
        {
            QTest::mousePress(&canvas(), button, keys, from);
            QMouseEvent move(QEvent::MouseMove, to, canvas().mapToGlobal(to), Qt::NoButton, button, keys);
            QCoreApplication::sendEvent(&canvas(), &move);
            QTest::mouseRelease(&canvas(), button, keys, to);
            settle();
        }
        void drag(const char* from, const char* to, Qt::KeyboardModifiers keys = {})
        {
            drag(pointOf(from), pointOf(to), keys);
        }
        void choose(int row, const QString& button)
        {
            auto* list = control<QTreeWidget>("workloadList");
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                              list->visualItemRect(list->topLevelItem(row)).center());
            clickButton(button);
        }
        QString verdict() const { return textOf("workloadsPanel"); }
    };

    static QString atlas() { return test::projectFile("samples/atlas.yaml"); }
    static QString atlasText() { return test::contentsOf(atlas()); }

private slots:
    void addsAJobByDraggingAndUndoesIt()
    {
        Designer user(atlas());
        user.press(Qt::Key_J, Qt::ControlModifier);
        QVERIFY(user.verdict().contains("Choose its hosts."));
        user.drag("gpu25/gpu0", "gpu28/gpu7");
        QCOMPARE(user.control("gpus")->text(), "gpu[25-28]");
        QVERIFY2(user.verdict().contains("gpu[25-28] would be used twice"), qPrintable(user.verdict()));
        user.drag("gpu30/gpu0", "gpu32/gpu7", Qt::ShiftModifier);
        user.drag("gpu25/gpu0", "gpu28/gpu7", Qt::ControlModifier);
        user.click("gpu30/gpu3");
        QCOMPARE(user.control("gpus")->text(), "gpu[31-32]");
        QVERIFY(user.window().workbench().faultsInForce().empty());
        QVERIFY(user.verdict().contains("dp = 2") && user.verdict().contains("run on spares"));

        user.type("parallel.pp", "3");
        QVERIFY(user.verdict().contains("must divide the job's GPU count, 16"));
        user.press(Qt::Key_Return);
        QCOMPARE(user.source(), atlasText());
        user.type("parallel.pp", "2");
        user.press(Qt::Key_Return);
        QCOMPARE(user.cluster().jobs[JobId(2)].parallel.sizes[Dimension::Pp], 2);
        QCOMPARE(user.cluster().jobs[JobId(2)].gpus.size(), 16U);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.source(), atlasText());
        user.click("leaf3-0");
        QCOMPARE(user.window().workbench().faultsInForce().size(), 1U);
    }

    void picksInOtherViewsAndStillPans()
    {
        Designer user(atlas());
        user.clickButton("Add Job");
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.drag("gpu01/gpu0", "gpu02/gpu7");
        QCOMPARE(user.control("gpus")->text(), "gpu[01-02]");
        user.press(Qt::Key_4, Qt::ControlModifier);
        user.drag("gpu10/nic0", "gpu13/nic5");
        QCOMPARE(user.control("gpus")->text(), "gpu[10-13]");

        user.canvas().zoomBy(Canvas::zoomStep);
        const QPointF centre = user.canvas().viewport().centre;
        user.drag(QPoint(100, 100), QPoint(160, 140), {}, Qt::RightButton);
        QVERIFY(user.canvas().viewport().centre != centre);
        QCOMPARE(user.control("gpus")->text(), "gpu[10-13]");
    }

    void offersAWholeLoadForABareCluster()
    {
        const test::ScratchFolder folder;
        Designer user(folder.write("bare.yaml", atlasText().section("\ntenants:", 0, 0).toUtf8()));
        for (const char* button : {"Add Job", "Apply", "Add Job", "Apply", "Add Service"})
            QVERIFY(user.clickButton(button));
        auto* tabs = user.control<QTabBar>("replicaTabs");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        user.type("idleCount", "6");
        user.clickButton("Take Idle Hosts");
        QCOMPARE(user.control("replicas.gpus")->text(), "gpu[19-24]");
        QCOMPARE(user.control("replicas.name")->text(), "d[0-5]");
        user.type("replicaCount", "12");
        user.type("request_time", "");
        QVERIFY(user.verdict().contains("Without a request time"));
        user.clickButton("Apply");

        const Cluster& cluster = user.cluster();
        QCOMPARE(cluster.jobs.size(), 2U);
        QCOMPARE(referenceTo(cluster, cluster.jobs[JobId(1)].gpus.front()), "gpu09/gpu0");
        QCOMPARE(cluster.replicas.size(), 14U);
        QCOMPARE(cluster.replicas[ReplicaId(13)].role, ReplicaRole::Decode);
        QCOMPARE(cluster.replicas[ReplicaId(13)].gpus.size(), 4U);
    }

    void anUnchangedFormChangesNothing()
    {
        for (const QString& path : {atlas(), test::dataFile("formats/cluster-v1.yaml")}) {
            Designer user(path);
            for (int row = 0; row < user.control<QTreeWidget>("workloadList")->topLevelItemCount(); ++row) {
                user.choose(row, "Edit");
                if (auto* tabs = user.control<QTabBar>("replicaTabs"))
                    tabs->setCurrentIndex(tabs->count() - 1);
                QVERIFY(user.clickButton("Apply"));
                QVERIFY(user.control<QTreeWidget>("workloadList")->isVisible());
                QCOMPARE(user.source(), QString(test::contentsOf(path)));
            }
        }
    }

    void changesFromAHostsMenuAndRemoves()
    {
        Designer user(atlas());
        QContextMenuEvent event(QContextMenuEvent::Mouse, user.pointOf("gpu03/gpu0"), {});
        QCoreApplication::sendEvent(&user.canvas(), &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().back()->text(), "Edit pretrain…");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().back()).center());
        user.settle();
        user.type("gpus", "gpu[01-08]");
        user.clickButton("Apply");
        QCOMPARE(user.source(), atlasText().replace("gpus: gpu[01-16]", "gpus: gpu[01-08]").replace("dp: 8", "dp: 4"));

        user.choose(2, "Remove");
        QVERIFY(user.verdict().contains("the scenario \"decode-lost-at-peak\" needs"));
        user.choose(3, "Remove");
        QCOMPARE(user.cluster().services.size(), 1U);
    }

    void closesTheFormWhenAnotherClusterOpens()
    {
        Designer user(atlas());
        user.clickButton("Add Service");
        QVERIFY(user.canvas().isPicking());
        user.drop({test::projectFile("samples/nvl72.yaml")});
        QVERIFY(!user.canvas().isPicking());
        QVERIFY(!user.verdict().contains("finetune") && !user.clickButton("Apply"));
    }
};

FAULTMAP_TEST(WorkloadFormsTest)
#include "workload_forms_test.moc"
