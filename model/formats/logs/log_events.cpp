#include "model/formats/logs/log_events.h"

#include "model/cluster/names.h"
#include "model/cluster/utf8.h"
#include "model/formats/logs/log_time.h"
#include "model/formats/saved/time_zones.h"
#include "model/health/identity.h"

namespace faultmap::logs {
namespace {

std::string shortenedEventText(std::string_view text)
{
    constexpr std::size_t longest = 240;
    text = trimmed(text);
    if (text.size() <= longest)
        return std::string(text);
    return std::string(utf8Prefix(text, longest)) + "...";
}

} // namespace

LogEvents::LogEvents(const InputText& file, const ReadingOptions& options)
    : m_path(file.path), m_host(options.host), m_collected(undatedTime(file, options))
{
}

void LogEvents::add(const Device& device, Event event, const LogLine& line, std::string_view said, std::string variant)
{
    const std::string_view prefix =
        line.text.substr(0, std::min(static_cast<std::size_t>(said.data() - line.text.data()), timePrefixBytes));
    Key key{event.kind, event.code, event.fatal, device, std::move(variant)};
    if (const auto places = m_placesByHost.find(device.hosts); places != m_placesByHost.end()) {
        if (const auto place = places->second.find(key); place != places->second.end()) {
            Entry& entry = m_entries[place->second];
            ++entry.event.count;
            entry.lastPrefix = prefix;
            return;
        }
    }
    if (!hasRoom(m_entries.size(), line))
        return;
    const CellTime logged = timeInPrefix(prefix, m_collected);
    if (!logged.zoned && m_zonelessLine == 0)
        m_zonelessLine = line.number;
    if (logged.unreadable && m_unclearDateLine == 0)
        m_unclearDateLine = line.number;
    event.line = line.number;
    event.time = event.lastTime = logged.time.value_or(m_collected);
    event.dated = logged.time.has_value();
    event.text = shortenedEventText(said);
    m_placesByHost[device.hosts].emplace(std::move(key), m_entries.size());
    m_entries.push_back({device, std::move(event)});
}

void LogEvents::hostRestarted(const std::vector<std::string>& hosts, const LogLine& line)
{
    const auto places = m_placesByHost.find(hosts);
    if (places == m_placesByHost.end())
        return;
    // A log may have the newest line first.
    const std::optional<Timestamp> time = timeInPrefix(line.text, m_collected).time;
    for (const auto& [key, place] : places->second) {
        Event& event = m_entries[place].event;
        event.beforeRestart = !time || !event.dated || event.time < *time;
    }
    m_placesByHost.erase(places);
}

bool LogEvents::hasRoom(std::size_t entries, const LogLine& line)
{
    if (entries >= maxLogEntries && m_overflowLine == 0)
        m_overflowLine = line.number;
    return entries < maxLogEntries;
}

Device LogEvents::withHost(Device device) const
{
    if (!device.hosts.empty() && !isAnonymousHost(device.hosts.front()))
        return device;
    // Addresses and container ids tell several hosts apart, so they stay.
    if (!device.hosts.empty() && !isLoopbackHost(device.hosts.front()) && m_placesByHost.size() > 1)
        return device;
    if (m_host.empty())
        device.hostFile = m_path;
    else
        device.hosts = {m_host};
    return device;
}

std::vector<Diagnostic> LogEvents::finish(Readings& readings)
{
    const ScrapeId scrape = readings.scrapes.add({m_path});
    std::ranges::stable_sort(m_entries, {}, [](const Entry& entry) { return entry.event.line; });
    for (Entry& entry : m_entries) {
        Event& event = entry.event;
        if (const auto last =
                event.dated && event.count > 1 ? timeInPrefix(entry.lastPrefix, m_collected).time : std::nullopt) {
            event.lastTime = std::max(event.time, *last);
            event.time = std::min(event.time, *last);
        }
        event.device = readings.idOf(entry.device);
        event.scrape = scrape;
        readings.events.push_back(std::move(event));
    }
    std::vector<Diagnostic> diagnostics;
    if (m_overflowLine > 0)
        diagnostics.push_back(
            {Diagnostic::Level::Warning,
             {m_path, m_overflowLine},
             Message("the log tells of more than %1 different things, and new ones are left out from this line on; "
                     "split it",
                     maxLogEntries)});
    if (m_unclearDateLine > 0)
        diagnostics.push_back(
            {Diagnostic::Level::Warning,
             {m_path, m_unclearDateLine},
             Message("the date of this line is missing or unknown, or either its day or its month may "
                     "come first, so such lines count as undated; write times as 2026-09-21T14:13:20Z")});
    if (m_zonelessLine > 0)
        diagnostics.push_back(zonelessTimesNote({m_path, m_zonelessLine}));
    return diagnostics;
}

} // namespace faultmap::logs
