#include "model/formats/schedulers/slurm_table.h"

#include "model/cluster/algorithms.h"
#include "model/formats/schedulers/slurm_records.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

struct SlurmColumnSpelling {
    SlurmColumn column;
    QString letters;   ///< After `%` in squeue's -o.
    QStringList names; ///< Headings and the fields of -O, in upper case without `_` and `-`.
};

const std::vector<SlurmColumnSpelling>& slurmColumnSpellings()
{
    static const std::vector<SlurmColumnSpelling> spellings{
        {SlurmColumn::JobNumber, "iA", {"JOBID", "JOBARRAYID"}},
        {SlurmColumn::Name, "j", {"NAME", "JOBNAME"}},
        {SlurmColumn::User, "u", {"USER", "USERNAME"}},
        {SlurmColumn::Account, "a", {"ACCOUNT"}},
        {SlurmColumn::State, "tT", {"ST", "STATE", "STATECOMPACT"}},
        {SlurmColumn::Partition, "P", {"PARTITION"}},
        {SlurmColumn::NodeCount, "D", {"NODES", "NUMNODES"}},
        {SlurmColumn::NodeList, "NR", {"NODELIST", "NODELIST(REASON)", "REASONLIST"}},
        {SlurmColumn::HostNames, "", {"HOSTNAMES"}},
        {SlurmColumn::Reason, "r", {"REASON"}},
        {SlurmColumn::Gres, "b", {"GRES", "TRESPERNODE"}},
        {SlurmColumn::TresPerJob, "", {"TRESPERJOB"}},
        {SlurmColumn::TresAllocated, "", {"TRESALLOC", "TRES"}},
        {SlurmColumn::FreeText, "koZ", {"COMMENT", "COMMAND", "WORKDIR"}},
    };
    return spellings;
}

SlurmColumn slurmColumnNamed(const QString& heading)
{
    const QString name = heading.toUpper().remove('_').remove('-');
    for (const SlurmColumnSpelling& spelling : slurmColumnSpellings())
        if (spelling.names.contains(name))
            return spelling.column;
    // A narrow column cuts its heading short.
    const qsizetype shortest = name.startsWith("TRES") ? 8 : 6;
    for (const SlurmColumnSpelling& spelling : slurmColumnSpellings())
        for (const QString& each : spelling.names)
            if (name.size() >= shortest && each.startsWith(name))
                return spelling.column;
    return SlurmColumn::Other;
}

SlurmColumn slurmColumnOfLetter(const QString& letter)
{
    for (const SlurmColumnSpelling& spelling : slurmColumnSpellings())
        if (spelling.letters.contains(letter))
            return spelling.column;
    return SlurmColumn::Other;
}

QStringList cellsCutAt(const QString& line, const std::vector<qsizetype>& cuts)
{
    QStringList cells;
    qsizetype from = 0;
    for (const qsizetype cut : cuts) {
        cells << line.mid(from, cut - from).trimmed();
        from = cut;
    }
    return cells << line.mid(from).trimmed();
}

} // namespace

