#include "widgets/dialogs/import/import_dialog.h"

#include "model/cluster/algorithms.h"
#include "widgets/dialogs/import/assumptions_page.h"
#include "widgets/dialogs/import/corrections_page.h"
#include "widgets/dialogs/import/files_page.h"
#include "widgets/dialogs/import/result_pane.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QDir>
#include <QDropEvent>
#include <QMimeData>
#include <QPushButton>
#include <QRadioButton>
#include <QTabWidget>

namespace faultmap {

QStringList localPathsIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (!url.isLocalFile())
            return {};
        paths.append(QDir::cleanPath(url.toLocalFile()));
    }
    return paths;
}

ImportDialog::ImportDialog(ImportSession& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_purposes(new QButtonGroup(this)),
      m_assumptions(new AssumptionsPage(session)), m_status(new LinkedText),
      m_open(makeImportButton(tr("&Open Without Saving"))), m_proceed(makeImportButton({}))
{
    setObjectName("import");
    setWindowTitle(tr("Import"));
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_WindowPropagation);
    setAcceptDrops(true);
    resize(parent->size() * 0.95);

    auto* pages = new QTabWidget;
    pages->addTab(new FilesPage(session), tr("&Files"));
    pages->addTab(new CorrectionsPage(session), tr("&Hosts and Switches"));
    pages->addTab(m_assumptions, tr("S&peed and Racks"));
    auto* body = new QHBoxLayout;
    body->setSpacing(18);
    body->addWidget(pages, 2);
    body->addWidget(new ResultPane(session), 3);
    QPushButton* cancel = makeImportButton(tr("Cancel"));
    m_status->setFocusPolicy(Qt::NoFocus);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_status, 1);
    for (QPushButton* button : {cancel, m_open, m_proceed})
        foot->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->setSpacing(10);
    if (!session.request().openFile.isEmpty())
        layout->addLayout(makePurposes());
    layout->addLayout(body, 1);
    layout->addLayout(foot);
    m_proceed->setDefault(true);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_open, &QPushButton::clicked, this, &ImportDialog::openRequested);
    connect(m_proceed, &QPushButton::clicked, this, [this] {
        constexpr std::array requests{&ImportDialog::saveRequested, &ImportDialog::compareRequested,
                                      &ImportDialog::refreshRequested};
        (this->*requests[static_cast<std::size_t>(m_session.request().purpose)])();
    });
    connect(&session, &ImportSession::requestChanged, this, &ImportDialog::showState);
    connect(&session, &ImportSession::previewChanged, this, &ImportDialog::showState);
    pages->currentWidget()->setFocus();
    showState();
}

QLayout* ImportDialog::makePurposes()
{
    const QFileInfo file(m_session.request().openFile);
    const QString name = file.fileName().replace('&', "&&");
    auto* row = new QHBoxLayout;
    row->setSpacing(22);
    for (const QString& text : {tr("Make a &new cluster"), tr("&Compare with the open cluster"),
                                tr("R&efresh the open file, %1").arg(name)}) {
        auto* choice = new QRadioButton(text);
        m_purposes->addButton(choice, row->count());
        row->addWidget(choice);
    }
    row->addStretch();
    m_purposes->button(static_cast<int>(m_session.request().purpose))->setChecked(true);
    QAbstractButton* refresh = m_purposes->button(static_cast<int>(ImportPurpose::Refresh));
    refresh->setEnabled(file.isWritable());
    connect(m_purposes, &QButtonGroup::idClicked, this, [this](int purpose) {
        m_session.edit([&](ImportRequest& request) { request.purpose = static_cast<ImportPurpose>(purpose); });
    });
    // Jobs or racks without any cabling can only be meant for the cluster that is open.
    connect(
        &m_session, &ImportSession::previewChanged, refresh,
        [this, refresh] {
            if (m_session.request().purpose == ImportPurpose::NewCluster && !m_session.preview().dumps.isEmpty() &&
                contains(m_session.preview().gaps, Gap::Cabling))
                refresh->click();
        },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    return row;
}

Markup ImportDialog::status() const
{
    const ImportPreview& preview = m_session.preview();
    if (!m_assumptions->isValid())
        return Markup().tinted(tr("Correct or empty the field under Speed and Racks."), looks::critical);
    if (m_session.isImporting())
        return Markup().tinted(tr("Reading the files…"), {Tint::Muted});
    Markup markup;
    const auto leftOut = std::ranges::count(preview.files, false, &ImportedFile::used);
    if (leftOut > 0)
        markup.tinted(tr("Files left out: %1 of %2.").arg(leftOut).arg(preview.files.size()) + ' ', looks::warning);
    const std::array outcomes{tr("Nothing changes until you open or save."),
                              tr("Cables that these files lack become observed faults. No file changes."),
                              tr("What you wrote in the file is kept.")};
    return markup.tinted(outcomes[static_cast<std::size_t>(m_session.request().purpose)], {Tint::Muted});
}

void ImportDialog::showState()
{
    const ImportPreview& preview = m_session.preview();
    const ImportPurpose purpose = m_session.request().purpose;
    const bool ready = !m_session.isImporting() && preview.scene.study && m_assumptions->isValid();
    m_open->setVisible(purpose == ImportPurpose::NewCluster);
    m_open->setEnabled(ready);
    m_proceed->setText(std::array{tr("&Save and Open…"), tr("&Show the Differences"),
                                  tr("&Save the Changes")}[static_cast<std::size_t>(purpose)]);
    m_proceed->setEnabled(ready && (purpose != ImportPurpose::Refresh || preview.textAfter != preview.textBefore ||
                                    !preview.counters.isEmpty()));
    m_status->setMarkup(status());
}

void ImportDialog::showFailure(const QString& reason)
{
    m_status->setMarkup(Markup().tinted(reason, looks::critical));
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPathsIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void ImportDialog::dropEvent(QDropEvent* event)
{
    m_session.addPaths(localPathsIn(*event->mimeData()));
    event->acceptProposedAction();
}

} // namespace faultmap
