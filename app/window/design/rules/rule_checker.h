#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

class RuleChecker : public DesignTool {
    Q_OBJECT

public:
    explicit RuleChecker(const DesignSite&) {}
};

} // namespace faultmap
