#pragma once

#include "model/formats/prometheus/exposition.h"

/// What the exporters' labels mean.
namespace faultmap::prometheus {

/// A device as its labels alone describe it.
struct Labelled {
    Device device;
    std::int8_t lane = Sample::noLane; ///< An NVLink.
    bool isMigInstance = false;
    std::optional<double> upTo; ///< A histogram's bucket.
};
Labelled labelledBy(const Labels& labels, DeviceKind kind);

/// Names a switch's or an adapter's port by its node's description in the fabric, unless that is a maker's default.
void applyNodeDescription(Device& device, std::string_view description);

} // namespace faultmap::prometheus
