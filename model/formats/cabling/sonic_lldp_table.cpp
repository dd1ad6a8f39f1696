#include "model/formats/cabling/lldp.h"
#include "model/formats/registry.h"
#include "model/formats/ruled_table.h"

#include <QRegularExpression>

namespace faultmap {
namespace {

const QRegularExpression& sonicLldpHeadings()
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(^\h*+(?:\S+: +)?LocalPort\h+RemoteDevice\h+RemotePortID)"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    return pattern;
}

void checkSonicLldpTotal(const QString& text, const LldpCapture& capture, const RuledTable& table, Discovery& found)
{
    static const QRegularExpression total(QStringLiteral(R"(Total entries displayed:\h*(\d+))"));
    const QRegularExpressionMatch match = total.match(text);
    if (!table.misfits.empty())
        found.report(
            Diagnostic::Level::Warning,
            Message("this line does not fit the table's columns, and was skipped (%1 in all)", table.misfits.size()),
            capture.lineInFile(table.misfits.front()));
    else if (!match.hasMatch())
        found.report(Diagnostic::Level::Warning,
                     Message("this table lacks its closing total, so neighbours may be missing"),
                     capture.lineInFile(table.line));
    else if (match.captured(1).toULongLong() != table.rows.size())
        found.report(Diagnostic::Level::Warning,
                     Message("this table's total is %1, but its rows number %2", match.captured(1).toStdString(),
                             table.rows.size()),
                     capture.lineInFile(table.line));
}

std::optional<LldpView> parseSonicLldpTable(const LldpCapture& capture, Discovery& found)
{
    const QString text = QString::fromStdString(capture.text);
    const qsizetype headings = text.indexOf(sonicLldpHeadings());
    if (headings < 0)
        return std::nullopt;
    std::vector<RuledTable> tables = ruledTablesIn(capture.text);
    std::erase_if(tables, [](const RuledTable& table) {
        return !table.column("LocalPort") || !table.column("RemoteDevice") || !table.column("RemotePortID");
    });
    if (tables.size() != 1) {
        found.report(
            Diagnostic::Level::Error,
            tables.empty()
                ? Message("these headings do not line up with a rule of dashes under them; save the output of \"show "
                          "lldp table\" with its spaces")
                : secondLldpList(),
            capture.lineInFile(tables.empty() ? text.left(headings).count(u'\n') + 1 : tables[1].line));
        return std::nullopt;
    }
    const RuledTable& table = tables.front();
    checkSonicLldpTotal(text, capture, table, found);
    LldpView view{.own = {.description = "SONiC"}};
    for (const RuledTable::Row& row : table.rows) {
        const auto cell = [&](std::string_view heading) {
            const std::optional<std::size_t> column = table.column(heading);
            return column ? row.cells[*column] : std::string();
        };
        if (!cell("LocalPort").empty() && !cell("RemotePortID").empty())
            view.neighbours.push_back({.localPort = cell("LocalPort"),
                                       .chassis = {.name = cell("RemoteDevice")},
                                       .portId = cell("RemotePortID"),
                                       .portDescription = cell("RemotePortDescr"),
                                       .line = capture.lineInFile(row.line)});
        else if (!cell("LocalPort").empty())
            found.report(Diagnostic::Level::Warning, Message("this row names no port at the far end, and was skipped"),
                         capture.lineInFile(row.line));
    }
    return view;
}

bool looksLikeSonicLldpTable(std::string_view text)
{
    constexpr std::size_t searched = 1 << 16;
    return QString::fromUtf8(text.substr(0, searched)).contains(sonicLldpHeadings());
}

} // namespace

Format sonicLldpTableFormat()
{
    return {.key = "sonic-lldp",
            .description = Message("LLDP neighbours (SONiC's table)"),
            .recognises = looksLikeSonicLldpTable,
            .discover = [](const InputText& input, const FileOptions& options) {
                return discoverLldp(input, options, parseSonicLldpTable);
            }};
}

} // namespace faultmap
