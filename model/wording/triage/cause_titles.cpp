#include "model/cluster/algorithms.h"
#include "model/wording/figures.h"
#include "model/wording/health_story.h"
#include "model/wording/phrases.h"
#include "model/wording/terms.h"
#include "model/wording/triage/cause_to_tell.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

// In these patterns %1 is the part, %2 the check and %3 the finding's value.

QString outagePattern(const CauseToTell& told)
{
    const PartKind kind = told.cause.component.kind();
    if (told.first().check == Check::GpuXid || told.first().check == Check::GpuLost) {
        if (!told.isDead())
            return Words::tr("%1 has lost all its GPUs");
    }
    if (!told.isDead())
        return kind == PartKind::Rail ? Words::tr("%1 is down", "links") : Words::tr("%1 has lost its links");
    return kind == PartKind::Rack ? Words::tr("Rack %1 is down") : Words::tr("%1 is down");
}

QString heatPattern(const CauseToTell& told)
{
    if (told.isHot())
        return Words::tr("GPUs overheat across %1");
    return told.shows(Symptom::PowerBrake) ? Words::tr("GPUs are short of power across %1")
                                           : Words::tr("GPUs are throttled across %1");
}

QString noSourcePattern(const Finding& first)
{
    switch (first.check) {
    case Check::PfcPause:
        return Words::tr("Ports are paused at %1, by a sender that is not in the files");
    case Check::EcnMarks:
    case Check::QueueDepth:
        return Words::tr("Traffic is congested at %1, for a reason that is not in the files");
    case Check::CollectiveFailed:
        return first.symptom == Symptom::PeerUnreachable
                   ? Words::tr("Ranks cannot reach each other at %1, for a reason that is not in the files")
                   : Words::tr("Collectives time out in %1, for a reason that is not in the files");
    case Check::TtftHigh:
        return Words::tr("%1 is slow to answer, for a reason that is not in the files");
    case Check::StepJitter:
        return Words::tr("The steps of %1 are uneven, for a reason that is not in the files");
    default:
        return Words::tr("A collective test falls short at %1, for a reason that is not in the files");
    }
}

QString directPattern(const CauseToTell& told)
{
    const Finding& first = told.first();
    switch (first.check) {
    case Check::GpuTemperature:
    case Check::GpuThrottled:
        if (told.isHot())
            return Words::tr("%1 overheats");
        return told.shows(Symptom::PowerBrake) ? Words::tr("%1 is short of power") : Words::tr("%1 is throttled");
    case Check::LinkDown:
        return Words::tr("%1 is down", "links");
    case Check::LinkSlow:
        return Words::tr("%1 runs below its speed");
    case Check::GpuXid:
        return first.symptom == Symptom::HostTrouble ? Words::tr("%1 is in trouble") : Words::tr("%1 reports Xid %3");
    case Check::GpuEcc:
        return Words::tr("%1 has memory errors");
    case Check::GpuLost:
        return first.symptom == Symptom::NeedsReset ? Words::tr("%1 needs a reset") : Words::tr("%1 is lost");
    case Check::PcieDowngraded:
        return Words::tr("%1 has a slow PCIe link");
    case Check::NvlinkErrors:
        return Words::tr("%1 has NVLink errors");
    case Check::HostDown:
        return first.symptom == Symptom::ExporterDown  ? Words::tr("An exporter on %1 does not answer")
               : first.symptom == Symptom::HostTrouble ? Words::tr("%1 is in trouble")
                                                       : Words::tr("%1 is down");
    case Check::LinkFlap:
        return Words::tr("%1 flaps");
    case Check::SymbolErrors:
    case Check::FecTrend:
        return Words::tr("%1 has a bad signal");
    case Check::OpticalPower:
        return first.symptom == Symptom::NoLight ? Words::tr("%1 gets no light")
                                                 : Words::tr("%1 gets too little or too much light");
    case Check::Discards:
        return Words::tr("%1 drops packets");
    case Check::PfcPause:
        return Words::tr("%1 sends PFC pause");
    case Check::EcmpImbalance:
        return Words::tr("%1 carries more than its share");
    case Check::Straggler:
        return Words::tr("%1 is a straggler");
    case Check::KvCacheFull:
        return Words::tr("The KV cache of %1 is full");
    case Check::CollectiveFailed:
        if (first.symptom == Symptom::DidNotTimeOut)
            return Words::tr("%1 holds up a collective");
        if (first.symptom == Symptom::RankFailed)
            return first.related.empty() ? Words::tr("The rank on %1 failed")
                                         : Words::tr("Many ranks of %1 failed alike");
        if (first.symptom == Symptom::PortEvent)
            return Words::tr("%1 lost its port while a job ran");
        break;
    default:
        break;
    }
    return Words::tr("%1 has a finding (%2)");
}

