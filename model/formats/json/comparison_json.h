#pragma once

#include "model/wording/cabling_story.h"

#include <QJsonObject>

namespace faultmap::json {

/// The keys of `faultmap compare --json` that are about cables.
QJsonObject cabling(const CablingComparison& comparison);

} // namespace faultmap::json
