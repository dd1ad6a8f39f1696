#include "app/commands/program.h"

#include "app/commands/console.h"
#include "app/commands/help.h"
#include "app/commands/parsing.h"
#include "model/cluster/names.h"

#include <QFileInfo>

namespace faultmap {
namespace {

const Command* findCommand(const Program& program, const QString& name)
{
    const auto found = std::ranges::find(program.commands, name, &Command::name);
    return found == program.commands.end() ? nullptr : &*found;
}

bool asksFor(const QStringList& words, const QString& option)
{
    return words.mid(0, words.indexOf("--")).contains(option);
}

bool asksForHelp(const QStringList& words)
{
    return asksFor(words, "--help") || asksFor(words, "-h");
}

/// As opposed to a file for the default command.
bool wasMeantAsCommand(const QString& word)
{
    const bool isPlainWord = std::ranges::all_of(word, [](QChar c) { return c.isLetter() || c == '-'; });
    return isPlainWord && !word.startsWith('-') && !QFileInfo::exists(word);
}

ExitCode refuseCommand(const Program& program, const QString& word)
{
    NearestName nearest(word.toStdString());
    for (const Command& command : program.commands)
        nearest.consider(command.name.toStdString());
    console::refuse(nearest.suggest(Message("there is no command \"%1\"", word.toStdString())));
    console::hint(CommandLine::tr("'faultmap --help' lists the commands."));
    return ExitCode::BadInput;
}

ExitCode show(const QString& text)
{
    console::print(text);
    return ExitCode::Done;
}

ExitCode showHelp(const Program& program, const QString& topic)
{
    if (topic.isEmpty() || topic.startsWith('-'))
        return show(programHelp(program));
    const Command* command = findCommand(program, topic);
    return command ? show(commandHelp(*command)) : refuseCommand(program, topic);
}

ExitCode runCommand(const Program& program, const Command& command, const QStringList& words, char** argv)
{
    const Parsed<Invocation> invocation = parseInvocation(command, words);
    if (!invocation) {
        console::refuse(invocation.error());
        console::hint(usageHint(command));
        return ExitCode::BadInput;
    }
    // Qt is shown no arguments, or it would take some of ours for its own.
    int argc = 1;
    const std::unique_ptr<QCoreApplication> application = program.makeApplication(command.runtime, argc, argv);
    QCoreApplication::setApplicationName("faultmap");
    QCoreApplication::setApplicationVersion(program.version);
    return command.run(*invocation);
}

ExitCode dispatch(const Program& program, const QStringList& words, char** argv)
{
    const QString first = words.value(0);
    if (first == "help")
        return showHelp(program, words.value(1));
    if (asksFor(words, "--version"))
        return show("faultmap " + program.version + '\n');
    if (const Command* command = findCommand(program, first))
        return asksForHelp(words) ? show(commandHelp(*command)) : runCommand(program, *command, words.mid(1), argv);
    if (!words.isEmpty() && wasMeantAsCommand(first))
        return refuseCommand(program, first);
    if (asksForHelp(words))
        return show(programHelp(program));
    if (program.defaultCommand)
        return runCommand(program, *program.defaultCommand, words, argv);
    return words.isEmpty() ? show(programHelp(program)) : refuseCommand(program, first);
}

} // namespace

int runProgram(const Program& program, int argc, char** argv)
{
    QStringList words;
    for (int at = 1; at < argc; ++at)
        words << QString::fromLocal8Bit(argv[at]);
    const ExitCode code = dispatch(program, words, argv);
    if (!console::flush())
        return static_cast<int>(console::refuse(Message("the result could not be written to standard output")));
    return static_cast<int>(code);
}

} // namespace faultmap
