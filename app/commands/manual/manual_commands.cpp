#include "app/commands/manual/manual_commands.h"

#include "app/commands/console.h"
#include "app/commands/manual/completion.h"
#include "app/commands/manual/man_page.h"

#include <QFile>

namespace faultmap {
namespace {

ExitCode printCompletionScript(const QString& shell)
{
    QFile script(":/completion/faultmap." + shell);
    if (!completedShells().contains(shell) || !script.open(QIODevice::ReadOnly))
        return console::refuse(Message("%1 expects one of %2, not \"%3\"", "SHELL",
                                       completedShells().join(", ").toStdString(), shell.toStdString()));
    console::printBytes(script.readAll());
    return ExitCode::Done;
}

/// In the form that the scripts in resources/completion read.
ExitCode printCompletion(const Completion& completion)
{
    const auto isPrintable = [](const QString& text) {
        return std::ranges::none_of(text, [](QChar c) { return c.category() == QChar::Other_Control; });
    };
    if (!isPrintable(completion.typed))
        return ExitCode::Done;
    QString text = completion.paths == Completion::Paths::Files     ? "files"
                   : completion.paths == Completion::Paths::Folders ? "folders"
                                                                    : "words";
    text += '\t' + completion.typed + '\n';
    for (const Completion::Candidate& candidate : completion.candidates)
        if (isPrintable(candidate.word))
            text += candidate.word + '\t' + candidate.description.simplified() + '\n';
    console::printBytes(text.toUtf8());
    return ExitCode::Done;
}

} // namespace

Command manualCommand(Program (*describeProgram)())
{
    return {
        .name = "manual",
        .summary = CommandLine::tr("Print the man page."),
        .examples = {"faultmap manual | man -l -"},
        .run =
            [describeProgram](const Invocation&) {
                console::printBytes(manPage(describeProgram()).toUtf8());
                return ExitCode::Done;
            },
    };
}

Command completionCommand(Program (*describeProgram)())
{
    return {
        .name = "completion",
        .summary = CommandLine::tr("Print the script that makes a shell complete commands, options and part names."),
        .arguments = {{"SHELL", CommandLine::tr("One of: %1.").arg(completedShells().join(", ")),
                       Argument::Count::AtMostOne}},
        .options = {{"for", Option::Takes::OneValue, "LINE",
                     CommandLine::tr("Instead, list what can complete this command line. The scripts call this.")}},
        .examples = {"source <(faultmap completion bash)", "faultmap completion fish | source"},
        .run =
            [describeProgram](const Invocation& invocation) {
                if (invocation.has("for"))
                    return printCompletion(completionFor(describeProgram(), invocation.value("for")));
                if (invocation.arguments.isEmpty())
                    return console::refuse(Message("%1 is missing", "SHELL"));
                return printCompletionScript(invocation.arguments.front());
            },
    };
}

} // namespace faultmap
