# An invented cluster of four NVL72 racks. Each is one NVLink domain of 18 trays with 4 GPUs, 288 GPUs in all.
faultmap: 1
name: nvl72
routing: adaptive

feeds: busway-[a,b]
racks:
  - {name: "r[1-4],net,disk", feeds: "busway-[a,b]"}
risk_groups: # Each coolant distribution unit serves two racks.
  - {name: cdu1, members: "r[1-2]"}
  - {name: cdu2, members: "r[3-4]"}

host_types:
  tray: {gpus: 4, nics: 4, gpu_model: GB200, height: 1}
hosts:
  - {name: "r[1-4]t[01-18]", type: tray, rack: "r[1-4]", nvlink: "nvl[1-4]"}
switches:
  - {name: "leaf[1-4]-[0-3],spine[1-6]", rack: net}
cables:
  - {from: "r1t[01-18]/nic0", to: leaf1-0, speed: 400G}
  - {from: "r1t[01-18]/nic1", to: leaf1-1, speed: 400G}
  - {from: "r1t[01-18]/nic2", to: leaf1-2, speed: 400G}
  - {from: "r1t[01-18]/nic3", to: leaf1-3, speed: 400G}
  - {from: "r2t[01-18]/nic0", to: leaf2-0, speed: 400G}
  - {from: "r2t[01-18]/nic1", to: leaf2-1, speed: 400G}
  - {from: "r2t[01-18]/nic2", to: leaf2-2, speed: 400G}
  - {from: "r2t[01-18]/nic3", to: leaf2-3, speed: 400G}
  - {from: "r3t[01-18]/nic0", to: leaf3-0, speed: 400G}
  - {from: "r3t[01-18]/nic1", to: leaf3-1, speed: 400G}
  - {from: "r3t[01-18]/nic2", to: leaf3-2, speed: 400G}
  - {from: "r3t[01-18]/nic3", to: leaf3-3, speed: 400G}
  - {from: "r4t[01-18]/nic0", to: leaf4-0, speed: 400G}
  - {from: "r4t[01-18]/nic1", to: leaf4-1, speed: 400G}
  - {from: "r4t[01-18]/nic2", to: leaf4-2, speed: 400G}
  - {from: "r4t[01-18]/nic3", to: leaf4-3, speed: 400G}
  - {from: "leaf[1-4]-[0-3]", to: "spine[1-6]", count: 3, speed: 400G}

storage:
  - name: flash
    egresses:
      - {name: "io[1-4]", speed: 400G, rack: disk}

jobs:
  - name: moe-pretrain # Experts talk over NVLink; only gradients leave a rack.
    tenant: research
    gpus: r[1-3]t[01-16]
    parallel: {ep: 64}
    step: 6s
    comm: {ep: 1.5s, dp: 600ms}
    tokens_per_step: 6000000
    elastic: true
    checkpoint: {every: 30min, takes: 30s, to: flash}

services:
  - name: reasoning
    tenant: product
    rps: 210
    request_time: 25s
    ttft_p99: 800ms
    model: flash
    replicas:
      - {name: "w[0-2]", gpus: "r4t[01-18]", rps: 100, comm: 30%}

spares: r[1-3]t[17-18]

scenarios:
  - name: tray-lost # a spare tray takes its place
    faults:
      - fail: r1t07
  - name: nvlink-lost # one domain, and every replica is in it
    faults:
      - fail: nvl4
  - name: nvswitch-tray-lost # one of nine, so the whole rack has less bandwidth
    faults:
      - degrade: nvl2=89%
  - name: coolant-leak # two racks, and both tenants
    faults:
      - fail: cdu2
  - name: leaf-lost # one rail of one rack
    faults:
      - fail: leaf2-1
