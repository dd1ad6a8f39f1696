#include "model/formats/prometheus/shell_lines.h"

#include "model/cluster/names.h"
#include "model/formats/saved/shell_prompt.h"
#include "model/health/identity.h"

#include <QRegularExpression>

namespace faultmap::prometheus {

std::optional<std::string> hostScrapedBy(std::string_view line)
{
    static const QRegularExpression address(QStringLiteral(R"((?:curl|wget)\b.*?[\s/"']([\w.-]+)(?::\d+)?/metrics)"));
    static const QRegularExpression overSsh(QStringLiteral(R"(\bssh\s+(?:\S+@)?(\w[\w.-]*)\s+["']?(?:curl|wget)\b)"));
    constexpr std::size_t longestCommand = 500;
    if (line.size() > longestCommand || (line.find("curl") == line.npos && line.find("wget") == line.npos))
        return std::nullopt;

    const QString text = QString::fromUtf8(line.data(), static_cast<qsizetype>(line.size()));
    const std::string target = address.match(text).captured(1).toStdString();
    if (target.empty())
        return std::string();
    if (!isLoopbackHost(target))
        return target;
    if (const QRegularExpressionMatch remote = overSsh.match(text); remote.hasMatch())
        return remote.captured(1).toStdString();
    const std::optional<ShellPrompt> prompt = shellPromptIn(line);
    const bool runsHere = prompt && (prompt->command.startsWith(u"curl") || prompt->command.startsWith(u"wget"));
    return runsHere ? prompt->host.toStdString() : std::string();
}

std::string_view takeHostPrefix(std::string_view& line)
{
    const auto isHostCharacter = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '-' || c == '.' || c == '_';
    };
    const std::size_t space = line.find(' ');
    if (space == line.npos || space == 0 || line[space - 1] != ':')
        return {};
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(line, isHostCharacter) - line.begin());
    if (length == 0 || !line.substr(length).starts_with(": "))
        return {};
    const std::string_view host = line.substr(0, length);
    line = trimmed(line.substr(length + 1));
    return host;
}

} // namespace faultmap::prometheus
