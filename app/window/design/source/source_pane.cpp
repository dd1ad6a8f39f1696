#include "app/window/design/source/source_pane.h"

#include "app/window/design/source/source_view.h"
#include "app/window/document.h"
#include "widgets/canvas/appearance.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QToolButton>

namespace faultmap {
namespace {

QToolButton* sourcePaneButton(const QString& text, const QString& keys)
{
    auto* button = new QToolButton;
    button->setObjectName("button");
    button->setText(text);
    button->setToolTip(keys);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

} // namespace

SourcePane::SourcePane(Document& document)
    : m_document(document), m_view(new SourceView), m_sought(new QLineEdit), m_notFound(new QLabel(tr("Not found"))),
      m_findBar(makeFindBar()), m_state(new QLabel), m_message(new QLabel),
      m_next(sourcePaneButton(tr("Go to Problem"), tr("F8")))
{
    setObjectName("source");
    setMinimumWidth(260);
    setFocusProxy(m_view);
    QFont bold = font();
    bold.setBold(true);
    m_state->setFont(bold);
    for (QLabel* label : {m_state, m_message}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* foot = new QGridLayout;
    foot->setContentsMargins(10, 6, 8, 6);
    foot->setVerticalSpacing(3);
    foot->addWidget(m_state, 0, 0);
    foot->addWidget(m_next, 0, 1);
    foot->addWidget(m_message, 1, 0, 1, 2);
    foot->setColumnStretch(0, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_findBar);
    column->addWidget(m_view, 1);
    column->addLayout(foot);

    connect(&document, &Document::sourceChanged, this, &SourcePane::showText);
    connect(&document, &Document::sourceStateChanged, this, &SourcePane::showState);
    connect(m_view, &QPlainTextEdit::textChanged, this, &SourcePane::takeTyping);
    connect(m_view, &QPlainTextEdit::cursorPositionChanged, this, &SourcePane::showMessage);
    connect(m_next, &QToolButton::clicked, this, &SourcePane::goToNextProblem);
}

QWidget* SourcePane::makeFindBar()
{
    auto* bar = new QWidget;
    m_sought->setObjectName("sourceFind");
    m_sought->setAccessibleName(tr("Find in the source"));
    m_sought->setPlaceholderText(tr("Find in the source"));
    QToolButton* previous = sourcePaneButton(tr("Previous"), tr("Shift+F3"));
    QToolButton* next = sourcePaneButton(tr("Next"), tr("F3"));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 5, 8, 5);
    row->addWidget(m_sought, 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_notFound, previous, next})
        row->addWidget(widget);
    m_notFound->hide();
    bar->hide();
    connect(m_sought, &QLineEdit::textEdited, this, [this] { seek(Seek::Here); });
    connect(previous, &QToolButton::clicked, this, [this] { seek(Seek::Previous); });
    connect(next, &QToolButton::clicked, this, [this] { seek(Seek::Next); });
    return bar;
}

void SourcePane::paintEvent(QPaintEvent*)
{
    QPainter(this).fillRect(rect(), swatchOf(desktopTheme(), {Tint::Card}).fill);
}

void SourcePane::showEvent(QShowEvent*)
{
    showText();
    showState();
}

void SourcePane::showText()
{
    if (m_isCopying || !isVisible())
        return;
    const QScopedValueRollback copying(m_isCopying, true);
    const QString text = QString::fromStdString(m_document.source());
    const int shown = m_document.present().document;
    if (std::exchange(m_shownDocument, shown) == shown)
        m_view->changeTo(text);
    else
        m_view->setPlainText(text);
    m_view->setEnabled(m_document.present().study != nullptr);
}

void SourcePane::takeTyping()
{
    // New colours count as a change too, even of a hidden view whose text is out of date.
    if (m_isCopying || !isVisible())
        return;
    const QScopedValueRollback copying(m_isCopying, true);
    m_document.type(m_view->text().toStdString());
}

void SourcePane::showState()
{
    const SourceState state = m_document.sourceState();
    // The last verdict stays while keys are being pressed, or it would flicker.
    if (!isVisible() || state == SourceState::Reading)
        return;
    const std::vector<Diagnostic>& problems = m_document.sourceProblems();
    const auto countOf = [&](Diagnostic::Level level) {
        return std::ranges::count(problems, level, &Diagnostic::level);
    };
    const bool isBroken = state == SourceState::Broken;
    m_view->setProblems(problems);
    if (!m_document.present().study)
        m_state->setText(tr("No cluster is open."));
    else if (isBroken && countOf(Diagnostic::Level::Error) == 1)
        m_state->setText(tr("1 error. The views show the last valid text."));
    else if (isBroken)
        m_state->setText(tr("%1 errors. The views show the last valid text.").arg(countOf(Diagnostic::Level::Error)));
    else if (const auto warnings = countOf(Diagnostic::Level::Warning); warnings > 0)
        m_state->setText(tr("The views show this text. Warnings: %1").arg(warnings));
    else
        m_state->setText(tr("The views show this text."));
    m_state->setStyleSheet("color: " + textColourOf(isBroken ? looks::critical : Look{Tint::Muted}));
    m_next->setVisible(!problems.empty());
    showMessage();
}

/// That of the cursor's line, or else the worst.
void SourcePane::showMessage()
{
    constexpr int longestMessage = 400;
    const SourceView::Mark* mark = m_view->markOn(m_view->textCursor().block());
    if (!mark && !m_view->marks().empty())
        mark = &m_view->marks().front();
    m_message->setVisible(mark != nullptr);
    if (mark)
        m_message->setText(
            tr("Line %1: %2").arg(mark->place.blockNumber() + 1).arg(mark->message.left(longestMessage)));
}

void SourcePane::goTo(const SourceLocation& where)
{
    m_view->goTo(where);
    m_view->setFocus();
}

void SourcePane::goToFirstProblem()
{
    if (!m_view->marks().empty())
        m_view->goTo(m_view->marks().front().place.selectionStart());
    m_view->setFocus();
}

void SourcePane::goToNextProblem()
{
    std::vector<int> places;
    for (const SourceView::Mark& mark : m_view->marks())
        places.push_back(mark.place.selectionStart());
    if (places.empty())
        return;
    std::ranges::sort(places);
    const auto next = std::ranges::upper_bound(places, m_view->textCursor().position());
    m_view->goTo(next == places.end() ? places.front() : *next);
    m_view->setFocus();
}

void SourcePane::startFinding()
{
    if (const QString chosen = m_view->textCursor().selectedText();
        !chosen.isEmpty() && !chosen.contains(QChar::ParagraphSeparator))
        m_sought->setText(chosen);
    m_findBar->show();
    m_sought->setFocus();
    m_sought->selectAll();
}

void SourcePane::seek(Seek where)
{
    const QTextDocument& text = *m_view->document();
    const QTextDocument::FindFlags flags =
        where == Seek::Previous ? QTextDocument::FindBackward : QTextDocument::FindFlags();
    QTextCursor from = m_view->textCursor();
    if (where == Seek::Here)
        from.setPosition(from.selectionStart());
    QTextCursor found = text.find(m_sought->text(), from, flags);
    if (found.isNull())
        found = text.find(m_sought->text(), where == Seek::Previous ? text.characterCount() - 1 : 0, flags);
    m_notFound->setVisible(found.isNull() && !m_sought->text().isEmpty());
    if (!found.isNull()) {
        m_view->goTo(found.selectionStart());
        m_view->setTextCursor(found);
    }
}

/// In here, these keys are not the window's: Esc would restore every fault.
bool SourcePane::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->key() == Qt::Key_Escape || key->key() == Qt::Key_F3 || key->key() == Qt::Key_F8 ||
            key->matches(QKeySequence::Find)) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::PaletteChange) {
        showState();
    }
    return QWidget::event(event);
}

void SourcePane::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (event->matches(QKeySequence::Find)) {
        startFinding();
    } else if (key == Qt::Key_F3 || (m_sought->hasFocus() && (key == Qt::Key_Return || key == Qt::Key_Enter))) {
        seek(event->modifiers().testFlag(Qt::ShiftModifier) ? Seek::Previous : Seek::Next);
    } else if (key == Qt::Key_F8) {
        goToNextProblem();
    } else if (key == Qt::Key_Escape && m_findBar->isVisible()) {
        m_view->setFocus();
        m_findBar->hide();
    } else if (key != Qt::Key_Escape) {
        QWidget::keyPressEvent(event);
    }
}

} // namespace faultmap
