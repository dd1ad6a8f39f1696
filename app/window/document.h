#pragma once

#include "app/window/opening.h"
#include "model/formats/input_text.h"
#include "widgets/canvas/latest_task.h"

#include <QTimer>

class QUndoStack;

namespace faultmap {

class SourceFile;
class SourceText;

enum class SourceState : std::uint8_t { Current, Reading, Broken };

/// How the file on disk stands to the text that was last read from it or saved.
enum class DiskState : std::uint8_t {
    InStep,
    Reloading,
    Changed, ///< And there are unsaved edits, so the user must choose.
    Broken,
    Gone,
};

/// All that it takes to carry on after a crash.
struct UnsavedEdits {
    QString path; ///< Absolute; or a built-in one, for a sample or a design without a file.
    SharedText text;
    SharedText lastValid; ///< What the views show, which differs if the text has errors.
    SharedText saved;     ///< What the file held when last read or written. Null if there never was one.
};

/// The files that are open. They are read on a worker, and a failure leaves what was open as it was.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    void setSettings(const OpenSettings& settings) { m_settings = settings; }
    const OpenSettings& settings() const { return m_settings; }
    void open(const QStringList& paths);
    /// Replaces the cluster with that of these dumps. The options hold for a reload too.
    void openImport(const QStringList& paths, const ImportOptions& options);
    void reload();
    void setAssumeJob(bool assume);
    /// Shows these in the place of the open counters; view, selection and simulated faults stay. While something else
    /// is being read they wait for it, and newer ones overtake them. `origin` says where they came from, in words.
    void showReadings(std::shared_ptr<const Readings> readings, const QString& origin,
                      std::vector<Diagnostic> notes = {});
    void closeCounters();
    /// Compares the cluster with fresh dumps of its fabric, in the place of any earlier ones. What they lack is
    /// observed to have failed.
    void layOver(const QStringList& dumps);
    void layOver(const QStringList& dumps, const ImportOptions& options);
    void closeDumps();
    void cancel();

    /// The cluster file's text as edited, in UTF-8 with LF line ends; for an import, what saving would write.
    const std::string& source() const;
    /// The name that diagnostics of the source carry. It need not be a file on disk.
    QString sourcePath() const { return m_files.sourcePath(); }
    /// Whether the open cluster is that of `source()`. It is not while the text has errors or is being read, and a
    /// change worked out from the cluster must then wait.
    bool isSourceCurrent() const { return m_files.study && sourceState() == SourceState::Current; }
    SourceState sourceState() const;
    /// The errors of the source, or else its warnings. Of an earlier text while it is being read.
    const std::vector<Diagnostic>& sourceProblems() const;
    /// Those, and what was noted of the other open files.
    std::vector<Diagnostic> problems() const;
    /// What `source()` says, without assumed or discovered jobs. Null unless the source is current.
    SharedCluster sourceCluster() const { return isSourceCurrent() ? m_files.ofSource : nullptr; }
    /// One step of undo, with a label such as "add job x". `changed` follows once the text is read, unless it has
    /// errors.
    void edit(const std::string& newSource, const QString& label);
    /// An edit that merges with the keys before it, and is read once typing pauses.
    void type(const std::string& newSource);
    QUndoStack& undoStack();
    /// Opens a cluster that has no file yet, and so counts as modified. False if the user would rather keep the unsaved
    /// edits that it would replace.
    bool openUntitled(std::string source, const QString& suggestedName);
    /// Whether there are unsaved edits. Simulated faults are none.
    bool isModified() const;
    std::optional<UnsavedEdits> unsavedEdits() const;
    /// Opens these as edits that are still unsaved. A file that has changed meanwhile counts as changed outside.
    void recover(const UnsavedEdits& edits);
    /// Asks what is to become of unsaved edits, if any; false means stay. Whatever opens a cluster asks by itself.
    bool confirmDiscard();
    /// Without a question, unsaved edits are never given up.
    void setDiscardQuestion(std::function<bool()> ask) { m_askToDiscard = std::move(ask); }
    /// Writes the source to the open file, without questions. Refuses if there is none, or if it has changed outside.
    std::optional<Diagnostic> save();

    /// Looks at the disk now.
    bool hasChangedOutside() const;
    /// Whether the last save was in UTF-8 because the file's own encoding could not hold the text.
    bool wasRecoded() const { return m_wasRecoded; }
    DiskState diskState() const { return m_diskState; }
    /// Whether the file has another text than the one that was last read from it.
    bool hasDiskText() const { return m_diskText != nullptr; }
    /// Puts that text in the place of the source, as a step that can be undone.
    void takeDiskText();
    /// Lets the next save overwrite that text.
    void overruleDiskText();

