#include "widgets/diagrams/drawing/chinese_font.h"

#include <QFontDatabase>

#include <atomic>

namespace faultmap {
namespace {

std::atomic<bool> hasDrawnChinese = false;

/// Noto's Chinese glyphs come back from a PDF as other code points. These do not, if they are the first family.
QStringList searchableChineseFamilies()
{
    QStringList families{"WenQuanYi Micro Hei", "Droid Sans Fallback", "Microsoft YaHei", "PingFang SC"};
    families.removeIf([](const QString& family) { return !QFontDatabase::hasFamily(family); });
    return families;
}

} // namespace

const QStringList& chineseFamilies()
{
    // Left to itself, Qt would fall back on the Japanese face of Noto.
    static const QStringList families = searchableChineseFamilies() + QStringList{"Noto Sans CJK SC", "sans-serif"};
    hasDrawnChinese = true;
    return families;
}

std::optional<Message> chineseFontMissing()
{
    if (!QFontDatabase::families(QFontDatabase::SimplifiedChinese).isEmpty())
        return std::nullopt;
    return Message("no Chinese font is installed, so Chinese text shows as boxes; install WenQuanYi Micro Hei "
                   "(fonts-wqy-microhei)");
}

std::vector<Diagnostic> chineseFontWarnings(bool isPdf)
{
    if (!hasDrawnChinese)
        return {};
    std::optional<Message> problem = chineseFontMissing();
    if (!problem && isPdf && searchableChineseFamilies().isEmpty())
        problem = Message("with the fonts installed, a search of the PDF may miss Chinese words; install WenQuanYi "
                          "Micro Hei (fonts-wqy-microhei)");
    if (!problem)
        return {};
    return {Diagnostic{.level = Diagnostic::Level::Warning, .message = *problem}};
}

} // namespace faultmap
