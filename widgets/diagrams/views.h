#pragma once

#include "widgets/diagrams/drawing/drawing.h"
#include "widgets/diagrams/scene.h"

namespace faultmap {

enum class View : std::uint8_t { Racks, Fabric, Capacity, Rails, Communicators, Qos, Inference, Storage };
inline constexpr std::array allViews{View::Racks,         View::Fabric, View::Capacity,  View::Rails,
                                     View::Communicators, View::Qos,    View::Inference, View::Storage};

/// As `--view` spells it.
QString keyOf(View view);
QString titleOf(View view);
/// What the view answers.
QString questionOf(View view);
/// Whether it shows something else when the selection changes.
bool followsSelection(View view, Part selection);

/// Safe on any thread.
Drawing drawView(View view, const Scene& scene);

} // namespace faultmap
