#pragma once

#include "app/commands/command.h"
#include "model/live/live_source.h"

/// The options of every command that reads counters from a server.
namespace faultmap {

/// --prometheus, --exporter, --from, --to, --ca-file and --timeout
Options liveOptions();

struct LiveRequest {
    std::vector<LiveSource> sources;
    LiveSettings settings;
};
Parsed<LiveRequest> liveRequestFrom(const Invocation& invocation, const ReadingOptions& reading);

/// ISO 8601, in UTC unless it gives a zone.
std::optional<Timestamp> isoMoment(QString text);

/// The value of an option that is a length of time, from `least` up to a day.
Parsed<Duration> waitFrom(const Invocation& invocation, const QString& option, Duration least);

/// Adds what the servers on the command line have. After an error among the diagnostics, `readings` are of no use.
/// `hasFiles` says whether the command has anything else to read.
void addLiveReadings(const Invocation& invocation, const ReadingOptions& reading, bool hasFiles, Readings& readings,
                     std::vector<Diagnostic>& diagnostics);

} // namespace faultmap
