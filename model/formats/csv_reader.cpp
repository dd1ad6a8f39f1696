#include "model/formats/csv_reader.h"

#include "model/cluster/names.h"
#include "model/formats/saved/shell_prompt.h"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace faultmap {
namespace {

constexpr int csvHeaderLines = 40;
constexpr std::size_t csvHeaderBytes = std::size_t(64) << 10;
constexpr int csvWarningsShown = 3;

std::string withoutCellPadding(std::string_view cell)
{
    for (std::size_t before = 0; before != cell.size();) {
        before = cell.size();
        cell = trimmed(cell);
        for (const std::string_view space : {"\u00A0", "\u3000"}) {
            if (cell.starts_with(space))
                cell.remove_prefix(space.size());
            if (cell.ends_with(space))
                cell.remove_suffix(space.size());
        }
    }
    return std::string(cell);
}

/// `Total`, `Total: 12`, `合计` and the like, but not a device named `total-01`.
bool isSummaryLabel(std::string_view cell)
{
    constexpr std::array<std::string_view, 10> words{"total", "totals", "grand total", "subtotal", "average",
                                                     "合计",  "总计",   "小计",        "汇总",     "平均"};
    constexpr std::size_t enough = 15;
    const std::string start = lowered(cell.substr(0, enough));
    return std::ranges::any_of(words, [&](std::string_view word) {
        if (!start.starts_with(word))
            return false;
        const std::string_view rest = cell.substr(word.size());
        return rest.empty() || rest.front() == ':' || rest.front() == ' ' || rest.starts_with("：");
    });
}

/// A command may hold the separator, but only `user@host` or `$ ` is then told from a name such as `Rack# 3`.
bool isTerminalRow(const CsvRow& row)
{
    const std::string& first = row.cells.front();
    return (row.cells.size() == 1 || first.find('@') != first.npos || first.starts_with("$ ")) &&
           isPromptOrFence(first);
}

class CsvCursor {
public:
    CsvCursor(std::string_view text, char separator, int line) : m_rest(text), m_separator(separator), m_line(line) {}

    bool atEnd() const { return m_rest.empty(); }
    int line() const { return m_line; }

    /// False if a quote is never closed.
    bool take(CsvRow& row)
    {
        row.line = m_line;
        row.cells.clear();
        const bool comment = m_rest.starts_with("# ") && m_skipsComments;
        const std::array stops{comment ? '\n' : m_separator, '\n'};
        for (char stop = m_separator; stop != '\n';) {
            std::string cell;
            const std::size_t start = m_rest.find_first_not_of(' ');
            if (start != m_rest.npos && m_rest[start] == '"') {
                m_rest.remove_prefix(start + 1);
                if (!takeQuoted(cell))
                    return false;
            }
            const std::size_t end = std::min(m_rest.find_first_of(stops.data(), 0, stops.size()), m_rest.size());
            cell += m_rest.substr(0, end);
            if (!comment)
                row.cells.push_back(withoutCellPadding(cell));
            stop = end < m_rest.size() ? m_rest[end] : '\n';
            m_rest.remove_prefix(std::min(end + 1, m_rest.size()));
        }
        ++m_line;
        // Only once the header is taken, since that may itself start with `#`.
        m_skipsComments = true;
        return true;
    }

private:
    bool takeQuoted(std::string& cell)
    {
        for (;;) {
            const std::size_t quote = m_rest.find('"');
            if (quote == m_rest.npos)
                return false;
            const std::string_view part = m_rest.substr(0, quote);
            m_line += static_cast<int>(std::ranges::count(part, '\n'));
            cell += part;
            m_rest.remove_prefix(quote + 1);
            if (!m_rest.starts_with('"'))
                return true;
            cell += '"';
            m_rest.remove_prefix(1);
        }
    }

    std::string_view m_rest;
    char m_separator;
    int m_line;
    bool m_skipsComments = false;
};

} // namespace

std::string_view CsvRow::operator[](CsvColumn column) const
{
    return column && *column < cells.size() ? std::string_view(cells[*column]) : std::string_view();
}

std::size_t CsvRow::filledCells() const
{
    return cells.size() - static_cast<std::size_t>(std::ranges::count(cells, std::string()));
}

CsvColumn CsvHeader::column(std::initializer_list<std::string_view> wanted) const
{
    for (const std::string_view key : wanted)
        if (const auto found = std::ranges::find(keys, key); found != keys.end())
            return static_cast<std::size_t>(found - keys.begin());
    return std::nullopt;
}

