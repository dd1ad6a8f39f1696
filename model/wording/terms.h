#pragma once

#include "model/impact/impact.h"
#include "model/wording/sentence.h"

/// The interface's word for each thing, in lower case unless it is an abbreviation.
namespace faultmap {

QString termFor(PartKind kind);
QString termFor(Tier tier);
QString termFor(NicRole role);
QString termFor(ReplicaRole role);
QString termFor(Traffic traffic); ///< "dp all-reduce", "KV transfer"
QString termFor(StorageUse use);
QString termFor(JobState state);
QString termFor(ServiceState state);
QString termFor(ReplicaState state);

/// "1 host", "3,664 GPUs"
QString counted(std::size_t count, PartKind kind);
/// "1 leaf", "4 spines"
QString counted(std::size_t count, Tier tier);

/// Short enough for a banner or a page's heading: "leaf3-0 dead", "gpu03/nic2 at 200G".
Sentence faultLabel(const Cluster& cluster, const Fault& fault);

} // namespace faultmap
