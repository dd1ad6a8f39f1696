#include "model/store/sql.h"

#include <QFileInfo>

#include <limits>
#include <sqlite3.h>

namespace faultmap::sql {

Failure damaged()
{
    return {Message("this history is damaged, and was left as it is; restore a copy, or move it away to start anew")};
}

Connection::Connection(const QString& path, bool create) : m_handle(nullptr, sqlite3_close)
{
    constexpr int patienceMs = 3000;
    // Even a reader must be able to write, to undo a save that was cut short. SQLite makes do without, if it has to.
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);
    sqlite3* opened = nullptr;
    const int code = sqlite3_open_v2(QFileInfo(path).absoluteFilePath().toUtf8().constData(), &opened, flags, nullptr);
    m_handle.reset(opened);
    check(code);
    sqlite3_busy_timeout(opened, patienceMs);
    run("PRAGMA trusted_schema = OFF");
}

void Connection::run(const char* statements)
{
    check(sqlite3_exec(handle(), statements, nullptr, nullptr, nullptr));
}

void Connection::check(int code) const
{
    switch (code) {
    case SQLITE_OK:
    case SQLITE_ROW:
    case SQLITE_DONE:
        return;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        throw Failure{Message("this history is locked by another program; try again when that has finished")};
    case SQLITE_READONLY:
    case SQLITE_PERM:
        throw Failure{Message("this history, or its folder, is read-only")};
    case SQLITE_CANTOPEN:
        throw Failure{Message("this history cannot be opened; its folder may be read-only")};
    case SQLITE_FULL:
        throw Failure{Message("the disk is full; the history was left as it was")};
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_CONSTRAINT:
    case SQLITE_ERROR: // A table or a column is missing.
        throw damaged();
    default:
        throw Failure{Message("this history cannot be used: %1", sqlite3_errstr(code))};
    }
}

Statement::Statement(const Connection& connection, const char* text)
    : m_connection(connection), m_handle(nullptr, sqlite3_finalize)
{
    sqlite3_stmt* prepared = nullptr;
    connection.check(sqlite3_prepare_v2(connection.handle(), text, -1, &prepared, nullptr));
    m_handle.reset(prepared);
}

void Statement::rewind()
{
    sqlite3_reset(m_handle.get());
}

bool Statement::step()
{
    const int code = sqlite3_step(m_handle.get());
    m_connection.check(code);
    return code == SQLITE_ROW;
}

bool Statement::isNull(int column) const
{
    return sqlite3_column_type(m_handle.get(), column) == SQLITE_NULL;
}

void Statement::bind(int place, std::nullopt_t)
{
    m_connection.check(sqlite3_bind_null(m_handle.get(), place));
}

void Statement::bind(int place, std::int64_t value)
{
    m_connection.check(sqlite3_bind_int64(m_handle.get(), place, value));
}

void Statement::bind(int place, double value)
{
    m_connection.check(sqlite3_bind_double(m_handle.get(), place, value));
}

void Statement::bind(int place, std::string_view value)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLITE_TRANSIENT is such a cast.
    const sqlite3_destructor_type copied = SQLITE_TRANSIENT;
    m_connection.check(sqlite3_bind_text64(m_handle.get(), place, value.empty() ? "" : value.data(), value.size(),
                                           copied, SQLITE_UTF8));
}

void Statement::read(int column, std::int64_t& value) const
{
    value = sqlite3_column_int64(m_handle.get(), column);
}

void Statement::read(int column, double& value) const
{
    // SQLite stores NaN as NULL.
    value = isNull(column) ? std::numeric_limits<double>::quiet_NaN() : sqlite3_column_double(m_handle.get(), column);
}

void Statement::read(int column, std::string& value) const
{
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_handle.get(), column));
    value = bytes ? std::string(bytes, sqlite3_column_bytes(m_handle.get(), column)) : std::string();
}

void Statement::read(int column, Timestamp& value) const
{
    value = Timestamp(Timestamp::duration(sqlite3_column_int64(m_handle.get(), column)));
}

} // namespace faultmap::sql
