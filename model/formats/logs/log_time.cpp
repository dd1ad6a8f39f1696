#include "model/formats/logs/log_time.h"

#include "model/formats/saved/chinese_dates.h"
#include "model/formats/saved/time_zones.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QTimeZone>

namespace faultmap::logs {
namespace {

CellTime loggedMoment(const QRegularExpressionMatch& match, int year, int month)
{
    const auto field = [&](const char* name) { return match.captured(QLatin1String(name)).toInt(); };
    const QString half = match.captured(u"half");
    const int hour = half.isEmpty() ? field("h") : field("h") % 12 + (half == u"PM" ? 12 : 0);
    const QDate date(year, month, field("day"));
    const QTime time(hour, field("m"), field("s"), match.captured(u"part").leftJustified(3, u'0', true).toInt());
    if (!date.isValid() || !time.isValid())
        return {.unreadable = true};
    std::optional<std::chrono::minutes> ahead = offsetOfZone(match.captured(u"zone"));
    if (const QString sign = match.captured(u"sign"); !sign.isEmpty())
        ahead = std::chrono::minutes((field("zh") * 60 + field("zm")) * (sign == u"-" ? -1 : 1));
    const Timestamp asUtc(std::chrono::milliseconds(QDateTime(date, time, QTimeZone::utc()).toMSecsSinceEpoch()));
    return {asUtc - ahead.value_or(std::chrono::minutes(0)), ahead.has_value()};
}

/// A date that ends in its year, as a log viewer or a spreadsheet writes it.
CellTime localMomentIn(const QString& text)
{
    static const QRegularExpression moment(QStringLiteral(
        R"((\b\d\d?[-/. ](?:\d\d?|[A-Za-z]{3})[-/. ]\d{2,4},? )?(?<![\d:])\d\d?:\d\d:\d\d(?![\d:])(?:[.,]\d+)?(?: [AP]M\b)?)"
        R"((?: ?[-+]\d\d:?\d\d\b| [A-Z]{2,3}[TC]\b)?)"));
    const QRegularExpressionMatch match = moment.match(text);
    if (!match.hasMatch())
        return {};
    const std::string cell = match.captured().toStdString();
    TimeSpelling spelling;
    spelling.learn(cell);
    const Parsed<CellTime> read = spelling.read(cell);
    return read && read->time ? *read : CellTime{.unreadable = true};
}

} // namespace

CellTime timeInPrefix(std::string_view prefix, Timestamp collected)
{
    static const QString clock =
        QStringLiteral(R"((?<h>\d\d?):(?<m>\d\d):(?<s>\d\d)(?:[.,](?<part>\d+))?(?: (?-i:(?<half>[AP]M))\b)?)");
    static const QString months = QStringLiteral("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec");
    static const std::array forms{
        QRegularExpression(R"((?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?)[T ])" + clock +
                           R"((?: ?(?<zone>[A-Z]{1,4})\b)?(?: ?(?<sign>[-+])(?<zh>\d\d):?(?<zm>\d\d)?\b)?)"),
        // syslog, dmesg -T and Fabric Manager
        QRegularExpression("(?<name>" + months + R"() +(?<day>\d\d?) (?:(?<year>\d{4}) )?)" + clock +
                               R"((?: (?<late>\d{4})\])?)",
                           QRegularExpression::CaseInsensitiveOption),
        // PyTorch
        QRegularExpression(R"(\b[IWEF](?<month>\d\d?)(?<day>\d\d) )" + clock)};

    prefix = prefix.substr(0, timePrefixBytes);
    const QString text = withWesternDate(QString::fromUtf8(prefix));
    for (const QRegularExpression& form : forms) {
        const QRegularExpressionMatch match = form.match(text);
        if (!match.hasMatch())
            continue;
        const QString name = match.captured(u"name");
        const int month = name.isEmpty() ? match.captured(u"month").toInt()
                                         : static_cast<int>(months.indexOf(name, 0, Qt::CaseInsensitive)) / 4 + 1;
        if (const int year = std::max(match.captured(u"year").toInt(), match.captured(u"late").toInt()); year > 0)
            return loggedMoment(match, year, month);

        const Timestamp latest = collected + std::chrono::hours(24); // The host's zone may be ahead.
        const int lastYear =
            QDateTime::fromMSecsSinceEpoch(latest.time_since_epoch().count(), QTimeZone::utc()).date().year();
        for (int year = lastYear; year >= lastYear - 4; --year) // As far back as a 29 February.
            if (const CellTime moment = loggedMoment(match, year, month); moment.time && *moment.time <= latest)
                return moment;
    }
    return localMomentIn(text);
}

} // namespace faultmap::logs
