#pragma once

#include "widgets/canvas/latest_task.h"
#include "widgets/diagrams/views.h"

#include <QWidget>

namespace faultmap {

class Canvas;
class LinkedText;

/// A small view of one design, healthy or with one part failed.
class ComparedPicture : public QWidget {
    Q_OBJECT

public:
    explicit ComparedPicture(QWidget* parent = nullptr);

    void setDesign(const QString& title, std::shared_ptr<const Study> study);
    void draw(View view, Part failed);

private:
    QString m_title;
    std::shared_ptr<const Study> m_study;
    LinkedText* m_caption;
    Canvas* m_canvas;
    LatestTask<Drawing> m_task;
};

} // namespace faultmap
