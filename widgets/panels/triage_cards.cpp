#include "widgets/panels/triage_cards.h"

#include "model/wording/health_story.h"
#include "widgets/canvas/appearance.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QFontDatabase>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace faultmap {

TriageCard::TriageCard(QWidget* parent) : PanelCard(parent), m_layout(new QVBoxLayout(this))
{
    m_layout->setContentsMargins(12, 9, 12, 9);
    m_layout->setSpacing(5);
}

LinkedText* TriageCard::makeText(Markup markup)
{
    auto* text = new LinkedText(this);
    text->setMarkup(std::move(markup));
    connect(text, &LinkedText::partsChosen, this, &TriageCard::partsChosen);
    return text;
}

void TriageCard::addTitle(Look look, const Sentence& title, const QString& aside, Part part)
{
    auto* swatch = new QLabel;
    swatch->setPixmap(swatchPixmap(look, devicePixelRatioF()));
    swatch->setFixedHeight(fontMetrics().height());
    LinkedText* words = makeText(Markup().sentence(part ? Sentence::linking(title.plain(), {part}) : title));
    QFont bold = words->font();
    bold.setWeight(QFont::DemiBold);
    words->setFont(bold);
    auto* quiet = new QLabel(Markup().tinted(aside, {Tint::Muted}).html());
    quiet->setTextFormat(Qt::RichText);
    quiet->setTextInteractionFlags(Qt::NoTextInteraction);

    auto* head = new QHBoxLayout;
    head->setSpacing(7);
    head->addWidget(swatch, 0, Qt::AlignTop);
    head->addWidget(words, 1);
    head->addWidget(quiet, 0, Qt::AlignTop);
    m_layout->addLayout(head);
    m_part = part;
}

LinkedText* TriageCard::addText(Markup markup)
{
    LinkedText* text = makeText(std::move(markup));
    m_layout->addWidget(text);
    return text;
}

void TriageCard::addGap()
{
    m_layout->addSpacing(3);
}

void TriageCard::addRemedies(const std::vector<Remedy>& remedies)
{
    for (const Remedy& remedy : remedies) {
        addText(Markup().sentence(remedy.text));
        if (!remedy.command.isEmpty())
            addCommand(remedy.command);
    }
}

void TriageCard::addCommand(const QString& command)
{
    constexpr qsizetype mostShown = 240;
    auto* box = new QFrame(this);
    box->setObjectName("command");
    LinkedText* text = makeText(Markup().plain(command.size() > mostShown ? command.left(mostShown) + u'…' : command));
    // What is shown has invisible places to break at, which must not reach a shell.
    text->setTextInteractionFlags(Qt::NoTextInteraction);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPointSizeF(QApplication::font().pointSizeF() * 0.88);
    text->setFont(fixed);

    auto* copy = new QToolButton;
    copy->setObjectName("link");
    copy->setText(tr("Copy"));
    copy->setAccessibleDescription(command);
    connect(copy, &QToolButton::clicked, this, [this, command] {
        QApplication::clipboard()->setText(command);
        emit commandCopied();
    });
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins(8, 4, 3, 4);
    row->setSpacing(4);
    row->addWidget(text, 1);
    row->addWidget(copy, 0, Qt::AlignTop);
    m_layout->addWidget(box);
}

void TriageCard::appendEvidence(Markup& markup, const std::vector<EvidenceLine>& lines)
{
    for (const EvidenceLine& line : lines) {
        markup.paragraph().sentence(line.text);
        if (!line.where.file.empty())
            markup.plain(" ").command(QFileInfo(placeText(line.where)).fileName(),
                                      [this, where = line.where] { emit placeChosen(where); });
    }
}

void TriageCard::mousePressEvent(QMouseEvent* event)
{
    if (m_part && event->button() == Qt::LeftButton)
        emit partsChosen({m_part});
}

VerdictCard::VerdictCard(const Sentence& headline, Look look, QWidget* parent) : QWidget(parent), m_look(look)
{
    setObjectName("verdict");
    auto* text = new LinkedText(this);
    QFont large = text->font();
    large.setPointSizeF(QApplication::font().pointSizeF() * 1.2);
    large.setWeight(QFont::DemiBold);
    text->setFont(large);
    text->setMarkup(Markup().sentence(headline));
    connect(text, &LinkedText::partsChosen, this, &VerdictCard::partsChosen);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 2, 2, 2);
    layout->addWidget(text);
}

void VerdictCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(swatchOf(desktopTheme(), m_look).line);
    painter.drawRoundedRect(QRectF(0, 0, 5, height()), 2.5, 2.5);
}

} // namespace faultmap
