#include "model/wording/figures.h"
#include "model/wording/impact_story.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

/// Counts tenants where that covers all who are hit, and workloads otherwise. Empty if none is hit.
QString whoIsHit(const Cluster& cluster, const Impact& impact)
{
    std::size_t workloads = 0;
    bool allHaveTenants = true;
    const auto tally = [&](const auto& outcomes) {
        for (const auto id : outcomes.ids()) {
            if (harmOf(outcomes[id].state) != Harm::None) {
                ++workloads;
                allHaveTenants = allHaveTenants && cluster.tenantOf(id);
            }
        }
    };
    tally(impact.jobs);
    tally(impact.services);
    if (workloads == 0)
        return {};

    const std::size_t allWorkloads = cluster.jobs.size() + cluster.services.size();
    if (allWorkloads == 1 && !cluster.jobs.empty() && cluster.jobs[JobId(0)].assumed)
        return Words::tr("the assumed job is hit");
    if (allWorkloads == 1)
        return cluster.jobs.empty() ? Words::tr("the only service is hit") : Words::tr("the only job is hit");
    if (allHaveTenants && cluster.tenants.size() > 1)
        return Words::tr("%1 of %2 hit")
            .arg(figures::count(impact.totals.tenants.size()), counted(cluster.tenants.size(), PartKind::Tenant));
    return Words::tr("%1 of %2 workloads hit").arg(figures::count(workloads), figures::count(allWorkloads));
}

/// What is said when no workload is hit: only as much as the model can know.
QStringList whenNobodyIsHit(const Cluster& cluster, const Impact& impact)
{
    if (cluster.jobs.empty() && cluster.services.empty())
        return {Words::tr("harm to work is unknown, since no job or service is listed: "
                          "assume a job to see it (--assume-job)")};
    QStringList clauses;
    if (impact.faults.empty())
        clauses << Words::tr("every listed job and service runs");
    else if (cluster.services.empty() && std::ranges::all_of(cluster.jobs, &Job::assumed))
        clauses << Words::tr("the assumed job runs on, but real jobs may differ");
    else
        clauses << Words::tr("no listed job or service is hit");
    if (!impact.redundancyLost.empty())
        clauses << Words::tr("redundancy is lost");
    if (!impact.caveats.empty())
        clauses << Words::tr("see the warnings");
    return clauses;
}

} // namespace

QStringList totalsInWords(const Totals& totals)
{
    QStringList facts;
    const auto add = [&](std::size_t count, PartKind kind, const QString& pattern) {
        if (count > 0)
            facts << pattern.arg(counted(count, kind));
    };
    add(totals.gpusStopped, PartKind::Gpu, Words::tr("%1 stopped"));
    add(totals.gpusSlowed, PartKind::Gpu, Words::tr("%1 slowed"));
    if (!totals.droppedRps)
        facts << Words::tr("dropped requests unknown");
    else if (*totals.droppedRps > tolerance)
        facts << Words::tr("%1 dropped").arg(phrases::requestRate(*totals.droppedRps));
    add(totals.gpusDead, PartKind::Gpu, Words::tr("%1 dead"));
    add(totals.nicsUnlinked, PartKind::Nic, Words::tr("%1 unlinked"));
    return facts;
}

QString tellHeadline(const Cluster& cluster, const Impact& impact)
{
    QStringList clauses;
    if (impact.faults.empty())
        clauses << Words::tr("no faults");
    if (const QStringList totals = totalsInWords(impact.totals); !totals.isEmpty())
        clauses << totals.join(Words::tr(", "));
    const QString hit = whoIsHit(cluster, impact);
    clauses += hit.isEmpty() ? whenNobodyIsHit(cluster, impact) : QStringList{hit};

    QString headline = clauses.join(Words::tr("; "));
    headline.front() = headline.front().toUpper();
    return headline;
}

} // namespace faultmap
