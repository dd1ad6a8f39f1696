#include "model/cluster/names.h"

#include "tests/support/registry.h"

#include <QTest>

#include <random>

using namespace faultmap;

class NamesTest : public QObject {
    Q_OBJECT

    static QString nearestTo(std::string_view misspelt)
    {
        NearestName nearest(misspelt);
        for (const char* name : {"spine2", "spine1", "gpu30", "gpu03", "leaf1"})
            nearest.consider(name);
        return QString::fromStdString(nearest.best());
    }

private slots:
    void ordersNumbersByValue()
    {
        const std::array names{
            "",   "a",  "a-1", "a01", "a1", "a1b", "a2", "a10", "a99999999999999999999", "a100000000000000000000",
            "ab", "节1"};
        for (std::size_t i = 0; i < names.size(); ++i)
            for (std::size_t j = 0; j < names.size(); ++j)
                QCOMPARE(naturalLess(names[i], names[j]), i < j);
    }

    void tellsWhatCannotBeAName()
    {
        for (const char* name : {"007", "no", "rack 1", "机柜-1", "a.b_c"})
            QVERIFY2(!nameProblem(name) && sanitizedName(name) == name, name);
        for (const char* name : {"", " ", "a/b", "a:b", "a#", "a,b", "a[", "a]", "a=b", "a@b", "a--b", "a\nb"})
            QVERIFY2(nameProblem(name), name);
    }

    void anyTextCanBeMadeAName()
    {
        constexpr std::string_view characters = "a1 -/:#,[]=@\n\x7f";
        std::mt19937 random(1);
        for (int round = 0; round < 2000; ++round) {
            std::string text(random() % 6, ' ');
            std::ranges::generate(text, [&] { return characters[random() % characters.size()]; });
            const std::string name = sanitizedName(text);
            QVERIFY2(!nameProblem(name) && sanitizedName(name) == name, text.c_str());
        }
    }

    void findsTheNameThatWasMeant()
    {
        QCOMPARE(nearestTo("gpu3"), "gpu03");
        QCOMPARE(nearestTo("LEAF1"), "leaf1");
        QCOMPARE(nearestTo("spnie2"), "spine2");
        QCOMPARE(nearestTo("spine"), "spine1");
        QVERIFY(NearestName("x").suggest(Message("unknown")).text() == "unknown");
    }
};

FAULTMAP_TEST(NamesTest)
#include "names_test.moc"
