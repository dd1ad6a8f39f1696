#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command importCommand();

} // namespace faultmap
