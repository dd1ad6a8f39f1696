#pragma once

#include "model/domains/what_if.h"
#include "model/wording/sentence.h"

namespace faultmap {

struct Fact {
    QString label;
    Sentence value;
};
using Facts = std::vector<Fact>;

/// "leaf", "GPU", "job"
QString kindOf(const Cluster& cluster, Part part);
/// "dead", "at 50%", "no link", "restart"; empty for a component that is well.
QString stateOf(const Impact& impact, Part part);

/// What the part is, where it stands, its neighbours and what runs on it.
Facts factsOf(const Cluster& cluster, const Impact& impact, Part part);

/// What depends on the part: for a leaf its hosts, rails and tenants; for a job or a GPU, what its communicators span;
/// for a priority, who shares it.
Facts failureDomainOf(const Engine& engine, const Impact& impact, Part part);

/// What failing it would add.
Facts factsOf(const Cluster& cluster, const Impact& now, const WhatIf& whatIf);

} // namespace faultmap
