#include "model/formats/sheets/sheet_speeds.h"

#include "model/formats/ibnetdiscover/dump_lines.h"
#include "model/formats/sheets/sheet_rows.h"

namespace faultmap {
namespace {

/// `2,5` is 2.5, and `400,000` is 400000.
QString withPlainNumber(const std::string& cell)
{
    static const QRegularExpression thousands(QStringLiteral(R"((?<=\d)[,.\s'](?=000(?!\d)))"));
    return QString::fromStdString(cell).normalized(QString::NormalizationForm_KC).remove(thousands).replace(u',', u'.');
}

std::optional<Speed> speedWithUnit(const QString& cell)
{
    static const QRegularExpression stated(
        QStringLiteral(
            R"(^(?:[a-z][\w+-]*[\s-])?(\d+(?:\.\d+)?)\s*([mgt])(?:b|e|be|ige?|bps|b/s|bit|bit/s|base\S*)?(?:$|[\s(-]))"),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression infiniband(
        QStringLiteral(R"(^(?:(\d+)X\s*)?([A-Z]DR(?:10(?!\d))?)[\s-]?([1248]00)?$)"));
    if (const auto match = stated.match(cell); match.hasMatch() && !cell.contains(u"B/s")) {
        const Parsed<Speed> speed = parseSpeed((match.captured(1) + match.captured(2).toUpper()).toStdString());
        return speed ? std::optional(*speed) : std::nullopt;
    }
    const auto match = infiniband.match(cell.toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    if (match.capturedLength(3) > 0)
        return Speed::fromGbps(match.captured(3).toDouble());
    const QString lanes = match.capturedLength(1) > 0 ? match.captured(1) : QStringLiteral("4");
    return parseLinkSpeed((lanes + u'x' + match.captured(2)).toStdString());
}

} // namespace

void addSheetSpeeds(std::vector<Wire>& wires, const std::vector<std::string>& cells, std::string_view heading,
                    Discovery& found)
{
    static const CellPattern inMegabits(R"(mbps|mb/s|mbit|\bmb?\b)");
    static const CellPattern inGigabits(R"(gbps|gb/s|gbit|\bgb?\b)");
    constexpr double fastestGbps = 3200;
    constexpr double gigabitInMbps = 1000;

    std::map<std::size_t, double> bare;
    RowTally unreadable;
    for (std::size_t i = 0; i < wires.size(); ++i) {
        if (cells[i].empty() || wires[i].statedAsPower)
            continue;
        const QString cell = withPlainNumber(cells[i]);
        if (const Parsed<double> number = parseNumber(cell.toStdString()); number && *number > 0)
            bare[i] = *number;
        else if (const auto speed = speedWithUnit(cell); speed && *speed > Speed())
            wires[i].speed = speed;
        else
            unreadable.add(wires[i].line);
    }
    unreadable.report(found, Diagnostic::Level::Warning,
                      Message("a speed cannot be read and counts as unknown; write it in bits a second, such as 400G"));
    if (bare.empty())
        return;

    bool megabits = inMegabits.isIn(heading);
    if (!megabits && !inGigabits.isIn(heading)) {
        megabits = std::ranges::any_of(
            bare, [&](const auto& one) { return one.second > fastestGbps || one.second == gigabitInMbps; });
        found.report(Diagnostic::Level::Note,
                     Message("speeds without a unit are taken to be in %1", megabits ? "Mb/s" : "Gb/s"),
                     wires[bare.begin()->first].line);
    }
    for (const auto& [wire, number] : bare)
        wires[wire].speed = Speed::fromGbps(megabits ? number / gigabitInMbps : number);
}

} // namespace faultmap
