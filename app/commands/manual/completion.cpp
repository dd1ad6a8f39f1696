#include "app/commands/manual/completion.h"

#include "app/commands/help.h"
#include "app/commands/manual/value_completion.h"

#include <QDir>

namespace faultmap {
namespace {

/// As a shell splits them, but expanding nothing. The last word is empty after a space.
QStringList shellWords(const QString& line)
{
    QStringList words{QString()};
    QChar quote;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const QChar c = line[at];
        if (c == '\\' && quote != '\'' && at + 1 < line.size())
            words.back() += line[++at];
        else if (c == quote)
            quote = QChar();
        else if (quote.isNull() && (c == '\'' || c == '"'))
            quote = c;
        else if (!quote.isNull() || (c != ' ' && c != '\t' && c != '\n'))
            words.back() += c;
        else if (!words.back().isEmpty())
            words.append(QString());
    }
    return words;
}

const Option* optionSpelt(const Options& options, const QString& word)
{
    const auto found = std::ranges::find_if(options, [&](const Option& option) {
        return word == "--" + option.name || (!option.shortName.isEmpty() && word == '-' + option.shortName);
    });
    return found == options.end() ? nullptr : &*found;
}

/// What the finished words say about the next.
struct WordsSoFar {
    QStringList arguments;
    const Option* awaitingValue = nullptr;
    const Option* takingMore = nullptr; ///< It has a value, and takes further ones.
    bool optionsEnded = false;
};

WordsSoFar readWordsSoFar(const Options& options, const QStringList& words)
{
    WordsSoFar read;
    for (const QString& word : words) {
        if (read.awaitingValue) {
            read.awaitingValue = nullptr;
        } else if (!read.optionsEnded && word.size() > 1 && word.startsWith('-')) {
            const Option* option = optionSpelt(options, word.section('=', 0, 0));
            const Option::Takes takes = option ? option->takes : Option::Takes::Nothing;
            read.optionsEnded = word == "--";
            read.awaitingValue = takes != Option::Takes::Nothing && !word.contains('=') ? option : nullptr;
            read.takingMore = takes == Option::Takes::SeveralValues ? option : nullptr;
        } else if (!read.takingMore) {
            read.arguments << (word.startsWith("~/") ? QDir::homePath() + word.mid(1) : word);
        }
    }
    return read;
}

void offerCommands(Completion& completion, const Program& program)
{
    for (const Command& command : program.commands)
        completion.candidates.push_back({command.name, command.summary});
}

void offerOptions(Completion& completion, const Options& options)
{
    for (const Option& option : options)
        completion.candidates.push_back({"--" + option.name, option.help});
}

void offerWithin(Completion& completion, const Command& command, const QStringList& finished)
{
    const Options options = command.options + commonOptions();
    const WordsSoFar read = readWordsSoFar(options, finished);
    const QString& typed = completion.typed;
    const auto offer = [&](const Option& option, const QString& lead) {
        offerValues(completion, {option.name, option.valueName, lead, read.arguments.value(0)});
    };
    if (read.awaitingValue) {
        offer(*read.awaitingValue, {});
    } else if (typed.startsWith('-') && !read.optionsEnded) {
        const QString name = typed.section('=', 0, 0);
        if (name == typed)
            offerOptions(completion, options);
        else if (const Option* option = optionSpelt(options, name))
            offer(*option, name + '=');
    } else if (read.takingMore) {
        offer(*read.takingMore, {});
    } else if (read.arguments.size() < std::ssize(command.arguments)) {
        offerValues(completion, {.valueName = command.arguments[read.arguments.size()].name});
    } else if (!command.arguments.empty() && command.arguments.back().repeats()) {
        offerValues(completion, {.valueName = command.arguments.back().name});
    } else {
        offerOptions(completion, options);
    }
}

} // namespace

Completion completionFor(const Program& program, const QString& line)
{
    QStringList words = shellWords(line).mid(1);
    if (words.isEmpty())
        return {};
    Completion completion{.typed = words.takeLast()};

    // The options that every command takes may stand before its name.
    const Options common = commonOptions();
    const WordsSoFar opening = readWordsSoFar(common, words);
    const QString first = opening.arguments.value(0);
    const auto named = std::ranges::find(program.commands, first, &Command::name);
    if (named != program.commands.end()) {
        words.removeOne(first);
        offerWithin(completion, *named, words);
    } else if (first == "help") {
        if (opening.arguments.size() == 1)
            offerCommands(completion, program);
    } else {
        const bool onlyCommonOptions = std::ranges::all_of(words, [&](const QString& word) {
            return !word.startsWith('-') || optionSpelt(common, word.section('=', 0, 0)) != nullptr;
        });
        if (first.isEmpty() && onlyCommonOptions && !opening.awaitingValue)
            offerCommands(completion, program);
        if (words.isEmpty() && completion.typed.startsWith('-'))
            completion.candidates.push_back({"--version", CommandLine::tr("Show the version.")});
        if (program.defaultCommand)
            offerWithin(completion, *program.defaultCommand, words);
    }
    std::erase_if(completion.candidates,
                  [&](const Completion::Candidate& candidate) { return !candidate.word.startsWith(completion.typed); });
    return completion;
}

} // namespace faultmap
