#pragma once

#include "model/formats/discovery/discovery.h"

namespace faultmap {

using Guid = std::uint64_t;

/// `0x` and 16 digits.
std::string spellGuid(Guid guid);

enum class IbNodeKind : std::uint8_t { Switch, Adapter, Router };

/// What a line of a dump says of a node. The text is still the dump's.
struct IbNode {
    IbNodeKind kind = IbNodeKind::Switch;
    Guid guid = 0;
    std::string_view description;
    Guid systemImage = 0; ///< 0 if unknown.
    bool standIn = false; ///< The dump has no GUID for it: `guid` is its LID, or some larger number if it has none.
};

struct IbPort {
    IbNode node;
    int number = 0;         ///< Negative, and only good for telling ports apart, if the dump has just the label.
    Guid guid = 0;          ///< An adapter's port has its own; 0 if unknown.
    std::string_view label; ///< On a switch's front panel.
};

/// A link as seen from one end.
struct IbLink {
    IbPort own;
    IbPort peer;
    std::optional<Speed> speed;
    bool active = true; ///< False if it is up, but the subnet manager has not put it to use.
    int line = 0;
};

/// An InfiniBand subnet as a tool lists it: nodes may repeat, and each link should be there from both ends.
struct IbSubnet {
    std::vector<IbNode> nodes;
    std::vector<IbLink> links;
};

/// Adds the subnet's switches, adapters, cables and chassis to `found`.
void addSubnet(const IbSubnet& subnet, Discovery& found);

} // namespace faultmap
