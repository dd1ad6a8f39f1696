#include "model/cluster/units.h"

#include "tests/cluster/lab_cluster.h"
#include "tests/support/registry.h"

#include <QTest>

#include <random>

using namespace faultmap;

class UnitsTest : public QObject {
    Q_OBJECT

private slots:
    void readsUsualSpellings()
    {
        for (const char* text : {"400G", "400g", " 400 Gb/s ", "400Gbps", "400GbE", "400GBit/s", "400 Gb/sec", "0.4T"})
            QCOMPARE(parseSpeed(text)->gbps(), 400.0);
        for (const char* text : {"90s", "1.5min", "90000ms", "90 seconds", "9e7µs"})
            QCOMPARE(parseDuration(text)->seconds(), 90.0);
        for (const char* text : {"25%", "0.25", "25 ％"})
            QCOMPARE(*parseShare(text), 0.25);
        QCOMPARE(parseDataSize("1GB")->bytes(), 1e9);
        QCOMPARE(parseDataSize("1GiB")->bytes(), 1073741824.0);
    }

    void neverTakesBytesForBits()
    {
        for (const char* text : {"50GB", "50GB/s", "50GBps", "50 GB/sec", "50GB/S"})
            QVERIFY2(test::errorOf(parseSpeed(text)).contains("is in bytes"), text);
    }

    void refusesWhatIsNoQuantity()
    {
        for (const std::string number : {"", "-1", "-0", "nan", "inf", "1e999", "1,5", "0x10"})
            QVERIFY2(!parseSpeed(number + "G") && !parseDuration(number + "s") && !parseDataSize(number + "KB") &&
                         !parseShare(number + "%") && !parseNumber(number),
                     number.c_str());
        QVERIFY(!parseSpeed("400") && !parseDuration("10") && !parseDuration("10m") && !parseDataSize("10"));
        QVERIFY(!parseShare("25") && !parseShare("101%") && !parseNumber("2x"));
    }

    void spellsAsPeopleWrite()
    {
        for (const char* text : {"400G", "1.6T", "54.5G", "100M"})
            QCOMPARE(QString::fromStdString(spell(*parseSpeed(text))), text);
        for (const char* text : {"0s", "250us", "470ms", "7.5s", "90s", "30min", "1h"})
            QCOMPARE(QString::fromStdString(spell(*parseDuration(text))), text);
        for (const char* text : {"0B", "150KB", "1GiB", "1.5GB"})
            QCOMPARE(QString::fromStdString(spell(*parseDataSize(text))), text);
        for (const char* text : {"0%", "0.001%", "7%", "100%"})
            QCOMPARE(QString::fromStdString(spellShare(*parseShare(text))), text);
    }

    void spellingThenParsingChangesNothing()
    {
        std::mt19937 random(1);
        for (int round = 0; round < 5000; ++round) {
            const double share = static_cast<double>(1 + random() % 99999) / 99999;
            const double value = share * std::pow(10.0, static_cast<double>(random() % 26) - 9);
            QCOMPARE(parseSpeed(spell(Speed::fromBitsPerSecond(value)))->bitsPerSecond() / value, 1.0);
            QCOMPARE(parseDataSize(spell(DataSize::fromBytes(value)))->bytes() / value, 1.0);
            QCOMPARE(parseDuration(spell(Duration::fromSeconds(value)))->seconds() / value, 1.0);
            QCOMPARE(*parseShare(spellShare(share)), share);
        }
    }
};

FAULTMAP_TEST(UnitsTest)
#include "units_test.moc"
