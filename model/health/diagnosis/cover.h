#pragma once

#include "model/health/diagnosis/casebook.h"

namespace faultmap::triage {

/// A part whose failure would explain the findings of several others, and that no healthy reading contradicts.
struct Suspect {
    /// Something that depends on the suspect, and was seen to suffer.
    struct Witness {
        Part part;
        FindingIndices findings;
    };

    Part part;
    std::vector<Witness> witnesses;
    std::vector<Part> unseen;
    std::vector<Part> claims; ///< What it takes down besides its witnesses.
    bool isDead = false;      ///< The part itself has failed, rather than some of what is attached to it.
};

/// Blames the suspect that explains most open findings, again and again. Of equals it takes the one that assumes
/// least, and then the smallest.
void blameFewest(Casebook& book, std::vector<Suspect> suspects, RootCause::Kind kind);

/// The racks, named NVLink domains, feeds and risk groups.
std::vector<Part> groupsOfHosts(const Cluster& cluster);

} // namespace faultmap::triage
