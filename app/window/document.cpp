#include "app/window/document.h"

#include "app/window/design/source/source_file.h"
#include "app/window/design/source/source_text.h"
#include "app/window/dump_overlay.h"

#include <QFileInfo>

namespace faultmap {
namespace {

OpenFiles withoutCounters(OpenFiles open)
{
    open.counterFiles.clear();
    open.readings.reset();
    open.assessment.reset();
    open.counterNotes.clear();
    open.readingsOrigin.clear();
    return open;
}

} // namespace

Document::Document(QObject* parent)
    : QObject(parent), m_text(std::make_unique<SourceText>()), m_file(std::make_unique<SourceFile>()),
      m_task([this](Loaded<OpenFiles> loaded) { take(std::move(loaded)); })
{
    connectSource();
}

Document::~Document() = default;

void Document::open(const QStringList& paths)
{
    // Counters dropped while their cluster is still being read belong to that cluster.
    const bool joins = isOpening() && std::none_of(paths.begin(), paths.end(), [](const QString& path) {
                           return roleOf(path) == FileRole::Cluster;
                       });
    if (!joins)
        m_loadingOptions = m_settings.import;
    load(m_files, joins ? m_loadingPaths + paths : paths, joins ? m_loadingDumps : QStringList());
}

void Document::openImport(const QStringList& paths, const ImportOptions& options)
{
    m_loadingOptions = options;
    load({}, paths);
}

void Document::reload()
{
    if (!m_files.study || !m_text->saved() || !confirmDiscard())
        return;
    m_loadingOptions = m_openOptions;
    if (!m_files.readingsOrigin.isEmpty() && !m_waiting)
        m_waiting = GivenReadings{m_files.readings, m_files.readingsOrigin, m_files.counterNotes};
    const bool hasSources = m_files.imported && !m_files.importedFrom.isEmpty();
    load({.counterFiles = m_files.counterFiles}, hasSources ? m_files.importedFrom : QStringList(m_files.path),
         m_files.dumpFiles);
    m_givenUp = m_text->text();
}

bool Document::openUntitled(std::string source, const QString& suggestedName)
{
    if (!confirmDiscard())
        return false;
    m_loadingOptions = m_settings.import;
    loadText(Loading::Files, {.path = untitledPath(suggestedName)},
             std::make_shared<const std::string>(std::move(source)));
    m_givenUp = m_text->text();
    return true;
}

void Document::setAssumeJob(bool assume)
{
    m_settings.assumeJob = assume;
    if (m_files.study || isLoading())
        load(m_files, isLoading() ? m_loadingPaths : QStringList(), isLoading() ? m_loadingDumps : QStringList());
}

void Document::showReadings(std::shared_ptr<const Readings> readings, const QString& origin,
                            std::vector<Diagnostic> notes)
{
    m_waiting = GivenReadings{std::move(readings), origin, std::move(notes)};
    loadWhatWaits();
}

void Document::loadWhatWaits()
{
    if (isLoading() || m_isTaking)
        return;
    if (m_diskState == DiskState::Reloading)
        loadText(Loading::DiskText, m_files, m_diskText);
    else if (sourceState() == SourceState::Reading && !m_typing.isActive())
        loadText(Loading::Source, m_files, m_text->text());
    else if (m_waiting)
        loadWaitingReadings();
}

void Document::loadWaitingReadings()
{
    GivenReadings given = std::move(*m_waiting);
    m_waiting.reset();
    if (!m_files.study)
        return;
    OpenFiles open = withoutCounters(m_files);
    open.readings = std::move(given.readings);
    open.readingsOrigin = given.origin;
    open.counterNotes = std::move(given.notes);
    load(std::move(open), {});
}

void Document::closeCounters()
{
    m_waiting.reset();
    if (m_files.readings)
        load(withoutCounters(m_files), {});
}

void Document::layOver(const QStringList& dumps)
{
    layOver(dumps, isLoading() ? m_loadingOptions : m_openOptions);
}

void Document::layOver(const QStringList& dumps, const ImportOptions& options)
{
    m_loadingOptions = options;
    if (m_files.study || isLoading())
        load(m_files, isLoading() ? m_loadingPaths : QStringList(), dumps);
}

void Document::closeDumps()
{
    if (m_files.cabling)
        load(withoutDumps(m_files), {});
}

void Document::cancel()
{
    m_task.cancel();
    m_waiting.reset();
    m_settings.assumeJob = m_files.assumesJob();
    loadWhatWaits();
    emit loadingChanged();
}

void Document::load(OpenFiles onto, const QStringList& paths, const QStringList& dumps)
{
    m_loading = Loading::Files;
    m_loadingText.reset();
    m_givenUp.reset();
    m_loadingPaths = paths;
    m_loadingDumps = dumps;
    OpenSettings settings = m_settings;
    settings.import = m_loadingOptions;
    m_task.request([onto = std::move(onto), paths, dumps, settings](const auto&) {
        return withDumps(openFiles(onto, paths, settings), dumps, settings.import);
    });
    emit loadingChanged();
}

void Document::loadText(Loading kind, OpenFiles onto, const SharedText& text)
{
    m_loading = kind;
    m_loadingText = text;
    m_loadingPaths.clear();
    m_loadingDumps.clear();
    if (kind != Loading::Files)
        m_loadingOptions = m_openOptions;
    OpenSettings settings = m_settings;
    settings.import = m_loadingOptions;
    m_task.request([onto = std::move(onto), text, settings](const auto&) { return withSource(onto, text, settings); });
    emit loadingChanged();
}

void Document::take(Loaded<OpenFiles> loaded)
{
    if (!loaded.value)
        takeFailure(loaded.diagnostics);
    else if (loaded.value->document != 0 || mayOpen(loaded.value->path))
        takeFiles(std::move(*loaded.value), loaded.diagnostics);
    loadWhatWaits();
    emit sourceStateChanged();
    emit loadingChanged();
}

/// Only now is it known that the files hold a cluster, and a sound one.
bool Document::mayOpen(const QString& path)
{
    if (m_givenUp == m_text->text())
        return true;
    const SharedText saved = m_text->saved();
    m_isTaking = true;
    const bool agreed = confirmDiscard();
    m_isTaking = false;
    const bool wasOverwritten = m_text->saved() != saved && QFileInfo(path) == QFileInfo(m_files.path);
    if (agreed && wasOverwritten)
        load({}, QStringList(m_loadingPaths), QStringList(m_loadingDumps));
    return agreed && !wasOverwritten;
}

void Document::takeFailure(const std::vector<Diagnostic>& errors)
{
    if (m_loading == Loading::Source) {
        m_brokenText = m_loadingText;
        m_sourceErrors = errors;
        emit problemsChanged();
        return;
    }
    if (m_loading == Loading::DiskText) {
        m_diskState = DiskState::Broken;
        m_showsDiskErrors = true;
    }
    emit diagnosed(errors);
}

void Document::takeFiles(OpenFiles files, const std::vector<Diagnostic>& notes)
{
    const Loading kind = m_loading;
    const bool isOpened = files.document == 0;
    const bool isSameDocument = !isOpened || (!m_loadingText && files.path == m_files.path);
    files.document = m_files.document + (isSameDocument ? 0 : 1);
    if (!isOpened) { // It may have been saved under another name meanwhile.
        files.path = m_files.path;
        files.imported = m_files.imported;
    }
    const OpenFiles before = std::exchange(m_files, std::move(files));
    m_notes = notes;
    if (before.asWritten != m_files.asWritten)
        m_scenarios = m_files.asWritten->scenarios;
    if (before.asWritten != m_files.asWritten || !m_loadingDumps.isEmpty())
        m_openOptions = m_loadingOptions;
    if (before.source != m_files.source) {
        m_sourceNotes = m_files.clusterNotes;
        std::erase_if(m_sourceNotes, [name = sourcePath().toStdString()](const Diagnostic& note) {
            return note.where.file != name || note.where.line == 0;
        });
    }
    m_settings.assumeJob = m_files.assumesJob();
    const bool hasNewText = isOpened || kind == Loading::DiskText;
    if (hasNewText)
        adoptText(isSameDocument);

    const bool wasPolled = !before.readingsOrigin.isEmpty() && !m_files.readingsOrigin.isEmpty() &&
                           before.study == m_files.study && before.cabling == m_files.cabling;
    if (!m_past) {
        emit changed(before);
    } else if (!wasPolled) {
        showPast(std::nullopt);
    }
    emit presentChanged(wasPolled);
    if (hasNewText)
        emit sourceChanged();
    if (kind == Loading::DiskText)
        emit notice(tr("The file was changed outside, and has been reloaded."));
    // A dump that could not be read again takes its observed faults along, which must not go unnoticed.
    const bool lostDump = before.cabling && !m_files.cabling;
    if ((hasNewText && std::exchange(m_showsDiskErrors, false)) || kind == Loading::Files || lostDump)
        emit diagnosed(notes);
    if (kind != Loading::Files || sourceState() == SourceState::Broken)
        emit problemsChanged();
}

void Document::showPast(std::optional<OpenFiles> past)
{
    const OpenFiles before = files();
    m_past = std::move(past);
    emit changed(before);
}

} // namespace faultmap
