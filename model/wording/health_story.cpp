#include "model/wording/health_story.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"
#include "model/health/identity.h"
#include "model/wording/figures.h"
#include "model/wording/findings/finding_wording.h"
#include "model/wording/terms.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

QString tallied(std::size_t count, const QString& one, const QString& many)
{
    return count == 1 ? one : filled(many, {figures::count(count)});
}

/// Names from a file, which unlike a cluster's may be anything: folded where they can be, and cut short if many.
QString foreignNames(const std::vector<std::string>& names, std::size_t mostListed = 6)
{
    constexpr std::size_t longestFolded = 80;
    if (std::ranges::none_of(names, [](const std::string& name) { return nameProblem(name).has_value(); })) {
        if (const std::string folded = foldHostlist(names); folded.size() <= longestFolded)
            return QString::fromStdString(folded);
    }
    std::vector<Sentence> shown;
    for (const std::string& name : std::span(names).first(std::min(names.size(), mostListed)))
        shown.emplace_back(QString::fromStdString(name));
    if (names.size() > mostListed)
        shown.emplace_back(filled(Words::tr("%1 more"), {figures::count(names.size() - mostListed)}));
    return Sentence::listing(shown).plain();
}

template <class Items>
Sentence listOfTerms(const Items& items)
{
    std::vector<Sentence> terms;
    terms.reserve(items.size());
    for (const auto& item : items)
        terms.emplace_back(termFor(item));
    return Sentence::listing(terms);
}

std::size_t findingsOf(const Verdict& verdict, Condition severity)
{
    return static_cast<std::size_t>(std::ranges::count(verdict.findings, severity, &Finding::severity));
}

/// `more` is whatever else the reader must not miss.
QString verdictHeadline(const Verdict& verdict, const QString& ifNoEvidence, std::vector<Sentence> more)
{
    std::vector<Sentence> counts;
    if (const std::size_t count = findingsOf(verdict, Condition::Critical))
        counts.emplace_back(tallied(count, Words::tr("1 critical finding"), Words::tr("%1 critical findings")));
    if (const std::size_t count = findingsOf(verdict, Condition::Warning))
        counts.emplace_back(tallied(count, Words::tr("1 warning"), Words::tr("%1 warnings")));
    if (const std::size_t count = findingsOf(verdict, Condition::Info))
        counts.emplace_back(tallied(count, Words::tr("1 remark"), Words::tr("%1 remarks")));
    if (!verdict.alarms.empty()) {
        more.insert(more.begin(), tallied(verdict.alarms.size(), Words::tr("1 suspect reading that no check judges"),
                                          Words::tr("%1 suspect readings that no check judges")));
    }

    Sentence headline = Sentence::listing(counts);
    if (counts.empty())
        headline = verdict.judged.empty() ? ifNoEvidence : Words::tr("No findings in what was checked");
    for (const Sentence& clause : more)
        headline = Sentence::fill(Words::tr("%1; %2"), {headline, clause});
    return headline.plain();
}

QString alarmPattern(const Alarm& alarm)
{
    if (alarm.rise)
        return Words::tr("On %1, %2 rose by as much as %3 (%4).");
    if (infoOf(alarm.reading.metric).unit == MetricUnit::Flag)
        return Words::tr("On %1, %2 (%4).");
    return Words::tr("On %1, %2: up to %3, since an unknown time (%4).");
}

std::vector<Sentence> alarmsAbout(const Verdict& verdict, const std::function<Sentence(std::span<const Alarm>)>& name)
{
    std::map<std::pair<Metric, bool>, std::vector<Alarm>> groups;
    for (const Alarm& alarm : verdict.alarms)
        groups[{alarm.reading.metric, !alarm.rise}].push_back(alarm);
    const auto size = [](const Alarm& alarm) { return alarm.rise.value_or(alarm.reading.value); };
    std::vector<Sentence> sentences;
    for (const auto& [key, alarms] : groups) {
        const Alarm& worst = *std::ranges::max_element(alarms, {}, size);
        const Metric metric = worst.reading.metric;
        sentences.push_back(
            Sentence::fill(alarmPattern(worst), {name(alarms), termFor(metric), valueText(metric, size(worst)),
                                                 placeText(worst.reading.where)}));
    }
    return sentences;
}

