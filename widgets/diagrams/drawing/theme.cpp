#include "widgets/diagrams/drawing/theme.h"

#include "widgets/diagrams/drawing/chinese_font.h"

#include <algorithm>
#include <array>

namespace faultmap {
namespace {

struct SwatchRgb {
    QRgb fill, border, onFill, line, text;
};
constexpr QRgb noBorder = 0x1000000;
constexpr std::size_t tintCount = static_cast<std::size_t>(Tint::Dead) + 1;

constexpr std::array<SwatchRgb, tintCount> lightTints{{
    {0xffffff, noBorder, 0x1d2430, 0xffffff, 0xffffff}, // Paper
    {0xffffff, 0xc6cdd8, 0x1d2430, 0xc6cdd8, 0x5d687c}, // Zone
    {0xf4f6f8, 0xd9dde4, 0x1d2430, 0xd9dde4, 0x5d687c}, // Card
    {0xffffff, 0x98a3b4, 0x1d2430, 0x98a3b4, 0x1d2430}, // Device
    {0x98a3b4, noBorder, 0x1d2430, 0x98a3b4, 0x5d687c}, // Wire
    {0xccd3dd, noBorder, 0x1d2430, 0xccd3dd, 0x5d687c}, // Bundle
    {0xdde3eb, noBorder, 0x1d2430, 0xdde3eb, 0x5d687c}, // Band
    {0x1d2430, noBorder, 0xffffff, 0x1d2430, 0x1d2430}, // Ink
    {0x5d687c, noBorder, 0xffffff, 0x5d687c, 0x5d687c}, // Muted
    {0xe8f1fe, 0x1570ef, 0x0f56b8, 0x1570ef, 0x1263d6}, // Accent
    {0x1570ef, noBorder, 0xffffff, 0x1570ef, 0x1263d6}, // Chosen
    {0xffffff, 0xd9dde4, 0x98a3b4, 0xd9dde4, 0x5d687c}, // Absent
    {0xe9edf2, 0xd3d9e2, 0x5d687c, 0xccd3dd, 0x5d687c}, // Idle
    {0, noBorder, 0x1d2430, 0, 0},                      // Category
    {0, noBorder, 0x1d2430, 0, 0},                      // Heat
    {0xb7c4d5, noBorder, 0x1d2430, 0x98a3b4, 0x5d687c}, // Running
    {0xb7c4d5, noBorder, 0x1d2430, 0x98a3b4, 0x5d687c}, // Healthy
    {0xffffff, 0xc2c9d4, 0x8490a3, 0xccd3dd, 0x5d687c}, // Unknown
    {0, 0xffffff, 0x1d2430, 0, 0},                      // Blast
    {0xfbe3b5, 0xe9b65a, 0x7a4a00, 0xe9b65a, 0x9a4a0b}, // AtRisk
    {0xf5a623, noBorder, 0x4d2d00, 0xf09a0a, 0x9a4a0b}, // Slowed
    {0xd92d20, noBorder, 0xffffff, 0xd92d20, 0xc4251a}, // Stopped
    {0x7a3fd1, noBorder, 0xffffff, 0x7a3fd1, 0x6930c3}, // Odd
    {0xf5a623, noBorder, 0x4d2d00, 0xf09a0a, 0x9a4a0b}, // Warning
    {0xd92d20, noBorder, 0xffffff, 0xd92d20, 0xc4251a}, // Critical
    {0x3d4656, noBorder, 0xffc65c, 0xc9690a, 0x9a4a0b}, // Impaired
    {0x1d2430, noBorder, 0xffffff, 0x1d2430, 0x1d2430}, // Dead
}};

constexpr std::array<SwatchRgb, tintCount> darkTints{{
    {0x14181f, noBorder, 0xe7eaf0, 0x14181f, 0x14181f}, // Paper
    {0x14181f, 0x3c4555, 0xe7eaf0, 0x3c4555, 0x9ba6b8}, // Zone
    {0x1d232d, 0x323a48, 0xe7eaf0, 0x323a48, 0x9ba6b8}, // Card
    {0x262d39, 0x66738a, 0xe7eaf0, 0x66738a, 0xe7eaf0}, // Device
    {0x66738a, noBorder, 0xe7eaf0, 0x66738a, 0x9ba6b8}, // Wire
    {0x3c4555, noBorder, 0xe7eaf0, 0x3c4555, 0x9ba6b8}, // Bundle
    {0x2e3745, noBorder, 0xe7eaf0, 0x2e3745, 0x9ba6b8}, // Band
    {0xe7eaf0, noBorder, 0x14181f, 0xe7eaf0, 0xe7eaf0}, // Ink
    {0x9ba6b8, noBorder, 0x14181f, 0x9ba6b8, 0x9ba6b8}, // Muted
    {0x172a47, 0x5aa2ff, 0xb5d4ff, 0x5aa2ff, 0x7db6ff}, // Accent
    {0x5aa2ff, noBorder, 0x14181f, 0x5aa2ff, 0x7db6ff}, // Chosen
    {0x14181f, 0x323a48, 0x66738a, 0x323a48, 0x9ba6b8}, // Absent
    {0x272e3a, 0x374050, 0x9ba6b8, 0x3c4555, 0x9ba6b8}, // Idle
    {0, noBorder, 0x1d2430, 0, 0},                      // Category
    {0, noBorder, 0xe7eaf0, 0, 0},                      // Heat
    {0x4f6079, noBorder, 0xf2f4f8, 0x66738a, 0x9ba6b8}, // Running
    {0x4f6079, noBorder, 0xf2f4f8, 0x66738a, 0x9ba6b8}, // Healthy
    {0x14181f, 0x4a5466, 0x8490a3, 0x3c4555, 0x9ba6b8}, // Unknown
    {0, 0x14181f, 0x1d2430, 0, 0},                      // Blast
    {0x5e4a22, 0x9c7729, 0xffd98f, 0x9c7729, 0xf7b955}, // AtRisk
    {0xe89c1c, noBorder, 0x3a2200, 0xe89c1c, 0xf7b955}, // Slowed
    {0xd93a2e, noBorder, 0xffffff, 0xe5483c, 0xff8a80}, // Stopped
    {0x9463e6, noBorder, 0xffffff, 0xa67cf0, 0xc3a4fa}, // Odd
    {0xe89c1c, noBorder, 0x3a2200, 0xe89c1c, 0xf7b955}, // Warning
    {0xd93a2e, noBorder, 0xffffff, 0xe5483c, 0xff8a80}, // Critical
    {0xcdd3de, noBorder, 0x7a3c00, 0xf7b955, 0xf7b955}, // Impaired
    {0xf2f4f8, noBorder, 0x14181f, 0xe7eaf0, 0xe7eaf0}, // Dead
}};

// No red or amber: those mean trouble.
constexpr std::array<QRgb, categoryHues> categoryFills{0x7fb2f0, 0x74c7a5, 0xb79ce8, 0xe8a3c7, 0x7fd0de,
                                                       0xbfcf74, 0x8f9be0, 0xc9b295, 0x57a8a0, 0xd5c3f2};
constexpr std::array<QRgb, heatLevels> lightHeat{0xe3eaf3, 0xc3d3e8, 0x9ab6da, 0x6a92c6, 0x3b68a8};
constexpr std::array<QRgb, heatLevels> darkHeat{0x273244, 0x2f4463, 0x3a5b8a, 0x4f7bb8, 0x7fa9e0};

// Darker is worse, so that the order survives a grey printer.
constexpr std::array<QRgb, 7> blastFills{0xd5dce6, 0xfbe3b5, 0xfbc98a, 0xf59e5b, 0xe8663d, 0xc22f2a, 0x7f1429};

bool isWide(QChar c)
{
    return c.unicode() >= 0x2e80;
}

} // namespace

Swatch swatchOf(Theme theme, Look look)
{
    const bool light = theme == Theme::Light;
    SwatchRgb rgb = (light ? lightTints : darkTints)[static_cast<std::size_t>(look.tint)];
    if (look.tint == Tint::Category)
        rgb.fill = rgb.line = rgb.text = categoryFills[look.shade % categoryHues];
    if (look.tint == Tint::Blast) {
        rgb.fill = rgb.line = rgb.text = blastFills[look.shade % blastFills.size()];
        rgb.onFill = qGray(rgb.fill) < 140 ? 0xffffff : rgb.onFill;
    }
    if (look.tint == Tint::Heat) {
        rgb.fill = rgb.line = rgb.text = (light ? lightHeat : darkHeat)[std::min<int>(look.shade, heatLevels - 1)];
        if (look.shade >= heatLevels - 1)
            rgb.onFill = light ? 0xffffff : 0x14181f;
    }
    return {QColor(rgb.fill), rgb.border == noBorder ? QColor() : QColor(rgb.border), QColor(rgb.onFill),
            QColor(rgb.line), QColor(rgb.text)};
}

bool isChinese(const QString& text)
{
    return std::any_of(text.begin(), text.end(), isWide);
}

QFont fontFor(const QString& text, int pixelSize, bool bold)
{
    static const QStringList latin{"Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans"};
    QFont font(isChinese(text) ? chineseFamilies() : latin);
    font.setPixelSize(pixelSize);
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping would make ligatures, which a search does not find.
    font.setStyleStrategy(QFont::StyleStrategy(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return font;
}

double roughWidth(const QString& text, double size)
{
    double ems = 0;
    for (const QChar c : text) {
        if (isWide(c))
            ems += 1;
        else if (QLatin1String(" .,:;|!iljtfr/[]()").contains(c))
            ems += 0.36;
        else if (QLatin1String("mwMW%").contains(c))
            ems += 0.92;
        else
            ems += c.isUpper() ? 0.7 : 0.61;
    }
    return ems * size;
}

} // namespace faultmap
