#pragma once

#include "model/formats/text_editing.h"
#include "model/formats/yaml/yaml_output.h"
#include "model/formats/yaml/yaml_tree.h"

#include <functional>

namespace faultmap {

/// What becomes of a list, or of a map. All output is of that same kind.
struct YamlRewrite {
    std::vector<bool> changed; ///< For each item that it has now.
    /// What takes an item's place, which may be nothing. It is also asked for an unchanged item that leans on the
    /// anchor of a changed one.
    std::function<YamlOutput(std::size_t item)> replacement;
    YamlOutput appended = YamlOutput::list();
};

/// Changes the values of a document's top-level keys. Every other byte stays, and so do the comments in what is
/// replaced. It goes by the look of the text, so the result must be read again before it is trusted.
class YamlRewriter {
public:
    /// Both must outlive it.
    YamlRewriter(std::string_view text, const YamlNode& root) : m_text(text), m_root(root) {}

    // At most one of these for each key.
    void rewrite(std::string_view key, const YamlRewrite& rewrite);
    void set(std::string_view key, YamlOutput value);
    void remove(std::string_view key);

    /// Absent if the layout is not understood.
    std::optional<std::vector<TextEdit>> edits() &&;

private:
    std::string_view m_text;
    const YamlNode& m_root;
    std::vector<TextEdit> m_edits;
    std::vector<std::pair<std::string, std::optional<YamlOutput>>> m_wholeKeys;
    bool m_understood = true;
};

} // namespace faultmap
