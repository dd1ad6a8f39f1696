#include "app/export/report/report_parts.h"
#include "model/store/drills/drill_store.h"
#include "model/wording/drills/drill_story.h"
#include "widgets/diagrams/captions.h"

namespace faultmap {
namespace {

constexpr std::size_t mostDrillRows = 20;

bool isFailedDrill(DrillOutcome outcome)
{
    return toneOf(outcome) == Tone::Bad;
}

Look lookOfDrill(DrillOutcome outcome)
{
    if (outcome == DrillOutcome::Passed)
        return {Tint::Accent};
    if (outcome == DrillOutcome::NotApplicable)
        return looks::idle;
    return isFailedDrill(outcome) ? looks::critical : looks::warning;
}

struct DrillTally {
    std::size_t passed = 0;
    std::size_t failed = 0;
    std::size_t unsettled = 0; ///< Run, but neither passed nor failed.
    std::size_t notRun = 0;
    std::size_t notApplicable = 0;
};

DrillTally tallyOfDrills(const DrillBook& book)
{
    DrillTally tally;
    for (const DrillRecord& record : book) {
        const DrillOutcome outcome = record.outcome();
        ++(outcome == DrillOutcome::Passed          ? tally.passed
           : outcome == DrillOutcome::NotRun        ? tally.notRun
           : outcome == DrillOutcome::NotApplicable ? tally.notApplicable
           : isFailedDrill(outcome)                 ? tally.failed
                                                    : tally.unsettled);
    }
    return tally;
}

block::Callout acceptanceVerdict(const Cluster& cluster, const DrillBook& book, const DrillTally& tally)
{
    const QString headline = drillsHeadline(book);
    if (tally.failed > 0)
        return {looks::critical, Reported::tr("Not accepted: at least one drill failed"), headline};
    if (tally.passed + tally.unsettled == 0)
        return {looks::warning,
                tally.notRun > 0 ? Reported::tr("Not accepted: no drill has been run")
                                 : Reported::tr("Not judged: no drill applies to this cluster"),
                headline};
    if (tally.notRun + tally.unsettled > 0)
        return {looks::warning, Reported::tr("Not accepted yet: some drills are not run or not settled"), headline};
    if (std::ranges::any_of(cluster.jobs, &Job::assumed))
        return {looks::warning, Reported::tr("Every drill that applies has passed, but against an assumed job"),
                headline};
    return {{Tint::Accent}, Reported::tr("Every drill that applies has passed"), headline};
}

void writeAcceptanceSummary(Manuscript& text, const Cluster& cluster, const DrillBook& book,
                            const std::vector<DrillStory>& stories, std::size_t most)
{
    const DrillTally tally = tallyOfDrills(book);
    const auto figure = [](std::size_t count, const QString& label, Look look) {
        return block::KeyFigure{figures::count(count), label, count > 0 ? look : Look{Tint::Ink}};
    };
    text.add(acceptanceVerdict(cluster, book, tally));
    text.add(block::KeyFigures{figure(tally.passed, Reported::tr("Passed"), {Tint::Accent}),
                               figure(tally.failed, Reported::tr("Failed"), looks::critical),
                               figure(tally.unsettled, Reported::tr("Run, but not settled"), looks::warning),
                               figure(tally.notRun, Reported::tr("Not run"), looks::warning),
                               figure(tally.notApplicable, Reported::tr("Do not apply"), {Tint::Ink})});
    block::Table table{.columns = {Reported::tr("Drill"), Reported::tr("Verdict"), Reported::tr("Why")},
                       .mostLines = 3};
    std::vector<Sentence> findings;
    for (std::size_t index = 0; index < book.size(); ++index) {
        const DrillStory& story = stories[index];
        const DrillOutcome outcome = book[index].outcome();
        table.rows.push_back({block::Cell::named(termFor(book[index].drill.kind), story.target),
                              block::Cell::filledWith(lookOfDrill(outcome), termFor(outcome)),
                              !story.results.empty()            ? story.results.front().headline
                              : outcome == DrillOutcome::NotRun ? Reported::tr("No result is recorded.")
                                                                : story.purpose});
        if (story.results.empty())
            continue;
        QStringList open = story.results.front().findings;
        if (outcome != DrillOutcome::Passed)
            open.prepend(story.results.front().headline);
        for (const QString& finding : open)
            findings.emplace_back(filled(Reported::tr("%1: %2"), {termFor(book[index].drill.kind), finding}));
    }
    text.section(Reported::tr("The drills"));
    text.table(std::move(table));
    writeBriefList(text, Reported::tr("What escaped, or is still open"), findings, most);
}

void writeDrillFacts(Manuscript& text, const std::vector<DrillFact>& facts)
{
    block::Table table{{QString(), QString()}};
    for (const DrillFact& fact : firstOf(facts, mostDrillRows))
        table.rows.push_back({block::Cell::named(fact.label), fact.value});
    text.table(std::move(table), facts.size());
}

void writeDrillSteps(Manuscript& text, const QString& title, const std::vector<DrillStep>& steps)
{
    constexpr qsizetype mostCommands = 8;
    if (!steps.empty())
        text.minorHeading(title);
    int number = 0;
    for (const DrillStep& step : steps) {
        text.add(block::Paragraph{
            .text = step.text, .bullet = QString::number(++number) + '.', .leadsIn = !step.commands.isEmpty()});
        text.command(step.commands.mid(0, mostCommands).join('\n'));
        if (step.commands.size() > mostCommands)
            text.note(Reported::tr("And %1 more lines, which 'faultmap drill' prints.")
                          .arg(figures::count(step.commands.size() - mostCommands)));
    }
}

void writeDrillResults(Manuscript& text, const DrillStory& story)
{
    if (story.results.empty()) {
        text.add(block::Callout{looks::warning, Reported::tr("Not run"), {}});
        return;
    }
    const DrillResultStory& newest = story.results.front();
    text.add(block::Callout{lookOfDrill(newest.outcome), newest.headline, newest.title});
    text.list({}, {newest.findings.begin(), newest.findings.end()});
    writeDrillFacts(text, newest.facts);
    std::vector<Sentence> earlier;
    for (const DrillResultStory& result : std::span(story.results).subspan(1))
        earlier.emplace_back(filled(Reported::tr("%1: %2"), {result.title, result.headline}));
    text.list(Reported::tr("Earlier results"), earlier, 5);
}

void writeDrill(Manuscript& text, const ReportRequest& request, const DrillRecord& record, const DrillStory& story)
{
    text.chapter(story.title);
    text.leadIn(story.purpose);
    writeDrillResults(text, story);
    if (record.drill.obstacle)
        return;
    text.minorHeading(Reported::tr("Predicted boundary"));
    writeDrillFacts(text, story.affected);
    text.paragraph(story.boundary);
    const Scene scene = sceneUnder(request, record.drill.faults);
    writeFaultFigure(text, scene,
                     filled(Reported::tr("The predicted boundary, with %1: %2"),
                            {faultLabel(scene.cluster(), record.drill.faults.front()), scene.headline()}));
    writeDrillSteps(text, Reported::tr("How to inject it"), story.inject);
    writeDrillSteps(text, Reported::tr("How to undo it"), story.undo);
}

} // namespace

Loaded<Report> composeAcceptanceReport(const ReportRequest& request, const PageProgress& progress)
{
    const Cluster& cluster = request.study->cluster();
    const Loaded<DrillBook> loaded = loadDrillBook(request.study->engine(), request.historyPath);
    if (!loaded.value)
        return {std::nullopt, loaded.diagnostics};
    const DrillBook& book = *loaded.value;
    std::vector<DrillStory> stories;
    for (const DrillRecord& record : book)
        stories.push_back(tellDrill(cluster, record));

    Report report{.kind = request.kind, .plates = {.scene = sceneUnder(request, {}), .paper = request.paper}};
    Manuscript& text = report.text;
    writeOpening(text, request, [&](Manuscript& summary, std::size_t most) {
        writeAcceptanceSummary(summary, cluster, book, stories, most);
    });
    for (std::size_t index = 0; index < book.size(); ++index) {
        if (!progress(static_cast<int>(index), static_cast<int>(book.size())))
            return {};
        if (book[index].outcome() != DrillOutcome::NotApplicable)
            writeDrill(text, request, book[index], stories[index]);
    }
    text.chapter(Reported::tr("Assumptions and limits"));
    text.paragraph(drillCaution());
    text.paragraph(Reported::tr("A verdict holds the newest recorded result against what was predicted when it was "
                                "recorded. It speaks for that one target, not for every part of its kind."));
    writeLimits(text, request);
    writeSignOff(
        text, Reported::tr("Each party accepts the cluster, accepts it with conditions, or rejects it."),
        {Reported::tr("Test lead"), Reported::tr("Supplier"), Reported::tr("Operations"), Reported::tr("Owner")});
    return {std::move(report), loaded.diagnostics};
}

} // namespace faultmap
