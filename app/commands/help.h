#pragma once

#include "app/commands/program.h"
#include "app/commands/text_table.h"

namespace faultmap {

/// Those that every command takes, besides its own.
Options commonOptions();
/// `faultmap import FILE... -o CLUSTER [OPTIONS]`
QString synopsis(const Command& command);
/// Each option's spelling and its help.
TextRows optionRows(const Options& options);

QString programHelp(const Program& program);
QString commandHelp(const Command& command);

/// What follows a usage error: the command's synopsis and where to read more.
QString usageHint(const Command& command);

} // namespace faultmap
