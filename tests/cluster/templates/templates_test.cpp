#include "model/cluster/templates/template_cluster.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/templates/template_file.h"
#include "model/impact/engine.h"
#include "model/review/rules/rules.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

using namespace faultmap;

class TemplatesTest : public QObject {
    Q_OBJECT

    static Cluster built(const TemplateRequest& request)
    {
        return buildTemplate(std::get<TemplatePlan>(planTemplate(request)));
    }

    static bool isPossible(TemplateRequest request, int gpus)
    {
        request.gpus = gpus;
        return std::holds_alternative<TemplatePlan>(planTemplate(request));
    }

    static std::array<int, 3> tiersOf(const Cluster& cluster)
    {
        std::array<int, 3> counts{};
        for (const Switch& device : cluster.switches)
            ++counts.at(static_cast<std::size_t>(device.tier));
        return counts;
    }

    static TemplateRequest anyRequest(std::mt19937& random, int mostGpus)
    {
        constexpr std::array radixes{8, 16, 24, 32, 36, 40, 48, 64, 64, 65, 128, 144};
        constexpr std::array<Oversubscription, 7> ratios{{{1, 1}, {1, 1}, {1, 1}, {2, 1}, {3, 1}, {3, 2}, {4, 1}}};
        TemplateRequest request{.kind = allTemplates[random() % allTemplates.size()]};
        request.gpus = 1 + static_cast<int>(random() % mostGpus) / (1 << random() % 6);
        request.radix = radixes[random() % radixes.size()];
        request.oversubscription = ratios[random() % ratios.size()];
        request.planes = 2 << random() % 3;
        if (random() % 3 == 0 && request.kind != TemplateKind::Nvl72)
            request.hostsPerRack = 1 + static_cast<int>(random() % 9);
        return request;
    }

    /// What is wrong with the hardware; empty if nothing is.
    static QString flawOfHardware(const TemplateRequest& request, const Cluster& cluster)
    {
        if (std::ssize(cluster.gpus) != request.gpus)
            return "GPUs";
        for (const SwitchId id : cluster.switches.ids()) {
            const Switch& device = cluster.switches[id];
            const Tier named = device.name.starts_with("spine")  ? Tier::Spine
                               : device.name.starts_with("core") ? Tier::Core
                                                                 : Tier::Leaf;
            if (std::ssize(cluster.cablesAt(id)) > request.radix || !device.rack || device.tier != named)
                return QString::fromStdString("radix, rack or tier of " + device.name);
        }
        for (const Nic& nic : cluster.nics)
            if (nic.speed != request.speed)
                return "speed of a NIC";
        for (const Rack& rack : cluster.racks) {
            const auto hosts = std::ranges::count(rack.contents, PartKind::Host, &Part::kind);
            if (rack.feeds.size() != 2 || rack.contents.empty() || hosts > request.hostsPerRack.value_or(18))
                return QString::fromStdString("rack " + rack.name);
        }
        return {};
    }

    static QString flawOfLoad(const TemplateRequest& request, Cluster read)
    {
        const auto cluster = std::make_shared<const Cluster>(std::move(read));
        const Impact healthy = (*Engine::create(cluster))->evaluate({});
        const double ratio = 1.0 * request.oversubscription.down / request.oversubscription.up;
        const bool isClos = request.kind != TemplateKind::Dragonfly;
        if (isClos && std::abs(healthy.fabric.worstOversubscription.value_or(ratio) - ratio) > tolerance)
            return "oversubscription";
        if (cluster->jobs.empty() || cluster->services.size() != 1 || !healthy.totals.tenants.empty())
            return "unwell without faults";
        // A thinned fabric may be too thin for any job.
        for (const Caveat& caveat : healthy.caveats)
            if (caveat.kind != Caveat::Kind::CongestedWhenHealthy || (isClos && ratio == 1))
                return "caveat " + QString::number(static_cast<int>(caveat.kind));
        for (const Violation& violation : checkRules(*cluster).violations) {
            const bool forced = violation.rule == Rule::RailsOnOneLeaf
                                    ? request.kind == TemplateKind::TopOfRack
                                    : violation.rule == Rule::NoHeadroom && cluster->replicas.size() == 2;
            if (!forced)
                return QString::fromStdString(std::string(keyOf(violation.rule)));
        }
        return {};
    }

private slots:
    void reproducesThePublishedDesigns()
    {
        struct Published {
            TemplateKind kind;
            int gpus;
            std::array<int, 3> tiers;
        };
        const TemplateKind rails = TemplateKind::RailOptimized;
        for (const Published& design : std::vector<Published>{{rails, 256, {8, 4, 0}},
                                                              {rails, 512, {16, 8, 0}},
                                                              {rails, 1024, {32, 16, 0}},
                                                              {rails, 2048, {64, 32, 0}},
                                                              {rails, 4096, {128, 128, 64}},
                                                              {rails, 8192, {256, 256, 128}},
                                                              {rails, 16384, {512, 512, 256}},
                                                              {TemplateKind::MultiPlane, 16384, {512, 256, 0}}}) {
            const Cluster cluster = built({.kind = design.kind, .gpus = design.gpus});
            QVERIFY2(tiersOf(cluster) == design.tiers, cluster.name.c_str());
            std::array<int, 3> cablesUpTo{};
            for (const Cable& cable : cluster.cables)
                ++cablesUpTo.at(static_cast<std::size_t>(cluster.switches[cable.to.device.as<SwitchId>()].tier));
            QVERIFY(cablesUpTo == (std::array{design.gpus, design.gpus, design.tiers[2] > 0 ? design.gpus : 0}));
        }
    }

