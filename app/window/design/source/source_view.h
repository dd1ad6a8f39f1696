#pragma once

#include "model/cluster/diagnostic.h"

#include <QPlainTextEdit>

namespace faultmap {

class YamlHighlighter;

/// A YAML editor with line numbers and marked problems. It has no undo of its own, and leaves those keys to the window.
class SourceView : public QPlainTextEdit {
    Q_OBJECT

public:
    struct Mark {
        QTextCursor place; ///< It moves with the text.
        Diagnostic::Level level = Diagnostic::Level::Error;
        QString message;
    };

    SourceView();

    /// With the no-break spaces that toPlainText would replace.
    QString text() const;
    /// Replaces only what differs, and puts the cursor there.
    void changeTo(const QString& wanted);
    void setProblems(const std::vector<Diagnostic>& problems);
    /// Errors first.
    const std::vector<Mark>& marks() const { return m_marks; }
    const Mark* markOn(const QTextBlock& line) const;
    void goTo(const SourceLocation& where);
    void goTo(int position);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QTextCursor wordAt(const SourceLocation& where) const;
    void breakLine();
    void shiftLines(bool inwards);
    void underline();
    void placeGutter();
    void paintGutter();

    QWidget* m_gutter;
    YamlHighlighter* m_highlighter;
    std::vector<Mark> m_marks;
};

} // namespace faultmap
