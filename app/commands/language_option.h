#pragma once

#include "app/commands/command.h"
#include "model/cluster/diagnostic.h"
#include "model/wording/language/language.h"

namespace faultmap {

/// `--lang`, which every command takes, anywhere on the line.
Option languageOption();
/// Takes the option out of the words. None if it was not given.
Parsed<std::optional<Language>> takeLanguageOption(QStringList& words);

} // namespace faultmap
