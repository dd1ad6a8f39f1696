#include "model/cluster/builder.h"
#include "model/cluster/hostlist.h"
#include "model/formats/discovery/enrichment.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class HostInsideTest : public QObject {
    Q_OBJECT

    using Nearest = std::vector<std::vector<std::size_t>>;

    static HostType typeWith(int gpus, const char* nics)
    {
        HostType type{.name = "type", .gpus = gpus};
        const auto names = expandHostlist(nics);
        for (const std::string& name : *names)
            type.nics.push_back({.name = name, .role = name == "store" ? NicRole::Storage : NicRole::Compute});
        shareOutNics(type.nics, gpus);
        return type;
    }

    static HostInside mapOf(const char* nics, const Nearest& nearest)
    {
        HostInside inside;
        const auto names = expandHostlist(nics);
        for (const std::string& name : *names)
            inside.nics.push_back({name});
        for (const std::vector<std::size_t>& own : nearest)
            inside.gpus.push_back({.nearestNics = own});
        return inside;
    }

    static HostInside addressesOf(const std::vector<std::string>& addresses)
    {
        HostInside inside{.gpuModel = "X1"};
        for (const std::string& pci : addresses)
            inside.gpus.push_back({.pci = pci});
        return inside;
    }

    /// The GPUs of each NIC, as in `01 2 -`.
    static QString ownersIn(const HostType& type)
    {
        QStringList all;
        for (const NicSlot& nic : type.nics) {
            all << (nic.owners.empty() ? "-" : "");
            for (const int gpu : nic.owners)
                all.back() += QString::number(gpu);
        }
        return all.join(u' ');
    }

    HostType with(HostType type, const HostInside& inside)
    {
        return withInside(std::move(type), inside, "file", m_said);
    }

    bool said(const char* words) const
    {
        return std::ranges::any_of(
            m_said, [&](const Diagnostic& one) { return one.message.text().find(words) != std::string::npos; });
    }

    std::vector<Diagnostic> m_said;

private slots:
    void init() { m_said.clear(); }

    void aPlainMapNeedsNoGuess()
    {
        QCOMPARE(ownersIn(with(typeWith(2, "a,b"), mapOf("b,a", {{0}, {1}}))), "1 0");
        QVERIFY(m_said.empty());
    }

    void tiesAreSharedOutEvenly()
    {
        QCOMPARE(ownersIn(with(typeWith(4, "n[0-3]"), mapOf("n[0-3]", {{2, 3}, {2, 3}, {0, 1}, {0, 1}}))), "2 3 0 1");
        QCOMPARE(ownersIn(with(typeWith(2, "n[0-1]"), mapOf("n[0-1]", Nearest(4, {0, 1})))), "01 23");
        QCOMPARE(ownersIn(with(typeWith(2, "n[0-3]"), mapOf("n[0-3]", Nearest(2, {0, 1, 2, 3})))), "0 0 1 1");
        QCOMPARE(ownersIn(with(typeWith(2, "n[0-1]"), mapOf("n[0-1]", {{0, 1}, {0}}))), "1 0");
        QVERIFY(said("share them out evenly"));
    }

    void nicsOffTheFabricAreLeftAlone()
    {
        const HostType type = with(typeWith(2, "a,store,b"), mapOf("a,store,eth,b", {{1, 2, 3}, {1, 2}}));
        QCOMPARE(ownersIn(type), "1 - 0");
        QCOMPARE(type.nics[1].role, NicRole::Storage);
        QVERIFY(said("no compute NIC is shown nearest to gpu1"));
    }

    void aComputeNicWithoutAGpuIsPointedOut()
    {
        QCOMPARE(ownersIn(with(typeWith(2, "a,b,c"), mapOf("a,b,c", {{2}, {0}}))), "1 - 0");
        QVERIFY(said("no GPU is shown nearest to b"));
    }

    void hcaNamesAndSecondPortsMatch()
    {
        QCOMPARE(ownersIn(with(typeWith(2, "HCA-1,HCA-1-p2,HCA-2"), mapOf("mlx5_[0-1]", {{1}, {0}}))), "1 1 0");
        QVERIFY(said("HCA-1, HCA-2"));
    }

    void otherNamesArePairedInOrderButNeverOverARealMap()
    {
        const HostType type = with(typeWith(2, "a,b"), mapOf("x,y,eth", {{1}, {0}}));
        QCOMPARE(ownersIn(type), "1 0");
        QVERIFY(said("paired in order"));
        QCOMPARE(ownersIn(with(type, mapOf("x,y", {{0}, {1}}))), "1 0");
        QVERIFY(said("does not change which GPU"));
    }

    void twoFilesAddUpInEitherOrder()
    {
        const HostInside map = mapOf("a,b", {{1}, {1}, {0}, {0}});
        const HostInside addresses = addressesOf({"0000:01:00.0", "0000:02:00.0", "0000:03:00.0", "0000:04:00.0"});
        for (const HostType& type :
             {with(with(typeWith(2, "a,b"), map), addresses), with(with(typeWith(2, "a,b"), addresses), map)}) {
            QCOMPARE(type.gpus, 4);
            QCOMPARE(ownersIn(type), "23 01");
            QCOMPARE(type.gpuModel, "X1");
            QCOMPARE(type.gpuPci.at(3), "0000:04:00.0");
        }
    }

    void aDumpOfSomeGpusIsPlacedByBusId()
    {
        HostInside some = mapOf("a,b,c", {{1}, {0}});
        some.gpus[0].pci = "0000:02:00.0";
        some.gpus[1].pci = "0000:03:00.0";
        const HostInside all = addressesOf({"0000:01:00.0", "0000:02:00.0", "0000:03:00.0"});
        QCOMPARE(ownersIn(with(with(typeWith(3, "a,b,c"), all), some)), "2 1 0");
        QCOMPARE(ownersIn(with(with(typeWith(3, "a,b,c"), some), all)), "2 1 0");
        QVERIFY(said("only 2 of the host's 3 GPUs"));
    }

    void aMatrixThatLacksAGpuShiftsNothing()
    {
        const HostType whole = with(typeWith(2, "a,b"), addressesOf({"0000:01:00.0", "0000:02:00.0"}));
        QCOMPARE(ownersIn(with(whole, mapOf("a,b", {{1}}))), "0 1");
        QVERIFY(said("does not say which"));
    }
};

FAULTMAP_TEST(HostInsideTest)
#include "host_inside_test.moc"
