#include "app/commands/manual/man_page.h"

#include "app/commands/help.h"

namespace faultmap {
namespace {

/// Left alone, roff would obey a leading dot, and set dashes and quotes that cannot be pasted into a shell.
QString roffLine(QString text)
{
    text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq").replace('"', "\\(dq");
    text.replace('`', "\\(ga").replace('^', "\\(ha").replace('~', "\\(ti").replace('\n', ' ');
    return (text.startsWith('.') ? "\\&" : "") + text + '\n';
}

QString roffSection(const QString& title)
{
    return ".SH " + roffLine(title);
}

QString roffTerms(const TextRows& rows)
{
    QString text;
    for (const auto& row : rows)
        text += ".TP\n.B " + roffLine(row[0]) + roffLine(row[1]);
    return text;
}

QString roffCommand(const Command& command)
{
    TextRows arguments;
    for (const Argument& argument : command.arguments)
        arguments.push_back({argument.name, argument.help});
    QString text = roffLine(command.summary) + roffTerms(arguments) + roffTerms(optionRows(command.options));
    text += ".PP\n" + roffLine(CommandLine::tr("Examples:")) + ".RS\n";
    for (const QString& example : command.examples)
        text += roffLine(example) + ".br\n";
    return text + ".RE\n";
}

} // namespace

QString manPage(const Program& program)
{
    // No hyphenation and no justifying, which would break up options and examples.
    QString page = ".TH FAULTMAP 1 \"\" \"Faultmap " + program.version + "\"\n.nh\n.ad l\n";
    page += roffSection(CommandLine::tr("NAME", "man page")) + "faultmap \\- " +
            roffLine(CommandLine::tr("show how far a fault in a GPU cluster spreads"));

    std::vector<Command> commands = program.commands;
    if (program.defaultCommand)
        commands.insert(commands.begin(), *program.defaultCommand);
    page += roffSection(CommandLine::tr("SYNOPSIS", "man page"));
    for (const Command& command : commands)
        page += ".B " + roffLine(synopsis(command)) + ".br\n";

    page += roffSection(CommandLine::tr("DESCRIPTION", "man page")) +
            roffLine(CommandLine::tr("Faultmap shows how far a fault in a GPU cluster spreads.")) +
            roffLine(CommandLine::tr("Only the window needs a display. Results go to standard output, and errors, "
                                     "warnings and notes to standard error."));

    TextRows common = optionRows(commonOptions());
    common.push_back({"--version", CommandLine::tr("Show the version.")});
    page += roffSection(CommandLine::tr("OPTIONS", "man page")) + roffTerms(common);

    page += roffSection(CommandLine::tr("COMMANDS", "man page"));
    for (const Command& command : commands)
        page += ".SS " + roffLine(synopsis(command)) + roffCommand(command);

    page +=
        roffSection(CommandLine::tr("EXIT STATUS", "man page")) +
        roffLine(CommandLine::tr("Exit codes: 0 done, whatever the impact; 1 a gate failed; 2 bad usage or input."));
    page += roffSection(CommandLine::tr("ENVIRONMENT", "man page")) +
            roffTerms({{"FAULTMAP_TOKEN", CommandLine::tr("The bearer token for a Prometheus server.")},
                       {"SSL_CERT_FILE", CommandLine::tr("The certificates to trust, unless --ca-file is given.")},
                       {"NO_COLOR", CommandLine::tr("If set, nothing is printed in colour.")}});
    page += roffSection(CommandLine::tr("FILES", "man page")) +
            roffLine(CommandLine::tr("PREFIX is where Faultmap is installed: /usr for the package.")) +
            roffTerms({{"PREFIX/share/faultmap/samples",
                        CommandLine::tr("The invented clusters and incidents that the examples use.")},
                       {"PREFIX/share/doc/faultmap/README.md", CommandLine::tr("The first page of the full manual.")}});
    return page;
}

} // namespace faultmap
