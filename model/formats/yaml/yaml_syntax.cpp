#include "model/formats/yaml/yaml_syntax.h"

#include "model/cluster/names.h"
#include "model/formats/saved/shell_prompt.h"

#include <QRegularExpression>
#include <yaml-cpp/exceptions.h>

namespace faultmap {
namespace {

struct YamlLine {
    std::size_t offset = 0;
    std::string_view text;

    std::size_t end() const { return offset + text.size(); }
    bool isContent() const { return !trimmed(text).empty() && !trimmed(text).starts_with('#'); }
    bool matches(const QRegularExpression& pattern) const
    {
        return pattern.match(QString::fromUtf8(text.substr(0, 400))).hasMatch();
    }
};

YamlLine yamlLineAt(std::string_view text, std::size_t offset)
{
    offset = std::min(offset, text.size());
    const std::size_t start = offset == 0 ? 0 : text.rfind('\n', offset - 1) + 1;
    return {start, text.substr(start, text.find('\n', start) - start)};
}

bool startsLikeYaml(const YamlLine& line)
{
    static const QRegularExpression start(R"(^\s*([^\s@]+\s*:(\s|$)|["'{&?]|-(\s|--|$)|%[A-Z]))");
    return line.matches(start);
}

Message unclosedQuote()
{
    return Message("this quote is never closed");
}

/// What a look at one line finds. Offsets are within the line.
struct YamlLineFlaws {
    std::optional<std::size_t> openQuote;
    std::optional<std::size_t> openBracket;
    std::vector<std::string_view> bareHostlists;
};

/// The length of the unquoted word at the start of `text`, with the ranges that a hostlist has.
std::size_t hostlistLength(std::string_view text)
{
    int depth = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == ' ' || c == '}' || (depth == 0 && (c == ']' || text.substr(at, 2) == ", ")))
            return at;
        depth += (c == '[') - (c == ']');
    }
    return text.size() - text.ends_with(',');
}

YamlLineFlaws flawsOf(std::string_view line, std::size_t depthAtStart)
{
    YamlLineFlaws flaws;
    std::vector<std::size_t> brackets;
    for (std::size_t at = 0; at < line.size() && line[at] != '#';) {
        const char c = line[at];
        std::size_t length = 1;
        if (c == '"' || c == '\'') {
            const std::size_t end = closingQuote(line, at);
            if (end == std::string_view::npos)
                return {.openQuote = at};
            length = end + 1 - at;
        } else if (c == '{' || c == '[') {
            brackets.push_back(at);
        } else if ((c == '}' || c == ']') && !brackets.empty()) {
            brackets.pop_back();
        } else if (c != ' ' && c != ',') {
            const std::string_view word = line.substr(at, std::max<std::size_t>(hostlistLength(line.substr(at)), 1));
            if (brackets.size() + depthAtStart > 0 && word.find('[') != std::string_view::npos)
                flaws.bareHostlists.push_back(word);
            length = word.size();
        }
        at += length;
    }
    if (!brackets.empty())
        flaws.openBracket = brackets.back();
    return flaws;
}

/// Whoever leaves out the quotes once does so on many lines, so this reports all from `first` on.
bool reportBareHostlists(std::string_view text, const YamlLine& first, YamlLog& log)
{
    if (flawsOf(first.text, 1).bareHostlists.empty())
        return false;
    for (YamlLine line = first; !log.stopped(); line = yamlLineAt(text, line.end() + 1)) {
        auto hostlists = flawsOf(line.text, 0).bareHostlists;
        if (hostlists.empty() && line.offset == first.offset)
            hostlists = flawsOf(line.text, 1).bareHostlists;
        for (const std::string_view hostlist : hostlists)
            log.error(static_cast<std::size_t>(hostlist.data() - text.data()), quoteHostlistHint(hostlist));
        if (line.end() >= text.size())
            break;
    }
    return true;
}

/// A mistake that shows on the line itself, as an offset within it and what to say.
std::optional<std::pair<std::size_t, Message>> visibleMistake(const YamlLine& line, bool inFlow)
{
    const std::size_t indent = line.text.find_first_not_of(' ');
    const YamlLineFlaws flaws = flawsOf(line.text, 0);
    if (line.text[indent] == '\t')
        return {{indent, Message("this line is indented with a tab; YAML needs spaces")}};
    if (line.text.starts_with("<<<<<<<") || line.text.starts_with("=======") || line.text.starts_with(">>>>>>>"))
        return {{0, Message("this line marks a merge conflict that has not been resolved")}};
    if (flaws.openQuote)
        return {{*flaws.openQuote, unclosedQuote()}};
    if (const auto at = std::min(line.text.find("“"), line.text.find("‘")); inFlow && at != std::string_view::npos)
        return {{at, Message("this is a typographic quote; YAML needs straight ones: \"")}};
    if (const auto at = std::min(line.text.find(":\u00a0"), line.text.find(":\u3000")); at != std::string_view::npos)
        return {{at + 1, Message("this is a no-break or full-width space; YAML needs a plain one after the colon")}};
    if (inFlow || startsLikeYaml(line))
        return std::nullopt;
    if (const auto at = line.text.find("："); at != std::string_view::npos)
        return {{at, Message("this is a full-width colon; YAML needs \":\" and a space")}};
    return {{indent, notKeyAndValue()}};
}

} // namespace

