#pragma once

#include "app/commands/command.h"
#include "model/formats/input_text.h"

namespace faultmap {

/// Writes a changed cluster file in the encoding and line ends of `base`, and reports a failure. `-` is standard
/// output, which gets plain UTF-8.
ExitCode writeEditedOutput(const QString& path, const InputText& base, const std::string& text);

} // namespace faultmap
