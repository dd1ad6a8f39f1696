#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

class NewDesign : public DesignTool {
    Q_OBJECT

public:
    explicit NewDesign(const DesignSite&) {}
};

} // namespace faultmap
