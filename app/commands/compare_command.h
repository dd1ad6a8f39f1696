#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command compareCommand();

} // namespace faultmap
