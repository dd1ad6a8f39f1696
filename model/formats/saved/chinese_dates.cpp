#include "model/formats/saved/chinese_dates.h"

#include <QLocale>
#include <QRegularExpression>

namespace faultmap {

QString withWesternDate(QString text)
{
    static const QRegularExpression clue(QStringLiteral("[月午时]|星期"));
    if (!text.contains(clue))
        return text;

    static const QRegularExpression weekday(
        QStringLiteral(R"((?:星期|周)[一二三四五六日天] *|(?<![^\[ ])[一二三四五六日] +(?=\d\d?月))"));
    static const QRegularExpression day(QStringLiteral(R"((\d{4}) ?年 *(\d\d?) ?月 *(\d\d?) ?[日号] *)"));
    static const QRegularExpression toTheSecond(QStringLiteral(R"((\d\d?)[时点](\d\d)分(\d\d)秒)"));
    static const QRegularExpression toTheMinute(QStringLiteral(R"((\d\d?)[时点](\d\d)分)"));
    static const QRegularExpression halfFirst(QStringLiteral(R"( ?([上下]午) ?(\d[\d:.]*))"));
    static const QRegularExpression month(QStringLiteral(R"((?<!\d)(\d\d?)月(?= +\d))"));
    static const QRegularExpression chinaTime(QStringLiteral(R"((:\d\d(?: [AP]M)?) CST\b)"));
    text.remove(weekday)
        .replace(day, QStringLiteral(R"(\1-\2-\3 )"))
        .replace(toTheSecond, QStringLiteral(R"(\1:\2:\3)"))
        .replace(toTheMinute, QStringLiteral(R"(\1:\2)"))
        .replace(halfFirst, QStringLiteral(R"( \2 \1)"))
        .replace(QStringLiteral("上午"), QStringLiteral("AM"))
        .replace(QStringLiteral("下午"), QStringLiteral("PM"))
        .replace(chinaTime, QStringLiteral(R"(\1 +0800)")); // Beside Chinese words it is not America's.
    if (const QRegularExpressionMatch match = month.match(text); match.hasMatch())
        text.replace(match.capturedStart(), match.capturedLength(),
                     QLocale::c().monthName(match.captured(1).toInt(), QLocale::ShortFormat));
    return text.trimmed();
}

} // namespace faultmap
