#include "model/formats/saved/shell_prompt.h"

#include "model/cluster/names.h"

#include <QRegularExpression>

namespace faultmap {

std::optional<ShellPrompt> shellPromptIn(std::string_view line)
{
    static const QRegularExpression prompt(QStringLiteral(R"re(
        ^\s*(?:\([^)]*\)\s*)?                                        # (venv)
        (?|\[?[\w.-]+@([\w.-]+)(?:[:\ ][^$\#%>"]*)?\]?\ ?[$\#%>]      # ops@gpu01:~$  [ops@gpu01 ~]#  ops@gpu01 ~ %
          |()(?:(?:ba|z)?sh-[\d.]+[$\#]|(?:[~/]\S*\ ?)?\$|[%>\x{276f}])(?=\s|$)  # bash-5.2$  ~/logs $  %
          |([A-Za-z][\w.-]*)(?::[~/]\S*\ ?|(?:\ \[[^\]]*\]\ )?(?:\([\w-]+\)\ ?)?)
           [$\#>](?=\s|$|show\b|[a-z]*lldp)                          # gpu01:~ #  leaf1(config)#  leaf1>
          |<([\w.-]+)>(?=\s*(?:dis|cat|more)\w*\ )                   # <leaf1>display
          |()\x{279c}(?:\s+\S+(?:\ git:\S+(?:\ \x{2717})?)?)?       # oh-my-zsh
          |()(?:PS\ |[A-Z]:\\)[^>]*>                                # PS C:\Users\ops>
        )\s*(.*))re"),
                                           QRegularExpression::ExtendedPatternSyntaxOption);
    constexpr std::size_t longestCommand = 500;
    line = line.substr(0, longestCommand);
    if (line.find_first_of("$#%>\xE2") == line.npos)
        return std::nullopt;
    const QRegularExpressionMatch match = prompt.match(QString::fromUtf8(line));
    return match.hasMatch() ? std::optional(ShellPrompt{match.captured(1), match.captured(2)}) : std::nullopt;
}

bool isPromptOrFence(std::string_view line)
{
    return trimmed(line).starts_with("```") || shellPromptIn(line);
}

} // namespace faultmap
