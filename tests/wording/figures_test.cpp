#include "model/wording/figures.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void roundsToWhatMatters()
    {
        QCOMPARE(figures::count(3664), "3,664");
        QCOMPARE(figures::number(53.3333), "53.3");
        QCOMPARE(figures::number(1008.2), "1,008");
        QCOMPARE(figures::number(100), "100");
        QCOMPARE(figures::number(0.25), "0.25");
        QCOMPARE(figures::number(-1e-12), "0");
        QCOMPARE(figures::large(49'120), "49.1k");
        QCOMPARE(figures::large(999'900), "1M");
        QCOMPARE(figures::percent(0.25), "25%");
        QCOMPARE(figures::percent(0.01333), "1.3%");
        QCOMPARE(figures::percent(1), "100%");
        QCOMPARE(figures::factor(2), "2.0×");
        QCOMPARE(figures::factor(4.0 / 3), "1.33×");
        QCOMPARE(figures::ratio(1), "1 : 1");
        QCOMPARE(figures::speed(Speed::fromGbps(400)), "400G");
        QCOMPARE(figures::speed(Speed::fromGbps(12'800)), "12.8T");
    }

    void picksAUnitOfTime()
    {
        const auto shown = [](double seconds) { return figures::duration(Duration::fromSeconds(seconds)); };
        QCOMPARE(shown(0), "0 s");
        QCOMPARE(shown(0.1), "100 ms");
        QCOMPARE(shown(0.99999), "1 s");
        QCOMPARE(shown(2.5), "2.5 s");
        QCOMPARE(shown(600), "10 min");
        QCOMPARE(shown(9000), "2.5 h");
    }

    void neverRoundsHarmAway()
    {
        QCOMPARE(figures::percent(0.00001), "0.001%");
        QCOMPARE(figures::percent(0.9998), "99.98%");
        QCOMPARE(figures::number(0.0004), "0.0004");
        QCOMPARE(figures::factor(1.002), "1.002×");
        QCOMPARE(figures::ratio(1.004), "1.004 : 1");
        QCOMPARE(figures::change(Duration::fromSeconds(10), Duration::fromSeconds(10.02)), "10 s → 10.02 s");
    }
};

FAULTMAP_TEST(FiguresTest)
#include "figures_test.moc"
