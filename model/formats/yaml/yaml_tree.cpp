#include "model/formats/yaml/yaml_tree.h"

#include "model/formats/yaml/yaml_syntax.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <sstream>
#include <unordered_map>
#include <utility>

namespace faultmap {
namespace {

/// Thrown through yaml-cpp's parser, which has no other way to be stopped.
struct YamlRefusal {
    std::size_t offset;
    Message message;
};

std::size_t offsetOf(const YAML::Mark& mark)
{
    return static_cast<std::size_t>(std::max(mark.pos, 0));
}

Message nestedTooDeeply()
{
    return Message("lists and maps are nested more than %1 deep here", maxYamlDepth);
}

class YamlTreeBuilder final : public YAML::EventHandler {
public:
    YamlTreeBuilder(std::string_view text, YamlLog& log) : m_text(text), m_log(log) {}

    YamlNodePtr root() const { return m_root; }
    /// Where the last scalar that was understood begins.
    std::size_t lastScalar() const { return m_lastScalar; }

    void OnDocumentStart(const YAML::Mark& mark) override
    {
        // At a stray comma the parser yields empty documents for ever.
        if (std::exchange(m_documentStart, offsetOf(mark)) == offsetOf(mark))
            throw YamlRefusal{offsetOf(mark), Message("expected a key, as in \"name: value\"")};
        m_anchors.clear();
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        YamlNode node{.offset = offsetOf(mark)};
        const bool isValue = !m_open.empty() && m_open.back().key;
        node.text = spelledNullAt(m_text, node.offset, isValue);
        // The mark of a missing value is that of whatever comes next.
        if (node.text.empty() && !m_open.empty())
            node.offset = isValue ? m_open.back().key->offset : m_text.rfind('-', node.offset - 1);
        if (node.offset == std::string_view::npos)
            node.offset = offsetOf(mark);
        add({std::make_shared<YamlNode>(std::move(node)), 1}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end())
            throw YamlRefusal{offsetOf(mark), Message("this alias stands inside the value that it refers to")};
        m_aliased += found->second.weight;
        if (m_aliased > maxYamlAliasValues)
            throw YamlRefusal{offsetOf(mark),
                              Message("the aliases of this file stand for more than %1 values, which is the limit",
                                      maxYamlAliasValues)};
        if (m_open.size() + found->second.depth > maxYamlDepth)
            throw YamlRefusal{offsetOf(mark), nestedTooDeeply()};
        add(found->second, YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor, const std::string& value) override
    {
        m_lastScalar = offsetOf(mark);
        add({std::make_shared<YamlNode>(YamlNode{YamlNode::Kind::Text, m_lastScalar, value}), 1 + value.size() / 16},
            anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override
    {
        open(YamlNode::Kind::List, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override
    {
        open(YamlNode::Kind::Map, mark, anchor);
    }
    void OnMapEnd() override { close(); }

private:
    /// A finished node, with its size and depth once aliases are expanded.
    struct Measured {
        YamlNodePtr node;
        std::size_t weight = 0;
        std::size_t depth = 0;
    };
    struct Open {
        YamlNode node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        YamlNodePtr key; ///< Waiting for its value.
        std::size_t weight = 1;
        std::size_t depth = 1;
    };

    void open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor)
    {
        if (m_open.size() == maxYamlDepth)
            throw YamlRefusal{offsetOf(mark), nestedTooDeeply()};
        m_open.push_back({{kind, offsetOf(mark)}, anchor});
    }

    void close()
    {
        Open done = std::move(m_open.back());
        m_open.pop_back();
        if (done.node.kind == YamlNode::Kind::Map)
            settleKeys(done.node.entries);
        add({std::make_shared<YamlNode>(std::move(done.node)), done.weight, done.depth}, done.anchor);
    }

    void add(const Measured& child, YAML::anchor_t anchor)
    {
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = child;
        if (m_open.empty())
            return setRoot(child.node);
        Open& parent = m_open.back();
        parent.weight += child.weight;
        parent.depth = std::max(parent.depth, child.depth + 1);
        if (parent.node.kind == YamlNode::Kind::List)
            parent.node.items.push_back(child.node);
        else if (!parent.key)
            parent.key = child.node;
        else
            addEntry(parent.node, std::exchange(parent.key, nullptr), child.node);
    }

    void setRoot(const YamlNodePtr& node)
    {
        if (!m_root || m_root->kind == YamlNode::Kind::Empty)
            m_root = node;
        else if (m_root->kind == YamlNode::Kind::Text)
            throw YamlRefusal{m_root->offset, notKeyAndValue()};
        else if (node->kind != YamlNode::Kind::Empty)
            throw YamlRefusal{node->offset, Message("a second YAML document starts here, but a file holds only one; "
                                                    "look for a \"---\" or a wrong indentation before this point")};
    }

    void addEntry(YamlNode& map, const YamlNodePtr& key, const YamlNodePtr& value)
    {
        if (key->text.empty())
            return m_log.error(key->offset, Message("expected a key, as in \"name: value\""));
        bool bare = false;
        if (value->kind == YamlNode::Kind::Empty && m_text.substr(key->offset).starts_with(key->text)) {
            const auto next = m_text.find_first_not_of(" \t", key->offset + key->text.size());
            bare = next == std::string_view::npos || m_text[next] != ':';
        }
        map.entries.push_back({key, value, bare});
    }

    /// Reports repeated keys, and replaces merge keys by what they bring that the map does not say itself.
    void settleKeys(std::vector<YamlEntry>& entries)
    {
        std::vector<YamlEntry> settled;
        std::vector<YamlNodePtr> sources;
        std::unordered_map<std::string_view, std::size_t> places;
        for (const YamlEntry& entry : entries) {
            if (entry.key->text == "<<" && m_text[entry.key->offset] == '<') {
                const auto more =
                    entry.value->kind == YamlNode::Kind::List ? entry.value->items : std::vector{entry.value};
                sources.insert(sources.end(), more.begin(), more.end());
            } else if (entry.bare || places.emplace(entry.key->text, settled.size()).second) {
                settled.push_back(entry);
            } else {
                YamlEntry& first = settled[places[entry.key->text]];
                first.repeated = true;
                m_log.error(entry.key->offset, Message("the key \"%1\" is repeated: line %2 has it already",
                                                       entry.key->text, m_log.locate(first.key->offset).line));
            }
        }
        for (const YamlNodePtr& source : sources) {
            if (source->kind != YamlNode::Kind::Map)
                m_log.error(source->offset, Message("expected a map, or an alias of one, after \"<<\""));
            for (const YamlEntry& entry : source->entries)
                if (places.emplace(entry.key->text, settled.size()).second)
                    settled.push_back(entry);
        }
        entries = std::move(settled);
    }

    std::string_view m_text;
    YamlLog& m_log;
    YamlNodePtr m_root;
    std::vector<Open> m_open;
    std::unordered_map<YAML::anchor_t, Measured> m_anchors;
    std::size_t m_aliased = 0;
    std::size_t m_lastScalar = 0;
    std::size_t m_documentStart = std::string_view::npos;
};

void buildYamlTree(const std::string& yaml, YamlTreeBuilder& builder)
{
    std::istringstream stream(yaml);
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
}

/// yaml-cpp holds all of a bracket's tokens before it hands over the first, which for a file of nothing but brackets
/// takes gigabytes. So if they pile up, the text that far is tried first; they may yet prove to be in quotes.
void refusePiledBrackets(const std::string& yaml, const YamlLog& log)
{
    constexpr std::size_t piled = 1000;
    std::size_t length = 0;
    std::size_t open = 0;
    for (; length < yaml.size() && open < piled; ++length) {
        const char c = yaml[length];
        open += c == '[' || c == '{';
        open -= open > 0 && (c == ']' || c == '}');
    }
    if (open < piled)
        return;
    YamlLog unseen = log;
    YamlTreeBuilder builder(yaml, unseen);
    try {
        buildYamlTree(yaml.substr(0, length), builder);
    } catch (const YAML::Exception&) {
        return; // It is cut short.
    }
}

} // namespace

YamlNodePtr parseYaml(std::string_view text, YamlLog& log)
{
    if (text.size() > maxYamlBytes) {
        log.fatal(0, Message("the file is larger than %1 MiB, which is the limit for YAML", maxYamlBytes >> 20));
        return nullptr;
    }
    const std::string yaml = withoutSurroundings(text, log);
    if (!checkYamlCharacters(yaml, log))
        return nullptr;
    YamlTreeBuilder builder(yaml, log);
    try {
        refusePiledBrackets(yaml, log);
        buildYamlTree(yaml, builder);
        if (!checkQuoteIsClosed(yaml, builder.lastScalar(), log))
            return nullptr;
        return builder.root() ? builder.root() : std::make_shared<YamlNode>();
    } catch (const YamlRefusal& refusal) {
        log.fatal(refusal.offset, refusal.message);
    } catch (const YAML::Exception& failure) {
        explainSyntaxError(yaml, {builder.lastScalar(), offsetOf(failure.mark), failure.msg}, log);
    }
    return nullptr;
}

} // namespace faultmap
