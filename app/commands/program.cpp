#include "app/commands/program.h"

#include "app/commands/console.h"
#include "app/commands/help.h"
#include "app/commands/language_option.h"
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

/// One run of the program.
struct Launch {
    char** argv = nullptr;
    int argc = 1; ///< Qt is shown no arguments, or it would take some of ours for its own.
    /// Translating needs one, so a plain one stands in until the command is known.
    std::unique_ptr<QCoreApplication> application;
    std::optional<Language> languageAsked;
};

Language languageFor(const Command& command, const Invocation& invocation, std::optional<Language> asked)
{
    // JSON holds sentences too, and is the same everywhere.
    if (invocation.has("json"))
        return Language::English;
    if (!asked && command.runtime == Runtime::Window)
        asked = savedLanguage();
    return asked.value_or(languageOfLocale());
}

/// Under cron and in containers, Qt warns of two things that it then puts right itself.
void hideQtsIdleWarnings()
{
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            if (!text.startsWith(u"QStandardPaths: XDG_RUNTIME_DIR not set") &&
                !(text.startsWith(u"Detected locale") && text.contains(u"has switched to")))
                usual(type, context, text);
        });
}

ExitCode runCommand(const Program& program, const Command& command, const QStringList& words, Launch& launch)
{
    const Parsed<Invocation> invocation = parseInvocation(command, words);
    if (!invocation) {
        console::refuse(invocation.error());
        console::hint(usageHint(command));
        return ExitCode::BadInput;
    }
    launch.application.reset();
    launch.application = program.makeApplication(command.runtime, launch.argc, launch.argv);
    QCoreApplication::setApplicationName("faultmap");
    QCoreApplication::setApplicationVersion(program.version);
    setLanguage(languageFor(command, *invocation, launch.languageAsked));
    return command.run(*invocation);
}

ExitCode dispatch(const Program& program, const QStringList& words, Launch& launch)
{
    const QString first = words.value(0);
    if (first == "help")
        return showHelp(program, words.value(1));
    if (asksFor(words, "--version"))
        return show("faultmap " + program.version + '\n');
    if (const Command* command = findCommand(program, first))
        return asksForHelp(words) ? show(commandHelp(*command)) : runCommand(program, *command, words.mid(1), launch);
    if (!words.isEmpty() && wasMeantAsCommand(first))
        return refuseCommand(program, first);
    if (asksForHelp(words))
        return show(programHelp(program));
    if (program.defaultCommand)
        return runCommand(program, *program.defaultCommand, words, launch);
    return words.isEmpty() ? show(programHelp(program)) : refuseCommand(program, first);
}

} // namespace

int runProgram(Program (*describeProgram)(), int argc, char** argv)
{
    QStringList words;
    for (int at = 1; at < argc; ++at)
        words << QString::fromLocal8Bit(argv[at]);
    Launch launch{.argv = argv};
    hideQtsIdleWarnings();
    launch.application = std::make_unique<QCoreApplication>(launch.argc, argv);
    const Parsed<std::optional<Language>> asked = takeLanguageOption(words);
    launch.languageAsked = asked ? *asked : std::nullopt;
    setLanguage(launch.languageAsked.value_or(languageOfLocale()));
    const ExitCode code = asked ? dispatch(describeProgram(), words, launch) : console::refuse(asked.error());
    if (!console::flush())
        return static_cast<int>(console::refuse(Message("the result could not be written to standard output")));
    return static_cast<int>(code);
}

} // namespace faultmap
