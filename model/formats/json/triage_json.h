#pragma once

#include "model/wording/triage_story.h"

#include <QJsonObject>

namespace faultmap::json {

/// The result of `triage`, but for its warnings.
QJsonObject triage(const Cluster& cluster, const Readings& readings, const Assessment& assessment,
                   const Diagnosis& diagnosis, const Impact& impact);

} // namespace faultmap::json
