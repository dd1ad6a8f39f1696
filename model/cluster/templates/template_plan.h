#pragma once

#include "model/cluster/templates/template_request.h"

#include <variant>

namespace faultmap {

/// What stands above the leaves of one plane. With two tiers, they are all one block.
struct ClosShape {
    int leavesPerBlock = 0;
    int spinesPerBlock = 0; ///< 0 where a plane is a single switch.
    int coresPerSpine = 0;  ///< 0 with two tiers.
};

struct DragonflyShape {
    int switchesPerGroup = 0;
    int localCables = 0;  ///< Between two switches of a group.
    int globalCables = 0; ///< Between two switches of different groups, if they are joined.
    int stride = 1;       ///< Two groups are joined at every so many of their switches.
};

/// The arithmetic of a design that can be built. A unit is the hosts that share their leaves.
struct TemplatePlan {
    TemplateRequest request;
    int gpusPerHost = 0;
    int hosts = 0;
    int hostsPerUnit = 0;
    int hostsPerRack = 0;
    int leavesPerUnit = 0;
    int uplinks = 0; ///< Of one leaf; in a Dragonfly, the ports that it keeps for other groups.
    int planes = 1;  ///< Networks with no cable between them.
    std::variant<ClosShape, DragonflyShape> shape;

    int units() const { return hosts / hostsPerUnit; }
    int leaves() const { return units() * leavesPerUnit; }
};

/// The possible numbers of GPUs next to the one asked for, with all else the same.
struct NearestSizes {
    std::optional<int> below;
    std::optional<int> above;
};

struct TemplateRefusal {
    Message reason;
    NearestSizes sizes;
    std::optional<int> radix; ///< Where no size is possible, the next radix with which one is.
};

/// Quick at any size: it builds nothing.
std::variant<TemplatePlan, TemplateRefusal> planTemplate(const TemplateRequest& request);
NearestSizes nearestSizes(const TemplateRequest& request);

} // namespace faultmap
