#pragma once

#include "model/cluster/cluster.h"

#include <QUndoStack>

namespace faultmap {

/// The simulated faults, with undo. Ids mean nothing in another cluster, so every step keeps its faults by name too.
class FaultHistory : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const Faults& faults() const { return m_now.faults; }
    QUndoStack& undoStack() { return *m_stack; }
    /// Puts its steps among those of another stack, which must outlive its use.
    void share(QUndoStack& stack) { m_stack = &stack; }

    /// Whether a simulated fault names any of the parts.
    bool names(const std::vector<Part>& parts) const;

    /// It takes the place of a fault of the same kind on the same parts.
    void add(const Fault& fault, const QString& label);
    /// Takes the parts out of every fault.
    void restore(const std::vector<Part>& parts, const QString& label);
    void remove(const Fault& fault, const QString& label);
    void replaceAll(Faults faults, const QString& label);
    /// Forgets the faults and the past, and says nothing: for when the document is another.
    void reset();
    /// Finds the faults in this cluster by name. One that it lacks is set aside until a cluster has it again.
    void setCluster(SharedCluster cluster);

signals:
    void changed();
    void dropped(const faultmap::Message& why);

private:
    class Swap;

    struct Step {
        std::vector<std::pair<FaultKind, std::string>> spellings;
        Faults faults; ///< Those of the spellings that `cluster` has.
        std::weak_ptr<const Cluster> cluster;
    };

    void findFaults();

    SharedCluster m_cluster;
    Step m_now;
    QUndoStack m_ownStack;
    QUndoStack* m_stack = &m_ownStack;
};

} // namespace faultmap
