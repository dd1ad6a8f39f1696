#pragma once

#include "model/formats/format.h"
#include "model/formats/logs/log_lines.h"

#include <tuple>

namespace faultmap::logs {

/// The most distinct events, hosts or processes that are kept of one log.
inline constexpr std::size_t maxLogEntries = 150'000;

/// The events of one log, with repeats on one device counted as one.
class LogEvents {
public:
    struct Entry {
        Device device;
        Event event;
        std::string lastPrefix; ///< Of the latest repeat.
    };

    LogEvents(const InputText& file, const ReadingOptions& options);

    /// `said` is the part of the line that tells of the event. Events that differ in `variant` are no repeats.
    void add(const Device& device, Event event, const LogLine& line, std::string_view said, std::string variant = {});
    /// Marks what the host's devices have reported so far as being from before this line.
    void hostRestarted(const std::vector<std::string>& hosts, const LogLine& line);
    /// Whether a table of this size may grow. If not, the user is told.
    bool hasRoom(std::size_t entries, const LogLine& line);

    const std::string& path() const { return m_path; }
    /// With the --host option or the file's path in the place of a host that the log does not really name.
    Device withHost(Device device) const;
    /// They may be changed until finish().
    std::vector<Entry>& entries() { return m_entries; }
    std::vector<Diagnostic> finish(Readings& readings);

private:
    using Key = std::tuple<Event::Kind, std::int64_t, bool, Device, std::string>;

    std::string m_path;
    std::string m_host;
    Timestamp m_collected;
    std::vector<Entry> m_entries;
    std::map<std::vector<std::string>, std::map<Key, std::size_t>> m_placesByHost; ///< In m_entries.
    int m_overflowLine = 0;
    int m_zonelessLine = 0;
    int m_unclearDateLine = 0;
};

} // namespace faultmap::logs
