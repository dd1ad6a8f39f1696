#pragma once

#include "model/formats/cluster_file/reading.h"

namespace faultmap::cluster_file {

/// The `host_types` of a file.
class HostTypes {
public:
    HostTypes(Reading& reading, const YamlValue& map);

    /// The type that a host's `type` names; none if either of them is wrong.
    HostTypeId find(const YamlValue& name) const;

private:
    std::map<std::string, HostTypeId> m_ids; ///< None for a type whose GPUs or NICs could not be read.
    bool m_damaged = false;
};

} // namespace faultmap::cluster_file
