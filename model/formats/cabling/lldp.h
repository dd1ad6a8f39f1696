#pragma once

#include "model/formats/format.h"

#include <algorithm>

// What the readers of LLDP's several forms share.

namespace faultmap {

struct LldpChassis {
    std::string name;
    std::string id;
    std::string description;
    bool forwards = false; ///< It is a bridge or a router, as many a Linux host also says.
};

struct LldpNeighbour {
    std::string localPort;
    LldpChassis chassis;
    std::string portId;
    std::string portDescription;
    std::string medium; ///< `25GbaseSR - ...`
    int line = 0;
};

/// What one device sees.
struct LldpView {
    LldpChassis own; ///< Mostly empty.
    std::vector<LldpNeighbour> neighbours;
};

/// The part of a file that one command printed on one device.
struct LldpCapture {
    std::string device; ///< From a prompt, or from the prefix that pdsh and clush print.
    std::string text;
    std::vector<int> lines; ///< Where each line of `text` stands in the file.

    /// Both count from 1.
    int lineInFile(qsizetype line) const { return lines[std::clamp<qsizetype>(line, 1, std::ssize(lines)) - 1]; }
};

std::vector<LldpCapture> lldpCapturesIn(std::string_view text);

/// What to say where a capture holds the output of several devices.
Message secondLldpList();

/// Gives nothing for a capture that holds something else.
using LldpParser = std::optional<LldpView> (*)(const LldpCapture&, Discovery&);

Discovery discoverLldp(const InputText& input, const FileOptions& options, LldpParser parse);

} // namespace faultmap
