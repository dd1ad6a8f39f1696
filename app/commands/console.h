#pragma once

#include "app/commands/command.h"
#include "model/cluster/diagnostic.h"
#include "model/wording/tone.h"

#include <QJsonObject>

#include <span>

/// Results go to standard output, and all else to standard error.
namespace faultmap::console {

/// Adds no line end. Control characters that came with a user's file are shown, not obeyed.
void print(const QString& text);
/// Adds `format_version`.
void printJson(QJsonObject result);
/// A list that is too long to hold as a whole. `entry` gives the JSON of each item.
struct JsonList {
    QByteArray key;
    std::size_t size = 0;
    std::function<QByteArray(std::size_t)> entry;
};
/// Prints the lists an item at a time, as further keys of the result.
void printJson(QJsonObject result, std::span<const JsonList> lists);
void printBytes(const QByteArray& bytes);
/// Whether everything printed has reached standard output.
bool flush();

/// For `print`: in colour if standard output is a terminal and NO_COLOR is not set, else unchanged.
QString inTone(Tone tone, const QString& text);

void report(const Diagnostic& diagnostic);
void report(std::span<const Diagnostic> diagnostics);
/// Reports an error, and returns ExitCode::BadInput.
ExitCode refuse(const Message& problem);
/// A line on standard error that is no diagnostic.
void hint(const QString& line);
/// A bar on standard error, if that is a terminal. It goes away when `done` reaches `total`.
void showProgress(std::size_t done, std::size_t total);

} // namespace faultmap::console
