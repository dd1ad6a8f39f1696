#pragma once

#include "model/formats/loading.h"
#include "tests/support/files.h"

namespace faultmap::test {

/// Null if the file has errors.
inline SharedCluster clusterAt(const QString& path)
{
    Loaded<OpenedCluster> loaded = loadCluster(path);
    return loaded.value ? std::make_shared<const Cluster>(std::move(loaded.value->cluster)) : nullptr;
}

inline SharedCluster workedCluster(const QString& name)
{
    return clusterAt(dataFile("cases/clusters/" + name + ".yaml"));
}

} // namespace faultmap::test