    /// Whether there is an open cluster file that can be written.
    bool isEditable() const;
    /// Writes the source to a file, whatever that holds. It is then the open one.
    std::optional<Diagnostic> saveAs(const QString& path);
    /// An edit, which is saved at once unless there are other unsaved ones.
    std::optional<Diagnostic> addScenario(const Scenario& scenario);

    /// Shows a past moment until anything is opened; given readings go on arriving behind it. None ends it.
    void showPast(std::optional<OpenFiles> past);

    /// What is on show.
    const OpenFiles& files() const { return m_past ? *m_past : m_files; }
    const OpenFiles& present() const { return m_files; }
    const std::vector<Scenario>& scenarios() const
    {
        return showsPastWork() ? files().asWritten->scenarios : m_scenarios;
    }
    bool isLoading() const { return m_task.isPending(); }
    /// Loading files that were asked for, as opposed to an edit or a change outside.
    bool isOpening() const { return isLoading() && m_loading == Loading::Files; }
    bool isBusy() const { return isLoading() || m_typing.isActive(); }

signals:
    void changed(const faultmap::OpenFiles& before);
    /// `wasPolled` if only the readings changed, to newer ones from the same origin.
    void presentChanged(bool wasPolled);
    /// The errors of what failed to open, or the notes and warnings of what is open.
    void diagnosed(const std::vector<faultmap::Diagnostic>& diagnostics);
    /// The path of the open file, or its scenarios.
    void saved();
    void loadingChanged();
    /// At once, whenever the text changes.
    void sourceChanged();
    /// Whether the source is current, modified or free of errors may have changed.
    void sourceStateChanged();
    /// `problems` has changed through an edit, which is no reason to put them in the user's way.
    void problemsChanged();
    void notice(const QString& text);
    /// The edits with this text have been opened.
    void recovered(const faultmap::SharedText& text);

private:
    enum class Loading : std::uint8_t { Files, Source, DiskText };

    struct GivenReadings {
        std::shared_ptr<const Readings> readings;
        QString origin;
        std::vector<Diagnostic> notes;
    };

    bool showsPastWork() const { return files().asWritten != m_files.asWritten; }
    void loadWhatWaits();
    void loadWaitingReadings();
    void load(OpenFiles onto, const QStringList& paths, const QStringList& dumps = {});
    void loadText(Loading kind, OpenFiles onto, const SharedText& text);
    void take(Loaded<OpenFiles> loaded);
    void takeFiles(OpenFiles files, const std::vector<Diagnostic>& notes);
    void takeFailure(const std::vector<Diagnostic>& errors);
    bool mayOpen(const QString& path);
    void adoptText(bool isSameDocument);
    void adoptRecovered();
    void connectSource();
    void followText(bool wasTyped);
    void followDisk(const Loaded<InputText>& contents);
    void setDiskState(DiskState state, SharedText text = {});
    void markSaved();

    OpenSettings m_settings;
    OpenFiles m_files;
    std::optional<OpenFiles> m_past;
    QStringList m_loadingPaths;
    QStringList m_loadingDumps;
    ImportOptions m_loadingOptions;
    ImportOptions m_openOptions; ///< Those that the open cluster and its dumps were read with.
    std::vector<Scenario> m_scenarios;
    std::optional<GivenReadings> m_waiting;
    std::vector<Diagnostic> m_notes; ///< Of all that is open.

    std::unique_ptr<SourceText> m_text;
    std::unique_ptr<SourceFile> m_file;
    QTimer m_typing;
    Loading m_loading = Loading::Files;
    SharedText m_loadingText;
    SharedText m_brokenText; ///< The last that was found to have errors.
    std::vector<Diagnostic> m_sourceErrors;
    std::vector<Diagnostic> m_sourceNotes;
    SharedText m_diskText;
    DiskState m_diskState = DiskState::InStep;
    bool m_showsDiskErrors = false;
    std::function<bool()> m_askToDiscard;
    SharedText m_givenUp;    ///< The text that the user has agreed to lose to what is being opened.
    bool m_isTaking = false; ///< Files are about to replace the open ones, so nothing else may start.
    bool m_wasRecoded = false;
    UnsavedEdits m_recovering;

    LatestTask<Loaded<OpenFiles>> m_task;
};

} // namespace faultmap
