#pragma once

#include "model/health/assessment.h"
#include "model/wording/sentence.h"

#include <QStringList>

/// What the counters show, in words.
namespace faultmap {

QString termFor(Condition condition); ///< "unknown", "critical"
QString termFor(Check check);         ///< "GPU temperature", "link down"
QString termFor(Metric metric);       ///< "GPU clock"
/// With its unit: "84 °C", "1,120 MHz", "200G", "no".
QString valueText(Metric metric, double value);
/// "after.prom:212"
QString placeText(const SourceLocation& where);
/// "2026-09-21 14:14:20 UTC"
QString timeText(Timestamp time);

/// "1 critical finding, 2 warnings". It says "No evidence", never "healthy", if no check had anything to judge.
QString healthHeadline(const Assessment& assessment);
QString healthHeadline(const Verdict& verdict);

/// "gpu03/gpu5 is at 84 °C; the limit is 83 °C."
Sentence findingSentence(const Cluster& cluster, const Finding& finding);
/// The same, naming the device as its file does.
Sentence findingSentence(const Finding& finding);

/// "Checked 256 of 256 GPUs, 250 of 256 NICs and 250 of 512 cables; the rest is unknown."
QString coverageLine(const Assessment& assessment);
/// What matched nothing, and why.
QString unmatchedLine(const Unmatched& unmatched);

/// Events of one kind and code.
struct EventSummary {
    QString title; ///< "Xid 79", "watchdog timeout"
    std::size_t lines = 0;
    QString devices;
    SourceLocation first;
};
std::vector<EventSummary> summarizeEvents(std::span<const PlacedEvent> events);

/// The readings that look bad although no check judges them, one sentence for each metric.
std::vector<Sentence> alarmSentences(const Cluster& cluster, const Verdict& verdict);
std::vector<Sentence> alarmSentences(const Verdict& verdict);

/// What limits the answer: stale and silent parts, guessed matches, and hosts without readings.
std::vector<Sentence> healthCaveats(const Cluster& cluster, const Assessment& assessment);
/// Which hosts the readings are from, and when.
QStringList readingsOrigin(const Readings& readings);
/// Which checks ran, which had no data, and what was read but not judged or not read at all.
QStringList scopeLines(const Verdict& verdict, const decltype(Readings::unread)& unread);

} // namespace faultmap
