#pragma once

#include "app/commands/program.h"

namespace faultmap {

QString programHelp(const Program& program);
QString commandHelp(const Command& command);

/// What follows a usage error: the command's synopsis and where to read more.
QString usageHint(const Command& command);

} // namespace faultmap
