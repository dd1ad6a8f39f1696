#include "model/formats/sheets/wiring.h"

#include "model/cluster/names.h"
#include "model/formats/discovery/unique_names.h"
#include "model/formats/sheets/sheet_rows.h"

#include <set>

namespace faultmap {
namespace {

/// Above 0 if the end looks as if it gives power, and below if it looks as if it takes it.
int likenessToSupply(const WireEnd& end)
{
    static const CellPattern inlet(R"(psu|^ps\W*\d|pwr|inlet|input|^in\b|^power(?!.*(out|feed))|^pem|电源|输入)");
    static const CellPattern outlet("outlet|output|socket|receptacle|插座|插口|输出");
    static const CellPattern distributor("pdu|(^|[^a-z])(ups|ats|rpp|busway)([^a-z]|$)|配电|列头柜");
    if (end.device.empty())
        return 4;
    return (outlet.isIn(end.port) ? 2 : inlet.isIn(end.port) ? -2 : 0) + (distributor.isIn(end.device) ? 1 : 0);
}

Socket guessedSocket(const WireEnd& end)
{
    static const CellPattern console(R"(console|^con\d*$|^tty|^serial$|^com\d$)");
    static const CellPattern panel(R"(patch|panel|cassette|配线架|(^|[^a-z])(pp|odf)([^a-z]|$))");
    static const CellPattern front(R"(^(front|fp?[\W_]*\d)|front\W*$|前)");
    static const CellPattern rear(R"(^(rear|back|trunk|mpo|mtp|rp?[\W_]*\d)|rear\W*$|后)");
    if (end.device.empty() || console.isIn(end.port))
        return Socket::Other;
    if (!panel.isIn(end.device))
        return Socket::Interface;
    return rear.isIn(end.port) ? Socket::PanelRear : front.isIn(end.port) ? Socket::PanelFront : Socket::PanelEither;
}

/// A device with ports called both "front" and "rear" is a patch panel, whatever its name.
void markPanelsByTheirPorts(std::vector<Wire>& wires)
{
    const auto sideOf = [](const WireEnd& end) {
        const std::string port = lowered(end.port);
        return port.starts_with("rear") ? Socket::PanelRear : Socket::PanelFront;
    };
    std::set<std::string> withRear;
    for (const Wire& wire : wires)
        for (const WireEnd& end : wire.ends)
            if (end.socket == Socket::Unknown && !wire.statedAsPower && sideOf(end) == Socket::PanelRear)
                withRear.insert(end.device);
    for (Wire& wire : wires)
        for (WireEnd& end : wire.ends)
            if (end.socket == Socket::Unknown && withRear.contains(end.device))
                end.socket = sideOf(end);
}

void guessSockets(std::vector<Wire>& wires, Discovery& found)
{
    static const CellPattern powerPort(R"(^(psu|outlet|inlet|pwr|power|电源))");
    markPanelsByTheirPorts(wires);
    RowTally undirected;
    for (Wire& wire : wires) {
        auto& [a, b] = wire.ends;
        if (a.socket != Socket::Unknown && b.socket != Socket::Unknown)
            continue;
        if (wire.statedAsPower || a.isPower() || b.isPower() || powerPort.isIn(a.port) || powerPort.isIn(b.port)) {
            const int lead = likenessToSupply(a) - likenessToSupply(b);
            WireEnd& supply = lead > 0 ? a : b;
            supply.socket = supply.device.empty() ? Socket::PowerFeed : Socket::PowerOutlet;
            (lead > 0 ? b : a).socket = Socket::PowerInlet;
            if (lead == 0) {
                a.socket = b.socket = Socket::PowerOutlet;
                undirected.add(wire.line);
            }
        }
        for (WireEnd& end : wire.ends)
            if (end.socket == Socket::Unknown)
                end.socket = guessedSocket(end);
    }
    undirected.report(found, Diagnostic::Level::Warning,
                      Message("a power cable is left out, because the names do not show which end gives the power"));
}

void addWiredDevices(const std::vector<Wire>& wires, Discovery& found)
{
    const auto feeds = tracedToFeeds(wires, found);
    std::set<std::string> suppliers;
    for (const Wire& wire : wires)
        for (const WireEnd& end : wire.ends)
            if (end.socket == Socket::PowerOutlet)
                suppliers.insert(end.device);

    std::map<std::string, NamedDevice> devices;
    std::set<std::string> inTwoPlaces;
    for (const Wire& wire : wires)
        for (const WireEnd& end : wire.ends) {
            if (end.socket != Socket::Interface && (end.socket != Socket::PowerInlet || suppliers.contains(end.device)))
                continue;
            NamedDevice& device =
                devices.try_emplace(end.device, NamedDevice{.name = end.device, .line = wire.line}).first->second;
            if (device.rack.empty()) {
                device.rack = end.rack;
                device.rackSite = end.rackSite;
            } else if (!end.rack.empty() && (end.rack != device.rack || end.rackSite.site != device.rackSite.site)) {
                inTwoPlaces.insert(end.device);
            }
        }
    for (auto& [name, device] : devices) {
        if (const auto own = feeds.find(name); own != feeds.end())
            device.feeds = own->second;
        if (!device.rack.empty() || !device.feeds.empty())
            found.devices.push_back(std::move(device));
    }
    if (!inTwoPlaces.empty())
        found.report(Diagnostic::Level::Warning,
                     Message("the rows put %1 in more than one rack or site; each name is taken for one device, in the "
                             "first of them",
                             briefList({inTwoPlaces.begin(), inTwoPlaces.end()})));
}

} // namespace

bool isPowerCableType(std::string_view type)
{
    static const CellPattern power(R"(^power|电源|^c(13|19)\b)");
    return power.isIn(type);
}

void addWiring(std::vector<Wire> wires, Discovery& found)
{
    static const CellPattern management("mgmt|manage|bmc|ipmi|idrac|^ilo|^oob|管理|带外");
    guessSockets(wires, found);
    RowTally others;
    for (const Wire& wire : wires)
        if (wire.ends[0].socket == Socket::Other || wire.ends[1].socket == Socket::Other)
            others.add(wire.line);
    others.report(found, Diagnostic::Level::Note,
                  Message("a cable to a console port, a circuit or no device is left out"));

    for (const Wire& wire : tracedThroughPanels(wires, found)) {
        const auto& [a, b] = wire.ends;
        found.namedCables.push_back({.a = {a.device, a.port},
                                     .b = {b.device, b.port},
                                     .speed = wire.speed,
                                     .transit = !management.isIn(a.port) && !management.isIn(b.port),
                                     .line = wire.line});
    }
    addWiredDevices(wires, found);
    if (found.namedCables.empty() && found.devices.empty())
        found.report(Diagnostic::Level::Error, Message("the sheet has no installed cable between two devices"));
}

} // namespace faultmap
