#pragma once

#include "model/review/rules/rules.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// What a violation would cost, or why the model cannot say.
Sentence tellViolationCost(const Cluster& cluster, const Violation& violation);

} // namespace faultmap
