#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace faultmap {

/// Files that open together: a built-in sample, or what was open lately.
struct SampleSet {
    QString title;
    QString shows; ///< One line.
    QStringList paths;
};

/// What the window shows while nothing is open: what to drop, the ways to open, and the samples.
class WelcomeScreen : public QScrollArea {
    Q_OBJECT

public:
    WelcomeScreen(const std::vector<SampleSet>& incidents, const std::vector<SampleSet>& clusters,
                  QWidget* parent = nullptr);

    /// Shows the first few.
    void setRecent(const std::vector<SampleSet>& recent);

signals:
    void recentChosen(const QStringList& paths);
    void newRequested();
    void openRequested();
    void importRequested();
    void sampleChosen(const QStringList& paths);

private:
    QWidget* makeDropZone();
    QBoxLayout* makeColumn(const QString& title, const std::vector<SampleSet>& samples);

    QWidget* m_recent;
    QWidget* m_recentButtons = nullptr;
};

} // namespace faultmap
