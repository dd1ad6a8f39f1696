#include "app/commands/drill/drill_text.h"

#include "app/commands/console.h"
#include "app/commands/text_table.h"
#include "model/wording/sentence.h"

namespace faultmap {
namespace {

QString inToneOfDrill(DrillOutcome outcome, const QString& text)
{
    const std::optional<Tone> tone = toneOf(outcome);
    return tone ? console::inTone(*tone, text) : text;
}

QString drillFactsText(const std::vector<DrillFact>& facts)
{
    TextRows rows;
    for (const DrillFact& fact : facts)
        rows.push_back({fact.label, fact.value});
    return alignedColumns(rows, 4);
}

QString drillStepsText(const QString& title, const std::vector<DrillStep>& steps)
{
    QString text = "  " + title + u'\n';
    for (const DrillStep& step : steps) {
        text += "    " + step.text + u'\n';
        for (const QString& command : step.commands)
            text += "      " + command + u'\n';
    }
    return text;
}

} // namespace

QString drillOverviewText(const DrillBook& book)
{
    TextRows rows{drillHeads()};
    for (const DrillRecord& record : book) {
        QStringList& cells = rows.emplace_back(drillCells(record));
        cells[0] = QString::fromStdString(std::string(keyOf(record.drill.kind)));
        cells[1] = inToneOfDrill(record.outcome(), cells[1]);
    }
    return console::inTone(Tone::Heading, drillsHeadline(book)) + "\n\n" + alignedColumns(rows);
}

QString drillResultText(const DrillResultStory& result)
{
    QString text = "  " + result.title + "\n    " + inToneOfDrill(result.outcome, result.headline) + u'\n';
    for (const QString& finding : result.findings)
        text += "    " + finding + u'\n';
    return text + drillFactsText(result.facts);
}

QString drillText(const Cluster& cluster, const DrillRecord& record)
{
    const DrillStory story = tellDrill(cluster, record);
    const QString subject = record.drill.obstacle ? termFor(DrillOutcome::NotApplicable) : story.target;
    QString text = console::inTone(Tone::Heading, filled(CommandLine::tr("%1: %2"), {story.title, subject})) + "\n  " +
                   story.purpose + u'\n';
    if (!record.drill.obstacle)
        text += "  " + filled(CommandLine::tr("Predicted, for %1"), {story.faults}) + u'\n' +
                drillFactsText(story.affected) + "    " + story.boundary + u'\n' +
                drillStepsText(CommandLine::tr("To inject"), story.inject) +
                drillStepsText(CommandLine::tr("To undo"), story.undo);
    for (const DrillResultStory& result : story.results)
        text += drillResultText(result);
    return text;
}

} // namespace faultmap
