#pragma once

#include "model/review/placement/placement.h"
#include "model/wording/sentence.h"

namespace faultmap {

/// A proposed placement in words: the one source for the dialog, the terminal and JSON.
struct PlacementStory {
    struct Move {
        QString what;
        QString from;
        QString to;
        QString why;
    };
    struct Trade {
        enum class Change : std::uint8_t { None, Better, Worse };
        QString figure;
        QString before;
        QString after;
        Change change{};
        QString verdict; ///< "better", "worse", or empty.
    };

    QString headline;
    std::vector<Move> moves; ///< In step with the proposal's.
    std::vector<Trade> trade;
    std::vector<QString> uncleared; ///< In step with the proposal's.
    std::vector<QString> notes;     ///< Exchanged spares, and what was not or could not be checked.
};

PlacementStory tellPlacement(const PlacementProposal& proposal);

} // namespace faultmap
