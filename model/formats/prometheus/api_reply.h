#pragma once

#include "model/formats/format.h"
#include "model/formats/prometheus/collector.h"

#include <QJsonObject>

namespace faultmap {

/// What `/api/v1/query` and `/api/v1/query_range` answer.
Format prometheusApiFormat();

namespace prometheus {

/// Reads the replies of one server. What one of them says of a host's name holds for all.
class ApiReader {
public:
    /// Only the path and the date of `input` are used.
    ApiReader(const InputText& input, const ReadingOptions& options, Readings& readings);

    /// Of a series with more than `mostPoints`, about that many are kept: its first, its last two, and some between.
    /// False if the reply is an error.
    bool read(const QJsonObject& reply, std::optional<int> mostPoints = {});
    std::vector<Diagnostic> finish();

private:
    void readSeries(const QJsonObject& series, std::optional<int> mostPoints);
    void report(Diagnostic::Level level, const Message& message);

    const InputText& m_input;
    Readings& m_readings;
    Collector m_collector;
    ScrapeId m_scrape;
    std::size_t m_samplesBefore;
    std::size_t m_series = 0;
    std::size_t m_namelessSeries = 0;
    std::size_t m_brokenPoints = 0;
    std::vector<Diagnostic> m_diagnostics;
};

} // namespace prometheus
} // namespace faultmap
