#pragma once

#include "app/window/design/design_tool.h"

namespace faultmap {

class SourceEditor : public DesignTool {
    Q_OBJECT

public:
    explicit SourceEditor(const DesignSite&) {}
};

} // namespace faultmap
