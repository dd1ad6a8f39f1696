#pragma once

#include "model/cluster/hardware.h"

#include <map>

namespace faultmap {

/// The user's word on some devices, which replaces whatever was found or guessed.
struct Correction {
    enum class Kind : std::uint8_t { Host, Switch };

    std::vector<std::string> names; ///< As the imported cluster has them.
    std::optional<Kind> kind;
    std::optional<int> gpus;
    std::string typeName;
    std::optional<Tier> tier;
};

/// What a column of a cabling sheet holds.
enum class SheetColumn : std::uint8_t { FromDevice, FromPort, ToDevice, ToPort, Speed, FromRack, ToRack };

/// What the user says of one file.
struct FileOptions {
    std::string host;                           ///< The device that it describes, if it names none.
    std::map<SheetColumn, std::string> columns; ///< A heading, or a column's number from 1.
    std::string queueFormat;                    ///< The `-o` that squeue was given, if the file has no header.
};

struct ImportOptions {
    std::optional<int> gpusPerHost;
    std::optional<Speed> speed; ///< Of the cables whose files give none.
    std::string rackPattern;    ///< A regular expression; its first group, in a device's name, is the rack.
    FileOptions everyFile;
    std::map<std::string, FileOptions> byPath; ///< In the place of everyFile.
    std::vector<Correction> corrections;

    const FileOptions& forFile(const std::string& path) const
    {
        const auto own = byPath.find(path);
        return own == byPath.end() ? everyFile : own->second;
    }
};

} // namespace faultmap
