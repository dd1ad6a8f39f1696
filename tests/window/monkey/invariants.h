#pragma once

#include "app/window/main_window.h"

namespace faultmap::test {

/// Fails the running test unless the settled window shows what is worked out afresh from its source, counters and
/// simulated faults.
void verifyAgainstFreshWork(MainWindow& window);

} // namespace faultmap::test
