#include "model/cluster/references.h"
#include "model/formats/checks_file.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/loading.h"
#include "model/health/assessment.h"
#include "model/impact/engine.h"
#include "tests/support/files.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QTest>

using namespace faultmap;

class SamplesTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) { return test::projectFile("samples/" + name); }
    static QStringList sampleNames(const QStringList& patterns = {})
    {
        return QDir(sample({})).entryList(patterns, QDir::Files);
    }

    static bool hurtsSomething(const Engine::Summary& summary)
    {
        return !summary.jobs.empty() || !summary.services.empty();
    }

private slots:
    void everyFileLoadsAndIsListed()
    {
        const QString readme = test::contentsOf(sample("README.md"));
        QStringList names = sampleNames();
        names.removeOne("README.md");
        QVERIFY(!names.isEmpty());
        for (const QString& name : names) {
            const Loaded<InspectedFile> file = inspectFile(sample(name));
            QVERIFY2(file.value && file.diagnostics.empty(), qPrintable(name));
            QVERIFY2(test::contentsOf(sample(name)).left(40).toLower().contains("invented"), qPrintable(name));
            QVERIFY2(readme.contains('(' + name + ')'), qPrintable(name));
        }
    }

    void isHealthyUntilAScenarioHurts_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : sampleNames({"*.yaml"}))
            QTest::newRow(qPrintable(name)) << name;
    }

    void isHealthyUntilAScenarioHurts()
    {
        QFETCH(QString, name);
        const auto cluster = std::make_shared<const Cluster>(loadCluster(sample(name)).value.value().cluster);
        const auto created = Engine::create(cluster);
        QVERIFY(created);
        const Engine& engine = **created;
        QVERIFY(engine.evaluate({}).caveats.empty());
        QVERIFY(!hurtsSomething(engine.summarize({})));
        QVERIFY(!cluster->scenarios.empty());
        for (const Scenario& scenario : cluster->scenarios)
            QVERIFY2(hurtsSomething(engine.summarize(scenario.faults)), scenario.name.c_str());
    }

    /// The manual quotes the figures of the worked cases for the sample.
    void atlasIsTheClusterOfTheWorkedCases()
    {
        Cluster atlas = loadCluster(sample("atlas.yaml")).value.value().cluster;
        atlas.scenarios.clear();
        for (NicSlot& nic : atlas.hostTypes[HostTypeId(0)].nics)
            nic.aliases.clear();
        const Cluster worked = loadCluster(test::dataFile("cases/clusters/atlas.yaml")).value.value().cluster;
        QCOMPARE(QString::fromStdString(writeClusterFile(atlas)), QString::fromStdString(writeClusterFile(worked)));
    }

    void theSnapshotShowsWhatItsCommentPromises()
    {
        const Cluster atlas = loadCluster(sample("atlas.yaml")).value.value().cluster;
        const Readings readings = loadReadings({sample("atlas-snapshot.prom")}).value.value();
        const Assessment health = assess(atlas, readings, defaultThresholds());
        QStringList found;
        for (const Finding& finding : health.findings)
            found << QString::fromStdString(
                referenceTo(atlas, finding.component).append(" ").append(keyOf(finding.check)));
        found.sort();
        QCOMPARE(found, (QStringList{"gpu06/nic5 link_slow", "gpu11/gpu5 gpu_temperature", "gpu11/gpu5 gpu_throttled",
                                     "gpu19/nic3 link_down", "gpu26/gpu2 gpu_temperature"}));
        QCOMPARE(health.condition[atlas.partsByName.at("gpu32")], Condition::Unknown);
        QCOMPARE(health.unmatched.size(), 1U);
        QVERIFY(health.unmatched.front().hosts.front() == "gpu33");
        QVERIFY(health.guesses.empty());
    }
};

FAULTMAP_TEST(SamplesTest)
#include "samples_test.moc"
