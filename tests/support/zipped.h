#pragma once

#include "tests/support/files.h"

#include <QFile>

#include <zlib.h>

namespace faultmap::test {

/// As gzip writes it.
inline QByteArray zipped(const QByteArray& contents)
{
    const ScratchFolder folder;
    const QString path = folder.path("zipped");
    gzFile file = gzopen(QFile::encodeName(path).constData(), "wb");
    gzwrite(file, contents.constData(), static_cast<unsigned>(contents.size()));
    gzclose(file);
    return contentsOf(path);
}

} // namespace faultmap::test
