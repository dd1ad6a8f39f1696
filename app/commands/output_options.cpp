#include "app/commands/output_options.h"

#include "app/commands/console.h"
#include "model/formats/input_text.h"

#include <QFileInfo>

#include <filesystem>

namespace faultmap {
namespace {

bool isSameFile(const QString& a, const QString& b)
{
    std::error_code eitherIsAbsent;
    return std::filesystem::equivalent(QFileInfo(a).filesystemFilePath(), QFileInfo(b).filesystemFilePath(),
                                       eitherIsAbsent);
}

} // namespace

Options jsonOptions()
{
    return {{.name = "json", .help = CommandLine::tr("Print JSON instead of text.")}};
}

bool wantsJson(const Invocation& invocation)
{
    return invocation.has("json");
}

Options outputOptions(const QString& valueName, const QString& help)
{
    return {{"output", Option::Takes::OneValue, valueName, help, "o", true},
            {.name = "force", .help = CommandLine::tr("Allow the output to replace an input file.")}};
}

Parsed<QString> outputPathFrom(const Invocation& invocation, const QStringList& inputs, const QString& option)
{
    const QString path = invocation.value(option);
    if (path == "-" || invocation.has("force"))
        return path;
    for (const QString& input : inputs)
        if (isSameFile(path, input == "-" ? "/dev/stdin" : input))
            return Message("%1 is an input file; name another output, or add --force to replace it",
                           path.toStdString());
    return path;
}

ExitCode writeOutput(const QString& path, const QByteArray& contents)
{
    if (path == "-") {
        console::printBytes(contents);
    } else if (const std::optional<Diagnostic> problem = saveFile(path, contents)) {
        console::report(*problem);
        return ExitCode::BadInput;
    }
    return ExitCode::Done;
}

} // namespace faultmap
