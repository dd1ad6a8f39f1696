#include "app/commands/drill/drill_command.h"

#include "app/commands/cluster_options.h"
#include "app/commands/drill/drill_recording.h"
#include "app/commands/drill/drill_text.h"
#include "app/commands/output_options.h"
#include "app/commands/parsing.h"
#include "model/formats/json/drills/drill_json.h"
#include "model/formats/json/json_values.h"
#include "model/store/drills/drill_store.h"
#include "model/store/history_path.h"
#include "model/wording/sentence.h"

namespace faultmap {
namespace {

/// That of --record or --kind, if either is given.
Parsed<std::optional<DrillKind>> drillKindFrom(const Invocation& invocation)
{
    const QString option = invocation.has("record") ? "record" : "kind";
    if (!invocation.has(option))
        return std::optional<DrillKind>();
    const std::string word = invocation.value(option).toStdString();
    std::string known;
    for (const DrillKind kind : allDrillKinds) {
        if (keyOf(kind) == word)
            return std::optional(kind);
        known.append(known.empty() ? "" : ", ").append(keyOf(kind));
    }
    return Message("there is no drill \"%1\"; the kinds are %2", word, known);
}

std::optional<Message> drillUsageProblem(const Invocation& invocation)
{
    const bool records = invocation.has("record");
    if (int(records) + int(invocation.has("kind")) + int(invocation.has("delete")) > 1)
        return Message("give only one of --kind, --record and --delete");
    if (invocation.has("target") && !records && !invocation.has("kind"))
        return Message("--target needs --kind or --record");
    for (const Option& option : drillResultOptions())
        if (!records && invocation.has(option.name))
            return Message("--%1 describes a result, so it needs --record KIND", option.name.toStdString());
    if (invocation.has("from-snapshot") && invocation.has("health"))
        return Message("give only one of --from-snapshot and --health");
    if ((records || invocation.has("delete")) && invocation.arguments.value(0) == "-")
        return Message("results are kept beside the cluster file, so the cluster cannot be standard input");
    return std::nullopt;
}

/// One run of `drill`, on a cluster whose history could be read.
struct DrillRun {
    const Invocation& invocation;
    const ClusterInput& input;
    const Engine& engine;
    QString historyPath;
    DrillBook book;

    ExitCode print(QJsonObject result, const QString& text) const
    {
        if (!wantsJson(invocation)) {
            console::print(text);
            return ExitCode::Done;
        }
        result["drills"] =
            json::arrayOf(book, [&](const DrillRecord& record) { return json::drill(engine.cluster(), record); });
        result["warnings"] = json::diagnostics(input.diagnostics);
        console::printJson(result);
        return ExitCode::Done;
    }

    ExitCode show(std::optional<DrillKind> only)
    {
        QStringList sections{drillCaution() + u'\n'};
        if (only)
            std::erase_if(book, [&](const DrillRecord& record) { return record.drill.kind != *only; });
        else
            sections.prepend(drillOverviewText(book));
        for (const DrillRecord& record : book)
            sections << drillText(engine.cluster(), record);
        return print({}, sections.join(u'\n'));
    }

    ExitCode record(DrillKind kind)
    {
        DrillRecord& record = book[static_cast<std::size_t>(kind)];
        if (record.drill.obstacle)
            return console::refuse(Message("the drill \"%1\" does not apply. %2", keyOf(kind),
                                           tellDrill(engine.cluster(), record).purpose.toStdString()));
        std::optional<DrillResult> result = drillResultFrom(invocation, engine, record.drill, historyPath);
        if (!result)
            return ExitCode::BadInput;
        const Loaded<DrillNumber> number = DrillStore(historyPath).save(*result);
        console::report(number.diagnostics);
        if (!number.value)
            return ExitCode::BadInput;
        result->number = *number.value;
        record.results.insert(record.results.begin(), {*result, judgeDrill(engine, *result)});
        console::hint(filled(CommandLine::tr("Saved as result %1 in %2."),
                             {QString::number(valueOf(result->number)), historyPath}));
        return print({{"recorded", static_cast<qint64>(valueOf(result->number))}},
                     termFor(kind) + u'\n' + drillResultText(tellDrillResult(record.results.front())));
    }

    ExitCode remove(int number)
    {
        const Loaded<DrillResults> left = DrillStore(historyPath).remove(DrillNumber{number});
        console::report(left.diagnostics);
        if (!left.value)
            return ExitCode::BadInput;
        book = compileDrillBook(engine, *left.value);
        return print({{"deleted", number}}, CommandLine::tr("Result %1 was deleted.").arg(number) + u'\n');
    }
};

ExitCode runDrill(const Invocation& invocation)
{
    if (const std::optional<Message> problem = drillUsageProblem(invocation))
        return console::refuse(*problem);
    const Parsed<std::optional<DrillKind>> givenKind = drillKindFrom(invocation);
    const Parsed<std::optional<int>> givenNumber = wholeNumberOption(invocation, "delete", 1);
    if (!givenKind || !givenNumber)
        return console::refuse(givenKind ? givenNumber.error() : givenKind.error());
    const std::optional<DrillKind> kind = *givenKind;
    const std::optional<int> toDelete = *givenNumber;
    const std::optional<ClusterInput> input = openCluster(invocation);
    const std::shared_ptr<const Engine> engine = input ? startEngine(input->cluster) : nullptr;
    if (!input || !engine)
        return ExitCode::BadInput;

    DrillTargets targets;
    if (kind && invocation.has("target")) {
        targets[*kind] = invocation.value("target").toStdString();
        if (const Parsed<Drill> drill = planDrillOn(*engine, *kind, targets[*kind]); !drill)
            return console::refuse(Message("--target: %1", drill.error()));
    }
    const QString cluster = invocation.arguments.value(0);
    const QString historyPath = cluster == "-" ? QString() : historyPathOf(cluster);
    Loaded<DrillBook> book = loadDrillBook(*engine, historyPath, targets);
    console::report(book.diagnostics);
    if (!book.value)
        return ExitCode::BadInput;
    DrillRun run{invocation, *input, *engine, historyPath, std::move(*book.value)};
    if (toDelete)
        return run.remove(*toDelete);
    return kind && invocation.has("record") ? run.record(*kind) : run.show(kind);
}

} // namespace

Command drillCommand()
{
    using Takes = Option::Takes;
    const Options own{
        {"kind", Takes::OneValue, "KIND",
         CommandLine::tr("Only this drill: host, gpu, rail, uplink, pfc, decode-overload or slow-storage.")},
        {"target", Takes::OneValue, "X", CommandLine::tr("With --kind or --record: another target than the plan's.")},
        {"delete", Takes::OneValue, "N", CommandLine::tr("Delete result N.")},
        {"record", Takes::OneValue, "KIND",
         CommandLine::tr("Keep a result of this drill in NAME.faultmap.db, beside the cluster file.")}};
    return {
        .name = "drill",
        .summary = CommandLine::tr("Plan acceptance drills, record their results and judge them."),
        .arguments = {clusterArgument()},
        .options = own + drillResultOptions() + clusterOptions() + jsonOptions(),
        .examples =
            {"faultmap drill cluster.yaml", "faultmap drill cluster.yaml --kind host --target gpu17",
             "faultmap drill cluster.yaml --record host --affected pretrain=down --alert yes --recovery-time 4min",
             "faultmap drill cluster.yaml --record rail --from-snapshot last --alert no"},
        .run = runDrill,
    };
}

} // namespace faultmap
