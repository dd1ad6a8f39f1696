#include "model/health/identity.h"
#include "model/health/match_board.h"

namespace faultmap {

Match matchSwitchPort(const MatchBoard& board, SwitchId owner, const Device& port)
{
    Match match{.part = owner};
    const std::array keys{switchPortKey(port.port), switchPortKey(port.name)};
    CableId cable = board.index.cableWithId(port.uniqueId, port.port);
    for (const std::string& key : keys)
        cable = cable ? cable : board.index.cableAt(owner, key);
    if (cable) {
        match.cables = {cable};
        return match;
    }
    // It is free only if every cable of the switch is at some other port, in the same way of naming them.
    const auto& series = board.index.portSeriesOf(owner);
    match.cableUnknown = std::ranges::none_of(
        keys, [&](const std::string& key) { return !key.empty() && series.contains(portSeries(key)); });
    return match;
}

} // namespace faultmap
