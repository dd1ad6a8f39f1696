#include "widgets/panels/inspector_panel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace faultmap {

InspectorPanel::InspectorPanel(QWidget* parent)
    : QScrollArea(parent), m_title(new LinkedText), m_actions(new QPushButton(tr("Faults…"))), m_body(new LinkedText)
{
    setObjectName("inspectorPanel");
    setAccessibleName(tr("Inspector"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* page = new QWidget;
    auto* head = new QHBoxLayout;
    head->addWidget(m_title, 1);
    head->addWidget(m_actions, 0, Qt::AlignTop);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(14, 10, 14, 12);
    layout->addLayout(head);
    layout->addWidget(m_body);
    layout->addStretch();
    setWidget(page);

    connect(m_body, &LinkedText::partsChosen, this, &InspectorPanel::partsChosen);
    connect(m_actions, &QPushButton::clicked, this,
            [this] { emit menuRequested(m_actions->mapToGlobal(m_actions->rect().bottomLeft())); });
    setInspection({});
}

void InspectorPanel::setInspection(const Inspection& inspection)
{
    m_actions->setVisible(!inspection.parts.empty());
    if (inspection.parts.empty()) {
        m_title->setMarkup(Markup().tinted(
            tr("Click a part, or find one with Ctrl+K, to see what it is and what it would take along."),
            {Tint::Muted}));
        m_body->setMarkup({});
        return;
    }
    m_title->setMarkup(Markup().strong(inspection.name).lineBreak().tinted(inspection.kindAndState, {Tint::Muted}));
    Markup body;
    body.section(tr("Findings"), inspection.findings);
    for (const auto& [title, facts] :
         {std::pair(tr("Facts"), &inspection.facts), std::pair(tr("Readings"), &inspection.readings),
          std::pair(tr("Failure domain"), &inspection.domain), std::pair(tr("If it failed"), &inspection.ifFailed)})
        if (!facts->empty())
            body.heading(title).table(*facts);
    m_body->setMarkup(std::move(body));
}

} // namespace faultmap
