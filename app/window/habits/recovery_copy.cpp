#include "app/window/habits/recovery_copy.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace faultmap {
namespace {

constexpr int recoveryFormat = 1;

SharedText recoveredText(const QJsonValue& value)
{
    return value.isString() ? std::make_shared<const std::string>(value.toString().toStdString()) : nullptr;
}

} // namespace

RecoveryCopy::RecoveryCopy(const QString& stem) : m_path(stem + ".json"), m_lock(stem + ".lock")
{
    // A lock is stale when its process has gone, however long that has been running.
    m_lock.setStaleLockTime(0);
}

std::shared_ptr<RecoveryCopy> RecoveryCopy::claim(const QString& folder, const QString& name)
{
    if (!QFileInfo::exists(folder) && QDir().mkpath(folder))
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    auto copy = std::make_shared<RecoveryCopy>(folder + '/' + name);
    return copy->m_lock.tryLock() ? copy : nullptr;
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::claimAbandoned(const QString& folder)
{
    const QDir all(folder);
    QStringList names;
    for (const char* pattern : {"*.json", "*.lock"})
        for (const QFileInfo& file : all.entryInfoList({pattern}, QDir::Files, QDir::Time))
            names.append(file.completeBaseName());
    names.removeDuplicates();
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    for (const QString& name : std::as_const(names)) {
        std::shared_ptr<RecoveryCopy> copy = claim(folder, name);
        if (!copy)
            continue;
        for (const QString& halfWritten : all.entryList({name + ".json.??????"}, QDir::Files))
            QFile::remove(all.filePath(halfWritten));
        if (QFileInfo::exists(copy->path()))
            copies.push_back(std::move(copy));
    }
    return copies;
}

QDateTime RecoveryCopy::writtenAt() const
{
    return QFileInfo(m_path).lastModified();
}

std::optional<UnsavedEdits> RecoveryCopy::read() const
{
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject stored = QJsonDocument::fromJson(file.readAll()).object();
    UnsavedEdits edits{stored["path"].toString(), recoveredText(stored["text"]), recoveredText(stored["lastValid"]),
                       recoveredText(stored["saved"])};
    if (stored["format"].toInt() != recoveryFormat || edits.path.isEmpty() || !edits.text)
        return std::nullopt;
    if (!edits.lastValid)
        edits.lastValid = edits.text;
    return edits;
}

std::optional<Diagnostic> RecoveryCopy::write(const UnsavedEdits& edits) const
{
    QJsonObject stored{{"format", recoveryFormat}, {"path", edits.path}, {"text", QString::fromStdString(*edits.text)}};
    if (*edits.lastValid != *edits.text)
        stored["lastValid"] = QString::fromStdString(*edits.lastValid);
    if (edits.saved)
        stored["saved"] = QString::fromStdString(*edits.saved);
    return saveFile(m_path, QJsonDocument(stored).toJson());
}

void RecoveryCopy::remove() const
{
    QFile::remove(m_path);
}

} // namespace faultmap
