#pragma once

#include "model/health/readings.h"

#include <QString>

namespace faultmap {

/// How far `JST` or `PDT` is ahead of UTC. Only abbreviations with one meaning are known: CST, IST and BST have
/// several.
std::optional<std::chrono::hours> offsetOfZone(const QString& abbreviation);

/// What a reader says, once, of a file whose times have no zone.
Diagnostic zonelessTimesNote(SourceLocation where);

/// Makes one of those notes, for files that are read together. It is a warning if the times with a zone lie so far off
/// that a wrong zone would decide what counts as stale or as first.
void weighZonelessTimes(const Readings& readings, std::vector<Diagnostic>& diagnostics);

} // namespace faultmap
