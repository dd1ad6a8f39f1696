#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command exportCommand();

} // namespace faultmap
