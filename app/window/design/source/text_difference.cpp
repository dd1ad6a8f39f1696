#include "app/window/design/source/text_difference.h"

#include <algorithm>

namespace faultmap {

TextEdit differenceOf(std::string_view before, std::string_view after)
{
    const auto isInsideCharacter = [&](std::size_t at) {
        return at < before.size() && (static_cast<unsigned char>(before[at]) & 0xC0U) == 0x80U;
    };
    auto head = static_cast<std::size_t>(std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first -
                                         before.begin());
    while (head > 0 && isInsideCharacter(head))
        --head;
    const std::string_view old = before.substr(head);
    const std::string_view now = after.substr(head);
    auto tail = static_cast<std::size_t>(std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first -
                                         old.rbegin());
    while (isInsideCharacter(before.size() - tail))
        --tail;
    return {head, before.size() - tail, std::string(now.substr(0, now.size() - tail))};
}

} // namespace faultmap
