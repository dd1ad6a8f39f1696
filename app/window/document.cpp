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
    load(m_files, joins ? m_loadingPaths + paths : paths, joins ? m_loadingDumps : QStringList());
}

void Document::reload()
{
    if (m_files.study)
        load({}, QStringList(m_files.path) + m_files.counterFiles, m_files.dumpFiles);
}

void Document::setAssumeJob(bool assume)
{
    m_settings.assumeJob = assume;
    if (m_files.study || isLoading())
        load(m_files, isLoading() ? m_loadingPaths : QStringList(), isLoading() ? m_loadingDumps : QStringList());
}

void Document::closeCounters()
{
    if (m_files.readings)
        load(withoutCounters(m_files), {});
}

void Document::layOver(const QStringList& dumps)
{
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
    m_settings.assumeJob = m_files.assumesJob();
    emit loadingChanged();
}

void Document::load(OpenFiles onto, const QStringList& paths, const QStringList& dumps)
{
    m_loadingPaths = paths;
    m_loadingDumps = dumps;
    m_task.request([onto = std::move(onto), paths, dumps, settings = m_settings](const auto&) {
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
        m_settings.assumeJob = m_files.assumesJob();
        emit changed(before);
    }
    emit diagnosed(loaded.diagnostics);
    emit loadingChanged();
}

bool Document::isEditable() const
{
    return m_files.study && !m_files.imported && QFileInfo(m_files.path).isWritable();
}

std::optional<Diagnostic> Document::saveAs(const QString& path)
{
    if (QFileInfo(path) == QFileInfo(m_files.path) && m_files.imported)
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
    emit saved();
    return std::nullopt;
}

std::optional<Diagnostic> Document::addScenario(const Scenario& scenario)
{
    if (auto problem = saveScenario(m_files.path, *m_files.asWritten, scenario))
        return problem;
    const auto same = std::find_if(m_scenarios.begin(), m_scenarios.end(),
                                   [&](const Scenario& other) { return other.name == scenario.name; });
    (same == m_scenarios.end() ? m_scenarios.emplace_back() : *same) = scenario;
    emit saved();
    return std::nullopt;
}

} // namespace faultmap
