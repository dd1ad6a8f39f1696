#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>
#include <optional>

class QLabel;
class QProgressBar;
class QToolButton;

namespace faultmap {

/// Passing messages, and what is going on in the background once it has gone on long enough to notice.
class ActivityIndicator : public QWidget {
    Q_OBJECT

public:
    struct Activity {
        QString text;
        std::optional<int> percent;
        std::function<void()> cancel; ///< Empty if it cannot be cancelled.
    };
    using Source = std::function<std::optional<Activity>()>;

    ActivityIndicator(Source source, QWidget* parent = nullptr);
    /// Call when work may have started or ended.
    void watch();
    /// Shows a message for a while.
    void say(const QString& message);

private:
    void refresh();

    Source m_source;
    QTimer m_timer;
    QTimer m_messageTimer;
    QLabel* m_message;
    QLabel* m_text;
    QProgressBar* m_bar;
    QToolButton* m_cancel;
};

} // namespace faultmap
