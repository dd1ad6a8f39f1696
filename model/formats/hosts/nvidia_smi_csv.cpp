#include "model/cluster/names.h"
#include "model/formats/csv_reader.h"
#include "model/formats/hosts/host_outputs.h"
#include "model/formats/hosts/smi_cells.h"
#include "model/formats/hosts/smi_recorder.h"
#include "model/formats/prometheus/shell_lines.h"
#include "model/formats/registry.h"
#include "model/formats/saved/time_zones.h"
#include "model/health/identity.h"

#include <QRegularExpression>

#include <set>

namespace faultmap {
namespace {

constexpr std::size_t smiBytesSearched = std::size_t(64) << 10;
constexpr std::string_view smiSeparators = ",;\t";

using hosts::smiFieldName;

std::optional<CsvHeader> smiHeaderIn(std::string_view line)
{
    return findCsvHeader(line, [](const CsvHeader& header) {
        const auto isField = [](const std::string& cell) { return smiFieldName(cell).find(' ') == std::string::npos; };
        const auto isRead = [](const std::string& cell) { return hosts::isReadSmiField(smiFieldName(cell)); };
        return std::ranges::all_of(header.row.cells, isField) && std::ranges::any_of(header.row.cells, isRead);
    });
}

bool isSmiHeaderLine(std::string_view line)
{
    // Rows far outnumber headers, and none has a dot between two letters.
    static const QRegularExpression dottedName(QStringLiteral(R"([A-Za-z]\.[A-Za-z]{2})"));
    return !line.empty() && !isDigit(line.front()) && line.find('{') == line.npos &&
           dottedName.match(QString::fromUtf8(line)).hasMatch() && smiHeaderIn(line);
}

/// The GPU of `Unable to determine the device handle for GPU3: 0000:61:00.0: Unknown Error`.
std::optional<Device> unreachableGpuIn(std::string_view line)
{
    static const QRegularExpression pattern(
        QStringLiteral(
            R"(Unable to determine the device handle for gpu ?(?:(\d{1,3}): )?([\da-f]{4,8}:[\da-f]{2}:[\da-f]{2}\.\d)?)"),
        QRegularExpression::CaseInsensitiveOption);
    if (line.find("Unable") == line.npos)
        return std::nullopt;
    const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(line).simplified());
    if (!match.hasMatch())
        return std::nullopt;
    Device gpu{.kind = DeviceKind::Gpu, .pci = hosts::spellBusId(match.captured(2).toStdString())};
    if (!match.captured(1).isEmpty())
        gpu.index = match.captured(1).toInt();
    return gpu;
}

bool opensSmiTable(std::string_view line)
{
    return unreachableGpuIn(line) || isSmiHeaderLine(line);
}

/// A row whose units, or whose timestamp, show that it is nvidia-smi's.
bool isBareSmiRow(std::string_view line)
{
    static const QRegularExpression row(QStringLiteral(
        R"(^(?:\d{4}/\d\d/\d\d \d\d:\d\d:\d\d\.\d+, [^=]*$|(?:[^,=]+, )+\d+(?:\.\d+)? (?:W|MiB|MHz)(?:,|$)))"));
    return line.find(", ") != line.npos && row.match(QString::fromUtf8(line.substr(0, 2000))).hasMatch();
}

bool opensBareSmiRows(std::string_view line)
{
    return unreachableGpuIn(line) || line.find(", ") != line.npos;
}

/// The fields of a command that printed no header, if the file shows the command.
std::string queriedSmiFields(std::string_view text)
{
    static const QRegularExpression query(
        QStringLiteral(R"(nvidia-smi (?=.*noheader).*--query-gpu[= ]['"]?([\w.,]+))"));
    text = text.substr(0, smiBytesSearched);
    if (text.find("--query-gpu") == text.npos)
        return {};
    std::string fields = query.match(QString::fromUtf8(text)).captured(1).toStdString();
    return isSmiHeaderLine(fields) ? fields : std::string();
}

/// Among the first `mostLines` that are not blank.
bool hasSmiLine(std::string_view text, hosts::OpensOutput fits, std::size_t mostLines)
{
    text = text.substr(0, smiBytesSearched);
    for (std::size_t at = 0; at < text.size() && mostLines > 0;) {
        const std::size_t end = std::min(text.find('\n', at), text.size());
        std::string_view line = trimmed(text.substr(at, end - at));
        at = end + 1;
        mostLines -= line.empty() ? 0 : 1;
        prometheus::takeHostPrefix(line);
        if (fits(line))
            return true;
    }
    return false;
}

bool looksLikeSmiCsv(std::string_view text)
{
    return hasSmiLine(text, opensSmiTable, 200) || hasSmiLine(text, isBareSmiRow, 3) || !queriedSmiFields(text).empty();
}

/// Names the columns that their values give away. A number without a unit, or in MHz, might be anything.
std::string headerForBareSmiRow(std::string_view line)
{
    const QStringList cells = QString::fromUtf8(line).split(QStringLiteral(", "));
    const auto inWatts = [](const QString& cell) { return cell.endsWith(u" W"); };
    QStringList names;
    for (const QString& cell : cells) {
        const std::string text = cell.toStdString();
        names << (hosts::parseSmiTime(text)                                     ? "timestamp"
                  : cell.startsWith(u"GPU-")                                    ? "uuid"
                  : pciAddress(text)                                            ? "pci.bus_id"
                  : inWatts(cell) && std::ranges::count_if(cells, inWatts) == 1 ? "power.draw"
                                                                                : "unknown");
    }
    return names.join(u',').toStdString();
}

/// Rows of one host under one header.
struct SmiTable {
    std::string host;
    std::string header;
    std::vector<hosts::OutputLine> lines;
};

/// `header` is for a file that has none of its own.
std::vector<SmiTable> smiTablesIn(std::string_view text, const std::optional<std::string>& header)
{
    std::vector<SmiTable> tables;
    std::map<std::string, std::size_t> latestByHost;
    std::vector<std::string> names;
    bool followsRow = false;
    for (const hosts::HostOutput& output : hosts::everyOutputIn(text, header ? opensBareSmiRows : opensSmiTable)) {
        if (!output.hostNames.empty() || !followsRow)
            names = output.hostNames.empty() ? std::vector{std::string()} : output.hostNames;
        const std::string_view first = output.lines.front().text;
        const bool headed = !header && !unreachableGpuIn(first);
        for (const std::string& host : names) {
            const auto [latest, isNew] = latestByHost.try_emplace(host, tables.size());
            if (isNew || headed) {
                latest->second = tables.size();
                tables.push_back({host, headed ? std::string(first) : header.value_or("")});
            }
            auto& lines = tables[latest->second].lines;
            lines.insert(lines.end(), output.lines.begin() + (headed ? 1 : 0), output.lines.end());
        }
        const std::string_view last = output.lines.back().text;
        followsRow = unreachableGpuIn(last) ||
                     (last.find_first_of(smiSeparators) != last.npos && last.find("nvidia-smi") == last.npos);
    }
    return tables;
}

class SmiCsvReader {
public:
    SmiCsvReader(const InputText& input, const ReadingOptions& options, Readings& readings)
        : m_input(input), m_recorder(input, options, readings)
    {
    }

