#include "model/formats/cabling/lldp.h"
#include "model/formats/pasted_text.h"
#include "model/formats/prometheus/shell_lines.h"
#include "model/formats/saved/shell_prompt.h"

#include <QRegularExpression>

#include <map>

namespace faultmap {
namespace {

/// If the line is a prompt, the device that its command asks for neighbours, which is empty where it does not tell.
std::optional<std::string> lldpDeviceAskedBy(std::string_view line)
{
    static const QRegularExpression local(
        QStringLiteral(R"(^(?:sudo\s+)?(?:docker exec .*)?(?:\S*/)?(?:lldpc|show\s+lldp))"));
    static const QRegularExpression remote(
        QStringLiteral(R"(^ssh\s+(?:-[qtTnA]+\s+|-\w\s*\S+\s+)*+(?:\S+@)?(\w[\w.-]*)\s.*lldp)"));
    const std::optional<ShellPrompt> prompt = shellPromptIn(line);
    if (!prompt)
        return std::nullopt;
    return (prompt->command.contains(local) ? prompt->host : remote.match(prompt->command).captured(1)).toStdString();
}

} // namespace

std::vector<LldpCapture> lldpCapturesIn(std::string_view text)
{
    // Typographic quotes inside a proper JSON string must stay as they are.
    const std::string plain =
        text.find("\"lldp\"") == std::string_view::npos ? withPlainPunctuation(text) : std::string(text);
    std::vector<LldpCapture> captures(1);
    std::size_t current = 0;
    std::map<std::string_view, std::size_t> prefixed;
    int number = 0;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::string_view whole = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(whole.size() + 1, rest.size()));
        ++number;
        std::size_t target = current;
        std::string_view line = whole;
        if (const std::string_view host = prometheus::takeHostPrefix(line); !host.empty()) {
            line = whole.substr(host.size() + 2); // A table needs its spaces.
            target = prefixed.try_emplace(host, captures.size()).first->second;
            if (target == captures.size())
                captures.push_back({std::string(host)});
        } else if (const std::optional<std::string> device = lldpDeviceAskedBy(line)) {
            current = captures.size();
            captures.push_back({*device});
            prefixed.clear();
            continue;
        }
        captures[target].text.append(line).push_back('\n');
        captures[target].lines.push_back(number);
    }
    std::erase_if(captures, [](const LldpCapture& capture) { return capture.lines.empty(); });
    return captures;
}

} // namespace faultmap
