#pragma once

#include "model/impact/core/job_verdict.h"
#include "model/impact/core/service_verdict.h"
#include "model/impact/explain/evidence.h"

namespace faultmap::sim {

/// The chain from the faults that concern a workload to its figures; empty if nothing has happened to it.
std::vector<Cause> whyJob(const Situation& situation, Evidence& evidence, JobId id, const JobVerdict& verdict);
std::vector<Cause> whyService(const Situation& situation, Evidence& evidence, ServiceId id,
                              const ServiceVerdict& verdict);

} // namespace faultmap::sim
