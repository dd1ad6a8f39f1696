#include "model/cluster/fault_spelling.h"
#include "model/health/checks/port_findings.h"

#include <algorithm>
#include <map>
#include <set>

namespace faultmap {
namespace {

/// One port's word that pause crosses its link.
struct PauseSighting {
    const Subject* port = nullptr;
    bool sent = false; ///< By this port; otherwise by the far end.
    int priority = 0;
    std::optional<double> share; ///< Of the time.
    Finding finding;             ///< As told of a victim.
};

bool countsPauseFrames(Metric metric)
{
    return metric == Metric::PauseFramesSent || metric == Metric::PauseFramesReceived;
}

/// The longest that one frame can pause a link: 65,535 quanta of 512 bits.
double longestPauseSeconds(const CheckContext& context, const Subject& port)
{
    constexpr Speed slowestLikely = Speed::fromGbps(25);
    Speed speed = cabledSpeedOf(context, port);
    if (const Sample* rate = port.latest(Metric::LinkRate); rate && rate->value > 0)
        speed = Speed::fromGbps(rate->value);
    return 65535.0 * 512 / (speed > Speed() ? speed : slowestLikely).bitsPerSecond();
}

/// Finds what each port's counters say, and then follows the pause back to where it starts.
class PauseTracer {
public:
    explicit PauseTracer(const CheckContext& context) : m_context(context) {}

    Judgements run() &&
    {
        for (const Subject& port : m_context.subjects)
            if (hasSamplesFor(Check::PfcPause, port) && !port.isDownByDesign())
                look(port);
        blameSenders();
        return std::move(m_judgements);
    }

private:
    void look(const Subject& port)
    {
        const std::size_t before = m_sightings.size();
        std::optional<Finding> sent;
        std::optional<Finding> received;
        lookOneWay(port, true, sent);
        lookOneWay(port, false, received);
        lookAtWatchdog(port, isSwitchPort(port) ? received : sent);
        if (m_sightings.size() > before)
            return;
        if (sent && received)
            m_judgements.push_back({&port, sent});
        m_judgements.push_back({&port, received ? received : sent});
    }

    /// Durations count before frames, and priorities before a total.
    void lookOneWay(const Subject& port, bool sent, std::optional<Finding>& remark)
    {
        std::set<int> measured;
        for (const Metric metric : {sent ? Metric::PauseSent : Metric::PauseReceived,
                                    sent ? Metric::PauseFramesSent : Metric::PauseFramesReceived}) {
            const std::span<const Series> all = port.seriesOf(metric);
            for (auto series = all.rbegin(); series != all.rend(); ++series) {
                const Sample& latest = series->latest();
                const std::optional<Rise> rise = steepestRise(*series, recentTime);
                const bool isTotal = latest.lane == Sample::noLane;
                if (!rise) {
                    keepWorse(remark, judgeErrorCounter(m_context, port, *series, rise, Condition::Info));
                } else if (rise->amount > 0 && (isTotal ? measured.empty() : !measured.contains(latest.lane))) {
                    measured.insert(latest.lane);
                    judgeRise(port, sent, latest, *rise);
                }
            }
        }
    }

    void judgeRise(const Subject& port, bool sent, const Sample& sample, Rise rise)
    {
        const bool inFrames = countsPauseFrames(sample.metric);
        const double seconds = rise.amount * (inFrames ? longestPauseSeconds(m_context, port) : 1);
        // More pause than time means that the files' dates are not those of the readings.
        if (!inFrames && !sample.dated && rise.over && seconds > rise.over->seconds() * 1.1)
            rise.over.reset();
        // In an unknown time, it can still be too little to pass the limit in any one second.
        const double share = std::min(1.0, seconds / (rise.over ? rise.over->seconds() : 1));
        const double warning = m_context.thresholds[Threshold::PauseWarning];
        const double critical = m_context.thresholds[Threshold::PauseCritical];
        if (share <= warning + tolerance)
            return;
        const bool hasShare = rise.over && (!inFrames || !port.match.cables.empty() || port.has(Metric::LinkRate));
        const bool isCritical = hasShare && share > critical + tolerance;
        PauseSighting& sighting = add(port, sent, sample, isCritical ? Condition::Critical : Condition::Warning);
        if (sent && isSwitchPort(port)) // A victim's `related` is who pauses it, and here that is not the far end.
            sighting.finding.related.clear();
        sighting.finding.over = rise.over;
        sighting.finding.value = inFrames || !rise.over ? rise.amount : share;
        if (hasShare)
            sighting.share = share;
        if (hasShare && !inFrames)
            sighting.finding.expected = isCritical ? critical : warning;
    }

