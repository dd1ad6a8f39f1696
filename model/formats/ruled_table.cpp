#include "model/formats/ruled_table.h"

#include "model/cluster/names.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace faultmap {
namespace {

QString withTabStopsAsSpaces(QString line)
{
    constexpr qsizetype tabStop = 8;
    for (qsizetype at = 0; (at = line.indexOf(u'\t', at)) >= 0;)
        line.replace(at, 1, QString(tabStop - at % tabStop, u' '));
    return line;
}

/// Where each run of dashes starts; nothing if the line is not a rule.
std::vector<qsizetype> ruleColumnStarts(const QString& line)
{
    static const QRegularExpression rule(QStringLiteral(R"(^\s*+--[-\s]*+$)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    std::vector<qsizetype> starts;
    if (rule.match(line).hasMatch())
        for (qsizetype at = 0; at < line.size(); ++at)
            if (line[at] == u'-' && (at == 0 || line[at - 1] != u'-'))
                starts.push_back(at);
    return starts;
}

std::vector<std::string> cellsUnderRule(const QString& line, const std::vector<qsizetype>& starts)
{
    std::vector<std::string> cells;
    for (std::size_t column = 0; column < starts.size(); ++column) {
        const qsizetype from = column == 0 ? 0 : starts[column];
        const qsizetype length = column + 1 < starts.size() ? starts[column + 1] - from : -1;
        cells.push_back(line.mid(from, length).trimmed().toStdString());
    }
    return cells;
}

bool fitsUnderRule(const QString& line, const std::vector<qsizetype>& starts)
{
    return std::all_of(starts.begin() + 1, starts.end(),
                       [&](qsizetype start) { return start > line.size() || line[start - 1].isSpace(); });
}

std::string ruledHeadingKey(std::string_view heading)
{
    std::string key = lowered(heading);
    std::erase(key, ' ');
    return key;
}

} // namespace

std::optional<std::size_t> RuledTable::column(std::string_view heading) const
{
    const auto found = std::ranges::find(headings, ruledHeadingKey(heading), ruledHeadingKey);
    return found == headings.end() ? std::nullopt : std::optional<std::size_t>(found - headings.begin());
}

std::vector<RuledTable> ruledTablesIn(std::string_view text)
{
    std::vector<std::pair<int, QString>> lines;
    int number = 0;
    for (const QString& line : QString::fromUtf8(text).split(u'\n')) {
        ++number;
        if (!line.trimmed().isEmpty())
            lines.emplace_back(number, withTabStopsAsSpaces(line));
    }

    std::vector<RuledTable> tables;
    std::vector<qsizetype> starts;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const auto& [line, content] = lines[at];
        if (auto below = ruleColumnStarts(at + 1 < lines.size() ? lines[at + 1].second : QString()); below.size() > 1) {
            starts = std::move(below);
            tables.push_back({line, cellsUnderRule(content, starts)});
            ++at;
        } else if (starts.empty() || !ruleColumnStarts(content).empty()) {
            starts.clear();
        } else if (fitsUnderRule(content, starts)) {
            tables.back().rows.push_back({line, cellsUnderRule(content, starts)});
        } else {
            tables.back().misfits.push_back(line);
        }
    }
    return tables;
}

} // namespace faultmap
