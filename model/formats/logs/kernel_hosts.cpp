#include "model/formats/logs/kernel_hosts.h"

#include "model/cluster/algorithms.h"
#include "model/formats/logs/log_lines.h"
#include "model/formats/prometheus/shell_lines.h"
#include "model/formats/saved/shell_prompt.h"

#include <QRegularExpression>

namespace faultmap::logs {
namespace {

/// The word before the program's name, unless that is the time.
std::string_view syslogHost(std::string_view before)
{
    std::string_view word = before.substr(before.rfind(' ') + 1);
    if (word.starts_with("kern.") && word.size() < before.size()) { // BusyBox puts the priority between them.
        before.remove_suffix(word.size() + 1);
        word = before.substr(before.rfind(' ') + 1);
    }
    return word.find_first_of(":[]") == word.npos ? word : std::string_view();
}

} // namespace

std::string_view hostOfKernelLine(std::string_view line)
{
    for (const std::string_view program : {"kernel: ", "kernel - ", "nv-fabricmanager"}) {
        const std::size_t at = line.find(program);
        if (at == line.npos || at == 0 || line[at - 1] != ' ')
            continue;
        // What stands in a message of dmesg's, after its bracketed time, is no field of syslog's.
        const std::string_view before = line.substr(0, at - 1);
        const std::string_view host = syslogHost(before);
        const std::string_view time = before.substr(0, before.size() - host.size());
        const bool followsTime = time.size() > 1 && (time.find_first_of("0123456789") != time.npos) &&
                                 (time.find(']') == time.npos || time.ends_with("] "));
        if (!host.empty() && followsTime)
            return host;
    }
    if (line.starts_with('{')) {
        const std::string_view value = textAfter(textAfter(line, "\"_HOSTNAME\""), "\"");
        return leadingName(value);
    }
    const std::string_view host = prometheus::takeHostPrefix(line);
    constexpr std::array<std::string_view, 5> speakers{"NVRM", "INFO", "kernel", "kern", "oom-kill"};
    const bool isHost =
        !contains(speakers, host) && !host.starts_with("nvidia") && host.find_first_not_of("0123456789") != host.npos;
    return isHost ? host : std::string_view();
}

std::optional<std::string> hostOfKernelLogCommand(std::string_view line)
{
    static const QRegularExpression command(
        QStringLiteral(R"(^(?:ssh\s+(?:\S+@)?(\w[\w.-]*)\s+["']?)?(?:sudo\s+)?(?:dmesg|journalctl)\b)"));
    // Root's bare `#` is a comment in other files.
    const std::optional<ShellPrompt> prompt =
        line.starts_with('#') ? ShellPrompt{{}, QString::fromUtf8(line.substr(1)).trimmed()} : shellPromptIn(line);
    const QRegularExpressionMatch match = command.match(prompt ? prompt->command : QString());
    if (!prompt || !match.hasMatch())
        return std::nullopt;
    return (match.capturedLength(1) > 0 ? match.captured(1) : prompt->host).toStdString();
}

} // namespace faultmap::logs
