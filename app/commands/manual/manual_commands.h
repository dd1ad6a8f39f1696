#pragma once

#include "app/commands/program.h"

/// The commands that describe the others. They are part of the program that they describe, so they ask for it only
/// when they run.
namespace faultmap {

Command manualCommand(Program (*describeProgram)());
Command completionCommand(Program (*describeProgram)());

} // namespace faultmap
