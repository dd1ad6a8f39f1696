#pragma once

#include "model/wording/design/comparison_story.h"
#include "model/wording/tone.h"

namespace faultmap {

/// The conclusion and then the table, for a terminal or the clipboard.
QString comparedDesignsText(const std::array<QString, 2>& names, const ComparisonStory& story,
                            const Highlighter& highlight = {});

} // namespace faultmap
