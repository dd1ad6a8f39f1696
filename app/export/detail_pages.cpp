#include "app/export/detail_pages.h"

#include <cmath>
#include <span>

namespace faultmap {
namespace {

constexpr double detailGap = 12;
/// Slices repeat this much of each other, so that a row which one cuts through is whole in the next.
constexpr double sliceOverlap = 34;

struct RatedSection {
    Section section;
    Look worst;
};

Look worstIn(const Drawing& drawing, const QRectF& rect)
{
    Look worst{Tint::Paper};
    const QRectF reach = rect.adjusted(-1, -1, 1, 1);
    for (const Patch& patch : drawing.patches)
        if (reach.contains(patch.bounds))
            for (const Box& box : patch.boxes)
                worst = std::max(worst, box.look);
    return worst;
}

std::vector<std::vector<Detail>> pack(std::span<const RatedSection> sections, QSizeF body, std::size_t mostPages,
                                      std::size_t& packed)
{
    std::vector<std::vector<Detail>> pages(1);
    QPointF next;
    double lineBottom = 0;
    packed = 0;
    for (const RatedSection& rated : sections) {
        const Section& section = rated.section;
        const double fitting =
            std::min((body.width() - 4) / section.rect.width(), (body.height() - 4) / section.rect.height());
        const double zoom = std::clamp(fitting, section.legibleZoom * 0.96, section.legibleZoom * 1.15);
        const QSizeF whole = section.rect.size() * zoom + QSizeF(2, 2);
        const auto slicesOf = [](double length, double room) {
            return static_cast<int>(std::ceil((length - sliceOverlap) / (room - sliceOverlap) - 1e-6));
        };
        const int across = std::max(1, slicesOf(whole.width(), body.width()));
        const int down = std::max(1, slicesOf(whole.height(), body.height()));
        const QSizeF slice((whole.width() + (across - 1) * sliceOverlap) / across,
                           (whole.height() + (down - 1) * sliceOverlap) / down);
        for (int index = 0; index < across * down; ++index) {
            if (next.x() + slice.width() > body.width() + 1)
                next = {0, lineBottom + detailGap};
            if (next.y() + slice.height() > body.height() + 1) {
                if (pages.size() == mostPages)
                    return pages;
                pages.emplace_back();
                next = {};
                lineBottom = 0;
            }
            const int row = index / across;
            const QPointF middle((index % across) * (slice.width() - sliceOverlap) + slice.width() / 2 - 1,
                                 row * (slice.height() - sliceOverlap) + slice.height() / 2 - 1);
            pages.back().push_back({section.rect, {{next, slice}, section.rect.topLeft() + middle / zoom, zoom}});
            lineBottom = std::max(lineBottom, next.y() + slice.height());
            next.rx() += slice.width() + detailGap;
        }
        ++packed;
    }
    return pages;
}

} // namespace

DetailPages planDetailPages(const Drawing& drawing, double overviewZoom, QSizeF body, std::size_t mostPages)
{
    const std::size_t fewPages = std::min<std::size_t>(2, mostPages);
    std::vector<RatedSection> sections;
    for (const Section& section : drawing.sections)
        if (section.legibleZoom * 0.94 > overviewZoom)
            sections.push_back({section, worstIn(drawing, section.rect)});
    DetailPages details{.sectionsTooSmall = sections.size()};
    if (sections.empty())
        return details;

    const auto isTroubled = [](const RatedSection& rated) { return rated.worst.isTrouble(); };
    const bool troubled = std::any_of(sections.begin(), sections.end(), isTroubled);
    details.pages = pack(sections, body, troubled ? fewPages : mostPages, details.sectionsShown);
    if (details.sectionsShown == sections.size())
        return details;

    // As many pages as the faults need, filled up with what is next worst off.
    std::stable_sort(sections.begin(), sections.end(),
                     [](const RatedSection& a, const RatedSection& b) { return a.worst > b.worst; });
    const auto faulty = std::count_if(sections.begin(), sections.end(),
                                      [](const RatedSection& rated) { return rated.worst.tint >= Tint::Odd; });
    const std::size_t pages = pack(std::span(sections).first(faulty), body, mostPages, details.sectionsShown).size();
    details.pages = pack(sections, body, pages, details.sectionsShown);
    return details;
}

} // namespace faultmap
