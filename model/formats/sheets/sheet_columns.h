#pragma once

#include "model/formats/csv_reader.h"
#include "model/formats/import_options.h"

namespace faultmap {

/// Places from 0.
using SheetColumns = std::map<SheetColumn, std::size_t>;

/// From the usual English and Chinese headings.
SheetColumns guessSheetColumns(const CsvHeader& header);

/// Whether the headings alone show that the table lists cables.
bool isCablingHeader(const CsvHeader& header);

/// The column that the user means by a heading, or by a number from 1.
CsvColumn chosenColumn(const CsvHeader& header, const std::string& choice);

} // namespace faultmap
