#pragma once

#include "model/formats/input_text.h"
#include "model/formats/loading.h"

namespace faultmap {

/// A kind of file that can be read. It has the reader for its role, and not the other.
struct Format {
    std::string_view key; ///< As JSON spells it.
    Message description;  ///< Fits "this is %1".
    bool (*recognises)(std::string_view text) = nullptr;
    Loaded<Cluster> (*readCluster)(const InputText&, const ImportOptions&) = nullptr;
    std::vector<Diagnostic> (*addReadings)(const InputText&, const ReadingOptions&, Readings&) = nullptr;

    FileRole role() const { return readCluster ? FileRole::Cluster : FileRole::Readings; }
};

/// Every format, in the order in which they are tried.
std::span<const Format> allFormats();
const Format& clusterFileFormat();

/// Null if the text is in none of them.
const Format* formatOf(std::string_view text);

} // namespace faultmap
