#include "model/formats/json/impact_keys.h"

#include "model/cluster/algorithms.h"

namespace faultmap::json {

const char* nameOf(JobState state)
{
    switch (state) {
    case JobState::Ok:
        return "ok";
    case JobState::AtRisk:
        return "at_risk";
    case JobState::Slowed:
        return "slowed";
    case JobState::Restart:
        return "restart";
    case JobState::Down:
        return "down";
    }
    return "";
}

const char* nameOf(ServiceState state)
{
    switch (state) {
    case ServiceState::Ok:
        return "ok";
    case ServiceState::AtRisk:
        return "at_risk";
    case ServiceState::Degraded:
        return "degraded";
    case ServiceState::Shedding:
        return "shedding";
    case ServiceState::Down:
        return "down";
    }
    return "";
}

const char* nameOf(ReplicaState state)
{
    switch (state) {
    case ReplicaState::Ok:
        return "ok";
    case ReplicaState::Slower:
        return "slower";
    case ReplicaState::Restart:
        return "restart";
    case ReplicaState::Down:
        return "down";
    }
    return "";
}

const char* nameOf(ReplicaRole role)
{
    switch (role) {
    case ReplicaRole::Serve:
        return "serve";
    case ReplicaRole::Prefill:
        return "prefill";
    case ReplicaRole::Decode:
        return "decode";
    }
    return "";
}

const char* nameOf(Recovery recovery)
{
    switch (recovery) {
    case Recovery::InPlace:
        return "in_place";
    case Recovery::Spare:
        return "spare";
    case Recovery::Shrink:
        return "shrink";
    case Recovery::Wait:
        return "wait";
    }
    return "";
}

const char* nameOf(Traffic traffic)
{
    switch (traffic) {
    case Traffic::Tp:
        return "tp";
    case Traffic::Cp:
        return "cp";
    case Traffic::Ep:
        return "ep";
    case Traffic::Dp:
        return "dp";
    case Traffic::Pp:
        return "pp";
    case Traffic::InsideReplica:
        return "inside_replica";
    case Traffic::KvTransfer:
        return "kv_transfer";
    case Traffic::DatasetReads:
        return "dataset_reads";
    }
    return "";
}

const char* nameOf(LostRedundancy::Kind kind)
{
    switch (kind) {
    case LostRedundancy::Kind::RackFeeds:
        return "rack_feeds";
    case LostRedundancy::Kind::BondCables:
        return "bond_cables";
    case LostRedundancy::Kind::LeafUplinks:
        return "leaf_uplinks";
    case LostRedundancy::Kind::PoolReplicas:
        return "pool_replicas";
    }
    return "";
}

const char* nameOf(Action::Kind kind)
{
    switch (kind) {
    case Action::Kind::Drain:
        return "drain";
    case Action::Kind::Repair:
        return "repair";
    case Action::Kind::ShutDown:
        return "shut_down";
    case Action::Kind::ExcludeNics:
        return "exclude_nics";
    case Action::Kind::RestartInPlace:
        return "restart_in_place";
    case Action::Kind::TakeSpares:
        return "take_spares";
    case Action::Kind::Shrink:
        return "shrink";
    case Action::Kind::WaitForRepair:
        return "wait_for_repair";
    case Action::Kind::RollBack:
        return "roll_back";
    case Action::Kind::MoveCheckpoints:
        return "move_checkpoints";
    case Action::Kind::Throttle:
        return "throttle";
    case Action::Kind::ReplaceReplicas:
        return "replace_replicas";
    case Action::Kind::HoldRestarts:
        return "hold_restarts";
    case Action::Kind::Tell:
        return "tell";
    }
    return "";
}

const char* nameOf(Assumption::Kind kind)
{
    switch (kind) {
    case Assumption::Kind::AssumedJob:
        return "assumed_job";
    case Assumption::Kind::NoComm:
        return "no_comm";
    case Assumption::Kind::DefaultStep:
        return "default_step";
    case Assumption::Kind::DefaultRestart:
        return "default_restart";
    case Assumption::Kind::DefaultRetryWindow:
        return "default_retry_window";
    case Assumption::Kind::DefaultConvergence:
        return "default_convergence";
    case Assumption::Kind::NoNicFailover:
        return "no_nic_failover";
    case Assumption::Kind::NoCheckpoint:
        return "no_checkpoint";
    case Assumption::Kind::DefaultReplicaComm:
        return "default_replica_comm";
    case Assumption::Kind::NoServiceRates:
        return "no_service_rates";
    case Assumption::Kind::DefaultQos:
        return "default_qos";
    case Assumption::Kind::DefaultLossPenalty:
        return "default_loss_penalty";
    case Assumption::Kind::EvenEcmp:
        return "even_ecmp";
    }
    return "";
}

const char* nameOf(Caveat::Kind kind)
{
    switch (kind) {
    case Caveat::Kind::NoWorkloads:
        return "no_workloads";
    case Caveat::Kind::ApproximateCabling:
        return "approximate_cabling";
    case Caveat::Kind::CommOmitsDimension:
        return "comm_omits_dimension";
    case Caveat::Kind::CongestedWhenHealthy:
        return "congested_when_healthy";
    case Caveat::Kind::CutWhenHealthy:
        return "cut_when_healthy";
    case Caveat::Kind::PathLonger:
        return "path_longer";
    case Caveat::Kind::ServiceOverloadedWhenHealthy:
        return "service_overloaded_when_healthy";
    case Caveat::Kind::PauseOnLossyPriority:
        return "pause_on_lossy_priority";
    case Caveat::Kind::CommFillsStep:
        return "comm_fills_step";
    }
    return "";
}

const char* nameOf(const Cause& cause)
{
    return std::visit(Overloaded{
                          [](const cause::FaultInForce&) { return "fault"; },
                          [](const cause::RacksUnpowered&) { return "racks_unpowered"; },
                          [](const cause::PartsDead&) { return "parts_dead"; },
                          [](const cause::PartsDegraded&) { return "parts_degraded"; },
                          [](const cause::FrontendLost&) { return "frontend_lost"; },
                          [](const cause::NicsUnlinked&) { return "nics_unlinked"; },
                          [](const cause::NicsChanged&) { return "nics_changed"; },
                          [](const cause::FlowsCut&) { return "flows_cut"; },
                          [](const cause::PauseSpreads&) { return "pause_spreads"; },
                          [](const cause::FlowsStuck&) { return "flows_stuck"; },
                          [](const cause::Rerouted&) { return "rerouted"; },
                          [](const cause::PhaseSlower&) { return "phase_slower"; },
                          [](const cause::ComputeSlower&) { return "compute_slower"; },
                          [](const cause::LossPenalty&) { return "loss_penalty"; },
                          [](const cause::RanksWait&) { return "ranks_wait"; },
                          [](const cause::ConnectionsBreak&) { return "connections_break"; },
                          [](const cause::Stalls&) { return "stalls"; },
                          [](const cause::StorageReduced&) { return "storage_reduced"; },
                          [](const cause::DataStarved&) { return "data_starved"; },
                          [](const cause::CheckpointSlower&) { return "checkpoint_slower"; },
                          [](const cause::StepChanged&) { return "step_changed"; },
                          [](const cause::ReplicasDown&) { return "replicas_down"; },
                          [](const cause::ReplicasRestart&) { return "replicas_restart"; },
                          [](const cause::ReplicasSlower&) { return "replicas_slower"; },
                          [](const cause::PoolEmpty&) { return "pool_empty"; },
                          [](const cause::PoolBusier&) { return "pool_busier"; },
                          [](const cause::LoadRaised&) { return "load_raised"; },
                          [](const cause::KvSlower&) { return "kv_slower"; },
                          [](const cause::RequestsDropped&) { return "requests_dropped"; },
                          [](const cause::TtftChanged&) { return "ttft_changed"; },
                      },
                      cause);
}

} // namespace faultmap::json
