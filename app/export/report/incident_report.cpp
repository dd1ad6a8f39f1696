#include "app/export/impact_pages.h"
#include "app/export/report/incident_charts.h"
#include "app/export/report/report_parts.h"
#include "model/health/diagnosis/diagnosis.h"
#include "model/wording/health_story.h"
#include "model/wording/phrases.h"
#include "model/wording/triage_story.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/shading.h"

namespace faultmap {
namespace {

constexpr std::size_t mostCausesExplained = 8;
constexpr std::size_t mostFindingsInReport = 60;

class IncidentWriter {
public:
    IncidentWriter(const ReportRequest& request, Report& report)
        : m_request(request), m_cluster(request.study->cluster()), m_assessment(*request.assessment),
          m_diagnosis(diagnose(m_cluster, *request.readings, m_assessment)), m_scene(report.plates.scene),
          m_text(report.text)
    {
        Faults faults = m_diagnosis.observedFaults();
        faults.insert(faults.end(), request.faults.begin(), request.faults.end());
        m_scene = sceneUnder(request, faults);
        m_scene.assessment = request.assessment;
        m_scene.colouring.by = ColourBy::Health;
        m_impact = tellImpact(m_cluster, *m_scene.impact);
        // The causes are of what was observed, whatever is simulated on top.
        m_triage = tellTriage(m_cluster, *request.readings, m_assessment, m_diagnosis,
                              request.study->engine().evaluate(m_diagnosis.observedFaults()));
        report.stamp = request.age.stamp();
        report.plates.age = request.age;
    }

    void write()
    {
        writeOpening(m_text, m_request, [this](Manuscript& summary, std::size_t most) { writeSummary(summary, most); });
        writeCauses();
        writeHarm();
        m_text.chapter(Reported::tr("Findings"));
        m_text.add(block::Paragraph{.text = healthHeadline(m_assessment), .leadsIn = !m_assessment.findings.empty()});
        writeFindings(m_text, m_cluster, m_assessment, mostFindingsInReport);
        writeReadingCharts(m_text, m_request, m_diagnosis);
        writeCoverage();
    }

private:
    void writeSummary(Manuscript& text, std::size_t most) const
    {
        const Look look = m_triage.condition == Condition::Critical  ? looks::critical
                          : m_triage.condition == Condition::Healthy ? Look{Tint::Accent}
                                                                     : looks::warning;
        text.add(block::Callout{look, m_triage.headline.plain(),
                                phrases::paragraph({m_request.age.sentence(), m_triage.coverage})});
        text.add(impactTotals(m_scene));
        std::vector<Sentence> simulated;
        for (const Fault& fault : m_request.faults)
            if (fault.origin == FaultOrigin::Simulated)
                simulated.push_back(faultLabel(m_cluster, fault));
        if (!simulated.empty())
            text.paragraph(Sentence::fill(Reported::tr("The impact includes what is only simulated: %1."),
                                          {Sentence::listing(simulated)}));

        block::Table causes{.columns = {Reported::tr("Severity"), Reported::tr("Cause"), Reported::tr("Certainty"),
                                        Reported::tr("Reach")},
                            .mostLines = 2};
        std::vector<Sentence> actions;
        for (const CauseStory& cause : m_triage.causes) {
            if (causes.rows.size() < most)
                causes.rows.push_back({block::Cell::filledWith(lookOf(cause.severity), termFor(cause.severity)),
                                       block::Cell::named(cause.title.plain()), cause.certainty, cause.reach});
            for (const Remedy& remedy : firstOf(cause.actions, m_triage.causes.size() == 1 ? 4 : 1))
                actions.push_back(m_triage.causes.size() == 1
                                      ? remedy.text
                                      : Sentence::fill(Reported::tr("%1: %2"), {cause.title, remedy.text}));
        }
        if (!causes.rows.empty())
            text.section(Reported::tr("Likely causes"));
        text.table(std::move(causes), m_triage.causes.size());

        std::vector<WorkloadStory> worstFirst = m_impact.affected;
        std::ranges::stable_sort(worstFirst, std::greater(), &WorkloadStory::harm);
        std::vector<Sentence> hit;
        hit.reserve(worstFirst.size());
        for (const WorkloadStory& workload : worstFirst)
            hit.emplace_back(
                filled(Reported::tr("%1 (%2): %3 %4"),
                       {workload.name, dotted({workload.tenant, workload.size}), workload.now, workload.afterwards}));
        if (hit.empty() || m_scene.impact->faults.empty())
            hit = {m_scene.headline()};
        writeBriefList(text, Reported::tr("Who is hit"), hit, most);
        writeBriefList(text, Reported::tr("What to do first"), actions, most, true);
        writeBriefList(text, Reported::tr("What is not known"), m_triage.caveats, std::min<std::size_t>(most, 3));
    }

