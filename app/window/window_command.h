#pragma once

#include "app/commands/command.h"

#include <memory>

namespace faultmap {

/// The default command, which opens the window.
Command windowCommand();

/// The application object for a command's runtime.
std::unique_ptr<QCoreApplication> makeApplication(Runtime runtime, int& argc, char** argv);
/// The widget style and the font.
void styleApplication();

} // namespace faultmap
