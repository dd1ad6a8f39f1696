#pragma once

#include "widgets/diagrams/drawing/drawing_painter.h"

#include <QWidget>

namespace faultmap {

/// The whole drawing in a corner, with a frame round what the canvas shows. Clicking or dragging moves the frame.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(QWidget* parent);

    void setDrawing(std::shared_ptr<const Drawing> drawing);
    void setVisiblePiece(const QRectF& piece);

signals:
    void moved(QPointF centre);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Viewport viewport() const;

    std::shared_ptr<const Drawing> m_drawing;
    QRectF m_piece;
    Theme m_pictureTheme = Theme::Light;
    QPixmap m_picture; ///< Null until it is first needed.
};

} // namespace faultmap
