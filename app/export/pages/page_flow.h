#pragma once

#include "app/export/pages/strips.h"

#include <map>

namespace faultmap {

struct ContentsEntry {
    QString title;
    bool isChapter = false;
    std::size_t page = 0; ///< From 0.
};

/// A manuscript, broken into pages.
class PageFlow {
public:
    /// `following` are further entries for the contents, whose pages count from the first page after the flow.
    PageFlow(const Manuscript& manuscript, QSizeF body, DrawingPainter& painter,
             const std::vector<ContentsEntry>& following = {});
    Q_DISABLE_COPY_MOVE(PageFlow)

    std::size_t pageCount() const { return m_pages.size(); }
    /// The chapter that is under way at the top of the page; empty before the first.
    QString chapterOn(std::size_t page) const { return m_pages[page].chapter; }
    void paint(QPainter& painter, std::size_t page, QPointF topLeft) const;

private:
    struct Page {
        QString chapter;
        std::vector<std::pair<const Strip*, QRectF>> strips;
    };

    Strips contentsStrips() const;
    /// `entryAt` maps the strips that are listed headings to their entries, and `spacing` scales the space between
    /// strips. Returns the share of the last page that is taken.
    double breakIntoPages(QSizeF body, const std::map<std::size_t, std::size_t>& entryAt, double spacing);

    std::vector<ContentsEntry> m_contents;
    Strips m_strips;
    std::vector<Page> m_pages;
};

} // namespace faultmap
