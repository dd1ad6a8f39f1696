#include "model/formats/logs/log_reading.h"

#include "model/formats/pasted_text.h"
#include "model/formats/recognising.h"
#include "model/formats/registry.h"

namespace faultmap::logs {

AnyLogReader::AnyLogReader(const InputText& file, const ReadingOptions& options, Readings& readings)
    : m_file(file), m_options(options), m_readings(readings)
{
    for (const Format& each : allFormats())
        if (each.startLog)
            m_waiting.push_back(&each);
}

void AnyLogReader::read(std::string_view lines, std::int64_t firstLine)
{
    const std::optional<std::string> repaired = repairedPaste(lines);
    if (repaired)
        lines = *repaired;
    for (const Format* each : std::vector(m_waiting)) {
        if (each->recognises(lines)) {
            m_started.emplace_back(each, each->startLog(m_file, m_options, m_readings));
            std::erase(m_waiting, each);
        }
    }
    for (const auto& started : m_started)
        started.second->read(lines, firstLine);
}

std::vector<Diagnostic> AnyLogReader::finish()
{
    std::vector<Diagnostic> diagnostics;
    for (const auto& started : m_started)
        appendDiagnostics(diagnostics, started.second->finish());
    return diagnostics;
}

std::vector<Diagnostic> readWholeLog(const InputText& input, const ReadingOptions& options, Readings& readings)
{
    AnyLogReader reader(input, options, readings);
    reader.read(input.text, 1);
    return reader.finish();
}

} // namespace faultmap::logs
