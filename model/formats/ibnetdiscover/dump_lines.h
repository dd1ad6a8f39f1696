#pragma once

#include "model/formats/ibnetdiscover/subnet.h"

namespace faultmap {

// Each takes a line without blanks at its ends, and gives nothing for a line of another kind.

/// `Switch 41 "S-GUID" # "description" ...`
std::optional<IbNode> parseNodeHeader(std::string_view line);

/// `[1] "H-GUID"[1](GUID) # "description" lid 5 4xHDR`, under the header of `owner`.
std::optional<IbLink> parsePortLine(std::string_view line, const IbNode& owner);

/// A line of `ibnetdiscover -p`: a link, or the node of an unconnected port.
std::optional<std::variant<IbLink, IbNode>> parsePortListLine(std::string_view line);

/// `4xHDR`, at its nominal rate.
std::optional<Speed> parseLinkSpeed(std::string_view text);

/// `sysimgguid=0x...`
std::optional<Guid> parseSystemImageLine(std::string_view line);

} // namespace faultmap
