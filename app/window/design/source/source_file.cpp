#include "app/window/design/source/source_file.h"

#include "app/window/design/source/text_difference.h"

#include <QFileInfo>

namespace faultmap {

SourceFile::SourceFile() : m_reading([this](const Loaded<InputText>& contents) { emit read(contents); })
{
    m_quiet.setSingleShot(true);
    m_quiet.setInterval(250);
    connect(&m_quiet, &QTimer::timeout, this, &SourceFile::look);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] {
        m_reading.cancel();
        m_quiet.start();
    });
    // The folder tells when the file is back, or a link leads elsewhere. Its other files are of no interest.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_quiet.isActive() && QFileInfo(m_path).canonicalFilePath() != m_target)
            m_quiet.start();
    });
}

void SourceFile::watch(const QString& path)
{
    m_path = path;
    m_reading.cancel();
    rewatch();
    // It may have changed since it was read.
    m_quiet.start();
}

/// Many editors put a new file in the old one's place, which ends a watch on it.
void SourceFile::rewatch()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    const QFileInfo file(m_path);
    m_target = file.canonicalFilePath();
    if (m_path.isEmpty())
        return;
    QStringList wanted{m_target, file.absolutePath()};
    if (file.isSymLink())
        wanted.append(QFileInfo(file.symLinkTarget()).absolutePath());
    wanted.removeDuplicates();
    wanted.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    if (!wanted.isEmpty())
        m_watcher.addPaths(wanted);
}

void SourceFile::look()
{
    if (m_path.isEmpty())
        return;
    rewatch();
    if (QFileInfo(m_path).isFile()) {
        m_reading.request([path = m_path](const auto&) { return readInputText(path); });
        return;
    }
    m_reading.cancel();
    // With its folder gone too, nothing would tell of its return.
    if (m_watcher.directories().isEmpty())
        m_quiet.start();
    emit gone();
}

std::optional<QByteArray> SourceFile::encode(const std::string& text, const QString& target) const
{
    const QByteArray plain = QByteArray::fromStdString(text);
    const std::optional<InputText> stored = QFileInfo(m_path).isFile() ? readInputText(m_path).value : std::nullopt;
    if (!stored)
        return plain;
    const TextEdit edit = differenceOf(stored->text, text);
    const Parsed<QByteArray> bytes = editedBytes(*stored, {&edit, 1});
    if (!bytes)
        return std::nullopt;
    const bool isZipped = bytes->startsWith("\x1F\x8B");
    return isZipped && target != m_path && !target.endsWith(".gz") ? plain : *bytes;
}

} // namespace faultmap
