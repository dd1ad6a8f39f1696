#pragma once

#include "model/formats/format.h"

#include <QStringList>

namespace faultmap {

/// What a file would be opened as, so that a drop or a command line can be sorted.
enum class FileRole { Cluster, Readings, Unknown };

/// Some formats serve in both roles. Every format serves as Unknown.
bool servesAs(const Format& format, FileRole role);

/// As formatOf, but broken YAML counts as a cluster file, whose reader can then point at the faulty line.
const Format* likelyFormatOf(const InputText& input);

/// Says what the file was taken for, and what was expected in its place.
Diagnostic wrongKindOfFile(const InputText& input, const Format* format, FileRole expected);
Message expectedFiles(FileRole role);

/// At any depth, in natural order. Hidden files and links to folders are left out.
QStringList filesUnder(const QString& folder);

bool holdsError(const std::vector<Diagnostic>& diagnostics);
void appendDiagnostics(std::vector<Diagnostic>& to, const std::vector<Diagnostic>& more);
/// For a file that was only found in a folder: its errors become warnings.
void markAsSkipped(std::vector<Diagnostic>& diagnostics);

} // namespace faultmap