QString titlePattern(const CauseToTell& told)
{
    switch (told.cause.kind) {
    case RootCause::Kind::Outage:
        return outagePattern(told);
    case RootCause::Kind::Heat:
        return heatPattern(told);
    case RootCause::Kind::NoSource:
        return noSourcePattern(told.first());
    case RootCause::Kind::Shared:
        if (contains(
                std::array{Check::LinkSlow, Check::LinkFlap, Check::SymbolErrors, Check::FecTrend, Check::OpticalPower},
                told.first().check))
            return Words::tr("The links of %1 fail together (%2)");
        break;
    case RootCause::Kind::Direct:
        break;
    }
    return directPattern(told);
}

Sentence componentInWords(const CauseToTell& told)
{
    const Part part = told.cause.component;
    return part.kind() == PartKind::Priority
               ? Sentence::fill(Words::tr("priority %1"), {phrases::priority(static_cast<int>(part.index()))})
               : phrases::name(told.cluster, part);
}

/// Why a part that nothing rolls up to is taken for the source. Empty if its evidence speaks for itself.
QString sourceReason(const CauseToTell& told)
{
    if (told.cause.kind == RootCause::Kind::NoSource)
        return Words::tr("Only victims were seen. This is where they meet, and need not be what is at fault.");
    if (told.first().check == Check::PfcPause)
        return Words::tr("The port that sends pause is the source; those that are paused are its victims.");
    switch (told.first().symptom) {
    case Symptom::ComputesLongest:
        return Words::tr("It computes longest and waits least, so the other ranks wait for it.");
    case Symptom::DidNotTimeOut:
        return Words::tr("The others timed out and it did not, so it may never have joined the collective.");
    case Symptom::RankFailed:
        return told.first().related.empty()
                   ? Words::tr("It is the first rank of its job to fail, and no hardware finding explains that.")
                   : Words::tr("That points to the program, and no hardware finding explains it.");
    case Symptom::Xid:
    case Symptom::Sxid:
        return told.cause.victims.empty() ? QString()
                                          : Words::tr("The first serious Xid in a host counts; the rest follows it.");
    case Symptom::LastXid:
        return Words::tr("The exporter keeps the last Xid after a recovery, so this one may be old.");
    case Symptom::ExporterDown:
        return Words::tr("The host itself still answers, but what this exporter reads is unknown.");
    default:
        break;
    }
    const PartKind kind = told.cause.component.kind();
    const bool isOfLoad = told.first().check == Check::EcmpImbalance;
    return told.cause.kind == RootCause::Kind::Direct && !isOfLoad && (kind == PartKind::Nic || kind == PartKind::Cable)
               ? Words::tr("Counters cannot tell a cable from the modules and ports at its ends.")
               : QString();
}

} // namespace

QString countedByKind(std::span<const Part> parts)
{
    std::map<PartKind, std::size_t> counts;
    for (const Part part : parts)
        ++counts[part.kind()];
    std::vector<Sentence> words;
    words.reserve(counts.size());
    for (const auto& [kind, count] : counts)
        words.emplace_back(counted(count, kind));
    return Sentence::listing(words).plain();
}

Sentence causeTitle(const CauseToTell& told)
{
    return Sentence::fill(titlePattern(told), {componentInWords(told), termFor(told.first().check),
                                               QString::number(told.first().value, 'f', 0)});
}

std::vector<Sentence> causeReasoning(const CauseToTell& told)
{
    const RootCause& cause = told.cause;
    std::vector<Sentence> reasons;
    if (cause.members.size() > 1) {
        reasons.push_back(Sentence::fill(
            Words::tr("One fault at %1 explains the findings on %2: %3."),
            {componentInWords(told), countedByKind(cause.members), Sentence::naming(told.cluster, cause.members)}));
    }
    if (!cause.unseen.empty()) {
        reasons.push_back(Sentence::fill(Words::tr("Nothing confirms or contradicts it on %1, for lack of readings."),
                                         {Sentence::naming(told.cluster, cause.unseen)}));
    }
    if (!cause.alternatives.empty()) {
        reasons.push_back(Sentence::fill(Words::tr("A fault at %1 would look the same."),
                                         {Sentence::naming(told.cluster, cause.alternatives)}));
    }
    if (const QString reason = sourceReason(told); !reason.isEmpty())
        reasons.emplace_back(reason);
    if (cause.component.kind() == PartKind::Gpu && contains(told.assessment.silent, cause.component))
        reasons.emplace_back(Words::tr("It is also missing from its host's counters."));
    return reasons;
}

} // namespace faultmap
