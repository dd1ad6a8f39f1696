#include "model/formats/ports/date_line.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

#include <array>

namespace faultmap::ports {
namespace {

/// Only abbreviations with one meaning: CST, IST and BST have several.
std::optional<int> secondsEastOfUtc(const QString& zone)
{
    constexpr std::array<std::pair<const char*, int>, 14> hours{{{"Z", 0},
                                                                 {"UTC", 0},
                                                                 {"GMT", 0},
                                                                 {"CET", 1},
                                                                 {"CEST", 2},
                                                                 {"JST", 9},
                                                                 {"KST", 9},
                                                                 {"EST", -5},
                                                                 {"EDT", -4},
                                                                 {"CDT", -5},
                                                                 {"MST", -7},
                                                                 {"MDT", -6},
                                                                 {"PST", -8},
                                                                 {"PDT", -7}}};
    for (const auto& [name, offset] : hours)
        if (zone == QLatin1String(name))
            return offset * 3600;
    if (!zone.startsWith(u'+') && !zone.startsWith(u'-'))
        return std::nullopt;
    const QString digits = zone.mid(1).remove(u':');
    return (digits.left(2).toInt() * 3600 + digits.mid(2).toInt() * 60) * (zone.startsWith(u'-') ? -1 : 1);
}

DateLine dateLineOf(const QRegularExpressionMatch& match)
{
    static const QString months = QStringLiteral("JanFebMarAprMayJunJulAugSepOctNovDec");
    const QString month = match.captured("month");
    const qsizetype named = months.indexOf(month);
    const QDate day(match.captured("year").toInt(), named < 0 ? month.toInt() : static_cast<int>(named / 3 + 1),
                    match.captured("day").toInt());
    int hour = match.captured("hour").toInt();
    if (const QString half = match.captured("half"); !half.isEmpty())
        hour = hour % 12 + (half == u"PM" ? 12 : 0);
    const QTime clock(hour, match.captured("minute").toInt(), match.captured("second").toInt(),
                      match.captured("fraction").leftJustified(3, u'0', true).toInt());
    if (!day.isValid() || !clock.isValid())
        return {};
    const std::optional<int> east = secondsEastOfUtc(match.captured("zone"));
    const QDateTime time = QDateTime(day, clock, QTimeZone::utc()).addSecs(-east.value_or(0));
    return {Timestamp(std::chrono::milliseconds(time.toMSecsSinceEpoch())), east.has_value()};
}

} // namespace

std::optional<DateLine> parseDateLine(const QString& line)
{
    static const QString clock = QStringLiteral(
        R"((?<hour>\d\d?):(?<minute>\d\d):(?<second>\d\d)(?:[.,](?<fraction>\d+))?(?: (?<half>[AP]M)\b)?)"
        R"( ?(?<zone>[A-Z]{1,5}|[-+]\d\d(?::?\d\d)?)?)");
    static const auto form = [](const char* before, const char* after) {
        return QRegularExpression(R"(^[#=*\s-]*(?:(?i:date|time):\s*)?)" + (before + clock + after) + R"([#=*\s-]*$)");
    };
    static const std::array forms{
        form(R"([A-Z][a-z]{2} (?<month>[A-Z][a-z]{2}) +(?<day>\d\d?) )", R"( (?<year>\d{4}))"),
        form(R"([A-Z][a-z]{2},? +(?<day>\d\d?) (?<month>[A-Z][a-z]{2}) (?<year>\d{4}),? )", ""),
        form(R"((?<year>\d{4})[-/](?<month>\d\d)[-/](?<day>\d\d)[T ])", "")};
    static const QRegularExpression epoch(QStringLiteral(R"(^[12]\d{9}(\.\d+)?$)"));

    if (line.count(u':') < 2) {
        if (!line.isEmpty() && line.front().isDigit() && epoch.match(line).hasMatch())
            return DateLine{Timestamp(std::chrono::milliseconds(qRound64(line.toDouble() * 1000)))};
        return std::nullopt;
    }
    for (const QRegularExpression& each : forms)
        if (const QRegularExpressionMatch match = each.match(line); match.hasMatch())
            return dateLineOf(match);
    return std::nullopt;
}

} // namespace faultmap::ports
