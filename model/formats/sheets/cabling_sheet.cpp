#include "model/formats/sheets/cabling_sheet.h"

#include "model/cluster/names.h"
#include "model/formats/registry.h"
#include "model/formats/sheets/sheet_columns.h"
#include "model/formats/sheets/sheet_rows.h"
#include "model/formats/sheets/sheet_speeds.h"

namespace faultmap {
namespace {

std::optional<CsvHeader> headerOfSheet(std::string_view text, const FileOptions& options)
{
    bool byHeading = false;
    for (const auto& [column, choice] : options.columns)
        byHeading |= choice.find_first_not_of(decimalDigits) != choice.npos;
    const auto hasChoices = [&](const CsvHeader& header) {
        return std::ranges::all_of(options.columns, [&](const auto& choice) {
            return choice.second.empty() || chosenColumn(header, choice.second);
        });
    };
    std::optional<CsvHeader> header = byHeading ? findCsvHeader(text, hasChoices) : std::nullopt;
    if (!header)
        header = findCsvHeader(text, isCablingHeader);
    return header ? header : likeliestCsvHeader(text);
}

/// A choice of both devices is the whole truth. A lesser one corrects the guess.
Parsed<SheetColumns> columnsOfSheet(const CsvHeader& header, const FileOptions& options)
{
    const auto hasDevices = [](const auto& columns) {
        return columns.contains(SheetColumn::FromDevice) && columns.contains(SheetColumn::ToDevice);
    };
    std::string headings;
    for (const std::string& heading : header.row.cells)
        headings += (headings.empty() ? "" : ", ") + heading;

    SheetColumns columns = hasDevices(options.columns) ? SheetColumns() : guessSheetColumns(header);
    std::erase_if(columns, [&](const auto& guess) {
        return options.columns.contains(guess.first) || std::ranges::any_of(options.columns, [&](const auto& choice) {
                   return chosenColumn(header, choice.second) == guess.second;
               });
    });
    for (const auto& [column, choice] : options.columns) {
        if (const CsvColumn place = chosenColumn(header, choice))
            columns[column] = *place;
        else if (!choice.empty())
            return Message("the sheet has no column \"%1\"; its columns are %2", choice, headings);
    }
    if (!hasDevices(columns) || columns[SheetColumn::FromDevice] == columns[SheetColumn::ToDevice])
        return Message("choose the two columns that name the devices at the ends of a cable, from %1", headings);
    return columns;
}

class SheetWires {
public:
    explicit SheetWires(SheetColumns columns) : m_columns(std::move(columns)) {}

    void add(const CsvRow& row, bool power)
    {
        Wire wire{.ends = {endOf(row, SheetColumn::FromDevice, SheetColumn::FromPort, SheetColumn::FromRack),
                           endOf(row, SheetColumn::ToDevice, SheetColumn::ToPort, SheetColumn::ToRack)},
                  .statedAsPower = power,
                  .line = row.line};
        // A spreadsheet saves a merged cell in its first row only.
        bool merged = false;
        for (std::size_t side = 0; side < 2; ++side) {
            WireEnd& end = wire.ends[side];
            const bool blank = row[place(side == 0 ? SheetColumn::FromDevice : SheetColumn::ToDevice)].empty();
            if (blank && !end.port.empty()) {
                end.device = m_above[side];
                merged = true;
            }
            if (!blank)
                m_above[side] = end.device;
        }
        if (wire.ends[0].device.empty() || wire.ends[1].device.empty())
            return m_loose.add(row.line);
        if (merged)
            m_merged.add(row.line);
        m_wires.push_back(std::move(wire));
        m_speeds.push_back(valueOfCell(row[place(SheetColumn::Speed)]));
    }

    /// Whether the supposed header names its devices as the rows below do, such as `gpu01` above `gpu02`.
    bool isLikeItsRows(const CsvRow& header) const
    {
        const auto stemOf = [](std::string name) {
            name.erase(std::min(name.find_first_of(decimalDigits), name.size()));
            return name;
        };
        const std::string from = stemOf(std::string(header[place(SheetColumn::FromDevice)]));
        const std::string to = stemOf(std::string(header[place(SheetColumn::ToDevice)]));
        const auto isNumbered = [&](SheetColumn column) { return std::ranges::any_of(header[place(column)], isDigit); };
        return (isNumbered(SheetColumn::FromDevice) || isNumbered(SheetColumn::ToDevice)) &&
               (m_wires.empty() || from != to || std::ranges::any_of(m_wires, [&](const Wire& wire) {
                    return stemOf(wire.ends[0].device) == from || stemOf(wire.ends[1].device) == to;
                }));
    }

