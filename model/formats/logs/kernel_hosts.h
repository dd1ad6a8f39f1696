#pragma once

#include <optional>
#include <string>
#include <string_view>

/// Whose a kernel log's lines are.
namespace faultmap::logs {

/// By syslog's own field, the journal's JSON, or what pdsh puts in front. Empty if the line does not say.
std::string_view hostOfKernelLine(std::string_view line);

/// If the line is a prompt with a command that prints the kernel log, the host that it runs on.
std::optional<std::string> hostOfKernelLogCommand(std::string_view line);

} // namespace faultmap::logs
