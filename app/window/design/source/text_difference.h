#pragma once

#include "model/formats/text_editing.h"

namespace faultmap {

/// The shortest single edit that turns one UTF-8 text into the other without splitting a character.
TextEdit differenceOf(std::string_view before, std::string_view after);

} // namespace faultmap