QString mismatchPattern(Mismatch reason)
{
    switch (reason) {
    case Mismatch::NoHost:
        return Words::tr(
            "%1 in %4: the file does not say which host it is from. Name it after the host, or give --host.");
    case Mismatch::UnknownHost:
        return Words::tr("%1 from %2: the cluster has no host of that name or alias.");
    case Mismatch::AmbiguousHost:
        return Words::tr("%1 from %2: several hosts have that name. Use the full one.");
    case Mismatch::UnknownGpu:
        return Words::tr("%1 of %3 on %2: the cluster has no such GPU.");
    case Mismatch::UnknownPci:
        return Words::tr("%1 of %3 on %2: the cluster file has other PCI addresses for that host's GPUs.");
    case Mismatch::UnknownNic:
        return Words::tr("%1 of %3 on %2: no NIC there has that name or alias.");
    case Mismatch::VirtualInterface:
        return Words::tr("%1 of %3 on %2: virtual interfaces, which have no cable.");
    case Mismatch::UnknownSwitch:
        return Words::tr("%1 of %3 in %4: the cluster has no switch of that name, alias or GUID. If the file names "
                         "none, name it after the switch.");
    case Mismatch::UnknownPort:
        return Words::tr("%1 of %3 on %2: the cluster file does not say which cable is at that port.");
    case Mismatch::UnknownAddress:
        return Words::tr("%1 of %3: no part has that GUID or LID among its \"ids\" in the cluster file.");
    case Mismatch::UnknownRank:
        return Words::tr("%1 of %3 in %4: nothing says where that rank runs. Add the job's log with NCCL_DEBUG=INFO, "
                         "or the job to the cluster.");
    case Mismatch::UnknownWorkload:
        return Words::tr("%1 of %3 in %4: no one job, service or replica fits that name or host.");
    case Mismatch::UnknownPart:
        return Words::tr("%1 of %3 in %4: the cluster has no one part of that name.");
    }
    return {};
}

QString eventPattern(Event::Kind kind)
{
    switch (kind) {
    case Event::Kind::Xid:
        return Words::tr("Xid %1");
    case Event::Kind::Sxid:
        return Words::tr("SXid %1");
    case Event::Kind::RankStarted:
        return Words::tr("rank started");
    case Event::Kind::WatchdogTimeout:
        return Words::tr("watchdog timeout");
    case Event::Kind::RankError:
        return Words::tr("rank failed");
    case Event::Kind::NetworkError:
        return Words::tr("network error %1");
    case Event::Kind::PortEvent:
        return Words::tr("port event");
    case Event::Kind::HostTrouble:
        break;
    }
    return Words::tr("trouble in the host");
}

QString guessPattern(Guess::Kind kind)
{
    switch (kind) {
    case Guess::Kind::HostFromPath:
        return Words::tr("The readings of %1 were placed by their file's path, such as %2.");
    case Guess::Kind::NicByPosition:
        return Words::tr(
            "Readings were matched to %1 by position, since no NIC is called %2. Give the NICs aliases to be sure.");
    case Guess::Kind::CableByPosition:
        return Words::tr(
            "The ports of %1, such as %2, were matched to cables in order. Name the cables' ports to be sure.");
    case Guess::Kind::JobByFit:
        return Words::tr("Ranks such as %2 were taken to be those of %1, the only job that they fit.");
    case Guess::Kind::HostForGpu:
        return Words::tr("Xids on %1 count against the whole host, since no file says which GPU is %2. Add the output "
                         "of \"nvidia-smi -q -x\" to tell.");
    }
    return {};
}

} // namespace

