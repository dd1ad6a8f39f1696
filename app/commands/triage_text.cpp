#include "app/commands/triage_text.h"

#include "app/commands/console.h"
#include "model/wording/health_story.h"
#include "model/wording/impact_story.h"
#include "model/wording/language/typography.h"

namespace faultmap {
namespace {

Tone toneOfCondition(Condition condition)
{
    return condition == Condition::Critical  ? Tone::Bad
           : condition == Condition::Warning ? Tone::Warning
                                             : Tone::Heading;
}

class TriageLines {
public:
    void add(int depth, const QString& line) { m_text += QString(depth * 2, u' ') + line + u'\n'; }
    void addHeading(const QString& heading, Tone tone = Tone::Heading)
    {
        m_text += u'\n' + console::inTone(tone, heading) + u'\n';
    }

    void addEvidence(const std::vector<EvidenceLine>& lines)
    {
        for (const EvidenceLine& line : lines) {
            const QString place = typography::withAside({}, placeText(line.where));
            add(2, line.text.plain() + (line.where.file.empty() ? QString() : console::inTone(Tone::Quiet, place)));
        }
    }

    /// A command stands alone on its line, so that it can be copied whole.
    void addRemedies(const std::vector<Remedy>& remedies)
    {
        for (const Remedy& remedy : remedies) {
            add(2, remedy.text.plain());
            if (!remedy.command.isEmpty())
                add(4, remedy.command);
        }
    }

    void addCause(std::size_t number, const CauseStory& cause)
    {
        addHeading(QString::number(number) + ". " + cause.title.plain(), toneOfCondition(cause.severity));
        add(1, filled(CommandLine::tr("Domain: %1. Severity: %2. Certainty: %3. %4"),
                      {cause.domain, termFor(cause.severity), cause.certainty, cause.reach}));
        for (const Sentence& reason : cause.reasoning)
            add(1, reason.plain());
        add(1, CommandLine::tr("Evidence"));
        addEvidence(cause.evidence);
        if (!cause.victims.empty())
            add(1, CommandLine::tr("What follows from it"));
        addEvidence(cause.victims);
        add(1, CommandLine::tr("What to do"));
        addRemedies(cause.actions);
    }

    void addSection(const QString& heading, const std::vector<Sentence>& sentences)
    {
        if (!sentences.empty())
            addHeading(heading);
        for (const Sentence& sentence : sentences)
            add(1, sentence.plain());
    }

    const QString& text() const { return m_text; }

private:
    QString m_text;
};

} // namespace

QString triageText(const Cluster& cluster, const TriageStory& story, const Impact& impact, std::size_t mostCauses)
{
    TriageLines lines;
    lines.add(0, console::inTone(toneOfCondition(story.condition), story.headline.plain()));
    lines.add(0, story.coverage);
    std::vector<Sentence> others;
    for (std::size_t i = 0; i < story.causes.size(); ++i) {
        if (i < mostCauses)
            lines.addCause(i + 1, story.causes[i]);
        else
            others.push_back(story.causes[i].title);
    }
    lines.addSection(CommandLine::tr("More causes (--all explains them)"), others);

    if (!story.hang.empty())
        lines.addHeading(CommandLine::tr("The hang, step by step"));
    for (const HangStepStory& step : story.hang) {
        lines.add(1, filled(CommandLine::tr("%1: %2"), {step.title, step.outcome}));
        lines.addEvidence(step.evidence);
        lines.addRemedies(step.toCollect);
    }
    lines.addSection(CommandLine::tr("Step time"), story.steps);
    // Without a fault the model would say that all work runs, which the readings may not bear out.
    if (!impact.faults.empty()) {
        lines.addHeading(CommandLine::tr("Impact"));
        const QString told = asText(cluster, tellImpact(cluster, impact), {.highlight = console::inTone});
        for (const QString& line : told.trimmed().split(u'\n'))
            lines.add(line.isEmpty() ? 0 : 1, line);
    }
    lines.addSection(CommandLine::tr("What this rests on"), story.caveats);
    return lines.text();
}

} // namespace faultmap
