#pragma once

#include "model/formats/discovery/discovery.h"
#include "model/formats/input_text.h"
#include "model/health/readings.h"

namespace faultmap {

struct ReadingOptions {
    std::string host; ///< Whose the samples are that name no host.
};

/// A kind of file that can be read. It has a reader for each thing that such a file can tell.
struct Format {
    std::string_view key; ///< As JSON spells it.
    Message description;  ///< Fits "this is %1".
    /// It may be shown only the start of a file.
    bool (*recognises)(std::string_view text) = nullptr;
    Discovery (*discover)(const InputText&, const FileOptions&) = nullptr;
    std::vector<Diagnostic> (*addReadings)(const InputText&, const ReadingOptions&, Readings&) = nullptr;
};

} // namespace faultmap
