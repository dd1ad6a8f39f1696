#pragma once

#include "model/impact/core/damage.h"

namespace faultmap::sim {

/// The links that a symmetry of the healthy cluster turns into one another, such as a leaf's uplinks to equal planes.
/// While the damage treats them alike they carry the same loads, so only the lowest of them, their leader, is loaded.
class LinkClasses {
public:
    explicit LinkClasses(const Network& network);

    /// Whether any class has several links.
    bool any() const { return m_any; }
    LinkId leaderOf(LinkId link) const { return m_leaders[link]; }
    /// Ascending, so the leader comes first. Empty for any other link.
    std::span<const LinkId> ledBy(LinkId link) const { return m_members[link]; }
    /// Whether the links of each class are all in one state.
    bool holdUnder(const Damage& damage) const;

private:
    IdVector<LinkId, LinkId> m_leaders;
    Index<LinkId, LinkId> m_members;
    bool m_any = false;
};

/// For each part, one whose failure on top of these faults is proven to do the same to every workload and total.
/// A representative is its own. Most parts are.
PartMap<Part> findRepresentatives(const Network& network, const Faults& inForce);

} // namespace faultmap::sim
