#pragma once

#include "widgets/diagrams/views.h"

#include <QDialog>

namespace faultmap {

/// Two scenarios side by side: the same view of each, over its impact.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// Each scenario's faults are laid over the scene's observed ones.
    CompareDialog(const Scene& scene, View view, const std::vector<Scenario>& scenarios, QWidget* parent);
};

} // namespace faultmap
