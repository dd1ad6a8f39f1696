#include "model/wording/language/typography.h"

#include "model/wording/sentence.h"
#include "model/wording/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace faultmap::typography {
namespace {

/// The main blocks that Unicode calls wide: Hangul, Han and kana with their punctuation, full-width forms, emoji.
constexpr auto wideBlocks = std::to_array<std::pair<char32_t, char32_t>>({{0x1100, 0x115f},
                                                                          {0x2e80, 0xa4cf},
                                                                          {0xac00, 0xd7a3},
                                                                          {0xf900, 0xfaff},
                                                                          {0xfe30, 0xfe6f},
                                                                          {0xff01, 0xff60},
                                                                          {0xffe0, 0xffe6},
                                                                          {0x1f300, 0x1faff},
                                                                          {0x20000, 0x3fffd}});

int cellsOfCharacter(char32_t character)
{
    if (character < 0x300)
        return 1;
    if (QChar::category(character) == QChar::Mark_NonSpacing)
        return 0;
    const auto holdsIt = [&](const auto& block) { return character >= block.first && character <= block.second; };
    return std::ranges::any_of(wideBlocks, holdsIt) ? 2 : 1;
}

bool isHan(QChar character)
{
    return character.script() == QChar::Script_Han;
}

bool isWidePunctuation(QChar character)
{
    return character.isPunct() && cellsOfCharacter(character.unicode()) == 2;
}

} // namespace

qsizetype terminalWidth(QString text)
{
    static const QRegularExpression colourCode("\x1b\\[[0-9;]*m");
    qsizetype cells = 0;
    for (const char32_t character : text.remove(colourCode).toUcs4())
        cells += cellsOfCharacter(character);
    return cells;
}

QString padded(const QString& text, qsizetype cells)
{
    return text + QString(std::max<qsizetype>(0, cells - terminalWidth(text)), ' ');
}

QString gapBetween(QChar before, QChar after, bool spaced)
{
    const auto isLatin = [](QChar character) {
        return character.unicode() < 0x300 && (character.isLetterOrNumber() || QStringView(u"%×]").contains(character));
    };
    if (isWidePunctuation(before) || isWidePunctuation(after) || (isHan(before) && isHan(after)))
        spaced = false;
    else if ((isHan(before) && isLatin(after)) || (isLatin(before) && isHan(after)))
        spaced = true;
    return spaced ? QStringLiteral(" ") : QString();
}

QString fittedBetween(QChar before, QString words, QChar after)
{
    const bool spaceBefore = !before.isNull() && words.startsWith(' ');
    if (spaceBefore)
        words.remove(0, 1);
    const bool spaceAfter = !after.isNull() && words.endsWith(' ');
    if (spaceAfter)
        words.chop(1);
    if (words.isEmpty())
        return gapBetween(before, after, spaceBefore || spaceAfter);
    return gapBetween(before, words.front(), spaceBefore) + words + gapBetween(words.back(), after, spaceAfter);
}

QString commaList(const QStringList& items)
{
    return items.join(Words::tr(", "));
}

QString withAside(const QString& text, const QString& aside)
{
    return filled(Words::tr("%1 (%2)"), {text, aside});
}

QString withLabel(const QString& label, const QString& text)
{
    return filled(Words::tr("%1: %2"), {label, text});
}

} // namespace faultmap::typography
