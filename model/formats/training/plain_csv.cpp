#include "model/cluster/names.h"
#include "model/formats/registry.h"
#include "model/formats/training/sample_sheet.h"

#include <charconv>

namespace faultmap::training {
namespace {

struct PlainColumns {
    CsvColumn component;
    CsvColumn metric;
    CsvColumn value;
    CsvColumn lane;

    explicit PlainColumns(const CsvHeader& header)
        : component(header.column({"component", "part"})), metric(header.column({"metric"})),
          value(header.column({"value"})), lane(header.column({"priority", "lane"}))
    {
    }
};

std::optional<CsvHeader> plainCsvHeader(std::string_view text)
{
    return findCsvHeader(text, [](const CsvHeader& header) {
        const PlainColumns columns(header);
        return columns.component && columns.metric && columns.value;
    });
}

struct ScaledMetric {
    Metric metric{};
    double scale = 1;
};

/// In any case and with any punctuation. A time's key may end in its unit, as in `step_time_ms`.
std::optional<ScaledMetric> metricSpelt(std::string_view name)
{
    static const auto byKey = [] {
        std::map<std::string, ScaledMetric> metrics;
        for (std::size_t i = 0; i < metricCount; ++i) {
            const MetricInfo& info = infoOf(static_cast<Metric>(i));
            const std::string key = headingKey(info.key);
            metrics[key] = {info.metric};
            if (info.unit == MetricUnit::Seconds) {
                metrics[key + "s"] = metrics[key + "seconds"] = {info.metric};
                metrics[key + "ms"] = {info.metric, 1e-3};
            }
        }
        return metrics;
    }();
    const auto found = byKey.find(headingKey(name));
    return found == byKey.end() ? std::nullopt : std::optional(found->second);
}

Message unknownMetric(std::string_view name)
{
    NearestName nearest(name);
    for (std::size_t i = 0; i < metricCount; ++i)
        nearest.consider(infoOf(static_cast<Metric>(i)).key);
    return nearest.suggest(Message("there is no metric \"%1\", so its rows were not read", name));
}

std::optional<std::int8_t> laneIn(std::string_view cell)
{
    if (cell.empty())
        return Sample::noLane;
    std::int8_t lane = -1;
    const char* const end = cell.data() + cell.size();
    return std::from_chars(cell.data(), end, lane).ptr == end && lane >= 0 ? std::optional(lane) : std::nullopt;
}

std::vector<Diagnostic> readPlainCsv(const InputText& input, const ReadingOptions& options, Readings& readings)
{
    const std::optional<CsvHeader> header = plainCsvHeader(input.text);
    if (!header)
        return {{Diagnostic::Level::Error, {input.path}, Message("expected the header time,component,metric,value")}};
    const PlainColumns columns(*header);
    SampleSheet sheet(input, options, *header, {columns.value});
    return sheet.addTo(readings, [&](const CsvRow& row) {
        const std::string_view name = row[columns.metric];
        const std::optional<ScaledMetric> spelt = metricSpelt(name);
        const std::optional<std::int8_t> lane = laneIn(row[columns.lane]);
        if (row[columns.component].empty() || name.empty())
            sheet.skip(Message("this row lacks its component or its metric, and was skipped"));
        else if (!spelt)
            sheet.leaveUnread(name, [&] { return unknownMetric(name); });
        else if (!lane)
            sheet.skip(Message("\"%1\" is not a priority or a lane; the row was skipped", row[columns.lane]));
        else if (const auto value = sheet.value(row[columns.value], spelt->metric, spelt->scale))
            sheet.add({.kind = DeviceKind::Reference, .name = std::string(row[columns.component])}, spelt->metric,
                      *value, *lane);
    });
}

} // namespace
} // namespace faultmap::training

namespace faultmap {

Format plainCsvFormat()
{
    return {.key = "csv",
            .description = Message("a CSV of readings (time,component,metric,value)"),
            .recognises = [](std::string_view text) { return training::plainCsvHeader(text).has_value(); },
            .addReadings = training::readPlainCsv};
}

} // namespace faultmap
