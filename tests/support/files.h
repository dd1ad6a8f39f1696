#pragma once

#include <QString>
#include <QTemporaryDir>

namespace faultmap::test {

/// A path inside the checkout, such as "samples/atlas.yaml".
QString projectFile(const QString& relativePath);

/// A path inside tests/data.
QString dataFile(const QString& relativePath);

/// A file from a public project, which is not part of the checkout; empty when absent, and the test then skips.
/// They are looked for in $FAULTMAP_PUBLIC_FILES, or else in ../shared/files/public.
QString publicFile(const QString& relativePath);

/// The whole file; empty if it cannot be read.
QByteArray contentsOf(const QString& path);

/// A folder that lasts as long as the object.
class ScratchFolder {
public:
    QString path(const QString& name = {}) const;
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& contents) const;

private:
    QTemporaryDir m_folder;
};

} // namespace faultmap::test
