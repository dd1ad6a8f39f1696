#pragma once

#include "model/cluster/cluster.h"
#include "model/formats/input_text.h"

namespace faultmap {

bool looksLikeClusterFile(std::string_view text);

/// Reports all of a file's errors in one go.
Loaded<Cluster> readClusterFile(const InputText& input);

/// Short (hostlists folded, defaults left out) and stable: reading it and writing again gives the same bytes.
/// `comments` go at the top, one to a line.
std::string writeClusterFile(const Cluster& cluster, std::span<const std::string> comments = {});

} // namespace faultmap