    std::vector<Diagnostic> read() &&
    {
        std::optional<std::string> header;
        if (!hasSmiLine(m_input.text, isSmiHeaderLine, smiBytesSearched))
            header = queriedSmiFields(m_input.text);
        std::vector<SmiTable> tables = smiTablesIn(m_input.text, header);
        m_severalHosts =
            std::ranges::any_of(tables, [&](const SmiTable& table) { return table.host != tables.front().host; });
        for (SmiTable& table : tables)
            readTable(table);

        if (m_guessedColumns)
            report(m_recorder.isEmpty() ? Diagnostic::Level::Error : Diagnostic::Level::Warning, 0,
                   Message("this output of nvidia-smi has no header, so most of its columns cannot be read; put the "
                           "fields that were given to --query-gpu on a line above it, or leave out \"noheader\""));
        else if (m_recorder.isEmpty())
            report(Diagnostic::Level::Error, 0, Message("this output of nvidia-smi has no row with a reading"));
        if (!m_misfits.empty())
            report(Diagnostic::Level::Warning, m_misfits.front(),
                   Message("a row that does not have the header's columns is skipped (%1 in all)", m_misfits.size()));
        if (m_unnamedLine > 0)
            report(
                Diagnostic::Level::Warning, m_unnamedLine,
                Message("no column says which GPU a row is of, so the rows are taken as GPUs in order; add \"index\" "
                        "or \"pci.bus_id\" to the query"));
        if (m_unclearCells > 1)
            report(Diagnostic::Level::Warning, 0, Message("%1 bad cells in all were skipped", m_unclearCells));
        return std::move(m_diagnostics);
    }

private:
    void report(Diagnostic::Level level, int line, Message message)
    {
        m_diagnostics.push_back({level, {m_input.path, line}, std::move(message)});
    }

