#pragma once

#include "model/formats/discovery/discovery.h"

namespace faultmap {

/// What a cable is plugged into.
enum class Socket : std::uint8_t {
    Unknown,
    Interface,
    PanelFront,
    PanelRear,
    PanelEither, ///< Of a patch panel, on a side that the sheet does not give.
    PowerInlet,
    PowerOutlet,
    PowerFeed,
    Other, ///< A console port or a provider's circuit.
};

struct WireEnd {
    std::string device; ///< Of a power feed, its panel.
    std::string port;
    Socket socket = Socket::Unknown;
    std::string rack;
    RackSite rackSite;

    bool isOnPanel() const
    {
        return socket == Socket::PanelFront || socket == Socket::PanelRear || socket == Socket::PanelEither;
    }
    bool isPower() const
    {
        return socket == Socket::PowerInlet || socket == Socket::PowerOutlet || socket == Socket::PowerFeed;
    }
};

/// One physical cable of a sheet, whatever it carries.
struct SheetWire {
    std::array<WireEnd, 2> ends;
    std::optional<Speed> speed;
    bool statedAsPower = false;
    int line = 0;
};
using Wire = SheetWire; // A drawing has a struct Wire, and the linker would take the two for one.

/// Whether the text of a cable's type says that it carries power.
bool isPowerCableType(std::string_view type);

/// Adds the network cables and the devices with their racks and feeds. Unknown sockets are guessed from their names.
void addWiring(std::vector<Wire> wires, Discovery& found);

/// The wires between interfaces, with each chain through patch panels as one.
std::vector<Wire> tracedThroughPanels(const std::vector<Wire>& wires, Discovery& found);

/// For each device that draws power, the panels, feeds or PDUs at which its power cables end.
std::map<std::string, std::vector<std::string>> tracedToFeeds(const std::vector<Wire>& wires, Discovery& found);

} // namespace faultmap
