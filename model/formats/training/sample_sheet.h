#pragma once

#include "model/formats/csv_reader.h"
#include "model/formats/format.h"
#include "model/formats/saved/column_spelling.h"

namespace faultmap::training {

/// What the two CSV readers share: rows become samples, a bad row is skipped with a warning, and a file that is
/// ambiguous or has no good row adds nothing.
class SampleSheet {
public:
    SampleSheet(const InputText& input, const ReadingOptions& options, const CsvHeader& header,
                const std::vector<CsvColumn>& numberColumns);

    /// `visit` gets each row that has a good time, or none.
    std::vector<Diagnostic> addTo(Readings& readings, const std::function<void(const CsvRow&)>& visit);

    /// In the metric's unit; a bare number is first multiplied by `scale`. None if the cell is blank or bad.
    std::optional<double> value(std::string_view cell, Metric metric, double scale = 1);
    /// For the row being visited.
    void add(const Device& device, Metric metric, double value, std::int8_t lane = Sample::noLane);
    void skip(Message why);
    void leaveUnread(std::string_view series, const std::function<Message()>& why);

private:
    void report(Diagnostic::Level level, int line, Message message);
    bool takeTime(std::string_view cell);
    void warnOfNamesSpeltTwice();
    void commit(Readings& readings);

    const InputText& m_input;
    const ReadingOptions& m_options;
    const CsvHeader& m_header;
    CsvColumn m_timeColumn;
    NumberSpelling m_numbers;
    TimeSpelling m_times;

    Readings m_own;                      ///< Its samples are yet without their scrapes.
    std::vector<std::size_t> m_relative; ///< The samples whose times count from an unknown start.
    int m_line = 0;
    std::string m_timeCell;
    CellTime m_time;
    std::size_t m_skipped = 0;
    bool m_toldOfZone = false;
    bool m_ambiguous = false;
    std::vector<Diagnostic> m_diagnostics;
};

} // namespace faultmap::training
