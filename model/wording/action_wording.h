#pragma once

#include "model/impact/impact.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// "Restart finetune without nic0 on gpu[17-22]."
Sentence tellAction(const Cluster& cluster, const Action& action);

/// In the order in which each kind first comes. Actions of one kind become one sentence where nothing is lost by it,
/// or where they are too many to read.
std::vector<Sentence> tellActions(const Cluster& cluster, std::span<const Action> actions);

} // namespace faultmap
