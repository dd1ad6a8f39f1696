#include "app/window/design/source/yaml_highlighter.h"

#include "widgets/canvas/appearance.h"

#include <QRegularExpression>

namespace faultmap {

YamlHighlighter::YamlHighlighter(QTextDocument* document) : QSyntaxHighlighter(document)
{
    followTheme();
}

void YamlHighlighter::followTheme()
{
    const auto colourOf = [](Look look) { return swatchOf(desktopTheme(), look).text; };
    const std::vector<QColor> colours{colourOf({Tint::Muted}), colourOf(looks::miscabled), colourOf({Tint::Accent}),
                                      colourOf(looks::slowed), colourOf(looks::slowed)};
    if (std::exchange(m_colours, colours) != colours)
        rehighlight();
}

void YamlHighlighter::highlightBlock(const QString& line)
{
    constexpr qsizetype longestColoured = 2000;
    static const QRegularExpression pattern(QStringLiteral("((?<!\\S)#.*)" // a comment
                                                           "|(?<![^\\s,\\[{])(?:"
                                                           "(\"(?:[^\"\\\\]|\\\\.)*+\"|'[^']*+')" // quoted text
                                                           "|([^\\s,:\\[\\]{}]++)(?=:(?:\\s|$))"  // a key
                                                           "|([&*][\\w-]++)"                      // an anchor or alias
                                                           "|(\\d[\\d.]*+[A-Za-z%]*+|true|false)(?![^\\s,\\]}]))"));
    const QString start = line.left(longestColoured);
    for (auto matches = pattern.globalMatch(start); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()),
                  m_colours[static_cast<std::size_t>(match.lastCapturedIndex() - 1)]);
    }
}

} // namespace faultmap
