#include "app/commands/console.h"

#include "model/wording/sentence.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace faultmap::console {
namespace {

constexpr int jsonFormatVersion = 1;

bool showsColour(std::FILE* stream)
{
    return isatty(fileno(stream)) != 0 && qEnvironmentVariableIsEmpty("NO_COLOR") && qgetenv("TERM") != "dumb";
}

QString coloured(std::FILE* stream, Tone tone, const QString& text)
{
    static constexpr std::array codes{"\x1b[1m", "\x1b[1;31m", "\x1b[33m", "\x1b[2m"};
    return showsColour(stream) ? codes[static_cast<std::size_t>(tone)] + text + "\x1b[0m" : text;
}

void writeBytes(std::FILE* stream, const QByteArray& bytes)
{
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
}

void writeText(std::FILE* stream, QString text)
{
    static const QRegularExpression control(R"([\x00-\x08\x0b-\x1f\x7f-\x9f])");
    static const QRegularExpression controlButColour(R"((?!\x1b\[[0-9;]*m))" + control.pattern());
    text.replace(showsColour(stream) ? controlButColour : control, QChar(QChar::ReplacementCharacter));
    writeBytes(stream, text.toUtf8());
}

Tone toneOf(Diagnostic::Level level)
{
    if (level == Diagnostic::Level::Error)
        return Tone::Bad;
    return level == Diagnostic::Level::Warning ? Tone::Warning : Tone::Quiet;
}

} // namespace

void print(const QString& text)
{
    writeText(stdout, text);
}

void printJson(QJsonObject result)
{
    printJson(std::move(result), {});
}

void printJson(QJsonObject result, std::span<const JsonList> lists)
{
    const QByteArray ending = "\n}\n";
    result["format_version"] = jsonFormatVersion;
    printBytes(QJsonDocument(result).toJson().chopped(ending.size()));
    for (const JsonList& list : lists) {
        printBytes(",\n    \"" + list.key + "\": [");
        for (std::size_t at = 0; at < list.size; ++at)
            printBytes((at == 0 ? "\n        " : ",\n        ") + list.entry(at));
        printBytes("\n    ]");
    }
    printBytes(ending);
}

void printBytes(const QByteArray& bytes)
{
    writeBytes(stdout, bytes);
}

bool flush()
{
    return std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
}

QString inTone(Tone tone, const QString& text)
{
    return coloured(stdout, tone, text);
}

void report(const Diagnostic& diagnostic)
{
    const QString source = diagnostic.where.file.empty() ? "faultmap: " : "";
    hint(coloured(stderr, toneOf(diagnostic.level), source + describe(diagnostic)));
}

void report(std::span<const Diagnostic> diagnostics)
{
    for (const Diagnostic& diagnostic : diagnostics)
        report(diagnostic);
}

ExitCode refuse(const Message& problem)
{
    report({.message = problem});
    return ExitCode::BadInput;
}

void hint(const QString& line)
{
    // Keeps the two streams in order where they share a pipe.
    std::fflush(stdout);
    writeText(stderr, line + '\n');
}

void showProgress(std::size_t done, std::size_t total)
{
    constexpr std::size_t barWidth = 30;
    constexpr qsizetype lineWidth = 60;
    if (isatty(fileno(stderr)) == 0 || qgetenv("TERM") == "dumb")
        return;
    QByteArray line;
    if (done < total)
        line = '[' + QByteArray(barWidth * done / total, '#').leftJustified(barWidth, '.') + "] " +
               QByteArray::number(qulonglong(done)) + " / " + QByteArray::number(qulonglong(total));
    writeBytes(stderr, '\r' + line.leftJustified(lineWidth) + '\r');
}

} // namespace faultmap::console
