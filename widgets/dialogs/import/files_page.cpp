#include "widgets/dialogs/import/files_page.h"

#include "model/cluster/algorithms.h"
#include "model/formats/registry.h"
#include "widgets/canvas/appearance.h"
#include "widgets/dialogs/import/columns_dialog.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QShortcut>
#include <QTreeWidget>

namespace faultmap {
namespace {

bool describesOneDevice(const Format& format)
{
    return contains(std::array{lldpJsonFormat().key, lldpKeyValueFormat().key, sonicLldpTableFormat().key,
                               sonicConfigFormat().key, nvidiaSmiTopoFormat().key, nvidiaSmiXmlFormat().key,
                               ncclTopologyFormat().key},
                    format.key);
}

Look lookOfImported(const ImportedFile& file)
{
    const bool troubled = countTroubles(file.diagnostics) > 0;
    if (file.used)
        return troubled ? looks::warning : looks::healthy;
    return file.format && troubled ? looks::critical : looks::unknown;
}

/// Without the examples that some descriptions end with.
QString kindOfImported(const ImportedFile& file)
{
    return file.format ? translated(file.format->description).section(QRegularExpression(" \\(|（"), 0, 0)
                       : FilesPage::tr("not recognised");
}

/// The file's name, with its folder where several files have that name.
QStringList shortNamesOfImported(const std::vector<ImportedFile>& files)
{
    QHash<QString, int> uses;
    for (const ImportedFile& file : files)
        ++uses[QString::fromStdString(file.path).section('/', -1)];
    QStringList names;
    for (const ImportedFile& file : files) {
        const QString path = QString::fromStdString(file.path);
        names.append(path.section('/', uses[path.section('/', -1)] > 1 ? -2 : -1));
    }
    return names;
}

} // namespace

FilesPage::FilesPage(ImportSession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_list(makeImportList("importFiles", {tr("File"), tr("Taken for")})),
      m_remove(makeImportButton(tr("&Remove"))), m_columns(makeImportButton(tr("Choose Co&lumns…"))),
      m_details(new LinkedText), m_form(new QFormLayout),
      m_host(makeImportField("importHost", tr("The host or switch that it was taken on"))),
      m_queueFormat(makeImportField("importQueueFormat", tr("If it has no header, such as %i|%j|%a|%T|%N")))
{
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setColumnWidth(0, 215);
    m_details->setObjectName("importFileDetails");
    QPushButton* addFiles = makeImportButton(tr("&Add Files…"));
    QPushButton* addFolder = makeImportButton(tr("Add Fol&der…"));
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {addFiles, addFolder, m_remove})
        buttons->addWidget(button);
    buttons->addStretch();
    buttons->addWidget(m_columns);
    m_form->addRow(tr("&Whose it is:"), m_host);
    m_form->addRow(tr("s&queue's format:"), m_queueFormat);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(m_list, 3);
    layout->addLayout(buttons);
    layout->addWidget(makeScrolling(m_details, tr("About the chosen file")), 2);
    layout->addLayout(m_form);

    connect(addFiles, &QPushButton::clicked, this, [this] {
        if (const QStringList paths = QFileDialog::getOpenFileNames(this, tr("Add Files"), lastFolder());
            !paths.isEmpty())
            m_session.addPaths(paths);
    });
    connect(addFolder, &QPushButton::clicked, this, [this] {
        if (const QString path = QFileDialog::getExistingDirectory(this, tr("Add a Folder"), lastFolder());
            !path.isEmpty())
            m_session.addPaths({path});
    });
    connect(m_remove, &QPushButton::clicked, this, &FilesPage::removeSelected);
    connect(new QShortcut(QKeySequence::Delete, m_list, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            this, &FilesPage::removeSelected);
    connect(m_columns, &QPushButton::clicked, this, &FilesPage::chooseColumns);
    connect(m_host, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_session.editFile(m_chosenPath, [&](FileOptions& file) { file.host = text.trimmed().toStdString(); });
    });
    connect(m_queueFormat, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_session.editFile(m_chosenPath, [&](FileOptions& file) { file.queueFormat = text.toStdString(); });
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, &FilesPage::showChosen);
    connect(&session, &ImportSession::previewChanged, this, &FilesPage::showFiles);
    setFocusProxy(m_list);
    showChosen();
}

QString FilesPage::lastFolder() const
{
    const QStringList& paths = m_session.request().paths;
    return paths.isEmpty() ? QString() : QFileInfo(paths.back()).path();
}

const ImportedFile* FilesPage::chosen() const
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    const std::vector<ImportedFile>& files = m_session.preview().files;
    return row >= 0 && row < std::ssize(files) ? &files[row] : nullptr;
}

