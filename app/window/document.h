#pragma once

#include "app/window/opening.h"
#include "widgets/canvas/latest_task.h"

namespace faultmap {

/// The files that are open. They are read on a worker, and a failure leaves what was open as it was.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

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
    QString sourcePath() const;
    /// Whether the open cluster is that of `source()`. It is not while the text has errors or is being read, and a
    /// change worked out from the cluster must then wait.
    bool isSourceCurrent() const;
    /// What `source()` says, without assumed or discovered jobs. Null unless the source is current.
    SharedCluster sourceCluster() const;
    /// One step of undo, with a label such as "add job x". `changed` follows once the text is read, unless it has
    /// errors.
    void edit(std::string newSource, const QString& label);
    /// Opens a cluster that has no file yet, and so counts as modified. False if the user would rather keep the unsaved
    /// edits that it would replace.
    bool openUntitled(std::string source, const QString& suggestedName);
    /// Whether there are unsaved edits. Simulated faults are none.
    bool isModified() const;
    /// Asks what is to become of unsaved edits, if any; false means stay. Whatever opens a cluster asks by itself.
    bool confirmDiscard();
    /// Writes the source to the open file, without questions. Refuses if there is none, or if it has changed outside.
    std::optional<Diagnostic> save();

    /// Whether scenarios can be written into the file that is open.
    bool isEditable() const;
    /// Writes the cluster to a new file, which is then the open one.
    std::optional<Diagnostic> saveAs(const QString& path);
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

private:
    struct GivenReadings {
        std::shared_ptr<const Readings> readings;
        QString origin;
        std::vector<Diagnostic> notes;
    };

    bool showsPastWork() const { return files().asWritten != m_files.asWritten; }
    void loadWaitingReadings();
    void load(OpenFiles onto, const QStringList& paths, const QStringList& dumps = {});
    void take(Loaded<OpenFiles> loaded);

    OpenSettings m_settings;
    OpenFiles m_files;
    std::optional<OpenFiles> m_past;
    QStringList m_loadingPaths;
    QStringList m_loadingDumps;
    ImportOptions m_loadingOptions;
    ImportOptions m_openOptions; ///< Those that the open cluster and its dumps were read with.
    std::vector<Scenario> m_scenarios;
    std::optional<GivenReadings> m_waiting;
    LatestTask<Loaded<OpenFiles>> m_task;
};

} // namespace faultmap
