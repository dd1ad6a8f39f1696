#include "model/wording/phrases.h"
#include "model/wording/rules/breach_wording.h"
#include "model/wording/words.h"

namespace faultmap {
namespace {

Sentence trafficClassesInWords(const std::vector<TrafficClass>& classes)
{
    const std::array terms{Words::tr("training"), Words::tr("inference"), Words::tr("storage"),
                           Words::tr("management")};
    std::vector<Sentence> names;
    names.reserve(classes.size());
    for (const TrafficClass one : classes)
        names.emplace_back(terms[static_cast<std::size_t>(one)]);
    return Sentence::listing(names);
}

QString thresholdInWords(std::optional<DataSize> size)
{
    return size ? QString::fromStdString(spell(*size)) : Words::tr("not set");
}

BreachWords sharedQueueWords(const breach::QueueShared& shared)
{
    const Sentence classes = trafficClassesInWords(shared.classes);
    if (shared.byTrafficClass)
        return {Sentence::fill(Words::tr("The priorities of %1 traffic map to one queue, TC %2."),
                               {classes, QString::number(shared.number)}),
                Words::tr("Give each of these priorities a \"tc\" of its own.")};
    return {Sentence::fill(Words::tr("Priority %2 carries %1 traffic, so a burst of one delays the rest."),
                           {classes, phrases::priority(shared.number)}),
            Words::tr("Give each class a priority and a TC of its own, under \"classes\" in \"qos\". Training and "
                      "storage are both taken to have priority 3 unless the file says otherwise.")};
}

BreachWords pauseFirstWords(const Cluster& cluster, const Violation& violation)
{
    const auto& early = std::get<breach::PauseFirst>(violation.breach);
    const Sentence priority = violation.parts.empty()
                                  ? phrases::priority(early.priority)
                                  : Sentence::fill(Words::tr("%1 on %2"), {phrases::priority(early.priority),
                                                                           Sentence::naming(cluster, violation.parts)});
    const QString xoff = thresholdInWords(early.xoff);
    return {Sentence::fill(early.marksAllAt
                               ? Words::tr("Lossless priority %1 pauses at %2, but ECN marks every packet only at %3.")
                               : Words::tr("Lossless priority %1 pauses at %2, and has no ECN."),
                           {priority, xoff, thresholdInWords(early.marksAllAt)}),
            Sentence::fill(Words::tr("Set \"kmin\" and \"kmax\" well below %1, so that senders slow down before the "
                                     "switch has to pause them."),
                           {xoff})};
}

Sentence differenceInWords(const Sentence& where, const breach::SettingDiffers& differs)
{
    using Setting = breach::SettingDiffers::Setting;
    const Sentence priority = phrases::priority(differs.priority);
    if (differs.setting == Setting::Lossless)
        return Sentence::fill(differs.ownIsOn ? Words::tr("Priority %2 is lossless on %1, but lossy on a neighbour.")
                                              : Words::tr("Priority %2 is lossy on %1, but lossless on a neighbour."),
                              {where, priority});
    if (differs.setting == Setting::Watchdog)
        return Sentence::fill(differs.ownIsOn ? Words::tr("The PFC watchdog is on at %1, but off at a neighbour.")
                                              : Words::tr("The PFC watchdog is off at %1, but on at a neighbour."),
                              {where});
    const QString key = differs.setting == Setting::Kmin ? "kmin" : differs.setting == Setting::Kmax ? "kmax" : "xoff";
    return Sentence::fill(Words::tr("The %3 of priority %2 is %4 on %1, but %5 on a neighbour."),
                          {where, priority, key, thresholdInWords(differs.own), thresholdInWords(differs.theirs)});
}

} // namespace

BreachWords wordsForQosRule(const Cluster& cluster, const Violation& violation)
{
    if (const auto* shared = std::get_if<breach::QueueShared>(&violation.breach)) {
        if (violation.rule == Rule::SharedQueue)
            return sharedQueueWords(*shared);
        return {Sentence::fill(Words::tr("CNP has priority %1, as %2 traffic does, so congestion notices wait behind "
                                         "data."),
                               {phrases::priority(shared->number), trafficClassesInWords(shared->classes)}),
                Words::tr("Give CNP a priority of its own, usually 6, and serve it first.")};
    }
    if (const auto* together = std::get_if<breach::TenantsTogether>(&violation.breach))
        return {Sentence::fill(
                    Words::tr("The critical tenants %1 share lossless priority %2, and there is no PFC watchdog."),
                    {Sentence::naming(cluster, asParts(together->tenants)), phrases::priority(together->priority)}),
                Words::tr("Turn the PFC watchdog on (\"watchdog\" in \"qos\"), or give each critical tenant's work a "
                          "\"priority\" of its own.")};
    if (const auto* differs = std::get_if<breach::SettingDiffers>(&violation.breach))
        return {differenceInWords(Sentence::naming(cluster, violation.parts), *differs),
                Words::tr("Give both ends of each cable the same PFC and ECN settings. Only the first difference is "
                          "named, and a device's own \"qos\" inherits nothing from the cluster's.")};
    return pauseFirstWords(cluster, violation);
}

} // namespace faultmap
