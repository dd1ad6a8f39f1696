#pragma once

#include "app/commands/command.h"
#include "model/cluster/diagnostic.h"

namespace faultmap {

/// --json
Options jsonOptions();
bool wantsJson(const Invocation& invocation);

/// -o, which is required, and --force
Options outputOptions(const QString& valueName, const QString& help);

/// The value of -o, or of another option that names an output. Without --force it is refused if it is one of `inputs`,
/// under whatever name. Ask before the work starts.
Parsed<QString> outputPathFrom(const Invocation& invocation, const QStringList& inputs,
                               const QString& option = "output");

/// Replaces the file whole or not at all, and reports a failure. `-` is standard output.
ExitCode writeOutput(const QString& path, const QByteArray& contents);

} // namespace faultmap
