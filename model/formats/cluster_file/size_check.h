#pragma once

#include "model/formats/yaml/yaml_tree.h"

namespace faultmap::cluster_file {

/// Adds up what a file's hostlists stand for without expanding any, so that a file whose last line passes a limit is
/// refused as soon as one whose first does. It passes over mistakes, which the readers of the sections report.
bool checkSizes(const YamlNode& root, YamlLog& log);

} // namespace faultmap::cluster_file
