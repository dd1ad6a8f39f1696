#include "model/formats/ports/tools.h"

#include "model/formats/ports/formats.h"
#include "model/formats/saved/time_zones.h"

#include <algorithm>
#include <array>

namespace faultmap::ports {
namespace {

struct PortTool {
    IsSignature isSignature;
    void (*read)(const Passage&, Recorder&);
};

constexpr std::array<PortTool, 7> portTools{{{opensEthtoolStatistics, readEthtoolStatistics},
                                             {opensEthtoolModule, readEthtoolModule},
                                             {opensPerfquery, readPerfquery},
                                             {marksIbqueryerrors, readIbqueryerrors},
                                             {opensIbstat, readIbstat},
                                             {marksMlxlink, readMlxlink},
                                             {opensSonicTable, readSonicTables}}};

bool isAnyToolsSignature(const QString& line)
{
    return std::ranges::any_of(portTools, [&](const PortTool& tool) { return tool.isSignature(line); });
}

/// Whichever tool the file was recognised by, it may hold the output of the others too.
std::vector<Diagnostic> readPortCapture(const InputText& input, const ReadingOptions& options, Readings& readings)
{
    Recorder recorder(input, options, readings);
    const Capture capture = splitCapture(input.text, isAnyToolsSignature);
    for (const int line : capture.unclearDates)
        recorder.report(Diagnostic::Level::Warning, line,
                        Message("this date is left out, since it is impossible or either its day or its month may come "
                                "first; \"date -Is\" prints a clear one"));
    for (const Passage& passage : capture.passages)
        for (const PortTool& tool : portTools)
            tool.read(passage, recorder);
    std::vector<Diagnostic> diagnostics = std::move(recorder).finish();
    if (capture.zonelessDate)
        diagnostics.push_back(zonelessTimesNote({input.path, *capture.zonelessDate}));
    return diagnostics;
}

} // namespace

LabelledValue labelledValueOf(const CapturedLine& line)
{
    const qsizetype colon = line.text.indexOf(u':');
    if (colon < 0)
        return {{}, {}, line.number};
    return {line.text.left(colon).simplified().toLower(), line.text.mid(colon + 1).trimmed(), line.number};
}

std::vector<std::span<const CapturedLine>> outputsIn(const Passage& passage, IsSignature opens)
{
    const auto isFirst = [&](const CapturedLine& line) { return opens(line.text); };
    const auto isOfNext = [](const CapturedLine& line) { return isAnyToolsSignature(line.text); };
    std::vector<std::span<const CapturedLine>> outputs;
    const auto end = passage.lines.end();
    for (auto first = std::find_if(passage.lines.begin(), end, isFirst); first != end;) {
        const auto next = std::find_if(first + 1, end, isOfNext);
        outputs.emplace_back(first, next);
        first = std::find_if(next, end, isFirst);
    }
    return outputs;
}

} // namespace faultmap::ports

namespace faultmap {

Format ethtoolFormat()
{
    return {.key = "ethtool",
            .description = Message("ethtool output"),
            .recognises =
                [](std::string_view text) {
                    return ports::holdsSignature(text, {"statistics:"}, ports::opensEthtoolStatistics) ||
                           ports::holdsSignature(text, {"identifier"}, ports::opensEthtoolModule);
                },
            .addReadings = ports::readPortCapture};
}

Format perfqueryFormat()
{
    return {.key = "perfquery",
            .description = Message("perfquery output"),
            .recognises =
                [](std::string_view text) { return ports::holdsSignature(text, {"counters"}, ports::opensPerfquery); },
            .addReadings = ports::readPortCapture};
}

Format ibqueryerrorsFormat()
{
    return {.key = "ibqueryerrors",
            .description = Message("ibqueryerrors output"),
            .recognises =
                [](std::string_view text) {
                    return ports::holdsSignature(text, {"errors for", "counters for", "summary:"},
                                                 ports::marksIbqueryerrors);
                },
            .addReadings = ports::readPortCapture};
}

Format ibstatFormat()
{
    return {.key = "ibstat",
            .description = Message("ibstat output"),
            .recognises =
                [](std::string_view text) {
                    return ports::holdsSignature(text, {"ca ", "ca: "}, ports::opensIbstat);
                },
            .addReadings = ports::readPortCapture};
}

Format mlxlinkFormat()
{
    return {.key = "mlxlink",
            .description = Message("mlxlink output"),
            .recognises =
                [](std::string_view text) { return ports::holdsSignature(text, {"operational"}, ports::marksMlxlink); },
            .addReadings = ports::readPortCapture};
}

Format sonicCountersFormat()
{
    return {.key = "sonic-counters",
            .description = Message("SONiC's counter tables"),
            .recognises =
                [](std::string_view text) {
                    return ports::holdsSignature(text, {"pfc0", "txq", "iface", "storm", "uc0", "all0", "pg0", "lanes"},
                                                 ports::opensSonicTable);
                },
            .addReadings = ports::readPortCapture};
}

} // namespace faultmap
