#include "model/wording/grouping.h"
#include "model/wording/impact_story.h"
#include "model/wording/language/typography.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

class StoryText {
public:
    explicit StoryText(Highlighter highlight) : m_highlight(std::move(highlight)) {}

    QString inTone(Tone tone, const QString& text) const { return m_highlight ? m_highlight(tone, text) : text; }

    void addBlock(const QStringList& lines) { m_blocks << lines.join('\n') + '\n'; }

    void addSection(const QString& title, const std::vector<Sentence>& sentences, Tone tone = Tone::Heading)
    {
        if (sentences.empty())
            return;
        QStringList lines{inTone(tone, title)};
        for (const Sentence& sentence : sentences)
            lines << "  " + sentence.plain();
        addBlock(lines);
    }

    void addWorkload(const WorkloadStory& workload)
    {
        const QString facts =
            workload.tenant.isEmpty() ? workload.size : typography::commaList({workload.tenant, workload.size});
        QStringList lines{filled(Words::tr("%1 (%2): %3"),
                                 {inTone(Tone::Heading, workload.name), facts,
                                  inTone(workload.harm == Harm::Stopped ? Tone::Bad : Tone::Warning, workload.state)})};

        const QString now = Words::tr("Now");
        const QString afterwards = Words::tr("Afterwards");
        const QString why = Words::tr("Why");
        const qsizetype width = std::max({typography::terminalWidth(now), typography::terminalWidth(afterwards),
                                          typography::terminalWidth(why)}) +
                                2;
        const auto addRow = [&](const QString& label, const QString& text) {
            lines << "  " + typography::padded(label, width) + text;
        };
        addRow(now, workload.now);
        if (!workload.afterwards.isEmpty())
            addRow(afterwards, workload.afterwards);
        for (const Sentence& step : workload.why) {
            const bool isFirst = &step == &workload.why.front();
            addRow(isFirst ? why : QString(), (isFirst ? "" : "> ") + step.plain());
        }
        addBlock(lines);
    }

    QString text() const { return m_blocks.join('\n'); }

private:
    Highlighter m_highlight;
    QStringList m_blocks;
};

std::vector<Sentence> namedByState(const Cluster& cluster, std::span<const WorkloadStory> stories)
{
    std::vector<Sentence> sentences;
    for (const std::vector<const WorkloadStory*>& group : groupedBy(stories, &WorkloadStory::state)) {
        std::vector<Part> workloads(group.size());
        std::ranges::transform(group, workloads.begin(), &WorkloadStory::workload);
        sentences.push_back(
            Sentence::fill(Words::tr("%1: %2"), {group.front()->state, Sentence::naming(cluster, workloads)}));
    }
    return sentences;
}

} // namespace

QString asText(const Cluster& cluster, const ImpactStory& story, const TextStyle& style)
{
    StoryText text(style.highlight);
    const QString name = QString::fromStdString(cluster.name);
    text.addBlock({text.inTone(Tone::Heading,
                               name.isEmpty() ? story.headline : filled(Words::tr("%1: %2"), {name, story.headline}))});
    text.addSection(Words::tr("Faults"), story.faults);
    text.addSection(Words::tr("Hardware"), story.hardware);
    const std::span<const WorkloadStory> affected = story.affected;
    const std::size_t told = std::min(affected.size(), style.mostWorkloads);
    for (const WorkloadStory& workload : affected.first(told))
        text.addWorkload(workload);
    text.addSection(Words::tr("Also hit"), namedByState(cluster, affected.subspan(told)));
    if (!story.unaffected.empty() && !story.affected.empty())
        text.addBlock({filled(Words::tr("Unaffected: %1"), {Sentence::naming(cluster, story.unaffected)})});
    text.addSection(Words::tr("Redundancy lost"), story.redundancyLost);
    text.addSection(Words::tr("What to do"), story.actions);
    text.addSection(Words::tr("Warnings"), story.warnings, Tone::Warning);
    text.addSection(Words::tr("Assumptions"), story.assumptions);
    return text.text();
}

} // namespace faultmap
