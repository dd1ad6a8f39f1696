#include "app/commands/history_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/history_text.h"
#include "app/commands/output_options.h"
#include "app/commands/snapshot_keeping.h"
#include "model/formats/json/history_json.h"
#include "model/formats/json/json_values.h"
#include "model/store/history_path.h"
#include "model/wording/sentence.h"

#include <QFileInfo>

namespace faultmap {
namespace {

std::optional<HistoryStore> historyOfArgument(const Invocation& invocation)
{
    const QString cluster = invocation.arguments.value(0);
    if (cluster != "-")
        return HistoryStore(historyPathOf(cluster));
    console::refuse(Message("a history is kept beside its cluster file, so the cluster cannot be standard input"));
    return std::nullopt;
}

Parsed<PruneRule> pruneRuleFrom(const Invocation& invocation)
{
    PruneRule rule;
    if (invocation.has("keep")) {
        bool isNumber = false;
        rule.keep = invocation.value("keep").toUInt(&isNumber);
        if (!isNumber)
            return Message("--keep: expected a whole number, not \"%1\"", invocation.value("keep").toStdString());
    }
    if (invocation.has("older-than")) {
        const Parsed<Duration> age = parseDuration(invocation.value("older-than").toStdString());
        if (!age)
            return Message("--older-than: %1", age.error());
        rule.olderThan = *age;
    }
    if (!rule.keep && !rule.olderThan)
        return Message("--prune needs --keep or --older-than");
    return rule;
}

/// One run of `history`, on a history that could be listed.
struct HistoryRun {
    const Invocation& invocation;
    const HistoryStore& store;
    SnapshotList snapshots;

    ExitCode print(QJsonObject result, const QString& text) const
    {
        result["snapshots"] = json::arrayOf(snapshots, json::snapshotSummary);
        if (wantsJson(invocation))
            console::printJson(result);
        else
            console::print(text);
        return ExitCode::Done;
    }

    ExitCode list() const { return print({}, snapshotListText(snapshots, store.path())); }

    ExitCode show() const
    {
        const Parsed<SnapshotNumber> number = snapshotNamed(invocation.value("show"), snapshots);
        if (!number)
            return console::refuse(number.error());
        const Loaded<Snapshot> snapshot = store.load(*number);
        console::report(snapshot.diagnostics);
        if (!snapshot.value)
            return ExitCode::BadInput;
        return print({{"snapshot", json::snapshotSummary(snapshot.value->summary)},
                      {"findings", json::arrayOf(snapshot.value->findings, json::savedFinding)},
                      {"placement", json::text(snapshot.value->placement)}},
                     snapshotText(*snapshot.value));
    }

    ExitCode compare() const
    {
        std::vector<SnapshotNumber> numbers;
        for (const QString& word : invocation.values("compare")) {
            const Parsed<SnapshotNumber> number = snapshotNamed(word, snapshots);
            if (!number)
                return console::refuse(number.error());
            numbers.push_back(*number);
        }
        if (numbers.size() == 1 && numbers[0] != snapshots.front().number)
            numbers.push_back(std::prev(std::ranges::find(snapshots, numbers[0], &SnapshotSummary::number))->number);
        if (numbers.size() != 2 || numbers[0] == numbers[1])
            return console::refuse(Message("--compare needs two snapshots, or one that has another before it"));
        const std::optional<ClusterInput> input = openCluster(invocation);
        const std::optional<Thresholds> thresholds = input ? openThresholds(invocation) : std::nullopt;
        if (!input || !thresholds)
            return ExitCode::BadInput;
        const auto comparison = compareSaved(store, *input->cluster, numbers[0], numbers[1], *thresholds);
        console::report(comparison.diagnostics);
        return comparison.value
                   ? print(json::snapshotComparison(*comparison.value), snapshotComparisonText(*comparison.value))
                   : ExitCode::BadInput;
    }

