#pragma once

#include "model/formats/discovery/discovery.h"

namespace faultmap {

/// Settles the names that no file can settle alone, before the files are joined. Racks of one name get their site or
/// location in front of it, and a port that is called by its alias gets its own name.
std::vector<Diagnostic> settleSharedNames(std::span<Discovery> found);

} // namespace faultmap
