#include "widgets/panels/cards.h"

#include "widgets/canvas/appearance.h"
#include "widgets/diagrams/captions.h"
#include "widgets/diagrams/drawing/shapes.h"

#include <QBoxLayout>

namespace faultmap {

void PanelCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintBox(painter, rect(), 7, looks::absent, desktopTheme());
}

TotalCard::TotalCard(QWidget* parent) : PanelCard(parent)
{
    setFixedHeight(fontMetrics().height() * 5 / 2 + 18);
}

void TotalCard::setTotal(const QString& figure, const QString& meaning, Look look)
{
    m_figure = figure;
    m_meaning = meaning;
    m_look = look;
    setAccessibleName(figure + ' ' + meaning);
    update();
}

void TotalCard::paintEvent(QPaintEvent* event)
{
    PanelCard::paintEvent(event);
    QPainter painter(this);
    const QRect inside = rect().adjusted(12, 6, -6, -7);
    painter.setPen(swatchOf(desktopTheme(), {Tint::Muted}).text);
    painter.drawText(inside, Qt::AlignBottom, fontMetrics().elidedText(m_meaning, Qt::ElideRight, inside.width()));
    painter.setFont(fontFor(m_figure, fontMetrics().height() * 7 / 5, true));
    painter.setPen(swatchOf(desktopTheme(), m_look).text);
    painter.drawText(inside, Qt::AlignTop, m_figure);
}

WorkloadCard::WorkloadCard(QWidget* parent)
    : PanelCard(parent), m_swatch(new QLabel), m_name(new LinkedText), m_owner(new LinkedText), m_body(new LinkedText)
{
    m_owner->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* head = new QHBoxLayout;
    head->setSpacing(7);
    head->addWidget(m_swatch);
    head->addWidget(m_name, 2);
    head->addWidget(m_owner, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 9, 12, 8);
    layout->setSpacing(5);
    layout->addLayout(head);
    layout->addWidget(m_body);
    QFont bold = m_name->font();
    bold.setWeight(QFont::DemiBold);
    m_name->setFont(bold);
    for (LinkedText* text : {m_name, m_body})
        connect(text, &LinkedText::partsChosen, this, &WorkloadCard::partsChosen);
}

void WorkloadCard::setStory(WorkloadStory story, Look look, bool withCauses)
{
    m_story = std::move(story);
    m_swatch->setPixmap(swatchPixmap(look, devicePixelRatioF()));
    m_swatch->setAccessibleName(m_story.state);
    m_name->setMarkup(Markup().sentence(Sentence::linking(m_story.name, {m_story.workload})));
    m_owner->setMarkup(Markup().tinted(dotted({m_story.tenant, m_story.size}), {Tint::Muted}));
    showStory(withCauses);
}

void WorkloadCard::showStory(bool withCauses)
{
    Markup body;
    if (m_story.afterwards.isEmpty())
        body.plain(m_story.now);
    else
        body.strong(tr("Now: ")).plain(m_story.now).lineBreak().strong(tr("Afterwards: ")).plain(m_story.afterwards);
    if (withCauses && !m_story.why.empty())
        body.heading(tr("Why")).steps(m_story.why);
    else if (!m_story.why.empty())
        body.plain(" ").command(tr("Why?"), [this] { showStory(true); });
    m_body->setMarkup(std::move(body));
}

} // namespace faultmap
