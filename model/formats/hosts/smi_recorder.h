#pragma once

#include "model/formats/format.h"
#include "model/formats/hosts/nvidia_smi_log.h"

#include <functional>

namespace faultmap::hosts {

/// nvidia-smi has one name for a field in its CSV and another in its XML.
enum class SmiSpelling : std::uint8_t { Query, XmlPath };

/// The value of one GPU's field, by its name; none if the output has no such field.
using SmiFields = std::function<std::optional<SmiValue>(std::string_view name)>;

/// Whether this is the name of a query's field that becomes a reading.
bool isReadSmiField(std::string_view name);

/// Turns what nvidia-smi says of GPUs into samples.
class SmiRecorder {
public:
    SmiRecorder(const InputText& input, const ReadingOptions& options, Readings& readings);

    /// Starts another look at the GPUs of the host that the file names, if it names one. `--host` overrules that name
    /// unless the file has other hosts too.
    void startSweep(const std::string& host, bool amongOthers);
    /// `gpu` need only have what tells it apart within its host.
    void record(Device gpu, std::optional<Timestamp> time, SmiSpelling spelling, const SmiFields& fields);
    void recordLost(Device gpu, std::optional<Timestamp> time, int line);
    bool isEmpty() const { return m_readings.samples.size() == m_samplesBefore; }

private:
    Sample blankSample(Device gpu, std::optional<Timestamp> time);
    void add(Sample sample, Metric metric, double value, int line);

    const InputText& m_input;
    const ReadingOptions& m_options;
    Readings& m_readings;
    Timestamp m_undated;
    std::size_t m_samplesBefore;
    Device m_host;
    ScrapeId m_sweep;
};

/// `2024/03/15 13:57:59.791` or `Fri Aug 14 10:18:15 2026`. Neither has a zone, so it is taken as UTC.
std::optional<Timestamp> parseSmiTime(std::string_view text);

/// Whether this stands where a value would, because the driver cannot reach the GPU.
bool saysGpuIsLost(std::string_view value);

} // namespace faultmap::hosts
