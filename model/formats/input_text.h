#pragma once

#include "model/cluster/diagnostic.h"

#include <QDateTime>
#include <QString>

namespace faultmap {

/// A file as readers see it: unzipped, valid UTF-8 without a BOM or terminal escapes, with LF line ends.
/// Line numbers are those of the file.
struct InputText {
    std::string path;
    std::string text;
    QDateTime modified;
};

/// The most that a file may hold once it is unzipped.
inline constexpr std::size_t maxInputBytes = std::size_t(512) << 20;

/// `-` is standard input. A file of more than `limit` bytes is refused.
Loaded<InputText> readInputText(const QString& path, std::size_t limit = maxInputBytes);

/// Only the start of the file: enough to tell its format.
Loaded<InputText> peekInputText(const QString& path);

/// Replaces the file whole or not at all. Returns why it could not.
std::optional<Diagnostic> saveFile(const QString& path, const QByteArray& contents);

} // namespace faultmap
