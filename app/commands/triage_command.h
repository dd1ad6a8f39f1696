#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command triageCommand();

} // namespace faultmap
