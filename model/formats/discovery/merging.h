#pragma once

#include "model/formats/importing.h"

namespace faultmap {

/// One cluster of all that the files say. Where they disagree, the earlier one is kept. `subject` is the file or
/// folder that remarks on the whole are about, and may be empty. The result lists no files.
Import mergeDiscoveries(std::span<const Discovery> files, const ImportOptions& options, const std::string& subject);

/// The gaps that the cluster itself shows: no racks, no feeds, no work.
void addEmptySections(const Cluster& cluster, std::vector<Gap>& gaps);

} // namespace faultmap
