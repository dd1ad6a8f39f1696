#include "model/formats/saved/column_spelling.h"

#include "model/cluster/names.h"
#include "model/formats/saved/chinese_dates.h"
#include "model/formats/saved/time_zones.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace faultmap {
namespace {

QString cellText(std::string_view cell)
{
    return QString::fromUtf8(cell.data(), std::ssize(cell)).normalized(QString::NormalizationForm_KC).simplified();
}

/// Whether the marks in `1,234,567` or `1.234,5` could set thousands apart.
bool groupsThousands(std::string_view cell, char mark)
{
    static const QRegularExpression commas(QStringLiteral(R"(^[-+]?[1-9]\d{0,2}(,\d{3})+(?![\d,eE]))"));
    static const QRegularExpression points(QStringLiteral(R"(^[-+]?[1-9]\d{0,2}(\.\d{3})+(?![\d.eE]))"));
    return cell.find(mark) != cell.npos && (mark == ',' ? commas : points).match(cellText(cell)).hasMatch();
}

/// The decimal mark that the cell shows by itself, or 0.
char decimalMarkOf(std::string_view cell)
{
    const std::size_t last = cell.find_last_of(",.");
    if (last == cell.npos || cell.find_first_of(decimalDigits) > last)
        return 0;
    const char mark = cell[last];
    const char other = mark == ',' ? '.' : ',';
    if (std::ranges::count(cell, mark) > 1)
        return groupsThousands(cell, mark) ? other : '\0';
    return cell.find(other) == cell.npos && groupsThousands(cell, mark) ? '\0' : mark;
}

const QRegularExpression& dateEndingInYear()
{
    static const QRegularExpression pattern(QStringLiteral(R"(^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b)"));
    return pattern;
}

CellTime timeOfNumber(double number)
{
    constexpr double earliestEpoch = 1e8;
    const bool relative = number < earliestEpoch;
    // Seconds, milliseconds, microseconds or nanoseconds.
    while (number >= 1000 * earliestEpoch)
        number /= 1000;
    return {Timestamp(std::chrono::milliseconds(std::llround(number * 1000))), true, relative};
}

/// Without its weekday.
QString timeCellText(std::string_view cell)
{
    static const QRegularExpression weekday(QStringLiteral(R"(^(mon|tue|wed|thu|fri|sat|sun)[a-z]*[.,]? *)"),
                                            QRegularExpression::CaseInsensitiveOption);
    return withWesternDate(cellText(cell)).simplified().remove(weekday);
}

QDate dateInWords(QString text)
{
    static const QRegularExpression marks(QStringLiteral(R"([-,./]|(?<=\d)(st|nd|rd|th)\b)"));
    text = text.replace(marks, QStringLiteral(" ")).simplified();
    for (const char* form : {"d MMM yyyy", "d MMMM yyyy", "MMM d yyyy", "MMMM d yyyy"}) {
        if (const QDate date = QLocale::c().toDate(text, QLatin1String(form)); date.isValid())
            return date;
    }
    const QDate date = QLocale::c().toDate(text, QStringLiteral("d MMM yy"));
    return date.isValid() ? date.addYears(100) : date;
}

} // namespace

void NumberSpelling::learn(std::string_view cell)
{
    const char mark = decimalMarkOf(cell);
    m_decimalComma = m_decimalComma || mark == ',';
    m_decimalPoint = m_decimalPoint || mark == '.';
}

Parsed<std::string> NumberSpelling::plain(std::string_view cell) const
{
    if (cell.find_first_not_of(decimalDigits) == cell.npos)
        return std::string(cell);
    static const QRegularExpression groupSpace(QStringLiteral(R"((?<=\d)[ '\x{2019}](?=\d{3}(?!\d))|^\+)"));
    std::string text = cellText(cell).remove(groupSpace).replace(QChar(0x2212), u'-').toStdString();
    char mark = decimalMarkOf(text);
    if (mark == 0) {
        const bool eitherWay = m_decimalComma == m_decimalPoint && (m_decimalComma || m_separator != ',');
        if (eitherWay && groupsThousands(text, ','))
            return Message("\"%1\" may have a decimal comma or a comma between thousands; write numbers with a decimal "
                           "point and no groups",
                           cell);
        // Spreadsheets that separate cells with semicolons also set thousands apart with points.
        if (eitherWay && m_separator == ';' && groupsThousands(text, '.'))
            return Message(
                "\"%1\" may have a decimal point or a point between thousands; write numbers without groups, "
                "or separate the cells with commas",
                cell);
        mark = m_decimalComma && !m_decimalPoint ? ',' : '.';
    }
    if (const char group = mark == ',' ? '.' : ','; groupsThousands(text, group))
        std::erase(text, group);
    if (mark == ',')
        std::ranges::replace(text, ',', '.');
    return text;
}

