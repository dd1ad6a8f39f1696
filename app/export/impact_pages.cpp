#include "app/export/impact_pages.h"

#include "model/wording/health_story.h"
#include "model/wording/impact_story.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/drawing/theme.h"
#include "widgets/diagrams/shading.h"

#include <QAbstractTextDocumentLayout>

namespace faultmap {
namespace {

constexpr std::size_t mostTableRows = 300;

class ImpactHtml {
public:
    explicit ImpactHtml(const Export& drawn)
        : m_drawn(drawn), m_cluster(drawn.scene.cluster()), m_impact(*drawn.scene.impact)
    {
    }

    QString write() &&
    {
        const ImpactStory story = tellImpact(m_cluster, m_impact);
        writeTotals();
        writeWorkloads(story);
        // A few are in every page's heading.
        if (story.faults.size() > 3)
            writeList(Exported::tr("Faults in force"), story.faults);
        writeList(Exported::tr("Hardware"), story.hardware);
        writeList(Exported::tr("Warnings"), story.warnings);
        writeList(Exported::tr("What to do"), story.actions);
        writeList(Exported::tr("Redundancy lost"), story.redundancyLost);
        if (m_drawn.scene.assessment)
            writeFindings(*m_drawn.scene.assessment);
        writeList(Exported::tr("Assumptions"), story.assumptions);
        std::vector<Sentence> empty;
        for (const Sheet& sheet : m_drawn.sheets)
            if (!sheet.drawing.notice.isEmpty())
                empty.emplace_back(titleOf(sheet.view) + ": " + sheet.drawing.notice);
        writeList(Exported::tr("Views with nothing to show"), empty);
        writeList(Exported::tr("Limits of the model"), {modelLimits()});
        return m_html;
    }

private:
    static QString cell(const QString& text) { return "<td>" + text.toHtmlEscaped() + "</td>"; }
    static QString cellIn(Look look, const QString& text)
    {
        const Swatch swatch = swatchOf(Theme::Light, look);
        return "<td bgcolor='" + swatch.fill.name() + "' style='white-space: nowrap; color: " + swatch.onFill.name() +
               "'>" + text.toHtmlEscaped() + "</td>";
    }

    void beginTable(const QStringList& heads, const std::vector<int>& percentages)
    {
        m_html +=
            "<table width='100%' border='1' cellspacing='0' cellpadding='4' style='margin-bottom: 8px'><thead><tr>";
        for (qsizetype i = 0; i < heads.size(); ++i)
            m_html += QStringLiteral("<th align='left' width='%1%'>").arg(percentages[i]) + heads[i].toHtmlEscaped() +
                      "</th>";
        m_html += "</tr></thead>";
    }
    void endTable(std::size_t rows)
    {
        m_html += "</table>";
        if (rows > mostTableRows)
            m_html += "<p>" +
                      Exported::tr("%1 more rows are left out; --json has them all.")
                          .arg(figures::count(rows - mostTableRows)) +
                      "</p>";
    }

    void writeList(const QString& title, const std::vector<Sentence>& items)
    {
        if (items.empty())
            return;
        // One paragraph, so that the title is not left behind at the foot of a page.
        m_html += "<p><b>" + title.toHtmlEscaped() + "</b>";
        for (const Sentence& item : items)
            m_html += "<br>" + item.plain().toHtmlEscaped();
        m_html += "</p>";
    }

    void writeTotals()
    {
        const Totals& totals = m_impact.totals;
        const auto known = [](std::optional<double> value) {
            return value ? figures::number(*value) : Exported::tr("unknown");
        };
        beginTable({Exported::tr("GPUs stopped"), Exported::tr("GPUs slowed"), Exported::tr("GPUs dead"),
                    Exported::tr("NICs unlinked"), Exported::tr("Tenants hit"), Exported::tr("Tokens/s lost"),
                    Exported::tr("Requests/s dropped"), Exported::tr("Requests lost in flight")},
                   {12, 11, 11, 12, 11, 12, 15, 16});
        const auto ofWork = [&](const QString& figure, bool stated = true) {
            return stated && m_drawn.scene.knowsHarm() ? figure : Exported::tr("unknown");
        };
        const bool tokensStated =
            std::none_of(m_cluster.jobs.ids().begin(), m_cluster.jobs.ids().end(), [&](JobId job) {
                return m_impact.jobs[job].state > JobState::AtRisk && m_cluster.jobs[job].tokensPerStep == 0;
            });
        m_html += "<tr style='font-size: 16px'>";
        for (const QString& value :
             {ofWork(figures::count(totals.gpusStopped)), ofWork(figures::count(totals.gpusSlowed)),
              figures::count(totals.gpusDead), figures::count(totals.nicsUnlinked),
              ofWork(Exported::tr("%1 of %2").arg(totals.tenants.size()).arg(m_cluster.tenants.size()),
                     !m_cluster.tenants.empty()),
              ofWork(figures::large(totals.trainingTokensLostPerSecond), tokensStated),
              ofWork(known(totals.droppedRps)), ofWork(known(totals.inFlightLost))})
            m_html += cell(value);
        m_html += "</tr></table>";
    }

