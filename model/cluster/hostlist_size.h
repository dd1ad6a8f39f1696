#pragma once

#include <cstddef>
#include <string_view>

namespace faultmap {

inline constexpr std::size_t maxNameBytes = 255;
/// Of all the names of one hostlist.
inline constexpr std::size_t maxHostlistBytes = std::size_t{128} << 20;

struct HostlistSize {
    std::size_t names = 0;
    std::size_t bytes = 0; ///< At most; each name is taken to be as long as the longest of its pattern.
    std::size_t longestName = 0;
};

/// What a hostlist stands for, found in one pass and without memory, so that limits can be checked before anything is
/// expanded. Figures stop at a billion, and mistakes are left for expandHostlist to find.
HostlistSize sizeOfHostlist(std::string_view text);

} // namespace faultmap
