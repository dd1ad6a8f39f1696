#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command drillCommand();

} // namespace faultmap
