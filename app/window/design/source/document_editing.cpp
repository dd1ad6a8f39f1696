#include "app/window/document.h"

#include "app/window/design/source/source_file.h"
#include "app/window/design/source/source_text.h"
#include "model/formats/cluster_file/scenario_saving.h"

#include <QFileInfo>

namespace faultmap {
namespace {

bool holdsText(const SharedText& shared, const std::string& text)
{
    return shared && *shared == text;
}

Diagnostic refusalAbout(const QString& path, Message why)
{
    return {Diagnostic::Level::Error, {path.toStdString()}, std::move(why)};
}

void putScenario(std::vector<Scenario>& scenarios, const Scenario& scenario)
{
    const auto same = std::ranges::find(scenarios, scenario.name, &Scenario::name);
    (same == scenarios.end() ? scenarios.emplace_back() : *same) = scenario;
}

} // namespace

void Document::connectSource()
{
    m_typing.setSingleShot(true);
    m_typing.setInterval(350);
    connect(&m_typing, &QTimer::timeout, this, &Document::loadWhatWaits);
    connect(m_text.get(), &SourceText::changed, this, &Document::followText);
    connect(m_file.get(), &SourceFile::read, this, &Document::followDisk);
    connect(m_file.get(), &SourceFile::gone, this, [this] { setDiskState(DiskState::Gone); });
}

const std::string& Document::source() const
{
    return *m_text->text();
}

QUndoStack& Document::undoStack()
{
    return m_text->undoStack();
}

SourceState Document::sourceState() const
{
    if (!m_files.study || holdsText(m_files.source, source()))
        return SourceState::Current;
    return holdsText(m_brokenText, source()) ? SourceState::Broken : SourceState::Reading;
}

const std::vector<Diagnostic>& Document::sourceProblems() const
{
    return sourceState() == SourceState::Broken ? m_sourceErrors : m_sourceNotes;
}

std::vector<Diagnostic> Document::problems() const
{
    if (sourceState() != SourceState::Broken)
        return m_notes;
    std::vector<Diagnostic> all = m_sourceErrors;
    const std::string name = sourcePath().toStdString();
    std::ranges::copy_if(m_notes, std::back_inserter(all),
                         [&](const Diagnostic& note) { return note.where.file != name; });
    return all;
}

void Document::edit(const std::string& newSource, const QString& label)
{
    if (m_files.study)
        m_text->replace(newSource, label);
}

void Document::type(const std::string& newSource)
{
    if (m_files.study)
        m_text->type(newSource);
}

void Document::followText(bool wasTyped)
{
    if (m_isTaking)
        return;
    if (m_loading != Loading::Files)
        m_task.cancel();
    if (m_diskState == DiskState::Reloading)
        m_diskState = DiskState::Changed;
    wasTyped ? m_typing.start() : m_typing.stop();
    loadWhatWaits();
    emit sourceChanged();
    emit sourceStateChanged();
    if (sourceState() != SourceState::Reading)
        emit problemsChanged();
}

/// The text of the files that were just read becomes the source. A reload is a step that can be undone.
void Document::adoptText(bool isSameDocument)
{
    m_isTaking = true;
    isSameDocument ? m_text->replace(*m_files.source, tr("reload")) : m_text->reset(m_files.source);
    m_isTaking = false;
    m_typing.stop();
    m_brokenText.reset();
    m_diskState = DiskState::InStep;
    m_diskText.reset();
    const bool isUntitled = m_loading == Loading::Files && m_loadingText;
    m_text->setSaved(isUntitled ? nullptr : m_files.source);
    const bool hasFile = !m_files.imported && !m_files.path.startsWith(":/") && QFileInfo(m_files.path).isFile();
    if (m_loading == Loading::Files)
        m_file->watch(hasFile ? m_files.path : QString());
    // Not yet, since whoever shares the undo stack clears it on hearing of a new document.
    if (isUntitled && m_loadingText == m_recovering.lastValid)
        connect(this, &Document::presentChanged, this, &Document::adoptRecovered, Qt::SingleShotConnection);
}

std::optional<UnsavedEdits> Document::unsavedEdits() const
{
    if (!m_files.study || !isModified())
        return std::nullopt;
    const QString path = sourcePath();
    return UnsavedEdits{path.startsWith(":/") ? path : QFileInfo(path).absoluteFilePath(), m_text->text(),
                        m_files.source, m_files.imported ? nullptr : m_text->saved()};
}

void Document::recover(const UnsavedEdits& edits)
{
    if (!confirmDiscard())
        return;
    m_recovering = edits;
    m_loadingOptions = m_settings.import;
    loadText(Loading::Files, {.path = edits.path}, edits.lastValid);
    m_givenUp = m_text->text();
}

/// The edits are one step, and undoing it leads back to what was saved.
void Document::adoptRecovered()
{
    const UnsavedEdits edits = std::exchange(m_recovering, {});
    m_isTaking = true;
    m_text->reset(edits.saved ? edits.saved : edits.lastValid);
    m_text->replace(*edits.text, tr("the recovered edits"));
    m_isTaking = false;
    m_text->setSaved(edits.saved);
    m_file->watch(edits.path.startsWith(":/") ? QString() : edits.path);
    emit recovered(edits.text);
}

void Document::followDisk(const Loaded<InputText>& contents)
{
    if (!contents.value) {
        setDiskState(DiskState::Broken);
        m_showsDiskErrors = true;
        emit diagnosed(contents.diagnostics);
        return;
    }
    const std::string& text = contents.value->text;
    if (text == source() && isModified())
        m_text->setSaved(m_text->text());
    if (holdsText(m_text->saved(), text)) {
        setDiskState(DiskState::InStep);
        if (std::exchange(m_showsDiskErrors, false))
            emit diagnosed(problems());
    } else if (!holdsText(m_diskText, text)) {
        setDiskState(isModified() ? DiskState::Changed : DiskState::Reloading,
                     std::make_shared<const std::string>(text));
    }
}

void Document::setDiskState(DiskState state, SharedText text)
{
    const bool wasReloading = isLoading() && m_loading == Loading::DiskText;
    if (wasReloading)
        m_task.cancel();
    m_diskState = state;
    m_diskText = std::move(text);
    loadWhatWaits();
    emit sourceStateChanged();
    if (wasReloading)
        emit loadingChanged();
}

void Document::takeDiskText()
{
    if (const SharedText text = m_diskText) {
        m_text->replace(*text, tr("reload"));
        m_text->setSaved(text);
        setDiskState(DiskState::InStep);
    }
}

void Document::overruleDiskText()
{
    if (m_diskText) {
        m_text->setSaved(m_diskText);
        setDiskState(DiskState::InStep);
    }
}

bool Document::isModified() const
{
    return m_text->isModified();
}

bool Document::confirmDiscard()
{
    return !isModified() || (m_askToDiscard && m_askToDiscard());
}

bool Document::isEditable() const
{
    const QFileInfo file(m_file->path());
    return !m_file->path().isEmpty() && (file.exists() ? file : QFileInfo(file.path())).isWritable();
}

bool Document::hasChangedOutside() const
{
    if (!QFileInfo(m_file->path()).isFile())
        return false;
    const std::optional<InputText> stored = readInputText(m_file->path()).value;
    return !stored || (!holdsText(m_text->saved(), stored->text) && stored->text != source());
}

std::optional<Diagnostic> Document::save()
{
    if (m_file->path().isEmpty())
        return refusalAbout(sourcePath(), Message("this cluster has no file yet; save it under a name"));
    if (hasChangedOutside())
        return refusalAbout(m_files.path, Message("another program has changed the file, so it was not overwritten"));
    return saveAs(m_file->path());
}

std::optional<Diagnostic> Document::saveAs(const QString& path)
{
    const auto isTarget = [&](const QString& dump) { return QFileInfo(dump) == QFileInfo(path); };
    if (m_files.imported && (isTarget(m_files.path) || std::ranges::any_of(m_files.importedFrom, isTarget)))
        return refusalAbout(path, Message("this is the file that was imported; choose another name"));
    const std::optional<QByteArray> encoded = m_file->encode(source(), path);
    if (auto problem = saveFile(path, encoded ? *encoded : QByteArray::fromStdString(source())))
        return problem;
    m_wasRecoded = !encoded;
    m_files.path = path;
    m_files.imported = false;
    if (m_past)
        m_past->path = path;
    markSaved();
    return std::nullopt;
}

void Document::markSaved()
{
    m_text->setSaved(m_text->text());
    m_file->watch(m_files.path);
    setDiskState(DiskState::InStep);
    if (std::exchange(m_showsDiskErrors, false))
        emit diagnosed(problems());
    emit saved();
}

std::optional<Diagnostic> Document::addScenario(const Scenario& scenario)
{
    if (showsPastWork())
        return refusalAbout(m_files.path,
                            Message("the jobs of a past moment are shown; go back to now to save a scenario"));
    if (!isSourceCurrent())
        return refusalAbout(m_files.path, Message("the source has errors; correct them to save a scenario"));
    const Parsed<std::string> text = withScenario({sourcePath().toStdString(), source()}, *m_files.asWritten, scenario);
    if (!text)
        return refusalAbout(m_files.path, Message("the scenario was not saved: %1", text.error()));
    const bool reachesDisk = !isModified() && isEditable();
    if (reachesDisk)
        if (auto problem = saveScenario(m_files.path, *m_files.asWritten, scenario))
            return problem;

    // Nothing else has changed, so the cluster need not be read again, and a sweep of it stays. With jobs from
    // elsewhere, though, the faults' ids are not those of the source.
    if (!m_files.listedWork) {
        Cluster said = *m_files.ofSource;
        putScenario(said.scenarios, scenario);
        m_scenarios = said.scenarios;
        m_files.ofSource = std::make_shared<const Cluster>(std::move(said));
        m_files.source = std::make_shared<const std::string>(*text);
    }
    m_text->replace(*text, tr("save the scenario %1").arg(QString::fromStdString(scenario.name)));
    reachesDisk ? markSaved() : emit saved();
    return std::nullopt;
}

} // namespace faultmap
