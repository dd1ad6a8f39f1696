#include "widgets/panels/findings_panel.h"

#include "model/wording/health_story.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"

#include <QComboBox>
#include <QFileInfo>

namespace faultmap {

FindingsPanel::FindingsPanel(QWidget* parent) : TablePanel(parent), m_checkBox(new QComboBox)
{
    setObjectName("findings");
    m_checkBox->setObjectName("check");
    m_checkBox->setAccessibleName(tr("Show only one check"));
    m_checkBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_checkBox->setMaxVisibleItems(30);
    addControl(m_checkBox);
    connect(m_checkBox, &QComboBox::activated, this, [this](int index) {
        m_only = index > 0 ? std::optional(m_offered[index - 1]) : std::nullopt;
        showRows();
    });
    connect(this, &TablePanel::rowChosen, this, [this](std::size_t row) {
        const Entry& entry = m_entries[row];
        const std::vector<Part> parts = entry.finding ? std::vector{entry.finding->component} : entry.sentence.parts();
        if (!parts.empty() && parts.front())
            emit partsChosen({parts.front()});
    });
    connect(this, &TablePanel::rowActivated, this, [this](std::size_t row) {
        if (const SourceLocation& where = m_entries[row].place(); !where.file.empty())
            emit placeChosen(where);
    });
    setScene({});
}

void FindingsPanel::setScene(const Scene& scene)
{
    setRows({}, {}); // The rows point into the old scene.
    m_scene = {.study = scene.study, .assessment = scene.assessment};
    offerChecks();
    showRows();
}

void FindingsPanel::offerChecks()
{
    std::map<Check, std::size_t> counts;
    if (const Assessment* assessment = m_scene.assessment.get())
        for (const auto* findings : {&assessment->findings, &assessment->ofUnmatched.findings})
            for (const Finding& finding : *findings)
                ++counts[finding.check];
    if (m_only && (counts.size() < 2 || !counts.contains(*m_only)))
        m_only.reset();
    m_offered.clear();
    m_checkBox->clear();
    m_checkBox->addItem(tr("All checks"));
    for (const auto& [check, count] : counts) {
        m_offered.push_back(check);
        m_checkBox->addItem(filled(tr("%1 (%2)"), {termFor(check), figures::count(count)}));
        if (m_only == check)
            m_checkBox->setCurrentIndex(m_checkBox->count() - 1);
    }
    m_checkBox->setVisible(counts.size() > 1);
}

void FindingsPanel::addRemarks(const Assessment& assessment)
{
    const Cluster& cluster = m_scene.cluster();
    for (const Sentence& alarm : alarmSentences(cluster, assessment))
        m_entries.push_back({nullptr, Condition::Info, tr("not judged"), alarm});
    for (const Unmatched& unmatched : assessment.unmatched)
        m_entries.push_back(
            {nullptr, Condition::Unknown, tr("matched nothing"), unmatchedLine(unmatched), unmatched.where});
    for (const Sentence& caveat : healthCaveats(cluster, assessment))
        m_entries.push_back({nullptr, {}, tr("caveat"), caveat});
    for (const QString& line : scopeLines(assessment, assessment.unread))
        m_entries.push_back({nullptr, {}, tr("scope"), line});
}

QString FindingsPanel::cellOf(const Entry& entry, int column) const
{
    const Finding* finding = entry.finding;
    switch (column) {
    case 0:
        return entry.severity ? termFor(*entry.severity) : QString();
    case 1:
        return finding ? termFor(finding->check) : entry.kind;
    case 2:
        return entry.place().file.empty() ? QString() : QFileInfo(placeText(entry.place())).fileName();
    default:
        if (!finding)
            return entry.sentence.plain();
        return (finding->component ? findingSentence(m_scene.cluster(), *finding) : findingSentence(*finding)).plain();
    }
}

void FindingsPanel::showRows()
{
    setRows({}, {});
    m_entries.clear();
    Markup summary;
    if (const Assessment* assessment = m_scene.assessment.get()) {
        for (const auto* findings : {&assessment->findings, &assessment->ofUnmatched.findings})
            for (const Finding& finding : *findings)
                if (!m_only || finding.check == m_only)
                    m_entries.push_back({&finding, finding.severity});
        std::ranges::stable_sort(m_entries, std::greater(), &Entry::severity);
        if (!m_only)
            addRemarks(*assessment);
        summary.strong(healthHeadline(*assessment)).plain(" · ").plain(coverageLine(*assessment));
    } else {
        summary.plain(tr("No counters are open. Drop counters or logs on the window."));
    }
    setRows({{tr("Severity"), tr("Check"), tr("Evidence"), tr("Finding")},
             m_entries.size(),
             [this](std::size_t row, int column) { return cellOf(m_entries[row], column); },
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
