#pragma once

#include "model/cluster/cluster.h"
#include "widgets/diagrams/drawing/drawing.h"

namespace faultmap {

/// The hosts with GPUs that a click on this part means: its own host, or those of a rack or an NVLink domain.
std::vector<HostId> hostsMeantBy(const Cluster& cluster, Part part);

/// The hosts with GPUs of which something is drawn in the area, ascending. A tile that stands for a rack or a pod at
/// this scale counts whole.
std::vector<HostId> hostsUnder(const Cluster& cluster, const Drawing& drawing, double scale, const QRectF& area);

/// The host that a shape for this part belongs to. A NIC's shape may stand for its cable.
HostId hostDrawnAs(const Cluster& cluster, Part part);

} // namespace faultmap
