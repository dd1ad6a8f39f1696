#pragma once

#include <string_view>

namespace faultmap {

/// The parts of `MF0;NAME:MODEL/L16/U2`. Any other description is all name.
struct SwitchDescription {
    std::string_view name; ///< Empty if it is the maker's default.
    std::string_view board;
    std::string_view chip;
};
SwitchDescription parseSwitchDescription(std::string_view description);

/// The parts of `HOST ADAPTER`.
struct AdapterDescription {
    std::string_view host; ///< Empty if it is the maker's or the operating system's default.
    std::string_view adapter;
};
AdapterDescription parseAdapterDescription(std::string_view description);

/// Whether only a switch would be described so.
bool describesSwitch(std::string_view description);

/// The SHARP engine inside a switch, which shows as an adapter.
bool isAggregationNode(std::string_view description);

} // namespace faultmap
