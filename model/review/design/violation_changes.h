#pragma once

#include "model/review/design/design_profile.h"

namespace faultmap {

/// What becomes of one rule's violations from design A to design B. A violation is the same in both if it is about
/// parts of the same names. Waiving one does not clear it, and nor does a B on which it could not be checked.
struct RuleChange {
    struct Side {
        bool checked = true;
        std::size_t violations = 0; ///< Not waived.
        std::size_t waived = 0;
    };
    struct Group {
        std::size_t count = 0;                    ///< The folded ones included.
        std::vector<const Violation*> violations; ///< In the profiles: A's if they are cleared, else B's.
    };

    Rule rule{};
    std::array<Side, 2> sides;
    Group added;
    Group cleared;
    Group kept;
};

/// For each rule that either design breaks, in the order of Rule.
std::vector<RuleChange> violationChanges(const DesignProfile& a, const DesignProfile& b);

} // namespace faultmap
