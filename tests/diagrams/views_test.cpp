#include "model/cluster/assumed_job.h"
#include "tests/diagrams/scenes.h"
#include "tests/support/files.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/drawing/drawing_painter.h"
#include "widgets/diagrams/drawing/hit_test.h"
#include "widgets/diagrams/fabric/fabric_plan.h"

#include <QDir>
#include <QTest>

using namespace faultmap;

using test::lookIn;

class ViewsTest : public QObject {
    Q_OBJECT

    /// A label never leaves its box, so boxes that show at the same zoom must keep apart. Empty if they do.
    static QString firstOverlap(const Drawing& drawing)
    {
        std::vector<std::pair<const Label*, ZoomRange>> labels;
        for (const Patch& patch : drawing.patches)
            for (const Label& label : patch.labels)
                labels.emplace_back(&label, patch.zoom);
        std::sort(labels.begin(), labels.end(),
                  [](const auto& a, const auto& b) { return a.first->box.left() < b.first->box.left(); });
        for (auto a = labels.begin(); a != labels.end(); ++a) {
            const double slack = a->first->box.height() / 100;
            for (auto b = a + 1; b != labels.end() && b->first->box.left() < a->first->box.right(); ++b)
                if (std::max(a->second.from, b->second.from) < std::min(a->second.below, b->second.below) * 0.999 &&
                    a->first->box.adjusted(slack, slack, -slack, -slack).intersects(b->first->box))
                    return a->first->text + " overlaps " + b->first->text;
        }
        return {};
    }

    static QString problemIn(const Scene& scene)
    {
        for (const View view : allViews) {
            const Drawing drawing = drawView(view, scene);
            QString problem = firstOverlap(drawing);
            if (drawing.notice.isEmpty() &&
                (drawing.legend.empty() || !(drawing.bounds.width() > 0 && drawing.bounds.width() < 1e7)))
                problem = "no legend or no extent";
            if (!problem.isEmpty())
                return keyOf(view) + ": " + problem;
        }
        for (const View view : {View::Racks, View::Fabric}) {
            PartMap<char> drawn(scene.cluster(), 0);
            for (const Patch& patch : drawView(view, scene).patches)
                for (const Box& box : patch.boxes)
                    if (box.target.part)
                        drawn[box.target.part] = 1;
            for (const PartKind kind : {PartKind::Gpu, PartKind::Switch})
                for (std::size_t index = 0; index < scene.cluster().count(kind); ++index)
                    if (!drawn[{kind, index}])
                        return keyOf(view) + " lacks " + fullNameOf(scene.cluster(), {kind, index});
        }
        return {};
    }

