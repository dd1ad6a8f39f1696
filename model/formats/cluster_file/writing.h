#pragma once

#include "model/formats/cluster_file/format.h"
#include "model/formats/yaml/yaml_output.h"

#include <functional>
#include <set>

namespace faultmap::cluster_file {

/// One hostlist or, where that would be long, a list of them.
YamlOutput hostlistOf(std::span<const std::string> names);
/// The references to these parts, in this order.
YamlOutput hostlistOf(const Cluster& cluster, std::span<const Part> parts);
/// The part's name; empty for none.
std::string nameOrEmpty(const Cluster& cluster, Part part);

/// One named thing on its way into a list whose entries may each name many.
struct Listed {
    std::string name;
    YamlOutput shared = YamlOutput::map(); ///< The keys that are the same for all things of an entry.
    std::vector<std::pair<std::string_view, std::string>> dealt; ///< Keys and values; an empty value is left out.
    std::size_t shape = 0;                                       ///< Whatever else must match within an entry.
    bool alone = false;
};

/// Adds further keys to the entry for `count` things from `first` on.
using EntryFinisher = std::function<void(YamlOutput& entry, std::size_t first, std::size_t count)>;

/// The things in their order, with neighbours in one entry wherever dealing gives each its own value back.
YamlOutput foldEntries(std::span<const Listed> things, const EntryFinisher& finish = {});

inline void setIfAny(YamlOutput& map, std::string_view key, const std::optional<int>& number)
{
    if (number)
        map.set(key, YamlOutput::word(std::to_string(*number)));
}

inline void setIfAny(YamlOutput& map, std::string_view key, const std::optional<double>& number)
{
    if (number)
        map.set(key, YamlOutput::word(spellNumber(*number)));
}

template <class Unit>
void setIfAny(YamlOutput& map, std::string_view key, const std::optional<Unit>& quantity)
{
    if (quantity)
        map.set(key, YamlOutput::word(spell(*quantity)));
}

template <class T>
std::optional<T> unlessDefault(const T& value, const T& usual)
{
    return value == usual ? std::nullopt : std::optional(value);
}

/// A stated value is written even where it equals the default, since results list the defaults that they lean on.
template <class T>
std::optional<T> unlessDefault(const Defaulted<T>& setting, const Defaulted<T>& usual)
{
    return setting.stated ? std::optional(setting.value) : unlessDefault(setting.value, usual.value);
}

template <class IdType, class T>
std::vector<IdType> allIdsOf(const IdVector<IdType, T>& things)
{
    return {things.ids().begin(), things.ids().end()};
}

/// Adds feeds, racks, risk groups, host types, hosts, switches and storage.
void writeHardware(const Cluster& cluster, YamlOutput& file);
YamlOutput qosKeys(const Qos& qos);
// The entries for just these parts.
YamlOutput rackEntries(const Cluster& cluster, std::span<const RackId> ids);
YamlOutput hostEntries(const Cluster& cluster, std::span<const HostId> ids);
YamlOutput switchEntries(const Cluster& cluster, std::span<const SwitchId> ids);
/// Those that are `missing` say so.
YamlOutput cableEntries(const Cluster& cluster, std::span<const CableId> ids, const std::set<CableId>& missing = {});
YamlOutput hostTypeKeys(const HostType& type);
YamlOutput jobEntry(const Cluster& cluster, const Job& job);
YamlOutput serviceEntry(const Cluster& cluster, const Service& service);
/// Adds tenants, jobs and services.
void writeWorkloads(const Cluster& cluster, YamlOutput& file);

} // namespace faultmap::cluster_file