QString healthHeadline(const Assessment& assessment)
{
    std::vector<Sentence> more;
    if (const std::size_t count = assessment.stale.size() + assessment.silent.size()) {
        more.emplace_back(tallied(count, Words::tr("1 part is missing from the latest readings"),
                                  Words::tr("%1 parts are missing from the latest readings")));
    }
    const Verdict& strays = assessment.ofUnmatched;
    if (const std::size_t count = findingsOf(strays, Condition::Critical) + findingsOf(strays, Condition::Warning)) {
        more.emplace_back(tallied(count, Words::tr("1 finding on a device that matched nothing"),
                                  Words::tr("%1 findings on devices that matched nothing")));
    }
    return verdictHeadline(
        assessment,
        assessment.matchedSamples == 0 &&
                std::ranges::none_of(assessment.events, [](const PlacedEvent& each) { return bool(each.component); })
            ? Words::tr("No evidence: no reading matches a part of this cluster")
            : Words::tr("No evidence: no check has a reading to judge"),
        more);
}

QString healthHeadline(const Verdict& verdict)
{
    return verdictHeadline(verdict, Words::tr("No evidence: no check has a reading to judge"), {});
}

Sentence findingSentence(const Cluster& cluster, const Finding& finding)
{
    return finding.component ? tellFinding({&cluster, finding, Sentence::naming(cluster, {finding.component})})
                             : findingSentence(finding);
}

Sentence findingSentence(const Finding& finding)
{
    return tellFinding({nullptr, finding, QString::fromStdString(finding.device)});
}

QString coverageLine(const Assessment& assessment)
{
    std::vector<Sentence> shares;
    for (const Coverage& each : assessment.coverage) {
        // The other kinds are told only if some files are about them, to keep the line short.
        const bool always = each.kind == PartKind::Gpu || each.kind == PartKind::Nic || each.kind == PartKind::Cable;
        if (each.total > 0 && each.kind != PartKind::Host && (always || each.checked > 0))
            shares.push_back(Sentence::fill(Words::tr("%1 of %2", "3 of 8 GPUs"),
                                            {figures::count(each.checked), counted(each.total, each.kind)}));
    }
    if (shares.empty())
        return Words::tr("The cluster has no GPUs or cables to check.");
    return filled(Words::tr("Checked %1; the rest is unknown."), {Sentence::listing(shares)});
}

QString unmatchedLine(const Unmatched& unmatched)
{
    std::vector<Sentence> amounts;
    if (unmatched.samples > 0)
        amounts.emplace_back(tallied(unmatched.samples, Words::tr("1 sample"), Words::tr("%1 samples")));
    if (unmatched.events > 0)
        amounts.emplace_back(tallied(unmatched.events, Words::tr("1 event"), Words::tr("%1 events")));
    return filled(mismatchPattern(unmatched.reason),
                  {Sentence::listing(amounts), foreignNames(unmatched.hosts),
                   unmatched.devices.empty() ? Words::tr("a device without a name") : foreignNames(unmatched.devices),
                   QString::fromStdString(unmatched.where.file)});
}

std::vector<EventSummary> summarizeEvents(std::span<const PlacedEvent> events)
{
    struct Group {
        std::vector<std::string> devices;
        std::size_t lines = 0;
        const PlacedEvent* first = nullptr;
    };
    std::map<std::pair<Event::Kind, std::int64_t>, Group> groups;
    for (const PlacedEvent& placed : events) {
        const Event& event = placed.event;
        const bool byCode = event.kind == Event::Kind::Xid || event.kind == Event::Kind::Sxid ||
                            event.kind == Event::Kind::NetworkError;
        Group& group = groups[{event.kind, byCode ? event.code : 0}];
        group.devices.push_back(placed.device);
        group.lines += event.count;
        group.first = group.first ? group.first : &placed;
    }
    std::vector<EventSummary> summaries;
    for (auto& [key, group] : groups) {
        sortNaturally(group.devices);
        summaries.push_back({eventPattern(key.first).replace(QStringLiteral("%1"), QString::number(key.second)),
                             group.lines, foreignNames(group.devices, 3), group.first->where});
    }
    return summaries;
}

std::vector<Sentence> alarmSentences(const Cluster& cluster, const Verdict& verdict)
{
    return alarmsAbout(verdict, [&](std::span<const Alarm> alarms) {
        std::vector<Part> parts;
        for (const Alarm& alarm : alarms)
            parts.push_back(alarm.component);
        return Sentence::naming(cluster, parts);
    });
}

