#include "model/formats/json/triage_json.h"

#include "model/formats/json/health_json.h"
#include "model/formats/json/impact_json.h"
#include "model/formats/json/json_values.h"
#include "model/formats/json/step_json.h"
#include "model/wording/health_story.h"

namespace faultmap::json {
namespace {

QJsonArray plainSentences(const std::vector<Sentence>& sentences)
{
    return arrayOf(sentences, [](const Sentence& sentence) { return sentence.plain(); });
}

QJsonArray remedyList(const std::vector<Remedy>& remedies)
{
    return arrayOf(remedies, [](const Remedy& remedy) {
        return QJsonObject{{"text", remedy.text.plain()},
                           {"command", remedy.command.isEmpty() ? QJsonValue() : QJsonValue(remedy.command)}};
    });
}

} // namespace

QJsonObject triage(const Cluster& cluster, const Readings& readings, const Assessment& assessment,
                   const Diagnosis& diagnosis, const Impact& impact)
{
    const TriageStory story = tellTriage(cluster, readings, assessment, diagnosis, impact);
    const QJsonObject health = json::assessment(cluster, assessment);
    const QJsonArray findings = health["findings"].toArray();
    const auto findingsAt = [&](const std::vector<std::size_t>& indices) {
        return arrayOf(indices, [&](std::size_t index) {
            QJsonObject finding = findings[static_cast<qsizetype>(index)].toObject();
            finding["text"] = findingSentence(cluster, assessment.findings[index]).plain();
            return finding;
        });
    };
    const auto faultList = [&](const Faults& faults) {
        return arrayOf(faults, [&](const Fault& each) { return fault(cluster, each); });
    };

    QJsonArray causes;
    for (std::size_t i = 0; i < diagnosis.causes.size(); ++i) {
        const RootCause& cause = diagnosis.causes[i];
        const CauseStory& told = story.causes[i];
        causes.append(QJsonObject{{"component", reference(cluster, cause.component)},
                                  {"kind", text(keyOf(cause.kind))},
                                  {"domain", text(keyOf(cause.domain))},
                                  {"severity", text(keyOf(cause.severity))},
                                  {"certainty", text(keyOf(cause.certainty))},
                                  {"title", told.title.plain()},
                                  {"reasoning", plainSentences(told.reasoning)},
                                  {"crosses_tenants", told.crossesTenants},
                                  {"tenants", references(cluster, asParts(told.tenants))},
                                  {"workloads", references(cluster, cause.workloads)},
                                  {"members", references(cluster, cause.members)},
                                  {"unseen", references(cluster, cause.unseen)},
                                  {"alternatives", references(cluster, cause.alternatives)},
                                  {"evidence", findingsAt(cause.evidence)},
                                  {"victims", findingsAt(cause.victims)},
                                  {"faults", faultList(cause.faults)},
                                  {"actions", remedyList(told.actions)}});
    }
    QJsonArray hang;
    for (std::size_t i = 0; i < diagnosis.hang.size(); ++i) {
        const HangStep& step = diagnosis.hang[i];
        hang.append(QJsonObject{{"step", text(keyOf(step.kind))},
                                {"state", text(keyOf(step.state))},
                                {"evidence", findingsAt(step.evidence)},
                                {"hosts_to_ask", references(cluster, asParts(step.hostsToAsk))},
                                {"collect", remedyList(story.hang[i].toCollect)}});
    }

    QJsonObject result{{"headline", story.headline.plain()},
                       {"condition", text(keyOf(story.condition))},
                       {"causes", causes},
                       {"hang", hang},
                       {"stopped", references(cluster, diagnosis.hung)},
                       {"steps", arrayOf(analyseSteps(cluster, readings, impact),
                                         [&](const StepAnalysis& each) { return stepAnalysis(cluster, each); })},
                       {"impact", json::impact(cluster, impact)},
                       {"caveats", plainSentences(story.caveats)}};
    for (const char* key :
         {"evidence", "coverage", "unmatched", "unmatched_findings", "stale", "silent", "silent_hosts"})
        result[QLatin1String(key)] = health[QLatin1String(key)];
    return result;
}

} // namespace faultmap::json
