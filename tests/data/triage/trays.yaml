# Invented: three racks of four trays. Each rack is one NVLink domain, and all of a tray's NICs go to its rack's switch.
faultmap: 1
name: trays
racks:
  - {name: "k[1-3],mid"}
host_types:
  tray:
    gpus: 2
    gpu_pci: ["0000:10:00.0", "0000:20:00.0"]
    nics:
      - {name: mlx5_0, gpus: [0]}
      - {name: mlx5_1, gpus: [1]}
hosts:
  - {name: "t[01-12]", type: tray, rack: "k[1-3]", nvlink: "nvl[1-3]"}
switches:
  - {name: "tor[1-3]", rack: "k[1-3]"}
  - {name: "agg[1-2]", rack: mid}
cables:
  - {from: "t[01-04]/mlx5_[0-1]", to: tor1, speed: 400G}
  - {from: "t[05-08]/mlx5_[0-1]", to: tor2, speed: 400G}
  - {from: "t[09-12]/mlx5_[0-1]", to: tor3, speed: 400G}
  - {from: "tor[1-3]", to: "agg[1-2]", count: 4, speed: 400G}
jobs:
  - {name: train, tenant: lab, gpus: "t[01-12]", parallel: {tp: 2}, comm: {dp: 1s}}
