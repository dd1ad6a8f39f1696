#include "widgets/canvas/latest_task.h"

#include "model/formats/checks_file.h"
#include "model/formats/loading.h"
#include "model/health/diagnosis/diagnosis.h"
#include "model/live/polling.h"
#include "model/review/rules/rules.h"
#include "model/wording/health_story.h"
#include "model/wording/impact_story.h"
#include "tests/support/files.h"
#include "tests/support/mock_server.h"
#include "tests/support/registry.h"
#include "widgets/diagrams/views.h"

#include <QTest>

#include <list>

namespace faultmap::test {
namespace {

using Errand = std::function<QString()>;

/// With enough pods for the fabric to be drawn on several threads.
Scene sceneOfManyPods()
{
    QByteArray text = "faultmap: 1\nhost_types: {plain: {gpus: 1, nics: [{name: nic0}]}}\n"
                      "hosts: [{name: \"h[10-25]\", type: plain}]\n"
                      "switches: [{name: \"leaf[10-25]\"}, {name: spine}]\n"
                      "jobs: [{name: train, gpus: \"h[10-25]\"}]\n"
                      "cables:\n  - {from: \"leaf[10-25]\", to: spine, speed: 400G}\n";
    for (int pod = 10; pod <= 25; ++pod)
        text += QString("  - {from: h%1/nic0, to: leaf%1, speed: 400G}\n").arg(pod).toUtf8();
    const ScratchFolder folder;
    const auto opened = loadCluster(folder.write("pods.yaml", text));
    const auto study = *Study::create(std::make_shared<const Cluster>(opened.value.value().cluster));
    const Faults faults{{{Part(SwitchId(0))}, Fail{}}};
    return {study, std::make_shared<const Impact>(study->engine().evaluate(faults))};
}

/// Runs each errand on two workers, all at once, before anything has been cached. Both must give what it gives alone.
void verifyAgreement(const std::vector<Errand>& errands)
{
    std::vector<QStringList> results(errands.size());
    std::list<LatestTask<QString>> tasks;
    for (std::size_t number = 0; number < 2 * errands.size(); ++number)
        tasks.emplace_back([&results, number](const QString& result) { results[number / 2] << result; })
            .request([errand = errands[number / 2]](const auto&) { return errand(); });
    QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(tasks, &LatestTask<QString>::isPending), 240'000);
    for (std::size_t number = 0; number < errands.size(); ++number) {
        const QString alone = errands[number]();
        QVERIFY(!alone.isEmpty());
        QCOMPARE(results[number], QStringList(2, alone));
    }
}

QString labelsOf(const Drawing& drawing)
{
    QString text = drawing.notice;
    for (const Patch& patch : drawing.patches)
        for (const Label& label : patch.labels)
            text += label.text;
    return text;
}

} // namespace

class WorkersTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheNewestRequestIsDeliveredButAllThatIsAppended()
    {
        QList<int> delivered;
        LatestTask<int> task([&](int number) { delivered << number; });
        for (int number = 1; number <= 50; ++number)
            task.request([number](const auto&) { return number; });
        for (const int number : {51, 52})
            task.append([number](const auto&) { return number; });
        QTRY_VERIFY_WITH_TIMEOUT(!task.isPending(), 60'000);
        QCOMPARE(delivered, QList<int>({50, 51, 52}));
    }

    void workOnOneStudyAgrees()
    {
        const Scene scene = sceneOfManyPods();
        std::vector<Errand> errands{
            [scene] { return asText(scene.cluster(), tellImpact(scene.cluster(), *scene.impact)); },
            [scene] { return QString::number(checkRules(scene.study->engine()).count(RuleSeverity::Warning)); },
            [scene] {
                return QString::number((*runSweep(scene.study->engine(), {.pairs = true, .threads = 3}))->pairs.size());
            },
        };
        for (const View view : allViews)
            errands.emplace_back([scene, view] { return labelsOf(drawView(view, scene)); });
        verifyAgreement(errands);
    }

    void aTaskMayGoInMidWork()
    {
        const Scene scene = sceneOfManyPods();
        int delivered = 0;
        for (int round = 0; round < 10; ++round) {
            LatestTask<bool> task([&](bool) { ++delivered; });
            task.request([scene](const auto& cancelled) {
                return bool(runSweep(scene.study->engine(), {.threads = 3},
                                     [&](std::size_t, std::size_t) { return !*cancelled; }));
            });
            releaseInBackground(std::make_shared<Drawing>(drawView(View::Fabric, scene)));
        }
        QCoreApplication::processEvents();
        QCOMPARE(delivered, 0);
    }

    void readersAndLiveSourcesAgree()
    {
        const auto atlas =
            std::make_shared<const Cluster>(loadCluster(projectFile("samples/atlas.yaml")).value.value().cluster);
        const auto verdictOn = [atlas](const Readings* readings) {
            if (!readings)
                return QString();
            const Assessment assessment = assess(*atlas, *readings, defaultThresholds());
            return healthHeadline(assessment) + QString::number(diagnose(*atlas, *readings, assessment).causes.size());
        };
        MockServer server;
        server.alwaysSend(httpReply(temperatureLine("gpu01", 97)));
        const ScratchFolder watched;
        watched.write("a.prom", temperatureLine("gpu02", 97));

        std::vector<Errand> errands;
        for (const char* file : {"dead-leaf/dcgm.prom.gz", "gpu-off-the-bus/gpu07-kernel.log",
                                 "gpu-off-the-bus/pretrain.log.gz", "straggler/ranks.csv"})
            errands.emplace_back([verdictOn, path = projectFile("samples/incidents/") + file] {
                const Loaded<Readings> read = loadReadings({path});
                return verdictOn(read.value ? &*read.value : nullptr);
            });
        for (const LiveSource& source : {LiveSource{LiveSource::Kind::Exporter, QUrl(server.url())},
                                         LiveSource{.kind = LiveSource::Kind::Folder, .folder = watched.path()}})
            errands.emplace_back([verdictOn, source] { return verdictOn(pollSource(source, {}, {}).readings.get()); });
        verifyAgreement(errands);
    }
};

FAULTMAP_TEST(WorkersTest)

} // namespace faultmap::test

#include "workers_test.moc"
