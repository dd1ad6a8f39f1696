#include "model/cluster/references.h"

#include "tests/cluster/lab_cluster.h"
#include "tests/support/random_cluster.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

using namespace faultmap;

class ReferencesTest : public QObject {
    Q_OBJECT

    const Cluster m_lab = test::labCluster();

    /// The parts as they are usually written, or the error.
    QString resolved(std::string_view text) const
    {
        const auto parts = resolveReference(m_lab, text);
        if (!parts)
            return test::errorOf(parts);
        QStringList names;
        for (const Part part : *parts)
            names << QString::fromStdString(referenceTo(m_lab, part));
        return names.join(' ');
    }

private slots:
    void everyPartIsFoundByItsReference()
    {
        for (std::uint32_t seed = 0; seed < 100; ++seed) {
            const Cluster cluster = seed == 0 ? m_lab : test::randomCluster(seed);
            std::mt19937 random(seed);
            std::vector<Part> some;
            for (std::size_t number = 0; number <= static_cast<std::size_t>(PartKind::Replica); ++number) {
                const auto kind = static_cast<PartKind>(number);
                for (std::size_t index = 0; index < cluster.count(kind); ++index) {
                    const Part part(kind, index);
                    const std::string reference = referenceTo(cluster, part);
                    const auto found = resolveReference(cluster, reference);
                    QVERIFY2(found && *found == std::vector{part}, reference.c_str());
                    if (random() % 3 > 0)
                        some.push_back(part);
                }
            }
            const std::string folded = foldedReference(cluster, some);
            auto found = resolveReference(cluster, folded);
            QVERIFY2(found && std::ranges::is_permutation(*found, some), folded.c_str());
        }
    }

    void readsOtherSpellings()
    {
        QCOMPARE(resolved("gpu[02,01]/nic1,r1"), "gpu02/nic1 gpu01/nic1 r1");
        QCOMPARE(resolved("node2/mlx5_1"), "gpu02/nic1");
        QCOMPARE(resolved("gpu03/nvlink"), "nvl");
        QCOMPARE(resolved("spine1--leaf1"), "leaf1--spine1#1 leaf1--spine1#2 leaf1--spine1#3");
        QCOMPARE(resolved("leaf1:Ethernet1/2"), "leaf1--spine1#2");
    }

    void foldsAWholeBundle()
    {
        std::vector<Part> cables = *resolveReference(m_lab, "spine1--leaf1");
        QCOMPARE(QString::fromStdString(foldedReference(m_lab, cables)), "leaf1--spine1");
        cables.pop_back();
        QCOMPARE(QString::fromStdString(foldedReference(m_lab, cables)), "leaf1--spine1#[1-2]");
    }

    void errorsOfferWhatExists()
    {
        const std::map<const char*, const char*> endings{{"gpu2", R"(did you mean "gpu02"?)"},
                                                         {"gpu01/nci1", R"(did you mean "gpu01/nic1"?)"},
                                                         {"chat/d1", R"(did you mean "chat/d0"?)"},
                                                         {"leaf1--spnie1", R"(did you mean "spine1"?)"},
                                                         {"gpu01/nic0--spine1", R"(did you mean "gpu01/nic0--leaf1"?)"},
                                                         {"leaf1:ethernet1/2", R"(did you mean "leaf1:Ethernet1/2"?)"},
                                                         {"leaf1--spine1#0", "from #1 to #3"},
                                                         {"leaf1--spine1#4", "from #1 to #3"},
                                                         {"rail:2", "rail:0 to rail:1"},
                                                         {"gpu01--leaf1", "HOST/NIC or STORAGE/EGRESS"}};
        for (const auto& [text, ending] : endings)
            QVERIFY2(resolved(text).endsWith(ending), qPrintable(resolved(text)));
        for (const char* text : {"", "/", "--", "---", ":", "#", "leaf1--", "--leaf1", "leaf1:", "rail:", "r1/x"})
            QVERIFY2(!resolveReference(m_lab, text), text);
    }
};

FAULTMAP_TEST(ReferencesTest)
#include "references_test.moc"
