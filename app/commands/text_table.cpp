#include "app/commands/text_table.h"

#include "model/wording/language/typography.h"

namespace faultmap {
namespace {

constexpr qsizetype columnGap = 2;

} // namespace

QString alignedColumns(const TextRows& rows, int indent)
{
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], typography::terminalWidth(row[column]));
    }

    QString text;
    for (const QStringList& row : rows) {
        QString line(indent, ' ');
        for (qsizetype column = 0; column < row.size(); ++column) {
            const bool isLast = column + 1 == row.size();
            line += isLast ? row[column] : typography::padded(row[column], widths[column] + columnGap);
        }
        while (line.endsWith(' '))
            line.chop(1);
        text += line + '\n';
    }
    return text;
}

} // namespace faultmap
