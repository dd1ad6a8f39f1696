#pragma once

#include "model/health/training/peer_history.h"
#include "model/health/training/timeline.h"

#include <QString>

/// What the charts of readings draw. These are plain values, made off the main thread.
namespace faultmap {

struct HistoryPlot {
    QString part;
    training::PeerHistory history;
};

struct RankPlot {
    /// The slowest of some consecutive ranks, or a straggler among them.
    struct Bar {
        int rank = 0;
        Part gpu;
        Duration compute;
        Duration wait;
        bool straggles = false;
    };

    int ranksPerBar = 1;
    std::vector<std::optional<Bar>> bars; ///< From rank 0; none where no rank was read.
};

struct StepPlot {
    training::Timeline steps;
    Duration spikeLimit;
    Metric metric{};
    QString owner;              ///< Of the counter.
    training::Timeline counter; ///< Empty if there is none.
};

} // namespace faultmap
