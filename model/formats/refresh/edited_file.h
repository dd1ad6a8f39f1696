#pragma once

#include "model/cluster/cluster.h"
#include "model/formats/yaml/yaml_rewriting.h"

#include <set>

namespace faultmap::refresh {

/// What a refresh has to say.
struct Report {
    std::string path; ///< Of the cluster file.
    std::vector<Message> changes;
    std::vector<Diagnostic> diagnostics;

    void note(Message message) { diagnostics.push_back({Diagnostic::Level::Note, {path}, std::move(message)}); }
    void warn(Message message) { diagnostics.push_back({Diagnostic::Level::Warning, {path}, std::move(message)}); }
    void fail(Message message) { diagnostics.push_back({Diagnostic::Level::Error, {path}, std::move(message)}); }
};

/// A cluster file's text, with what it says as YAML and as a cluster.
struct EditedFile {
    InputText input;
    Cluster cluster;
    YamlNodePtr root;
    std::string yaml; ///< The text with the prompts and fences around it blanked.

    static Loaded<EditedFile> read(InputText input);

    /// The items of a top-level list.
    std::span<const YamlNodePtr> itemsOf(std::string_view key) const;
    /// The entries of a top-level map.
    std::span<const YamlEntry> entriesOf(std::string_view key) const;
    /// How many parts each item of `racks`, `hosts`, `switches` or `cables` defines.
    std::vector<std::size_t> itemSizesOf(std::string_view key) const;
    /// Those that say `missing: true`.
    std::set<CableId> missingCables() const;

    YamlRewriter rewriter() const { return {yaml, *root}; }
    /// Makes the edits and reads the result, which `isRight` must accept. Otherwise it reports why, and stays as it is.
    bool apply(YamlRewriter edits, const std::function<bool(const Cluster&)>& isRight, Report& report);
};

} // namespace faultmap::refresh
