#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

class WorkloadEditor : public DesignTool {
    Q_OBJECT

public:
    explicit WorkloadEditor(const DesignSite&) {}
};

} // namespace faultmap
