#pragma once

#include <QFrame>

class QLabel;
class QToolButton;

namespace faultmap {

/// A strip above the views, with a message in plain text and some buttons.
class NoticeBar : public QFrame {
protected:
    explicit NoticeBar(QWidget* parent = nullptr);

    void setMessage(const QString& text);
    QToolButton* addButton(const QString& text);

private:
    QLabel* m_message;
};

} // namespace faultmap
