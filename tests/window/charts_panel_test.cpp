#include "widgets/panels/charts_panel.h"

#include "model/cluster/references.h"
#include "model/formats/loading.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QChartView>
#include <QLabel>
#include <QTabBar>
#include <QTest>

using namespace faultmap;

class ChartsPanelTest : public QObject {
    Q_OBJECT

private slots:
    void theStragglersBarLeadsToItsGpu()
    {
        QByteArray timings = "job,rank,compute_ms,wait_ms\n";
        for (int rank = 0; rank < 128; ++rank)
            timings += "pretrain," + QByteArray::number(rank) + (rank == 21 ? ",13000,1900\n" : ",8000,6900\n");
        const test::ScratchFolder folder;
        const auto cluster =
            std::make_shared<const Cluster>(loadCluster(test::projectFile("samples/atlas.yaml")).value.value().cluster);
        ChartsPanel panel;
        panel.setData(*Study::create(cluster), std::make_shared<const Readings>(
                                                   loadReadings({folder.write("ranks.csv", timings)}).value.value()));
        std::vector<Part> chosen;
        connect(&panel, &ChartsPanel::partsChosen, this, [&](const std::vector<Part>& parts) { chosen = parts; });
        auto* tabs = panel.findChild<QTabBar*>();
        const auto* caption = panel.findChild<QLabel*>("chartCaption");
        panel.resize(600, 400);
        panel.show();
        QTRY_VERIFY(caption->text().contains("Choose a GPU"));

        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        QTRY_VERIFY(caption->text().contains("holds up the others"));
        auto* view = panel.findChild<QChartView*>("chart");
        QTRY_VERIFY(view->isVisible() && view->chart()->plotArea().width() > 400);
        const QPointF bar = view->chart()->mapToPosition({10, 10}); // Two ranks a bar.
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->mapFromScene(view->chart()->mapToScene(bar)));
        QCOMPARE(chosen, *resolveReference(*cluster, "gpu03/gpu5"));

        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
        QTRY_VERIFY(caption->text().contains("step_time"));
        QVERIFY(!panel.findChild<QChartView*>("chart"));
    }
};

FAULTMAP_TEST(ChartsPanelTest)
#include "charts_panel_test.moc"
