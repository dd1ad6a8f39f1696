#pragma once

#include "model/cluster/ids.h"
#include "model/cluster/workloads.h"
#include "widgets/diagrams/drawing/look.h"

#include <QPicture>
#include <QRectF>
#include <QString>

#include <limits>
#include <memory>

namespace faultmap {

/// What a shape stands for, and what a click on it does.
struct Target {
    enum class Click : std::uint8_t {
        Act,    ///< Fails or inspects the part, by the window's mode.
        Select, ///< Only selects it: the shape is a way to get about.
        Zoom,
        ChooseDimension,
    };

    Target() = default;
    Target(Part subject, Click onClick = Click::Act) : part(subject), click(onClick) {}
    template <PartKind Kind>
    Target(PartId<Kind> id) : part(id)
    {
    }
    static Target choosing(Dimension chosen)
    {
        Target target({}, Click::ChooseDimension);
        target.dimension = chosen;
        return target;
    }
    static Target zooming() { return {{}, Click::Zoom}; }

    explicit operator bool() const { return part || click != Click::Act; }
    bool operator==(const Target&) const = default;

    Part part;
    Click click = Click::Act;
    Dimension dimension{};
};

/// The cables that one shape stands for.
using CableBundle = std::shared_ptr<const std::vector<CableId>>;

struct Box {
    QRectF rect;
    Look look;
    bool markAtLeft = false; ///< A label takes the middle.
    float radius = 3;
    Target target;
    CableBundle cables;
};

struct Wire {
    enum class Shape : std::uint8_t {
        Straight,
        Curve, ///< Leaves and arrives horizontally.
        Band,  ///< The same, and as wide at every zoom as the drawing says.
        Arc,   ///< Bulges upwards.
    };

    QPointF from;
    QPointF to;
    Look look{Tint::Wire};
    float width = 1;
    Shape shape = Shape::Straight;
    Target target;
    CableBundle cables;
};

struct LabelStyle {
    float size = 11;
    Look look{Tint::Ink};
    bool bold = false;
    Qt::AlignmentFlag align = Qt::AlignLeft;
    bool onFill = false; ///< It lies on a box of this look.

    LabelStyle in(Look other) const { return {size, other, bold, align, onFill}; }
    LabelStyle centred() const { return {size, look, bold, Qt::AlignHCenter, onFill}; }
    LabelStyle right() const { return {size, look, bold, Qt::AlignRight, onFill}; }
};

namespace text {
inline constexpr LabelStyle heading{14, {Tint::Ink}, true};
inline constexpr LabelStyle name{12, {Tint::Ink}, true};
inline constexpr LabelStyle body{12, {Tint::Ink}};
inline constexpr LabelStyle note{11, {Tint::Muted}};
} // namespace text

/// One line of text that never leaves its box: the painter resizes it, shortens it or leaves it out.
struct Label {
    QRectF box;
    QString text;
    LabelStyle style;
    Target target;
    QString brief; ///< Shown when `text` does not fit.
};

/// Screen pixels for each unit of the drawing.
struct ZoomRange {
    double from = 0;
    double below = std::numeric_limits<double>::infinity();

    bool contains(double scale) const { return scale >= from && scale < below; }
};

/// Shapes that lie together and show at the same zooms, so that they are skipped together.
struct Patch {
    ZoomRange zoom;
    QRectF bounds;
    std::vector<Box> plates; ///< Under the wires.
    std::vector<Wire> wires;
    std::vector<Box> boxes;
    std::vector<Label> labels;
};

/// Keeps a faulty part in sight while it is too small to see.
struct Pin {
    QPointF at;
    Look look;
    Target target;
    double belowZoom = 0;
};

/// Lines over one x axis. Qt Charts turns it into `picture`, which can only be done on the main thread.
struct Chart {
    struct Series {
        QString title;
        Look look;
        std::vector<QPointF> points;
    };

    static constexpr int textSize = 12;

    QRectF rect;
    QString xTitle;
    Series left;
    Series right;
    QPicture picture = QPicture();
    QSizeF pictureSize;
};

/// A piece that can be printed by itself when the whole is too large for a page.
struct Section {
    QRectF rect;
    double legibleZoom = 0;
};

struct LegendEntry {
    Look look;
    QString meaning;
};

struct Drawing {
    QRectF bounds;
    double legibleZoom = 0; ///< From here on, every label has room.
    std::vector<Patch> patches;
    std::vector<Pin> pins; ///< Worst first.
    std::vector<Chart> charts;
    std::vector<Section> sections;
    std::vector<LegendEntry> legend;
    QString caption; ///< How to read it.
    QString notice;  ///< Set when there is nothing to show: what is missing, and how to add it.
};

} // namespace faultmap
