#include "model/formats/cluster_file/cluster_file.h"
#include "model/wording/design/comparison_story.h"
#include "tests/support/files.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class DesignComparisonTest : public QObject {
    Q_OBJECT

    static QByteArray single() { return test::contentsOf(test::dataFile("designs/single-tor.yaml")); }
    static QByteArray dual() { return test::contentsOf(test::dataFile("designs/dual-tor.yaml")); }
    static QByteArray withoutJobs(const QByteArray& source) { return source.left(source.indexOf("jobs:")); }

    static SharedProfile profileOf(Cluster made)
    {
        const auto cluster = std::make_shared<const Cluster>(std::move(made));
        return *profileDesign(cluster, **Engine::create(cluster));
    }

    static SharedProfile profileOf(const QByteArray& source)
    {
        Loaded<Cluster> loaded = readClusterFile({.path = "design.yaml", .text = source.toStdString()});
        if (!loaded.value)
            qFatal("%s", loaded.diagnostics.front().message.text().c_str());
        return profileOf(std::move(loaded.value).value_or(Cluster()));
    }

    static ComparisonStory storyOf(const QByteArray& a, const QByteArray& b)
    {
        return tellComparison(compareDesigns(profileOf(a), profileOf(b)));
    }

    static ComparisonRow rowOf(const ComparisonStory& story, const QString& title, const QString& label)
    {
        for (const ComparisonSection& section : story.sections)
            for (const ComparisonRow& row : section.rows)
                if (section.title.contains(title) && row.label.startsWith(label))
                    return row;
        return {.cells = {"no such row", "no such row"}};
    }

    static bool isClose(double a, double b) { return std::abs(a - b) <= 1e-6 * std::max({1.0, a, b}); }

    static std::size_t cablesIn(const DesignFigures& design, CableTier tier)
    {
        std::size_t sum = 0;
        for (const auto& count : design.cableCounts)
            sum += count.tier == tier ? count.cables : 0;
        return sum;
    }

