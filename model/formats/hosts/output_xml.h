#pragma once

#include "model/formats/hosts/host_outputs.h"

#include <QXmlStreamReader>

namespace faultmap::hosts {

/// Whether the line holds the start tag `<NAME`, and nothing but XML before it.
bool opensElement(std::string_view line, std::string_view tag);

/// Reads an output's root element. The parser never sees a DOCTYPE, so no DTD or entity can be declared.
class OutputXml {
public:
    OutputXml(const HostOutput& output, std::string_view rootTag);

    /// Moves to the next token inside the root element. False at its end, or at an error.
    bool next();
    const QXmlStreamReader& token() const { return m_reader; }
    std::string attribute(const char* name) const;
    /// In the file.
    int line() const;

    void fail(Message why);
    /// Why the reading stopped early, if it did.
    const std::optional<Message>& problem() const { return m_problem; }

private:
    const HostOutput& m_output;
    QXmlStreamReader m_reader;
    int m_depth = 0;
    std::optional<Message> m_problem;
};

} // namespace faultmap::hosts
