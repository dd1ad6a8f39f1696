#pragma once

#include <QString>

namespace faultmap {

/// `NAME.faultmap.db`, beside the cluster file.
QString historyPathOf(const QString& clusterPath);

} // namespace faultmap
