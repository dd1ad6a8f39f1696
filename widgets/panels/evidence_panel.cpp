#include "widgets/panels/evidence_panel.h"

#include "model/wording/health_story.h"
#include "widgets/canvas/appearance.h"
#include "widgets/canvas/theme_change.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace faultmap {

EvidencePanel::EvidencePanel(QWidget* parent)
    : QWidget(parent), m_title(new LinkedText(this)), m_lines(new QPlainTextEdit),
      m_reading([this](const Parsed<Excerpt>& excerpt) { showExcerpt(excerpt); })
{
    setObjectName("evidence");
    m_lines->setReadOnly(true);
    m_lines->setFrameShape(QFrame::NoFrame);
    m_lines->setAccessibleName(tr("The lines around the evidence"));
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(font().pointSizeF() * 0.92);
    m_lines->setFont(fixed);
    whenThemeChanges(this, [this] {
        QList<QTextEdit::ExtraSelection> marks = m_lines->extraSelections();
        for (QTextEdit::ExtraSelection& mark : marks)
            mark.format.setBackground(swatchOf(desktopTheme(), looks::atRisk).fill);
        m_lines->setExtraSelections(marks);
    });
    auto* close = new QPushButton(tr("Close"));
    connect(close, &QPushButton::clicked, this, &EvidencePanel::closeRequested);

    auto* head = new QHBoxLayout;
    head->setContentsMargins(10, 4, 8, 4);
    head->addWidget(m_title, 1);
    head->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(head);
    layout->addWidget(m_lines, 1);
}

void EvidencePanel::showPlace(const SourceLocation& where)
{
    constexpr int linesAround = 40;
    m_where = where;
    m_lines->clear();
    showTitle(tr("Reading…"), {Tint::Muted});
    m_reading.request([where](const auto& cancelled) { return readExcerpt(where, linesAround, *cancelled); });
}

void EvidencePanel::showTitle(const QString& remark, Look look)
{
    m_title->setMarkup(Markup().strong(placeText(m_where)).plain(" ").tinted(remark, look));
}

void EvidencePanel::showExcerpt(const Parsed<Excerpt>& excerpt)
{
    if (!excerpt) {
        showTitle(tr("Its lines cannot be shown: %1.").arg(translated(excerpt.error())), looks::slowed);
        return;
    }
    showTitle(!m_readAt.isValid()            ? tr("This is the file as it is now; it may have changed since.")
              : excerpt->modified > m_readAt ? tr("The file has changed since it was read. F5 reads it again.")
                                             : QString(),
              looks::slowed);

    const qsizetype digits = QString::number(excerpt->firstLine + excerpt->lines.size()).size();
    QStringList numbered;
    for (const QString& line : excerpt->lines) {
        const qsizetype number = excerpt->firstLine + numbered.size();
        numbered.append((number == m_where.line ? QStringLiteral("> ") : QStringLiteral("  ")) +
                        QString::number(number).rightJustified(digits) + QStringLiteral("  ") + line);
    }
    m_lines->setPlainText(numbered.join('\n'));

    QTextEdit::ExtraSelection marked;
    marked.cursor = QTextCursor(m_lines->document()->findBlockByNumber(std::max(0, m_where.line - excerpt->firstLine)));
    m_lines->setTextCursor(marked.cursor);
    m_lines->centerCursor();
    marked.cursor.movePosition(QTextCursor::NextBlock, QTextCursor::KeepAnchor);
    if (!marked.cursor.hasSelection())
        marked.cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    marked.format.setBackground(swatchOf(desktopTheme(), looks::atRisk).fill);
    marked.format.setProperty(QTextFormat::FullWidthSelection, true);
    if (m_where.line > 0)
        m_lines->setExtraSelections({marked});
}

} // namespace faultmap
