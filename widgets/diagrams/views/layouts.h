#pragma once

#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/drawing/sketch.h"
#include "widgets/diagrams/drawing/theme.h"
#include "widgets/diagrams/shading.h"

namespace faultmap {

/// The views other than Racks and Leaf / Spine fit their pieces to a page this wide, so their text is legible at once.
inline constexpr double pageWidth = 1040;

Drawing drawRacks(const Scene& scene, const Shading& shading);
Drawing drawFabric(const Scene& scene, const Shading& shading);
Drawing drawCapacity(const Scene& scene, const Shading& shading);
Drawing drawRails(const Scene& scene, const Shading& shading);
Drawing drawCommunicators(const Scene& scene, const Shading& shading);
Drawing drawQos(const Scene& scene, const Shading& shading);
Drawing drawInference(const Scene& scene, const Shading& shading);
Drawing drawStorage(const Scene& scene, const Shading& shading);

} // namespace faultmap
