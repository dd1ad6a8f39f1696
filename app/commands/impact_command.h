#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command impactCommand();

} // namespace faultmap
