#pragma once

#include <QProcess>
#include <QRegularExpression>

namespace faultmap::test {

/// What a tool such as pdftotext prints, or else why it failed.
inline QString outputOf(const QString& tool, const QStringList& arguments)
{
    QProcess process;
    process.start(tool, arguments);
    const bool done = process.waitForFinished() && process.exitCode() == 0;
    return done ? QString::fromUtf8(process.readAllStandardOutput())
                : tool + " failed: " + process.readAllStandardError();
}

/// The text of each page, line by line as it is printed.
inline QStringList pagesOfPdf(const QString& path)
{
    return outputOf("pdftotext", {"-layout", path, "-"}).split('\f', Qt::SkipEmptyParts);
}

/// The size of the smallest text in points; 0 if there is none.
inline double smallestTextInPdf(const QString& path)
{
    // Sizes come in whole units, hence three times enlarged.
    const QString xml = outputOf("pdftohtml", {"-xml", "-stdout", "-i", "-zoom", "3", path});
    double smallest = 0;
    for (const QRegularExpressionMatch& match : QRegularExpression("<fontspec[^>]* size=.(\\d+)").globalMatch(xml))
        if (const double size = match.captured(1).toInt() / 3.0; smallest == 0 || size < smallest)
            smallest = size;
    return smallest;
}

} // namespace faultmap::test
