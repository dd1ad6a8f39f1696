#include "app/commands/text_table.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

constexpr qsizetype columnGap = 2;

/// Colour codes take no room in a terminal, and East Asian characters take two cells.
qsizetype cellsFor(QString text)
{
    static const QRegularExpression colourCode("\x1b\\[[0-9;]*m");
    static const QRegularExpression wide(R"([\p{Han}\p{Hangul}\x{3000}-\x{30ff}\x{ff01}-\x{ff60}])");
    text.remove(colourCode);
    return text.size() + text.count(wide);
}

} // namespace

QString alignedColumns(const TextRows& rows, int indent)
{
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], cellsFor(row[column]));
    }

    QString text;
    for (const QStringList& row : rows) {
        QString line(indent, ' ');
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column];
            if (column + 1 < row.size())
                line += QString(widths[column] - cellsFor(row[column]) + columnGap, ' ');
        }
        while (line.endsWith(' '))
            line.chop(1);
        text += line + '\n';
    }
    return text;
}

} // namespace faultmap
