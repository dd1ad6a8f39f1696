# Format 1 with waivers. Invented. Every later release must open this file whole.
faultmap: 1
name: waivers
feeds: feed-a
racks:
  - {name: "r[1-3]", feeds: feed-a}
host_types:
  node: {gpus: 1, nics: 1}
hosts:
  - {name: "h[1-3]", type: node, rack: "r[1-3]"}
switches:
  - name: leaf1
cables:
  - {from: "h[1-3]/nic0", to: leaf1, speed: 400G}
convergence: 1min
jobs:
  - {name: smoke, gpus: "h[1-2]"}
waivers:
  - {rule: single-feed, on: "r[1-2]", reason: "Second feed due in March: ticket #12"}
  - rule: slow-convergence
    reason: 实验集群
  - {rule: no-checkpoint, on: [smoke, retired-job], reason: It runs for minutes.}
  - {rule: slow-cable, on: retired-leaf, reason: Known.}
