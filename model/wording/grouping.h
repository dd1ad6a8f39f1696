#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <span>
#include <vector>

namespace faultmap {

/// The most entries of one kind that each get a sentence of their own.
inline constexpr std::size_t mostToldApart = 3;

/// The items by key, with groups and their members in the order in which they come.
template <class T, class KeyOf>
std::vector<std::vector<const T*>> groupedBy(std::span<const T> items, const KeyOf& keyOf)
{
    std::map<std::remove_cvref_t<std::invoke_result_t<KeyOf, const T&>>, std::size_t> places;
    std::vector<std::vector<const T*>> groups;
    for (const T& item : items) {
        const auto [place, isNew] = places.try_emplace(std::invoke(keyOf, item), groups.size());
        if (isNew)
            groups.emplace_back();
        groups[place->second].push_back(&item);
    }
    return groups;
}

} // namespace faultmap
