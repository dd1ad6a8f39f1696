#pragma once

#include "widgets/diagrams/views/layouts.h"

namespace faultmap {

/// The links between two sets of switches, by their use. Columns come in titled runs, such as pods.
struct LinkMatrix {
    struct Run {
        QString title;
        std::vector<SwitchId> switches; ///< Empty for "each row's cores, in order", where they are too many to name.
    };
    std::vector<SwitchId> rows;
    std::vector<Run> runs;
};

/// A matrix that is too large to read at once is cut into pieces with their own headings, leaving out what is empty.
Sketch drawLinkMatrix(const Scene& scene, const Shading& shading, const LinkMatrix& matrix, QSizeF room);

} // namespace faultmap
