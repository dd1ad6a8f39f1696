#include "model/cluster/algorithms.h"
#include "model/health/checks.h"
#include "model/health/training/collective_runs.h"

#include <set>

namespace faultmap {
namespace {

/// Runs can be compared if they have the same collective, ranks, number of hosts and GPU model.
using BusbwLikeness = std::tuple<CollectiveRun::Kind, std::size_t, std::size_t, std::string>;

struct BusbwRun {
    const CollectiveRun* run = nullptr;
    BusbwLikeness likeness;
    std::map<const Subject*, int> ranksByHost; ///< Of the hosts that are being judged.
    bool acrossHosts = false;
    bool judged = false;
    std::vector<Finding> findings; ///< Yet without their component.
};

class BusbwJudge {
public:
    explicit BusbwJudge(const CheckContext& context) : m_context(context)
    {
        std::map<Device, const Subject*> subjects;
        for (const Subject& subject : context.subjects) {
            if (subject.device->kind == DeviceKind::Host)
                subjects.emplace(*subject.device, &subject);
        }
        for (const CollectiveRun& run : context.readings.collectiveRuns)
            add(run, subjects);
    }

    Judgements judgeAll() &&
    {
        for (BusbwRun& each : m_runs)
            judge(each);
        Judgements judgements;
        for (const BusbwRun& each : m_runs) {
            if (each.findings.empty() && each.judged)
                judgements.push_back({each.ranksByHost.begin()->first});
            if (each.findings.empty())
                continue;
            const std::vector<const Subject*> hosts = suspectsOf(each);
            for (Finding finding : each.findings) {
                finding.component = hosts.front()->match.part;
                finding.device = m_context.readings.devices[each.run->device].name;
                for (const Subject* host : hosts) {
                    if (host->match.part)
                        finding.related.push_back(host->match.part);
                }
                sortUnique(finding.related);
                judgements.push_back({hosts.front(), std::move(finding)});
            }
        }
        return judgements;
    }

private:
    struct Baseline {
        Speed best;
        int runs = 0;
    };

    void add(const CollectiveRun& run, const std::map<Device, const Subject*>& subjects)
    {
        std::map<Device, int> hosts;
        const std::vector<DeviceId> placed = run.gpus.empty() ? std::vector{run.device} : run.gpus;
        for (const DeviceId gpu : placed)
            ++hosts[training::testedHostOf(m_context.readings.devices[gpu])];
        BusbwRun entry{
            .run = &run,
            .likeness = {run.kind, run.gpus.size(), hosts.size(), m_context.readings.devices[placed.front()].model},
            .acrossHosts = hosts.size() > 1};
        for (const auto& [host, ranks] : hosts) {
            if (const auto subject = subjects.find(host); subject != subjects.end())
                entry.ranksByHost[subject->second] = ranks;
        }
        for (const CollectiveRun::Point& point : run.points) {
            Baseline& baseline = m_baselines[{entry.likeness, point.size.bytes()}];
            baseline.best = std::max(baseline.best, point.busBandwidth);
            ++baseline.runs;
        }
        // A run with some hosts in the cluster is judged there, and not again for the others.
        if (m_context.cluster ? !entry.ranksByHost.empty() : entry.ranksByHost.size() == hosts.size())
            m_runs.push_back(std::move(entry));
    }

    /// What the slowest host's NICs carry, as far as its ranks can use them. Zero if it is unknown.
    Speed lineRateOf(const BusbwRun& each) const
    {
        std::optional<Speed> least;
        if (!m_context.cluster || !each.acrossHosts)
            return {};
        for (const auto& [subject, ranks] : each.ranksByHost) {
            const Host& host = m_context.cluster->hosts[subject->match.host];
            Speed all;
            Speed fastest;
            for (const NicId id : host.nics) {
                if (const Nic& nic = m_context.cluster->nics[id]; nic.role == NicRole::Compute) {
                    all += nic.speed;
                    fastest = std::max(fastest, nic.speed);
                }
            }
            const double share = ranks / std::max<double>(ranks, static_cast<double>(host.gpus.size()));
            const Speed usable = std::max(fastest, all * share);
            least = std::min(least.value_or(usable), usable);
        }
        return least.value_or(Speed());
    }

