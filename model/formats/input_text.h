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

/// `-` is standard input.
Loaded<InputText> readInputText(const QString& path);

/// Replaces the file whole or not at all. Returns why it could not.
std::optional<Diagnostic> saveFile(const QString& path, const QByteArray& contents);

} // namespace faultmap
