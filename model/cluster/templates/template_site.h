#pragma once

#include "model/cluster/builder.h"
#include "model/cluster/templates/template_plan.h"

namespace faultmap {

/// The row of the racks that serve all units: spines, cores and storage.
inline constexpr const char* sharedRow = "shared";

/// A template's cluster while it is being built, and what the steps hand to each other.
struct TemplateSite {
    const TemplatePlan& plan;
    ClusterBuilder builder;
    std::vector<std::vector<RackId>> leafRacks; ///< For each unit: one, or one for each side of a dual ToR.
    std::vector<SwitchId> leaves;               ///< By unit, then side, then rail.
    StorageId scratch;
    StorageId models;
    std::vector<StorageId> kvShards;

    bool is(TemplateKind kind) const { return plan.request.kind == kind; }
    /// On every feed.
    RackId addRack(std::string name, std::string row);
    void join(Part from, Part to, int cables, Speed speed);
};

/// `index` counts from 0 and the result from 1, padded to the width of `count`.
std::string ordinalAmong(int index, int count);

/// Leaves, what stands above them or between them, and all cables. The hosts must be there.
void addTemplateFabric(TemplateSite& site);
/// The hardware must be connected.
void addExampleLoad(TemplateSite& site);

} // namespace faultmap
