#pragma once

#include "model/review/sweep.h"

#include <QByteArray>

namespace faultmap {

/// One line for every scenario, worst first, and then one for every pair that was found. Never translated.
QByteArray sweepCsv(const Cluster& cluster, const Sweep& sweep);

} // namespace faultmap
