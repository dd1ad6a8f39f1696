#include "model/formats/cabling/iblinkinfo_rows.h"
#include "model/formats/ibnetdiscover/descriptions.h"
#include "model/formats/pasted_text.h"
#include "model/formats/registry.h"

#include <QRegularExpression>

#include <map>
#include <set>
#include <tuple>

namespace faultmap {
namespace {

constexpr int highestUnicastLid = 0xBFFF;

bool isAssignedLid(int lid)
{
    return lid > 0 && lid <= highestUnicastLid;
}

/// Works out which node each end of each row is on.
class LinkInfoResolver {
public:
    explicit LinkInfoResolver(std::vector<LinkInfoRow>& rows) : m_rows(rows)
    {
        for (const LinkInfoRow& row : rows) {
            m_listed.insert(row.own.node);
            if (isAssignedLid(row.own.lid))
                m_byLid[{row.own.lid, row.own.description}].emplace(row.own.node, &row.own);
            if (row.up)
                m_byBothEnds[{keyOf(row.own), keyOf(row.peer)}].emplace(row.own.node, &row.own);
        }
    }

    /// The block form has no GUID for the far end. Returns the lines on which it could be several nodes.
    std::vector<int> findPeers()
    {
        std::vector<int> ambiguous;
        for (LinkInfoRow& row : m_rows) {
            if (!row.up || row.peer.node != 0)
                continue;
            const Candidates& mirrored = m_byBothEnds[{keyOf(row.peer), keyOf(row.own)}];
            const Candidates& candidates = mirrored.empty() ? m_byLid[{row.peer.lid, row.peer.description}] : mirrored;
            if (candidates.size() > 1) {
                ambiguous.push_back(row.line);
            } else if (candidates.empty()) {
                row.peer.node = standInFor(row.peer);
                m_standIns.insert(row.peer.node);
            } else {
                row.peer.node = candidates.begin()->first;
                row.peer.kind = candidates.begin()->second->kind;
            }
        }
        return ambiguous;
    }

    /// Its text is still that of the rows.
    IbSubnet subnet()
    {
        for (const LinkInfoRow& row : m_rows) {
            m_ports[row.own.node].insert(row.own.port);
            if (row.up)
                m_ports[row.peer.node].insert(row.peer.port);
        }
        IbSubnet whole;
        for (const LinkInfoRow& row : m_rows) {
            if (row.up)
                whole.links.push_back({portAt(row.own), portAt(row.peer), row.speed, row.active, row.line});
            else
                whole.nodes.push_back(portAt(row.own).node);
        }
        return whole;
    }

private:
    using EndKey = std::tuple<int, std::string_view, std::string_view>;
    using Candidates = std::map<Guid, const LinkInfoEnd*>;

    static EndKey keyOf(const LinkInfoEnd& end) { return {end.lid, end.port, end.description}; }

    Guid standInFor(const LinkInfoEnd& end)
    {
        if (isAssignedLid(end.lid))
            return static_cast<Guid>(end.lid);
        // Without a LID only a name of its own shows that two rows mean one node.
        if (parseSwitchDescription(end.description).name.empty())
            return ++m_lastStandIn;
        return m_standInsByName.try_emplace(end.description, ++m_lastStandIn).first->second;
    }

    /// The -l form does not say. There, each port of an adapter has a GUID of its own, and a switch's share one.
    IbNodeKind kindAt(const LinkInfoEnd& end) const
    {
        if (end.kind)
            return *end.kind;
        const bool listed = m_listed.contains(end.node);
        const bool isSwitch =
            m_ports.at(end.node).size() > 1 || describesSwitch(end.description) ||
            (!listed && ((end.port != "1" && end.port != "2") || end.description.find(' ') == std::string::npos));
        return isSwitch ? IbNodeKind::Switch : IbNodeKind::Adapter;
    }