std::string headingKey(std::string_view heading)
{
    QString key = QString::fromUtf8(heading.data(), static_cast<qsizetype>(heading.size()))
                      .normalized(QString::NormalizationForm_KC)
                      .toLower();
    return key.removeIf([](QChar c) { return !c.isLetterOrNumber(); }).toStdString();
}

std::optional<CsvHeader> findCsvHeader(std::string_view text, const std::function<bool(const CsvHeader&)>& accepts)
{
    text = text.substr(0, csvHeaderBytes);
    std::string separators = ",;\t";
    std::size_t offset = 0;
    for (int line = 1; line <= csvHeaderLines && offset < text.size(); ++line) {
        const std::string_view rest = text.substr(offset);
        const std::string_view own = rest.substr(0, rest.find('\n'));
        const std::string_view hint = own.substr(own.starts_with('"') ? 1 : 0);
        if (hint.size() > 4 && lowered(hint.substr(0, 4)) == "sep=") {
            separators.insert(0, 1, hint[4]);
        } else {
            for (const char separator : separators) {
                CsvHeader header{.separator = separator, .offset = offset};
                if (!CsvCursor(rest, separator, line).take(header.row) || header.row.cells.size() < 2)
                    continue;
                for (const std::string& cell : header.row.cells)
                    header.keys.push_back(headingKey(cell));
                if (accepts(header))
                    return header;
            }
        }
        offset += own.size() + 1;
    }
    return std::nullopt;
}

std::optional<CsvHeader> likeliestCsvHeader(std::string_view text)
{
    std::map<char, std::vector<std::size_t>> widths;
    findCsvHeader(text, [&](const CsvHeader& candidate) {
        if (candidate.row.filledCells() >= 2)
            widths[candidate.separator].push_back(candidate.row.filledCells());
        return false;
    });
    const auto cellCount = [](const auto& one) { return std::reduce(one.second.begin(), one.second.end()); };
    const auto best = std::ranges::max_element(widths, {}, cellCount);
    if (best == widths.end())
        return std::nullopt;
    std::ranges::sort(best->second);
    const std::size_t usual = best->second[best->second.size() / 2];
    return findCsvHeader(text, [&](const CsvHeader& candidate) {
        const std::size_t filled = candidate.row.filledCells();
        return candidate.separator == best->first && filled >= 2 && 2 * filled > usual;
    });
}

std::vector<Diagnostic> readCsvRows(const InputText& input, const CsvHeader& header,
                                    const std::function<bool(const CsvRow&)>& visit)
{
    std::vector<Diagnostic> diagnostics;
    const auto report = [&](Diagnostic::Level level, int line, Message message) {
        diagnostics.push_back({level, {input.path, line}, std::move(message)});
    };
    CsvCursor cursor(std::string_view(input.text).substr(header.offset), header.separator, header.row.line);
    CsvRow row;
    cursor.take(row);
    int overlong = 0;
    int summaries = 0;
    const auto isFilled = [](const std::string& cell) { return !cell.empty(); };
    while (!cursor.atEnd()) {
        if (!cursor.take(row)) {
            report(Diagnostic::Level::Error, row.line,
                   Message("a quote opens in this row and is never closed; the file may be cut short"));
            break;
        }
        if (row.filledCells() == 0 || row.cells == header.row.cells || isTerminalRow(row))
            continue;
        if (const std::string& label = *std::ranges::find_if(row.cells, isFilled); isSummaryLabel(label)) {
            if (++summaries <= csvWarningsShown)
                report(Diagnostic::Level::Note, row.line,
                       Message("the row \"%1\" is taken for a summary of the others, and is left out", label));
            continue;
        }
        while (row.cells.back().empty())
            row.cells.pop_back();
        if (row.cells.size() > header.keys.size() && ++overlong <= csvWarningsShown)
            report(Diagnostic::Level::Warning, row.line,
                   Message("this row has %1 cells and the header has %2, so its values may be in the wrong columns; "
                           "put quotes around a cell that holds the separator",
                           row.cells.size(), header.keys.size()));
        if (!visit(row))
            break;
    }
    if (overlong > csvWarningsShown)
        report(Diagnostic::Level::Warning, 0, Message("%1 rows in all have more cells than the header", overlong));
    return diagnostics;
}

} // namespace faultmap
