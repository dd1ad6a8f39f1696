#include "model/formats/registry.h"
#include "model/formats/training/sample_sheet.h"

#include <cmath>

namespace faultmap::training {
namespace {

struct RankColumns {
    CsvColumn job;
    CsvColumn rank;
    CsvColumn compute;
    CsvColumn wait;

    explicit RankColumns(const CsvHeader& header)
        : job(header.column({"job", "jobname", "jobid"})), rank(header.column({"rank", "globalrank"})),
          compute(header.column({"computems", "computetimems"})), wait(header.column({"waitms", "waittimems"}))
    {
    }
};

std::optional<CsvHeader> rankCsvHeader(std::string_view text)
{
    return findCsvHeader(text, [](const CsvHeader& header) {
        const RankColumns columns(header);
        return columns.rank && (columns.compute || columns.wait);
    });
}

std::optional<int> rankIn(std::string_view cell)
{
    constexpr double mostRanks = 1 << 20;
    const Parsed<double> number = parseNumber(cell);
    if (!number || *number >= mostRanks || *number != std::floor(*number))
        return std::nullopt;
    return static_cast<int>(*number);
}

std::vector<Diagnostic> readRankCsv(const InputText& input, const ReadingOptions& options, Readings& readings)
{
    const std::optional<CsvHeader> header = rankCsvHeader(input.text);
    const RankColumns columns(header.value_or(CsvHeader()));
    if (!header || !columns.job || !columns.compute || !columns.wait)
        return {{Diagnostic::Level::Error,
                 {input.path, header ? header->row.line : 0},
                 Message("a column is missing; expected the header job,rank,compute_ms,wait_ms")}};
    SampleSheet sheet(input, options, *header, {columns.compute, columns.wait});
    return sheet.addTo(readings, [&](const CsvRow& row) {
        const std::optional<int> rank = rankIn(row[columns.rank]);
        if (!rank || row[columns.job].empty()) {
            sheet.skip(Message("this row lacks its job or a whole number as its rank, and was skipped"));
            return;
        }
        const Device device{.kind = DeviceKind::Rank, .name = std::string(row[columns.job]), .index = rank};
        if (const auto compute = sheet.value(row[columns.compute], Metric::RankCompute, 1e-3))
            sheet.add(device, Metric::RankCompute, *compute);
        if (const auto wait = sheet.value(row[columns.wait], Metric::RankWait, 1e-3))
            sheet.add(device, Metric::RankWait, *wait);
    });
}

} // namespace
} // namespace faultmap::training

namespace faultmap {

Format rankCsvFormat()
{
    return {.key = "rank-csv",
            .description = Message("a CSV of rank timings (job,rank,compute_ms,wait_ms)"),
            .recognises = [](std::string_view text) { return training::rankCsvHeader(text).has_value(); },
            .addReadings = training::readRankCsv};
}

} // namespace faultmap
