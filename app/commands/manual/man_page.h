#pragma once

#include "app/commands/program.h"

namespace faultmap {

/// faultmap(1) as roff, from the same declarations as the help.
QString manPage(const Program& program);

} // namespace faultmap
