#include "app/commands/help.h"

#include "app/commands/language_option.h"
#include "app/commands/text_table.h"

namespace faultmap {
namespace {

QString calledAs(const Command& command)
{
    return ("faultmap " + command.name).trimmed();
}

QString spelling(const Argument& argument)
{
    const QString name = argument.repeats() ? argument.name + "..." : argument.name;
    return argument.isRequired() ? name : '[' + name + ']';
}

QString withValue(const QString& names, const Option& option)
{
    if (option.takes == Option::Takes::Nothing)
        return names;
    return names + ' ' + option.valueName + (option.takes == Option::Takes::SeveralValues ? "..." : "");
}

QString helpSection(const QString& title, const TextRows& rows)
{
    return rows.empty() ? QString() : '\n' + title + '\n' + alignedColumns(rows, 2);
}

TextRows exampleRows(const QStringList& examples)
{
    TextRows rows;
    for (const QString& example : examples)
        rows.push_back({example});
    return rows;
}

} // namespace

Options commonOptions()
{
    return {languageOption(), {.name = "help", .help = CommandLine::tr("Show this help."), .shortName = "h"}};
}

QString synopsis(const Command& command)
{
    QStringList words{calledAs(command)};
    for (const Argument& argument : command.arguments)
        words << spelling(argument);
    for (const Option& option : command.options)
        if (option.required)
            words << withValue(option.shortName.isEmpty() ? "--" + option.name : '-' + option.shortName, option);
    if (!std::ranges::all_of(command.options, &Option::required))
        words << CommandLine::tr("[OPTIONS]");
    return words.join(' ');
}

TextRows optionRows(const Options& options)
{
    TextRows rows;
    for (const Option& option : options) {
        const QString shortForm = option.shortName.isEmpty() ? QString() : '-' + option.shortName + ", ";
        rows.push_back({withValue(shortForm + "--" + option.name, option), option.help});
    }
    return rows;
}

QString programHelp(const Program& program)
{
    TextRows usage;
    TextRows options;
    QStringList examples;
    if (program.defaultCommand) {
        usage.push_back({synopsis(*program.defaultCommand), program.defaultCommand->summary});
        options = optionRows(program.defaultCommand->options + commonOptions());
        examples = program.defaultCommand->examples;
    }
    usage.push_back({"faultmap COMMAND ...", CommandLine::tr("Run a command. None needs a display.")});
    usage.push_back({"faultmap COMMAND --help", CommandLine::tr("Show a command's options and examples.")});
    options.push_back({"--version", CommandLine::tr("Show the version.")});

    TextRows commands;
    for (const Command& command : program.commands) {
        commands.push_back({command.name, command.summary});
        examples += command.examples.mid(0, 1);
    }
    return CommandLine::tr("Faultmap shows how far a fault in a GPU cluster spreads.") + '\n' +
           helpSection(CommandLine::tr("Usage:"), usage) + helpSection(CommandLine::tr("Commands:"), commands) +
           helpSection(CommandLine::tr("Options:"), options) +
           helpSection(CommandLine::tr("Examples:"), exampleRows(examples)) + '\n' +
           CommandLine::tr("Exit codes: 0 done, whatever the impact; 1 a gate failed; 2 bad usage or input.") + '\n';
}

QString commandHelp(const Command& command)
{
    TextRows arguments;
    for (const Argument& argument : command.arguments)
        arguments.push_back({argument.name, argument.help});
    return CommandLine::tr("Usage: %1").arg(synopsis(command)) + "\n\n" + command.summary + '\n' +
           helpSection(CommandLine::tr("Arguments:"), arguments) +
           helpSection(CommandLine::tr("Options:"), optionRows(command.options + commonOptions())) +
           helpSection(CommandLine::tr("Examples:"), exampleRows(command.examples));
}

QString usageHint(const Command& command)
{
    return CommandLine::tr("Usage: %1").arg(synopsis(command)) + '\n' +
           CommandLine::tr("'%1 --help' says more.").arg(calledAs(command));
}

} // namespace faultmap
