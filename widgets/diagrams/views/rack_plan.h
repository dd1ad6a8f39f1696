#pragma once

#include "widgets/diagrams/scope.h"

#include <QRectF>
#include <QString>

namespace faultmap {

/// A rack, or a stand-in for what has none. Rectangles inside it count from its top left.
struct Enclosure {
    struct Item {
        Part part; ///< A host, a switch, an egress or an NVLink domain.
        QRectF rect;
        QString name;
    };

    RackId rack;
    QString title;
    QSizeF size;
    std::vector<Item> items;
};

/// Enclosures that belong side by side: a stated row, or all the others.
struct RackRow {
    QString title;
    std::vector<Enclosure> enclosures;
};

std::vector<RackRow> planRacks(const Cluster& cluster, const Scope& scope);

/// Where a GPU is drawn in its host's box.
QRectF gpuCellIn(const QRectF& host, int gpu, int gpus);
QRectF hostNameIn(const QRectF& host, int gpus);

} // namespace faultmap
