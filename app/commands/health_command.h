#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command healthCommand();

} // namespace faultmap
