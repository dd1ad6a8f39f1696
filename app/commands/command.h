#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

namespace faultmap {

/// The translation context of the command line.
struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

enum class ExitCode : std::uint8_t {
    Done = 0, ///< Whatever the impact.
    GateFailed = 1,
    BadInput = 2, ///< Bad usage too.
};

/// The application object that a command runs under.
enum class Runtime : std::uint8_t {
    Core,      ///< QCoreApplication
    Offscreen, ///< QApplication on the offscreen platform: fonts and painting, without a display.
    Window,    ///< QApplication
};

struct Option {
    enum class Takes : std::uint8_t {
        Nothing,
        OneValue,      ///< It may be given once.
        ValueEachTime, ///< `--fail a --fail b`
        SeveralValues, ///< `--health a b`: all up to the next option. It may be repeated too.
    };

    QString name; ///< Without dashes.
    Takes takes = Takes::Nothing;
    QString valueName; ///< `FILE`
    QString help;
    QString shortName;
    bool required = false;
};

using Options = std::vector<Option>;

/// Joins groups of options.
inline Options operator+(Options first, const Options& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A positional argument. Those that may be left out or repeated come last.
struct Argument {
    enum class Count : std::uint8_t { One, AtMostOne, AtLeastOne, Any };

    QString name; ///< `CLUSTER`
    QString help;
    Count count = Count::One;

    bool isRequired() const { return count == Count::One || count == Count::AtLeastOne; }
    bool repeats() const { return count == Count::AtLeastOne || count == Count::Any; }
};

/// A command line that fits its command's declaration.
struct Invocation {
    struct GivenOption {
        QString name; ///< The long one.
        QString value;
    };

    QStringList arguments;
    std::vector<GivenOption> options; ///< In the order given.

    bool has(const QString& option) const { return !values(option).isEmpty(); }
    /// Empty if the option was not given.
    QString value(const QString& option) const { return values(option).value(0); }
    QStringList values(const QString& option) const;
};

/// A command is a function that returns one of these, in a file of its own, and one entry in app/main.cpp.
struct Command {
    QString name;    ///< Empty for the default command.
    QString summary; ///< One sentence.
    std::vector<Argument> arguments;
    Options options;
    QStringList examples; ///< Whole command lines.
    Runtime runtime = Runtime::Core;
    std::function<ExitCode(const Invocation&)> run;
};

} // namespace faultmap
