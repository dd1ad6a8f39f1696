#pragma once

#include "model/formats/refresh/refreshed_cables.h"

namespace faultmap::refresh {

/// Writes the entries for some parts of a cluster.
template <class IdType>
using EntryWriter = std::function<YamlOutput(std::span<const IdType>)>;

/// Rewrites just those items of a top-level list whose parts have changed.
template <class IdType>
void editSection(const EditedFile& file, std::string_view key, const IdVector<IdType, Origin<IdType>>& origins,
                 const EntryWriter<IdType>& before, const EntryWriter<IdType>& after, YamlRewriter& rewriter)
{
    const std::vector<std::size_t> sizes = file.itemSizesOf(key);
    std::vector<std::vector<IdType>> old(sizes.size());
    std::vector<std::size_t> itemOf;
    for (std::size_t item = 0; item < sizes.size(); ++item) {
        for (std::size_t count = 0; count < sizes[item]; ++count) {
            old[item].emplace_back(itemOf.size());
            itemOf.push_back(item);
        }
    }
    std::vector<std::vector<IdType>> now(sizes.size() + 1);
    for (const IdType id : origins.ids())
        now[origins[id].beside ? itemOf.at(origins[id].beside.index()) : sizes.size()].push_back(id);

    YamlRewrite rewrite{.replacement = [&](std::size_t item) { return after(now[item]); },
                        .appended = after(now.back())};
    for (std::size_t item = 0; item < sizes.size(); ++item)
        rewrite.changed.push_back(before(old[item]) != after(now[item]));
    rewriter.rewrite(key, rewrite);
}

/// For a list in which the first `kept` parts stay where they are, and the rest are new.
template <class IdType>
IdVector<IdType, Origin<IdType>> originsInPlace(std::size_t kept, std::size_t all)
{
    IdVector<IdType, Origin<IdType>> origins(all);
    for (const IdType id : IdRange<IdType>(0, kept))
        origins[id] = {id, id};
    return origins;
}

} // namespace faultmap::refresh
