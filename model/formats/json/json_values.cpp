#include "model/formats/json/json_values.h"

#include "model/cluster/references.h"

#include <cmath>

namespace faultmap::json {

QJsonValue number(std::optional<double> value)
{
    constexpr int significantDigits = 12;
    if (!value || !std::isfinite(*value))
        return QJsonValue::Null;
    return *value == 0 ? 0 : QByteArray::number(*value, 'g', significantDigits).toDouble();
}

QJsonValue milliseconds(std::optional<Duration> duration)
{
    return duration ? number(duration->milliseconds()) : QJsonValue::Null;
}

QJsonValue count(std::optional<std::size_t> value)
{
    return value ? QJsonValue(static_cast<qint64>(*value)) : QJsonValue::Null;
}

QString text(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

QJsonValue textOrNull(std::string_view utf8)
{
    return utf8.empty() ? QJsonValue::Null : QJsonValue(text(utf8));
}

QJsonValue reference(const Cluster& cluster, Part part)
{
    return part ? QJsonValue(text(referenceTo(cluster, part))) : QJsonValue::Null;
}

QJsonArray references(const Cluster& cluster, std::span<const Part> parts)
{
    return arrayOf(parts, [&](Part part) { return reference(cluster, part); });
}

QJsonArray diagnostics(std::span<const Diagnostic> diagnostics)
{
    return arrayOf(diagnostics, [](const Diagnostic& diagnostic) {
        static constexpr std::array kinds{"input_note", "input_warning", "input_error"};
        return QJsonObject{
            {"kind", kinds[static_cast<std::size_t>(diagnostic.level)]},
            {"file", textOrNull(diagnostic.where.file)},
            {"line", diagnostic.where.line > 0 ? QJsonValue(diagnostic.where.line) : QJsonValue::Null},
            {"text", text(diagnostic.message.text())},
        };
    });
}

} // namespace faultmap::json
