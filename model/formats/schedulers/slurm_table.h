#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <vector>

namespace faultmap {

enum class SlurmColumn : std::uint8_t {
    Other,
    FreeText, ///< Of no use, but it may hold spaces.
    JobNumber,
    Name,
    User,
    Account,
    State,
    Partition,
    NodeCount,
    NodeList,
    HostNames,
    Reason,
    Gres,
    TresPerJob,
    TresAllocated,
};

using SlurmRow = std::map<SlurmColumn, QString>;

/// The columns of a table from squeue or sinfo, which a site may choose and separate as it likes.
class SlurmTable {
public:
    /// None if the line is not a header.
    static std::optional<SlurmTable> fromHeader(const QString& line);
    /// From squeue's `-o` or `-O`. None if it names no columns, or separates them in several ways.
    static std::optional<SlurmTable> fromQueueFormat(const QString& format);

    bool has(SlurmColumn column) const;
    /// The ways to divide a line among the columns, the likeliest first: a cell may be blank or hold the separator.
    std::vector<SlurmRow> readingsOf(const QString& line) const;

private:
    SlurmRow rowOf(const QStringList& cells) const;

    std::vector<SlurmColumn> m_columns;
    QString m_separator; ///< Empty for blanks.
    std::vector<qsizetype> m_starts;
    std::vector<qsizetype> m_ends;
};

} // namespace faultmap
