#pragma once

#include "model/impact/impact.h"

namespace faultmap::literal {

struct Question;

/// The states and numbers of Engine::evaluate, without causes, actions, assumptions or caveats.
Impact evaluate(const Cluster& cluster, const Faults& faults);

void judgeJobs(const Question& question, Impact& impact);
void judgeServices(const Question& question, Impact& impact);

} // namespace faultmap::literal
