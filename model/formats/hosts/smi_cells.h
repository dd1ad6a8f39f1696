#pragma once

#include "model/formats/csv_reader.h"
#include "model/formats/saved/column_spelling.h"

namespace faultmap::hosts {

/// `power.draw` for `Power.Draw [W]`.
std::string smiFieldName(std::string_view heading);

/// The numbers and times of one table of nvidia-smi's, which a spreadsheet may have respelt. The table is only looked
/// through for their spelling once a cell is not as nvidia-smi writes it.
class SmiCells {
public:
    SmiCells(const InputText& table, const CsvHeader& header);

    /// With a decimal point and no digit groups. The error says that it is ambiguous.
    Parsed<std::string> number(std::string_view cell);
    /// The error says that it is ambiguous, or no time.
    Parsed<CellTime> time(std::string_view cell);

private:
    void learnSpelling();

    const InputText& m_table;
    const CsvHeader& m_header;
    NumberSpelling m_numbers;
    TimeSpelling m_times;
    bool m_learnt = false;
};

} // namespace faultmap::hosts
