#pragma once

#include "model/formats/refresh/survey.h"

namespace faultmap::refresh {

/// The base's host types in their order, with what the files add to them, and then any new ones.
class RefreshedTypes {
public:
    RefreshedTypes(const Cluster& base, const Survey& survey, Report& report);

    /// That of its counterpart, or else the one that hosts like it have. May add a type.
    HostTypeId typeFor(HostId found);
    /// Where a found NIC is in the type of its host. May add a NIC to the type.
    std::size_t slotFor(NicId found);
    /// Takes over what `nvidia-smi` and the like show of a machine, for all hosts of its type.
    void applyInsides(const Discoveries& files, const std::set<Part>& referredTo);

    const IdVector<HostTypeId, HostType>& all() const { return m_types; }

private:
    NicRole roleOfNew(NicId found) const;
    /// A compute NIC that no found one stands for.
    std::optional<std::size_t> unclaimedRailOf(HostTypeId type) const;
    std::vector<HostTypeId> typesDescribedBy(const HostInside& inside) const;
    bool mayRecount(HostTypeId type, int gpus, const std::set<Part>& referredTo) const;

    const Cluster& m_base;
    const Survey& m_survey;
    Report& m_report;
    IdVector<HostTypeId, HostType> m_types;
    std::map<HostTypeId, HostTypeId> m_usualType; ///< By found type.
    /// By found type, the slot in that, and the type here.
    std::map<std::tuple<HostTypeId, int, HostTypeId>, std::size_t> m_slots;
};

} // namespace faultmap::refresh
