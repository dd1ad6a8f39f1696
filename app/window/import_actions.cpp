#include "app/window/import_actions.h"

#include "app/commands/import_report.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/refreshing.h"
#include "model/formats/sorted_paths.h"
#include "widgets/dialogs/import/import_dialog.h"

#include <QAction>
#include <QFileDialog>

namespace faultmap {
namespace {

bool callsForPreview(const SortedPaths& sorted)
{
    // A sheet whose headings are not known is of use once its columns are chosen.
    const auto isSheet = [](const QString& path) {
        return path.endsWith(".csv", Qt::CaseInsensitive) || path.endsWith(".tsv", Qt::CaseInsensitive);
    };
    const auto mayHoldSheets = [&](const QString& path) { return isSheet(path) || QFileInfo(path).isDir(); };
    return sorted.clusters.isEmpty() &&
           (!sorted.dumps.isEmpty() ||
            (sorted.counters.isEmpty() && std::ranges::any_of(sorted.unknown, mayHoldSheets)));
}

} // namespace

ImportActions::ImportActions(Document& document, QWidget* window)
    : QObject(window), m_document(document), m_window(window),
      m_sorting([this](const Arrival& arrival) { take(arrival); })
{
}

ImportActions::~ImportActions()
{
    delete m_dialog; // It refers to the session.
}

QList<QAction*> ImportActions::makeActions()
{
    auto* files = new QAction(tr("&Import Files…"), this);
    files->setShortcut(tr("Ctrl+I"));
    connect(files, &QAction::triggered, this, [this] {
        if (const QStringList paths = QFileDialog::getOpenFileNames(m_window, tr("Import Files"), m_folder);
            !paths.isEmpty())
            preview(paths);
    });
    auto* folder = new QAction(tr("Import &Folder…"), this);
    folder->setShortcut(tr("Ctrl+Shift+I"));
    connect(folder, &QAction::triggered, this, &ImportActions::importFolder);
    return {files, folder};
}

void ImportActions::importFolder()
{
    if (const QString path = QFileDialog::getExistingDirectory(m_window, tr("Import a Folder"), m_folder);
        !path.isEmpty())
        preview({path});
}

void ImportActions::open(const QStringList& paths)
{
    m_arriving += paths;
    const bool clusterIsOpen = m_document.files().study || m_document.isLoading();
    m_sorting.request([all = m_arriving, clusterIsOpen, options = m_document.settings().import](const auto&) {
        const SortedPaths sorted = sortPaths(all, clusterIsOpen, options);
        if (sorted.clusters.size() == 1 && !sorted.dumps.isEmpty())
            return Arrival{sorted.clusters + sorted.counters + sorted.unknown, false, sorted.dumps};
        return Arrival{all, callsForPreview(sorted)};
    });
}

void ImportActions::take(const Arrival& arrival)
{
    m_arriving.clear();
    if (arrival.needsPreview)
        preview(arrival.paths);
    else
        m_document.open(arrival.paths);
    if (!arrival.laidOver.isEmpty())
        m_document.layOver(arrival.laidOver);
}

void ImportActions::preview(const QStringList& paths)
{
    m_folder = QFileInfo(paths.front()).path();
    if (m_dialog && m_dialog->isVisible()) {
        m_session.addPaths(paths);
        return;
    }
    const OpenFiles& files = m_document.files();
    const bool isOwnFile = files.study && !files.imported && !files.path.startsWith(":/");
    m_session.begin({.paths = paths,
                     .options = m_document.settings().import,
                     .readings = m_document.settings().readings,
                     .clusterIsOpen = files.study != nullptr,
                     .openFile = isOwnFile ? files.path : QString()});
    m_dialog = new ImportDialog(m_session, m_window);
    connect(m_dialog, &ImportDialog::openRequested, this, &ImportActions::openUnsaved);
    connect(m_dialog, &ImportDialog::saveRequested, this, &ImportActions::save);
    connect(m_dialog, &ImportDialog::compareRequested, this, &ImportActions::compare);
    connect(m_dialog, &ImportDialog::refreshRequested, this, &ImportActions::refresh);
    connect(m_dialog, &QDialog::finished, &m_session, &ImportSession::end);
    m_dialog->open();
}

void ImportActions::openUnsaved()
{
    const ImportRequest& request = m_session.request();
    const ImportPreview& preview = m_session.preview();
    // Folders that were taken whole stay folders, so that a reload finds what is new in them.
    const bool takenWhole = request.removed.isEmpty() && std::ranges::all_of(preview.files, &ImportedFile::used);
    m_document.openImport(takenWhole ? request.paths : preview.dumps + preview.counters, request.options);
    m_dialog->accept();
}

void ImportActions::save()
{
    const ImportPreview preview = m_session.preview();
    QFileDialog dialog(m_dialog, tr("Save the Cluster File"), m_folder, tr("Cluster file (*.yaml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("yaml");
    dialog.selectFile(QString::fromStdString(preview.scene.cluster().name) + ".yaml");
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path = dialog.selectedFiles().value(0);
    std::vector<ImportedFile> used = preview.files;
    std::erase_if(used, [](const ImportedFile& file) { return !file.used; });
    const auto comments = importComments(preview.dumps, {.files = used, .diagnostics = preview.diagnostics});
    if (std::ranges::any_of(preview.dumps + preview.counters,
                            [&](const QString& input) { return QFileInfo(input) == QFileInfo(path); }))
        m_dialog->showFailure(tr("That is one of the files to import. Choose another name."));
    else
        openSaved(path, saveFile(path, QByteArray::fromStdString(writeClusterFile(preview.scene.cluster(), comments))),
                  preview.counters);
}

void ImportActions::compare()
{
    if (!m_session.preview().counters.isEmpty())
        m_document.open(m_session.preview().counters);
    m_document.layOver(m_session.preview().dumps, m_session.request().options);
    m_dialog->accept();
}

void ImportActions::refresh()
{
    const ImportPreview& preview = m_session.preview();
    const QString path = m_session.request().openFile;
    const Loaded<InputText> now = readInputText(path);
    if (now.value && now.value->text == preview.textBefore) {
        openSaved(path, saveRefreshed(*now.value, preview.textAfter, path),
                  m_document.files().counterFiles + preview.counters);
        return;
    }
    m_session.edit([](ImportRequest&) {});
    connect(
        &m_session, &ImportSession::previewChanged, m_dialog,
        [this] {
            m_dialog->showFailure(tr("The file was edited meanwhile, so nothing was saved. Check the changes again."));
        },
        Qt::SingleShotConnection);
}

void ImportActions::openSaved(const QString& path, const std::optional<Diagnostic>& problem,
                              const QStringList& counters)
{
    if (problem) {
        m_dialog->showFailure(describe(*problem));
        return;
    }
    QStringList paths = QStringList(path) + counters;
    paths.removeDuplicates();
    m_document.open(paths);
    m_dialog->accept();
    emit done(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace faultmap
