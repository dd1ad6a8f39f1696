#include "model/wording/shell_words.h"

#include <algorithm>

namespace faultmap {

QString shellWord(const QString& text)
{
    const auto isPlain = [](QChar c) {
        return c.unicode() < 128 && (c.isLetterOrNumber() || QLatin1String("_-./:,+@").contains(c));
    };
    if (!text.isEmpty() && std::ranges::all_of(text, isPlain))
        return text;
    return u'\'' + QString(text).replace(u'\'', QLatin1String("'\\''")) + u'\'';
}

QString shellOperands(const QStringList& names)
{
    QStringList words;
    if (std::ranges::any_of(names, [](const QString& name) { return name.startsWith(u'-'); }))
        words << QStringLiteral("--");
    for (const QString& name : names)
        words << shellWord(name);
    return words.join(u' ');
}

} // namespace faultmap
