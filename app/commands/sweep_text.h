#pragma once

#include "model/review/sweep.h"

#include <QString>

namespace faultmap {

/// For the terminal. No list is longer than `most`.
QString sweepText(const Cluster& cluster, const Sweep& sweep, std::size_t most);

} // namespace faultmap
