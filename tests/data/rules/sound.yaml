# An invented cluster that passes every design rule. The tests break it one rule at a time.
faultmap: 1
name: sound
convergence: 100ms
feeds: feed-[a,b]
racks:
  - {name: "r[1-2]", feeds: "feed-[a,b]"}
  - {name: "r[3-4]", feeds: "feed-[a,b]", needs: 1}
host_types:
  node: {gpus: 2, nics: 2}
hosts:
  - {name: "h[1-8]", type: node, rack: "r[1-4]"}
switches:
  - {name: "leaf[1-2]-0,leaf1-1"}
  - {name: leaf2-1}
  - {name: "spine[1-2]"}
cables:
  - {from: "h[1-3]/nic0", to: leaf1-0, speed: 400G}
  - {from: "h[1-3]/nic1", to: leaf1-1, speed: 400G}
  - {from: h4/nic0, to: leaf1-0, speed: 400G}
  - {from: h4/nic1, to: leaf1-1, speed: 400G}
  - {from: "h[5-8]/nic0", to: leaf2-0, speed: 400G}
  - {from: "h[5-8]/nic1", to: leaf2-1, speed: 400G}
  - {from: "leaf[1-2]-[0-1]", to: spine1, count: 2, speed: 400G}
  - {from: "leaf[1-2]-0,leaf1-1", to: spine2, count: 2, speed: 400G}
  - {from: leaf2-1, to: spine2, count: 2, speed: 400G}
qos:
  priorities:
    - {priority: 1, tc: 1}
    - {priority: 3, lossless: true, tc: 3, kmin: 100KB, kmax: 1MB, xoff: 2MB}
    - {priority: 4, lossless: true, tc: 4, kmin: 100KB, kmax: 1500KB, xoff: 2MB}
  classes: {training: 3, inference: 4, storage: 1, management: 0, cnp: 6}
  watchdog: false
storage:
  - {name: lustre, egresses: [{name: "oss[1-2]", speed: 200G}]}
  - {name: "kv[0-1]", egresses: [{name: port, speed: 200G}]}
tenants:
  - {name: lab, critical: true}
  - {name: shop, critical: true}
jobs:
  - name: train
    tenant: lab
    gpus: h[3-6]
    parallel: {tp: 2, ep: 4}
    checkpoint: {every: 30min, to: lustre}
services:
  - name: chat
    tenant: shop
    rps: 50
    replicas:
      - {name: "p[0-1]", role: prefill, gpus: "h[1,7]", rps: 50}
      - {name: "d[0-1]", role: decode, gpus: "h[2,8]", rps: 60, kv: "kv[0-1]"}
