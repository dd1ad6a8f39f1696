#pragma once

#include "model/cluster/templates/template_plan.h"
#include "model/wording/cluster_summary.h"

namespace faultmap {

QString titleOf(TemplateKind kind);
/// One line on what it is good for.
QString purposeOf(TemplateKind kind);

/// The reason, and what is possible instead.
Message tellRefusal(const TemplateRefusal& refusal);

/// The hosts, switches, cables and racks of a template's cluster, and its load if it has one.
std::vector<SummaryLine> tellTemplateCounts(const TemplatePlan& plan, const Cluster& cluster);

} // namespace faultmap
