#include "model/formats/hosts/output_xml.h"

#include <algorithm>

namespace faultmap::hosts {

bool opensElement(std::string_view line, std::string_view tag)
{
    const std::size_t at = line.starts_with('<') ? line.find(tag) : line.npos;
    const std::string_view after = at == line.npos ? "" : line.substr(at + tag.size());
    return after.starts_with('>') || after.starts_with(' ');
}

OutputXml::OutputXml(const HostOutput& output, std::string_view rootTag) : m_output(output)
{
    QByteArray xml;
    for (const OutputLine& line : output.lines)
        xml.append(xml.isEmpty() ? line.text.substr(line.text.find(rootTag)) : line.text).append('\n');
    // It starts the next document, if any. Qt would obey one even inside an element.
    if (const qsizetype doctype = xml.indexOf("<!DOCTYPE"); doctype >= 0)
        xml.truncate(doctype);
    m_reader.setNamespaceProcessing(false);
    m_reader.addData(xml);
    if (m_reader.readNextStartElement())
        m_depth = 1;
}

bool OutputXml::next()
{
    constexpr int deepest = 64;
    if (m_problem)
        return false;
    if (m_depth > 0)
        m_reader.readNext();
    m_depth += m_reader.isStartElement() ? 1 : m_reader.isEndElement() ? -1 : 0;
    if (m_reader.error() == QXmlStreamReader::PrematureEndOfDocumentError)
        fail(Message("the XML is cut short; save it again"));
    else if (m_reader.hasError())
        fail(Message("the XML is broken: %1", m_reader.errorString().toStdString()));
    else if (m_reader.isEntityReference())
        fail(Message("the XML uses the entity \"%1\", and entities are never expanded",
                     m_reader.name().toString().toStdString()));
    else if (m_depth > deepest)
        fail(Message("the XML is nested more than %1 levels deep", deepest));
    return m_depth > 0 && !m_problem;
}

std::string OutputXml::attribute(const char* name) const
{
    return m_reader.attributes().value(QLatin1String(name)).trimmed().toString().toStdString();
}

int OutputXml::line() const
{
    return m_output.lines[std::clamp<qint64>(m_reader.lineNumber(), 1, std::ssize(m_output.lines)) - 1].number;
}

void OutputXml::fail(Message why)
{
    m_problem = std::move(why);
}

} // namespace faultmap::hosts
