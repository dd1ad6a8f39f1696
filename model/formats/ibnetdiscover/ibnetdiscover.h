#pragma once

#include "model/formats/input_text.h"
#include "model/formats/loading.h"

namespace faultmap {

bool looksLikeIbnetdiscover(std::string_view text);

/// What was guessed comes back as notes.
Loaded<Cluster> importIbnetdiscover(const InputText& input, const ImportOptions& options);

} // namespace faultmap
