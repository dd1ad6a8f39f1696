faultmap: 1
name: 昇腾机房
host_types:
  box:
    gpus: 4
    gpu_pci: ["0000:1b:00.0", "0000:43:00.0", "0000:52:00.0", "0000:61:00.0"]
    nics:
      - {name: mlx5_0, aliases: [ib0]}
      - {name: mlx5_1, aliases: [ib1]}
      - {name: mlx5_2, role: storage}
hosts:
  - {name: "fern-[01-03]", type: box}
switches:
  - {name: leaf}
cables:
  - {from: "fern-[01-03]/mlx5_[0-1]", to: leaf, speed: 400G}
