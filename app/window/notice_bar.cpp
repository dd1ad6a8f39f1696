#include "app/window/notice_bar.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace faultmap {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent), m_message(new QLabel)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setMinimumWidth(1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 5, 10, 6);
    row->addWidget(m_message, 1);
}

void NoticeBar::setMessage(const QString& text)
{
    m_message->setText(text);
}

QToolButton* NoticeBar::addButton(const QString& text)
{
    auto* button = new QToolButton;
    button->setObjectName("button");
    button->setText(text);
    button->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(button);
    return button;
}

} // namespace faultmap
