#pragma once

#include <QSyntaxHighlighter>

namespace faultmap {

/// Colours keys, numbers, quoted text, anchors and comments, a line at a time.
class YamlHighlighter : public QSyntaxHighlighter {
public:
    explicit YamlHighlighter(QTextDocument* document);
    /// Takes the colours of the desktop's theme, if they have changed.
    void followTheme();

protected:
    void highlightBlock(const QString& line) override;

private:
    std::vector<QColor> m_colours; ///< One for each group of the pattern.
};

} // namespace faultmap
