#pragma once

#include "model/cluster/cluster.h"

#include <QUndoStack>

namespace faultmap {

/// The simulated faults, with undo.
class FaultHistory : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const Faults& faults() const { return m_faults; }
    QUndoStack& undoStack() { return m_stack; }

    /// Whether a simulated fault names any of the parts.
    bool names(const std::vector<Part>& parts) const;

    /// It takes the place of a fault of the same kind on the same parts.
    void add(const Fault& fault, const QString& label);
    /// Takes the parts out of every fault.
    void restore(const std::vector<Part>& parts, const QString& label);
    void remove(const Fault& fault, const QString& label);
    void replaceAll(Faults faults, const QString& label);
    /// Forgets the past, and says nothing: for when the cluster is another.
    void reset(Faults faults);

signals:
    void changed();

private:
    class Swap;

    Faults m_faults;
    QUndoStack m_stack;
};

} // namespace faultmap
