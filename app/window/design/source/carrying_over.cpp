#include "app/window/design/source/carrying_over.h"

#include "model/cluster/references.h"

#include <algorithm>

namespace faultmap {

std::vector<Part> carriedOver(const std::vector<Part>& parts, const Cluster& from, const Cluster& to)
{
    // A name that is not found costs a search for the nearest one.
    int missesLeft = 16;
    std::vector<Part> carried;
    for (const Part part : parts) {
        Part same;
        if (part.kind() == PartKind::Job || part.kind() == PartKind::Tenant)
            same = carriedOver(Filter{.owner = part}, from, to).owner;
        else if (const auto found = resolveReference(to, referenceTo(from, part)); found && !found->empty())
            same = found->front();
        if (same && same.kind() == part.kind())
            carried.push_back(same);
        else if (--missesLeft == 0)
            return {};
    }
    return carried;
}

Filter carriedOver(const Filter& filter, const Cluster& from, const Cluster& to)
{
    if (!filter)
        return {};
    const auto before = filtersOf(from);
    const auto named = std::ranges::find(before, filter, &std::pair<std::string, Filter>::second);
    if (named == before.end())
        return {};
    for (const auto& [name, other] : filtersOf(to))
        if (name == named->first &&
            (filter.pod ? bool(other.pod) : other.owner && other.owner.kind() == filter.owner.kind()))
            return other;
    return {};
}

} // namespace faultmap