void TimeSpelling::learn(std::string_view cell)
{
    if (const auto date = dateEndingInYear().match(timeCellText(cell)); date.hasMatch()) {
        m_monthFirst = m_monthFirst || date.captured(3).toInt() > 12;
        m_dayFirst = m_dayFirst || date.captured(1).toInt() > 12 || date.captured(2) == QLatin1String(".");
    }
}

Parsed<CellTime> TimeSpelling::read(std::string_view cell) const
{
    static const QRegularExpression clock(
        QStringLiteral(R"((?:T|,? |_)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([AP]M)?)"
                       R"( ?([A-Z]{1,5})?(?: ?([+-])(\d\d?):?(\d\d)?(?: \(?[A-Z]{3,5}\)?)?)?(?= \d{4}$|$))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression yearFirst(QStringLiteral(R"(^(\d{4})\D ?(\d\d?)\D ?(\d\d?)\D?$)"));
    static const QRegularExpression dateLike(QStringLiteral(R"(^(\d+\W+\w+|[A-Za-z]{3}\W+\d\d?)\W+\d+$)"));
    QString text = timeCellText(cell);
    if (const Parsed<double> number = parseNumber(QString(text).replace(u',', u'.').toStdString())) {
        if (*number > 40'000 && *number < 60'000 && *number != std::floor(*number))
            return Message("\"%1\" may be a spreadsheet's day number or seconds; write times as 2026-09-21T14:13:20Z",
                           cell);
        return timeOfNumber(*number);
    }

    const QRegularExpressionMatch hour = clock.match(text);
    if (hour.hasMatch())
        text.remove(hour.capturedStart(), hour.capturedLength());
    const auto field = [](const QRegularExpressionMatch& match, int group) { return match.captured(group).toInt(); };
    QDate date;
    if (const auto iso = yearFirst.match(text); iso.hasMatch()) {
        date = QDate(field(iso, 1), field(iso, 2), field(iso, 3));
    } else if (const auto local = dateEndingInYear().match(text); local.hasMatch() && local.captured() == text) {
        if (m_dayFirst == m_monthFirst && field(local, 1) != field(local, 3))
            return Message("in \"%1\" either the day or the month may come first; write times as 2026-09-21T14:13:20Z",
                           cell);
        const int year = field(local, 4) + (field(local, 4) < 100 ? 2000 : 0);
        date = QDate(year, field(local, m_dayFirst ? 3 : 1), field(local, m_dayFirst ? 1 : 3));
    } else {
        date = dateInWords(text);
    }

    int hours = field(hour, 1);
    if (const QString half = hour.captured(5).toUpper(); !half.isEmpty())
        hours = hours % 12 + (half == QLatin1String("PM") ? 12 : 0);
    const QTime time(hours, field(hour, 2), field(hour, 3), hour.captured(4).leftJustified(3, u'0', true).toInt());
    if (!date.isValid() || !time.isValid())
        return CellTime{.unreadable = text.contains(dateLike)};
    const std::optional<std::chrono::hours> named = offsetOfZone(hour.captured(6));
    const std::chrono::minutes stated((field(hour, 8) * 60 + field(hour, 9)) *
                                      (hour.captured(7) == QLatin1String("-") ? -1 : 1));
    const bool isStated = hour.capturedLength(7) > 0;
    const std::chrono::minutes offset = isStated ? stated : named.value_or(std::chrono::hours(0));
    const std::chrono::milliseconds sinceMidnight(time.msecsSinceStartOfDay());
    return CellTime{Timestamp(std::chrono::days(QDate(1970, 1, 1).daysTo(date)) + sinceMidnight - offset),
                    isStated || named.has_value()};
}

} // namespace faultmap