    void theNearestSizesArePossibleAndNothingBetweenThemIs()
    {
        std::mt19937 random(1);
        int refused = 0;
        for (int round = 0; round < 400; ++round) {
            TemplateRequest request = anyRequest(random, 200'000);
            const auto outcome = planTemplate(request);
            const auto* refusal = std::get_if<TemplateRefusal>(&outcome);
            if (!refusal)
                continue;
            ++refused;
            const NearestSizes sizes = refusal->sizes;
            QVERIFY(!sizes.below || (*sizes.below < request.gpus && isPossible(request, *sizes.below)));
            QVERIFY(!sizes.above || (*sizes.above > request.gpus && isPossible(request, *sizes.above)));
            if (sizes.below && sizes.above) {
                const int between = *sizes.below + 4 * (1 + static_cast<int>(random() % 64));
                QVERIFY(between >= *sizes.above || !isPossible(request, between));
            }
            if (refusal->radix) {
                request.radix = *refusal->radix;
                request.gpus = 1;
                QVERIFY(nearestSizes(request).above);
            }
        }
        QVERIFY(refused > 300);
    }

    void whateverIsPossibleIsSoundAndReadsBackWithAHealthyLoad()
    {
        std::mt19937 random(2);
        int checked = 0;
        QStringList flaws;
        for (int round = 0; round < 140; ++round) {
            TemplateRequest request = anyRequest(random, 1200);
            request.exampleLoad = true;
            const NearestSizes sizes = nearestSizes(request);
            if (!sizes.above && !sizes.below)
                continue;
            request.gpus = sizes.above ? *sizes.above : *sizes.below;
            const Cluster made = built(request);
            const std::string text = writeTemplateFile(request, made);
            const std::string call = text.substr(0, text.find('\n'));
            Loaded<Cluster> read = readClusterFile({"made.yaml", text});
            if (!read.diagnostics.empty())
                QFAIL((call + ": " + read.diagnostics.front().message.text()).c_str());
            QCOMPARE(read.value->cables.size(), made.cables.size());
            const QString flaw = flawOfHardware(request, *read.value) + flawOfLoad(request, *read.value);
            if (!flaw.isEmpty())
                flaws << QString::fromStdString(call) + ": " + flaw;
            ++checked;
        }
        QVERIFY2(flaws.isEmpty(), qPrintable(flaws.join('\n')));
        QVERIFY(checked > 80);
    }

    void aDualTorJobOutlivesALeafThatStopsARailOptimizedOne()
    {
        const auto stoppedByLeaf = [](TemplateKind kind) {
            const auto cluster = std::make_shared<const Cluster>(built({.kind = kind, .exampleLoad = true}));
            return (*Engine::create(cluster))->evaluate({Fault{{SwitchId(0)}, Fail()}}).totals.gpusStopped;
        };
        QVERIFY(stoppedByLeaf(TemplateKind::RailOptimized) > 0);
        QCOMPARE(stoppedByLeaf(TemplateKind::DualTor), 0U);
    }

    void readsRatios()
    {
        QVERIFY(*parseOversubscription("1.5") == (Oversubscription{3, 2}));
        QVERIFY(*parseOversubscription("8 : 6") == (Oversubscription{4, 3}));
        for (const char* bad : {"", "0", "0.5", "1:0", "-2", "two", "1e9", "1.333", "2:1:1"})
            QVERIFY2(!parseOversubscription(bad), bad);
    }
};

FAULTMAP_TEST(TemplatesTest)
#include "templates_test.moc"