    void writeWorkloads(const ImpactStory& story)
    {
        std::vector<WorkloadStory> rows = story.affected;
        constexpr std::size_t mostUnaffectedRows = 12;
        if (story.unaffected.size() <= mostUnaffectedRows)
            for (const Part workload : story.unaffected)
                rows.push_back(tellWorkload(m_cluster, m_impact, workload));
        if (!rows.empty()) {
            m_html += "<p><b>" + Exported::tr("Jobs and services") + "</b></p>";
            beginTable({Exported::tr("Tenant"), Exported::tr("Workload"), Exported::tr("State"), Exported::tr("Now"),
                        Exported::tr("Afterwards"), Exported::tr("Why")},
                       {9, 12, 7, 19, 19, 34});
            for (const WorkloadStory& row : std::span(rows).first(std::min(rows.size(), mostTableRows))) {
                QStringList why;
                for (const Sentence& step : row.why)
                    why.append(step.plain());
                m_html += "<tr>" + cell(row.tenant) + "<td><b>" + row.name.toHtmlEscaped() + "</b><br>" +
                          row.size.toHtmlEscaped() + "</td>" +
                          cellIn(lookOfWorkload(m_cluster, m_impact, row.workload), row.state) + cell(row.now) +
                          cell(row.afterwards) + cell(why.join(" › ")) + "</tr>";
            }
            endTable(rows.size());
        }
        if (story.unaffected.size() > mostUnaffectedRows)
            writeList(Exported::tr("Unaffected"), {Sentence::naming(m_cluster, story.unaffected)});
    }

    void writeFindings(const Assessment& assessment)
    {
        const std::vector<Finding>& findings = assessment.findings;
        writeList(Exported::tr("Findings"), {healthHeadline(assessment), coverageLine(assessment)});
        if (!findings.empty()) {
            beginTable(
                {Exported::tr("Severity"), Exported::tr("Check"), Exported::tr("Finding"), Exported::tr("Evidence")},
                {8, 14, 56, 22});
            for (const Finding& finding : std::span(findings).first(std::min(findings.size(), mostTableRows)))
                m_html += "<tr>" + cellIn(lookOf(finding.severity), termFor(finding.severity)) +
                          cell(termFor(finding.check)) + cell(findingSentence(m_cluster, finding).plain()) +
                          cell(placeText(finding.where)) + "</tr>";
            endTable(findings.size());
        }
        writeList(Exported::tr("Readings worth a look"), alarmSentences(m_cluster, assessment));
        std::vector<Sentence> unmatched;
        for (const Unmatched& each : assessment.unmatched)
            unmatched.emplace_back(unmatchedLine(each));
        writeList(Exported::tr("Matched nothing"), unmatched);
        std::vector<Sentence> scope = healthCaveats(m_cluster, assessment);
        for (const QString& line : scopeLines(assessment, assessment.unread))
            scope.emplace_back(line);
        writeList(Exported::tr("What was checked"), scope);
    }

    const Export& m_drawn;
    const Cluster& m_cluster;
    const Impact& m_impact;
    QString m_html;
};

} // namespace

std::unique_ptr<QTextDocument> layOutImpact(const Export& drawn, QPaintDevice& device, QSizeF body)
{
    const QString html = ImpactHtml(drawn).write();
    auto document = std::make_unique<QTextDocument>();
    document->documentLayout()->setPaintDevice(&device);
    document->setUseDesignMetrics(true);
    document->setDocumentMargin(1);
    document->setDefaultFont(fontFor(html, 11, false));
    document->setDefaultStyleSheet("table { border-collapse: collapse; border-color: #d9dde4; border-style: solid; }"
                                   "th { background-color: #f4f6f8; color: #5d687c; font-weight: normal; }"
                                   "p { margin-top: 10px; margin-bottom: 3px; } b { font-weight: 600; }");
    document->setHtml(html);
    document->setPageSize(body);
    return document;
}

} // namespace faultmap
