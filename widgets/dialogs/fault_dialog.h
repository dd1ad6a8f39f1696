#pragma once

#include "model/cluster/cluster.h"

#include <QDialog>

namespace faultmap {

/// Asks for a fault as the command line spells it, and says what is wrong with it as one types.
class FaultDialog : public QDialog {
    Q_OBJECT

public:
    FaultDialog(SharedCluster cluster, FaultKind kind, const QString& spelling, QWidget* parent);

signals:
    void faultChosen(const faultmap::Fault& fault);

private:
    std::optional<Fault> m_fault;
};

/// As a menu calls it: "Degrade", "Packet loss".
QString menuTitleOf(FaultKind kind);

} // namespace faultmap
