#include "model/formats/discovery/unique_names.h"

#include "model/cluster/hostlist.h"
#include "model/cluster/names.h"
#include "model/cluster/utf8.h"

#include <algorithm>

namespace faultmap {

std::string UniqueNames::claim(std::string_view wanted)
{
    std::string spaceless(trimmed(wanted));
    std::ranges::replace(spaceless, ' ', '-');
    std::string base = sanitizedName(spaceless);
    // HOST/NIC, each with a number after it, must still fit the limit on a name.
    constexpr std::size_t longestBase = 120;
    base.resize(utf8Prefix(base, longestBase).size());
    // A dash at either end would run into the `--` of a cable's reference.
    if (base.size() > 1 && base.ends_with('-'))
        base.pop_back();
    if (base.starts_with('-'))
        base = base.size() > 1 ? base.substr(1) : "unnamed";

    std::string name = base;
    while (!m_lastSuffix.emplace(name, 1).second)
        name = base + '-' + std::to_string(++m_lastSuffix[base]);
    return name;
}

std::string briefList(std::vector<std::string> names)
{
    constexpr std::size_t longest = 100;
    std::ranges::sort(names, naturalLess);
    const std::size_t all = names.size();
    std::string list = foldHostlist(names);
    while (list.size() > longest && names.size() > 1) {
        names.resize(names.size() / 2);
        list = foldHostlist(names);
    }
    return names.size() < all ? list + ", ..." : list;
}

} // namespace faultmap