    /// A switch's watchdog tells of the far end, and a NIC's of the NIC itself.
    void lookAtWatchdog(const Subject& port, std::optional<Finding>& remark)
    {
        const bool sent = !isSwitchPort(port);
        std::set<int> storming;
        for (const Series& series : port.seriesOf(Metric::PauseStorm)) {
            if (series.latest().value != 0) {
                storming.insert(series.latest().lane);
                add(port, sent, series.latest(), Condition::Critical).share = 1;
            }
        }
        for (const Series& series : port.seriesOf(Metric::PauseStormsDetected)) {
            const std::optional<Rise> rise = series.rise(recentTime);
            if (!rise) {
                keepWorse(remark, judgeErrorCounter(m_context, port, series, rise, Condition::Info));
            } else if (rise->amount > 0 && !storming.contains(series.latest().lane)) {
                Finding& finding = add(port, sent, series.latest(), Condition::Warning).finding;
                finding.value = rise->amount;
                finding.over = rise->over;
            }
        }
    }

    PauseSighting& add(const Subject& port, bool sent, const Sample& sample, Condition severity)
    {
        const int usual = m_context.cluster ? m_context.cluster->qos.training : defaultPriority;
        const bool hasPriority = sample.lane >= 0 && sample.lane < priorityCount;
        m_sightings.push_back({&port, sent, hasPriority ? sample.lane : usual, std::nullopt,
                               linkFinding(m_context, port, sample, Symptom::IsPaused, severity)});
        return m_sightings.back();
    }

    /// A part, or without a cluster the name that the files give a switch or a NIC; and a priority.
    using Owner = std::tuple<Part, std::string, int>;

    static Owner ownerOf(const PauseSighting& sighting)
    {
        const Subject& port = *sighting.port;
        if (port.match.part)
            return {port.match.part, "", sighting.priority};
        const std::string name = port.device->host() + '/' + port.device->hostFile;
        return {Part(), isSwitchPort(port) ? name : name + '/' + port.device->label(), sighting.priority};
    }

    /// Whom the sighting shows to send pause, if that can be where it starts. A switch that pauses its neighbour is
    /// nearly always passing pause on, so only its own counters or a watchdog can accuse it.
    std::optional<Owner> senderOf(const PauseSighting& sighting) const
    {
        if (sighting.sent)
            return ownerOf(sighting);
        const Part far = farEndOf(m_context, *sighting.port);
        if (!far || (far.kind() == PartKind::Switch && sighting.finding.metric != Metric::PauseStorm))
            return std::nullopt;
        return Owner(far, "", sighting.priority);
    }

    /// The switches that are paused themselves.
    std::set<Owner> relays() const
    {
        std::set<Owner> paused;
        for (const PauseSighting& sighting : m_sightings) {
            if (!sighting.sent && isSwitchPort(*sighting.port))
                paused.insert(ownerOf(sighting));
            for (const CableId cable : sighting.port->match.cables) {
                const Part far = m_context.cluster->cables[cable].otherEnd(sighting.port->match.part);
                if (sighting.sent && far.kind() == PartKind::Switch)
                    paused.emplace(far, "", sighting.priority);
            }
        }
        return paused;
    }

    void blameSenders()
    {
        const std::set<Owner> passingOn = relays();
        const auto weight = [](const PauseSighting& each) {
            return std::tuple(each.finding.severity, !countsPauseFrames(each.finding.metric), each.share, each.sent);
        };
        std::map<Owner, PauseSighting*> clearest;
        for (PauseSighting& sighting : m_sightings) {
            if (const std::optional<Owner> sender = senderOf(sighting); sender && !passingOn.contains(*sender)) {
                PauseSighting*& kept = clearest.try_emplace(*sender, &sighting).first->second;
                kept = weight(sighting) > weight(*kept) ? &sighting : kept;
            }
        }
        for (const auto& [sender, sighting] : clearest)
            accuse(std::get<Part>(sender), *sighting);

        for (PauseSighting& sighting : m_sightings) {
            // A NIC is no victim of its own pause, which a clearer sighting has already told of.
            if (sighting.finding.symptom == Symptom::IsPaused && sighting.sent && !isSwitchPort(*sighting.port))
                m_judgements.push_back({sighting.port, std::nullopt});
            else
                m_judgements.push_back({sighting.port, std::move(sighting.finding)});
        }
    }

    void accuse(Part sender, PauseSighting& sighting) const
    {
        Finding& finding = sighting.finding;
        finding.symptom = Symptom::SendsPause;
        finding.component = sender;
        if (!sighting.sent)
            finding.related = {sighting.port->match.part};
        if (sender && sighting.share && canHave(*m_context.cluster, sender, FaultKind::Pause))
            finding.fault = Fault{{sender}, Pause{sighting.priority, *sighting.share}, FaultOrigin::Observed};
    }

    const CheckContext& m_context;
    std::vector<PauseSighting> m_sightings;
    Judgements m_judgements;
};

} // namespace

Judgements checkPfcPause(const CheckContext& context)
{
    return PauseTracer(context).run();
}

} // namespace faultmap
