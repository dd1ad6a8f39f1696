#pragma once

#include "model/formats/format.h"

namespace faultmap::logs {

/// Reads what NCCL, PyTorch and their launchers say of a job's ranks.
std::unique_ptr<LogReader> startJobLog(const InputText& file, const ReadingOptions& options, Readings& readings);

/// Whether PyTorch reports a rank's failure in this text.
bool tellsOfFailedRank(std::string_view text);

} // namespace faultmap::logs
