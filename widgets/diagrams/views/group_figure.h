#pragma once

#include "model/domains/group_span.h"
#include "widgets/diagrams/views/layouts.h"

namespace faultmap {

/// One communicator on its hardware: members in ring order, under their leaves, under the spines that it crosses.
Sketch drawGroupOnHardware(const Scene& scene, const Shading& shading, JobId job, const GroupSpan& span, QSizeF room);

} // namespace faultmap
