#include "app/commands/check/check_command.h"
#include "app/commands/compare_command.h"
#include "app/commands/drill/drill_command.h"
#include "app/commands/edit/edit_command.h"
#include "app/commands/health_command.h"
#include "app/commands/history_command.h"
#include "app/commands/impact_command.h"
#include "app/commands/import_command.h"
#include "app/commands/info_command.h"
#include "app/commands/inspect_command.h"
#include "app/commands/manual/manual_commands.h"
#include "app/commands/new/new_command.h"
#include "app/commands/place/place_command.h"
#include "app/commands/program.h"
#include "app/commands/sweep_command.h"
#include "app/commands/triage_command.h"
#include "app/export/export_command.h"
#include "app/export/report/report_command.h"
#include "app/window/window_command.h"

using namespace faultmap;

namespace {

Program faultmapProgram()
{
    return {
        .version = FAULTMAP_VERSION,
        .commands =
            {
                infoCommand(),
                impactCommand(),
                sweepCommand(),
                checkCommand(),
                compareCommand(),
                placeCommand(),
                importCommand(),
                newCommand(),
                editCommand(),
                inspectCommand(),
                healthCommand(),
                historyCommand(),
                drillCommand(),
                triageCommand(),
                exportCommand(),
                reportCommand(),
                manualCommand(faultmapProgram),
                completionCommand(faultmapProgram),
            },
        .defaultCommand = windowCommand(),
        .makeApplication = makeApplication,
    };
}

} // namespace

int main(int argc, char** argv)
{
    return runProgram(faultmapProgram, argc, argv);
}
