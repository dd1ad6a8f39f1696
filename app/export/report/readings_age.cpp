#include "app/export/report/readings_age.h"

#include "app/export/report/report.h"
#include "model/wording/health_story.h"
#include "model/wording/phrases.h"

namespace faultmap {

ReadingsAge ReadingsAge::of(const Readings& readings, const Assessment& assessment, Standing known,
                            std::optional<Timestamp> polledAt)
{
    constexpr std::chrono::minutes freshFor(15);
    std::optional<Timestamp> newest;
    for (const Sample& sample : readings.samples)
        if (sample.dated)
            newest = std::max(sample.time, newest.value_or(sample.time));
    for (const Finding& finding : assessment.findings)
        newest = std::max(newest, finding.time);
    if (!newest)
        newest = polledAt;
    const bool isOld = newest && std::chrono::system_clock::now() - *newest > freshFor;
    return {known == Standing::AsRead && isOld ? Standing::Past : known, newest};
}

QString ReadingsAge::stamp() const
{
    if (standing == Standing::Stale)
        return takenAt ? Reported::tr("stale readings, of %1").arg(timeText(*takenAt))
                       : Reported::tr("stale readings, undated");
    if (standing == Standing::Past)
        return takenAt ? Reported::tr("past readings, of %1").arg(timeText(*takenAt))
                       : Reported::tr("past readings, undated");
    return takenAt ? Reported::tr("readings of %1").arg(timeText(*takenAt)) : Reported::tr("undated readings");
}

QString ReadingsAge::sentence() const
{
    if (standing == Standing::Past)
        return takenAt ? Reported::tr("These are past readings, the newest of %1: the cluster may have changed since.")
                             .arg(timeText(*takenAt))
                       : Reported::tr("These are past readings, recalled from the history.");
    const QString time = takenAt
                             ? Reported::tr("The newest reading is of %1.").arg(timeText(*takenAt))
                             : Reported::tr("The readings give no time, so they may no longer be true of the cluster.");
    return warns() ? phrases::paragraph(
                         {Reported::tr("These readings are stale: their live source has failed or is paused."), time})
                   : time;
}

} // namespace faultmap
