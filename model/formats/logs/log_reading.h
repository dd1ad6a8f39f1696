#pragma once

#include "model/formats/format.h"

namespace faultmap::logs {

/// Reads a log of any kind. One file can be of several, as when a job's epilogue prints the kernel's messages, so each
/// kind's reader starts once the first of its lines comes by.
class AnyLogReader : public LogReader {
public:
    /// They must outlive it.
    AnyLogReader(const InputText& file, const ReadingOptions& options, Readings& readings);

    void read(std::string_view lines, std::int64_t firstLine) override;
    std::vector<Diagnostic> finish() override;
    /// The first kind that was seen. Null if this is no log so far.
    const Format* format() const { return m_started.empty() ? nullptr : m_started.front().first; }

private:
    const InputText& m_file;
    const ReadingOptions& m_options;
    Readings& m_readings;
    std::vector<const Format*> m_waiting;
    std::vector<std::pair<const Format*, std::unique_ptr<LogReader>>> m_started;
};

/// The `addReadings` of every log.
std::vector<Diagnostic> readWholeLog(const InputText& input, const ReadingOptions& options, Readings& readings);

} // namespace faultmap::logs
