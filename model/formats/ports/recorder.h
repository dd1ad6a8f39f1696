#pragma once

#include "model/formats/format.h"
#include "model/formats/ports/capture.h"

#include <map>
#include <tuple>

namespace faultmap::ports {

/// One tool's look at one port.
struct PortLook {
    Device device;
    std::optional<Timestamp> time;
    /// Which output it is. When the same one gives a value again, that is a second reading.
    std::string source;
};

/// A whole number, with or without marks between its thousands.
std::optional<std::uint64_t> parseCount(const QString& text);

/// Adds one file's samples to the readings, and collects what there is to say about the file.
class Recorder {
public:
    Recorder(const InputText& input, const ReadingOptions& options, Readings& readings);

    /// A device of the passage's host or switch; without one, of the host that was given or that the path names.
    Device deviceOn(const Passage& passage, DeviceKind kind) const;
    /// The NIC that a heading or the path names; empty if neither does.
    std::string nicNameAround(const Passage& passage) const;
    /// For output that does not name its NIC. `named` is the command's word, which may be empty.
    Device nicOf(const Passage& passage, DeviceKind kind, const QString& named, const std::string& source, int line);

    void add(const PortLook& look, Metric metric, double value, int line, int lane = Sample::noLane,
             bool saturated = false);
    /// Adds `text` times `scale`, or notes that the value is unknown.
    void addCount(const PortLook& look, Metric metric, const QString& text, int line, int lane = Sample::noLane,
                  double scale = 1);
    /// A counter that stands for no Metric.
    void passOver(const QString& name);
    void noteUnknownValue(int line);

    /// The same message on several lines is given once, with their number.
    void report(Diagnostic::Level level, int line, const Message& message);
    /// The file is understood even if it gives no sample.
    void explainEmptiness(int line, const Message& message);
    std::vector<Diagnostic> finish() &&;

private:
    const InputText& m_input;
    const ReadingOptions& m_options;
    Readings& m_readings;
    std::size_t m_firstSample;
    Timestamp m_fileTime;
    std::string m_hostFile;
    std::string m_nicInPath;

    std::vector<ScrapeId> m_scrapes; ///< For each device's first reading in the file, its second, and so on.
    std::map<std::tuple<DeviceId, std::string, Metric, int>, std::size_t> m_timesRead;
    std::map<std::tuple<std::string, std::string, std::optional<Timestamp>>, int> m_namelessOutputs;
    std::map<std::string, std::pair<Diagnostic, std::size_t>> m_reports;
    bool m_emptinessExplained = false;
};

} // namespace faultmap::ports
