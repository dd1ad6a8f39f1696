#include "app/commands/snapshot_keeping.h"

#include "model/cluster/references.h"
#include "model/formats/cluster_file/workloads_text.h"
#include "model/health/history/moments.h"
#include "model/wording/health_story.h"
#include "model/wording/language/language.h"

#include <QDir>
#include <QFileInfo>

namespace faultmap {
namespace {

std::vector<SavedFinding> findingsToSave(const Cluster& cluster, const Assessment& assessment)
{
    std::vector<SavedFinding> saved;
    for (const auto* findings : {&assessment.findings, &assessment.ofUnmatched.findings}) {
        for (const Finding& finding : *findings) {
            const Sentence sentence = finding.component ? findingSentence(cluster, finding) : findingSentence(finding);
            saved.push_back({finding.component ? referenceTo(cluster, finding.component) : std::string(),
                             finding.device, finding.check, finding.severity,
                             finding.event ? std::nullopt : std::optional(finding.metric), finding.lane, finding.value,
                             finding.expected, finding.where, sentence.plain().toStdString()});
        }
    }
    std::ranges::stable_sort(saved, std::greater(), &SavedFinding::severity);
    return saved;
}

/// The sentences of a snapshot. A history holds every language, whichever its keeper spoke.
Snapshot snapshotTold(const Cluster& cluster, const Assessment& assessment, Language language)
{
    const LanguageScope scope(language);
    return {.summary = {.headline = healthHeadline(assessment).toStdString(),
                        .coverage = coverageLine(assessment).toStdString()},
            .findings = findingsToSave(cluster, assessment)};
}

ChineseSentences sentencesSideBySide(const Snapshot& english, const Snapshot& chinese)
{
    ChineseSentences sentences{{english.summary.headline, chinese.summary.headline},
                               {english.summary.coverage, chinese.summary.coverage}};
    for (std::size_t place = 0; place < english.findings.size(); ++place)
        sentences.emplace(english.findings[place].text, chinese.findings[place].text);
    return sentences;
}

} // namespace

Parsed<SnapshotNumber> snapshotNamed(const QString& word, const SnapshotList& snapshots)
{
    if (snapshots.empty())
        return Message("no snapshot has been saved; \"faultmap health --save\" saves one");
    if (word == "last")
        return snapshots.back().number;
    for (const SnapshotSummary& snapshot : snapshots)
        if (valueOf(snapshot.number) == word.toLongLong())
            return snapshot.number;
    return Message("there is no snapshot \"%1\"; give a number from the list, or \"last\"", word.toStdString());
}

std::string snapshotOrigin(const QStringList& sources)
{
    constexpr int mostNamed = 3;
    QStringList names;
    for (const QString& source : sources.mid(0, mostNamed))
        names << (QFileInfo::exists(source) ? QFileInfo(QDir::cleanPath(source)).fileName() : source);
    if (sources.size() > mostNamed)
        names << QStringLiteral("…");
    return names.join(", ").toStdString();
}

Loaded<std::shared_ptr<const Readings>> withSavedReadings(const HistoryStore& store, const Cluster& cluster,
                                                          std::shared_ptr<const Readings> readings,
                                                          EarlierReadings::Purpose purpose,
                                                          const std::function<bool()>& isCancelled)
{
    constexpr std::size_t mostSamples = 3'000'000;
    const std::size_t mostSnapshots = purpose == EarlierReadings::Purpose::Judging ? 4 : 500;
    const Loaded<SnapshotList> list = store.list();
    if (!list.value)
        return {std::nullopt, list.diagnostics};
    if (list.value->empty())
        return {std::move(readings), {}};

    const std::optional<Timestamp> newest = newestTimeIn(*readings);
    EarlierReadings longer(cluster, std::move(readings), purpose);
    std::size_t snapshots = 0;
    std::size_t samples = 0;
    for (auto each = list.value->rbegin(); each != list.value->rend(); ++each) {
        if (!longer.wantsMore() || snapshots == mostSnapshots || samples >= mostSamples ||
            (isCancelled && isCancelled()))
            break;
        if (!newest || each->time >= *newest)
            continue;
        const Loaded<Snapshot> earlier = store.load(each->number);
        if (!earlier.value)
            return {std::nullopt, earlier.diagnostics};
        longer.add(*earlier.value->readings);
        ++snapshots;
        samples += each->samples;
    }
    return {longer.result(), {}};
}

Loaded<KeptSnapshot> keepSnapshot(const HistoryStore& store, const Cluster& cluster,
                                  const std::shared_ptr<const Readings>& readings, const Thresholds& thresholds,
                                  const QStringList& sources)
{
    const auto judged = withSavedReadings(store, cluster, readings, EarlierReadings::Purpose::Judging);
    if (!judged.value)
        return {std::nullopt, judged.diagnostics};
    Assessment assessment = assess(cluster, **judged.value, thresholds);

    Snapshot snapshot = snapshotTold(cluster, assessment, Language::English);
    SnapshotSummary& summary = snapshot.summary;
    summary.savedAt = currentTimestamp();
    summary.time = newestTimeIn(*readings).value_or(summary.savedAt);
    summary.worst = assessment.hasEvidence() ? Condition::Healthy : Condition::Unknown;
    if (!snapshot.findings.empty())
        summary.worst = snapshot.findings.front().severity;
    summary.origin = snapshotOrigin(sources);
    snapshot.readings = readings;
    snapshot.placement = workloadsText(cluster);
    const Loaded<SnapshotNumber> saved =
        store.save(snapshot, sentencesSideBySide(snapshot, snapshotTold(cluster, assessment, Language::Chinese)));
    if (!saved.value)
        return {std::nullopt, saved.diagnostics};
    return {KeptSnapshot{*saved.value, std::move(assessment)}, {}};
}

Loaded<SnapshotComparison> compareSaved(const HistoryStore& store, const Cluster& cluster, SnapshotNumber one,
                                        SnapshotNumber other, const Thresholds& thresholds)
{
    std::vector<Snapshot> pair;
    for (const SnapshotNumber number : {one, other}) {
        Loaded<Snapshot> loaded = store.load(number);
        if (!loaded.value)
            return {std::nullopt, loaded.diagnostics};
        pair.push_back(std::move(*loaded.value));
    }
    std::ranges::sort(pair, {}, [](const Snapshot& each) { return std::pair(each.summary.time, each.summary.number); });
    return {compareSnapshots(withWorkloadsText(cluster, pair[1].placement).cluster, pair[0], pair[1], thresholds), {}};
}

} // namespace faultmap
