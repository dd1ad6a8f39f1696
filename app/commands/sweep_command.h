#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command sweepCommand();

} // namespace faultmap
