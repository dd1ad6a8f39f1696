#pragma once

#include "model/formats/input_text.h"
#include "model/formats/loading.h"

namespace faultmap {

bool looksLikePrometheus(std::string_view text);

/// Adds the file's samples to `readings`. A line that cannot be read is skipped, with a warning.
std::vector<Diagnostic> readPrometheus(const InputText& input, const ReadingOptions& options, Readings& readings);

} // namespace faultmap