    static Part partOf(const Scene& scene, const char* reference)
    {
        return parseFault(scene.cluster(), FaultKind::Fail, reference)->parts.front();
    }
    static Scene atlasWithout(const char* reference)
    {
        const Scene scene = test::sceneOf(test::clusterAt(test::dataFile("cases/clusters/atlas.yaml")));
        return test::withFaults(scene, {*parseFault(scene.cluster(), FaultKind::Fail, reference)});
    }

private slots:
    void noLabelsOverlapAndNothingIsLeftOut_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& folder : {test::dataFile("cases/clusters"), test::projectFile("samples")})
            for (const QFileInfo& file : QDir(folder).entryInfoList({"*.yaml"}))
                QTest::addRow("%s/%s", qPrintable(file.dir().dirName()), qPrintable(file.baseName()))
                    << file.filePath();
        for (const char* dump :
             {"selene-compute", "selene-storage", "dgx-ndr-topograph", "qdr-cluster", "ufm-lab-small"})
            QTest::newRow(dump) << test::publicFile(QStringLiteral("ibnetdiscover/%1.txt").arg(dump));
    }
    void noLabelsOverlapAndNothingIsLeftOut()
    {
        QFETCH(QString, path);
        if (path.isEmpty())
            QSKIP("The public dumps are not here.");
        const Scene healthy = test::sceneOf(withAssumedJob(test::clusterAt(path)));
        std::vector<Faults> cases{{}, {{{SwitchId(0)}, Fail{}}}, {{{NicId(0)}, Pause{3, 0.5}}, {{GpuId(1)}, Fail{}}}};
        for (const Scenario& scenario : healthy.cluster().scenarios)
            cases.push_back(scenario.faults);
        for (const Faults& faults : cases)
            QCOMPARE(problemIn(test::withFaults(healthy, faults)), QString());
    }

    void theSameHoldsOnRandomClusters()
    {
        for (unsigned seed = 1; seed <= 150; ++seed) {
            const Cluster cluster = test::randomCluster(seed);
            Scene scene = test::sceneOf(cluster, test::randomFaults(cluster, seed));
            QVERIFY2(problemIn(scene).isEmpty(), qPrintable(QStringLiteral("seed %1: ").arg(seed) + problemIn(scene)));

            const auto filters = filtersOf(cluster);
            scene.filter = filters.empty() ? Filter() : filters[seed % filters.size()].second;
            scene.colouring.by = static_cast<ColourBy>(seed % 8);
            const auto kind = static_cast<PartKind>(seed % partKindCount);
            scene.selection = cluster.count(kind) == 0 ? Part() : Part(kind, seed % cluster.count(kind));
            for (const View view : allViews)
                QVERIFY2(firstOverlap(drawView(view, scene)).isEmpty(),
                         qPrintable(QStringLiteral("seed %1: ").arg(seed) + keyOf(view)));
        }
    }

    void aFaultLightsUpTheSameGpusInEveryView()
    {
        const Scene scene = atlasWithout("gpu03/gpu5");
        for (const View view : {View::Racks, View::Fabric, View::Rails, View::Communicators}) {
            const Drawing drawing = drawView(view, scene);
            QCOMPARE(lookIn(drawing, partOf(scene, "gpu03/gpu5")), looks::dead);
            QCOMPARE(lookIn(drawing, partOf(scene, "gpu03/gpu4")), looks::stopped);
        }
        QCOMPARE(lookIn(drawView(View::Fabric, scene), partOf(scene, "gpu17/gpu0")), looks::running);
        QCOMPARE(lookIn(drawView(View::Fabric, scene), partOf(scene, "gpu31/gpu0")), looks::idle);
    }

    void aFaultyPartCanBeSeenAndHitAtEveryZoom_data()
    {
        QTest::addColumn<QString>("part");
        for (const char* part :
             {"gpu03/gpu5", "gpu03/nic2", "leaf3-0", "spine1", "leaf1-0--spine1#2", "gpu09/nic1--leaf2-1"})
            QTest::newRow(part) << part;
    }
    void aFaultyPartCanBeSeenAndHitAtEveryZoom()
    {
        QFETCH(QString, part);
        const Scene scene = atlasWithout(qPrintable(part));
        const Drawing drawing = drawView(View::Fabric, scene);
        const Part failed = partOf(scene, qPrintable(part));
        const QPointF at = locate(drawing, failed).value_or(Located()).hit.rect.center();
        for (const double scale : {0.02, 0.1, 0.3, 1.0, 4.0})
            QCOMPARE(hitTest(drawing, {{0, 0, 800, 600}, at, scale}, {400, 300}).value_or(Pick()).target.part, failed);
    }

    void capacitySaysWhenTrafficHasNoPath()
    {
        QVERIFY(drawView(View::Capacity, atlasWithout("spine[1-4]"))
                    .patches.front()
                    .labels.front()
                    .text.contains("no path"));
        QVERIFY(drawView(View::Capacity, atlasWithout("spine1")).patches.front().labels.front().text.contains("133%"));
    }

    void capacitySaysWhenAPauseHoldsLinksBack()
    {
        const Scene paused = test::withFaults(atlasWithout("gpu31"), {{{SwitchId(0)}, Pause{3, 0.5}}});
        QVERIFY(drawView(View::Capacity, paused).patches.front().labels.front().text.contains("PFC pause"));
    }

    void withoutCountersHealthIsUnknownAndNotHealthy()
    {
        Scene scene = atlasWithout("spine1");
        scene.colouring.by = ColourBy::Health;
        QCOMPARE(lookIn(drawView(View::Fabric, scene), partOf(scene, "gpu01/gpu0")), looks::unknown);
    }

    void anIrregularFabricIsLaidOutByGraphviz()
    {
        QByteArray yaml = "faultmap: 1\nhost_types: {t: {gpus: 1, nics: 1}}\nhosts: [{name: 'h[0-11]', type: t}]\n"
                          "switches: [{name: 's[0-11]'}]\ncables:\n";
        for (int i = 0; i < 12; ++i)
            yaml +=
                QStringLiteral("  - {from: h%1/nic0, to: s%1, speed: 100G}\n  - {from: s%1, to: s%2, speed: 100G}\n")
                    .arg(i)
                    .arg((i + 1) % 12)
                    .toUtf8();
        const test::ScratchFolder folder;
        const auto plan = test::sceneOf(test::clusterAt(folder.write("ring.yaml", yaml))).study->fabricPlan({});
        QCOMPARE(plan->remark, QString());
        QCOMPARE(plan->trunks.size(), 12U);
        for (const FabricCard& a : plan->cards)
            for (const FabricCard& b : plan->cards)
                QVERIFY(&a == &b || !a.rect.intersects(b.rect));
    }

    void crossedCablesStandOut()
    {
        const QString dump = test::publicFile("ibnetdiscover/dgx-ndr-topograph.txt");
        if (dump.isEmpty())
            QSKIP("The public dumps are not here.");
        const Scene scene = test::sceneOf(test::clusterAt(dump));
        std::vector<Part> miscabled;
        for (const RailSurvey::Oddity& oddity : scene.study->railSurvey()->oddities)
            if (oddity.kind == RailSurvey::Oddity::Kind::Miscabled)
                miscabled.emplace_back(scene.cluster().nics[oddity.nic].host);
        QCOMPARE(miscabled, std::vector(2, partOf(scene, "b08-p1-dgx-08-c01")));
    }

    void namesAreAbbreviatedBetweenWords()
    {
        QCOMPARE(abbreviate({"leaf1-0", "leaf1-1"}).pattern, "leaf1-*");
        QCOMPARE(abbreviate({"LG27-01", "LG27-08"}).names, QStringList({"01", "08"}));
        QCOMPARE(abbreviate({"A-01-02", "A-04-02"}).pattern, "A-*-02");
        QCOMPARE(abbreviate({"tor", "top"}).pattern, "");
    }
};

FAULTMAP_TEST(ViewsTest)
#include "views_test.moc"
