#pragma once

#include "model/health/readings.h"

#include <QString>
#include <QStringList>

/// The output of the tools that look at a port, as a terminal or a script leaves it.
namespace faultmap::ports {

struct CapturedLine {
    int number = 0;
    QString text; ///< Trimmed, never empty, and without the `HOST:` of pdsh or clush.
};

/// The lines from one prompt, heading or date to the next, with what those say of them.
struct Passage {
    std::string host;
    std::string device;  ///< From a heading, such as `== eth0 ==`.
    QStringList command; ///< The tool's name and its arguments; empty if the file does not show them.
    std::optional<Timestamp> time;
    std::vector<CapturedLine> lines;

    /// The value of the first of these options that the command has; empty if none, or if it is a shell's variable.
    QString option(std::initializer_list<const char*> names) const;
};

/// Whether a line is one that only a certain tool prints.
using IsSignature = bool (*)(const QString& line);

/// Whether the start of the text has such a line. Only lines with one of the `clues`, in lower case, are tried.
bool holdsSignature(std::string_view text, std::initializer_list<std::string_view> clues, IsSignature isSignature);

struct Capture {
    std::vector<Passage> passages;
    std::vector<int> unclearDates;   ///< The lines of dates that are impossible or ambiguous.
    std::optional<int> zonelessDate; ///< The line of the first.
};

/// A prefix counts as pdsh's only if a signature follows it somewhere, since counters look like `name: 1` too.
Capture splitCapture(std::string_view text, IsSignature isSignature);

/// Whether this is the customary name of a host's network interface or RDMA adapter.
bool isNicName(const QString& word);

} // namespace faultmap::ports
