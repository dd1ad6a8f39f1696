# Invented: 16 hosts in two pods, with a leaf for each rail of a pod. Racks a4 and b4 hang on one feed.
faultmap: 1
name: rails
feeds: pdu-[x,y]
racks:
  - {name: "a[1-3],b[1-3],net", feeds: "pdu-[x,y]"}
  - {name: "a4,b4", feeds: pdu-y}
risk_groups:
  - {name: loop1, members: "a[1-2]"}
host_types:
  box:
    gpus: 4
    gpu_pci: ["0000:10:00.0", "0000:20:00.0", "0000:30:00.0", "0000:40:00.0"]
    nics:
      - {name: mlx5_0, gpus: [0]}
      - {name: mlx5_1, gpus: [1]}
      - {name: mlx5_2, gpus: [2]}
      - {name: mlx5_3, gpus: [3]}
hosts:
  - {name: "n[01-16]", type: box, rack: "a[1-4],b[1-4]"}
switches:
  - {name: "la[0-3],lb[0-3],s[1-2]", rack: net}
cables:
  - {from: "n[01-08]/mlx5_0", to: la0, speed: 400G}
  - {from: "n[01-08]/mlx5_1", to: la1, speed: 400G}
  - {from: "n[01-08]/mlx5_2", to: la2, speed: 400G}
  - {from: "n[01-08]/mlx5_3", to: la3, speed: 400G}
  - {from: "n[09-16]/mlx5_0", to: lb0, speed: 400G}
  - {from: "n[09-16]/mlx5_1", to: lb1, speed: 400G}
  - {from: "n[09-16]/mlx5_2", to: lb2, speed: 400G}
  - {from: "n[09-16]/mlx5_3", to: lb3, speed: 400G}
  - {from: "la[0-3],lb[0-3]", to: "s[1-2]", count: 4, speed: 400G}
jobs:
  - {name: train, tenant: lab, gpus: "n[01-12]", parallel: {tp: 4}, comm: {dp: 1s}}
  - {name: tune, tenant: shop, gpus: "n[13-16]", parallel: {tp: 4}, comm: {dp: 1s}}
