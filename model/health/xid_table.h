#pragma once

#include "model/health/finding.h"

/// What the NVIDIA driver's error codes mean, and what each calls for.
namespace faultmap {

enum class XidOrigin : std::uint8_t {
    Unknown, ///< Not in the table, which does not make it harmless.
    Application,
    Consequence, ///< It follows another Xid or a killed job, and is never the cause.
    Memory,
    Link,
    Bus, ///< PCIe or power.
    Firmware,
    Unclear,
};

enum class XidAction : std::uint8_t { None, RestartApplication, Investigate, ResetGpu, RestartHost };

struct XidInfo {
    XidOrigin origin = XidOrigin::Unknown;
    XidAction action = XidAction::Investigate;

    bool needsReset() const { return action == XidAction::ResetGpu || action == XidAction::RestartHost; }
    /// Whether it can be where the trouble began.
    bool isSerious() const { return origin != XidOrigin::Application && origin != XidOrigin::Consequence; }
    Condition severity() const
    {
        return needsReset()                                      ? Condition::Critical
               : isSerious() || action == XidAction::Investigate ? Condition::Warning
                                                                 : Condition::Info;
    }
};

/// By the code alone, as a gauge gives it.
XidInfo xidInfo(std::int64_t code);
/// The lines of some codes say how bad they are.
XidInfo xidInfo(const Event& event);
/// Of a finding whose symptom is Xid or LastXid.
inline XidInfo xidInfo(const Finding& finding)
{
    return finding.event ? xidInfo(*finding.event) : xidInfo(static_cast<std::int64_t>(finding.value));
}

/// A few words, such as "double-bit memory error".
Message xidMeaning(std::int64_t code);

} // namespace faultmap
