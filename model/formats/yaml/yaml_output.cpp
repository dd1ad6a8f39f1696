#include "model/formats/yaml/yaml_output.h"

#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"

#include <QRegularExpression>
#include <yaml-cpp/emitter.h>

namespace faultmap {

class YamlRenderer {
public:
    std::string section(const std::string& key, const YamlOutput& value)
    {
        m_out << YAML::BeginMap;
        putText(key);
        put(value, holdsCollections(value));
        m_out << YAML::EndMap;
        return std::string(m_out.c_str()) + '\n';
    }

    std::string line(const YamlOutput& value)
    {
        put(value);
        return m_out.c_str();
    }

    std::string flow(const YamlOutput& value)
    {
        m_mayBreak = false;
        return line(value);
    }

    std::string block(const YamlOutput& value)
    {
        put(value, true);
        return m_out.c_str();
    }

private:
    using Kind = YamlOutput::Kind;
    static constexpr std::size_t lineWidth = 120;

    /// yaml-cpp quotes only what its own reader needs, which leaves `no` and `007` to be misread by others.
    static bool isSafeUnquoted(std::string_view text)
    {
        constexpr std::array<std::string_view, 9> special{"y", "n", "yes", "no", "on", "off", "true", "false", "null"};
        const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
        const auto isPlain = [&](char c) { return isLetter(c) || isDigit(c) || contains(std::string_view("_-./"), c); };
        return !text.empty() && isLetter(text.front()) && std::ranges::all_of(text, isPlain) &&
               !contains(special, lowered(text));
    }

    static bool holdsCollections(const YamlOutput& value)
    {
        return std::ranges::any_of(value.m_items, [](const YamlOutput& item) { return item.m_kind >= Kind::List; });
    }

    /// About how wide it is on one line; exact only up to lineWidth.
    static std::size_t widthOf(const YamlOutput& value)
    {
        std::size_t width = value.m_text.size() + 2;
        for (std::size_t index = 0; index < value.m_items.size() && width <= lineWidth; ++index)
            width += widthOf(value.m_items[index]) + (value.m_keys.empty() ? 2 : value.m_keys[index].size() + 3);
        return width;
    }

    void putText(const std::string& text)
    {
        if (!isSafeUnquoted(text))
            m_out << YAML::DoubleQuoted;
        m_out << text;
    }

    void put(const YamlOutput& value, bool asBlock = false)
    {
        if (value.m_kind == Kind::Text)
            return putText(value.m_text);
        if (value.m_kind == Kind::Word) {
            m_out << value.m_text;
            return;
        }
        const bool isMap = value.m_kind == Kind::Map;
        m_out << (asBlock || (m_mayBreak && widthOf(value) > lineWidth) ? YAML::Block : YAML::Flow)
              << (isMap ? YAML::BeginMap : YAML::BeginSeq);
        for (std::size_t index = 0; index < value.m_items.size(); ++index) {
            if (isMap)
                putText(value.m_keys[index]);
            put(value.m_items[index]);
        }
        m_out << (isMap ? YAML::EndMap : YAML::EndSeq);
    }

    YAML::Emitter m_out;
    bool m_mayBreak = true;
};

YamlOutput YamlOutput::texts(std::span<const std::string> texts)
{
    YamlOutput all = list();
    for (const std::string& item : texts)
        all.add(text(item));
    return all;
}

YamlOutput& YamlOutput::set(std::string_view key, YamlOutput value)
{
    m_keys.emplace_back(key);
    m_items.push_back(std::move(value));
    return *this;
}

void YamlOutput::setUnlessEmpty(std::string_view key, YamlOutput value)
{
    if (!value.empty())
        set(key, std::move(value));
}

void YamlOutput::setFlag(std::string_view key, bool flag)
{
    if (flag)
        set(key, word("true"));
}

void YamlOutput::setAll(const YamlOutput& other)
{
    for (std::size_t index = 0; index < other.m_items.size(); ++index)
        set(other.m_keys[index], other.m_items[index]);
}

std::string YamlOutput::line() const
{
    return YamlRenderer().line(*this);
}

std::string YamlOutput::flow() const
{
    return YamlRenderer().flow(*this);
}

std::string YamlOutput::block() const
{
    return YamlRenderer().block(*this);
}

std::vector<YamlOutput> YamlOutput::singly() const
{
    std::vector<YamlOutput> each(m_items.size(), {m_kind, {}});
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        each[index].m_items = {m_items[index]};
        if (m_kind == Kind::Map)
            each[index].m_keys = {m_keys[index]};
    }
    return each;
}

std::string YamlOutput::document(std::span<const std::string> comments) const
{
    static const QRegularExpression lineBreak(R"(\r\n|[\n\r\x{85}\x{2028}\x{2029}])");
    static const QRegularExpression control(R"(\p{Cc})");
    std::string file;
    for (const std::string& comment : comments)
        for (QString line : QString::fromStdString(comment).split(lineBreak))
            file += ("# " + line.replace(control, " ")).trimmed().toStdString() + '\n';
    bool afterBlock = false;
    for (std::size_t index = 0; index < m_items.size(); ++index) {
        const std::string section = YamlRenderer().section(m_keys[index], m_items[index]);
        const bool isBlock = section.find('\n') + 1 < section.size();
        file += (index > 0 && (isBlock || afterBlock) ? "\n" : "") + section;
        afterBlock = isBlock;
    }
    return file;
}

} // namespace faultmap
