#include "model/health/training/gpu_peaks.h"

#include <QRegularExpression>
#include <QStringList>

#include <array>

namespace faultmap::training {

std::optional<double> peakFlopsOf(std::string_view model)
{
    struct Peak {
        const char* chip;
        double teraflops;
        const char* variant = nullptr;
    };
    // A variant comes before its chip's usual form.
    static constexpr std::array peaks{
        Peak{"h100", 756, "pcie"}, Peak{"h100", 835, "nvl"},  Peak{"h100", 989},   Peak{"h800", 756, "pcie"},
        Peak{"h800", 989},         Peak{"h200", 835, "nvl"},  Peak{"h200", 989},   Peak{"gh200", 989},
        Peak{"h20", 148},          Peak{"b200", 2250},        Peak{"gb200", 2500}, Peak{"b300", 2250},
        Peak{"gb300", 2500},       Peak{"a100", 312},         Peak{"a800", 312},   Peak{"a40", 150},
        Peak{"a30", 165},          Peak{"a10", 125},          Peak{"l40s", 362},   Peak{"l40", 181},
        Peak{"l4", 121},           Peak{"v100", 112, "pcie"}, Peak{"v100", 125},   Peak{"t4", 65},
        Peak{"mi300x", 1307},      Peak{"mi325x", 1307}};
    static const QRegularExpression between(QStringLiteral("[^a-z0-9]+"));
    const QStringList words = QString::fromUtf8(model.data(), std::ssize(model)).toLower().split(between);
    for (const Peak& peak : peaks) {
        if (words.contains(QLatin1String(peak.chip)) && (!peak.variant || words.contains(QLatin1String(peak.variant))))
            return peak.teraflops * 1e12;
    }
    return std::nullopt;
}

} // namespace faultmap::training