    void report(BusbwRun& each, const CollectiveRun::Point& point, Symptom symptom, Condition severity,
                std::optional<Speed> expected = {}) const
    {
        const auto gigabytes = [](Speed speed) { return speed.gbps() / 8; };
        each.findings.push_back({.symptom = symptom,
                                 .severity = severity,
                                 .metric = Metric::BusBandwidth,
                                 .value = gigabytes(point.busBandwidth),
                                 .expected = expected ? std::optional(gigabytes(*expected)) : std::nullopt,
                                 .where = {m_context.readings.scrapes[each.run->scrape].file, point.line}});
    }

    void judge(BusbwRun& each) const
    {
        constexpr DataSize large = DataSize::fromBytes(1e9);
        constexpr DataSize steady = DataSize::fromBytes(1e6); // Below it, like runs differ by chance.
        const CollectiveRun& run = *each.run;
        const Speed lineRate = run.kind == CollectiveRun::Kind::AllReduce ? lineRateOf(each) : Speed();
        const Speed floor = lineRate * (m_context.thresholds[Threshold::BusbwOfLineRate] - tolerance);
        const double kept = 1 - m_context.thresholds[Threshold::BusbwShortfall] + tolerance;

        const CollectiveRun::Point* belowLine = nullptr;
        const CollectiveRun::Point* belowBaseline = nullptr;
        for (const CollectiveRun::Point& point : run.points) {
            if (point.size >= large && lineRate > Speed()) {
                each.judged = true;
                belowLine = point.busBandwidth < floor ? &point : belowLine;
            }
            const Baseline& baseline = m_baselines.at({each.likeness, point.size.bytes()});
            if (point.size >= steady && baseline.runs > 1 && baseline.best > Speed() &&
                run.kind != CollectiveRun::Kind::Unknown && !run.gpus.empty()) {
                each.judged = true;
                belowBaseline = point.busBandwidth <= baseline.best * kept ? &point : belowBaseline;
            }
        }
        if (const auto wrong = std::ranges::find(run.points, true, &CollectiveRun::Point::wrong);
            wrong != run.points.end())
            report(each, *wrong, Symptom::WrongResults, Condition::Critical);
        if (belowLine)
            report(each, *belowLine, Symptom::BusbwBelowLineRate, Condition::Critical, lineRate);
        else if (belowBaseline)
            report(each, *belowBaseline, Symptom::BusbwBelowBaseline, Condition::Warning,
                   m_baselines.at({each.likeness, belowBaseline->size.bytes()}).best);
        if (!run.finished)
            report(each, run.points.empty() ? CollectiveRun::Point() : run.points.back(), Symptom::RunUnfinished,
                   Condition::Warning);
    }

    /// The run's hosts, without those that did well in a like run, unless that leaves none.
    std::vector<const Subject*> suspectsOf(const BusbwRun& bad) const
    {
        std::set<const Subject*> cleared;
        for (const BusbwRun& other : m_runs) {
            if (other.judged && other.findings.empty() && other.likeness == bad.likeness) {
                for (const auto& [host, ranks] : other.ranksByHost)
                    cleared.insert(host);
            }
        }
        std::vector<const Subject*> all;
        std::vector<const Subject*> suspects;
        for (const auto& [host, ranks] : bad.ranksByHost) {
            all.push_back(host);
            if (!cleared.contains(host))
                suspects.push_back(host);
        }
        return suspects.empty() ? all : suspects;
    }

    const CheckContext& m_context;
    std::vector<BusbwRun> m_runs;
    std::map<std::pair<BusbwLikeness, double>, Baseline> m_baselines; ///< By size.
};

} // namespace

Judgements checkBusbwLow(const CheckContext& context)
{
    return context.readings.collectiveRuns.empty() ? Judgements() : BusbwJudge(context).judgeAll();
}

} // namespace faultmap
