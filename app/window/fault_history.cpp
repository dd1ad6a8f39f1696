#include "app/window/fault_history.h"

#include "model/cluster/algorithms.h"

namespace faultmap {

class FaultHistory::Swap : public QUndoCommand {
public:
    Swap(FaultHistory& history, Faults other, const QString& label)
        : QUndoCommand(label), m_history(history), m_other(std::move(other))
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_history.m_faults, m_other);
        emit m_history.changed();
    }

private:
    FaultHistory& m_history;
    Faults m_other;
};

bool FaultHistory::names(const std::vector<Part>& parts) const
{
    return std::any_of(m_faults.begin(), m_faults.end(), [&](const Fault& fault) {
        return std::find_first_of(fault.parts.begin(), fault.parts.end(), parts.begin(), parts.end()) !=
               fault.parts.end();
    });
}

void FaultHistory::add(const Fault& fault, const QString& label)
{
    const auto priorityOf = [](const Fault& some) {
        return some.kind() == FaultKind::Pause ? std::get<Pause>(some.effect).priority : 0;
    };
    Faults faults = m_faults;
    std::erase_if(faults, [&](const Fault& other) {
        return other.kind() == fault.kind() && other.parts == fault.parts && priorityOf(other) == priorityOf(fault);
    });
    faults.push_back(fault);
    replaceAll(std::move(faults), label);
}

void FaultHistory::restore(const std::vector<Part>& parts, const QString& label)
{
    Faults faults = m_faults;
    for (Fault& fault : faults)
        std::erase_if(fault.parts, [&](Part part) { return contains(parts, part); });
    std::erase_if(faults, [](const Fault& fault) { return fault.parts.empty(); });
    replaceAll(std::move(faults), label);
}

void FaultHistory::remove(const Fault& fault, const QString& label)
{
    Faults faults = m_faults;
    std::erase(faults, fault);
    replaceAll(std::move(faults), label);
}

void FaultHistory::replaceAll(Faults faults, const QString& label)
{
    if (faults != m_faults)
        m_stack.push(new Swap(*this, std::move(faults), label));
}

void FaultHistory::reset(Faults faults)
{
    m_stack.clear();
    m_faults = std::move(faults);
}

} // namespace faultmap
