#pragma once

#include "model/health/checks.h"

namespace faultmap {

/// Works out each part's condition, and the coverage, from what the checks said.
class ConditionTally {
public:
    explicit ConditionTally(const Cluster& cluster);

    void saw(const Subject& subject);
    void add(Check check, const Judgement& judgement);
    void add(const Alarm& alarm);
    /// Fills in the conditions, the coverage and what is silent.
    void finish(Assessment& assessment) &&;

private:
    void worsen(Part part, Condition condition);
    void blame(const Subject& subject, const Finding& finding);
    void rollUp(HostId id);
    void rollUpBeyondHosts();
    void findSilent(std::vector<Part> peers, std::vector<Part>& silent) const;

    const Cluster& m_cluster;
    PartMap<Condition> m_worst;
    PartMap<bool> m_checked;
    PartMap<bool> m_seen;
    PartMap<bool> m_listed; ///< By a tool that lists all of its host's GPUs, or the state of all its ports.
    IdVector<GpuId, bool> m_nvlinksChecked;
    /// A switch's judged ports that could not be matched to cables.
    std::map<SwitchId, std::vector<const Subject*>> m_loosePorts;
};

} // namespace faultmap
