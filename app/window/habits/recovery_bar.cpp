#include "app/window/habits/recovery_bar.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QToolButton>

namespace faultmap {

RecoveryBar::RecoveryBar(Document& document, const QString& folder, QWidget* parent)
    : NoticeBar(parent), m_document(document), m_waiting(RecoveryCopy::claimAbandoned(folder))
{
    setObjectName("recoveryBar");
    setAccessibleName(tr("Unsaved edits of an earlier run"));
    m_recover = addButton(tr("Recover"));
    connect(m_recover, &QToolButton::clicked, this, [this] {
        if (m_edits)
            m_document.recover(*m_edits);
    });
    connect(addButton(tr("Discard…")), &QToolButton::clicked, this, &RecoveryBar::discard);
    connect(addButton(tr("Later")), &QToolButton::clicked, this, &RecoveryBar::offerNext);
    connect(&document, &Document::recovered, this, [this](const SharedText& text) {
        if (!m_edits || m_edits->text != text)
            return;
        emit recovered(m_offered);
        offerNext();
    });
    offerNext();
}

void RecoveryBar::offerNext()
{
    m_offered.reset();
    m_edits.reset();
    if (m_waiting.empty()) {
        hide();
        return;
    }
    m_offered = m_waiting.front();
    m_waiting.erase(m_waiting.begin());
    m_edits = m_offered->read();
    m_recover->setVisible(m_edits.has_value());
    if (!m_edits) {
        setMessage(tr("An earlier run left unsaved edits in %1, but this release cannot read them.")
                       .arg(QDir::toNativeSeparators(m_offered->path())));
        return;
    }
    const std::optional<InputText> onDisk =
        QFileInfo(m_edits->path).isFile() ? readInputText(m_edits->path).value : std::nullopt;
    if (onDisk && onDisk->text == *m_edits->text) { // They were saved after all.
        m_offered->remove();
        offerNext();
        return;
    }
    setMessage(tellOf(*m_edits, onDisk));
}

QString RecoveryBar::tellOf(const UnsavedEdits& edits, const std::optional<InputText>& onDisk) const
{
    const bool hasFile = !edits.path.startsWith(":/");
    QStringList sentences{tr("Faultmap ended with unsaved edits to %1, last changed at %2.")
                              .arg(hasFile ? QDir::toNativeSeparators(edits.path) : QFileInfo(edits.path).fileName(),
                                   m_offered->writtenAt().toString("yyyy-MM-dd HH:mm"))};
    if (hasFile && !QFileInfo::exists(edits.path))
        sentences << tr("The file has gone since.");
    else if (hasFile && (!onDisk || !edits.saved || onDisk->text != *edits.saved))
        sentences << tr("The file has changed since; recovering does not overwrite it.");
    return sentences.join(u' ');
}

void RecoveryBar::discard()
{
    const std::shared_ptr<RecoveryCopy> asked = m_offered;
    QMessageBox box(QMessageBox::Warning, tr("Faultmap"), tr("Discard these edits? There is no other copy of them."),
                    QMessageBox::Discard | QMessageBox::Cancel, window());
    box.button(QMessageBox::Discard)->setText(tr("Discard"));
    box.setDefaultButton(QMessageBox::Cancel);
    if (box.exec() != QMessageBox::Discard || asked != m_offered)
        return;
    m_offered->remove();
    offerNext();
}

} // namespace faultmap
