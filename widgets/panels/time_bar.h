#pragma once

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace faultmap {

/// The time slider. Its last stop is now; it is coloured while it stands on any other.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    struct Content {
        int pastMoments = 0;
        int position = 0; ///< `pastMoments` is now.
        bool isPast = false;
        QString text;
        QString detail;
    };

    explicit TimeBar(QWidget* parent = nullptr);
    /// Hides itself while there is nothing to replay.
    void setContent(const Content& content);

signals:
    void moved(int position);
    void nowRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QLabel* m_detail;
    QToolButton* m_earlier;
    QSlider* m_slider;
    QToolButton* m_later;
    QToolButton* m_now;
    bool m_isPast = false;
};

} // namespace faultmap
