#pragma once

#include <string>
#include <string_view>

namespace faultmap {

/// Undoes what mail, chat and word processors do to the spaces, quotes and dashes of pasted text.
std::string withPlainPunctuation(std::string_view text);

} // namespace faultmap
