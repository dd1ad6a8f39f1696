#pragma once

#include "model/health/assessment.h"

#include <QString>

/// What `health` and `inspect` print for people.
namespace faultmap {

QString assessmentText(const Cluster& cluster, const Assessment& assessment);
QString readingsText(const Readings& readings, const Verdict& verdict);
/// A section of its own; empty without any runs.
QString collectiveRunsText(const Readings& readings);

} // namespace faultmap
