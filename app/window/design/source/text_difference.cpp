#include "app/window/design/source/text_difference.h"

#include <algorithm>
#include <functional>

namespace faultmap {
namespace {

/// In long strides first, since every key that is typed compares the whole text.
std::size_t equalLength(std::size_t most, const std::function<bool(std::size_t from, std::size_t length)>& isEqual)
{
    std::size_t equal = 0;
    for (const std::size_t stride : {4096U, 1U})
        while (equal + stride <= most && isEqual(equal, stride))
            equal += stride;
    return equal;
}

} // namespace

TextEdit differenceOf(std::string_view before, std::string_view after)
{
    const auto isInsideCharacter = [&](std::size_t at) {
        return at < before.size() && (static_cast<unsigned char>(before[at]) & 0xC0U) == 0x80U;
    };
    const std::size_t shorter = std::min(before.size(), after.size());
    std::size_t head = equalLength(shorter, [&](std::size_t from, std::size_t length) {
        return before.substr(from, length) == after.substr(from, length);
    });
    while (head > 0 && isInsideCharacter(head))
        --head;
    std::size_t tail = equalLength(shorter - head, [&](std::size_t from, std::size_t length) {
        return before.substr(before.size() - from - length, length) ==
               after.substr(after.size() - from - length, length);
    });
    while (isInsideCharacter(before.size() - tail))
        --tail;
    return {head, before.size() - tail, std::string(after.substr(head, after.size() - head - tail))};
}

} // namespace faultmap
