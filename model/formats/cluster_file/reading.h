#pragma once

#include "model/cluster/algorithms.h"
#include "model/cluster/builder.h"
#include "model/formats/cluster_file/format.h"

#include <functional>
#include <unordered_set>

namespace faultmap::cluster_file {

using Names = std::vector<std::string>;

/// What the readers of a file's sections share: the cluster so far, its names and what is left of the limits.
/// It also remembers what mistakes have kept out of the cluster, so that references to that raise no further errors.
class Reading {
public:
    explicit Reading(YamlLog& yamlLog) : log(yamlLog) {}

    YamlLog& log;
    ClusterBuilder builder;
    Cluster& cluster() { return builder.cluster(); }

    /// Calls `read` for each entry of a list that defines parts of this kind.
    void forEachEntry(const YamlValue& list, PartKind kind, const std::function<void(const YamlValue&)>& read);

    /// Expands a hostlist or a list of them. Nothing if it is absent or wrong.
    std::optional<Names> names(const YamlValue& value);
    /// The same, for names that are being given to something: there is at least one, and each is well formed.
    std::optional<Names> newNames(const YamlValue& value);
    /// The `name` of an entry that defines parts; empty if it is wrong or makes too many.
    Names namesToDefine(const YamlValue& value, PartKind kind);
    /// One well-formed name, not a hostlist.
    std::optional<std::string> singleName(const YamlValue& value);
    /// The values of a dealt key for `things` things; empty if it is absent or wrong.
    Names dealtNames(const YamlValue& value, std::size_t things);
    /// The same where they name parts: one for each thing, or none.
    template <class IdType>
    std::vector<IdType> dealtParts(const YamlValue& value, std::size_t things);
    /// The aliases of each of an entry's things.
    std::vector<Names> aliases(const YamlValue& value, std::size_t things);

    /// Whether the name is still free among the cluster's parts. Reports it if not.
    bool claim(const YamlValue& where, const std::string& name);
    /// Records that a mistake has kept out this part, or an unknown number of this kind.
    void lose(const std::string& name) { m_lostNames.insert(name); }
    void lose(PartKind kind) { m_lostKinds.insert(kind); }
    bool isLost(PartKind kind) const { return m_lostKinds.contains(kind); }

    /// The part of that name and kind, or else none and an error with the nearest name.
    Part find(const YamlValue& where, const std::string& name, PartKind kind);
    /// The part that a value names; none if it is absent or wrong.
    StorageId storageNamed(const YamlValue& value);
    /// The parts of one kind that a hostlist names. Nothing if it is absent or wrong.
    std::optional<std::vector<Part>> findAll(const YamlValue& value, PartKind kind);
    /// Expands `value` and looks each name up, as far as the first failure of each hostlist.
    std::optional<std::vector<Part>> lookUp(const YamlValue& value,
                                            const std::function<Part(const YamlValue&, const std::string&)>& partNamed);
    /// Any component reference. Nothing if it is wrong.
    std::optional<std::vector<Part>> resolve(const YamlValue& value);
    /// Reports why a reference or a fault did not parse, unless an earlier mistake may be the reason.
    void reportUnresolved(const YamlValue& where, std::string_view reference, const Message& why);

    /// Stops the reading if `count` is above `limit`. `things` is a plural.
    bool withinLimit(const YamlValue& where, std::size_t count, std::size_t limit, const Message& things);
    /// Counts names and references towards maxExpansion.
    bool spend(const YamlValue& where, std::size_t count);

private:
    Message unknownPart(const std::string& name, PartKind kind);

    std::unordered_map<std::string, std::size_t> m_definedAt;
    std::unordered_set<std::string> m_lostNames;
    std::set<PartKind> m_lostKinds;
    std::map<std::pair<std::string, PartKind>, Message> m_unknownParts; ///< Finding the nearest name is slow.
    std::size_t m_expansion = 0;
    std::size_t m_lastClash = 0;
};

/// Reports and drops a quantity of zero.
template <class T>
std::optional<T> positive(const YamlValue& value, Parsed<T> (*parse)(std::string_view))
{
    const std::optional<T> quantity = value.parsed(parse);
    if (!quantity || *quantity > T())
        return quantity;
    value.expected(Message("more than zero"));
    return std::nullopt;
}

template <class T>
void setIfStated(Defaulted<T>& setting, const std::optional<T>& value)
{
    if (value)
        setting = {*value, true};
}

inline std::optional<int> readPriority(const YamlValue& value)
{
    return value.integer(0, priorityCount - 1);
}

template <class IdType>
std::vector<IdType> Reading::dealtParts(const YamlValue& value, std::size_t things)
{
    std::vector<IdType> ids(things);
    const auto choices = findAll(value, Part(IdType(0)).kind());
    if (choices && !choices->empty())
        for (std::size_t index = 0; index < things; ++index)
            ids[index] = (*choices)[dealt(index, things, choices->size())].template as<IdType>();
    return ids;
}

Qos readQos(const YamlValue& value);

/// The `qos` of a switch or a host type.
inline std::optional<Qos> readOwnQos(const YamlValue& value)
{
    return value ? std::optional(readQos(value)) : std::nullopt;
}

// The sections, in the order in which they depend on each other.
void readSettings(Reading& reading, const YamlFields& file);
void readHardware(Reading& reading, const YamlFields& file);
void readCables(Reading& reading, const YamlValue& list);
void readWorkloads(Reading& reading, const YamlFields& file);

} // namespace faultmap::cluster_file
