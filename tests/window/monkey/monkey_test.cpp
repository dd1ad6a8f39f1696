#include "tests/window/monkey/monkey.h"

#include "tests/support/registry.h"
#include "tests/window/monkey/invariants.h"

#include <QTest>
#include <QUndoStack>

namespace faultmap::test {

class MonkeyTest : public QObject {
    Q_OBJECT

    static void undoesEverything(Monkey& monkey)
    {
        QUndoStack& stack = monkey.window().document().undoStack();
        const std::string lastText = monkey.window().document().source();
        const int last = stack.index();
        stack.setIndex(0);
        QCOMPARE(monkey.window().document().source(), monkey.firstText());
        QVERIFY(monkey.window().workbench().history().faults().empty());
        stack.setIndex(last);
        QCOMPARE(monkey.window().document().source(), lastText);
    }

private slots:
    void survives_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(2, qEnvironmentVariableIntValue("FAULTMAP_MONKEYS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void survives()
    {
        constexpr int stepsInRound = 25;
        const int rounds = std::max(100, qEnvironmentVariableIntValue("FAULTMAP_MONKEY_STEPS")) / stepsInRound;
        QFETCH(const int, seed);
        Monkey monkey(seed);
        for (int round = 0; round < rounds && !QTest::currentTestFailed(); ++round) {
            monkey.play(stepsInRound);
            QVERIFY(monkey.calmDown());
            verifyAgainstFreshWork(monkey.window());
            undoesEverything(monkey);
        }
        monkey.leaveInMidWork();
        QVERIFY2(monkey.misread().isEmpty(), qPrintable(monkey.misread().join('\n')));
        QVERIFY(monkey.stepsWhileBusy() > 0);
        qInfo("%d steps came during background work.", monkey.stepsWhileBusy());
    }
};

FAULTMAP_TEST(MonkeyTest)

} // namespace faultmap::test

#include "monkey_test.moc"
