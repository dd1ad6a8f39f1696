#pragma once

#include "model/formats/csv_reader.h"
#include "model/formats/discovery/discovery.h"

#include <QRegularExpression>

// What the readers of sheets have in common.

namespace faultmap {

/// Rows that have the same thing to be said of them, which is said once.
class RowTally {
public:
    void add(int line);
    /// Says "`what` (lines 3, 7)", if any row was added.
    void report(Discovery& found, Diagnostic::Level level, const Message& what) const;

private:
    std::vector<int> m_lines;
};

/// Words to look for in a cell, in any case.
class CellPattern {
public:
    explicit CellPattern(const char* expression);
    bool isIn(std::string_view cell) const;

private:
    QRegularExpression m_expression;
};

/// The cell, or nothing if it holds a stand-in such as `-` or `N/A`.
std::string valueOfCell(std::string_view cell);

/// Whether the table holds measurements, which may name devices and ports just as an inventory does.
bool hasCounterHeading(const CsvHeader& header);

/// Visits the rows that are neither planned nor a remark below the table. False after an error, which is reported.
bool readSheetRows(const InputText& input, const CsvHeader& header, Discovery& found,
                   const std::function<void(const CsvRow&)>& visit);

} // namespace faultmap
