#pragma once

#include "model/formats/importing.h"

namespace faultmap {

/// As JSON spells it.
std::string_view keyOf(Gap gap);

/// Whole sentences, the same in the terminal and in the window.
struct GapWording {
    Message topic;    ///< "Racks"
    Message missing;  ///< What is not known, and what that does to the answers.
    Message howToGet; ///< The command or export that gives it.
};
GapWording wordingOf(Gap gap);

} // namespace faultmap
