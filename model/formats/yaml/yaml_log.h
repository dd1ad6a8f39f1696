#pragma once

#include "model/formats/input_text.h"

#include <map>
#include <set>

namespace faultmap {

/// Collects what is wrong with one YAML file. Places are byte offsets into its text.
class YamlLog {
public:
    /// Past this many errors the reading stops; past this many warnings the rest are only counted.
    static constexpr std::size_t maxShown = 100;
    /// How often the very same sentence is shown.
    static constexpr std::size_t maxRepeats = 3;

    explicit YamlLog(const InputText& input);

    void error(std::size_t offset, const Message& message);
    void warning(std::size_t offset, const Message& message);
    void note(std::size_t offset, const Message& message);
    /// An error after which nothing more is worth reading or reporting.
    void fatal(std::size_t offset, const Message& message);

    bool failed() const { return m_errorsShown > 0; }
    bool stopped() const { return m_stopped; }

    /// The column counts characters, not bytes.
    SourceLocation locate(std::size_t offset) const;
    /// In the order of the file.
    std::vector<Diagnostic> diagnostics() const;

private:
    struct Repeats {
        std::set<std::size_t> offsets;
        std::size_t lastShown = 0; ///< An index into m_diagnostics.
    };

    const InputText& m_input;
    std::vector<std::size_t> m_lineStarts;
    std::vector<Diagnostic> m_diagnostics;
    std::map<std::string, Repeats> m_errorsByText;
    std::size_t m_errorsShown = 0;
    std::size_t m_warnings = 0;
    bool m_stopped = false;
};

} // namespace faultmap