private slots:
    void countsHardwareTierByTier()
    {
        const DesignFigures design = profileOf(dual())->figures;
        QCOMPARE(design.of(Tier::Leaf).switches, 4U);
        QCOMPARE(design.of(Tier::Leaf).mostPortsInUse, 24U);
        QCOMPARE(cablesIn(design, CableTier::Host), 64U);
        QCOMPARE(cablesIn(design, CableTier::LeafToSpine), 32U);
        QCOMPARE(design.switchPorts, 128U);
        QCOMPARE(design.of(Tier::Leaf).oversubscription, 1.0);
        QCOMPARE(design.of(Tier::Spine).oversubscription, std::nullopt);

        const DesignFigures deep =
            profileOf(single()
                          .replace("switches:", "switches:\n  - {name: core1, tier: core}")
                          .replace("cables:", "cables:\n  - {from: \"spine[1-2]\", to: core1, count: 2, speed: 400G}"))
                ->figures;
        QCOMPARE(deep.of(Tier::Leaf).oversubscription, 2.0);
        QCOMPARE(deep.of(Tier::Spine).oversubscription, 4.0);
        QCOMPARE(cablesIn(deep, CableTier::SpineToCore), 4U);
    }

    void dualTorSavesWhatLeavesAndHostCablesCost()
    {
        const DesignComparison comparison = compareDesigns(profileOf(single()), profileOf(dual()));
        // A stop costs 32 GPUs half an hour of work and half an hour to restart.
        const double saved = 32 * (2 * 0.00051 * 12 + 32 * 365.25 / 25'000);
        QVERIFY(isClose(
            comparison.a().yearlyHarm().risk.gpuHours.known - comparison.b().yearlyHarm().risk.gpuHours.known, saved));
        const ComparisonStory story = tellComparison(comparison);
        QCOMPARE(story.conclusion[0], "Compared with A, B adds 2 switches and 48 cables.");
        QVERIFY2(story.conclusion[1].startsWith("B loses 15.4 fewer GPU-hours"), qPrintable(story.conclusion[1]));
        QCOMPARE(story.caveats, QStringList());
        const ComparisonRow leaves = rowOf(story, "worst single", "Leaves");
        QCOMPARE(leaves.cells[0], "32 stop");
        QCOMPARE(leaves.standing, Standing::Better);
        QCOMPARE(rowOf(story, "GPU-hours", "Hosts").label, "Hosts (guessed rate)");
        QCOMPARE(rowOf(story, "GPU-hours", "GPUs").label, "GPUs");
        QCOMPARE(rowOf(story, "Work", "Time between").standing, Standing::Better);
        QCOMPARE(rowOf(story, "Violations", "rails-on-one-leaf").standing, Standing::Better);
    }

    void unknownRiskIsNeverBetter()
    {
        const QByteArray cutInTwo = single().replace("{from: \"leaf[1-2]\"", "{from: leaf1");
        for (const QByteArray& b : {withoutJobs(dual()), cutInTwo}) {
            const ComparisonStory story = storyOf(single(), b);
            QVERIFY(!story.caveats.isEmpty());
            QVERIFY(!story.conclusion.join(' ').contains("GPU-hours"));
            for (const char* title : {"GPU-hours", "interruptions", "Single points"})
                QCOMPARE(rowOf(story, title, "In all").standing, Standing::Unjudged);
        }
        const ComparisonRow rule = rowOf(storyOf(single(), withoutJobs(dual())), "Violations", "rails-on-one-leaf");
        QCOMPARE(rule.cells[1], "not checked");
        QCOMPARE(rule.difference, "");

        const ComparisonStory unsaved = storyOf(single(), dual().replace("    checkpoint: {every: 1h}\n", ""));
        QCOMPARE(rowOf(unsaved, "GPU-hours", "In all").standing, Standing::Unjudged);
        QVERIFY(unsaved.conclusion[1].contains("fewer job interruptions"));
        QVERIFY(unsaved.caveats.join(' ').contains("settings"));
    }

    void leavingOutTheRacksBuysNothing()
    {
        const QByteArray racked = single().replace("type: node}", "type: node, rack: r1}") + "racks:\n  - name: r1\n";
        const ComparisonStory story = storyOf(racked, single());
        QVERIFY(story.conclusion[1].startsWith("Both lose"));
        QCOMPARE(rowOf(story, "worst single", "Racks").cells[1], "not listed");
        QCOMPARE(rowOf(story, "GPU-hours", "In all").standing, Standing::Unjudged);
        QCOMPARE(rowOf(story, "GPU-hours", "Of the kinds").standing, Standing::Same);
    }

    void differentLoadsGoByShares()
    {
        const ComparisonStory story = storyOf(single(), single().replace("gpus: h[1-4]", "gpus: h[2-3]"));
        QVERIFY(story.caveats.join(' ').contains("different loads"));
        const ComparisonRow leaves = rowOf(story, "worst single", "Leaves");
        QCOMPARE(leaves.cells[1], "16 (100%) stop");
        QCOMPARE(leaves.standing, Standing::Same);
        const ComparisonRow total = rowOf(story, "GPU-hours", "In all");
        QCOMPARE(total.standing, Standing::Unjudged);
        QVERIFY(isClose(rowOf(story, "GPU-hours", "For each 1,000").values[1].value_or(0),
                        total.values[1].value_or(0) / 16 * 1000));
    }

    void aWaiverClearsNothing()
    {
        const SharedProfile plain = profileOf(single());
        Cluster waived = *plain->cluster;
        waived.waivers.push_back({Rule::RailsOnOneLeaf, {}, "accepted"});
        const DesignComparison comparison = compareDesigns(plain, profileOf(std::move(waived)));
        const RuleChange& change = comparison.rules.at(0);
        QCOMPARE(change.rule, Rule::RailsOnOneLeaf);
        QCOMPARE(change.cleared.count, 0U);
        QCOMPARE(change.kept.count, plain->rules.count(Rule::RailsOnOneLeaf));
    }

    void agreesWithTheSweepAndMirrorsWhenSwapped()
    {
        // Violations do not mirror: one that B could not be checked for is not cleared, though the reverse is new.
        const auto tally = [](const SharedProfile& a, const SharedProfile& b, Standing standing) {
            std::ptrdiff_t rows = 0;
            for (const ComparisonSection& section : tellComparison(compareDesigns(a, b)).sections)
                if (!section.title.startsWith("Violations"))
                    rows += std::ranges::count(section.rows, standing, &ComparisonRow::standing);
            return rows;
        };
        SharedProfile before = profileOf(single());
        for (std::uint32_t seed = 1; seed <= 25; ++seed) {
            const SharedProfile design = profileOf(test::randomCluster(seed));
            if (design->sweep) {
                const YearlyHarm yearly = design->yearlyHarm();
                QVERIFY(isClose(yearly.risk.gpuHours.known, design->sweep->riskPerYear.gpuHours.known));
                QVERIFY(isClose(yearly.risk.requests.known, design->sweep->riskPerYear.requests.known));
            }
            QCOMPARE(tally(design, design, Standing::Better) + tally(design, design, Standing::Worse), 0);
            QCOMPARE(tally(before, design, Standing::Better), tally(design, before, Standing::Worse));
            before = design;
        }
    }
};

FAULTMAP_TEST(DesignComparisonTest)
#include "design_comparison_test.moc"
