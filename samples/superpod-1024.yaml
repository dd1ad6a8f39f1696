# An invented cluster: 1,024 GPUs in four rows of 32 hosts, on rail-optimised, non-blocking InfiniBand.
faultmap: 1
name: superpod-1024
routing: adaptive

feeds: ups-[1-3]
racks: # A GPU rack draws more than one feed can give.
  - {name: "a[1-8],a-net", row: A, feeds: "ups-[1-3]", needs: 2}
  - {name: "b[1-8],b-net", row: B, feeds: "ups-[1-3]", needs: 2}
  - {name: "c[1-8],c-net", row: C, feeds: "ups-[1-3]", needs: 2}
  - {name: "d[1-7],d-net", row: D, feeds: "ups-[1-3]", needs: 2}
  - {name: d8, row: D, feeds: "ups-[1-2]", needs: 2} # still waiting for its third feed
  - {name: "core[1-2],disk[1-2]", row: E, feeds: "ups-[1-3]"}
risk_groups:
  - {name: cooling-c, members: "c[1-8]"}

host_types:
  h100:
    gpus: 8
    gpu_model: H100
    height: 8
    nics:
      - {name: "nic[0-7]", aliases: "mlx5_[0-7]"}
hosts:
  - {name: "gpu[001-128]", type: h100, rack: "[a,b,c,d][1-8]"}
switches:
  - {name: "leaf[1-4]-[0-7]", rack: "[a,b,c,d]-net"}
  - {name: "spine[01-16]", rack: "core[1-2]"}
cables: # Each row has one leaf for each rail.
  - {from: "gpu[001-032]/nic0", to: leaf1-0, speed: 400G}
  - {from: "gpu[001-032]/nic1", to: leaf1-1, speed: 400G}
  - {from: "gpu[001-032]/nic2", to: leaf1-2, speed: 400G}
  - {from: "gpu[001-032]/nic3", to: leaf1-3, speed: 400G}
  - {from: "gpu[001-032]/nic4", to: leaf1-4, speed: 400G}
  - {from: "gpu[001-032]/nic5", to: leaf1-5, speed: 400G}
  - {from: "gpu[001-032]/nic6", to: leaf1-6, speed: 400G}
  - {from: "gpu[001-032]/nic7", to: leaf1-7, speed: 400G}
  - {from: "gpu[033-064]/nic0", to: leaf2-0, speed: 400G}
  - {from: "gpu[033-064]/nic1", to: leaf2-1, speed: 400G}
  - {from: "gpu[033-064]/nic2", to: leaf2-2, speed: 400G}
  - {from: "gpu[033-064]/nic3", to: leaf2-3, speed: 400G}
  - {from: "gpu[033-064]/nic4", to: leaf2-4, speed: 400G}
  - {from: "gpu[033-064]/nic5", to: leaf2-5, speed: 400G}
  - {from: "gpu[033-064]/nic6", to: leaf2-6, speed: 400G}
  - {from: "gpu[033-064]/nic7", to: leaf2-7, speed: 400G}
  - {from: "gpu[065-096]/nic0", to: leaf3-0, speed: 400G}
  - {from: "gpu[065-096]/nic1", to: leaf3-1, speed: 400G}
  - {from: "gpu[065-096]/nic2", to: leaf3-2, speed: 400G}
  - {from: "gpu[065-096]/nic3", to: leaf3-3, speed: 400G}
  - {from: "gpu[065-096]/nic4", to: leaf3-4, speed: 400G}
  - {from: "gpu[065-096]/nic5", to: leaf3-5, speed: 400G}
  - {from: "gpu[065-096]/nic6", to: leaf3-6, speed: 400G}
  - {from: "gpu[065-096]/nic7", to: leaf3-7, speed: 400G}
  - {from: "gpu[097-128]/nic0", to: leaf4-0, speed: 400G}
  - {from: "gpu[097-128]/nic1", to: leaf4-1, speed: 400G}
  - {from: "gpu[097-128]/nic2", to: leaf4-2, speed: 400G}
  - {from: "gpu[097-128]/nic3", to: leaf4-3, speed: 400G}
  - {from: "gpu[097-128]/nic4", to: leaf4-4, speed: 400G}
  - {from: "gpu[097-128]/nic5", to: leaf4-5, speed: 400G}
  - {from: "gpu[097-128]/nic6", to: leaf4-6, speed: 400G}
  - {from: "gpu[097-128]/nic7", to: leaf4-7, speed: 400G}
  - {from: "leaf[1-4]-[0-7]", to: "spine[01-16]", count: 2, speed: 400G}

storage:
  - name: scratch
    egresses:
      - {name: "oss[1-8]", speed: 400G, rack: "disk[1-2]"}
  - name: models
    egresses:
      - {name: "gw[1-2]", speed: 200G, rack: "disk[1-2]"}

tenants:
  - {name: "foundation,product", critical: true}
  - {name: "vision,speech"}

jobs:
  - name: llm-pretrain
    tenant: foundation
    gpus: gpu[001-064]
    parallel: {tp: 8, pp: 4, dp: 16}
    step: 12s
    comm: {tp: 1s, pp: 600ms, dp: 1.5s}
    tokens_per_step: 8000000
    restart: 15min
    checkpoint: {every: 30min, takes: 45s, to: scratch}
    dataset: {from: scratch, read: 100G}
  - name: video-diffusion
    tenant: vision
    gpus: gpu[065-104]
    parallel: {cp: 8, dp: 40}
    step: 4s
    comm: {cp: 300ms, dp: 900ms}
    elastic: true
    restart: 8min
    checkpoint: {every: 20min, takes: 20s, to: scratch}
    dataset: {from: scratch, read: 2T}
  - name: asr-finetune
    tenant: speech
    gpus: gpu[105-112]
    step: 800ms
    comm: {dp: 200ms}
    nic_failover: true
    restart: 3min
    checkpoint: {every: 10min, takes: 5s, to: scratch}
    dataset: {from: scratch, read: 50G, cached: true}

services:
  - name: assistant
    tenant: product
    rps: 360
    request_time: 6s
    ttft_p99: 350ms
    model: models
    replicas:
      - {name: "r[01-12]", gpus: "gpu[113-120,125-128]", rps: 40}

spares: gpu[121-124]

scenarios:
  - name: leaf-lost # one rail of row D: a job restarts, another fails over
    faults:
      - fail: leaf4-3
  - name: bad-firmware # two spines of sixteen are left, and only traffic between rows notices
    faults:
      - fail: spine[01-14]
  - name: ups-maintenance # finds the rack that lacks its third feed
    faults:
      - fail: ups-1
  - name: cooling-lost # a whole row, and an elastic job shrinks
    faults:
      - fail: cooling-c
  - name: one-slow-gpu # 511 others wait for it
    faults:
      - degrade: gpu042/gpu5=60%
  - name: dirty-fibre # a link that stays up and drops packets
    faults:
      - loss: gpu017/nic6=0.1%
  - name: storage-rack-lost # the job that reads most starves first
    faults:
      - fail: disk1