std::size_t closingQuote(std::string_view text, std::size_t start)
{
    const char quote = text[start];
    for (std::size_t at = start + 1; at < text.size(); ++at) {
        if (quote == '"' ? text[at] == '\\' : text.substr(at, 2) == "''")
            ++at;
        else if (text[at] == quote)
            return at;
    }
    return std::string_view::npos;
}

std::string withoutSurroundings(std::string_view text, YamlLog& log)
{
    std::string yaml(text);
    const auto skips = [&](const YamlLine& line) {
        if (!line.isContent())
            return true;
        // An indented line may belong to a text of several lines.
        if (line.text.starts_with(' ') || !isPromptOrFence(line.text) || startsLikeYaml(line))
            return false;
        log.note(line.offset, Message("skipped this line, which looks like a shell prompt or a code fence"));
        yaml.replace(line.offset, line.text.size(), line.text.size(), ' ');
        return true;
    };
    YamlLine top = yamlLineAt(text, 0);
    while (skips(top) && top.end() < text.size())
        top = yamlLineAt(text, top.end() + 1);
    for (YamlLine bottom = yamlLineAt(text, text.size()); bottom.offset > top.offset && skips(bottom);)
        bottom = yamlLineAt(text, bottom.offset - 1);
    return yaml;
}

bool checkYamlCharacters(std::string_view text, YamlLog& log)
{
    const auto control = std::ranges::find_if(
        text, [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t' && c != '\r'; });
    if (control != text.end())
        log.fatal(static_cast<std::size_t>(control - text.begin()),
                  Message("expected text, but found the control character with code %1", static_cast<int>(*control)));
    for (YamlLine line = yamlLineAt(text, 0); line.end() < text.size(); line = yamlLineAt(text, line.end() + 1)) {
        const std::string_view content = trimmed(line.text);
        if (content.starts_with("\u00a0") || content.starts_with("\u3000"))
            log.fatal(line.offset,
                      Message("this line is indented with no-break or full-width spaces; YAML needs plain ones"));
    }
    return !log.stopped();
}

bool checkQuoteIsClosed(std::string_view text, std::size_t lastScalar, YamlLog& log)
{
    std::size_t start = lastScalar;
    while (start < text.size() && (text[start] == '&' || text[start] == '!'))
        start = text.find_first_not_of(" \n", text.find_first_of(" \n", start));
    if (start >= text.size() || (text[start] != '"' && text[start] != '\'') ||
        closingQuote(text, start) != std::string_view::npos)
        return true;
    log.fatal(start, unclosedQuote());
    return false;
}

std::string spelledNullAt(std::string_view text, std::size_t offset, bool isValue)
{
    const std::string_view rest = text.substr(std::min(offset, text.size()), 5);
    const std::string_view word = rest.substr(0, rest.find_first_of(isValue ? " \t\n,]}" : " \t\n,]}:"));
    return std::string(word == "~" || word == "null" || word == "Null" || word == "NULL" ? word : "");
}

void explainSyntaxError(std::string_view text, const YamlSyntaxError& error, YamlLog& log)
{
    const bool inFlow = error.reason == YAML::ErrorMsg::END_OF_MAP_FLOW ||
                        error.reason == YAML::ErrorMsg::END_OF_SEQ_FLOW || error.reason == YAML::ErrorMsg::FLOW_END;
    const YamlLine last = yamlLineAt(text, error.offset);
    std::optional<std::size_t> openBracket;
    for (YamlLine line = yamlLineAt(text, std::min(error.lastScalar, error.offset));;
         line = yamlLineAt(text, line.end() + 1)) {
        if (line.isContent()) {
            if (const auto mistake = visibleMistake(line, inFlow))
                return log.fatal(line.offset + mistake->first, mistake->second);
            if (const auto at = flawsOf(line.text, 0).openBracket; at && !openBracket)
                openBracket = line.offset + *at;
        }
        if (line.offset >= last.offset)
            break;
    }
    if (inFlow && !openBracket && reportBareHostlists(text, last, log))
        return;
    if (openBracket && *openBracket >= last.offset && reportBareHostlists(text, last, log))
        return;
    if (openBracket)
        return log.fatal(*openBracket, Message("this bracket is not closed, or something inside it needs quotes"));
    if (inFlow)
        return log.fatal(error.offset, Message("expected a comma or a closing bracket before this; a value that holds "
                                               "\": \" or a bracket needs quotes"));
    if (error.reason.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR))
        return log.fatal(
            error.offset,
            Message("this alias has no anchor (\"&name\") above it; text that starts with \"*\" needs quotes"));
    log.fatal(error.offset, Message("this is not valid YAML (%1); check the indentation, and put quotes round a value "
                                    "that holds \": \" or starts with a bracket",
                                    error.reason));
}

Message notKeyAndValue()
{
    return Message("expected \"key: value\", with a space after the colon; if this line is a title or a "
                   "remark, start it with \"#\"");
}

Message quoteHostlistHint(std::string_view hostlist)
{
    return Message("inside { } or [ ], a hostlist needs quotes: \"%1\"", hostlist);
}

} // namespace faultmap
