#pragma once

#include "model/formats/input_text.h"

#include <functional>

namespace faultmap {

/// A column's place from 0, if the table has it.
using CsvColumn = std::optional<std::size_t>;

struct CsvRow {
    int line = 0;
    std::vector<std::string> cells; ///< Without quotes or the spaces around them.

    /// Empty if there is no such column, or the row stops short of it.
    std::string_view operator[](CsvColumn column) const;
    std::size_t filledCells() const;
};

struct CsvHeader {
    CsvRow row;
    std::vector<std::string> keys; ///< The headingKey of each cell.
    char separator = ',';
    std::size_t offset = 0; ///< Where it starts in the text.

    /// The column of the first of these keys that the header has.
    CsvColumn column(std::initializer_list<std::string_view> wanted) const;
};

/// A heading in lower case, with only its letters and digits: `Side_A device` gives `sideadevice`.
std::string headingKey(std::string_view heading);

/// The first row near the top that `accepts` takes, whether commas, semicolons, tabs or what a `sep=` line names
/// separate its cells. The start of a file is enough.
std::optional<CsvHeader> findCsvHeader(std::string_view text, const std::function<bool(const CsvHeader&)>& accepts);

/// For a table of unknown headings: the first row that is about as wide as those below it.
std::optional<CsvHeader> likeliestCsvHeader(std::string_view text);

/// Visits the rows below the header until `visit` returns false. Blank rows, `#` comments, prompts, totals and repeats
/// of the header are passed over. Returns warnings of rows that do not fit, and an error if a quote is never closed.
std::vector<Diagnostic> readCsvRows(const InputText& input, const CsvHeader& header,
                                    const std::function<bool(const CsvRow&)>& visit);

} // namespace faultmap