void FilesPage::showFiles()
{
    const std::vector<ImportedFile>& files = m_session.preview().files;
    const QStringList names = shortNamesOfImported(files);
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    QTreeWidgetItem* current = nullptr;
    for (const ImportedFile& file : files) {
        const QString kind = kindOfImported(file);
        auto* row = new QTreeWidgetItem(
            m_list, {names[m_list->topLevelItemCount()], file.used ? kind : tr("left out: %1").arg(kind)});
        row->setIcon(0, swatchPixmap(lookOfImported(file), devicePixelRatioF()));
        row->setToolTip(0, plainTooltip(QString::fromStdString(file.path)));
        row->setToolTip(1, plainTooltip(row->text(1)));
        if (!current || file.path == m_chosenPath)
            current = row;
    }
    m_list->setCurrentItem(current);
    showChosen();
}

void FilesPage::showChosen()
{
    const ImportedFile* file = chosen();
    const auto mayBe = [file](const Format& format) {
        return file && (!file->format || file->format->key == format.key);
    };
    m_remove->setEnabled(file != nullptr);
    m_columns->setEnabled(mayBe(cablingSheetFormat()));
    m_form->setRowVisible(m_host, file && file->format && describesOneDevice(*file->format));
    m_form->setRowVisible(m_queueFormat, mayBe(squeueFormat()));
    if (!file) {
        m_chosenPath.clear();
        m_details->setMarkup(Markup().tinted(tr("Add files, or drop them here."), {Tint::Muted}));
        return;
    }
    if (std::exchange(m_chosenPath, file->path) != file->path) {
        const FileOptions& options = m_session.request().options.forFile(file->path);
        m_host->setText(QString::fromStdString(options.host));
        m_queueFormat->setText(QString::fromStdString(options.queueFormat));
    }
    Markup details;
    details.paragraph().strong(QFileInfo(QString::fromStdString(file->path)).fileName());
    if (file->used)
        details.plain(" · " + translated(file->gave));
    // The reader's own message lists every format, which would bury what can be done about it.
    const QFileInfo info(QString::fromStdString(file->path));
    if (!file->format && info.isReadable() && info.size() > 0)
        details.paragraph().plain(
            tr("Faultmap cannot read this file as it is. If it is a table of cables, choose its columns; if it is "
               "squeue's output, give its format."));
    else
        addDiagnostics(details, file->diagnostics, false);
    m_details->setMarkup(std::move(details));
}

void FilesPage::removeSelected()
{
    const std::vector<ImportedFile>& files = m_session.preview().files;
    m_session.edit([&](ImportRequest& request) {
        for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
            request.removed.append(QString::fromStdString(files.at(index.row()).path));
    });
}

void FilesPage::chooseColumns()
{
    auto* dialog = new ColumnsDialog(QString::fromStdString(m_chosenPath),
                                     m_session.request().options.forFile(m_chosenPath).columns, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog, path = m_chosenPath] {
        m_session.editFile(path, [&](FileOptions& file) { file.columns = dialog->columns(); });
    });
    dialog->open();
}

} // namespace faultmap
