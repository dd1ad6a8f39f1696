#include "model/cluster/names.h"
#include "model/formats/sheets/sheet_rows.h"
#include "model/formats/sheets/wiring.h"

#include <algorithm>

namespace faultmap {
namespace {

struct PanelPlug {
    const Wire* wire = nullptr;
    std::size_t side = 0;

    const WireEnd& end() const { return wire->ends[side]; }
    PanelPlug otherEnd() const { return {wire, 1 - side}; }
    bool operator==(const PanelPlug&) const = default;
};

/// What a front port and its rear port have in common: `Front 07` and `R7` both give `7`.
std::string panelPositionOf(const std::string& port)
{
    static const QRegularExpression side(
        QStringLiteral(R"(front|rear|back|port|trunk|mpo|mtp|lc|^[fr]p?(?=[\W_]*\d)|前|后|端口|(?<!\d)0+(?=\d))"));
    return headingKey(QString::fromStdString(lowered(port)).remove(side).toStdString());
}

/// A list of cables does not say how a panel is wired inside. Ports of one number are taken to be joined, and a trunk
/// to come out at the far panel under the number at which it went in.
class PatchPanels {
public:
    explicit PatchPanels(const std::vector<Wire>& wires)
    {
        for (const Wire& wire : wires)
            for (std::size_t side = 0; side < 2; ++side)
                if (const WireEnd& end = wire.ends[side]; end.isOnPanel()) {
                    Panel& panel = m_panels[end.device];
                    panel.byPosition[panelPositionOf(end.port)].push_back({&wire, side});
                    if (end.socket == Socket::PanelRear)
                        panel.rears.push_back({&wire, side});
                }
        for (auto& [name, panel] : m_panels)
            panel.trunked = isTrunked(panel);
    }

    /// The interface that is reached from this one, and the lowest speed that a cable on the way states.
    std::optional<PanelPlug> follow(PanelPlug from, std::optional<Speed>& speed) const
    {
        constexpr int mostPanels = 32;
        std::vector<std::string> positions;
        for (int hop = 0; hop <= mostPanels; ++hop) {
            if (const auto& stated = from.wire->speed; stated && (!speed || *stated < *speed))
                speed = stated;
            const PanelPlug at = from.otherEnd();
            if (!at.end().isOnPanel())
                return at.end().socket == Socket::Interface ? std::optional(at) : std::nullopt;
            const std::optional<PanelPlug> next = across(at, positions);
            if (!next)
                break;
            from = *next;
        }
        return std::nullopt;
    }

private:
    struct Panel {
        std::map<std::string, std::vector<PanelPlug>> byPosition;
        std::vector<PanelPlug> rears;
        bool trunked = false;
    };

    /// Whether front ports outnumber the rear ones that match them, and every rear port leads to one other panel.
    static bool isTrunked(const Panel& panel)
    {
        const auto joinsSamePanel = [&](const PanelPlug& rear) {
            const WireEnd& far = rear.otherEnd().end();
            return far.isOnPanel() && far.device == panel.rears.front().otherEnd().end().device;
        };
        const auto lacksRear = [](const auto& position) {
            return position.second.size() == 1 && position.second.front().end().socket != Socket::PanelRear;
        };
        return !panel.rears.empty() && std::ranges::all_of(panel.rears, joinsSamePanel) &&
               std::ranges::any_of(panel.byPosition, lacksRear);
    }

    std::optional<PanelPlug> across(PanelPlug in, std::vector<std::string>& positions) const
    {
        const Panel& panel = m_panels.at(in.end().device);
        std::string position = panelPositionOf(in.end().port);
        if (in.end().socket != Socket::PanelRear && panel.trunked) {
            positions.push_back(position);
            return panel.rears.front();
        }
        if (in.end().socket == Socket::PanelRear && !positions.empty()) {
            position = positions.back();
            positions.pop_back();
        }
        const auto plugs = panel.byPosition.find(position);
        if (plugs == panel.byPosition.end())
            return std::nullopt;
        std::vector<PanelPlug> ways;
        std::ranges::copy_if(plugs->second, std::back_inserter(ways), [&](const PanelPlug& out) {
            return out != in && (out.end().socket != in.end().socket || in.end().socket == Socket::PanelEither);
        });
        return ways.size() == 1 ? std::optional(ways.front()) : std::nullopt;
    }

    std::map<std::string, Panel> m_panels;
};

} // namespace

std::vector<Wire> tracedThroughPanels(const std::vector<Wire>& wires, Discovery& found)
{
    const PatchPanels panels(wires);
    std::vector<Wire> links;
    RowTally traced;
    RowTally lost;
    for (const Wire& wire : wires) {
        const PanelPlug start{&wire, wire.ends[0].socket == Socket::Interface ? 0U : 1U};
        if (start.end().socket != Socket::Interface)
            continue;
        if (start.otherEnd().end().socket == Socket::Interface)
            links.push_back(wire);
        if (!start.otherEnd().end().isOnPanel())
            continue;

        // A path counts only if it is the same from both ends.
        std::optional<Speed> speed;
        const std::optional<PanelPlug> far = panels.follow(start, speed);
        if (!far || *far == start || panels.follow(*far, speed) != start) {
            lost.add(wire.line);
        } else if (&wire < far->wire) {
            links.push_back({.ends = {start.end(), far->end()}, .speed = speed, .line = wire.line});
            traced.add(wire.line);
        }
    }
    traced.report(
        found, Diagnostic::Level::Note,
        Message("a cable is traced through patch panels, on the assumption that ports of one number are joined"));
    lost.report(found, Diagnostic::Level::Warning,
                Message("a cable enters a patch panel and cannot be traced to a device, so it is left out"));
    return links;
}

} // namespace faultmap
