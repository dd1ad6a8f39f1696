#include "app/window/design/source/source_view.h"

#include "app/window/design/source/yaml_highlighter.h"
#include "model/wording/sentence.h"
#include "widgets/canvas/appearance.h"

#include <QFontDatabase>
#include <QMenu>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QToolTip>

namespace faultmap {
namespace {

constexpr int yamlIndent = 2;
constexpr int gutterMarkRoom = 18;

Look lookOfProblem(Diagnostic::Level level)
{
    return std::array{looks::idle, looks::warning, looks::critical}[static_cast<std::size_t>(level)];
}

int leadingSpacesOf(const QString& line)
{
    return static_cast<int>(std::find_if(line.begin(), line.end(), [](QChar c) { return c != u' '; }) - line.begin());
}

} // namespace

SourceView::SourceView() : m_gutter(new QWidget(this)), m_highlighter(new YamlHighlighter(document()))
{
    setObjectName("sourceText");
    setAccessibleName(tr("The text of the cluster file"));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setStyleHint(QFont::Monospace);
    setFont(fixed);
    setFrameShape(QFrame::NoFrame);
    setLineWrapMode(NoWrap);
    setUndoRedoEnabled(false);
    // A file that is dropped here is meant for the window.
    setAcceptDrops(false);
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceView::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    placeGutter();
}

QString SourceView::text() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void SourceView::changeTo(const QString& wanted)
{
    const QString old = text();
    if (old == wanted)
        return;
    const auto head = std::mismatch(old.begin(), old.end(), wanted.begin(), wanted.end()).first - old.begin();
    const auto tail =
        std::mismatch(old.rbegin(), old.rend() - head, wanted.rbegin(), wanted.rend() - head).first - old.rbegin();
    const QString added = wanted.mid(head, wanted.size() - head - tail);
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(head));
    cursor.setPosition(static_cast<int>(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(added);
    goTo(added.count(u'\n') > 1 ? static_cast<int>(head) : cursor.position());
}

void SourceView::goTo(int position)
{
    QTextCursor cursor(document());
    cursor.setPosition(position);
    const bool isInSight = viewport()->rect().contains(cursorRect(cursor));
    setTextCursor(cursor);
    if (!isInSight)
        centerCursor();
}

void SourceView::goTo(const SourceLocation& where)
{
    goTo(wordAt(where).selectionStart());
}

/// The whole line where there is no word to point at.
QTextCursor SourceView::wordAt(const SourceLocation& where) const
{
    static const QRegularExpression word(QStringLiteral("\\S[^\\s,:}]*"));
    const QTextBlock block = document()->findBlockByNumber(std::clamp(where.line, 1, blockCount()) - 1);
    const QString line = block.text();
    const QRegularExpressionMatch found = word.match(line, std::max(0, where.column - 1));
    const bool hasWord = where.column > 0 && found.hasMatch();
    QTextCursor cursor(block);
    cursor.setPosition(block.position() + (hasWord ? static_cast<int>(found.capturedStart()) : leadingSpacesOf(line)));
    cursor.setPosition(block.position() + static_cast<int>(hasWord ? found.capturedEnd() : line.size()),
                       QTextCursor::KeepAnchor);
    return cursor;
}

void SourceView::setProblems(const std::vector<Diagnostic>& problems)
{
    // Every mark is a cursor that each key must move.
    constexpr std::size_t mostMarks = 200;
    m_marks.clear();
    for (const auto level : {Diagnostic::Level::Error, Diagnostic::Level::Warning, Diagnostic::Level::Note})
        for (const Diagnostic& problem : problems)
            if (problem.level == level && m_marks.size() < mostMarks)
                m_marks.push_back({wordAt(problem.where), level, translated(problem.message)});
    underline();
}

void SourceView::underline()
{
    QList<QTextEdit::ExtraSelection> underlines;
    for (const Mark& mark : m_marks) {
        QTextCharFormat format;
        format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        QColor colour = swatchOf(desktopTheme(), lookOfProblem(mark.level)).text;
        format.setUnderlineColor(colour);
        colour.setAlpha(45);
        format.setBackground(colour);
        underlines.append({mark.place, format});
    }
    setExtraSelections(underlines);
    m_gutter->update();
}

const SourceView::Mark* SourceView::markOn(const QTextBlock& line) const
{
    const auto found =
        std::ranges::find_if(m_marks, [&](const Mark& mark) { return line.contains(mark.place.selectionStart()); });
    return found == m_marks.end() ? nullptr : &*found;
}

bool SourceView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return true;
        }
    } else if (event->type() == QEvent::PaletteChange) {
        m_highlighter->followTheme();
        underline();
    }
    return QPlainTextEdit::event(event);
}

