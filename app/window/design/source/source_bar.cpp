#include "app/window/design/source/source_bar.h"

#include "app/window/document.h"
#include "model/wording/phrases.h"
#include "widgets/canvas/appearance.h"

#include <QFileInfo>
#include <QPainter>
#include <QToolButton>

namespace faultmap {

SourceBar::SourceBar(Document& document) : m_document(document)
{
    setObjectName("sourceBar");
    setAccessibleName(tr("State of the file"));
    m_load = addButton(tr("Load the File"));
    m_keep = addButton(tr("Keep My Edits"));
    m_save = addButton(tr("Save It Again"));
    m_show = addButton(tr("Show the Error"));
    connect(m_load, &QToolButton::clicked, this, [this] {
        const bool isBroken = m_document.diskState() == DiskState::Broken;
        m_document.takeDiskText();
        if (isBroken) {
            emit sourceRequested();
        }
    });
    connect(m_keep, &QToolButton::clicked, &document, &Document::overruleDiskText);
    connect(m_save, &QToolButton::clicked, this, &SourceBar::saveRequested);
    connect(m_show, &QToolButton::clicked, this, &SourceBar::sourceRequested);
    connect(&document, &Document::sourceStateChanged, this, &SourceBar::refresh);
    hide();
}

void SourceBar::setPaneShown(bool shown)
{
    m_isPaneShown = shown;
    refresh();
}

void SourceBar::refresh()
{
    const QString name = QFileInfo(m_document.present().path).fileName();
    const DiskState disk = m_document.diskState();
    const bool tellsOfErrors = !m_isPaneShown && m_document.sourceState() == SourceState::Broken;
    QStringList sentences;
    if (disk == DiskState::Changed)
        sentences << tr("%1 was changed outside, and you have unsaved edits.").arg(name);
    else if (disk == DiskState::Broken)
        sentences << tr("%1 was changed outside and now has errors. The views show it as it was.").arg(name);
    else if (disk == DiskState::Gone)
        sentences << tr("%1 was deleted or moved. The views show it as it was.").arg(name);
    if (tellsOfErrors)
        sentences << tr("The source has errors. The views show the last valid text.");
    setMessage(phrases::paragraph(sentences));
    m_load->setText(disk == DiskState::Broken ? tr("Correct It Here") : tr("Load the File"));
    m_load->setVisible(m_document.hasDiskText());
    m_keep->setVisible(disk == DiskState::Changed);
    m_save->setVisible(disk == DiskState::Gone);
    m_show->setVisible(tellsOfErrors);
    setVisible(!sentences.isEmpty());
}

void SourceBar::paintEvent(QPaintEvent*)
{
    const Swatch swatch = swatchOf(desktopTheme(), looks::atRisk);
    QPainter painter(this);
    painter.fillRect(rect(), swatch.fill);
    painter.fillRect(0, height() - 1, width(), 1, swatch.border);
}

} // namespace faultmap
