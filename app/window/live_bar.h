#pragma once

#include "app/window/live_feed.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace faultmap {

/// Says where live counters come from and how old they are, and holds the actions that start them.
class LiveBar : public QWidget {
    Q_OBJECT

public:
    explicit LiveBar(Document& document);

    LiveFeed& feed() { return m_feed; }
    QList<QAction*> makeActions();

signals:
    void refused(const QString& why);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool hasCluster();
    void askForFolder();
    void askForServer();
    bool isAlarming() const;
    /// A word for the state, and a sentence about it.
    std::pair<QString, QString> status() const;
    void refresh();

    Document& m_document;
    LiveFeed m_feed;
    QTimer m_clock;
    QLabel* m_state;
    QLabel* m_detail;
    QToolButton* m_poll;
    QToolButton* m_pause;
};

} // namespace faultmap
