#include "app/window/poll_dialog.h"

#include "model/live/server_url.h"
#include "model/wording/sentence.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace faultmap {

PollDialog::PollDialog(const LiveSource& last, QWidget* parent)
    : QDialog(parent), m_kind(new QComboBox), m_url(new QLineEdit), m_span(new QComboBox), m_interval(new QSpinBox),
      m_problem(new QLabel)
{
    setWindowTitle(tr("Poll a Server"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_WindowPropagation);
    m_kind->addItems({tr("A Prometheus server"), tr("One exporter")});
    m_kind->setCurrentIndex(last.kind == LiveSource::Kind::Exporter ? 1 : 0);
    m_url->setObjectName("url");
    m_url->setText(QString::fromStdString(shownUrl(last.url)));
    m_span->addItem(tr("The last 5 minutes"), 0);
    m_span->addItem(tr("The last hour"), 1);
    m_span->addItem(tr("The last 6 hours"), 6);
    m_span->addItem(tr("The last 24 hours"), 24);
    m_interval->setRange(1, 3600);
    m_interval->setValue(30);
    m_interval->setSuffix(tr(" s"));
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->hide();
    auto* token = new QLabel(qEnvironmentVariableIsEmpty("FAULTMAP_TOKEN")
                                 ? tr("None. For one, set FAULTMAP_TOKEN before you start Faultmap.")
                                 : tr("The one in FAULTMAP_TOKEN will be sent to this server."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Poll"));

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Source"), m_kind);
    form->addRow(tr("&URL"), m_url);
    form->addRow(QString(), m_problem);
    form->addRow(tr("&Read"), m_span);
    form->addRow(tr("&Every"), m_interval);
    form->addRow(tr("Token"), token);
    form->addRow(buttons);
    form->setSizeConstraint(QLayout::SetFixedSize);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &PollDialog::showKind);
    connect(buttons, &QDialogButtonBox::accepted, this, &PollDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showKind();
    m_url->setFocus();
}

bool PollDialog::isPrometheus() const
{
    return m_kind->currentIndex() == 0;
}

void PollDialog::showKind()
{
    m_url->setPlaceholderText(isPrometheus() ? tr("http://HOST:9090") : tr("http://HOST:9400/metrics"));
    m_span->setEnabled(isPrometheus());
}

void PollDialog::accept()
{
    const Parsed<QUrl> url = parseServerUrl(m_url->text());
    if (!url) {
        m_problem->setText(translated(url.error()));
        m_problem->show();
        m_url->setFocus();
        return;
    }
    LiveSource source{isPrometheus() ? LiveSource::Kind::Prometheus : LiveSource::Kind::Exporter, *url};
    if (const int hours = m_span->currentData().toInt(); hours > 0 && isPrometheus())
        source.span = Duration::fromSeconds(hours * 3600.0);
    emit chosen(source, Duration::fromSeconds(m_interval->value()));
    QDialog::accept();
}

} // namespace faultmap
