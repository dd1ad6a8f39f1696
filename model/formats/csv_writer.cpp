#include "model/formats/csv_writer.h"

#include <QRegularExpression>

namespace faultmap {

QByteArray writeCsv(const std::vector<QStringList>& rows)
{
    static const QRegularExpression formula(R"(^\s*[=+\-@]|^[\t\r])");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");
    QString text(QChar::ByteOrderMark);
    for (QStringList row : rows) {
        for (QString& cell : row) {
            bool isNumber = false;
            cell.toDouble(&isNumber);
            if (!isNumber && cell.contains(formula))
                cell.prepend('\'');
            if (cell.contains(needsQuotes))
                cell = '"' + cell.replace('"', "\"\"") + '"';
        }
        text += row.join(',') + "\r\n";
    }
    return text.toUtf8();
}

} // namespace faultmap
