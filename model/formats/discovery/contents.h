#pragma once

#include "model/formats/discovery/discovery.h"

namespace faultmap {

/// The things of one kind that a file tells of.
struct FoundThings {
    std::string_view key; ///< As JSON spells it.
    Message heading;
    std::size_t count = 0;
    std::vector<std::string> names; ///< In natural order; some things have none.
};

/// Every kind, even those that it has none of. Nothing in it is guessed.
std::vector<FoundThings> contentsOf(const Discovery& found);

} // namespace faultmap
