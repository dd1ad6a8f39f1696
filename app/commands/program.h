#pragma once

#include "app/commands/command.h"

#include <memory>

namespace faultmap {

struct Program {
    QString version;
    std::vector<Command> commands; ///< In the order of the help.
    /// Runs when the first word names no command. Without one, the help is printed.
    std::optional<Command> defaultCommand;
    /// Called only once the command line is known to be good, so that help and usage errors need no display.
    std::function<std::unique_ptr<QCoreApplication>(Runtime, int& argc, char** argv)> makeApplication;
};

/// Returns the exit code. The program is described only once its language is known.
int runProgram(Program (*describeProgram)(), int argc, char** argv);

} // namespace faultmap
