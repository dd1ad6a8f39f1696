#pragma once

#include "model/wording/part_facts.h"
#include "widgets/diagrams/scene.h"

namespace faultmap {

/// All that the Inspector and a tooltip say of some parts. Working it out runs the model, so it is made on a worker.
struct Inspection {
    std::vector<Part> parts;
    QString name;
    QString kindAndState;
    Facts facts;
    Facts domain;
    Facts ifFailed;
    Facts readings;
    std::vector<Sentence> findings;
    std::shared_ptr<const PartMap<char>> takenAlong; ///< Null if the parts cannot fail.

    /// Rich text.
    QString tooltip() const;
};

Inspection inspect(const Scene& scene, std::vector<Part> parts);

} // namespace faultmap
