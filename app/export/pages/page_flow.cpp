#include "app/export/pages/page_flow.h"

#include "app/export/pages/wrapped_text.h"
#include "model/cluster/algorithms.h"

#include <QPainter>

namespace faultmap {
namespace {

/// The least that the first strip takes, with all that must stay with it.
double heightKeptTogether(std::span<const Strip> strips, double spacing)
{
    double height = -strips.front().spaceAbove * spacing;
    for (const Strip& strip : strips) {
        height += strip.spaceAbove * spacing + strip.height - (strip.staysWithNext ? 0 : strip.give);
        if (!strip.staysWithNext)
            break;
    }
    return height;
}

const block::Heading* asListedHeading(const block::Any& any)
{
    const auto* heading = std::get_if<block::Heading>(&any);
    return heading && heading->listed ? heading : nullptr;
}

} // namespace

PageFlow::PageFlow(const Manuscript& manuscript, QSizeF body, DrawingPainter& painter,
                   const std::vector<ContentsEntry>& following)
{
    for (const block::Any& each : manuscript.blocks())
        if (const block::Heading* heading = asListedHeading(each))
            m_contents.push_back({heading->text, heading->level == block::Heading::Level::Chapter});
    m_contents.insert(m_contents.end(), following.begin(), following.end());

    const double width = body.width();
    std::map<std::size_t, std::size_t> entryAt;
    for (const block::Any& each : manuscript.blocks()) {
        if (asListedHeading(each))
            entryAt.emplace(m_strips.size(), entryAt.size());
        Strips strips = std::visit(Overloaded{[&](const block::Contents&) { return contentsStrips(); },
                                              [&](const block::Figures& row) { return stripsOf(row, width, painter); },
                                              [&](const auto& other) { return stripsOf(other, width); }},
                                   each);
        std::ranges::move(strips, std::back_inserter(m_strips));
    }
    // Closer spacing is worth it if it saves a last page that is nearly empty.
    if (breakIntoPages(body, entryAt, 1) < 0.35 && m_pages.size() > 2) {
        const std::size_t pages = m_pages.size();
        breakIntoPages(body, entryAt, 0.55);
        if (m_pages.size() >= pages)
            breakIntoPages(body, entryAt, 1);
    }
    for (std::size_t entry = entryAt.size(); entry < m_contents.size(); ++entry)
        m_contents[entry].page += m_pages.size();
}

Strips PageFlow::contentsStrips() const
{
    Strips strips;
    for (const ContentsEntry& entry : m_contents) {
        // The page is known only later, and is read when it is painted.
        const auto paintEntry = [&entry](QPainter& painter, const QRectF& rect) {
            const LabelStyle style{12, {Tint::Ink}, entry.isChapter};
            const double indent = entry.isChapter ? 0 : 18;
            WrappedText(entry.title, style, rect.width() - indent - 50, 1)
                .paint(painter, rect.topLeft() + QPointF(indent, 0));
            WrappedText(QString::number(entry.page + 1), style.right(), rect.width()).paint(painter, rect.topLeft());
            const double end = indent + WrappedText::widthOf(entry.title, style) + 8;
            paintRule(painter, rect.topLeft() + QPointF(end, 12.5), std::max(0.0, rect.width() - end - 26));
        };
        strips.push_back({17, paintEntry, entry.isChapter ? 3.0 : 0.0, &entry != &m_contents.back()});
    }
    return strips;
}

double PageFlow::breakIntoPages(QSizeF body, const std::map<std::size_t, std::size_t>& entryAt, double spacing)
{
    m_pages.assign(1, {});
    QString chapter;
    double bottom = 0;
    const auto place = [&](const Strip& strip, double space) {
        const double height = std::clamp(body.height() - bottom - space, strip.height - strip.give, strip.height);
        m_pages.back().strips.emplace_back(&strip, QRectF(0, bottom + space, body.width(), height));
        bottom += space + height;
    };
    const Strip* floating = nullptr;
    const auto turnPage = [&] {
        m_pages.push_back({chapter, {}});
        bottom = 0;
        if (floating)
            place(*std::exchange(floating, nullptr), 0);
    };
    for (std::size_t index = 0; index < m_strips.size(); ++index) {
        const Strip& strip = m_strips[index];
        const auto entry = entryAt.find(index);
        const bool opensChapter = entry != entryAt.end() && m_contents[entry->second].isChapter;
        // A figure does not float out of its chapter, or past another.
        if (floating && (opensChapter || strip.floats))
            turnPage();
        if (opensChapter)
            chapter = m_contents[entry->second].title;

        const double space = strip.spaceAbove * spacing;
        const double together = heightKeptTogether(std::span(m_strips).subspan(index), spacing);
        const double needed = together <= body.height() ? together : strip.height - strip.give;
        const auto overflows = [&] { return bottom > 0 && bottom + space + needed > body.height() + 0.01; };
        if (strip.floats && overflows()) {
            floating = &strip;
            continue;
        }
        const bool breaks = overflows();
        while (overflows())
            turnPage();
        if (breaks && strip.head)
            place(*strip.head, bottom > 0 ? strip.head->spaceAbove : 0);
        place(strip, bottom > 0 ? space : 0);
        if (entry != entryAt.end())
            m_contents[entry->second].page = m_pages.size() - 1;
    }
    if (floating)
        turnPage();
    return bottom / body.height();
}

void PageFlow::paint(QPainter& painter, std::size_t page, QPointF topLeft) const
{
    for (const auto& [strip, rect] : m_pages[page].strips)
        strip->paint(painter, rect.translated(topLeft));
}

} // namespace faultmap