    void finish(const CsvHeader& header, Discovery& found)
    {
        m_loose.report(found, Diagnostic::Level::Warning, Message("a row without a device at each end is left out"));
        m_merged.report(
            found, Diagnostic::Level::Warning,
            Message("a row has a port but no device, and is given the device above it, as in a merged cell"));
        addSheetSpeeds(m_wires, m_speeds, header.row[place(SheetColumn::Speed)], found);
        addWiring(std::move(m_wires), found);
    }

private:
    CsvColumn place(SheetColumn column) const
    {
        const auto found = m_columns.find(column);
        return found == m_columns.end() ? CsvColumn() : found->second;
    }

    WireEnd endOf(const CsvRow& row, SheetColumn device, SheetColumn port, SheetColumn rack) const
    {
        WireEnd end{.device = valueOfCell(row[place(device)]),
                    .port = valueOfCell(row[place(port)]),
                    .rack = valueOfCell(row[place(rack)])};
        // A column of numbers with a gap in it is often exported as decimals.
        if (end.port.ends_with(".0") && end.port.find_first_not_of(decimalDigits) == end.port.size() - 2)
            end.port.resize(end.port.size() - 2);
        if (const std::size_t cut = end.device.find_first_of(":/"); !place(port) && cut != std::string::npos) {
            end.port = trimmed(std::string_view(end.device).substr(cut + 1));
            end.device = std::string(trimmed(std::string_view(end.device).substr(0, cut)));
        }
        return end;
    }

    SheetColumns m_columns;
    std::vector<Wire> m_wires;
    std::vector<std::string> m_speeds;
    std::array<std::string, 2> m_above;
    RowTally m_loose;
    RowTally m_merged;
};

Discovery discoverCablingSheet(const InputText& input, const FileOptions& options)
{
    Discovery found{.path = input.path};
    const std::optional<CsvHeader> header = headerOfSheet(input.text, options);
    if (!header) {
        found.report(Diagnostic::Level::Error,
                     Message("this is not a table; expected columns that commas, semicolons or tabs separate"));
        return found;
    }
    const Parsed<SheetColumns> columns = columnsOfSheet(*header, options);
    if (!columns) {
        found.report(Diagnostic::Level::Error, columns.error(), header->row.line);
        return found;
    }

    const CsvColumn type = header->column({"type", "cabletype", "类型", "线缆类型"});
    SheetWires wires(*columns);
    if (!readSheetRows(input, *header, found, [&](const CsvRow& row) { wires.add(row, isPowerCableType(row[type])); }))
        return found;
    if (!isCablingHeader(*header) && wires.isLikeItsRows(header->row)) {
        found.report(Diagnostic::Level::Note,
                     Message("the sheet seems to have no headings, so its first row is read as a cable"),
                     header->row.line);
        wires.add(header->row, false);
    }
    wires.finish(*header, found);
    return found;
}

} // namespace

std::optional<SheetOutline> outlineOfSheet(const InputText& input)
{
    constexpr std::size_t rowsShown = 8;
    const std::optional<CsvHeader> header = headerOfSheet(input.text, {});
    if (!header)
        return std::nullopt;
    SheetOutline outline{.headings = header->row.cells};
    readCsvRows(input, *header, [&](const CsvRow& row) {
        outline.firstRows.emplace_back(row.cells).resize(outline.headings.size());
        return outline.firstRows.size() < rowsShown;
    });
    for (const auto& [column, place] : guessSheetColumns(*header)) {
        const std::string& heading = outline.headings[place];
        outline.guessed[column] =
            std::ranges::count(outline.headings, heading) == 1 ? heading : std::to_string(place + 1);
    }
    return outline;
}

Format cablingSheetFormat()
{
    return {.key = "cabling-sheet",
            .description = Message("a cabling sheet (CSV)"),
            .recognises = [](std::string_view text) { return findCsvHeader(text, isCablingHeader).has_value(); },
            .discover = discoverCablingSheet};
}

} // namespace faultmap
