#include "app/commands/edit/edited_output.h"

#include "app/commands/console.h"
#include "app/commands/output_options.h"
#include "model/formats/refreshing.h"

namespace faultmap {

ExitCode writeEditedOutput(const QString& path, const InputText& base, const std::string& text)
{
    if (path == "-")
        return writeOutput(path, QByteArray::fromStdString(text));
    const std::optional<Diagnostic> problem = saveRefreshed(base, text, path);
    if (problem)
        console::report(*problem);
    return problem ? ExitCode::BadInput : ExitCode::Done;
}

} // namespace faultmap
