#pragma once

#include "model/cluster/cluster.h"

#include <QJsonArray>
#include <QJsonObject>

/// How every command spells values in JSON.
namespace faultmap::json {

/// Without the noise of floating-point sums; null if unknown or unbounded.
QJsonValue number(std::optional<double> value);
QJsonValue milliseconds(std::optional<Duration> duration);
QJsonValue count(std::optional<std::size_t> value);
QString text(std::string_view utf8);
/// Null if empty.
QJsonValue textOrNull(std::string_view utf8);

/// Null for no part.
QJsonValue reference(const Cluster& cluster, Part part);
/// One reference for each part, not folded.
QJsonArray references(const Cluster& cluster, std::span<const Part> parts);

template <class Items, class Convert>
QJsonArray arrayOf(const Items& items, const Convert& convert)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(convert(item));
    return array;
}

/// Entries for `warnings`: `kind` (`input_note`, `input_warning` or `input_error`), `file`, `line` and English `text`.
QJsonArray diagnostics(std::span<const Diagnostic> diagnostics);

} // namespace faultmap::json
