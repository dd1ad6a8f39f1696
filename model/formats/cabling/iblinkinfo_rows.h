#pragma once

#include "model/formats/ibnetdiscover/subnet.h"

namespace faultmap {

/// As much of one end of a link as its row, and the heading above it, say.
struct LinkInfoEnd {
    std::optional<IbNodeKind> kind;
    Guid node = 0; ///< For an adapter, the GUID of its first port. 0 if unknown.
    Guid portGuid = 0;
    int lid = 0;
    std::string port; ///< A number, or a label such as `1/2/1`.
    std::string description;
};

struct LinkInfoRow {
    LinkInfoEnd own;
    LinkInfoEnd peer;
    std::optional<Speed> speed;
    bool up = false;
    bool active = false;
    bool couldBeFaster = false;
    int line = 0;
};

/// `4X 53.125 Gbps`, at its nominal rate.
std::optional<Speed> linkInfoSpeed(const QString& state);

/// The rows of iblinkinfo's block form or its -l form. Other lines are reported to `found`.
std::vector<LinkInfoRow> readLinkInfoRows(std::string_view text, Discovery& found);

} // namespace faultmap
