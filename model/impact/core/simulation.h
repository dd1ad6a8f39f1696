#pragma once

#include "model/impact/core/job_verdict.h"
#include "model/impact/core/service_verdict.h"

namespace faultmap::sim {

/// The numeric core: judges the workloads that one set of faults touches, and totals the harm. Reusable, by one
/// thread at a time.
class Simulation {
public:
    explicit Simulation(const Baseline& baseline);

    /// Also judges the jobs and services in `always`. The faults must outlive every use of the result.
    void run(const Faults& faults, std::span<const Part> always);

    Situation& situation() { return m_situation; }
    const Situation& situation() const { return m_situation; }
    /// Ascending. Any other is as it is in the healthy cluster.
    const std::vector<std::pair<JobId, JobVerdict>>& jobs() const { return m_jobs; }
    const std::vector<std::pair<ServiceId, ServiceVerdict>>& services() const { return m_services; }
    Totals totals() const;

private:
    void touch(Part workload);

    Situation m_situation;
    ServiceJudge m_serviceJudge;
    SparseSet<JobId> m_touchedJobs;
    SparseSet<ServiceId> m_touchedServices;
    std::vector<std::pair<JobId, JobVerdict>> m_jobs;
    std::vector<std::pair<ServiceId, ServiceVerdict>> m_services;
};

} // namespace faultmap::sim
