#pragma once

#include <QStringList>

#include <vector>

namespace faultmap {

/// UTF-8 with a BOM, which spreadsheets need in order to read Chinese. A cell that one would take for a formula gets an
/// apostrophe in front.
QByteArray writeCsv(const std::vector<QStringList>& rows);

} // namespace faultmap
