#include "model/formats/saved/time_zones.h"

#include <array>

namespace faultmap {
namespace {

struct NewestTime {
    Timestamp time = Timestamp::min();
    bool hasSamples = false; ///< Otherwise it has only events, which may well be older than the readings beside them.
};

/// Of the files that give times themselves.
std::map<std::string, NewestTime> newestTimeByFile(const Readings& readings)
{
    std::map<std::string, NewestTime> byFile;
    std::vector<NewestTime*> byScrape(readings.scrapes.size());
    const auto see = [&](ScrapeId scrape, Timestamp time, bool isSample) {
        NewestTime*& newest = byScrape[scrape.index()];
        if (!newest)
            newest = &byFile[readings.scrapes[scrape].file];
        *newest = {std::max(newest->time, time), newest->hasSamples || isSample};
    };
    for (const Sample& sample : readings.samples)
        if (sample.dated)
            see(sample.scrape, sample.time, true);
    for (const Event& event : readings.events)
        if (event.dated)
            see(event.scrape, event.lastTime, false);
    return byFile;
}

} // namespace

std::optional<std::chrono::hours> offsetOfZone(const QString& abbreviation)
{
    constexpr std::array<std::pair<const char*, int>, 16> zones{{{"Z", 0},
                                                                 {"UTC", 0},
                                                                 {"GMT", 0},
                                                                 {"CET", 1},
                                                                 {"CEST", 2},
                                                                 {"HKT", 8},
                                                                 {"SGT", 8},
                                                                 {"JST", 9},
                                                                 {"KST", 9},
                                                                 {"EST", -5},
                                                                 {"EDT", -4},
                                                                 {"CDT", -5},
                                                                 {"MST", -7},
                                                                 {"MDT", -6},
                                                                 {"PST", -8},
                                                                 {"PDT", -7}}};
    for (const auto& [name, hours] : zones)
        if (abbreviation.compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return std::chrono::hours(hours);
    return std::nullopt;
}

Diagnostic zonelessTimesNote(SourceLocation where)
{
    return {Diagnostic::Level::Note, std::move(where), Message("times without a zone are taken as UTC")};
}

void weighZonelessTimes(const Readings& readings, std::vector<Diagnostic>& diagnostics)
{
    const std::string said = zonelessTimesNote({}).message.text();
    const auto isZoneNote = [&](const Diagnostic& each) { return each.message.text() == said; };
    std::vector<Diagnostic> notes;
    std::ranges::copy_if(diagnostics, std::back_inserter(notes), isZoneNote);
    if (notes.empty())
        return;
    std::erase_if(diagnostics, isZoneNote);

    std::map<std::string, NewestTime> zoned = newestTimeByFile(readings);
    std::vector<std::pair<SourceLocation, NewestTime>> zoneless;
    for (const Diagnostic& note : notes)
        if (const auto file = zoned.extract(note.where.file))
            zoneless.emplace_back(note.where, file.mapped());

    constexpr std::chrono::minutes leastOffset(25); // Just short of the smallest between two zones in wide use.
    const auto newest = std::ranges::max_element(zoned, {}, [](const auto& file) { return file.second.time; });
    const auto gapOf = [&](const std::pair<SourceLocation, NewestTime>& file) {
        const std::chrono::milliseconds ahead = file.second.time - newest->second.time;
        return std::chrono::round<std::chrono::minutes>(file.second.hasSamples ? std::chrono::abs(ahead) : ahead);
    };
    const auto farthest = zoned.empty() ? zoneless.end() : std::ranges::max_element(zoneless, {}, gapOf);
    if (farthest == zoneless.end() || gapOf(*farthest) < leastOffset) {
        diagnostics.push_back(notes.front());
        return;
    }
    diagnostics.push_back(
        {Diagnostic::Level::Warning, farthest->first,
         Message("the times in this file have no zone and are taken as UTC, which puts its last one %1 min away from "
                 "that of %2; if they are local times, what counts as stale or as first is wrong, so collect it again "
                 "with TZ=UTC",
                 gapOf(*farthest).count(), newest->first)});
}

} // namespace faultmap
