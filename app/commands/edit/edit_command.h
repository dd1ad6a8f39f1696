#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command editCommand();

} // namespace faultmap
