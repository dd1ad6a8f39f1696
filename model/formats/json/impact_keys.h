#pragma once

#include "model/impact/impact.h"

/// The stable names that JSON gives to the impact model's states and kinds.
namespace faultmap::json {

const char* nameOf(JobState state);
const char* nameOf(ServiceState state);
const char* nameOf(ReplicaState state);
const char* nameOf(ReplicaRole role);
const char* nameOf(Recovery recovery);
const char* nameOf(Traffic traffic);
const char* nameOf(LostRedundancy::Kind kind);
const char* nameOf(Action::Kind kind);
const char* nameOf(Assumption::Kind kind);
const char* nameOf(Caveat::Kind kind);
const char* nameOf(const Cause& cause);

} // namespace faultmap::json
