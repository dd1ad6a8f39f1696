#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace faultmap {

/// The text without the no-break and zero-width spaces that it picked up in a browser, a chat or a ticket, and with
/// straight quotes if all those of its JSON, YAML or XML were turned into typographic ones. None if it is plain
/// already. Not for a cluster file, whose text is saved again.
std::optional<std::string> repairedPaste(std::string_view text);

/// Undoes what mail, chat and word processors do to the spaces, quotes and dashes of pasted text.
std::string withPlainPunctuation(std::string_view text);

} // namespace faultmap
