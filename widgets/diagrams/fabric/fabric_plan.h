#pragma once

#include "widgets/diagrams/drawing/drawing.h"
#include "widgets/diagrams/study.h"

#include <QLineF>

namespace faultmap {

struct PlacedSwitch {
    SwitchId id;
    QRectF rect;
    QString name;
    QString brief; ///< The end of the name, where that alone tells it from its neighbours.
};

/// A pod, or a tier's switches, on a card. Rectangles inside it count from its top left.
struct FabricCard {
    static constexpr double cellSize = 20;

    struct Row {
        HostId host; ///< None for a line that explains the others.
        QRectF label;
        QString name;
    };
    struct Cell {
        QPointF topLeft;
        GpuId gpu;    ///< None for an adapter that no GPU owns.
        Part adapter; ///< A NIC or an egress; none for a GPU that has no NIC.
    };
    /// The line down a column of cells.
    struct Stem {
        SwitchId leaf;
        QLineF line;
    };

    QRectF rect;
    double headerHeight = 0;
    QString title;
    QString subtitle; ///< Shown where there are no uplinks to report.

    std::vector<PlacedSwitch> switches;
    std::vector<SwitchId> leaves;
    std::vector<Row> rows;
    std::vector<Cell> cells;
    std::vector<Stem> stems;
    std::vector<Part> workloads;
    QRectF footer;

    /// What a bundle can end at: its switches, or else the NICs that hang on another tier's.
    std::vector<Part> ends;
};

/// Where everything in the Leaf / Spine view lies. It depends on the cluster alone, so it outlives faults.
struct FabricPlan {
    struct Zone {
        QRectF rect;
        QRectF titleRect;
        QString title;
    };
    struct Trunk {
        QLineF line;
        CableBundle cables; ///< Null for a bus that several bundles share.
        Wire::Shape shape = Wire::Shape::Straight;
        bool givesWay = false; ///< To its single links, when zoomed in.
    };

    QSizeF size{0, 0};
    double headingSize = 13;
    std::vector<Zone> zones;
    std::vector<FabricCard> cards;
    std::vector<PlacedSwitch> looseSwitches;
    std::vector<Trunk> trunks;
    IdVector<SwitchId, QRectF> switchRects; ///< Null for a switch that is not shown.
    bool inTiers = true;                    ///< Otherwise a trunk is the only line between its two ends.
    QString remark;

    /// Takes in another plan, moved by `offset`.
    void add(FabricPlan other, QPointF offset);
};

FabricPlan planFabric(const Study& study, const Scope& scope);

// The pieces of planFabric.

/// Cards for all pods in scope, by pod; a null rectangle stands for one that is not.
IdVector<PodId, FabricCard> planPodCards(const Study& study, const Scope& scope, double headingSize,
                                         bool withOwnSpines);
/// Cards for what is in no pod: management switches, and GPU hosts that reach no switch.
std::vector<FabricCard> planSideCards(const Study& study, const Scope& scope, double headingSize);
FabricCard planSwitchCard(const Cluster& cluster, const std::vector<SwitchId>& switches, Tier tier, double maxWidth,
                          double headingSize);
QSizeF looseSwitchSize(const Cluster& cluster, SwitchId id);

FabricPlan arrangeInTiers(const Study& study, const Scope& scope, double headingSize);
FabricPlan arrangeFreely(const Study& study, const Scope& scope, double headingSize, bool onRing);

} // namespace faultmap
