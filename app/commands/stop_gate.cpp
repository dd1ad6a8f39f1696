#include "app/commands/stop_gate.h"

#include "app/commands/console.h"

namespace faultmap {

ExitCode applyStopGate(const Cluster& cluster, std::size_t stopped, std::size_t mostStopped)
{
    if (cluster.jobs.empty() && cluster.services.empty())
        console::report({.level = Diagnostic::Level::Warning,
                         .message = Message("--max-stopped-gpus cannot fail, since no job or service is listed; "
                                            "add --assume-job")});
    if (stopped <= mostStopped)
        return ExitCode::Done;
    console::report(
        {.message = Message("more GPUs stop (%1) than --max-stopped-gpus allows (%2)", stopped, mostStopped)});
    return ExitCode::GateFailed;
}

} // namespace faultmap
