#pragma once

#include <QStringList>

/// What differs between English and Chinese in how text is put together.
namespace faultmap::typography {

/// Colour codes take no room in a terminal, and East Asian characters take two cells.
qsizetype terminalWidth(QString text);
/// With spaces after it, up to this many cells.
QString padded(const QString& text, qsizetype cells);

/// A space parts Chinese from Latin letters and digits, but not from Chinese or its punctuation. Elsewhere there is
/// one if `spaced`.
QString gapBetween(QChar before, QChar after, bool spaced);
/// The words with those gaps at both ends. A null character stands for the start or the end of the text.
QString fittedBetween(QChar before, QString words, QChar after);

/// "a, b, c"
QString commaList(const QStringList& items);
/// "text (aside)"
QString withAside(const QString& text, const QString& aside);
/// "label: text"
QString withLabel(const QString& label, const QString& text);

} // namespace faultmap::typography
