#pragma once

#include "model/health/history/snapshot.h"
#include "model/store/sql.h"

#include <array>

/// How a history is laid out in SQLite.
namespace faultmap::history_schema {

inline constexpr std::int64_t applicationId = 0x464d4150; // "FMAP"
/// The newest format. A history stays at 1, which earlier releases read, until a drill is recorded in it.
inline constexpr std::int64_t version = 2;

// Kinds are stored under these names, so that their enums may change.
inline constexpr auto deviceKinds = std::to_array<std::pair<DeviceKind, std::string_view>>({
    {DeviceKind::Host, "host"},
    {DeviceKind::Gpu, "gpu"},
    {DeviceKind::RdmaPort, "rdma_port"},
    {DeviceKind::Interface, "interface"},
    {DeviceKind::SwitchPort, "switch_port"},
    {DeviceKind::FabricPort, "fabric_port"},
    {DeviceKind::NvSwitch, "nvswitch"},
    {DeviceKind::Rank, "rank"},
    {DeviceKind::Job, "job"},
    {DeviceKind::Server, "server"},
    {DeviceKind::Reference, "reference"},
});
static_assert(deviceKinds.size() == deviceKindCount);

inline constexpr auto runKinds = std::to_array<std::pair<CollectiveRun::Kind, std::string_view>>({
    {CollectiveRun::Kind::Unknown, "unknown"},
    {CollectiveRun::Kind::AllReduce, "all_reduce"},
    {CollectiveRun::Kind::AllGather, "all_gather"},
    {CollectiveRun::Kind::ReduceScatter, "reduce_scatter"},
    {CollectiveRun::Kind::AllToAll, "all_to_all"},
    {CollectiveRun::Kind::Broadcast, "broadcast"},
    {CollectiveRun::Kind::Reduce, "reduce"},
    {CollectiveRun::Kind::SendRecv, "send_recv"},
});

void createTables(sql::Connection& connection);
void removeSnapshot(sql::Connection& connection, SnapshotNumber number);
SnapshotNumber insertSnapshot(sql::Connection& connection, const Snapshot& snapshot);

SnapshotList selectSummaries(const sql::Connection& connection);
Snapshot selectSnapshot(const sql::Connection& connection, const SnapshotSummary& summary);

} // namespace faultmap::history_schema
