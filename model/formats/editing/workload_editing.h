#pragma once

#include "model/cluster/cluster.h"
#include "model/formats/input_text.h"

namespace faultmap {

/// A cluster file's text after an edit, and what the reader makes of it.
struct EditedSource {
    std::string text;
    Cluster cluster;
};

/// The text of `source` with the tenants, jobs, services and spares of `changed`, which has the same hardware. Only
/// the keys that differ are touched, so comments, order, style and anchors stay. Workloads are matched by name, an
/// assumed job is left out, and the result is read back and compared. Without a value, the diagnostics say why.
///
/// Of `changed`, only those parts and the names of its hardware are read, so a copy of the source's cluster with other
/// GPUs in its jobs and replicas will do.
Loaded<EditedSource> withWorkloadsOf(const InputText& source, const Cluster& changed);

} // namespace faultmap
