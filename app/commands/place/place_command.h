#pragma once

#include "app/commands/command.h"

namespace faultmap {

Command placeCommand();

} // namespace faultmap
