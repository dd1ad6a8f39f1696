#include "model/store/history_file.h"

#include "model/store/schema.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <mutex>

namespace faultmap {
namespace {

void requireOwnFormat(std::int64_t applicationId, std::int64_t version)
{
    if (applicationId != history_schema::applicationId)
        throw sql::Failure{Message("this is another program's database, not a Faultmap history; it was left as it is")};
    if (version > history_schema::version)
        throw sql::Failure{Message("this history has format %1, from a newer release of Faultmap; this one reads "
                                   "format %2, and left it as it is",
                                   version, history_schema::version)};
    if (version < 1)
        throw sql::damaged();
}

/// Merely opening a database lets SQLite tidy it up, so whose it is must be settled before that, from its header.
void requireOwnHeader(const QString& path)
{
    constexpr int headerSize = 100;
    constexpr int versionAt = 60;
    constexpr int applicationIdAt = 68;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw sql::Failure{Message("this is not a file that can be read")};
    const QByteArray header = file.read(headerSize);
    if (header.isEmpty())
        return;
    if (header.size() < headerSize || !header.startsWith("SQLite format 3"))
        throw sql::Failure{Message("this file is damaged, or is not a Faultmap history; it was left as it is")};
    requireOwnFormat(qFromBigEndian<qint32>(header.constData() + applicationIdAt),
                     qFromBigEndian<qint32>(header.constData() + versionAt));
}

template <class Value>
Value answerTo(const sql::Connection& connection, const char* query)
{
    Value value{};
    sql::Statement(connection, query).next(value);
    return value;
}

/// False for an empty file.
bool hasHistoryTables(const sql::Connection& connection)
{
    if (answerTo<std::int64_t>(connection, "SELECT count(*) FROM sqlite_master") == 0)
        return false;
    requireOwnFormat(answerTo<std::int64_t>(connection, "PRAGMA application_id"),
                     answerTo<std::int64_t>(connection, "PRAGMA user_version"));
    return true;
}

} // namespace

void requireSoundFile(const sql::Connection& connection)
{
    if (answerTo<std::string>(connection, "PRAGMA quick_check(1)") != "ok")
        throw sql::damaged();
}

std::optional<sql::Connection> beginReadingHistory(const QString& path)
{
    if (!QFileInfo::exists(path))
        return std::nullopt;
    sql::Connection connection(path, false);
    connection.run("BEGIN");
    return hasHistoryTables(connection) ? std::optional(std::move(connection)) : std::nullopt;
}

sql::Connection beginWritingHistory(const QString& path)
{
    // The administrator could write to it all the same, but whoever protected it meant it.
    const QFileInfo file(path);
    if (file.exists() && !(file.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther)))
        throw sql::Failure{Message("this history is read-only")};
    sql::Connection connection(path, true);
    if (!hasHistoryTables(connection)) {
        // The tables are committed by themselves, so that the file has its header even if the first save is cut short.
        connection.run("PRAGMA auto_vacuum = FULL; BEGIN IMMEDIATE");
        if (!hasHistoryTables(connection))
            history_schema::createTables(connection);
        connection.run("COMMIT");
    }
    connection.run("PRAGMA synchronous = FULL; BEGIN IMMEDIATE");
    requireSoundFile(connection);
    return connection;
}

std::int64_t historyVersionOf(const sql::Connection& connection)
{
    return answerTo<std::int64_t>(connection, "PRAGMA user_version");
}

std::vector<Diagnostic> tryOnHistoryFile(const QString& path, const std::function<void()>& work)
{
    // Closing the file after reading its header would drop the locks that another thread's connection holds on it.
    static std::mutex turn;
    const std::lock_guard lock(turn);
    try {
        if (QFileInfo::exists(path))
            requireOwnHeader(path);
        work();
        return {};
    } catch (const sql::Failure& failure) {
        return {Diagnostic{Diagnostic::Level::Error, {path.toStdString()}, failure.message}};
    }
}

} // namespace faultmap
