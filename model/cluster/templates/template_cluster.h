#pragma once

#include "model/cluster/cluster.h"
#include "model/cluster/templates/template_plan.h"

namespace faultmap {

/// The hardware, with storage that is not cabled, and the example load if it was asked for.
Cluster buildTemplate(const TemplatePlan& plan);

} // namespace faultmap
