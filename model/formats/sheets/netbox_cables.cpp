#include "model/cluster/names.h"
#include "model/formats/registry.h"
#include "model/formats/sheets/sheet_rows.h"
#include "model/formats/sheets/wiring.h"

namespace faultmap {
namespace {

struct NetboxSide {
    NetboxSide(const CsvHeader& header, const std::string& x)
        : port(header.column(
              {"side" + x + "name", "termination" + x, "termination" + x + "name", "终端" + x, "终止" + x})),
          device(header.column({"side" + x + "device", "device" + x, "side" + x, "termination" + x + "device",
                                "termination" + x + "parent", "设备" + x})),
          type(header.column({"side" + x + "type", "termination" + x + "type"})),
          id(header.column({"termination" + x + "id"})), panel(header.column({"side" + x + "powerpanel"})),
          rack(header.column({"rack" + x, "机柜" + x, "机架" + x})),
          site(header.column({"side" + x + "site", "site" + x, "站点" + x})),
          location(header.column({"location" + x, "位置" + x}))
    {
    }

    CsvColumn port, device, type, id, panel, rack, site, location;
};

bool isNetboxCableHeader(const CsvHeader& header)
{
    // A plain sheet may have "Side A name" for a device, beside "Side A port".
    if (header.column({"sideaport", "sideainterface"}))
        return false;
    const NetboxSide a(header, "a");
    const NetboxSide b(header, "b");
    return (a.port && b.port) || (a.id && b.id);
}

Socket socketOfNetboxType(std::string_view type)
{
    static const std::map<std::string_view, Socket> sockets{
        {"interface", Socket::Interface},  {"frontport", Socket::PanelFront},    {"rearport", Socket::PanelRear},
        {"powerport", Socket::PowerInlet}, {"poweroutlet", Socket::PowerOutlet}, {"powerfeed", Socket::PowerFeed}};
    const std::string key = headingKey(type);
    for (const auto& [name, socket] : sockets)
        if (key.ends_with(name))
            return socket;
    return key.empty() ? Socket::Unknown : Socket::Other;
}

/// The parts of `a,b`; one empty part if there is no text.
std::vector<std::string> netboxListOf(std::string_view cell)
{
    std::vector<std::string> parts;
    for (const QString& part : QString::fromStdString(valueOfCell(cell)).split(u','))
        if (parts.empty() || !part.trimmed().isEmpty())
            parts.push_back(part.trimmed().toStdString());
    return parts;
}

/// One for each port of this end of the cable. They may be on several devices.
std::vector<WireEnd> netboxEndsOf(const CsvRow& row, const NetboxSide& side)
{
    const std::vector<std::string> ports = netboxListOf(row[side.port]);
    const std::string_view owner = row[side.panel].empty() ? row[side.device] : row[side.panel];
    const auto partOf = [&](std::string_view cell, std::size_t index) {
        const std::vector<std::string> parts = netboxListOf(cell);
        return parts.size() == ports.size() ? parts[index] : valueOfCell(cell);
    };
    std::vector<WireEnd> ends;
    ends.reserve(ports.size());
    for (std::size_t i = 0; i < ports.size(); ++i)
        ends.push_back({.device = partOf(owner, i),
                        .port = ports[i],
                        .socket = socketOfNetboxType(row[side.type]),
                        .rack = partOf(row[side.rack], i),
                        .rackSite = {valueOfCell(row[side.site]), valueOfCell(row[side.location])}});
    return ends;
}

/// Pairs the ports of a cable's two ends. False if they cannot be paired.
bool pairNetboxEnds(std::vector<WireEnd> a, std::vector<WireEnd> b, Wire wire, std::vector<Wire>& wires)
{
    const std::size_t count = std::max(a.size(), b.size());
    if (a.size() != b.size()) {
        std::vector<WireEnd>& one = a.size() < b.size() ? a : b;
        if (one.size() != 1)
            return false;
        one.resize(count, WireEnd(one.front()));
        // A port takes one cable, so each leg of a breakout gets a port of its own.
        if (one.front().socket == Socket::Interface || one.front().socket == Socket::Unknown)
            for (std::size_t leg = 0; leg < count; ++leg)
                one[leg].port += '/' + std::to_string(leg + 1);
    }
    for (std::size_t i = 0; i < count; ++i) {
        wire.ends = {a[i], b[i]};
        wires.push_back(wire);
    }
    return true;
}

Discovery discoverNetboxCables(const InputText& input, const FileOptions&)
{
    Discovery found{.path = input.path};
    const CsvHeader header = findCsvHeader(input.text, isNetboxCableHeader).value_or(CsvHeader());
    const NetboxSide a(header, "a");
    const NetboxSide b(header, "b");
    if (!a.port || !b.port || !a.device || !b.device) {
        found.report(Diagnostic::Level::Error,
                     a.id && !a.port
                         ? Message("this old NetBox export gives only database ids for the ends of its cables; export "
                                   "the cables from NetBox 3.3 or later, with Export > All Data")
                         : Message("this NetBox export names ports but not their devices; export the cables again "
                                   "with Export > All Data, which has the columns Device A and Device B"),
                     header.row.line);
        return found;
    }

    const CsvColumn type = header.column({"type", "类型"});
    std::vector<Wire> wires;
    RowTally loose;
    RowTally unpaired;
    const bool read = readSheetRows(input, header, found, [&](const CsvRow& row) {
        const std::vector<WireEnd> from = netboxEndsOf(row, a);
        const std::vector<WireEnd> to = netboxEndsOf(row, b);
        const auto isLoose = [](const WireEnd& end) {
            return end.port.empty() || (end.device.empty() && end.socket == Socket::Interface);
        };
        if (isLoose(from.front()) || isLoose(to.front()))
            loose.add(row.line);
        else if (!pairNetboxEnds(from, to, {.statedAsPower = isPowerCableType(row[type]), .line = row.line}, wires))
            unpaired.add(row.line);
    });
    loose.report(found, Diagnostic::Level::Warning, Message("a cable with only one end is left out"));
    unpaired.report(found, Diagnostic::Level::Warning,
                    Message("a cable whose ends have different numbers of ports is left out"));
    if (read)
        addWiring(std::move(wires), found);
    return found;
}

} // namespace

Format netboxCablesFormat()
{
    return {.key = "netbox-cables",
            .description = Message("a list of cables from NetBox (CSV)"),
            .recognises = [](std::string_view text) { return findCsvHeader(text, isNetboxCableHeader).has_value(); },
            .discover = discoverNetboxCables};
}

} // namespace faultmap
