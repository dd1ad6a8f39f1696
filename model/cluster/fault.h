#pragma once

#include "model/cluster/ids.h"
#include "model/cluster/units.h"

#include <string>
#include <variant>
#include <vector>

namespace faultmap {

struct Fail {
    bool operator==(const Fail&) const = default;
};

struct Degrade {
    std::variant<double, Speed> to; ///< A share of its speed; for NICs and cables, also the speed of each.
    bool operator==(const Degrade&) const = default;
};

struct Flap {
    Duration length;
    bool operator==(const Flap&) const = default;
};

struct Loss {
    double share = 0;
    bool operator==(const Loss&) const = default;
};

struct Jitter {
    double share = 0;
    double times = 1;
    bool operator==(const Jitter&) const = default;
};

struct Pause {
    int priority = 0;
    double share = 1;
    bool operator==(const Pause&) const = default;
};

struct Overload {
    double times = 1;
    bool operator==(const Overload&) const = default;
};

using Effect = std::variant<Fail, Degrade, Flap, Loss, Jitter, Pause, Overload>;

/// In the order of Effect's alternatives.
enum class FaultKind : std::uint8_t { Fail, Degrade, Flap, Loss, Jitter, Pause, Overload };
inline constexpr std::array allFaultKinds{FaultKind::Fail,   FaultKind::Degrade, FaultKind::Flap,    FaultKind::Loss,
                                          FaultKind::Jitter, FaultKind::Pause,   FaultKind::Overload};

enum class FaultOrigin : std::uint8_t { Simulated, Observed };

/// One effect on one or more parts at once. A rail or a risk group among them stands for its members.
struct Fault {
    std::vector<Part> parts;
    Effect effect;
    FaultOrigin origin = FaultOrigin::Simulated;

    FaultKind kind() const { return static_cast<FaultKind>(effect.index()); }
    bool operator==(const Fault&) const = default;
};

using Faults = std::vector<Fault>;

struct Scenario {
    std::string name;
    Faults faults;
};

} // namespace faultmap
