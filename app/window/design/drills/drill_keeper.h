#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

class DrillKeeper : public DesignTool {
    Q_OBJECT

public:
    explicit DrillKeeper(const DesignSite&) {}
};

} // namespace faultmap
