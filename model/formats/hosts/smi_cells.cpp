#include "model/formats/hosts/smi_cells.h"

#include "model/cluster/names.h"
#include "model/formats/hosts/smi_recorder.h"

namespace faultmap::hosts {

std::string smiFieldName(std::string_view heading)
{
    return lowered(trimmed(heading.substr(0, heading.find('['))));
}

SmiCells::SmiCells(const InputText& table, const CsvHeader& header)
    : m_table(table), m_header(header), m_numbers(header.separator)
{
}

Parsed<std::string> SmiCells::number(std::string_view cell)
{
    const std::size_t gap = cell.find_first_of(" '");
    const bool grouped = gap != cell.npos && gap + 1 < cell.size() && isDigit(cell[gap + 1]);
    const bool asWritten = m_header.separator == ',' && !grouped && cell.find(',') == cell.npos;
    if (asWritten || cell.empty() || !isDigit(cell.front()))
        return std::string(cell);
    learnSpelling();
    return m_numbers.plain(cell);
}

Parsed<CellTime> SmiCells::time(std::string_view cell)
{
    if (const std::optional<Timestamp> asWritten = parseSmiTime(cell))
        return CellTime{asWritten, false};
    if (cell.find_first_of(decimalDigits) == cell.npos)
        return CellTime();
    learnSpelling();
    Parsed<CellTime> read = m_times.read(cell);
    if (read && (!read->time || read->relative))
        return Message("\"%1\" is not a whole date and time; a spreadsheet may have cut it short", cell);
    return read;
}

void SmiCells::learnSpelling()
{
    if (std::exchange(m_learnt, true))
        return;
    std::vector<std::size_t> numbers;
    for (std::size_t column = 0; column < m_header.row.cells.size(); ++column)
        if (isReadSmiField(smiFieldName(m_header.row.cells[column])))
            numbers.push_back(column);
    const CsvColumn time = m_header.column({"timestamp"});
    readCsvRows(m_table, m_header, [&](const CsvRow& row) {
        for (const std::size_t column : numbers)
            m_numbers.learn(row[column]);
        m_times.learn(row[time]);
        return true;
    });
}

} // namespace faultmap::hosts
