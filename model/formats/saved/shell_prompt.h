#pragma once

#include <QString>

#include <optional>
#include <string_view>

namespace faultmap {

/// A line that a terminal shows around a command's output.
struct ShellPrompt {
    QString host;    ///< Empty if the prompt names none.
    QString command; ///< What was typed after it.
};

/// Knows the usual prompts of bash, zsh, fish, PowerShell, cmd and switches.
std::optional<ShellPrompt> shellPromptIn(std::string_view line);

/// Also true of the ``` that chats and tickets put around pasted text.
bool isPromptOrFence(std::string_view line);

} // namespace faultmap
