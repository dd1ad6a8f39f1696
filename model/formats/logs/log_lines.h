#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

/// Finding the few lines that matter in a log, and taking them apart.
namespace faultmap::logs {

struct LogLine {
    std::string_view text;
    std::int32_t number = 0;

    bool has(std::string_view words) const { return text.find(words) != text.npos; }
    /// The rest of the line from these words on; empty without them.
    std::string_view from(std::string_view words) const { return text.substr(std::min(text.find(words), text.size())); }
    /// All of the line without them.
    std::string_view before(std::string_view words) const { return text.substr(0, text.find(words)); }
};

/// Visits, in order, each line that holds one of the marks. A mark is found fastest if its first letter is rare.
void forMarkedLines(std::string_view lines, std::int64_t firstLine, std::span<const std::string_view> marks,
                    const std::function<void(const LogLine&)>& visit);

/// What follows the first `mark`; empty without one.
std::string_view textAfter(std::string_view text, std::string_view mark);
/// The whole number that the text starts with.
std::optional<std::int64_t> leadingNumber(std::string_view text);
/// The letters, digits, dots, hyphens and underscores that the text starts with.
std::string_view leadingName(std::string_view text);

} // namespace faultmap::logs
