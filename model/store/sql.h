#pragma once

#include "model/health/readings.h"

#include <QString>

#include <memory>

struct sqlite3;
struct sqlite3_stmt;

/// A thin layer over SQLite. It throws Failure, which never leaves this folder.
namespace faultmap::sql {

struct Failure {
    Message message;
};

/// What is thrown when the file's contents make no sense.
Failure damaged();

/// Closing it rolls back whatever was not committed.
class Connection {
public:
    Connection(const QString& path, bool create);

    /// Statements without parameters.
    void run(const char* statements);
    sqlite3* handle() const { return m_handle.get(); }
    void check(int code) const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
};

class Statement {
public:
    Statement(const Connection& connection, const char* text);

    /// Binds the parameters in order, ready for next().
    template <class... Values>
    Statement& with(const Values&... values)
    {
        rewind();
        int place = 0;
        (bind(++place, values), ...);
        return *this;
    }
    template <class... Values>
    void run(const Values&... values)
    {
        with(values...).next();
    }
    /// Moves to the next row, if there is one, and reads its columns in order.
    template <class... Values>
    bool next(Values&... values)
    {
        if (!step())
            return false;
        [[maybe_unused]] int column = 0;
        (read(column++, values), ...);
        return true;
    }

private:
    void rewind();
    bool step();
    bool isNull(int column) const;

    void bind(int place, std::nullopt_t);
    void bind(int place, std::int64_t value);
    void bind(int place, double value);
    void bind(int place, std::string_view value);
    void bind(int place, Timestamp value) { bind(place, value.time_since_epoch().count()); }
    template <class Whole, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
    void bind(int place, Whole value)
    {
        bind(place, static_cast<std::int64_t>(value));
    }
    template <class Tag>
    void bind(int place, Id<Tag> id)
    {
        bind(place, id.index());
    }
    template <class T>
    void bind(int place, const std::optional<T>& value)
    {
        value ? bind(place, *value) : bind(place, std::nullopt);
    }

    void read(int column, std::int64_t& value) const;
    void read(int column, double& value) const;
    void read(int column, std::string& value) const;
    void read(int column, Timestamp& value) const;
    template <class Whole, std::enable_if_t<std::is_integral_v<Whole>, int> = 0>
    void read(int column, Whole& value) const
    {
        std::int64_t wide = 0;
        read(column, wide);
        value = static_cast<Whole>(wide);
    }
    template <class Tag>
    void read(int column, Id<Tag>& id) const
    {
        std::size_t index = 0;
        read(column, index);
        id = Id<Tag>(index);
    }
    template <class T>
    void read(int column, std::optional<T>& value) const
    {
        if (isNull(column))
            value.reset();
        else
            read(column, value.emplace());
    }

    const Connection& m_connection;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_handle;
};

} // namespace faultmap::sql
