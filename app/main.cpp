#include "app/commands/health_command.h"
#include "app/commands/impact_command.h"
#include "app/commands/import_command.h"
#include "app/commands/info_command.h"
#include "app/commands/inspect_command.h"
#include "app/commands/program.h"

using namespace faultmap;

namespace {

std::unique_ptr<QCoreApplication> makeApplication(Runtime /*runtime*/, int& argc, char** argv)
{
    return std::make_unique<QCoreApplication>(argc, argv);
}

} // namespace

int main(int argc, char** argv)
{
    const Program program{
        .version = FAULTMAP_VERSION,
        .commands = {infoCommand(), impactCommand(), importCommand(), inspectCommand(), healthCommand()},
        .defaultCommand = std::nullopt,
        .makeApplication = makeApplication,
    };
    return runProgram(program, argc, argv);
}
