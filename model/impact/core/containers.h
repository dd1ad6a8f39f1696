#pragma once

#include "model/cluster/cluster.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>
#include <utility>

namespace faultmap::sim {

/// A map from ids with constant-time look-up, which is cleared and walked in the time of what it holds.
/// Adding a key invalidates references.
template <class Key, class T>
class SparseMap {
public:
    explicit SparseMap(std::size_t keyCount = 0) : m_slots(keyCount, absent) {}

    bool contains(Key key) const { return m_slots[key.index()] != absent; }
    const T* find(Key key) const { return contains(key) ? &m_items[m_slots[key.index()]].second : nullptr; }
    /// The result lives no longer than `fallback`.
    const T& valueOr(Key key, const T& fallback) const
    {
        // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a copy would cost the sweep.
        return contains(key) ? m_items[m_slots[key.index()]].second : fallback;
    }
    T& operator[](Key key)
    {
        std::uint32_t& slot = m_slots[key.index()];
        if (slot == absent) {
            slot = static_cast<std::uint32_t>(m_items.size());
            m_items.emplace_back(key, T());
        }
        return m_items[slot].second;
    }
    void clear()
    {
        for (const auto& item : m_items)
            m_slots[item.first.index()] = absent;
        m_items.clear();
    }

    bool empty() const { return m_items.empty(); }
    std::size_t size() const { return m_items.size(); }
    /// In the order added.
    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }

private:
    static constexpr std::uint32_t absent = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> m_slots;
    std::vector<std::pair<Key, T>> m_items;
};

/// A set with the costs of a SparseMap.
template <class Key>
class SparseSet {
public:
    explicit SparseSet(std::size_t keyCount = 0) : m_present(keyCount, false) {}

    bool contains(Key key) const { return m_present[key.index()]; }
    /// Whether the key is new.
    bool insert(Key key)
    {
        if (contains(key))
            return false;
        m_present[key.index()] = true;
        m_keys.push_back(key);
        return true;
    }
    void clear()
    {
        for (const Key key : m_keys)
            m_present[key.index()] = false;
        m_keys.clear();
    }
    void sort() { std::sort(m_keys.begin(), m_keys.end()); }

    bool empty() const { return m_keys.empty(); }
    std::size_t size() const { return m_keys.size(); }
    auto begin() const { return m_keys.begin(); }
    auto end() const { return m_keys.end(); }

private:
    std::vector<bool> m_present;
    std::vector<Key> m_keys;
};

/// A list for each id, built once.
template <class Key, class T>
class Index {
public:
    Index() = default;
    /// `produce(add)` calls `add(key, item)` for every item. It runs twice, to count and to fill.
    template <class Produce>
    Index(std::size_t keyCount, const Produce& produce)
    {
        m_lists.starts.assign(keyCount + 1, 0);
        produce([&](Key key, const T&) { ++m_lists.starts[key.index() + 1]; });
        std::partial_sum(m_lists.starts.begin(), m_lists.starts.end(), m_lists.starts.begin());
        m_lists.items.resize(m_lists.starts.back());
        std::vector<std::uint32_t> next = m_lists.starts;
        produce([&](Key key, const T& item) { m_lists.items[next[key.index()]++] = item; });
    }

    std::span<const T> operator[](Key key) const { return m_lists[key.index()]; }

private:
    FlatLists<T> m_lists;
};

} // namespace faultmap::sim
