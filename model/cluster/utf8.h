#pragma once

#include <string_view>

namespace faultmap {

/// As much of the start as fits in `bytes`, without splitting a character.
inline std::string_view utf8Prefix(std::string_view text, std::size_t bytes)
{
    while (bytes > 0 && bytes < text.size() && (text[bytes] & 0xC0) == 0x80)
        --bytes;
    return text.substr(0, bytes);
}

} // namespace faultmap
