# Invented: two hosts on each of two leaves, with every switch port named.
faultmap: 1
name: moss
host_types:
  box:
    gpus: 1
    nics:
      - {name: mlx5_0, aliases: [rdma0]}
      - {name: mlx5_1, role: storage}
hosts:
  - {name: "moss[1-4]", type: box}
switches:
  - {name: "leaf[1-2]"}
  - {name: spine1}
cables:
  - {from: "moss[1-2]/mlx5_0", to: leaf1, to_port: "Ethernet[0,8]", speed: 400G}
  - {from: "moss[3-4]/mlx5_0", to: leaf2, to_port: "Ethernet[0,8]", speed: 400G}
  - {from: leaf1, to: spine1, count: 3, from_port: "Ethernet[16,24,32]", to_port: "Ethernet[0,8,16]", speed: 400G}
  - {from: leaf2, to: spine1, from_port: Ethernet16, to_port: Ethernet24, speed: 400G}
qos:
  priorities:
    - {priority: 0}
    - {priority: 3, lossless: true, kmin: 100KB, kmax: 1MB, xoff: 2MB}
    - {priority: 4, lossless: true}
