#include "model/formats/registry.h"
#include "model/formats/sheets/sheet_rows.h"

namespace faultmap {
namespace {

bool isNetboxRackHeader(const CsvHeader& header)
{
    return header.column({"name", "名称"}) && header.column({"site", "location", "站点"}) &&
           header.column({"facilityid", "uheight", "height", "heightu", "width", "space", "设施id", "高度"}) &&
           !header.column({"rack", "机柜", "机架"}) && !hasCounterHeading(header);
}

Discovery discoverNetboxRacks(const InputText& input, const FileOptions&)
{
    Discovery found{.path = input.path};
    const CsvHeader header = findCsvHeader(input.text, isNetboxRackHeader).value_or(CsvHeader());
    const CsvColumn name = header.column({"name", "名称"});
    const CsvColumn site = header.column({"site", "站点"});
    const CsvColumn location = header.column({"location", "group", "groupname", "位置"});
    RowTally unnamed;
    const bool read = readSheetRows(input, header, found, [&](const CsvRow& row) {
        FoundRack rack{.name = valueOfCell(row[name]),
                       .row = valueOfCell(row[location]),
                       .line = row.line,
                       .rackSite = {valueOfCell(row[site]), valueOfCell(row[location])}};
        if (rack.name.empty())
            unnamed.add(row.line);
        else
            found.racks.push_back(std::move(rack));
    });
    unnamed.report(found, Diagnostic::Level::Warning, Message("a rack without a name is left out"));
    if (read && found.racks.empty())
        found.report(Diagnostic::Level::Error, Message("the list has no installed rack"));
    return found;
}

} // namespace

Format netboxRacksFormat()
{
    return {.key = "netbox-racks",
            .description = Message("a list of racks from NetBox (CSV)"),
            .recognises = [](std::string_view text) { return findCsvHeader(text, isNetboxRackHeader).has_value(); },
            .discover = discoverNetboxRacks};
}

} // namespace faultmap
