#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command infoCommand();

} // namespace faultmap
