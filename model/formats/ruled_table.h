#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace faultmap {

/// Headings over a rule of dashes with a gap between columns, as SONiC's `show` commands print.
struct RuledTable {
    struct Row {
        int line = 0;
        std::vector<std::string> cells; ///< One for each heading. They may be empty, or hold spaces.
    };

    int line = 0; ///< Of the headings.
    std::vector<std::string> headings;
    std::vector<Row> rows;
    std::vector<int> misfits; ///< Lines among the rows whose text runs across a gap.

    /// Ignores case and spaces.
    std::optional<std::size_t> column(std::string_view heading) const;
};

/// Cells are cut by position. A table ends at an unbroken rule, at the next table or with the text.
std::vector<RuledTable> ruledTablesIn(std::string_view text);

} // namespace faultmap
