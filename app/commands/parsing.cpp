#include "app/commands/parsing.h"

#include "model/cluster/names.h"

#include <QCommandLineParser>

namespace faultmap {
namespace {

/// A lone dash is standard input.
bool looksLikeOption(const QString& word)
{
    return word.size() > 1 && word.startsWith('-');
}

QString optionNameIn(const QString& word)
{
    return word.mid(word.startsWith("--") ? 2 : 1).section('=', 0, 0);
}

const Option* findOption(const Command& command, const QString& name)
{
    const auto found = std::ranges::find_if(command.options, [&](const Option& option) {
        return !name.isEmpty() && (option.name == name || option.shortName == name);
    });
    return found == command.options.end() ? nullptr : &*found;
}

Message unknownOption(const Command& command, const QString& word)
{
    NearestName nearest("--" + optionNameIn(word).toStdString());
    nearest.consider("--help");
    nearest.consider("--lang");
    for (const Option& option : command.options)
        nearest.consider("--" + option.name.toStdString());
    return nearest.suggest(Message("there is no option %1", word.section('=', 0, 0).toStdString()));
}

Message valueMissing(const Option& option)
{
    return Message("--%1 needs a value: --%1 %2", option.name.toStdString(), option.valueName.toStdString());
}

/// QCommandLineParser knows one value to an option, and would take the next option for a value that was left out.
/// So every value is tied to its option here, as `--name=value`.
Parsed<QStringList> withValuesTied(const Command& command, const QStringList& words)
{
    QStringList tied;
    for (qsizetype at = 0; at < words.size(); ++at) {
        const QString& word = words[at];
        if (word == "--")
            return tied + words.mid(at);
        if (!looksLikeOption(word)) {
            tied << word;
            continue;
        }
        const Option* option = findOption(command, optionNameIn(word));
        if (!option)
            return unknownOption(command, word);
        const QString spelt = "--" + option->name;
        if (option->takes == Option::Takes::Nothing) {
            if (word.contains('='))
                return Message("%1 takes no value", spelt.toStdString());
            tied << spelt;
            continue;
        }

        QStringList values;
        if (word.contains('='))
            values << word.section('=', 1);
        else if (at + 1 < words.size() && !words[at + 1].startsWith("--"))
            values << words[++at];
        while (option->takes == Option::Takes::SeveralValues && at + 1 < words.size() &&
               !looksLikeOption(words[at + 1]))
            values << words[++at];
        if (values.isEmpty() || values.contains(QString()))
            return valueMissing(*option);
        for (const QString& value : values)
            tied << spelt + '=' + value;
    }
    return tied;
}

std::optional<Message> problemWithArguments(const Command& command, const QStringList& given)
{
    for (qsizetype place = given.size(); place < std::ssize(command.arguments); ++place)
        if (command.arguments[place].isRequired())
            return Message("%1 is missing", command.arguments[place].name.toStdString());
    if (given.size() > std::ssize(command.arguments) && std::ranges::none_of(command.arguments, &Argument::repeats))
        return Message("\"%1\" is one argument too many", given[std::ssize(command.arguments)].toStdString());
    return std::nullopt;
}

std::optional<Message> problemWithOptions(const Command& command, const Invocation& invocation)
{
    for (const Option& option : command.options) {
        const qsizetype times = invocation.values(option.name).size();
        if (option.required && times == 0)
            return Message("--%1 %2 is missing", option.name.toStdString(), option.valueName.toStdString());
        if (option.takes == Option::Takes::OneValue && times > 1)
            return Message("--%1 may be given only once", option.name.toStdString());
    }
    return std::nullopt;
}

} // namespace

Parsed<Invocation> parseInvocation(const Command& command, const QStringList& words)
{
    const Parsed<QStringList> tied = withValuesTied(command, words);
    if (!tied)
        return tied.error();

    QCommandLineParser parser;
    for (const Option& option : command.options)
        parser.addOption({option.name, option.help, option.valueName});
    if (!parser.parse(QStringList{"faultmap"} + *tied))
        return Message("%1", parser.errorText().toStdString());

    Invocation invocation{.arguments = parser.positionalArguments()};
    QHash<QString, qsizetype> timesSeen;
    for (const QString& name : parser.optionNames()) {
        const bool isFlag = findOption(command, name)->takes == Option::Takes::Nothing;
        invocation.options.push_back({name, isFlag ? QString() : parser.values(name).value(timesSeen[name]++)});
    }
    if (const auto problem = problemWithArguments(command, invocation.arguments))
        return *problem;
    if (const auto problem = problemWithOptions(command, invocation))
        return *problem;
    return invocation;
}

Parsed<std::optional<int>> wholeNumberOption(const Invocation& invocation, const QString& option, int least, int most)
{
    if (!invocation.has(option))
        return std::optional<int>();
    const QString text = invocation.value(option);
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (isNumber && number >= least && number <= most)
        return std::optional(number);
    return Message("--%1 takes a whole number from %2 to %3, not \"%4\"", option.toStdString(), least, most,
                   text.toStdString());
}

} // namespace faultmap