std::vector<Sentence> alarmSentences(const Verdict& verdict)
{
    return alarmsAbout(verdict, [](std::span<const Alarm> alarms) {
        std::vector<std::string> devices;
        for (const Alarm& alarm : alarms)
            devices.push_back(alarm.reading.device);
        sortUnique(devices);
        return Sentence(foreignNames(devices));
    });
}

std::vector<Sentence> healthCaveats(const Cluster& cluster, const Assessment& assessment)
{
    std::vector<Sentence> caveats;
    if (!assessment.stale.empty()) {
        std::vector<Part> parts;
        Duration oldest;
        for (const StalePart& stale : assessment.stale) {
            parts.push_back(stale.part);
            oldest = std::max(oldest, stale.behind);
        }
        caveats.push_back(Sentence::fill(
            oldest > Duration() ? Words::tr("The latest readings leave out %1, last seen up to %2 earlier.")
                                : Words::tr("The latest readings leave out %1, which earlier ones had."),
            {Sentence::naming(cluster, parts), figures::duration(oldest)}));
    }
    if (!assessment.silent.empty()) {
        caveats.push_back(Sentence::fill(Words::tr("There are no readings of %1, although others in the same host have "
                                                   "some. A device that has fallen off the bus looks like this."),
                                         {Sentence::naming(cluster, assessment.silent)}));
    }
    for (const Guess& guess : assessment.guesses) {
        caveats.push_back(Sentence::fill(
            guessPattern(guess.kind), {Sentence::naming(cluster, guess.parts), QString::fromStdString(guess.example)}));
    }
    if (!assessment.silentHosts.empty()) {
        caveats.push_back(Sentence::fill(
            assessment.silentHosts.size() == 1
                ? Words::tr("There are no readings from %1. It may be down, or left out of the files.")
                : Words::tr("There are no readings from %1. They may be down, or left out of the files."),
            {Sentence::naming(cluster, asParts(assessment.silentHosts))}));
    }
    return caveats;
}

QStringList readingsOrigin(const Readings& readings)
{
    if (readings.samples.empty() && readings.events.empty())
        return {};
    std::vector<std::string> hosts;
    for (const Device& device : readings.devices) {
        if (!device.hosts.empty())
            hosts.push_back(device.host());
    }
    hosts = distinctHosts(std::move(hosts));
    const QString whose =
        hosts.empty() ? Words::tr("They name no host.") : filled(Words::tr("They are from %1."), {foreignNames(hosts)});

    if (readings.samples.empty() || !std::ranges::all_of(readings.samples, &Sample::dated))
        return {whose};
    const auto [first, last] = std::ranges::minmax(readings.samples, {}, &Sample::time);
    return {whose,
            filled(first.time == last.time ? Words::tr("They were taken at %1.") : Words::tr("They run from %1 to %2."),
                   {timeText(first.time), timeText(last.time)})};
}

QStringList scopeLines(const Verdict& verdict, const decltype(Readings::unread)& unread)
{
    std::vector<Sentence> ran;
    std::vector<Check> idle;
    for (const Check check : allChecks) {
        if (const auto judged = verdict.judged.find(check); judged != verdict.judged.end())
            ran.push_back(Sentence::fill(Words::tr("%1 (%2)"), {termFor(check), figures::count(judged->second)}));
        else
            idle.push_back(check);
    }

    QStringList lines;
    if (!ran.empty())
        lines << filled(Words::tr("Checks run, with how many devices each judged: %1."), {Sentence::listing(ran)});
    if (!idle.empty())
        lines << filled(Words::tr("Checks that had nothing to go on: %1."), {listOfTerms(idle)});
    if (!verdict.notJudged.empty())
        lines << filled(Words::tr("Read, but judged by no check: %1."), {listOfTerms(verdict.notJudged)});
    if (!unread.empty()) {
        lines << filled(Words::tr("Not read: %1, such as %2."),
                        {tallied(unread.size(), Words::tr("1 other series"), Words::tr("%1 other series")),
                         QString::fromStdString(unread.begin()->first)});
    }
    return lines;
}

} // namespace faultmap
