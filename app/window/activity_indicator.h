#pragma once

#include <QFrame>
#include <QTimer>

#include <functional>
#include <optional>

class QLabel;
class QProgressBar;
class QToolButton;

namespace faultmap {

/// Passing messages, and what is going on in the background once it has gone on long enough to notice.
/// It floats over a corner of the diagram, so that it has room for whole sentences and moves nothing.
class ActivityIndicator : public QFrame {
    Q_OBJECT

public:
    struct Activity {
        QString text;
        std::optional<int> percent;
        std::function<void()> cancel; ///< Empty if it cannot be cancelled.
    };
    using Source = std::function<std::optional<Activity>()>;

    ActivityIndicator(Source source, QWidget& over);
    /// Call when work may have started or ended.
    void watch();
    /// Shows a message for a while, or until it is clicked.
    void say(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();
    void place();

    Source m_source;
    QTimer m_timer;
    QTimer m_messageTimer;
    QLabel* m_message;
    QWidget* m_progress;
    QLabel* m_text;
    QProgressBar* m_bar;
    QToolButton* m_cancel;
};

} // namespace faultmap