    ExitCode prune()
    {
        const Parsed<PruneRule> rule = pruneRuleFrom(invocation);
        if (!rule)
            return console::refuse(rule.error());
        const std::vector<SnapshotNumber> numbers = snapshotsToPrune(snapshots, *rule, currentTimestamp());
        const Loaded<SnapshotList> left = store.remove(numbers);
        console::report(left.diagnostics);
        if (!left.value)
            return ExitCode::BadInput;
        snapshots = *left.value;
        return print({{"pruned",
                       json::arrayOf(numbers, [](SnapshotNumber each) { return static_cast<qint64>(valueOf(each)); })}},
                     CommandLine::tr("Snapshots deleted: %1. Left: %2.").arg(numbers.size()).arg(snapshots.size()) +
                         u'\n');
    }
};

ExitCode runHistory(const Invocation& invocation)
{
    if (int(invocation.has("show")) + int(invocation.has("compare")) + int(invocation.has("prune")) > 1)
        return console::refuse(Message("give only one of --show, --compare and --prune"));
    if (!invocation.has("prune") && (invocation.has("keep") || invocation.has("older-than")))
        return console::refuse(Message("--keep and --older-than delete snapshots, so they need --prune"));
    const std::optional<HistoryStore> store = historyOfArgument(invocation);
    // A history can be read while its cluster file is broken, but a mistyped name must not pass for an empty history.
    if (!store || (!QFileInfo::exists(store->path()) && !openCluster(invocation)))
        return ExitCode::BadInput;
    const Loaded<SnapshotList> snapshots = store->checkAndList();
    console::report(snapshots.diagnostics);
    if (!snapshots.value)
        return ExitCode::BadInput;
    HistoryRun run{invocation, *store, *snapshots.value};
    if (invocation.has("show"))
        return run.show();
    if (invocation.has("compare"))
        return run.compare();
    return invocation.has("prune") ? run.prune() : run.list();
}

} // namespace

Options saveOptions()
{
    return {{"save", Option::Takes::Nothing, "",
             CommandLine::tr("Keep a snapshot in NAME.faultmap.db, beside the cluster file.")}};
}

std::optional<SnapshotNumber> saveToHistory(const Invocation& invocation, HealthInput& health)
{
    const std::optional<HistoryStore> store = historyOfArgument(invocation);
    if (!store)
        return std::nullopt;
    QStringList sources = invocation.arguments.mid(1);
    if (sources.isEmpty() && !health.readings->scrapes.empty())
        sources << QString::fromStdString(health.readings->scrapes.begin()->file);
    Loaded<KeptSnapshot> kept = keepSnapshot(*store, *health.cluster, health.readings, health.thresholds, sources);
    console::report(kept.diagnostics);
    if (!kept.value) {
        console::hint(CommandLine::tr("The snapshot was not saved."));
        return std::nullopt;
    }
    health.assessment = std::move(kept.value->assessment);
    console::hint(filled(CommandLine::tr("Saved as snapshot %1 in %2."),
                         {QString::number(valueOf(kept.value->number)), store->path()}));
    return kept.value->number;
}

Command historyCommand()
{
    using Takes = Option::Takes;
    const Options own{
        {"show", Takes::OneValue, "N", CommandLine::tr("The findings of snapshot N, or of the \"last\".")},
        {"compare", Takes::SeveralValues, "N",
         CommandLine::tr("What changed between two snapshots, or between one and the one before.")},
        {"checks", Takes::OneValue, "FILE", CommandLine::tr("With --compare: the limits that say what is cleared.")},
        {"prune", Takes::Nothing, "", CommandLine::tr("Delete snapshots, by --keep, --older-than or both.")},
        {"keep", Takes::OneValue, "N", CommandLine::tr("With --prune: the newest N stay.")},
        {"older-than", Takes::OneValue, "TIME", CommandLine::tr("With --prune: only those older than this go: 30d.")}};
    return {
        .name = "history",
        .summary = CommandLine::tr("List, compare and prune the saved snapshots."),
        .arguments = {clusterArgument()},
        .options = own + importOptions() + jsonOptions(),
        .examples = {"faultmap history cluster.yaml", "faultmap history cluster.yaml --compare 3 last",
                     "faultmap history cluster.yaml --prune --keep 10 --older-than 30d"},
        .run = runHistory,
    };
}

} // namespace faultmap
