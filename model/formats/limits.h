#pragma once

#include "model/cluster/diagnostic.h"

// Limits that several readers share. docs/limits.md states all limits.

namespace faultmap {

/// As many as a cluster file may have.
inline constexpr std::size_t maxImportedHosts = std::size_t{1} << 20;
/// Over all the hostlists of one list of Slurm's jobs or nodes.
inline constexpr std::size_t maxSlurmNames = 2'000'000;

/// `things` is a plural.
inline Message pastLimit(std::size_t count, const Message& things, std::size_t limit)
{
    return Message("this makes %1 %2, and the limit is %3", count, things, limit);
}

/// Qt's parser has this limit, and does not name it.
inline Message jsonNestedTooDeeply()
{
    constexpr int deepest = 1024;
    return Message("the JSON is nested more than %1 levels deep", deepest);
}

} // namespace faultmap
