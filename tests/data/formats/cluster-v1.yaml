# An invented cluster that uses every key of format 1. Every later release must open it, so do not edit it:
# a new key gets a fixture of its own.
faultmap: 1
name: Every key
routing: adaptive
convergence: 250ms
approximate: true
loss_penalty:
  - {loss: 0.01%, penalty: 0}
  - {loss: 0.05, penalty: 150%}

feeds: ["pdu-[a,b]", pdu-c]
racks:
  - {name: "r[1-2]", feeds: "pdu-[a,b,c]", needs: 2, row: North}
  - {name: 机柜3, feeds: pdu-a}
  - name: 007
risk_groups:
  - {name: loop, members: [r1, "leaf1--spine#2", "n2/gpu[0-1]", tray]}
  - {name: tray, members: "leaf2:Eth1/49,rail:1,scratch/oss2"}

host_types:
  quad:
    gpus: 4
    height: 4
    gpu_model: Example X1
    gpu_pci: ["0000:17:00.0", "0000:31:00.0", "0000:b1:00.0", "0000:ca:00.0"]
    nics:
      - {name: mlx5_0, gpus: [0, 1], aliases: [ib0, "HCA-1, left"], pci: "0000:18:00.0"}
      - {name: mlx5_1, gpus: 2-3, role: compute}
      - {name: st0, role: storage}
      - {name: eth0, role: frontend}
  pair: {gpus: 2, nics: 4}
  login: {gpus: 0, nics: 1}
hosts:
  - name: n[1-4]
    type: quad
    rack: r[1-2]
    nvlink: nvl[1-2]
    unit: [1, 5, 1, 5]
    aliases: node[01-04].example.org
  - {name: "m[08-10]", type: pair, rack: "机柜3,007"}
  - {name: no, type: login, unit: 40, aliases: ["login [old]"]}
switches:
  - {name: "leaf[1-2]", rack: "r[1-2]", group: "pod[1-2]", tier: leaf, unit: 42}
  - {name: spine, tier: 2, aliases: "MF0;spine:X/U1"}
  - {name: top, tier: core}
  - {name: oob, tier: management}
storage:
  - name: scratch
    egresses:
      - {name: "oss[1-2]", speed: 200Gbps, rack: "r[1-2]"}
  - name: kv[0-1]
    egresses:
      - {name: port, speed: 1.6T}
cables:
  - &downlink {from: "n[1-2]/mlx5_[0-1]", to: leaf1, speed: 400G}
  - {<<: *downlink, from: "n[3-4]/mlx5_[0-1]", to: leaf2}
  - {from: "m[08-10]/nic[0-3]", to: "leaf[1-2]", speed: 100 Gb/s}
  - from: leaf[1-2]
    to: spine
    count: 2
    speed: 800g
    from_port: ["Eth1/[49-50]", "Eth1/[49-50]"]
    to_port: ["[1-3]", {literal: "4[a,b]"}]
  - {from: spine, to: top, speed: 400GbE}
  - {from: leaf1, to: leaf2, speed: 100G, transit: false}
  - {from: top, to: top, speed: 100G, from_port: "et-0/0/1:0", to_port: "et-0/0/1:1"}
  - {from: "scratch/oss[1-2]", to: leaf1, speed: 200G}
  - {from: "n[1-4]/eth0,no/nic0", to: oob, speed: 100M}

qos:
  priorities:
    - {priority: 0}
    - {priority: 5, lossless: true, tc: 4, pg: 2, kmin: 150KB, kmax: 1MiB, xoff: 2MB}
  classes: {training: 5, inference: 4, storage: 1, management: 0, cnp: 6}
  watchdog: true

tenants:
  - {name: lab, critical: true, contact: "lab-oncall@example.org"}
jobs:
  - name: moe
    tenant: lab
    gpus: n[3,1-2],n4/gpu[3,2,1,0]
    parallel: {tp: 2, cp: 2, dp: 2, pp: 2, ep: 4, etp: 1}
    order: tp-cp-ep-pp-dp
    step: 4s
    comm: {tp: 250us, cp: 100ms, dp: 1GiB, ep: 1s, pp: 2MB}
    tokens_per_step: 2000000
    checkpoint: {every: 1h, takes: 30s, to: scratch, required: true}
    dataset: {from: scratch, read: 25G, cached: true}
    restart: 15min
    elastic: true
    nic_failover: true
    retry_window: 7.5s
    priority: 2
  - {name: plain, gpus: m10}
services:
  - name: chat
    tenant: shop
    priority: 7
    rps: 12.5
    request_time: 3s
    ttft_p99: 400ms
    kv_transfer: 50ms
    balancing: static
    model: scratch
    replicas:
      - {name: p, role: prefill, gpus: m08, rps: 30, comm: 0.1}
      - {name: "d[0-1]", role: decode, gpus: m09, rps: 10, kv: "kv[0-1]"}

spares: no
ids:
  leaf1: ["0x0002c90300aa0001", 0017]
  n1/gpu2: GPU-00000000-1111-2222-3333-444444444444
  n1/mlx5_0: ["fe80::1", 192.0.2.7]
scenarios:
  - name: "A bad day: all at once"
    faults:
      - {fail: "pdu-[a,b]"}
      - {degrade: n1/mlx5_0=200G}
      - {flap: "leaf1--spine#2=10s"}
      - {loss: "leaf2:Eth1/50=0.1%"}
      - {jitter: spine=5%x10}
      - {pause: n3/mlx5_1@5=50%}
      - {overload: chat/d0=2}
