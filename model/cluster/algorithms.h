#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace faultmap {

/// Joins lambdas into one visitor for std::visit.
template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};
template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

template <class T>
void sortUnique(std::vector<T>& items)
{
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

template <class Items, class T>
bool contains(const Items& items, const T& item)
{
    return std::find(items.begin(), items.end(), item) != items.end();
}

/// Keeps the order otherwise. Clang 14 cannot compile libstdc++ 12's ranges::stable_partition.
template <class Items, class Predicate>
void putFirst(Items& items, Predicate comesFirst)
{
    std::stable_partition(items.begin(), items.end(), comesFirst);
}

/// Which of `choices` thing number `index` of `things` is dealt.
constexpr std::size_t dealt(std::size_t index, std::size_t things, std::size_t choices)
{
    return index * choices / things;
}

/// Union-find. A set is known by its lowest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parent(count) { std::iota(m_parent.begin(), m_parent.end(), 0); }

    std::size_t find(std::size_t member)
    {
        while (m_parent[member] != member)
            member = m_parent[member] = m_parent[m_parent[member]];
        return member;
    }
    void join(std::size_t a, std::size_t b)
    {
        a = find(a);
        b = find(b);
        m_parent[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::size_t> m_parent;
};

} // namespace faultmap
