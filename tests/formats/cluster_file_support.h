#pragma once

#include "model/formats/cluster_file/cluster_file.h"

#include <QStringList>

namespace faultmap::test {

Loaded<Cluster> readClusterText(const std::string& text);

/// `LINE:COLUMN message` for each diagnostic.
QStringList placedMessages(const std::vector<Diagnostic>& diagnostics);

/// All that a cluster file can say of a cluster, one part to a line, spelt without the help of the writer.
QStringList clusterFacts(const Cluster& cluster);

} // namespace faultmap::test
