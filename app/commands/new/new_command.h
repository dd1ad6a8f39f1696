#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command newCommand();

} // namespace faultmap
