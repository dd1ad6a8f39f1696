#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

class DesignComparer : public DesignTool {
    Q_OBJECT

public:
    explicit DesignComparer(const DesignSite&) {}
};

} // namespace faultmap
