#pragma once

#include "model/cluster/diagnostic.h"

#include <QPointF>
#include <QSizeF>

#include <vector>

namespace faultmap {

/// Centres for boxes of these sizes such that none overlap and joined ones lie close. Runs faultmap-graphviz, which
/// stands beside the program, and stops it if it takes too long.
Parsed<std::vector<QPointF>> layOutWithGraphviz(const std::vector<QSizeF>& nodes,
                                                const std::vector<std::pair<std::size_t, std::size_t>>& edges);

} // namespace faultmap
