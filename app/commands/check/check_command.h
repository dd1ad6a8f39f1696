#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command checkCommand();

} // namespace faultmap
