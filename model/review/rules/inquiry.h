#pragma once

#include "model/cluster/hosts_under.h"
#include "model/review/rules/rules.h"

/// What the files of this folder share.
namespace faultmap::rules {

using Reason = UncheckedRule::Reason;

/// A violation at its finest, so that a waiver can cover one host or rack and leave the others.
struct Offence {
    Violation violation;
    std::size_t row = 0; ///< Offences of one rule with the same row, breach and waiver become one violation.
};

struct Inquiry {
    const Cluster& cluster;
    std::vector<Offence> offences;
    std::vector<UncheckedRule> unchecked;

    void report(Violation violation, std::size_t row = 0) { offences.push_back({std::move(violation), row}); }
    void skip(Rule rule, Reason reason) { unchecked.push_back({rule, reason}); }
    /// For the parts that the rule could not be applied to, if any. `appliedToOthers` is false if they were all.
    void skipSome(Rule rule, Reason reason, std::vector<Part> parts, bool appliedToOthers);
    /// Each says whether the rule has what it needs, and else lists it as not checked.
    bool hasJobs(Rule rule);
    bool hasServices(Rule rule);
    bool hasExactCabling(Rule rule);
};

void checkJobPlacement(Inquiry& inquiry); ///< rails-on-one-leaf, tp-crosses-nvlink, experts-span-groups
void checkJobSettings(Inquiry& inquiry);  ///< one-checkpoint-egress, slow-convergence, no-checkpoint
void checkPoolRacks(Inquiry& inquiry);    ///< replicas-in-one-rack
void checkPoolSettings(Inquiry& inquiry); ///< one-kv-shard, no-headroom
void checkQosClasses(Inquiry& inquiry);   ///< shared-queue, critical-share-priority, cnp-shares-queue
void checkQosSettings(Inquiry& inquiry);  ///< pfc-before-ecn, qos-mismatch
void checkFeeds(Inquiry& inquiry);
void checkRails(Inquiry& inquiry);
void checkCables(Inquiry& inquiry); ///< slow-cable, missing-cable

/// Sets the `waiver` of each offence that one covers, and returns the places of the waivers that cover none.
std::vector<std::size_t> applyWaivers(const Cluster& cluster, std::vector<Offence>& offences);

/// None if there is no part.
inline Faults faultOn(Part part, const Effect& effect = Fail())
{
    return part ? Faults{{{part}, effect}} : Faults();
}

/// The first cabled NIC that the GPU owns, and the first switch of that NIC; none if it has none.
NicId firstNicOf(const Cluster& cluster, GpuId gpu);
SwitchId firstLeafOf(const Cluster& cluster, GpuId gpu);

} // namespace faultmap::rules