    void writeEvidence(const QString& title, const std::vector<EvidenceLine>& lines)
    {
        block::Table table{{title, Reported::tr("Source")}};
        for (const EvidenceLine& line : lines)
            table.rows.push_back({line.text, line.where.file.empty() ? QString() : briefPlaceText(line.where)});
        m_text.table(std::move(table));
    }

    void writeRemedies(const std::vector<Remedy>& remedies)
    {
        int number = 0;
        for (const Remedy& remedy : remedies) {
            m_text.add(block::Paragraph{.text = remedy.text.plain(),
                                        .bullet = QString::number(++number) + '.',
                                        .leadsIn = !remedy.command.isEmpty()});
            m_text.command(remedy.command);
        }
    }

    void writeCauses()
    {
        m_text.chapter(Reported::tr("Causes and evidence"));
        if (m_triage.causes.empty())
            m_text.paragraph(
                Reported::tr("The readings point to no cause. That does not rule out one in what was not read."));
        std::vector<Sentence> others;
        for (std::size_t index = 0; index < m_triage.causes.size(); ++index) {
            const CauseStory& cause = m_triage.causes[index];
            if (index >= mostCausesExplained) {
                others.push_back(cause.title);
                continue;
            }
            m_text.section(cause.title.plain(), true);
            m_text.leadIn(filled(Reported::tr("Domain: %1. Severity: %2. Certainty: %3. %4"),
                                 {cause.domain, termFor(cause.severity), cause.certainty, cause.reach}));
            for (const Sentence& reason : cause.reasoning)
                m_text.paragraph(reason);
            writeEvidence(Reported::tr("Evidence"), cause.evidence);
            writeEvidence(Reported::tr("What follows from it"), cause.victims);
            if (!cause.actions.empty())
                m_text.minorHeading(Reported::tr("What to do"));
            writeRemedies(cause.actions);
        }
        m_text.list(Reported::tr("More causes, which 'faultmap triage --all' explains"), others);
        if (!m_triage.hang.empty())
            m_text.section(Reported::tr("The hang, step by step"), true);
        for (const HangStepStory& step : m_triage.hang) {
            m_text.bullet(filled(Reported::tr("%1: %2"), {step.title, step.outcome}));
            writeEvidence(Reported::tr("Evidence"), step.evidence);
            writeRemedies(step.toCollect);
        }
    }

    void writeHarm()
    {
        m_text.chapter(Reported::tr("Impact"));
        m_text.paragraph(m_scene.headline());
        // Without a fault the model would say that all work runs, which the readings may not bear out.
        if (!m_scene.impact->faults.empty()) {
            m_text.list(Reported::tr("Faults in force"), m_impact.faults);
            writeImpact(m_text, m_scene, m_impact, 30);
        }
        m_text.list(Reported::tr("Step time"), m_triage.steps);
    }

    void writeCoverage()
    {
        m_text.chapter(Reported::tr("Coverage and what is unknown"));
        m_text.leadIn(m_request.age.sentence());
        block::Table table{{Reported::tr("Part"), block::Column::ofFigures(Reported::tr("In the cluster")),
                            block::Column::ofFigures(Reported::tr("With readings")),
                            block::Column::ofFigures(Reported::tr("Checked")),
                            block::Column::ofFigures(Reported::tr("Unknown"))}};
        for (const Coverage& of : m_assessment.coverage)
            if (of.total > 0)
                table.rows.push_back({termFor(of.kind), figures::count(of.total), figures::count(of.seen),
                                      figures::count(of.checked), figures::count(of.total - of.checked)});
        m_text.table(std::move(table));
        m_text.list(Reported::tr("What this rests on"), m_triage.caveats);
        std::vector<Sentence> scope;
        for (const QString& line : scopeLines(m_assessment, m_assessment.unread))
            scope.emplace_back(line);
        m_text.list(Reported::tr("What was checked"), scope);
        m_text.list(Reported::tr("Readings"), {m_request.readingSources.begin(), m_request.readingSources.end()}, 8);
        m_text.list(Reported::tr("Assumptions"), m_impact.assumptions);
        writeLimits(m_text, m_request);
    }

    const ReportRequest& m_request;
    const Cluster& m_cluster;
    const Assessment& m_assessment;
    Diagnosis m_diagnosis;
    Scene& m_scene;
    Manuscript& m_text;
    ImpactStory m_impact;
    TriageStory m_triage;
};

} // namespace

Loaded<Report> composeIncidentReport(const ReportRequest& request, const PageProgress& progress)
{
    Report report{.kind = request.kind, .plates = {.paper = request.paper}};
    IncidentWriter(request, report).write();
    if (!writeDiagrams(report,
                       Reported::tr("The cluster coloured by what the readings show, with the faults in force."),
                       [&] { return progress(60, 100); }))
        return {};
    return {std::move(report), {}};
}

} // namespace faultmap
