#pragma once

#include "model/review/drills/drill_observation.h"

#include <QDialog>

#include <set>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace faultmap {

/// The form for what happened in one drill. It stays open until the result is saved, so that a failure loses nothing.
class DrillResultDialog : public QDialog {
    Q_OBJECT

public:
    /// `openCounters` names the counters that are open; it is empty if none are.
    DrillResultDialog(const Drill& drill, SnapshotList snapshots, const QString& openCounters, QWidget* parent);

    /// From that snapshot, or else from the open counters.
    void takeObservation(const DrillObservation& observation, std::optional<SnapshotNumber> snapshot);
    /// Says that something is going on, and lets nothing else start.
    void setWaiting(const QString& text);
    void setProblem(const QString& text);

signals:
    void fillRequested(std::optional<faultmap::SnapshotNumber> snapshot);
    void saveRequested(const faultmap::DrillResult& result);

private:
    QLayout* makeSourceRow();
    QLayout* makeFactsForm();
    void addWorkload(const DrillEffect& effect);
    QComboBox* harmBoxOf(QTreeWidgetItem* item) const;
    void showSeen(int row);
    void showStatus(const QString& text, bool isWaiting);
    void save();

    DrillResult m_result;
    SnapshotList m_snapshots;
    QString m_openCounters;
    std::vector<DrillWorkload> m_workloads;   ///< One for each row.
    std::set<DrillWorkload> m_shownUntouched; ///< By the readings.
    QComboBox* m_source;
    QPushButton* m_fill;
    QTreeWidget* m_list;
    QCheckBox* m_restUntouched;
    QLineEdit* m_injection;
    QComboBox* m_alert;
    QLineEdit* m_recovery;
    QLineEdit* m_recoveryTime;
    QLineEdit* m_stepChange;
    QLineEdit* m_p99Change;
    QLabel* m_status;
    QPushButton* m_save = nullptr;
};

} // namespace faultmap
