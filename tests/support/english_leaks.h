#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace faultmap::test {

/// The lines of a Chinese text that hold English prose: three plain words in a row, or two with an article or the like.
/// Names, keys and paths are no such thing. Shell commands, log lines and quotations are passed over.
inline QStringList englishLeaksIn(const QString& text)
{
    static const QRegularExpression verbatim(
        R"(\b(faultmap|sudo|ssh|scontrol|kubectl|clush|curl|show|vllm|dcgmi|ipmitool|journalctl|for p in) [ -~]*|\[ *\d+\.\d+\].*|NCCL (WARN|INFO).*|NVRM.*|“[ -~]*”)");
    static const QRegularExpression prose(
        R"((?<![-\w/.])([A-Za-z][a-z]+ [a-z]{2,},? [a-z]{2,}|([Tt]he|[Nn]o|[Nn]ot|is|are|of|and|with) \w+)(?![-\w/=]))");
    QStringList leaks;
    for (const QString& line : text.split('\n'))
        if (QString(line).remove(verbatim).contains(prose))
            leaks << line.trimmed();
    leaks.removeDuplicates();
    return leaks;
}

} // namespace faultmap::test
