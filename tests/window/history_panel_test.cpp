#include "widgets/panels/history_panel.h"

#include "tests/support/files.h"
#include "tests/support/registry.h"
#include "tests/support/window_driver.h"
#include "widgets/dialogs/prune_dialog.h"

#include <QSlider>
#include <QSpinBox>
#include <QTest>
#include <QTreeView>

using namespace faultmap;

namespace {

/// The window on an invented cluster, with invented scrapes a minute apart.
struct HistoryUser : test::WindowDriver {
    test::ScratchFolder folder;

    static QByteArray scrape(int minute, int celsius, int errors = 0)
    {
        const QByteArray stamp = ' ' + QByteArray::number(1'700'000'000'000 + minute * 60'000LL) + '\n';
        return "DCGM_FI_DEV_GPU_TEMP{gpu=\"0\",Hostname=\"fern-01\"} " + QByteArray::number(celsius) + stamp +
               "node_infiniband_symbol_error_total{instance=\"fern-01\",device=\"mlx5_0\",port=\"1\"} " +
               QByteArray::number(errors) + stamp;
    }

    void open(const QByteArray& scrapes, const QByteArray& job = "pretrain")
    {
        const QByteArray work = "jobs: [{name: " + job + ", gpus: fern-01}]\n";
        window().document().open(
            {folder.write("fern.yaml", test::contentsOf(test::dataFile("counters/fern.yaml")) + work),
             folder.write("scrape.prom", scrapes)});
        settle();
        if (!panel().isVisible())
            clickButton("History");
    }
    bool save(const QByteArray& scrapes, const QByteArray& job = "pretrain")
    {
        open(scrapes, job);
        return clickButton("Save snapshot");
    }
    HistoryPanel& panel() { return *window().findChild<HistoryPanel*>(); }
    void clickRow(int row)
    {
        const auto* table = panel().findChild<QTreeView*>();
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(panel().model().index(row, 1)).center());
        settle();
    }
    Condition conditionOf(const QString& reference)
    {
        return window().workbench().frame().scene.assessment->condition[part(reference)];
    }
    QString job() { return QString::fromStdString(cluster().jobs[JobId(0)].name); }
};

} // namespace

class HistoryPanelTest : public QObject {
    Q_OBJECT

private slots:
    void theSliderReplaysTheOpenFile()
    {
        HistoryUser user;
        user.open(HistoryUser::scrape(0, 60) + HistoryUser::scrape(1, 90) + HistoryUser::scrape(2, 78));
        Workbench& workbench = user.window().workbench();
        workbench.toggle({user.part("fern-03")});
        workbench.select({user.part("fern-02")});
        QVERIFY(user.clickButton("‹"));
        QVERIFY(user.textOf("timeBar").contains("Showing the past: 2023-11-14 22:14:20 UTC"));
        QCOMPARE(user.conditionOf("fern-01/gpu0"), Condition::Critical);

        auto* slider = user.window().findChild<QSlider*>("timeSlider");
        QTest::mouseClick(slider, Qt::LeftButton, {}, {2, slider->height() / 3});
        user.settle();
        QCOMPARE(user.conditionOf("fern-01/gpu0"), Condition::Healthy);
        QCOMPARE(workbench.history().faults().size(), 1U);
        QCOMPARE(workbench.selection(), std::vector{user.part("fern-02")});

        QVERIFY(user.clickButton("Back to now"));
        QVERIFY(!user.textOf("timeBar").contains("past"));
        QCOMPARE(user.conditionOf("fern-01/gpu0"), Condition::Warning);
        QVERIFY(!QFile::exists(user.folder.path("fern.faultmap.db")));
    }

    void aSnapshotIsReplayedWithItsPlacementAndTheReadingBefore()
    {
        HistoryUser user;
        QVERIFY(user.save(HistoryUser::scrape(0, 90, 100), "first"));
        QVERIFY(user.save(HistoryUser::scrape(1, 60, 900), "second"));
        std::size_t charted = 0;
        connect(
            user.window().findChild<HistoryKeeper*>(), &HistoryKeeper::chartReadingsChanged, &user.window(),
            [&](const auto&, const std::shared_ptr<const Readings>& readings) { charted = readings->samples.size(); });
        user.open(HistoryUser::scrape(2, 60, 900), "third");
        QCOMPARE(charted, 6U);
        user.window().workbench().select({user.part("fern-02")});

        user.clickRow(1);
        QCOMPARE(user.job(), "first");
        QCOMPARE(user.conditionOf("fern-01/gpu0"), Condition::Critical);
        QVERIFY(user.textOf("timeBar").contains("Snapshot 1. Jobs are placed as they were then."));
        QVERIFY(user.panel().isVisible());
        QCOMPARE(user.window().workbench().selection(), std::vector{user.part("fern-02")});

        user.clickRow(0);
        QCOMPARE(user.job(), "second");
        const Readings& judged = *user.window().document().files().readings;
        QCOMPARE(std::ranges::count(judged.samples, Metric::SymbolErrors, &Sample::metric), 2);
        QCOMPARE(std::ranges::count(judged.samples, Metric::GpuTemperature, &Sample::metric), 1);

        QVERIFY(user.clickButton("Back to now"));
        QCOMPARE(user.job(), "third");
    }

    void polledReadingsDoNotEndAReplay()
    {
        HistoryUser user;
        user.open(HistoryUser::scrape(0, 90) + HistoryUser::scrape(1, 60));
        Document& document = user.window().document();
        const std::shared_ptr<const Readings> readings = document.files().readings;
        document.showReadings(readings, "a server");
        user.settle();
        QVERIFY(user.clickButton("‹"));
        document.showReadings(std::make_shared<const Readings>(*readings), "a server");
        user.settle();
        QCOMPARE(user.conditionOf("fern-01/gpu0"), Condition::Critical);
        QVERIFY(user.textOf("timeBar").contains("Showing the past"));

        user.open(HistoryUser::scrape(5, 78));
        QCOMPARE(user.conditionOf("fern-01/gpu0"), Condition::Warning);
        QCOMPARE(user.textOf("timeBar"), QString());
    }

    void comparingAndPruning()
    {
        HistoryUser user;
        user.save(HistoryUser::scrape(0, 90, 100));
        user.save(HistoryUser::scrape(1, 60, 900));
        QVERIFY(user.clickButton("Compare"));
        const QString comparison = user.textOf("history");
        QVERIFY2(comparison.contains("No longer so: fern-01/gpu0") && comparison.contains("rose by 800"),
                 qPrintable(comparison));
        QVERIFY(user.clickButton("All snapshots"));

        user.clickRow(1);
        QVERIFY(user.clickButton("Prune"));
        auto* keep = user.window().findChild<PruneDialog*>()->findChild<QSpinBox*>("keep");
        QTest::keyClick(keep, Qt::Key_Down);
        QVERIFY(user.clickButton("Delete"));
        QCOMPARE(user.panel().model().rowCount(), 1);
        QCOMPARE(user.panel().model().index(0, 0).data().toString(), "2");
        QVERIFY(!user.window().document().files().isPast);
    }

    void aDamagedHistoryIsExplainedAndLeftAlone()
    {
        HistoryUser user;
        const QString database = user.folder.write("fern.faultmap.db", "my notes\n");
        QVERIFY(user.save(HistoryUser::scrape(0, 90)));
        QVERIFY(user.textOf("history").contains("not a Faultmap history"));
        QCOMPARE(test::contentsOf(database), "my notes\n");
    }
};

FAULTMAP_TEST(HistoryPanelTest)
#include "history_panel_test.moc"
