#include "widgets/diagrams/study.h"

#include "widgets/diagrams/fabric/fabric_plan.h"
#include "widgets/diagrams/views/rack_plan.h"

namespace faultmap {

Parsed<std::shared_ptr<const Study>> Study::create(SharedCluster cluster)
{
    const auto engine = Engine::create(cluster);
    if (!engine)
        return engine.error();
    return std::make_shared<const Study>(std::move(cluster), *engine);
}

Study::Study(SharedCluster cluster, std::shared_ptr<const Engine> engine)
    : m_cluster(std::move(cluster)), m_engine(std::move(engine)), m_blocks(findBlocks(*m_cluster))
{
}

std::shared_ptr<const FabricPlan> Study::fabricPlan(const Filter& filter) const
{
    return m_fabricPlans.get(filter, [&] { return planFabric(*this, Scope(cluster(), filter)); });
}

std::shared_ptr<const std::vector<RackRow>> Study::rackRows(const Filter& filter) const
{
    return m_rackRows.get(filter, [&] { return planRacks(cluster(), Scope(cluster(), filter)); });
}

std::shared_ptr<const RailSurvey> Study::railSurvey() const
{
    return m_railSurvey.get({}, [&] { return surveyRails(cluster()); });
}

std::shared_ptr<const std::vector<SpineLossPoint>> Study::spineLoss(std::size_t block) const
{
    return m_spineLoss.get(block, [&] { return spineLossCurve(engine(), m_blocks[block]); });
}

} // namespace faultmap
