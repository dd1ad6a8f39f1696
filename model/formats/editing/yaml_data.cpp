#include "model/formats/editing/yaml_data.h"

#include "model/formats/yaml/yaml_output.h"
#include "model/formats/yaml/yaml_tree.h"

#include <algorithm>

namespace faultmap {

YamlData YamlData::scalar(std::string_view text)
{
    return {text.empty() ? Kind::Absent : Kind::Text, std::string(text)};
}

YamlData YamlData::list(std::vector<YamlData> items)
{
    const Kind kind = items.empty() ? Kind::Absent : Kind::List;
    return {.kind = kind, .items = std::move(items)};
}

YamlData YamlData::from(const YamlNode& node)
{
    if (node.kind == YamlNode::Kind::Empty)
        return {};
    if (node.kind == YamlNode::Kind::Text)
        return {Kind::Text, node.text};
    YamlData data{node.kind == YamlNode::Kind::List ? Kind::List : Kind::Map};
    for (const YamlNodePtr& item : node.items)
        data.items.push_back(from(*item));
    for (const YamlEntry& entry : node.entries) {
        if (entry.value->kind == YamlNode::Kind::Empty)
            continue;
        data.keys.push_back(entry.key->text);
        data.items.push_back(from(*entry.value));
    }
    return data;
}

YamlData YamlData::from(const YamlOutput& output)
{
    const InputText input{.text = YamlOutput::map().set("value", output).flow()};
    YamlLog log(input);
    const YamlNodePtr root = parseYaml(input.text, log);
    return root ? from(*root->entries.front().value) : YamlData();
}

bool YamlData::operator==(const YamlData& other) const
{
    if (kind != other.kind || text != other.text || items.size() != other.items.size())
        return false;
    if (keys == other.keys)
        return items == other.items;
    return std::ranges::all_of(keys, [&](const std::string& key) { return (*this)[key] == other[key]; });
}

const YamlData& YamlData::operator[](std::string_view key) const
{
    static const YamlData absent;
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? absent : items[static_cast<std::size_t>(found - keys.begin())];
}

void YamlData::put(std::string_view key, YamlData value, std::span<const std::string_view> successors)
{
    if (const auto found = std::ranges::find(keys, key); found != keys.end()) {
        const auto item = items.begin() + (found - keys.begin());
        *item = std::move(value);
        if (!*item) {
            items.erase(item);
            keys.erase(found);
        }
    } else if (value) {
        if (kind != Kind::Map)
            *this = {Kind::Map};
        const auto place = std::ranges::find_first_of(keys, successors);
        items.insert(items.begin() + (place - keys.begin()), std::move(value));
        keys.emplace(place, key);
    }
}

const YamlData& YamlData::at(std::string_view path) const
{
    const std::size_t dot = path.find('.');
    return dot == std::string_view::npos ? (*this)[path] : (*this)[path.substr(0, dot)].at(path.substr(dot + 1));
}

void YamlData::putAt(std::string_view path, YamlData value)
{
    const std::size_t dot = path.find('.');
    if (at(path) == value)
        return;
    if (dot == std::string_view::npos)
        return put(path, std::move(value));
    YamlData inner = (*this)[path.substr(0, dot)];
    inner.putAt(path.substr(dot + 1), std::move(value));
    if (inner.items.empty())
        inner = {};
    put(path.substr(0, dot), std::move(inner));
}

void YamlData::follow(const YamlData& before, const YamlData& after)
{
    if (before == after)
        return;
    if (kind != Kind::Map || after.kind != Kind::Map) {
        *this = after;
        return;
    }
    for (const std::string& key : before.keys)
        if (!after[key])
            put(key, {});
    // A long list reads best as the last thing in its entry.
    constexpr std::array<std::string_view, 1> last{"replicas"};
    for (const std::string& key : after.keys) {
        YamlData value = (*this)[key];
        value.follow(before[key], after[key]);
        put(key, std::move(value), last);
    }
}

std::string YamlData::joined() const
{
    std::string all = text;
    for (const YamlData& item : items)
        all.append(all.empty() ? "" : ",").append(item.text);
    return all;
}

} // namespace faultmap
