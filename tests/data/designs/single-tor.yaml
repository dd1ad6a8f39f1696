# Invented. Each pair of hosts hangs on one leaf.
faultmap: 1
name: single-tor
host_types:
  node: {gpus: 8, nics: 8}
hosts:
  - {name: "h[1-4]", type: node}
switches:
  - name: leaf[1-2]
  - name: spine[1-2]
cables:
  - {from: "h[1-2]/nic[0-7]", to: leaf1, speed: 400G}
  - {from: "h[3-4]/nic[0-7]", to: leaf2, speed: 400G}
  - {from: "leaf[1-2]", to: "spine[1-2]", count: 4, speed: 400G}
jobs:
  - name: train
    gpus: h[1-4]
    parallel: {tp: 8}
    step: 10s
    comm: {dp: 1s}
    restart: 30min
    checkpoint: {every: 1h}
