#include "widgets/dialogs/prune_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace faultmap {

PruneDialog::PruneDialog(SnapshotList snapshots, QWidget* parent)
    : QDialog(parent), m_snapshots(std::move(snapshots)), m_keep(new QSpinBox),
      m_byAge(new QCheckBox(tr("Also keep those of the last days:"))), m_days(new QSpinBox), m_outcome(new QLabel)
{
    setWindowTitle(tr("Prune the History"));
    m_keep->setObjectName("keep");
    m_keep->setRange(0, static_cast<int>(m_snapshots.size()));
    m_keep->setValue(10);
    m_days->setAccessibleName(tr("Days"));
    m_days->setRange(1, 9999);
    m_days->setValue(30);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_delete = buttons->addButton(tr("Delete"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->addRow(tr("Keep the newest:"), m_keep);
    form->addRow(m_byAge, m_days);
    form->addRow(m_outcome);
    form->addRow(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_keep, &QSpinBox::valueChanged, this, &PruneDialog::choose);
    connect(m_days, &QSpinBox::valueChanged, this, &PruneDialog::choose);
    connect(m_byAge, &QCheckBox::toggled, this, &PruneDialog::choose);
    choose();
}

void PruneDialog::choose()
{
    constexpr double secondsADay = 86400;
    PruneRule rule{.keep = static_cast<std::size_t>(m_keep->value())};
    if (m_byAge->isChecked())
        rule.olderThan = Duration::fromSeconds(m_days->value() * secondsADay);
    m_chosen = snapshotsToPrune(m_snapshots, rule, currentTimestamp());
    m_days->setEnabled(m_byAge->isChecked());
    m_delete->setEnabled(!m_chosen.empty());
    m_outcome->setText(
        tr("Snapshots to delete: %1 of %2. This cannot be undone.").arg(m_chosen.size()).arg(m_snapshots.size()));
}

} // namespace faultmap
