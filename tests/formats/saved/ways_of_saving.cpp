#include "tests/formats/saved/ways_of_saving.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace faultmap::test {
namespace {

using Saving = std::function<QByteArray(QString)>;

Saving encodedWithCrlf(const char* encoding, const QString& mark = {})
{
    return [=](QString text) { return QByteArray(QStringEncoder(encoding)(mark + text.replace("\n", "\r\n"))); };
}

Saving framedBy(const QString& above, const QString& below)
{
    return [=](const QString& text) { return (above + text + below).toUtf8(); };
}

Saving withEach(const QString& pattern, const QString& replacement)
{
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    return [=](QString text) { return text.replace(expression, replacement).toUtf8(); };
}

/// `respell` is given each cell without its quotes, and whether it is a heading.
Saving asSheet(const QString& separator, const std::function<QString(QString, bool)>& respell)
{
    return [=](const QString& text) {
        static const QRegularExpression comma(R"(, ?(?=(?:[^"]*"[^"]*")*[^"]*$))");
        QString sheet;
        for (const QString& line : text.split(u'\n', Qt::SkipEmptyParts)) {
            QStringList cells = line.split(comma);
            for (QString& cell : cells) {
                cell = respell(cell.remove(u'"'), sheet.isEmpty());
                cell = cell.contains(separator) ? u'"' + cell + u'"' : cell;
            }
            sheet += cells.join(separator) + u'\n';
        }
        return sheet.toUtf8();
    };
}

std::vector<WayOfSaving> waysOfSavingSheets()
{
    const auto same = [](const QString& cell, bool) { return cell; };
    const auto decimalComma = [](QString cell, bool) {
        static const QRegularExpression number(R"(^(\d+)\.(\d+( \w+)?)$)");
        return cell.replace(number, R"(\1,\2)");
    };
    return {
        {"tabs", asSheet("\t", same)},
        {"semicolons and decimal commas", asSheet(";", decimalComma)},
        {"quoted decimal commas", asSheet(",", decimalComma)},
        {"headings in capitals",
         asSheet(",", [](const QString& cell, bool top) { return top ? cell.toUpper() : cell; })},
        {"title rows", framedBy("Export of hall 1,,,\n导出日期,2026-12-25,,\n,,,\n", ",,,\n")},
        {"empty rows", withEach("\n", "\n,,,\n")},
        {"a total", framedBy("", "Total,12,,\n")},
        {"a total in Chinese", framedBy("", "合计：12\n")},
    };
}

} // namespace

std::vector<WayOfSaving> waysOfSaving(const QString& fileName)
{
    const QString mark(QChar::ByteOrderMark);
    std::vector<WayOfSaving> ways{
        {"UTF-8 with a BOM", encodedWithCrlf("UTF-8", mark)},
        {"UTF-16 with a BOM", encodedWithCrlf("UTF-16LE", mark)},
        {"UTF-16", encodedWithCrlf("UTF-16LE")},
        {"UTF-16, big-endian", encodedWithCrlf("UTF-16BE")},
        {"GB18030", encodedWithCrlf("GB18030")},
        {"colours", withEach("^(.+)$", "\x1B[1;32m\\1\x1B[0m\x1B[K")},
        {"a pager", withEach(R"(\A(.*\n))", "\\1\x1B[7m--More--(45%)\x1B[27m\r\x1B[K")},
        {"blank lines", withEach("^", "\n")},
        {"spaces at the line ends", withEach("$", " ")},
        {"no last line end", withEach(R"(\n\z)", "")},
        {"bash", framedBy("(base) ops@fern-01:~/日志$ cat a | cut -d, -f1-\n", "(base) ops@fern-01:~/日志$ ")},
        {"root", framedBy("[root@fern-01 ~]# cat a\n", "[root@fern-01 ~]# exit\n")},
        {"zsh", framedBy("➜  ~ cat a\n", "➜  ~ \n")},
        {"PowerShell", framedBy("PS C:\\Users\\ops> type a\n", "PS C:\\Users\\ops>\n")},
        {"a switch's prompt", framedBy("fern-01# show all\n", "fern-01# \n")},
        {"a code fence", framedBy("```text\n", "```\n")},
    };
    if (fileName != u"cluster.yaml")
        ways.push_back({"no-break spaces", withEach(" ", "\u00A0")});
    if (fileName.endsWith(u".csv"))
        std::ranges::move(waysOfSavingSheets(), std::back_inserter(ways));
    else if (fileName != u"cluster.yaml")
        ways.push_back({"typographic quotes", withEach("\"(.*?)\"", "“\\1”")});
    return ways;
}

} // namespace faultmap::test
