#include "app/window/document.h"

#include "app/window/dump_overlay.h"
#include "model/formats/cluster_file/cluster_file.h"
#include "model/formats/cluster_file/scenario_saving.h"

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
    : QObject(parent), m_task([this](Loaded<OpenFiles> loaded) { take(std::move(loaded)); })
{
}

void Document::open(const QStringList& paths)
{
    // Counters dropped while their cluster is still being read belong to that cluster.
    const bool joins = isLoading() && std::none_of(paths.begin(), paths.end(), [](const QString& path) {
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
    if (!m_files.study)
        return;
    m_loadingOptions = m_openOptions;
    if (!m_files.readingsOrigin.isEmpty() && !m_waiting)
        m_waiting = GivenReadings{m_files.readings, m_files.readingsOrigin, m_files.counterNotes};
    const bool hasSources = m_files.imported && !m_files.importedFrom.isEmpty();
    load({.counterFiles = m_files.counterFiles}, hasSources ? m_files.importedFrom : QStringList(m_files.path),
         m_files.dumpFiles);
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
    loadWaitingReadings();
}

void Document::loadWaitingReadings()
{
    if (!m_waiting || isLoading())
        return;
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
    emit loadingChanged();
}

void Document::load(OpenFiles onto, const QStringList& paths, const QStringList& dumps)
{
    m_loadingPaths = paths;
    m_loadingDumps = dumps;
    OpenSettings settings = m_settings;
    settings.import = m_loadingOptions;
    m_task.request([onto = std::move(onto), paths, dumps, settings](const auto&) {
        return withDumps(openFiles(onto, paths, settings), dumps, settings.import);
    });
    emit loadingChanged();
}

void Document::take(Loaded<OpenFiles> loaded)
{
    if (loaded.value) {
        const OpenFiles before = std::exchange(m_files, std::move(*loaded.value));
        if (before.asWritten != m_files.asWritten)
            m_scenarios = m_files.asWritten->scenarios;
        if (before.asWritten != m_files.asWritten || !m_loadingDumps.isEmpty())
            m_openOptions = m_loadingOptions;
        m_settings.assumeJob = m_files.assumesJob();
        const bool wasPolled = !before.readingsOrigin.isEmpty() && !m_files.readingsOrigin.isEmpty() &&
                               before.study == m_files.study && before.cabling == m_files.cabling;
        if (!m_past) {
            emit changed(before);
        } else if (!wasPolled) {
            showPast(std::nullopt);
        }
        emit presentChanged(wasPolled);
    }
    emit diagnosed(loaded.diagnostics);
    loadWaitingReadings();
    emit loadingChanged();
}

void Document::showPast(std::optional<OpenFiles> past)
{
    const OpenFiles before = files();
    m_past = std::move(past);
    emit changed(before);
}

bool Document::isEditable() const
{
    return m_files.study && !m_files.imported && QFileInfo(m_files.path).isWritable();
}

std::optional<Diagnostic> Document::saveAs(const QString& path)
{
    const auto isTarget = [&](const QString& source) { return QFileInfo(source) == QFileInfo(path); };
    if (m_files.imported && (isTarget(m_files.path) || std::ranges::any_of(m_files.importedFrom, isTarget)))
        return Diagnostic{.where = {path.toStdString()},
                          .message = Message("this is the file that was imported; choose another name")};
    // A cluster file is copied as it is, for the sake of its comments.
    QFile original(m_files.path);
    const bool copies = !m_files.imported && original.open(QIODevice::ReadOnly);
    if (auto problem = saveFile(path, copies ? original.readAll()
                                             : QByteArray::fromStdString(writeClusterFile(*m_files.asWritten))))
        return problem;
    m_files.path = path;
    m_files.imported = false;
    if (m_past)
        m_past->path = path;
    emit saved();
    return std::nullopt;
}

std::optional<Diagnostic> Document::addScenario(const Scenario& scenario)
{
    if (showsPastWork())
        return Diagnostic{.where = {m_files.path.toStdString()},
                          .message = Message("the jobs of a past moment are shown; go back to now to save a scenario")};
    if (auto problem = saveScenario(m_files.path, *m_files.asWritten, scenario))
        return problem;
    const auto same = std::find_if(m_scenarios.begin(), m_scenarios.end(),
                                   [&](const Scenario& other) { return other.name == scenario.name; });
    (same == m_scenarios.end() ? m_scenarios.emplace_back() : *same) = scenario;
    emit saved();
    return std::nullopt;
}

} // namespace faultmap
