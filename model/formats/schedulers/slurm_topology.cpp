#include "model/formats/pasted_text.h"
#include "model/formats/registry.h"
#include "model/formats/saved/shell_prompt.h"
#include "model/formats/schedulers/slurm_topology_parts.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

bool looksLikeSlurmTopology(std::string_view text)
{
    static const QRegularExpression entry(QStringLiteral(R"(^[\h"]*(Switch|Block|Ring)Name\h*=\h*\S)"),
                                          QRegularExpression::MultilineOption |
                                              QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t window = std::size_t{1} << 18;
    return entry.match(QString::fromUtf8(text.substr(0, window))).hasMatch();
}

/// No name or hostlist holds a space or a quote, so quotes mean nothing here, wherever they stand.
QString withoutQuotes(const std::string& text)
{
    return QString::fromStdString(withPlainPunctuation(text)).remove(u'"').remove(u'\'');
}

/// topology.conf, and what `scontrol show topology` prints.
class TopologyConfReader {
public:
    explicit TopologyConfReader(const InputText& input) : m_found{.path = input.path}
    {
        QString statement;
        int number = 0;
        int start = 0;
        // The empty line at the end closes a last statement that is continued.
        for (const QString& line : withoutQuotes(input.text + '\n').split(u'\n')) {
            ++number;
            start = statement.isEmpty() ? number : start;
            readComment(line);
            if (!statement.isEmpty() || !isPromptOrFence(line.toStdString()))
                statement += line.section(u'#', 0, 0);
            if (const QString whole = statement.trimmed(); whole.endsWith(u'\\')) {
                statement = whole.chopped(1);
            } else {
                readStatement(whole, start);
                statement.clear();
            }
        }
    }

    Discovery finish() &&
    {
        for (SlurmTopologyEntry& entry : m_parts.switches)
            if (const auto alias = m_aliases.find(entry.name); alias != m_aliases.end())
                entry.aliases = {alias->second};
        if (m_skipped > 0)
            m_found.report(Diagnostic::Level::Warning,
                           Message("a line that gives no switch or block is skipped (%1 in all)", m_skipped),
                           m_firstSkipped);
        if (!m_failed)
            addSlurmTopology(m_parts, m_found);
        return std::move(m_found);
    }

private:
    /// Topograph renames switches, and keeps the real name in a comment: `# switch.1.1=leaf-1-1`.
    void readComment(const QString& line)
    {
        static const QRegularExpression renamed(QStringLiteral(R"(^\s*#\s*([\w.-]+)=([\w.-]+)\s*$)"));
        if (const QRegularExpressionMatch match = renamed.match(line); match.hasMatch())
            m_aliases[match.captured(1).toStdString()] = match.captured(2).toStdString();
    }

    void fail(Message why, int line)
    {
        if (!std::exchange(m_failed, true))
            m_found.report(Diagnostic::Level::Error, std::move(why), line);
    }

    void readStatement(const QString& statement, int line)
    {
        constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
        static const QRegularExpression entry(QStringLiteral(R"(^(Switch|Block|Ring)Name\h*=)"), anyCase);
        static const QRegularExpression harmless(QStringLiteral(R"(^($|BlockSizes?\h*=|AggregatedBlock\h*=|\S*@))"),
                                                 anyCase);
        const QString kind = entry.match(statement).captured(1).toLower();
        if (kind == u"ring")
            fail(Message("a ring says nothing of switches or NVLink domains, so it cannot be imported"), line);
        else if (!kind.isEmpty())
            readEntry(statement, kind == u"switch" ? m_parts.switches : m_parts.blocks, line);
        else if (!harmless.match(statement).hasMatch() && m_skipped++ == 0)
            m_firstSkipped = line;
    }

    void readEntry(const QString& statement, std::vector<SlurmTopologyEntry>& entries, int line)
    {
        static const QRegularExpression pair(
            QStringLiteral(R"re((\w+)\h*=(?:\h+(?!\w+\h*=))?((?:,\h+(?!\w+\h*=)|\H)*+)|\H+)re"));
        static const QStringList unused{"level", "linkspeed", "blockindex", "blocksize"};
        SlurmTopologyEntry entry{.line = line};
        for (const QRegularExpressionMatch& match : pair.globalMatch(statement)) {
            const QString key = match.captured(1).toLower();
            QString value = match.captured(2).simplified().remove(u' ');
            if (value == u"(null)")
                value.clear();
            if (key == u"switchname" || key == u"blockname")
                entry.name = value.toStdString();
            else if (key == u"nodes")
                entry.nodes = value.toStdString();
            else if (key == u"switches")
                entry.switches = value.toStdString();
            else if (!unused.contains(key))
                m_found.report(Diagnostic::Level::Warning,
                               Message("\"%1\" is skipped; Nodes= or Switches= was expected",
                                       match.captured().left(60).toStdString()),
                               line);
        }
        if (entry.name.empty())
            return fail(Message("this switch or block has no name"), line);
        entries.push_back(std::move(entry));
    }

    Discovery m_found;
    SlurmTopologyParts m_parts;
    std::map<std::string, std::string> m_aliases;
    int m_skipped = 0;
    int m_firstSkipped = 0;
    bool m_failed = false;
};

} // namespace

Format slurmTopologyFormat()
{
    return {.key = "slurm-topology",
            .description = Message("Slurm's topology.conf, or the output of scontrol show topology"),
            .recognises = looksLikeSlurmTopology,
            .discover = [](const InputText& input, const FileOptions&) { return TopologyConfReader(input).finish(); }};
}

} // namespace faultmap