    /// A cell that cannot be told counts as empty, and the first of them is reported.
    template <class Value>
    Value unlessUnclear(const Parsed<Value>& cell, int line)
    {
        if (!cell && m_unclearCells++ == 0)
            report(Diagnostic::Level::Warning, line, Message("skipped: %1", cell.error()));
        return cell ? *cell : Value();
    }

    void readTable(SmiTable& table)
    {
        m_seen.clear();
        m_time.reset();
        m_host = table.host;
        const auto bare = std::ranges::find_if(table.lines, isBareSmiRow, &hosts::OutputLine::text);
        if (table.header.empty() && bare != table.lines.end()) {
            table.header = headerForBareSmiRow(bare->text);
            m_guessedColumns = true;
        }
        // Any header will do for lines that only tell of lost GPUs.
        InputText own{m_input.path, (table.header.empty() ? "unknown,unknown" : table.header) + '\n'};
        std::optional<CsvHeader> header = smiHeaderIn(own.text);
        if (!header)
            header = findCsvHeader(own.text, [](const CsvHeader&) { return true; });
        if (!header)
            return;
        m_columns.clear();
        for (std::size_t column = 0; column < header->row.cells.size(); ++column)
            m_columns.try_emplace(smiFieldName(header->row.cells[column]), column);
        for (const hosts::OutputLine& line : table.lines)
            own.text.append(line.text).push_back('\n');

        const auto lineAt = [&](int row) {
            return table.lines[std::clamp<std::size_t>(row, 2, table.lines.size() + 1) - 2];
        };
        hosts::SmiCells cells(own, *header);
        const auto visit = [&](const CsvRow& row) {
            readRow(*header, cells, row, lineAt(row.line));
            return true;
        };
        for (Diagnostic& problem : readCsvRows(own, *header, visit)) {
            if (problem.level != Diagnostic::Level::Warning)
                report(problem.level, lineAt(problem.where.line).number, std::move(problem.message));
        }
    }

    std::string_view cellOf(const CsvRow& row, std::initializer_list<std::string_view> names) const
    {
        for (const std::string_view name : names) {
            if (const auto column = m_columns.find(name); column != m_columns.end())
                return row[column->second];
        }
        return {};
    }

    Device gpuOf(const CsvRow& row) const
    {
        Device gpu{.kind = DeviceKind::Gpu, .pci = hosts::spellBusId(cellOf(row, {"pci.bus_id", "gpu_bus_id"}))};
        std::string_view number = cellOf(row, {"index"});
        if (number.ends_with(".0")) // As a table of numbers is often exported.
            number.remove_suffix(2);
        bool isNumber = false;
        if (const int index = QString::fromUtf8(number).toInt(&isNumber); isNumber && index >= 0)
            gpu.index = index;
        if (const std::string_view uuid = cellOf(row, {"uuid", "gpu_uuid"}); uuid.starts_with("GPU-"))
            gpu.uniqueId = uuid;
        if (const std::string_view model = cellOf(row, {"name", "gpu_name"}); !model.starts_with('[') && model != "N/A")
            gpu.model = model;
        return gpu;
    }

