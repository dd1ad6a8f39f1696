#include "widgets/dialogs/fault_dialog.h"

#include "model/cluster/fault_spelling.h"
#include "model/wording/terms.h"
#include "widgets/panels/linked_text.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace faultmap {

QString menuTitleOf(FaultKind kind)
{
    return std::array{FaultDialog::tr("Fail"),        FaultDialog::tr("Degrade"), FaultDialog::tr("Flap"),
                      FaultDialog::tr("Packet loss"), FaultDialog::tr("Jitter"),  FaultDialog::tr("PFC pause"),
                      FaultDialog::tr("Overload")}[static_cast<std::size_t>(kind)];
}

FaultDialog::FaultDialog(SharedCluster cluster, FaultKind kind, const QString& spelling, QWidget* parent)
    : QDialog(parent)
{
    setWindowTitle(tr("Add a Fault"));
    setAttribute(Qt::WA_DeleteOnClose);
    setMinimumWidth(460);
    auto* kinds = new QComboBox;
    for (const FaultKind each : allFaultKinds)
        kinds->addItem(menuTitleOf(each));
    kinds->setCurrentIndex(static_cast<int>(kind));
    auto* text = new QLineEdit(spelling);
    auto* reading = new LinkedText;
    reading->setMinimumHeight(fontMetrics().height() * 3);
    reading->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("&Kind:"), kinds);
    layout->addRow(tr("&Part and value:"), text);
    layout->addRow(reading);
    layout->addRow(buttons);

    const auto check = [=, this, cluster = std::move(cluster)] {
        const auto fault = parseFault(*cluster, allFaultKinds[kinds->currentIndex()], text->text().toStdString());
        m_fault = fault ? std::optional(*fault) : std::nullopt;
        if (fault)
            reading->setMarkup(Markup().plain(faultLabel(*cluster, *fault).plain()));
        else // An empty field is no mistake yet.
            reading->setMarkup(text->text().isEmpty() ? Markup()
                                                      : Markup().tinted(translated(fault.error()), looks::stopped));
        buttons->button(QDialogButtonBox::Ok)->setEnabled(m_fault.has_value());
    };
    connect(text, &QLineEdit::textChanged, this, check);
    connect(kinds, &QComboBox::currentIndexChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [this] {
        if (m_fault)
            emit faultChosen(*m_fault);
    });
    check();
    text->setFocus();
    const auto value = static_cast<int>(spelling.lastIndexOf('=') + 1);
    text->setSelection(value, static_cast<int>(spelling.size()) - value);
}

} // namespace faultmap
