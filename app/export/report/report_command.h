#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command reportCommand();

} // namespace faultmap
