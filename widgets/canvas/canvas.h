#pragma once

#include "widgets/diagrams/drawing/drawing_painter.h"
#include "widgets/diagrams/drawing/hit_test.h"

#include <QWidget>

namespace faultmap {

class Minimap;

/// Shows a Drawing with its legend: zooms, pans, and says what the pointer or the keyboard is on.
class Canvas : public QWidget {
    Q_OBJECT

public:
    using PartTest = std::function<bool(Part)>;
    /// Three of these lead from the largest overview to a single NIC.
    static constexpr double zoomStep = 2.8;

    explicit Canvas(QWidget* parent = nullptr);

    /// With `keepPlace`, and a drawing of about the same extent, the zoom and the position stay.
    void setDrawing(std::shared_ptr<const Drawing> drawing, bool keepPlace);
    const Drawing& drawing() const { return *m_drawing; }
    const Viewport& viewport() const { return m_viewport; }

    void setSelected(PartTest isSelected);
    /// What the part under the pointer would take with it.
    void setTakenAlong(const PartTest& isTakenAlong);

    /// While picking, the left button draws a band, the other buttons pan, and there is no context menu.
    void setPicking(bool picking);
    bool isPicking() const { return m_picking; }
    /// What has been picked so far. It has to be said again for each new drawing.
    void setPicked(const PartTest& isPicked);

    void fit();
    void zoomBy(double factor);
    /// Brings the part into sight, large enough to read. Returns false if the drawing does not show it.
    bool reveal(Part part);

signals:
    void activated(const faultmap::Pick& hit);
    /// The keyboard moved on to this shape.
    void focused(const faultmap::Pick& hit);
    void hovered(const std::optional<faultmap::Pick>& hit);
    void menuRequested(const faultmap::Pick& hit, QPoint globalPosition);
    void backgroundClicked();
    void pickingChanged();
    /// A band was drawn round this piece of the drawing.
    void banded(const QRectF& area, Qt::KeyboardModifiers modifiers);

protected:
    /// Where in the window a card of this size hides the least of what is hovered and what that would take along.
    QPoint placeClearOfOutlines(QSize card) const;

    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Viewport wholeView() const;
    void relayOut();
    void moveTo(QPointF centre, double scale);
    void zoomAt(QPointF devicePoint, double factor);
    void activate(const Pick& hit, QPointF devicePoint);
    void stepFocus(QPointF direction);
    void setHover(std::optional<Pick> hit);
    std::optional<Pick> hitAt(QPointF devicePoint) const;
    void paintOutlines(QPainter& painter, const std::vector<QRectF>& outlines, const QPen& pen) const;
    void paintPicking(QPainter& painter, QColor colour) const;

    std::shared_ptr<const Drawing> m_drawing = std::make_shared<const Drawing>();
    DrawingPainter m_painter;
    Minimap* m_minimap;
    Viewport m_viewport;
    bool m_fitted = true;
    PartTest m_isSelected;
    std::vector<QRectF> m_selectedOutlines;
    std::vector<QRectF> m_takenOutlines;
    std::optional<Pick> m_hover;
    std::optional<Pick> m_focus;
    std::optional<QPointF> m_pressedAt;
    bool m_dragging = false;
    bool m_picking = false;
    std::vector<QRectF> m_pickedOutlines;
    std::optional<QRectF> m_band; ///< In the drawing, from where the button went down.
};

} // namespace faultmap
