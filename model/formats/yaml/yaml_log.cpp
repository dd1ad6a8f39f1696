#include "model/formats/yaml/yaml_log.h"

#include "model/formats/yaml/yaml_tree.h"

#include <algorithm>

namespace faultmap {

YamlLog::YamlLog(const InputText& input) : m_input(input), m_lineStarts{0}
{
    // Such a file is refused at its start, and an index of its lines could take gigabytes.
    if (input.text.size() > maxYamlBytes)
        return;
    for (auto end = input.text.find('\n'); end != std::string::npos; end = input.text.find('\n', end + 1))
        m_lineStarts.push_back(end + 1);
}

void YamlLog::error(std::size_t offset, const Message& message)
{
    if (m_stopped)
        return;
    Repeats& repeats = m_errorsByText[message.text()];
    // An anchored value is read once for each alias, but its mistake stands in one place.
    if (!repeats.offsets.insert(offset).second || repeats.offsets.size() > maxRepeats)
        return;
    if (offset == *repeats.offsets.rbegin())
        repeats.lastShown = m_diagnostics.size();
    m_diagnostics.push_back({Diagnostic::Level::Error, locate(offset), message});
    m_stopped = ++m_errorsShown == maxShown;
}

void YamlLog::warning(std::size_t offset, const Message& message)
{
    if (++m_warnings <= maxShown)
        m_diagnostics.push_back({Diagnostic::Level::Warning, locate(offset), message});
}

void YamlLog::note(std::size_t offset, const Message& message)
{
    m_diagnostics.push_back({Diagnostic::Level::Note, locate(offset), message});
}

void YamlLog::fatal(std::size_t offset, const Message& message)
{
    error(offset, message);
    m_stopped = true;
}

SourceLocation YamlLog::locate(std::size_t offset) const
{
    offset = std::min(offset, m_input.text.size());
    const auto next = std::ranges::upper_bound(m_lineStarts, offset);
    const auto before = std::string_view(m_input.text).substr(next[-1], offset - next[-1]);
    const auto characters = std::ranges::count_if(before, [](char byte) { return (byte & 0xC0) != 0x80; });
    return {m_input.path, static_cast<int>(next - m_lineStarts.begin()), static_cast<int>(characters) + 1};
}

std::vector<Diagnostic> YamlLog::diagnostics() const
{
    std::vector<Diagnostic> all = m_diagnostics;
    for (const auto& [text, repeats] : m_errorsByText) {
        if (repeats.offsets.size() > maxRepeats) {
            Message& message = all[repeats.lastShown].message;
            message = Message("%1 (the same mistake is in %2 places)", message, repeats.offsets.size());
        }
    }
    std::ranges::stable_sort(all, {}, [](const Diagnostic& it) { return std::pair(it.where.line, it.where.column); });
    if (m_warnings > maxShown)
        all.push_back({Diagnostic::Level::Warning,
                       {m_input.path},
                       Message("only the first %1 of %2 warnings are shown", maxShown, m_warnings)});
    if (m_errorsShown == maxShown)
        all.push_back({Diagnostic::Level::Note, {m_input.path}, Message("reading stopped after %1 errors", maxShown)});
    return all;
}

} // namespace faultmap
