#include "model/formats/ports/date_line.h"

#include "model/formats/saved/column_spelling.h"

#include <QRegularExpression>

namespace faultmap::ports {

std::optional<DateLine> parseDateLine(const QString& line)
{
    static const QRegularExpression epoch(QStringLiteral(R"(^[12]\d{9}(\.\d+)?$)"));
    static const QRegularExpression clock(QStringLiteral(R"(\d[:时]\d\d[:分]\d\d)"));
    static const QRegularExpression frame(QStringLiteral(R"(^[#=*\s-]*(?:(?i:date|time):\s*)?|[#=*\s-]+$)"));
    constexpr qsizetype longestDateLine = 200;

    if (line.isEmpty() || line.size() > longestDateLine)
        return std::nullopt;
    if (line.front().isDigit() && epoch.match(line).hasMatch())
        return DateLine{Timestamp(std::chrono::milliseconds(qRound64(line.toDouble() * 1000)))};
    if ((line.count(u':') < 2 && !line.contains(u'秒')) || !line.contains(clock))
        return std::nullopt;

    const std::string date = QString(line).remove(frame).toStdString();
    TimeSpelling spelling;
    spelling.learn(date);
    const Parsed<CellTime> read = spelling.read(date);
    if (!read || read->unreadable)
        return DateLine();
    return read->time ? std::optional(DateLine{read->time, read->zoned}) : std::nullopt;
}

} // namespace faultmap::ports