    /// A sweep ends when a GPU comes again.
    void enter(const Device& gpu, const std::string& host, bool amongOthers)
    {
        if (m_seen.empty() || host != m_sweepHost || m_seen.contains(gpu.label())) {
            m_seen.clear();
            m_sweepHost = host;
            m_recorder.startSweep(host, amongOthers);
        }
        m_seen.insert(gpu.label());
    }

    void readRow(const CsvHeader& header, hosts::SmiCells& cells, const CsvRow& row, const hosts::OutputLine& line)
    {
        if (const std::optional<Device> lost = unreachableGpuIn(line.text)) {
            enter(*lost, m_host, m_severalHosts);
            m_recorder.recordLost(*lost, m_time, line.number);
            return;
        }
        const auto width = static_cast<std::size_t>(std::ranges::count(line.text, header.separator)) + 1;
        const std::size_t columns = header.row.cells.size();
        if (row.cells.size() > columns || width < columns || line.text.find("nvidia-smi") != line.text.npos) {
            if (isDigit(line.text.front()) || line.text.starts_with("GPU-"))
                m_misfits.push_back(line.number);
            return;
        }

        const CellTime time = unlessUnclear(cells.time(cellOf(row, {"timestamp"})), line.number);
        if (!time.zoned && !std::exchange(m_toldOfZone, true))
            m_diagnostics.push_back(zonelessTimesNote({m_input.path, line.number}));
        const std::optional<Timestamp> before = std::exchange(m_time, time.time);
        Device gpu = gpuOf(row);
        if (gpu.label().empty()) {
            // The rows of one sweep are milliseconds apart.
            const bool later = before && m_time && *m_time - *before >= std::chrono::milliseconds(400);
            gpu.index = later ? 0 : static_cast<int>(m_seen.size());
            if (*gpu.index > 0 && m_unnamedLine == 0)
                m_unnamedLine = line.number;
        }
        const std::string_view host = cellOf(row, {"hostname", "host", "node"});
        enter(gpu, host.empty() ? m_host : std::string(host), m_severalHosts || !host.empty());
        if (std::ranges::any_of(row.cells, hosts::saysGpuIsLost)) {
            m_recorder.recordLost(std::move(gpu), m_time, line.number);
            return;
        }
        const bool needsReset = lowered(line.text).find("gpu requires reset") != std::string::npos;
        m_recorder.record(std::move(gpu), m_time, hosts::SmiSpelling::Query, [&](std::string_view name) {
            const std::string_view cell = needsReset && name == "gpu_recovery_action" ? "Reset" : cellOf(row, {name});
            const std::string plain = unlessUnclear(cells.number(cell), line.number);
            return plain.empty() ? std::nullopt : std::optional(hosts::SmiValue{plain, line.number});
        });
    }

    const InputText& m_input;
    hosts::SmiRecorder m_recorder;
    std::vector<Diagnostic> m_diagnostics;
    std::vector<int> m_misfits;
    int m_unnamedLine = 0;
    int m_unclearCells = 0;
    bool m_toldOfZone = false;
    bool m_guessedColumns = false;
    bool m_severalHosts = false;

    std::string m_host; ///< Of the table.
    std::map<std::string, std::size_t, std::less<>> m_columns;
    std::string m_sweepHost;
    std::set<std::string> m_seen;    ///< In this sweep.
    std::optional<Timestamp> m_time; ///< Of the last row.
};

std::vector<Diagnostic> addSmiCsvReadings(const InputText& input, const ReadingOptions& options, Readings& readings)
{
    return SmiCsvReader(input, options, readings).read();
}

} // namespace

Format nvidiaSmiCsvFormat()
{
    return {.key = "nvidia-smi-csv",
            .description = Message("the output of nvidia-smi --query-gpu (CSV)"),
            .recognises = looksLikeSmiCsv,
            .addReadings = addSmiCsvReadings};
}

} // namespace faultmap
