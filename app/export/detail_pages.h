#pragma once

#include "widgets/diagrams/drawing/drawing.h"
#include "widgets/diagrams/drawing/viewport.h"

namespace faultmap {

/// One section of a drawing, or a slice of it, at a zoom that can be read on paper.
struct Detail {
    QRectF section;
    Viewport viewport; ///< Its device rectangle counts from the top left of the page's body.
};

struct DetailPages {
    std::vector<std::vector<Detail>> pages;
    std::size_t sectionsShown = 0;
    std::size_t sectionsTooSmall = 0; ///< On the overview.
};

/// The pages that follow an overview printed at `overviewZoom`. They show all that is too small to read there if that
/// takes few pages; otherwise where the faults are or, without any, what is worst off.
DetailPages planDetailPages(const Drawing& drawing, double overviewZoom, QSizeF body, std::size_t mostPages);

} // namespace faultmap
