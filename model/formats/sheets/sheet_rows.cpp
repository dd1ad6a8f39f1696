#include "model/formats/sheets/sheet_rows.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"

namespace faultmap {

void RowTally::add(int line)
{
    m_lines.push_back(line);
}

void RowTally::report(Discovery& found, Diagnostic::Level level, const Message& what) const
{
    constexpr std::size_t linesShown = 5;
    std::vector<int> lines = m_lines;
    sortUnique(lines);
    if (lines.empty())
        return;
    std::string list;
    for (std::size_t i = 0; i < std::min(lines.size(), linesShown); ++i)
        list += (i ? ", " : "") + std::to_string(lines[i]);
    found.report(level,
                 lines.size() == 1 ? what
                 : lines.size() > linesShown
                     ? Message("%1 (lines %2 and %3 more)", what, list, lines.size() - linesShown)
                     : Message("%1 (lines %2)", what, list),
                 lines.front());
}

CellPattern::CellPattern(const char* expression)
    : m_expression(QString::fromUtf8(expression), QRegularExpression::CaseInsensitiveOption)
{
}

bool CellPattern::isIn(std::string_view cell) const
{
    return !cell.empty() &&
           m_expression.match(QString::fromUtf8(cell.data(), static_cast<qsizetype>(cell.size()))).hasMatch();
}

std::string valueOfCell(std::string_view cell)
{
    static const std::vector<std::string> standIns{"-",   "--",   "—",    "–",    "/",   "?",
                                                   "n/a", "#n/a", "none", "null", "tbd", "无"};
    return contains(standIns, lowered(cell)) ? std::string() : std::string(cell);
}

bool hasCounterHeading(const CsvHeader& header)
{
    static const CellPattern measured(
        "^(time|timestamp|datetime|value|metric|时间)$|bytes|octets|packets|pkts|err(or)?s$|"
        "error|discard|drops|util|latency|temperature|counter|xmit|rcv|pause|powerdraw|"
        "^(rx|tx)|crc|throughput|丢包|误码|流量|温度");
    return std::ranges::any_of(header.keys, [](const std::string& key) { return measured.isIn(key); });
}

bool readSheetRows(const InputText& input, const CsvHeader& header, Discovery& found,
                   const std::function<void(const CsvRow&)>& visit)
{
    constexpr std::size_t mostMebibytes = 64;
    if (input.text.size() > mostMebibytes << 20) {
        found.report(
            Diagnostic::Level::Error,
            Message("the sheet holds more than %1 MiB, which is the most that can be read; split it", mostMebibytes));
        return false;
    }
    static const CellPattern notInstalled("^(planned|inventory|not installed|removed)$|计划|规划|库存");
    const CsvColumn status = header.column({"status", "状态"});
    RowTally planned;
    RowTally remarks;
    const std::vector<Diagnostic> problems = readCsvRows(input, header, [&](const CsvRow& row) {
        if (notInstalled.isIn(row[status]))
            planned.add(row.line);
        else if (row.filledCells() == 1)
            remarks.add(row.line);
        else
            visit(row);
        return true;
    });
    found.diagnostics.insert(found.diagnostics.end(), problems.begin(), problems.end());
    planned.report(found, Diagnostic::Level::Note,
                   Message("a row whose status says that it is not installed is left out"));
    remarks.report(found, Diagnostic::Level::Warning, Message("a row with only one value is left out"));
    return std::ranges::count(problems, Diagnostic::Level::Error, &Diagnostic::level) == 0;
}

} // namespace faultmap
