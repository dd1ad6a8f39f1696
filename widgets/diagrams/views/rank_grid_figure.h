#pragma once

#include "widgets/diagrams/views/layouts.h"

namespace faultmap {

/// A job's ranks: a pane for each pipeline stage, with tp and cp along one side and dp along the other. `framed` is
/// ascending.
Sketch drawRankGrid(const Scene& scene, const Shading& shading, JobId job, const std::vector<int>& framed,
                    double aspect);

} // namespace faultmap
