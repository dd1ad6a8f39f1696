#include "model/formats/ibnetdiscover/dump_lines.h"

#include "model/cluster/names.h"

#include <charconv>

namespace faultmap {
namespace {

/// Takes tokens off the front of a line. Blanks between them are optional, since terminals lose tabs.
class DumpCursor {
public:
    explicit DumpCursor(std::string_view text) : m_rest(text) {}

    std::string_view rest() const { return m_rest; }

    bool take(std::string_view token)
    {
        skipBlanks();
        if (!m_rest.starts_with(token))
            return false;
        m_rest.remove_prefix(token.size());
        return true;
    }

    template <class Number>
    bool number(Number& value, int base = 10)
    {
        skipBlanks();
        const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value, base);
        if (error != std::errc() || m_rest.starts_with('-'))
            return false;
        m_rest.remove_prefix(static_cast<std::size_t>(end - m_rest.data()));
        return true;
    }

    std::string_view word()
    {
        skipBlanks();
        const std::string_view taken = m_rest.substr(0, m_rest.find_first_of(" \t"));
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    std::optional<std::string_view> between(std::string_view open, char close)
    {
        skipBlanks();
        const std::size_t end = m_rest.starts_with(open) ? m_rest.find(close) : std::string_view::npos;
        if (end == std::string_view::npos)
            return std::nullopt;
        const std::string_view inside = m_rest.substr(open.size(), end - open.size());
        m_rest.remove_prefix(end + 1);
        return inside;
    }

    /// From the first quote to the last, as a description may hold quotes itself.
    std::string_view quoted(char quote)
    {
        const std::size_t first = m_rest.find(quote);
        const std::size_t last = m_rest.rfind(quote);
        if (first == last)
            return {};
        const std::string_view inside = m_rest.substr(first + 1, last - first - 1);
        m_rest.remove_prefix(last + 1);
        return inside;
    }

private:
    void skipBlanks() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t"), m_rest.size())); }

    std::string_view m_rest;
};

/// `4xHDR` or `4x HDR`, at its nominal rate.
std::optional<Speed> takeLinkSpeed(DumpCursor& cursor)
{
    constexpr std::array<std::pair<std::string_view, double>, 9> laneGbps{{{"SDR", 2.5},
                                                                           {"DDR", 5},
                                                                           {"QDR", 10},
                                                                           {"FDR10", 10},
                                                                           {"FDR", 14},
                                                                           {"EDR", 25},
                                                                           {"HDR", 50},
                                                                           {"NDR", 100},
                                                                           {"XDR", 200}}};
    constexpr int mostLanes = 12;
    int lanes = 0;
    if (!cursor.number(lanes) || lanes < 1 || lanes > mostLanes || !(cursor.take("x") || cursor.take("X")))
        return std::nullopt;
    for (const auto& [name, gbps] : laneGbps)
        if (cursor.take(name))
            return Speed::fromGbps(gbps * lanes);
    return std::nullopt;
}

std::optional<Speed> findLinkSpeed(DumpCursor cursor)
{
    for (; !cursor.rest().empty(); cursor.word())
        if (DumpCursor attempt = cursor; const std::optional<Speed> speed = takeLinkSpeed(attempt))
            return speed;
    return std::nullopt;
}

bool takeNodeKind(DumpCursor& cursor, const std::array<std::string_view, 3>& spellings, IbNode& node)
{
    for (const IbNodeKind kind : {IbNodeKind::Switch, IbNodeKind::Adapter, IbNodeKind::Router}) {
        if (cursor.take(spellings[static_cast<std::size_t>(kind)])) {
            node.kind = kind;
            return true;
        }
    }
    return false;
}

bool takeNodeId(DumpCursor& cursor, IbNode& node)
{
    return cursor.take("\"") && takeNodeKind(cursor, {"S-", "H-", "R-"}, node) && cursor.number(node.guid, 16) &&
           cursor.take("\"");
}

/// `[3]`, then any of `[ext 7]` (from `-g`), a front-panel label and a port GUID.
bool takePort(DumpCursor& cursor, IbPort& port)
{
    if (!cursor.take("[") || !cursor.number(port.number) || !cursor.take("]"))
        return false;
    cursor.between("[ext", ']');
    while (const std::optional<std::string_view> inside = cursor.between("(", ')')) {
        constexpr std::size_t longestNumericLabel = 3;
        Guid guid = 0;
        DumpCursor digits(*inside);
        digits.take("0x");
        if (inside->size() > longestNumericLabel && digits.number(guid, 16) && digits.rest().empty())
            port.guid = guid;
        else if (*inside != "N/A")
            port.label = trimmed(*inside);
    }
    return true;
}

/// `CA 78 1 0xGUID`. An adapter's GUID here is that of its port.
bool takeListedPort(DumpCursor& cursor, IbPort& port)
{
    int lid = 0;
    if (!takeNodeKind(cursor, {"SW", "CA", "RT"}, port.node) || !cursor.number(lid) || !cursor.number(port.number) ||
        !cursor.take("0x") || !cursor.number(port.node.guid, 16))
        return false;
    port.guid = port.node.guid;
    return true;
}

} // namespace

std::optional<IbNode> parseNodeHeader(std::string_view line)
{
    DumpCursor cursor(line);
    IbNode node;
    int ports = 0;
    if (!takeNodeKind(cursor, {"Switch", "Ca", "Rt"}, node) || !cursor.number(ports) || !takeNodeId(cursor, node))
        return std::nullopt;
    node.description = cursor.quoted('"');
    return node;
}

std::optional<IbLink> parsePortLine(std::string_view line, const IbNode& owner)
{
    DumpCursor cursor(line);
    IbLink link{.own = {owner}};
    if (!takePort(cursor, link.own) || !takeNodeId(cursor, link.peer.node) || !takePort(cursor, link.peer))
        return std::nullopt;
    link.peer.node.description = cursor.quoted('"');
    link.speed = findLinkSpeed(cursor);
    return link;
}

std::optional<std::variant<IbLink, IbNode>> parsePortListLine(std::string_view line)
{
    DumpCursor cursor(line);
    IbLink link;
    if (!takeListedPort(cursor, link.own))
        return std::nullopt;
    DumpCursor speed = cursor;
    link.speed = takeLinkSpeed(speed);

    const std::size_t mark = cursor.rest().find_first_of("-'");
    if (mark == std::string_view::npos)
        return std::nullopt;
    cursor = DumpCursor(cursor.rest().substr(mark));
    if (!cursor.take("-")) {
        link.own.node.description = cursor.quoted('\'');
        return link.own.node;
    }
    if (!takeListedPort(cursor, link.peer))
        return std::nullopt;
    constexpr std::string_view divider = "' - '";
    const std::string_view names = cursor.quoted('\'');
    const std::size_t middle = names.find(divider);
    if (middle == std::string_view::npos)
        return std::nullopt;
    link.own.node.description = names.substr(0, middle);
    link.peer.node.description = names.substr(middle + divider.size());
    return link;
}

std::optional<Speed> parseLinkSpeed(std::string_view text)
{
    return findLinkSpeed(DumpCursor(text));
}

std::optional<Guid> parseSystemImageLine(std::string_view line)
{
    DumpCursor cursor(line);
    Guid guid = 0;
    return cursor.take("sysimgguid=0x") && cursor.number(guid, 16) ? std::optional(guid) : std::nullopt;
}

} // namespace faultmap
