# An invented Dragonfly of 160 GPUs: five groups of four switches, running two mixture-of-experts jobs.
# One job keeps its all-to-all inside each group. The other sends it over a global link.
faultmap: 1
name: dragonfly-moe
routing: adaptive

racks:
  - name: cab[1-5]
host_types:
  blade: {gpus: 4, nics: 2}
hosts:
  - {name: "n[1-5]-[1-8]", type: blade, rack: "cab[1-5]"}
switches:
  - {name: "g[1-5][a,b,c,d]", group: "g[1-5]", rack: "cab[1-5]"}
cables:
  # Two hosts on each switch.
  - {from: "n1-[1-2]/nic[0-1]", to: g1a, speed: 200G}
  - {from: "n1-[3-4]/nic[0-1]", to: g1b, speed: 200G}
  - {from: "n1-[5-6]/nic[0-1]", to: g1c, speed: 200G}
  - {from: "n1-[7-8]/nic[0-1]", to: g1d, speed: 200G}
  - {from: "n2-[1-2]/nic[0-1]", to: g2a, speed: 200G}
  - {from: "n2-[3-4]/nic[0-1]", to: g2b, speed: 200G}
  - {from: "n2-[5-6]/nic[0-1]", to: g2c, speed: 200G}
  - {from: "n2-[7-8]/nic[0-1]", to: g2d, speed: 200G}
  - {from: "n3-[1-2]/nic[0-1]", to: g3a, speed: 200G}
  - {from: "n3-[3-4]/nic[0-1]", to: g3b, speed: 200G}
  - {from: "n3-[5-6]/nic[0-1]", to: g3c, speed: 200G}
  - {from: "n3-[7-8]/nic[0-1]", to: g3d, speed: 200G}
  - {from: "n4-[1-2]/nic[0-1]", to: g4a, speed: 200G}
  - {from: "n4-[3-4]/nic[0-1]", to: g4b, speed: 200G}
  - {from: "n4-[5-6]/nic[0-1]", to: g4c, speed: 200G}
  - {from: "n4-[7-8]/nic[0-1]", to: g4d, speed: 200G}
  - {from: "n5-[1-2]/nic[0-1]", to: g5a, speed: 200G}
  - {from: "n5-[3-4]/nic[0-1]", to: g5b, speed: 200G}
  - {from: "n5-[5-6]/nic[0-1]", to: g5c, speed: 200G}
  - {from: "n5-[7-8]/nic[0-1]", to: g5d, speed: 200G}
  # Local links join every two switches of a group.
  - {from: g1a, to: "g1[b,c,d]", count: 2, speed: 400G}
  - {from: g1b, to: "g1[c,d]", count: 2, speed: 400G}
  - {from: g1c, to: g1d, count: 2, speed: 400G}
  - {from: g2a, to: "g2[b,c,d]", count: 2, speed: 400G}
  - {from: g2b, to: "g2[c,d]", count: 2, speed: 400G}
  - {from: g2c, to: g2d, count: 2, speed: 400G}
  - {from: g3a, to: "g3[b,c,d]", count: 2, speed: 400G}
  - {from: g3b, to: "g3[c,d]", count: 2, speed: 400G}
  - {from: g3c, to: g3d, count: 2, speed: 400G}
  - {from: g4a, to: "g4[b,c,d]", count: 2, speed: 400G}
  - {from: g4b, to: "g4[c,d]", count: 2, speed: 400G}
  - {from: g4c, to: g4d, count: 2, speed: 400G}
  - {from: g5a, to: "g5[b,c,d]", count: 2, speed: 400G}
  - {from: g5b, to: "g5[c,d]", count: 2, speed: 400G}
  - {from: g5c, to: g5d, count: 2, speed: 400G}
  # Global links join every two groups.
  - {from: g1a, to: g2d, count: 4, speed: 800G}
  - {from: g1b, to: g3c, count: 4, speed: 800G}
  - {from: g1c, to: g4b, count: 4, speed: 800G}
  - {from: g1d, to: g5a, count: 4, speed: 800G}
  - {from: g2a, to: g3d, count: 4, speed: 800G}
  - {from: g2b, to: g4c, count: 4, speed: 800G}
  - {from: g2c, to: g5b, count: 4, speed: 800G}
  - {from: g3a, to: g4d, count: 4, speed: 800G}
  - {from: g3b, to: g5c, count: 4, speed: 800G}
  - {from: g4a, to: g5d, count: 4, speed: 800G}

storage:
  - name: flash
    egresses:
      - {name: "io[1-2]", speed: 400G}

jobs:
  - name: moe-packed
    tenant: language
    gpus: n[1-3]-[1-8]
    parallel: {ep: 32}
    step: 3s
    comm: {ep: 900ms, dp: 300ms}
    tokens_per_step: 1500000
    checkpoint: {every: 20min, takes: 20s, to: flash}
  - name: moe-spread
    tenant: science
    gpus: n[4-5]-[1-8]
    parallel: {ep: 64}
    step: 3s
    comm: {ep: 1.2s, dp: 200ms}
    tokens_per_step: 800000
    checkpoint: {every: 20min, takes: 20s, to: flash}

scenarios:
  - name: global-link-lost # traffic goes round through the other job's groups
    faults:
      - fail: g4a--g5d
  - name: global-link-thinned # one cable of four is left
    faults:
      - fail: g4a--g5d#[1-3]
  - name: switch-lost # its hosts have no other way in
    faults:
      - fail: g2b
  - name: slow-expert # every all-to-all waits for one NIC
    faults:
      - jitter: n1-3/nic0=10%x10
  - name: lossy-global-cable # one cable of forty
    faults:
      - loss: g1a--g2d#1=0.1%
