#pragma once

#include "app/commands/program.h"

namespace faultmap {

/// What can stand in place of the last word of a command line.
struct Completion {
    /// Paths are left to the shell, which knows how its user likes them.
    enum class Paths : std::uint8_t { None, Files, Folders };
    struct Candidate {
        QString word; ///< It starts with `typed`.
        QString description;
    };

    QString typed; ///< The last word so far, without its quotes.
    Paths paths = Paths::None;
    std::vector<Candidate> candidates;
};

/// `line` is what was typed up to the cursor, from the program's name on.
Completion completionFor(const Program& program, const QString& line);

inline QStringList completedShells()
{
    return {"bash", "zsh", "fish"};
}

} // namespace faultmap
