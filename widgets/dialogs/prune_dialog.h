#pragma once

#include "model/health/history/snapshot.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QSpinBox;

namespace faultmap {

/// Asks which snapshots to delete, and says how many that is.
class PruneDialog : public QDialog {
    Q_OBJECT

public:
    PruneDialog(SnapshotList snapshots, QWidget* parent);
    const std::vector<SnapshotNumber>& chosen() const { return m_chosen; }

private:
    void choose();

    SnapshotList m_snapshots;
    std::vector<SnapshotNumber> m_chosen;
    QSpinBox* m_keep;
    QCheckBox* m_byAge;
    QSpinBox* m_days;
    QLabel* m_outcome;
    QPushButton* m_delete = nullptr;
};

} // namespace faultmap
