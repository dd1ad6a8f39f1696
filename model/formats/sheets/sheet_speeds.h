#pragma once

#include "model/formats/sheets/wiring.h"

namespace faultmap {

/// Gives each wire the speed in its cell: `400G`, `100GbE DAC`, `NDR`, or a number in the unit of the heading.
void addSheetSpeeds(std::vector<Wire>& wires, const std::vector<std::string>& cells, std::string_view heading,
                    Discovery& found);

} // namespace faultmap
