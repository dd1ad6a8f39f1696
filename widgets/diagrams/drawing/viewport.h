#pragma once

#include <QRectF>

#include <algorithm>

namespace faultmap {

/// Which piece of a drawing shows in which rectangle of a device.
struct Viewport {
    QRectF device;
    QPointF centre; ///< In the drawing.
    double scale = 1;

    static Viewport fitting(const QRectF& piece, const QRectF& device, double maxScale)
    {
        if (piece.isEmpty() || device.isEmpty())
            return {device, piece.center(), 1};
        return {device, piece.center(),
                std::min({device.width() / piece.width(), device.height() / piece.height(), maxScale})};
    }

    QPointF map(QPointF point) const { return (point - centre) * scale + device.center(); }
    QRectF map(const QRectF& rect) const { return {map(rect.topLeft()), rect.size() * scale}; }
    QPointF unmap(QPointF point) const { return (point - device.center()) / scale + centre; }
    QRectF visible() const { return {unmap(device.topLeft()), device.size() / scale}; }
};

} // namespace faultmap
