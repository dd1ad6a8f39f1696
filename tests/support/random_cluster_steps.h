#pragma once

#include "model/cluster/builder.h"

#include <random>

namespace faultmap::test {

/// Avoids the standard distributions, whose results differ between libraries.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : m_engine(seed) {}

    int between(int least, int most) { return least + static_cast<int>(m_engine() % (most - least + 1)); }
    bool percent(int chance) { return between(1, 100) <= chance; }

    template <class T>
    T oneOf(std::initializer_list<T> choices)
    {
        return choices.begin()[m_engine() % choices.size()];
    }
    /// None if there are none.
    template <class Ids>
    auto anyOf(const Ids& ids)
    {
        return ids.empty() ? std::decay_t<decltype(ids[0])>() : ids[m_engine() % ids.size()];
    }
    template <class Items>
    void shuffle(Items& items)
    {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[m_engine() % count]);
    }

    Duration seconds(std::initializer_list<double> choices) { return Duration::fromSeconds(oneOf(choices)); }
    Speed gbps(std::initializer_list<double> choices) { return Speed::fromGbps(oneOf(choices)); }

private:
    std::mt19937 m_engine;
};

/// Switches and cables, for the hosts and egresses that are there.
void addRandomFabric(ClusterBuilder& builder, Dice& dice);
/// Jobs, services and spares.
void addRandomWorkloads(ClusterBuilder& builder, Dice& dice);

} // namespace faultmap::test
