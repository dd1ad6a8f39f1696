#pragma once

#include "model/cluster/diagnostic.h"

#include <QDateTime>
#include <QStringList>

#include <atomic>

namespace faultmap {

/// A few consecutive lines of a file.
struct Excerpt {
    int firstLine = 0;
    QStringList lines; ///< A very long one is cut short.
    QDateTime modified;
};

/// The lines up to `around` before and after a place, or why they cannot be shown. It reads no further than it must,
/// in constant memory, and gives up once `cancelled` is set.
Parsed<Excerpt> readExcerpt(const SourceLocation& where, int around, const std::atomic<bool>& cancelled);

} // namespace faultmap
