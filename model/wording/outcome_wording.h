#pragma once

#include "model/impact/impact.h"

#include <QString>

namespace faultmap {

struct OutcomeWords {
    QString now;        ///< What happens at once.
    QString afterwards; ///< What recovery brings and costs. Empty if there is none.
};

OutcomeWords tellOutcome(const Cluster& cluster, const Impact& impact, JobId id);
OutcomeWords tellOutcome(const Cluster& cluster, const Impact& impact, ServiceId id);

/// Whether a chain of causes has the storage for this use dead or out of reach.
inline bool hasLostStorage(std::span<const Cause> why, StorageUse use)
{
    return std::ranges::any_of(why, [&](const Cause& step) {
        const auto* storage = std::get_if<cause::StorageReduced>(&step);
        return storage && storage->use == use && storage->left <= 0;
    });
}

} // namespace faultmap
