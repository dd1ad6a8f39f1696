#pragma once

#include "model/impact/impact.h"

#include <QJsonArray>
#include <QJsonObject>

/// An impact as scripts read it. Its `text` values are English as long as no translator is installed,
/// so a command that prints JSON installs none.
namespace faultmap::json {

/// The totals alone: `summary`.
QJsonObject impactSummary(const Cluster& cluster, const Impact& impact);
QJsonObject impactSummary(const Cluster& cluster, const Totals& totals);

/// An entry of `faults`.
QJsonObject fault(const Cluster& cluster, const Fault& fault);

/// What `faultmap impact --json` prints. The cluster file's own diagnostics come first among its `warnings`.
QJsonObject impact(const Cluster& cluster, const Impact& impact, std::span<const Diagnostic> ofInput = {});

/// `warnings`: the diagnostics, then the caveats.
QJsonArray warnings(const Cluster& cluster, std::span<const Diagnostic> ofInput, std::span<const Caveat> caveats);

} // namespace faultmap::json
