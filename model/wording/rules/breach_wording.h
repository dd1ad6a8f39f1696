#pragma once

#include "model/review/rules/rules.h"
#include "model/wording/sentence.h"

namespace faultmap {

struct BreachWords {
    Sentence message;
    Sentence fix;
};

/// Each is for the rules of its kind only.
BreachWords wordsForWorkRule(const Cluster& cluster, const Violation& violation);
BreachWords wordsForQosRule(const Cluster& cluster, const Violation& violation);
BreachWords wordsForHardwareRule(const Cluster& cluster, const Violation& violation);

inline std::vector<Part> partsOfOneKind(std::vector<Part> parts, PartKind kind)
{
    std::erase_if(parts, [kind](Part part) { return part.kind() != kind; });
    return parts;
}

} // namespace faultmap
