#pragma once

#include "model/health/readings.h"

/// How one file spells its numbers and its times. A cell such as `1,234` or `01/02/2026` can be read in two ways, so
/// each is first shown all the cells of its columns.
namespace faultmap {

class NumberSpelling {
public:
    explicit NumberSpelling(char separator) : m_separator(separator) {}

    void learn(std::string_view cell);
    /// The cell with a decimal point and no digit groups, and with any unit still after it.
    /// The error says that it is ambiguous.
    Parsed<std::string> plain(std::string_view cell) const;

private:
    char m_separator;
    bool m_decimalComma = false;
    bool m_decimalPoint = false;
};

struct CellTime {
    std::optional<Timestamp> time; ///< None if the cell is no time.
    bool zoned = true;             ///< Otherwise it was taken as UTC.
    bool relative = false;         ///< It counts seconds from an unknown start.
    bool unreadable = false;       ///< It is written as a time, but does not tell which.
};

class TimeSpelling {
public:
    void learn(std::string_view cell);
    /// The error says that it is ambiguous.
    Parsed<CellTime> read(std::string_view cell) const;

private:
    bool m_dayFirst = false;
    bool m_monthFirst = false;
};

} // namespace faultmap
