#pragma once

#include "model/review/rules/rules.h"

#include <QJsonObject>

namespace faultmap::json {

/// An entry of `violations` or of `waived`.
QJsonObject violation(const Cluster& cluster, const Violation& violation);

/// What `faultmap check --json` prints.
QJsonObject ruleCheck(const Cluster& cluster, const RuleCheck& check, std::span<const Diagnostic> ofInput = {});

} // namespace faultmap::json
