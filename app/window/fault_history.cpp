#include "app/window/fault_history.h"

#include "app/window/fault_menu.h"
#include "model/cluster/algorithms.h"
#include "model/cluster/fault_spelling.h"

namespace faultmap {

class FaultHistory::Swap : public QUndoCommand {
public:
    Swap(FaultHistory& history, Step other, const QString& label)
        : QUndoCommand(menuText(label)), m_history(history), m_other(std::move(other))
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_history.m_now, m_other);
        m_history.findFaults();
        emit m_history.changed();
    }

private:
    FaultHistory& m_history;
    Step m_other;
};

bool FaultHistory::names(const std::vector<Part>& parts) const
{
    return std::any_of(m_now.faults.begin(), m_now.faults.end(), [&](const Fault& fault) {
        return std::find_first_of(fault.parts.begin(), fault.parts.end(), parts.begin(), parts.end()) !=
               fault.parts.end();
    });
}

void FaultHistory::add(const Fault& fault, const QString& label)
{
    const auto priorityOf = [](const Fault& some) {
        return some.kind() == FaultKind::Pause ? std::get<Pause>(some.effect).priority : 0;
    };
    Faults faults = m_now.faults;
    std::erase_if(faults, [&](const Fault& other) {
        return other.kind() == fault.kind() && other.parts == fault.parts && priorityOf(other) == priorityOf(fault);
    });
    faults.push_back(fault);
    replaceAll(std::move(faults), label);
}

void FaultHistory::restore(const std::vector<Part>& parts, const QString& label)
{
    Faults faults = m_now.faults;
    for (Fault& fault : faults)
        std::erase_if(fault.parts, [&](Part part) { return contains(parts, part); });
    std::erase_if(faults, [](const Fault& fault) { return fault.parts.empty(); });
    replaceAll(std::move(faults), label);
}

void FaultHistory::remove(const Fault& fault, const QString& label)
{
    Faults faults = m_now.faults;
    std::erase(faults, fault);
    replaceAll(std::move(faults), label);
}

void FaultHistory::replaceAll(Faults faults, const QString& label)
{
    if (!m_cluster || (faults == m_now.faults && faults.size() == m_now.spellings.size()))
        return;
    Step next{{}, std::move(faults), m_cluster};
    for (const Fault& fault : next.faults)
        next.spellings.emplace_back(fault.kind(), spellFault(*m_cluster, fault));
    m_stack->push(new Swap(*this, std::move(next), label));
}

void FaultHistory::reset()
{
    m_stack->clear();
    m_now = {};
}

void FaultHistory::setCluster(SharedCluster cluster)
{
    m_cluster = std::move(cluster);
    findFaults();
}

void FaultHistory::findFaults()
{
    if (m_now.cluster.lock() == m_cluster)
        return;
    const std::size_t before = std::exchange(m_now.faults, {}).size();
    m_now.cluster = m_cluster;
    std::optional<Message> lack;
    for (const auto& [kind, spelling] : m_now.spellings) {
        if (const Parsed<Fault> fault = parseFault(*m_cluster, kind, spelling))
            m_now.faults.push_back(*fault);
        else
            lack = fault.error();
    }
    if (lack && m_now.faults.size() < before)
        emit dropped(*lack);
}

} // namespace faultmap
