#pragma once

#include "model/health/assessment.h"

namespace faultmap {

enum class FailureDomain : std::uint8_t { Gpu, Rail, Leaf, Spine, Qos, Communicator, Inference, Storage, Host, Rack };

enum class Certainty : std::uint8_t {
    Possible, ///< Only its victims were seen, or little of what it would take down.
    Likely,   ///< Some of what it would take down was not seen.
    Clear,
};

/// One part at fault, and the findings that it explains.
struct RootCause {
    enum class Kind : std::uint8_t {
        Outage,   ///< Everything that depends on the part is down or silent.
        Heat,     ///< The GPUs that share the part are hot or throttled.
        Shared,   ///< Its links or ranks all have the symptom of its first evidence.
        Direct,   ///< Its first evidence says what is wrong with it.
        NoSource, ///< Only victims were seen; the component is what they have in common.
    };

    Part component;
    Kind kind{};
    FailureDomain domain{};
    Certainty certainty = Certainty::Clear;
    Condition severity = Condition::Warning;
    /// Indices into Assessment::findings, the most telling first. Never empty.
    std::vector<std::size_t> evidence;
    std::vector<std::size_t> victims; ///< Likewise: the findings that follow from it.
    std::vector<Part> members;        ///< Of a roll-up: the hosts, GPUs, NICs or cables that were seen to suffer.
    std::vector<Part> unseen;         ///< Of a roll-up: those that would suffer too, but have no reading.
    std::vector<Part> alternatives;   ///< Other parts that would explain the same findings.
    std::vector<Part> workloads;      ///< The jobs and services that use it or are among its victims, ascending.
    Faults faults;                    ///< What the impact model is told. Empty if it harms no work yet.
};

/// One of the things to rule out when a collective hangs.
struct HangStep {
    enum class Kind : std::uint8_t { HardwareXids, HostAndLoader, NcclLog, PauseAndDiscards };
    enum class State : std::uint8_t { NoData, NothingFound, Found };

    Kind kind{};
    State state{};
    std::vector<std::size_t> evidence; ///< Indices into Assessment::findings.
    std::vector<HostId> hostsToAsk;    ///< The hosts of the hang that this step has no data from.
};

struct Diagnosis {
    std::vector<RootCause> causes; ///< Best first.
    std::vector<HangStep> hang;    ///< In the order to work through; empty unless a collective failed.
    std::vector<Part> hung;        ///< The jobs and services whose collectives failed, ascending.
    Faults faults;                 ///< Read through observedFaults.

    /// The causes' faults, which go to the impact model in the place of the findings' own.
    Faults observedFaults() const { return faults; }
};

/// Finds the fewest parts that explain the findings, and that healthy readings do not contradict.
Diagnosis diagnose(const Cluster& cluster, const Readings& readings, const Assessment& assessment);

/// As JSON spells them.
std::string_view keyOf(FailureDomain domain);
std::string_view keyOf(Certainty certainty);
std::string_view keyOf(RootCause::Kind kind);
std::string_view keyOf(HangStep::Kind kind);
std::string_view keyOf(HangStep::State state);

} // namespace faultmap
