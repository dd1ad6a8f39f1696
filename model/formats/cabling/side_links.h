#pragma once

#include "model/formats/discovery/discovery.h"

namespace faultmap {

enum class CablingExtent : std::uint8_t { WholeNetwork, OneDevice };

/// Fills in the roles that port names give away, and takes `transit` from the named cables that are management links,
/// peer links or loopbacks, with a note for each kind. Every cable's devices must be listed.
void markSideLinks(Discovery& found, CablingExtent extent);

} // namespace faultmap
