#pragma once

#include "app/commands/manual/completion.h"

namespace faultmap {

/// A place on the command line for an option's value or for an argument.
struct ValuePlace {
    QString option;    ///< Empty for an argument.
    QString valueName; ///< As the help spells it, which tells what kind of value it is.
    QString lead;      ///< What the word has before the value: `--fail=`.
    QString clusterPath;
};

/// Adds paths, fixed choices or names from the cluster. The caller drops those that do not fit what was typed.
void offerValues(Completion& completion, const ValuePlace& place);

} // namespace faultmap
