#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

class Reporter : public DesignTool {
    Q_OBJECT

public:
    explicit Reporter(const DesignSite&) {}
};

} // namespace faultmap
