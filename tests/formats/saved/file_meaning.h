#pragma once

#include <QString>

namespace faultmap::test {

struct FileMeaning {
    QString read;     ///< The format, and all that was read, one thing to a line and without line numbers.
    QString problems; ///< Warnings and errors.
    QString notes;
};

/// The host of a file that names none is `fern-01`.
FileMeaning meaningOfFile(const QString& path);

} // namespace faultmap::test
