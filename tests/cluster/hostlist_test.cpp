#include "model/cluster/hostlist.h"

#include "tests/cluster/lab_cluster.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

using namespace faultmap;

class HostlistTest : public QObject {
    Q_OBJECT

    /// The names with a space between them, or the error.
    static QString expanded(const std::string& text)
    {
        const auto names = expandHostlist(text);
        if (!names)
            return test::errorOf(names);
        QStringList all;
        for (const std::string& name : *names)
            all << QString::fromStdString(name);
        return all.join(' ');
    }

private slots:
    void expandsAsSlurmDoes()
    {
        QCOMPARE(expanded("cn[1,3],sw[1-2,5]"), "cn1 cn3 sw1 sw2 sw5");
        QCOMPARE(expanded("b04-[09-10]"), "b04-09 b04-10");
        QCOMPARE(expanded("n[9-10],m[099-100]"), "n9 n10 m099 m100");
        QCOMPARE(expanded("a-b-c-[1-2]"), "a-b-c-1 a-b-c-2");
        QCOMPARE(expanded("t[2,1][a,b]x"), "t2ax t2bx t1ax t1bx");
        QCOMPARE(expanded(" a , b[ 1 - 2 ] "), "a b1 b2");
        QCOMPARE(expanded("s123456789012345678901234"), "s123456789012345678901234");
    }

    void refusesWhatIsMalformed()
    {
        for (const char* text : {"a[1", "a]", "a[[1]]"})
            QVERIFY2(expanded(text).contains("do not match"), text);
        for (const char* text : {"a[2-1]", "a[a-c]", "a[1-]", "a[-1]", "a[1-2-3]", "a[1-99999999999999999999]"})
            QVERIFY2(expanded(text).contains("rising range"), text);
        for (const char* text : {"", "a,", "a, ,b"})
            QVERIFY2(expanded(text).contains("empty"), text);
        QVERIFY(expanded("a[1,]").contains("in the brackets"));
    }

    void keepsToItsLimits()
    {
        QVERIFY(expandHostlist("a[1-3],b", 4));
        QVERIFY(!expandHostlist("a[1-4],b", 4));
        QVERIFY(expanded("[1-4294967296][1-4294967296]").contains("more than 4000000"));
        const std::string stem(253, 'x');
        QVERIFY(expandHostlist(stem + "[1-99]"));
        QVERIFY(expanded(stem + "[1-100]").contains("255 bytes"));
    }

    void foldsBackToTheShortForm()
    {
        for (const char* text : {"gpu[001-032,040]", "leaf[1-4]-[0-7]", "n[8-11]", "b,a", "h[1-2]/nic3", "n[3,2,2]"})
            QCOMPARE(QString::fromStdString(foldHostlist(*expandHostlist(text))), text);
    }

    void foldingThenExpandingChangesNothing()
    {
        const std::array pieces{
            "a", "b-", "节", "0", "1", "2", "9", "10", "09", "999999999999999999", "1000000000000000000"};
        std::mt19937 random(1);
        for (int round = 0; round < 3000; ++round) {
            std::vector<std::string> parts(1 + random() % 4);
            std::vector<std::string> names(1 + random() % 12);
            for (std::string& name : names) {
                // Neighbours differ in one piece, or else there would be little to fold.
                parts[random() % parts.size()] = pieces[random() % pieces.size()];
                name = std::accumulate(parts.begin(), parts.end(), std::string());
            }
            const std::string folded = foldHostlist(names);
            const auto again = expandHostlist(folded);
            QVERIFY2(again && *again == names, folded.c_str());
        }
    }
};

FAULTMAP_TEST(HostlistTest)
#include "hostlist_test.moc"
