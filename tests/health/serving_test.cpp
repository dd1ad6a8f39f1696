#include "tests/health/overlay.h"
#include "tests/support/registry.h"

#include <QTest>

using namespace faultmap;

class ServingTest : public QObject {
    Q_OBJECT

    static test::Overlay atlas() { return test::Overlay(test::contentsOf(test::projectFile("samples/atlas.yaml"))); }

    /// Of a host of the service `chat`, whose target is 400 ms. Fast requests take up to 0.1 s, and slow ones 1 to 2 s.
    static QByteArray firstTokens(int fast, int slow, int second)
    {
        QString text;
        for (const auto& [bound, count] : {std::pair("0.1", fast), std::pair("1", fast), std::pair("2", fast + slow),
                                           std::pair("+Inf", fast + slow)})
            text += QString("vllm:time_to_first_token_seconds_bucket{instance=\"gpu23:8000\",le=\"%1\"} %2 %3\n")
                        .arg(bound)
                        .arg(count)
                        .arg(1790000000 + second);
        return text.toUtf8();
    }

    static std::vector<Finding> findingsOf(const QByteArray& text) { return atlas().add(text).result.findings; }

private slots:
    void aBadMinuteShowsAfterGoodDays()
    {
        QVERIFY(findingsOf(firstTokens(1000000, 100, 60)).empty());
        const auto findings = findingsOf(firstTokens(1000000, 0, 0) + firstTokens(1000000, 100, 60));
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].check, Check::TtftHigh);
        QCOMPARE(findings[0].value, 1.99);
        QCOMPARE(findings[0].expected.value_or(0), 0.4);
        QCOMPARE(findings[0].over.value_or(Duration()).seconds(), 60.0);
    }

    void oldSlownessIsNoFinding()
    {
        QCOMPARE(findingsOf(firstTokens(0, 100, 0)).size(), 1U);
        QVERIFY(findingsOf(firstTokens(0, 100, 0) + firstTokens(50, 100, 60)).empty());
    }

    void aRestartCountsFromZero() { QCOMPARE(findingsOf(firstTokens(5000, 0, 0) + firstTokens(0, 10, 60)).size(), 1U); }

    void noRequestsAreNoEvidence()
    {
        QVERIFY(!atlas().add(firstTokens(9, 0, 0) + firstTokens(9, 0, 60)).result.judged.contains(Check::TtftHigh));
    }

    void aFullCacheNeedsAQueue()
    {
        const auto server = [](const QByteArray& used, const QByteArray& waiting) -> QByteArray {
            return "vllm:kv_cache_usage_perc{instance=\"gpu25:8000\"} " + used +
                   "\nvllm:num_requests_waiting{instance=\"gpu25:8000\"} " + waiting + "\n";
        };
        QVERIFY(findingsOf(server("0.97", "0")).empty());
        QVERIFY(findingsOf(server("0.9", "8")).empty());
        const auto findings = findingsOf(server("0.97", "8"));
        QCOMPARE(findings.size(), 1U);
        QCOMPARE(findings[0].check, Check::KvCacheFull);
        QCOMPARE(findings[0].severity, Condition::Warning);
    }
};

FAULTMAP_TEST(ServingTest)
#include "serving_test.moc"
