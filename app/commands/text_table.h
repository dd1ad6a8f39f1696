#pragma once

#include <QStringList>

#include <vector>

namespace faultmap {

using TextRows = std::vector<QStringList>;

/// One line a row, with the columns lined up for a terminal. A row's last cell does not widen its column.
QString alignedColumns(const TextRows& rows, int indent = 0);

} // namespace faultmap
