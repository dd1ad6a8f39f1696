#include "model/formats/logs/log_time.h"

#include <QDateTime>
#include <QRegularExpression>

namespace faultmap::logs {
namespace {

std::optional<Timestamp> loggedMoment(const QRegularExpressionMatch& match, int year, int month)
{
    const auto field = [&](const char* name) { return match.captured(QLatin1String(name)).toInt(); };
    const QDate date(year, month, field("day"));
    const QTime time(field("h"), field("m"), field("s"), match.captured(u"part").leftJustified(3, u'0', true).toInt());
    if (!date.isValid() || !time.isValid())
        return std::nullopt;
    const std::chrono::minutes ahead((field("zh") * 60 + field("zm")) * (match.captured(u"sign") == u"-" ? -1 : 1));
    return Timestamp(std::chrono::milliseconds(QDateTime(date, time, Qt::UTC).toMSecsSinceEpoch())) - ahead;
}

} // namespace

std::optional<Timestamp> timeInPrefix(std::string_view prefix, Timestamp collected)
{
    static const QString clock = QStringLiteral(R"((?<h>\d\d):(?<m>\d\d):(?<s>\d\d)(?:[.,](?<part>\d+))?)");
    static const QString months = QStringLiteral("Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec");
    static const std::array forms{QRegularExpression(R"((?<year>\d{4})[-/](?<month>\d\d)[-/](?<day>\d\d)[T ])" + clock +
                                                     R"((?: ?(?<sign>[-+])(?<zh>\d\d):?(?<zm>\d\d)?\b)?)"),
                                  // syslog, dmesg -T and Fabric Manager
                                  QRegularExpression("(?<name>" + months + R"() +(?<day>\d\d?) (?:(?<year>\d{4}) )?)" +
                                                         clock + R"((?: (?<late>\d{4})\])?)",
                                                     QRegularExpression::CaseInsensitiveOption),
                                  // PyTorch
                                  QRegularExpression(R"(\b[IWEF](?<month>\d\d?)(?<day>\d\d) )" + clock)};

    prefix = prefix.substr(0, timePrefixBytes);
    const QString text = QString::fromUtf8(prefix.data(), static_cast<qsizetype>(prefix.size()));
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
        const int lastYear = QDateTime::fromMSecsSinceEpoch(latest.time_since_epoch().count(), Qt::UTC).date().year();
        for (int year = lastYear; year >= lastYear - 4; --year) // As far back as a 29 February.
            if (const auto moment = loggedMoment(match, year, month); moment && *moment <= latest)
                return moment;
    }
    return std::nullopt;
}

} // namespace faultmap::logs
