#include "app/commands/compare_text.h"

#include "app/commands/console.h"
#include "app/commands/text_table.h"
#include "model/wording/figures.h"
#include "model/wording/impact_story.h"
#include "model/wording/sweep_phrases.h"

namespace faultmap {
namespace {

QString changedCablesText(const CablingComparison& cabling, std::size_t mostRows)
{
    TextRows rows;
    std::map<CableChange::Kind, std::size_t> counts;
    for (const CableChange& change : cabling.diff.changes) {
        const std::size_t place = counts[change.kind]++;
        const QString planned = cableText(*cabling.plan, change.planned, cabling.options.assumedInPlan);
        const QString found = cableText(*cabling.found, change.found, cabling.options.assumedInFound);
        if (place < mostRows && change.planned && change.found)
            rows.push_back({termFor(change.kind), planned, "→ " + found});
        else if (place < mostRows)
            rows.push_back({termFor(change.kind), planned + found});
        else if (place == mostRows)
            rows.push_back({termFor(change.kind), CommandLine::tr("and %1 more; --all lists them")
                                                      .arg(figures::count(cabling.diff.count(change.kind) - place))});
    }
    return alignedColumns(rows, 2);
}

QString comparedRiskText(const CompareReport& report)
{
    TextRows rows{{{}, "A", "B"}, {CommandLine::tr("GPU-hours lost")}, {CommandLine::tr("Requests lost")}};
    for (const CompareReport::Side& side : report.sides) {
        const QString unknown = CommandLine::tr("unknown");
        rows[1].append(side.sweep ? phrases::amount(side.sweep->riskPerYear.gpuHours) : unknown);
        rows[2].append(side.sweep ? phrases::amount(side.sweep->riskPerYear.requests) : unknown);
    }
    QString text = console::inTone(Tone::Heading, CommandLine::tr("Risk a year, from single failures")) + '\n' +
                   alignedColumns(rows, 2);
    if (!report.sides[0].sweep || !report.sides[1].sweep)
        text += "  " + CommandLine::tr("Without workloads the risk is unknown; --assume-job adds one.") + '\n';
    return text;
}

QString cablingText(const CablingComparison& cabling, std::size_t mostRows)
{
    QString text = console::inTone(Tone::Heading, cablingHeadline(cabling)) + '\n';
    if (cabling.diff.related)
        text += changedCablesText(cabling, mostRows);
    for (const Sentence& sentence : loneDeviceSentences(cabling))
        text += "  " + sentence.plain() + '\n';
    return text;
}

QString cableImpactText(const CompareReport& report)
{
    if (!report.impact)
        return {};
    const Cluster& plan = *report.sides[0].cluster;
    return '\n' + console::inTone(Tone::Heading, CommandLine::tr("What the missing and slower cables do to A")) + '\n' +
           asText(plan, tellImpact(plan, *report.impact), {.highlight = console::inTone});
}

} // namespace

QString compareText(const CompareReport& report, std::size_t mostRows)
{
    return alignedColumns({{"A", report.sides[0].path}, {"B", report.sides[1].path}}) + '\n' +
           cablingText(report.cabling, mostRows) + '\n' + comparedRiskText(report) + cableImpactText(report);
}

QString designCablesText(const CompareReport& report, std::size_t mostRows, bool all)
{
    const CablingDiff& diff = report.cabling.diff;
    const bool areFew = diff.changes.size() <= mostRows;
    if (diff.related && (all || areFew))
        return cablingText(report.cabling, mostRows) + (areFew && !all ? cableImpactText(report) : QString());
    return console::inTone(Tone::Heading, cablingHeadline(report.cabling)) + '\n' +
           (diff.related ? "  " + CommandLine::tr("--cables lists them.") + '\n' : QString());
}

} // namespace faultmap
