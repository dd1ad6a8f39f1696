#pragma once

#include "model/formats/cluster_file/cluster_file.h"

namespace faultmap::test {

/// An invented cluster with a part of every kind, and names that are awkward in a reference.
inline Cluster labCluster(const std::string& more = {})
{
    const std::string text = R"(faultmap: 1
feeds: feed-a
racks: [{name: r1, feeds: feed-a}]
risk_groups: [{name: loop, members: [r1, tray]}, {name: tray, members: [leaf1, loop]}]
host_types:
  pair: {gpus: 2, nics: [{name: "nic[0-1]", aliases: "mlx5_[0-1]"}]}
  big: {gpus: 6, nics: 1}
hosts:
  - {name: "gpu[01-02]", type: pair, rack: r1, aliases: "node[1-2]"}
  - {name: "gpu[03-04]", type: pair, nvlink: nvl}
  - {name: 机器5, type: big}
switches: [{name: "leaf1,spine1,end-,-start"}]
storage: [{name: disk, egresses: [{name: gw, speed: 100G}]}]
cables:
  - {from: "gpu[01-04]/nic[0-1]", to: leaf1, speed: 400G}
  - {from: leaf1, to: spine1, count: 2, speed: 400G, from_port: "Ethernet1/[1-2]"}
  - {from: spine1, to: leaf1, speed: 200G}
  - {from: end-, to: "-start,spine1", speed: 100G}
  - {from: spine1, to: "-start,spine1,disk/gw", speed: 100G}
services:
  - {name: chat, replicas: [{name: d0, gpus: gpu01/gpu0}]}
)";
    Loaded<Cluster> read = readClusterFile({"lab.yaml", text + more});
    if (!read.value)
        qFatal("%s", read.diagnostics.front().message.text().c_str());
    return std::move(*read.value);
}

/// The message, or nothing if it parsed.
template <class T>
QString errorOf(const Parsed<T>& parsed)
{
    return parsed ? QString() : QString::fromStdString(parsed.error().text());
}

} // namespace faultmap::test
