# An invented plan of the fabric in sim-before.txt, as one is written before anything is installed: without ports,
# GUIDs or the drivers' names for the NICs.
faultmap: 1
name: plan
host_types:
  node: {gpus: 4, nics: 4}
hosts:
  - {name: "gpu[01-08]", type: node}
switches:
  - name: leaf[1-4],spine[1-2]
cables:
  - {from: "gpu[01-08]/nic0", to: leaf1, speed: 200G}
  - {from: "gpu[01-08]/nic1", to: leaf2, speed: 200G}
  - {from: "gpu[01-08]/nic2", to: leaf3, speed: 200G}
  - {from: "gpu[01-08]/nic3", to: leaf4, speed: 200G}
  - {from: "leaf[1-4]", to: "spine[1-2]", count: 2, speed: 200G}
jobs:
  - {name: train, gpus: "gpu[01-08]", parallel: {tp: 4}, step: 10s, comm: {dp: 2s}, checkpoint: {every: 1h}}
