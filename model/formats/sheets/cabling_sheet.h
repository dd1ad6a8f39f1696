#pragma once

#include "model/formats/import_options.h"
#include "model/formats/input_text.h"

namespace faultmap {

/// What a user needs to see in order to choose a sheet's columns.
struct SheetOutline {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> firstRows; ///< Each as long as `headings`.
    /// As FileOptions::columns takes them: the heading or, where that is not unique, the column's number from 1.
    std::map<SheetColumn, std::string> guessed;
};

/// Nothing if the text is not a table of two or more columns. The start of the file is enough.
std::optional<SheetOutline> outlineOfSheet(const InputText& input);

} // namespace faultmap
