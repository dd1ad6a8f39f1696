#pragma once

#include "model/formats/discovery/discovery.h"
#include "model/formats/input_text.h"
#include "model/health/readings.h"

#include <memory>

namespace faultmap {

struct ReadingOptions {
    std::string host;              ///< Whose the samples are that name no host.
    std::optional<Timestamp> time; ///< When the readings were taken that give no time.
};

/// The time of what a file does not date: the one given, else when the file was last changed, else now.
inline Timestamp undatedTime(const InputText& input, const ReadingOptions& options)
{
    const QDateTime changed = input.modified.isValid() ? input.modified : QDateTime::currentDateTimeUtc();
    return options.time.value_or(Timestamp(std::chrono::milliseconds(changed.toMSecsSinceEpoch())));
}

/// Adds a log to some readings piece by piece, so that a log of any size can be read.
class LogReader {
public:
    virtual ~LogReader() = default;
    /// Whole lines, which are gone after the call. `firstLine` is the number of the first.
    virtual void read(std::string_view lines, std::int64_t firstLine) = 0;
    virtual std::vector<Diagnostic> finish() = 0;
};

/// A kind of file that can be read. It has a reader for each thing that such a file can tell.
struct Format {
    std::string_view key; ///< As JSON spells it.
    Message description;  ///< Fits "this is %1".
    /// It may be shown only the start of a file.
    bool (*recognises)(std::string_view text) = nullptr;
    Discovery (*discover)(const InputText&, const FileOptions&) = nullptr;
    std::vector<Diagnostic> (*addReadings)(const InputText&, const ReadingOptions&, Readings&) = nullptr;
    /// Only logs have it, beside `addReadings`. It is given the file without its text.
    std::unique_ptr<LogReader> (*startLog)(const InputText&, const ReadingOptions&, Readings&) = nullptr;
};

} // namespace faultmap