bool SourceView::eventFilter(QObject* watched, QEvent* event)
{
    if (watched != m_gutter)
        return QPlainTextEdit::eventFilter(watched, event);
    if (event->type() == QEvent::Paint)
        paintGutter();
    return event->type() == QEvent::ToolTip && viewportEvent(event);
}

bool SourceView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Mark* mark = markOn(cursorForPosition(help->pos()).block());
    QToolTip::showText(help->globalPos(), mark ? "<p>" + mark->message.toHtmlEscaped() + "</p>" : QString(), this);
    return true;
}

void SourceView::keyPressEvent(QKeyEvent* event)
{
    const bool isPlain = !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (isPlain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        breakLine();
    else if (isPlain && event->key() == Qt::Key_Tab && !textCursor().hasSelection())
        insertPlainText(QString(yamlIndent - textCursor().positionInBlock() % yamlIndent, u' '));
    else if (isPlain && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab))
        shiftLines(event->key() == Qt::Key_Tab);
    else
        QPlainTextEdit::keyPressEvent(event);
}

void SourceView::breakLine()
{
    QTextCursor start = textCursor();
    start.setPosition(start.selectionStart());
    const QString before = start.block().text().left(start.positionInBlock());
    insertPlainText(u'\n' + QString(leadingSpacesOf(before), u' '));
    ensureCursorVisible();
}

void SourceView::shiftLines(bool inwards)
{
    QTextCursor cursor = textCursor();
    const int last = document()->findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1)).blockNumber();
    QTextBlock line = document()->findBlock(cursor.selectionStart());
    cursor.beginEditBlock();
    for (; line.isValid() && line.blockNumber() <= last; line = line.next()) {
        cursor.setPosition(line.position());
        if (!inwards) {
            cursor.setPosition(line.position() + std::min(yamlIndent, leadingSpacesOf(line.text())),
                               QTextCursor::KeepAnchor);
            cursor.removeSelectedText();
        } else if (line.length() > 1) {
            cursor.insertText(QString(yamlIndent, u' '));
        }
    }
    cursor.endEditBlock();
}

void SourceView::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const char* name : {"edit-undo", "edit-redo"})
        delete menu->findChild<QAction*>(name);
    menu->popup(event->globalPos());
}

void SourceView::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    // A message under the text must not push the line that is being typed out of sight.
    if (hasFocus() && event->size().height() < event->oldSize().height())
        ensureCursorVisible();
    placeGutter();
}

void SourceView::placeGutter()
{
    const int room = gutterMarkRoom + fontMetrics().horizontalAdvance(QString::number(std::max(100, blockCount()))) + 6;
    if (viewportMargins().left() != room)
        setViewportMargins(room, 0, 0, 0);
    m_gutter->setGeometry(0, 0, room, viewport()->height());
}

void SourceView::paintGutter()
{
    const Theme theme = desktopTheme();
    QPainter painter(m_gutter);
    painter.fillRect(m_gutter->rect(), swatchOf(theme, {Tint::Card}).fill);
    painter.setFont(font());
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRect box = blockBoundingGeometry(line).translated(contentOffset()).toRect();
        if (box.top() > m_gutter->height())
            break;
        const int height = fontMetrics().height();
        painter.setPen(swatchOf(theme, {line == textCursor().block() ? Tint::Ink : Tint::Muted}).text);
        painter.drawText(QRect(0, box.top(), m_gutter->width() - 5, height), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(line.blockNumber() + 1));
        if (const Mark* mark = markOn(line)) {
            const QPixmap icon = swatchPixmap(lookOfProblem(mark->level), devicePixelRatioF());
            painter.drawPixmap(QPointF(2, box.top() + (height - icon.deviceIndependentSize().height()) / 2), icon);
        }
    }
}

} // namespace faultmap
