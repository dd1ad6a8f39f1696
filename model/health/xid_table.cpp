#include "model/health/xid_table.h"

#include <algorithm>

namespace faultmap {
namespace {

constexpr std::int64_t firstNvlink5Xid = 144;
constexpr std::int64_t lastNvlink5Xid = 150;
constexpr std::int64_t recoveryActionXid = 154;

struct XidEntry {
    std::int64_t code = 0;
    XidInfo info;
    Message meaning;
};

bool isNvlink5Xid(std::int64_t code)
{
    return code >= firstNvlink5Xid && code <= lastNvlink5Xid;
}

const XidEntry& xidEntryOf(std::int64_t code)
{
    using O = XidOrigin;
    using A = XidAction;
    static const XidEntry unknown{0, {}, Message("a code that Faultmap does not know")};
    static const std::vector<XidEntry> table{
        {13, {O::Application, A::RestartApplication}, Message("graphics engine exception")},
        {31, {O::Application, A::RestartApplication}, Message("bad memory address")},
        {43, {O::Application, A::None}, Message("stopped after a software fault")},
        {45, {O::Consequence, A::None}, Message("cleanup after an earlier error or a killed job")},
        {48, {O::Memory, A::ResetGpu}, Message("double-bit memory error")},
        {61, {O::Firmware, A::Investigate}, Message("power controller breakpoint")},
        {62, {O::Firmware, A::ResetGpu}, Message("power controller halted")},
        {63, {O::Memory, A::None}, Message("memory row remapped")},
        {64, {O::Memory, A::ResetGpu}, Message("memory row could not be remapped")},
        {74, {O::Link, A::ResetGpu}, Message("NVLink error")},
        {79, {O::Bus, A::RestartHost}, Message("fell off the bus")},
        {92, {O::Memory, A::None}, Message("many single-bit memory errors")},
        {94, {O::Memory, A::RestartApplication}, Message("contained memory error")},
        {95, {O::Memory, A::ResetGpu}, Message("uncontained memory error")},
        {109, {O::Unclear, A::ResetGpu}, Message("context switch timed out")},
        {119, {O::Firmware, A::ResetGpu}, Message("GSP firmware timed out")},
        {120, {O::Firmware, A::ResetGpu}, Message("GSP firmware error")},
        {140, {O::Memory, A::ResetGpu}, Message("unrecovered memory error")},
        {firstNvlink5Xid, {O::Link, A::Investigate}, Message("NVLink error")},
        {recoveryActionXid, {O::Consequence, A::Investigate}, Message("the driver changed the recovery it asks for")},
    };
    const auto found = std::ranges::find(table, isNvlink5Xid(code) ? firstNvlink5Xid : code, &XidEntry::code);
    return found == table.end() ? unknown : *found;
}

/// From `changed from 0x0 (None) to 0x2 (Node Reboot Required)`.
XidAction recoveryAskedIn(std::string_view text)
{
    constexpr std::string_view mark = " to 0x";
    const std::size_t at = text.rfind(mark);
    const std::string_view value = at == std::string_view::npos ? "" : text.substr(at + mark.size(), 1);
    if (value == "0")
        return XidAction::None;
    if (value == "2")
        return XidAction::RestartHost;
    return value == "1" || value == "4" ? XidAction::ResetGpu : XidAction::Investigate;
}

} // namespace

XidInfo xidInfo(std::int64_t code)
{
    return xidEntryOf(code).info;
}

XidInfo xidInfo(const Event& event)
{
    XidInfo info = xidInfo(event.code);
    if (event.beforeRestart)
        info.action = XidAction::None;
    else if (event.code == recoveryActionXid)
        info.action = recoveryAskedIn(event.text);
    else if (event.fatal && !info.needsReset())
        info.action = XidAction::ResetGpu;
    return info;
}

Message xidMeaning(std::int64_t code)
{
    return xidEntryOf(code).meaning;
}

} // namespace faultmap
