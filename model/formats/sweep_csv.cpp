#include "model/formats/sweep_csv.h"

#include "model/cluster/references.h"
#include "model/domains/sharing.h"
#include "model/formats/csv_writer.h"
#include "model/formats/json/json_values.h"
#include "model/formats/json/sweep_json.h"

namespace faultmap {
namespace {

/// An empty cell would add up as 0 in a spreadsheet.
QString sweepCell(std::optional<double> figure)
{
    return figure ? QString::number(*figure, 'g', 12) : QStringLiteral("unknown");
}

QStringList sweepCells(const Cluster& cluster, const SweepOutcome& outcome)
{
    const Totals& totals = outcome.totals;
    QStringList tenants;
    for (const TenantId tenant : totals.tenants)
        tenants << json::text(cluster.tenants[tenant].name);
    if (!listsWork(cluster)) {
        const QString unknown = sweepCell({});
        return {unknown, unknown, unknown, sweepCell(totals.gpusDead), sweepCell(totals.nicsUnlinked), {}, unknown,
                unknown, unknown, unknown};
    }
    return {sweepCell(totals.gpusStopped),
            sweepCell(totals.droppedRps),
            sweepCell(totals.gpusSlowed),
            sweepCell(totals.gpusDead),
            sweepCell(totals.nicsUnlinked),
            tenants.join(", "),
            sweepCell(totals.trainingTokensLostPerSecond),
            sweepCell(totals.inFlightLost),
            sweepCell(outcome.cost.gpuHours.exact()),
            sweepCell(outcome.cost.requests.exact())};
}

QStringList yearlyCells(const Cluster& cluster, PartKind kind, const Cost& each)
{
    const double rate = failureRateOf(cluster, kind).perYear;
    Cost risk;
    risk.add(each, rate);
    risk.gpuHours.incomplete |= !listsWork(cluster);
    risk.requests.incomplete |= !listsWork(cluster);
    return {sweepCell(rate), sweepCell(risk.gpuHours.exact()), sweepCell(risk.requests.exact())};
}

/// Lines are encoded as they come, since all cells of a large sweep would take gigabytes.
class SweepSheet {
public:
    explicit SweepSheet(const QStringList& heading) : m_bytes(writeCsv({heading})) {}

    void add(const QString& reference, const QByteArray& otherCells)
    {
        m_bytes += encoded({reference}).chopped(2) + ',' + otherCells;
    }
    static QByteArray encoded(const QStringList& cells) { return writeCsv({cells}).mid(writeCsv({}).size()); }
    QByteArray take() { return std::move(m_bytes); }

private:
    QByteArray m_bytes;
};

} // namespace

QByteArray sweepCsv(const Cluster& cluster, const Sweep& sweep)
{
    SweepSheet sheet({"fail", "kind", "gpus_stopped", "dropped_rps", "gpus_slowed", "gpus_dead", "nics_unlinked",
                      "tenants", "training_tokens_lost_per_s", "in_flight_lost", "lost_gpu_hours", "lost_requests",
                      "failures_per_year", "gpu_hours_per_year", "requests_per_year"});
    std::map<std::pair<OutcomeId, PartKind>, QByteArray> tails;
    for (const auto& [part, id] : sweep.scenarios) {
        QByteArray& tail = tails[{id, part.kind()}];
        if (const SweepOutcome& outcome = sweep.outcomes[id]; tail.isEmpty())
            tail = SweepSheet::encoded(QStringList(json::text(keyOf(part.kind()))) + sweepCells(cluster, outcome) +
                                       yearlyCells(cluster, part.kind(), outcome.cost));
        sheet.add(json::text(referenceTo(cluster, part)), tail);
    }
    for (const SweepPair& pair : sweep.pairs)
        sheet.add(json::pairReference(cluster, pair),
                  SweepSheet::encoded(QStringList("pair") + sweepCells(cluster, sweep.outcomes[pair.outcome]) +
                                      QStringList{"", "", ""}));
    return sheet.take();
}

} // namespace faultmap
