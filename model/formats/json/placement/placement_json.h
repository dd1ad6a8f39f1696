#pragma once

#include "model/review/placement/placement.h"

#include <QJsonObject>

namespace faultmap::json {

/// What `faultmap place --json` prints.
QJsonObject placement(const PlacementProposal& proposal, std::span<const Diagnostic> ofInput = {});

} // namespace faultmap::json
