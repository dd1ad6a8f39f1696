#include "widgets/panels/findings_panel.h"

#include "model/wording/health_story.h"
#include "widgets/diagrams/shading.h"

#include <QFileInfo>

namespace faultmap {

FindingsPanel::FindingsPanel(QWidget* parent) : TablePanel(parent)
{
    setObjectName("findings");
    connect(this, &TablePanel::rowChosen, this, [this](std::size_t row) {
        if (const std::vector<Part> parts = m_entries[row].sentence.parts(); !parts.empty())
            emit partsChosen({parts.front()});
    });
    setScene({});
}

std::vector<FindingsPanel::Entry> FindingsPanel::entriesOf(const Cluster& cluster, const Assessment& assessment)
{
    std::vector<Entry> entries;
    for (const Finding& finding : assessment.findings)
        entries.push_back(
            {finding.severity, termFor(finding.check), findingSentence(cluster, finding), placeText(finding.where)});
    for (const Finding& finding : assessment.ofUnmatched.findings)
        entries.push_back(
            {finding.severity, termFor(finding.check), findingSentence(finding), placeText(finding.where)});
    for (const Sentence& alarm : alarmSentences(cluster, assessment))
        entries.push_back({Condition::Info, tr("not judged"), alarm});
    for (const Unmatched& unmatched : assessment.unmatched)
        entries.push_back(
            {Condition::Unknown, tr("matched nothing"), unmatchedLine(unmatched), placeText(unmatched.where)});
    for (const Sentence& caveat : healthCaveats(cluster, assessment))
        entries.push_back({{}, tr("caveat"), caveat});
    for (const QString& line : scopeLines(assessment, assessment.unread))
        entries.push_back({{}, tr("scope"), line});
    return entries;
}

void FindingsPanel::setScene(const Scene& scene)
{
    setRows({}, {});
    m_entries = scene.assessment ? entriesOf(scene.cluster(), *scene.assessment) : std::vector<Entry>();
    Markup summary;
    if (scene.assessment)
        summary.strong(healthHeadline(*scene.assessment)).plain(" · ").plain(coverageLine(*scene.assessment));
    else
        summary.plain(tr("No counters are open. Drop the text of dcgm-exporter or node_exporter on the window."));
    setRows({{tr("Severity"), tr("Check"), tr("Evidence"), tr("Finding")},
             m_entries.size(),
             [this](std::size_t row, int column) {
                 const Entry& entry = m_entries[row];
                 return std::array{entry.severity ? termFor(*entry.severity) : QString(), entry.kind,
                                   QFileInfo(entry.place).fileName(), entry.sentence.plain()}[column];
             },
             [this](std::size_t row) {
                 const std::optional<Condition> severity = m_entries[row].severity;
                 return severity ? std::optional(lookOf(*severity)) : std::nullopt;
             },
             [this](std::size_t row, int column) {
                 return column == 0
                            ? std::optional(-static_cast<double>(m_entries[row].severity.value_or(Condition::Unknown)))
                            : std::nullopt;
             }},
            std::move(summary));
}

} // namespace faultmap
