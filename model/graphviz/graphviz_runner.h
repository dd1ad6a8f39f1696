#pragma once

#include "model/cluster/diagnostic.h"

#include <QByteArray>
#include <QStringList>

#include <chrono>

namespace faultmap {

struct GraphvizOutput {
    bool succeeded = false;
    QByteArray printed;
    QByteArray complaints; ///< In Graphviz's own words.
};

/// Runs faultmap-graphviz, which stands beside the program, on `dot`, and stops it if it takes too long.
Parsed<GraphvizOutput> runGraphviz(const QStringList& arguments, const QByteArray& dot,
                                   std::chrono::seconds patience = std::chrono::seconds(20));

} // namespace faultmap
