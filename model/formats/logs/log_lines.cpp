#include "model/formats/logs/log_lines.h"

#include "model/formats/text_decoding.h"

#include <algorithm>
#include <charconv>
#include <limits>
#include <vector>

namespace faultmap::logs {

void forMarkedLines(std::string_view lines, std::int64_t firstLine, std::span<const std::string_view> marks,
                    const std::function<void(const LogLine&)>& visit)
{
    std::vector<std::size_t> next;
    for (const std::string_view mark : marks)
        next.push_back(lines.find(mark));
    std::int64_t number = firstLine;
    std::size_t counted = 0;
    for (std::size_t at = std::ranges::min(next); at != lines.npos; at = std::ranges::min(next)) {
        const std::size_t start = lines.rfind('\n', at) + 1;
        const std::size_t end = std::min(lines.find('\n', at), lines.size());
        number += countLineEnds(lines.substr(counted, start - counted));
        counted = start;
        visit({lines.substr(start, end - start),
               static_cast<std::int32_t>(std::min<std::int64_t>(number, std::numeric_limits<std::int32_t>::max()))});
        for (std::size_t i = 0; i < marks.size(); ++i)
            if (next[i] < end)
                next[i] = lines.find(marks[i], end);
    }
}

std::string_view textAfter(std::string_view text, std::string_view mark)
{
    const std::size_t at = text.find(mark);
    return at == text.npos ? std::string_view() : text.substr(at + mark.size());
}

std::optional<std::int64_t> leadingNumber(std::string_view text)
{
    std::int64_t number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() ? std::optional(number) : std::nullopt;
}

std::string_view leadingName(std::string_view text)
{
    constexpr std::size_t longest = 255;
    text = text.substr(0, longest);
    return text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
}

} // namespace faultmap::logs
