#include "app/commands/compare/design_text.h"

#include "app/commands/command.h"
#include "app/commands/text_table.h"

namespace faultmap {

QString comparedDesignsText(const std::array<QString, 2>& names, const ComparisonStory& story,
                            const Highlighter& highlight)
{
    const auto inTone = [&](Tone tone, const QString& words) { return highlight ? highlight(tone, words) : words; };
    QString text = alignedColumns({{"A", names[0]}, {"B", names[1]}}) + '\n';
    for (const QString& sentence : story.conclusion)
        text += inTone(Tone::Heading, sentence) + '\n';
    for (const QString& sentence : story.findings)
        text += "  " + sentence + '\n';
    if (!story.caveats.isEmpty())
        text += '\n' + inTone(Tone::Warning, CommandLine::tr("Not like for like")) + '\n';
    for (const QString& sentence : story.caveats)
        text += "  " + sentence + '\n';

    TextRows rows;
    for (const ComparisonSection& section : story.sections) {
        rows.emplace_back();
        rows.push_back({inTone(Tone::Heading, section.title), inTone(Tone::Quiet, "A"), inTone(Tone::Quiet, "B")});
        for (const ComparisonRow& row : section.rows)
            rows.push_back({QString(row.isDetail ? 4 : 2, ' ') + row.label, row.cells[0], row.cells[1], row.difference,
                            row.standing == Standing::Worse ? inTone(Tone::Bad, row.verdict()) : row.verdict()});
    }
    text += alignedColumns(rows);
    if (!story.notes.isEmpty())
        text += '\n';
    for (const QString& note : story.notes)
        text += inTone(Tone::Quiet, note) + '\n';
    return text;
}

} // namespace faultmap