    IbPort portAt(const LinkInfoEnd& end)
    {
        IbPort port{{.kind = kindAt(end),
                     .guid = end.node,
                     .description = end.description,
                     .standIn = m_standIns.contains(end.node)}};
        const std::size_t slash = end.port.rfind('/');
        port.number = QByteArray::fromStdString(end.port.substr(slash + 1)).toInt();
        if (port.node.kind == IbNodeKind::Adapter) {
            port.guid = end.portGuid;
        } else if (slash != std::string::npos) {
            port.label = end.port;
            port.number = m_labels.try_emplace(end.port, -1 - static_cast<int>(m_labels.size())).first->second;
        }
        return port;
    }

    std::vector<LinkInfoRow>& m_rows;
    std::set<Guid> m_listed;
    std::set<Guid> m_standIns;
    std::map<std::pair<int, std::string_view>, Candidates> m_byLid;
    std::map<std::pair<EndKey, EndKey>, Candidates> m_byBothEnds;
    std::map<Guid, std::set<std::string_view>> m_ports;
    std::map<std::string_view, int> m_labels;
    std::map<std::string_view, Guid> m_standInsByName;
    Guid m_lastStandIn = 0xFFFF;
};

void reportLinkStates(const std::vector<LinkInfoRow>& rows, Discovery& found)
{
    using Level = Diagnostic::Level;
    const auto reportFirst = [&](Level level, auto holds, auto describe) {
        if (const auto first = std::ranges::find_if(rows, holds); first != rows.end())
            found.report(level, describe(std::ranges::count_if(rows, holds)), first->line);
    };
    reportFirst(
        Level::Note, [](const LinkInfoRow& row) { return !row.up; },
        [](auto count) {
            return Message(
                "this port is down (%1 in all); only an earlier dump can tell a dead cable from an empty cage", count);
        });
    reportFirst(
        Level::Warning, [](const LinkInfoRow& row) { return row.up && !row.active; },
        [](auto count) {
            return Message("this port is up but not active (%1 in all), so it carries no traffic and its cable was "
                           "left out; check the subnet manager",
                           count);
        });
    reportFirst(
        Level::Warning, [](const LinkInfoRow& row) { return row.couldBeFaster; },
        [](auto count) {
            return Message("this port runs slower than both ends could (%1 in all); its cable has the lower speed",
                           count);
        });
}

bool looksLikeIblinkinfo(std::string_view text)
{
    constexpr std::size_t searched = 1 << 20;
    // ibqueryerrors quotes such rows after "Link info:".
    static const QRegularExpression row(QStringLiteral(R"(^\h*+\d.{1,200}\]\h*==\(.{1,120}\)==>)"),
                                        QRegularExpression::MultilineOption);
    const std::string_view start = text.substr(0, searched);
    return start.find(")==>") != std::string_view::npos && row.match(QString::fromUtf8(start)).hasMatch();
}

Discovery discoverIblinkinfo(const InputText& input, const FileOptions&)
{
    Discovery found{.path = input.path};
    std::vector<LinkInfoRow> rows = readLinkInfoRows(withPlainPunctuation(input.text), found);
    LinkInfoResolver resolver(rows);
    if (const std::vector<int> ambiguous = resolver.findPeers(); !ambiguous.empty()) {
        found.report(Diagnostic::Level::Error,
                     Message("several devices have the LID and the name of this link's far end (%1 such lines); use "
                             "\"iblinkinfo -l\", which prints GUIDs",
                             ambiguous.size()),
                     ambiguous.front());
        return found;
    }
    reportLinkStates(rows, found);
    addSubnet(resolver.subnet(), found);
    if (found.cables.empty())
        found.report(Diagnostic::Level::Error, Message("this iblinkinfo output lists no active link: it was cut short "
                                                       "or made with --down, or no subnet manager has run"));
    return found;
}

} // namespace

Format iblinkinfoFormat()
{
    return {.key = "iblinkinfo",
            .description = Message("the output of iblinkinfo"),
            .recognises = looksLikeIblinkinfo,
            .discover = discoverIblinkinfo};
}

} // namespace faultmap
