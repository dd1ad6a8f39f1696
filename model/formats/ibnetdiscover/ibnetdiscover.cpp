#include "model/cluster/algorithms.h"
#include "model/cluster/names.h"
#include "model/formats/ibnetdiscover/dump_lines.h"
#include "model/formats/pasted_text.h"
#include "model/formats/registry.h"

#include <unordered_set>

namespace faultmap {
namespace {

std::string_view takeDumpLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return trimmed(line);
}

bool startsWithOneOf(std::string_view line, std::initializer_list<std::string_view> prefixes)
{
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return line.starts_with(prefix); });
}

class IbnetdiscoverReader {
public:
    explicit IbnetdiscoverReader(std::string_view text)
    {
        for (m_line = 1; !text.empty(); ++m_line)
            if (const std::string_view line = takeDumpLine(text); !line.empty() && !line.starts_with('#'))
                read(line);
    }

    const IbSubnet& subnet() const { return m_subnet; }

    void reportOddLines(Discovery& found) const
    {
        using Level = Diagnostic::Level;
        if (!m_foreign.empty())
            found.report(Level::Note,
                         Message("this line is not ibnetdiscover's, and was skipped (%1 in all)", m_foreign.size()),
                         m_foreign.front());
        if (!m_damaged.empty())
            found.report(
                Level::Warning,
                Message("this line about a device or a port is damaged, and was skipped (%1 in all)", m_damaged.size()),
                m_damaged.front());
        if (!m_repeated.empty())
            found.report(
                Level::Warning,
                Message("this device is listed a second time (%1 in all); if the file holds two dumps, a cable "
                        "that is in only one of them still counts as present",
                        m_repeated.size()),
                m_repeated.front());
    }

private:
    void read(std::string_view line)
    {
        if (const std::optional<IbLink> link = m_owner ? parsePortLine(line, *m_owner) : std::nullopt) {
            addLink(*link);
        } else if (const std::optional<IbNode> node = parseNodeHeader(line)) {
            beginNode(*node);
        } else if (const auto listed = parsePortListLine(line)) {
            std::visit(Overloaded{[this](const IbLink& linked) { addLink(linked); },
                                  [this](const IbNode& idle) { m_subnet.nodes.push_back(idle); }},
                       *listed);
        } else if (const std::optional<Guid> image = parseSystemImageLine(line)) {
            m_systemImage = *image;
        } else if (startsWithOneOf(
                       line, {"vendid=", "devid=", "switchguid=", "caguid=", "rtguid=", "Chassis ", "Non-Chassis "})) {
            m_owner.reset();
        } else {
            skip(line);
        }
    }

    void addLink(IbLink link)
    {
        link.line = m_line;
        m_subnet.links.push_back(link);
    }

    void beginNode(IbNode node)
    {
        node.systemImage = std::exchange(m_systemImage, 0);
        m_owner = node;
        m_subnet.nodes.push_back(node);
        if (!m_listed.insert(node.guid).second)
            m_repeated.push_back(m_line);
    }

    void skip(std::string_view line)
    {
        const bool header = startsWithOneOf(line, {"Switch", "Ca", "Rt"}) && line.find('"') != std::string_view::npos;
        const bool port = line.size() > 1 && line.front() == '[' && isDigit(line[1]);
        // The ports under a damaged header must not go to the device before it.
        if (header)
            m_owner.reset();
        (header || port || startsWithOneOf(line, {"SW ", "CA "}) ? m_damaged : m_foreign).push_back(m_line);
    }

    IbSubnet m_subnet;
    int m_line = 0;
    std::optional<IbNode> m_owner;
    Guid m_systemImage = 0;
    std::unordered_set<Guid> m_listed;
    std::vector<int> m_foreign;
    std::vector<int> m_damaged;
    std::vector<int> m_repeated;
};

bool looksLikeIbnetdiscover(std::string_view text)
{
    // A sick fabric prints pages of warnings before the first device.
    constexpr std::size_t searched = 1 << 20;
    const std::string start = withPlainPunctuation(text.substr(0, searched));
    for (std::string_view rest = start; !rest.empty();) {
        const std::string_view line = takeDumpLine(rest);
        if (parseNodeHeader(line) || parsePortListLine(line) || startsWithOneOf(line, {"switchguid=0x", "caguid=0x"}))
            return true;
    }
    return false;
}

Discovery discoverIbnetdiscover(const InputText& input, const FileOptions&)
{
    const std::string text = withPlainPunctuation(input.text);
    const IbnetdiscoverReader reader(text);
    Discovery found{.path = input.path};
    reader.reportOddLines(found);
    addSubnet(reader.subnet(), found);
    if (found.cables.empty()) {
        found.report(
            Diagnostic::Level::Error,
            Message("this ibnetdiscover output lists no cables: it was cut short, or it was made on a host whose "
                    "InfiniBand port is down"));
    }
    return found;
}

} // namespace

Format ibnetdiscoverFormat()
{
    return {.key = "ibnetdiscover",
            .description = Message("the output of ibnetdiscover"),
            .recognises = looksLikeIbnetdiscover,
            .discover = discoverIbnetdiscover};
}

} // namespace faultmap
