#include "tests/support/files.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace faultmap::test {

QString projectFile(const QString& relativePath)
{
    return QDir(QStringLiteral(FAULTMAP_SOURCE_DIR)).filePath(relativePath);
}

QString dataFile(const QString& relativePath)
{
    return projectFile("tests/data/" + relativePath);
}

QString publicFile(const QString& relativePath)
{
    const QDir folder(qEnvironmentVariable("FAULTMAP_PUBLIC_FILES", projectFile("../shared/files/public")));
    return folder.exists(relativePath) ? folder.filePath(relativePath) : QString();
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString ScratchFolder::path(const QString& name) const
{
    return name.isEmpty() ? m_folder.path() : m_folder.filePath(name);
}

QString ScratchFolder::write(const QString& name, const QByteArray& contents) const
{
    QFile file(path(name));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size())
        qFatal("Cannot write %s", qPrintable(file.fileName()));
    return file.fileName();
}

} // namespace faultmap::test
