#pragma once

#include "widgets/panels/welcome_screen.h"

class QMenu;
class QSettings;

namespace faultmap {

/// The clusters that were last opened or saved, newest first. Each is a cluster file, or the dumps of an import.
class RecentFiles : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void keepIn(QSettings& settings);
    /// Built-in samples and designs without a file are passed over.
    void note(const QStringList& paths);
    /// One that is missing is dropped from the list instead.
    void open(const QStringList& paths);
    std::vector<SampleSet> described() const;
    /// It lists them anew each time that it opens.
    QMenu* makeMenu(QWidget* parent);

signals:
    void changed();
    void openRequested(const QStringList& paths);
    void notice(const QString& message);

private:
    void fill(QMenu& menu);
    void load();
    void store();

    QSettings* m_settings = nullptr;
    QList<QStringList> m_entries;
};

} // namespace faultmap
