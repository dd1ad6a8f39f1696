#pragma once

#include "model/formats/ports/recorder.h"

/// For each tool, the line that gives its output away, and a reader that picks that output out of a passage.
namespace faultmap::ports {

bool opensEthtoolStatistics(const QString& line);
void readEthtoolStatistics(const Passage& passage, Recorder& recorder);

bool opensEthtoolModule(const QString& line);
void readEthtoolModule(const Passage& passage, Recorder& recorder);

bool opensPerfquery(const QString& line);
void readPerfquery(const Passage& passage, Recorder& recorder);

bool marksIbqueryerrors(const QString& line);
void readIbqueryerrors(const Passage& passage, Recorder& recorder);

bool opensIbstat(const QString& line);
void readIbstat(const Passage& passage, Recorder& recorder);

bool marksMlxlink(const QString& line);
void readMlxlink(const Passage& passage, Recorder& recorder);

bool opensSonicTable(const QString& line);
void readSonicTables(const Passage& passage, Recorder& recorder);

/// `Label: value`, cut at the first colon. The label is in lower case, with single spaces.
struct LabelledValue {
    QString label;
    QString value;
    int line = 0;
};
LabelledValue labelledValueOf(const CapturedLine& line);

/// Each stretch of the passage from a line that opens an output to the next such line.
std::vector<std::span<const CapturedLine>> outputsIn(const Passage& passage, IsSignature opens);

} // namespace faultmap::ports
