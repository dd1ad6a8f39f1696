#include "app/window/design/rules/waiver_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace faultmap {

WaiverDialog::WaiverDialog(const QString& rule, const QString& scope, const QString& violation, QWidget* parent)
    : QDialog(parent), m_reason(new QLineEdit)
{
    setWindowTitle(tr("Waive a Violation"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(520);
    auto* form = new QFormLayout(this);
    form->setVerticalSpacing(12);
    const auto addText = [&](const QString& text) {
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        form->addRow(label);
    };
    addText(violation);
    addText(scope.isEmpty()
                ? tr("This waives %1 for the whole cluster. The reason is kept in the cluster file.").arg(rule)
                : tr("This waives %1 on %2. The reason is kept in the cluster file.").arg(rule, scope));
    m_reason->setPlaceholderText(tr("Why it is acceptable, and until when"));
    form->addRow(tr("&Reason"), m_reason);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* waive = buttons->addButton(tr("Waive"), QDialogButtonBox::AcceptRole);
    waive->setEnabled(false);
    waive->setDefault(true);
    form->addRow(buttons);
    connect(m_reason, &QLineEdit::textChanged, waive, [this, waive] { waive->setEnabled(!reason().isEmpty()); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QString WaiverDialog::reason() const
{
    return m_reason->text().trimmed();
}

} // namespace faultmap
