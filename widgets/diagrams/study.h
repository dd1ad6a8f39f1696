#pragma once

#include "model/cluster/rail_survey.h"
#include "model/domains/spine_loss.h"
#include "widgets/diagrams/scope.h"

#include <mutex>

namespace faultmap {

struct FabricPlan;
struct RackRow;

/// A cluster with its engine, and with what views work out from it alone and so need work out only once.
/// Any number of threads may use it.
class Study {
public:
    static Parsed<std::shared_ptr<const Study>> create(SharedCluster cluster);
    Study(SharedCluster cluster, std::shared_ptr<const Engine> engine);

    const Cluster& cluster() const { return *m_cluster; }
    const Engine& engine() const { return *m_engine; }
    const std::vector<FabricBlock>& blocks() const { return m_blocks; }

    std::shared_ptr<const FabricPlan> fabricPlan(const Filter& filter) const;
    std::shared_ptr<const std::vector<RackRow>> rackRows(const Filter& filter) const;
    std::shared_ptr<const RailSurvey> railSurvey() const;
    std::shared_ptr<const std::vector<SpineLossPoint>> spineLoss(std::size_t block) const;

private:
    /// Remembers the values for the last few keys.
    template <class Key, class Value>
    class Memo {
    public:
        template <class Make>
        std::shared_ptr<const Value> get(const Key& key, Make make)
        {
            constexpr std::size_t mostKept = 8;
            const std::lock_guard lock(m_mutex);
            if (const auto known = m_values.find(key); known != m_values.end())
                return known->second;
            if (m_values.size() >= mostKept)
                m_values.erase(std::prev(m_values.end()));
            return m_values[key] = std::make_shared<const Value>(make());
        }

    private:
        std::mutex m_mutex;
        std::map<Key, std::shared_ptr<const Value>> m_values;
    };

    SharedCluster m_cluster;
    std::shared_ptr<const Engine> m_engine;
    std::vector<FabricBlock> m_blocks;
    mutable Memo<Filter, FabricPlan> m_fabricPlans;
    mutable Memo<Filter, std::vector<RackRow>> m_rackRows;
    mutable Memo<std::monostate, RailSurvey> m_railSurvey;
    mutable Memo<std::size_t, std::vector<SpineLossPoint>> m_spineLoss;
};

} // namespace faultmap
