#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <vector>

namespace faultmap {

/// An index into one of the cluster's arrays. A default-made one stands for "none" and is false.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : m_index(static_cast<std::uint32_t>(index)) {}

    constexpr std::uint32_t index() const { return m_index; }
    constexpr explicit operator bool() const { return m_index != none; }
    constexpr auto operator<=>(const Id&) const = default;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t m_index = none;
};

/// Consecutive ids, such as a host's GPUs.
template <class IdType>
class IdRange {
public:
    struct Iterator {
        using value_type = IdType;
        using difference_type = std::ptrdiff_t;
        using iterator_category = std::forward_iterator_tag;
        using pointer = void;
        using reference = IdType;

        std::uint32_t index = 0;

        IdType operator*() const { return IdType(index); }
        Iterator& operator++()
        {
            ++index;
            return *this;
        }
        Iterator operator++(int) { return {index++}; }
        bool operator==(const Iterator&) const = default;
    };

    constexpr IdRange() = default;
    constexpr IdRange(std::size_t first, std::size_t count)
        : m_first(static_cast<std::uint32_t>(first)), m_count(static_cast<std::uint32_t>(count))
    {
    }

    Iterator begin() const { return {m_first}; }
    Iterator end() const { return {m_first + m_count}; }
    std::size_t size() const { return m_count; }
    bool empty() const { return m_count == 0; }
    IdType operator[](std::size_t position) const { return IdType(m_first + position); }

private:
    std::uint32_t m_first = 0;
    std::uint32_t m_count = 0;
};

/// A vector that only the right kind of id can index.
template <class IdType, class T>
class IdVector {
public:
    IdVector() = default;
    explicit IdVector(std::size_t count, const T& value = T()) : m_items(count, value) {}

    decltype(auto) operator[](IdType id) { return m_items[id.index()]; }
    decltype(auto) operator[](IdType id) const { return m_items[id.index()]; }
    IdType add(T item)
    {
        m_items.push_back(std::move(item));
        return IdType(m_items.size() - 1);
    }

    IdRange<IdType> ids() const { return {0, m_items.size()}; }
    std::size_t size() const { return m_items.size(); }
    bool empty() const { return m_items.empty(); }
    auto begin() { return m_items.begin(); }
    auto end() { return m_items.end(); }
    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }

private:
    std::vector<T> m_items;
};

/// Everything that can be named, selected or linked to. The kinds up to Egress are components.
enum class PartKind : std::uint8_t {
    Feed,
    Rack,
    RiskGroup,
    Host,
    Gpu,
    Nic,
    Nvlink,
    Rail,
    Switch,
    Cable,
    Storage,
    Egress,
    Service,
    Replica,
    Job,
    Tenant,
    Priority,
};
inline constexpr std::size_t partKindCount = static_cast<std::size_t>(PartKind::Priority) + 1;

inline constexpr std::array componentKinds{PartKind::Feed,   PartKind::Rack,  PartKind::RiskGroup, PartKind::Host,
                                           PartKind::Gpu,    PartKind::Nic,   PartKind::Nvlink,    PartKind::Rail,
                                           PartKind::Switch, PartKind::Cable, PartKind::Storage,   PartKind::Egress};

constexpr bool isComponent(PartKind kind)
{
    return kind <= PartKind::Egress;
}

template <PartKind Kind>
struct PartTag;
template <PartKind Kind>
using PartId = Id<PartTag<Kind>>;

using FeedId = PartId<PartKind::Feed>;
using RackId = PartId<PartKind::Rack>;
using RiskGroupId = PartId<PartKind::RiskGroup>;
using HostId = PartId<PartKind::Host>;
using GpuId = PartId<PartKind::Gpu>;
using NicId = PartId<PartKind::Nic>;
using NvlinkId = PartId<PartKind::Nvlink>;
using RailId = PartId<PartKind::Rail>; ///< Its index is the rail's number.
using SwitchId = PartId<PartKind::Switch>;
using CableId = PartId<PartKind::Cable>;
using StorageId = PartId<PartKind::Storage>;
using EgressId = PartId<PartKind::Egress>;
using ServiceId = PartId<PartKind::Service>;
using ReplicaId = PartId<PartKind::Replica>;
using JobId = PartId<PartKind::Job>;
using TenantId = PartId<PartKind::Tenant>;
using PriorityId = PartId<PartKind::Priority>; ///< Its index is the priority.
using HostTypeId = Id<struct HostTypeTag>;
using PodId = Id<struct PodTag>;

/// An id of any kind. A default-made one stands for "none" and is false.
class Part {
public:
    constexpr Part() = default;
    constexpr Part(PartKind kind, std::size_t index) : m_kind(kind), m_id(index) {}
    template <PartKind Kind>
    constexpr Part(PartId<Kind> id) : m_kind(id ? Kind : PartKind::Feed), m_id(id.index())
    {
    }

    constexpr PartKind kind() const { return m_kind; }
    constexpr std::uint32_t index() const { return m_id.index(); }
    constexpr explicit operator bool() const { return static_cast<bool>(m_id); }
    constexpr auto operator<=>(const Part&) const = default;

    /// The typed id, or none if this part is of another kind.
    template <class IdType>
    constexpr IdType as() const
    {
        const IdType id(index());
        return Part(id) == *this ? id : IdType();
    }

private:
    PartKind m_kind = PartKind::Feed;
    Id<Part> m_id;
};

template <class Ids>
std::vector<Part> asParts(const Ids& ids)
{
    return {ids.begin(), ids.end()};
}

} // namespace faultmap

template <class Tag>
struct std::hash<faultmap::Id<Tag>> {
    std::size_t operator()(faultmap::Id<Tag> id) const noexcept { return id.index(); }
};

template <>
struct std::hash<faultmap::Part> {
    std::size_t operator()(faultmap::Part part) const noexcept
    {
        return part.index() * faultmap::partKindCount + static_cast<std::size_t>(part.kind());
    }
};