std::optional<SlurmTable> SlurmTable::fromHeader(const QString& line)
{
    static const QRegularExpression key(R"(\b(JOBID|NODELIST|HOSTNAMES)\b)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression mark(R"([|,;][|,;#]*|\t)");
    static const QRegularExpression word(R"(\S+)");
    static const QRegularExpression heading(R"(^([A-Za-z][\w():/%.-]*)?$)");
    if (!line.contains(key))
        return {};
    SlurmTable table;
    table.m_separator = mark.match(line.trimmed()).captured();
    QStringList headings;
    if (table.m_separator.isEmpty()) {
        for (auto words = word.globalMatch(line); words.hasNext();) {
            const auto each = words.next();
            headings << each.captured();
            table.m_starts.push_back(each.capturedStart());
            table.m_ends.push_back(each.capturedEnd());
        }
        table.m_starts.erase(table.m_starts.begin());
        table.m_ends.pop_back();
    } else {
        headings = splitOutsideBrackets(line, table.m_separator);
    }
    int known = 0;
    for (const QString& each : headings) {
        if (!each.contains(heading))
            return {};
        table.m_columns.push_back(slurmColumnNamed(each));
        known += static_cast<int>(table.m_columns.back() != SlurmColumn::Other);
    }
    // A sentence or a command may hold two such words, but is not in capitals.
    const bool mostlyKnown = line == line.toUpper() || known * 2 > headings.size();
    const bool hasKey =
        table.has(SlurmColumn::JobNumber) || table.has(SlurmColumn::NodeList) || table.has(SlurmColumn::HostNames);
    return known >= 2 && mostlyKnown && hasKey ? std::optional(table) : std::nullopt;
}

std::optional<SlurmTable> SlurmTable::fromQueueFormat(const QString& format)
{
    static const QRegularExpression shortField(R"(%\.?\d*([A-Za-z])([^%]*))");
    static const QRegularExpression longField(R"(([A-Za-z][\w-]*)(?::\.?\d*([^,]*))?)");
    const bool isShort = format.contains('%');
    SlurmTable table;
    QStringList separators;
    for (auto fields = (isShort ? shortField : longField).globalMatch(format); fields.hasNext();) {
        const auto field = fields.next();
        table.m_columns.push_back(isShort ? slurmColumnOfLetter(field.captured(1))
                                          : slurmColumnNamed(field.captured(1)));
        if (fields.hasNext())
            separators << field.captured(2).remove(' ');
    }
    separators.removeDuplicates();
    if (separators.size() != 1)
        return {};
    table.m_separator = separators.front();
    return table;
}

bool SlurmTable::has(SlurmColumn column) const
{
    return contains(m_columns, column);
}

SlurmRow SlurmTable::rowOf(const QStringList& cells) const
{
    SlurmRow row;
    for (qsizetype i = 0; i < std::min<qsizetype>(cells.size(), std::ssize(m_columns)); ++i)
        row.emplace(m_columns[i], cells[i]); // Of two columns with one heading, the first counts.
    return row;
}

std::vector<SlurmRow> SlurmTable::readingsOf(const QString& line) const
{
    const QString separator = m_separator.isEmpty() ? " " : m_separator;
    QStringList cells = splitOutsideBrackets(m_separator.isEmpty() ? line.simplified() : line, separator);
    while (cells.size() > std::ssize(m_columns) && cells.back().isEmpty())
        cells.removeLast();
    const qsizetype excess = cells.size() - std::ssize(m_columns);

    std::vector<qsizetype> elastic;
    for (qsizetype i = 0; i < std::ssize(m_columns); ++i) {
        const bool isText =
            contains(std::array{SlurmColumn::Name, SlurmColumn::Reason, SlurmColumn::FreeText}, m_columns[i]);
        const bool isList =
            contains(std::array{SlurmColumn::NodeList, SlurmColumn::Gres, SlurmColumn::TresAllocated}, m_columns[i]);
        if (isText || (isList && separator == ","))
            elastic.push_back(i);
    }
    const auto widened = [&](QStringList all, qsizetype column, qsizetype more) {
        all[column] = all.mid(column, more + 1).join(separator);
        all.remove(column + 1, more);
        return all;
    };

    std::vector<SlurmRow> readings;
    constexpr qsizetype mostExcess = 200;
    if (excess == 0)
        readings.push_back(rowOf(cells));
    if (excess > 0 && excess <= mostExcess) {
        for (const qsizetype column : elastic)
            readings.push_back(rowOf(widened(cells, column, excess)));
        for (qsizetype first = 1; first < excess && elastic.size() > 1; ++first)
            readings.push_back(rowOf(widened(widened(cells, elastic.front(), first), elastic.back(), excess - first)));
    }
    if (!m_starts.empty()) {
        readings.push_back(rowOf(cellsCutAt(line, m_starts)));
        readings.push_back(rowOf(cellsCutAt(line, m_ends)));
    }
    if (excess == -1) // The last cell is blank.
        readings.push_back(rowOf(cells));
    return readings;
}

} // namespace faultmap
