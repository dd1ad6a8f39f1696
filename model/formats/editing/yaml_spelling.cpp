#include "model/formats/editing/yaml_spelling.h"

#include "model/formats/yaml/yaml_editing.h"
#include "model/formats/yaml/yaml_output.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

/// Quantities and hostlists go without quotes where YAML allows it; what other readers would convert gets them.
YamlOutput outputOfScalar(const std::string& text)
{
    static const QRegularExpression word(R"(\A(?!(0\d+|y|n|yes|no|on|off|null)\z)[a-z\d][\w./%+=\[\],-]*\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    return word.match(QString::fromStdString(text)).hasMatch() ? YamlOutput::word(text) : YamlOutput::text(text);
}

bool isYamlCollection(const YamlData& value)
{
    return value.kind >= YamlData::Kind::List;
}

bool holdsEntries(const YamlData& value)
{
    return (value.kind == YamlData::Kind::List && std::ranges::any_of(value.items, isYamlCollection)) ||
           std::ranges::any_of(value.items, holdsEntries);
}

} // namespace

std::string yamlLineBreak(std::size_t column)
{
    return '\n' + std::string(column, ' ');
}

std::string YamlSpelling::line(const YamlData& value) const
{
    if (!value)
        return "null";
    if (!isYamlCollection(value)) {
        const bool needsQuotes = asJson || (inFlow && value.text.find_first_of("[],") != std::string::npos);
        return needsQuotes ? YamlStyle{.quotesEverything = true}.scalar(value.text) : outputOfScalar(value.text).line();
    }
    const YamlSpelling inner{true, asJson};
    const bool isMap = value.kind == YamlData::Kind::Map;
    std::string text(isMap ? "{" : "[");
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        text += index > 0 ? ", " : "";
        if (isMap)
            text.append(inner.line(YamlData::scalar(value.keys[index]))).append(": ");
        text += inner.line(value.items[index]);
    }
    return text + (isMap ? '}' : ']');
}

bool YamlSpelling::needsBlock(const YamlData& value) const
{
    constexpr std::size_t longestLine = 110;
    return !inFlow && !value.items.empty() && (holdsEntries(value) || line(value).size() > longestLine);
}

std::string YamlSpelling::block(const YamlData& value, std::size_t column)
{
    const YamlSpelling plain;
    const bool isMap = value.kind == YamlData::Kind::Map;
    std::string text;
    for (std::size_t index = 0; index < value.items.size(); ++index) {
        const YamlData& item = value.items[index];
        const bool isBlock = plain.needsBlock(item);
        text += index > 0 ? yamlLineBreak(column) : "";
        text += isMap ? plain.line(YamlData::scalar(value.keys[index])) + ':' : "-";
        text += isMap && isBlock ? yamlLineBreak(column + 2) : " ";
        text += isBlock ? block(item, column + 2) : plain.line(item);
    }
    return text;
}

} // namespace faultmap
