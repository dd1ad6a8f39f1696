#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command inspectCommand();

} // namespace faultmap
