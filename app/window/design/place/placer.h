#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

class Placer : public DesignTool {
    Q_OBJECT

public:
    explicit Placer(const DesignSite&) {}
};

} // namespace faultmap
