#pragma once

#include "app/commands/command.h"
#include "model/cluster/diagnostic.h"

namespace faultmap {

/// Checks the words after a command's name against its declaration.
Parsed<Invocation> parseInvocation(const Command& command, const QStringList& words);

/// The value of an option that takes a whole number from `least` to `most`; none if it was not given.
Parsed<std::optional<int>> wholeNumberOption(const Invocation& invocation, const QString& option, int least,
                                             int most = std::numeric_limits<int>::max());

} // namespace faultmap
