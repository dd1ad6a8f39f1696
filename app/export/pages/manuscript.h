#pragma once

#include "model/wording/sentence.h"
#include "widgets/diagrams/drawing/drawing.h"

#include <functional>
#include <optional>
#include <span>
#include <variant>

class QWidget;

/// What a document is made of, before it is laid out. All text is plain, so no name can be taken for markup.
namespace faultmap::block {

struct Heading {
    enum class Level : std::uint8_t { Title, Chapter, Section, Minor };

    Level level{};
    QString text;
    bool listed = false; ///< In the contents.
};

struct Paragraph {
    enum class Kind : std::uint8_t { Body, Quiet, Command };

    QString text;
    Kind kind = Kind::Body;
    QString bullet;
    bool leadsIn = false; ///< It stays on the page of what follows.
    int mostLines = 0;    ///< 0 is no limit.
};

/// A conclusion, in a box.
struct Callout {
    Look look;
    QString title;
    QString text;
};

struct KeyFigure {
    QString value;
    QString label;
    Look look{Tint::Ink};
};
using KeyFigures = std::vector<KeyFigure>;

struct Cell {
    Cell(QString words = {}) : text(std::move(words)) {}
    Cell(const Sentence& sentence) : text(sentence.plain()) {}
    /// In bold, over a quieter line.
    static Cell named(QString name, QString more = {});
    static Cell filledWith(Look look, QString words);
    static Cell withBar(QString words, double share, Look look);

    QString text;
    QString detail;
    bool bold = false;
    std::optional<Look> look;
    std::optional<double> bar; ///< From 0 to 1. It takes the look, which otherwise fills the cell.
};

struct Column {
    Column(QString head) : title(std::move(head)) {}
    static Column ofFigures(QString head);

    QString title;
    bool figures = false;
};

struct Table {
    std::vector<Column> columns; ///< If none has a title, there is no head.
    std::vector<std::vector<Cell>> rows;
    int mostLines = 16;  ///< Of a cell's text, and of its detail: a row always fits a page.
    bool isForm = false; ///< Filled in by hand: it has room to write, and stays on one page.
};

struct Figure {
    std::shared_ptr<Drawing> drawing;
    QString caption;
    double tallest = 440;
    bool floats = false; ///< Text that follows may come before it, to fill a page on which it has no room.
    /// If set, the drawing is this one chart, which is made when charts are recorded.
    std::function<QWidget*()> makeChart;

    static Figure ofChart(QSizeF size, QString words, std::function<QWidget*()> make);
};
/// Side by side.
using Figures = std::vector<Figure>;

struct Contents {};

using Any = std::variant<Heading, Paragraph, Callout, KeyFigures, Table, Figures, Contents>;

} // namespace faultmap::block

namespace faultmap {

class Manuscript {
public:
    void add(block::Any block) { m_blocks.push_back(std::move(block)); }
    /// Numbered.
    void chapter(const QString& title);
    void section(const QString& title, bool listed = false);
    void minorHeading(const QString& title);
    void paragraph(const Sentence& text);
    /// A paragraph that stays with what follows.
    void leadIn(const Sentence& text);
    void note(const Sentence& text);
    void command(const QString& text);
    void bullet(const Sentence& text, const QString& mark = QStringLiteral("•"));
    /// Nothing without items. Those beyond `most` are counted.
    void list(const QString& title, const std::vector<Sentence>& items, std::size_t most = 30);
    /// Nothing without rows. `all` is how many there would be if none were left out.
    void table(block::Table table, std::size_t all = 0);
    void append(Manuscript more);

    const std::vector<block::Any>& blocks() const { return m_blocks; }
    /// Main thread only.
    void recordCharts();

private:
    std::vector<block::Any> m_blocks;
    int m_chapters = 0;
};

/// The first few, or all if there are no more.
template <class Items>
auto firstOf(const Items& items, std::size_t most)
{
    return std::span(items).first(std::min<std::size_t>(items.size(), most));
}

} // namespace faultmap
