# An invented cluster: 256 GPUs in four pods of eight hosts, on rail-optimised RoCE, shared by four tenants.
# atlas-snapshot.prom holds counters for it.
faultmap: 1
name: atlas
routing: ecmp
convergence: 100ms

feeds: feed-[a,b]
racks:
  - name: r[1-7]
    feeds: feed-[a,b]
  - name: r8 # the only rack on a single feed
    feeds: feed-a
  - name: net[1-4],core,disk
    feeds: feed-[a,b]
risk_groups:
  - name: cdu-west # one cooling loop
    members: r[1-2]

host_types:
  hgx:
    gpus: 8
    nics:
      - name: nic[0-7]
        aliases: mlx5_[0-7] # as node_exporter calls them
hosts:
  - name: gpu[01-32]
    type: hgx
    rack: r[1-8]
switches:
  - name: leaf[1-4]-[0-7]
    rack: net[1-4]
  - name: spine[1-4]
    rack: core
cables:
  - {from: "gpu[01-08]/nic0", to: leaf1-0, speed: 400G}
  - {from: "gpu[01-08]/nic1", to: leaf1-1, speed: 400G}
  - {from: "gpu[01-08]/nic2", to: leaf1-2, speed: 400G}
  - {from: "gpu[01-08]/nic3", to: leaf1-3, speed: 400G}
  - {from: "gpu[01-08]/nic4", to: leaf1-4, speed: 400G}
  - {from: "gpu[01-08]/nic5", to: leaf1-5, speed: 400G}
  - {from: "gpu[01-08]/nic6", to: leaf1-6, speed: 400G}
  - {from: "gpu[01-08]/nic7", to: leaf1-7, speed: 400G}
  - {from: "gpu[09-16]/nic0", to: leaf2-0, speed: 400G}
  - {from: "gpu[09-16]/nic1", to: leaf2-1, speed: 400G}
  - {from: "gpu[09-16]/nic2", to: leaf2-2, speed: 400G}
  - {from: "gpu[09-16]/nic3", to: leaf2-3, speed: 400G}
  - {from: "gpu[09-16]/nic4", to: leaf2-4, speed: 400G}
  - {from: "gpu[09-16]/nic5", to: leaf2-5, speed: 400G}
  - {from: "gpu[09-16]/nic6", to: leaf2-6, speed: 400G}
  - {from: "gpu[09-16]/nic7", to: leaf2-7, speed: 400G}
  - {from: "gpu[17-24]/nic0", to: leaf3-0, speed: 400G}
  - {from: "gpu[17-24]/nic1", to: leaf3-1, speed: 400G}
  - {from: "gpu[17-24]/nic2", to: leaf3-2, speed: 400G}
  - {from: "gpu[17-24]/nic3", to: leaf3-3, speed: 400G}
  - {from: "gpu[17-24]/nic4", to: leaf3-4, speed: 400G}
  - {from: "gpu[17-24]/nic5", to: leaf3-5, speed: 400G}
  - {from: "gpu[17-24]/nic6", to: leaf3-6, speed: 400G}
  - {from: "gpu[17-24]/nic7", to: leaf3-7, speed: 400G}
  - {from: "gpu[25-32]/nic0", to: leaf4-0, speed: 400G}
  - {from: "gpu[25-32]/nic1", to: leaf4-1, speed: 400G}
  - {from: "gpu[25-32]/nic2", to: leaf4-2, speed: 400G}
  - {from: "gpu[25-32]/nic3", to: leaf4-3, speed: 400G}
  - {from: "gpu[25-32]/nic4", to: leaf4-4, speed: 400G}
  - {from: "gpu[25-32]/nic5", to: leaf4-5, speed: 400G}
  - {from: "gpu[25-32]/nic6", to: leaf4-6, speed: 400G}
  - {from: "gpu[25-32]/nic7", to: leaf4-7, speed: 400G}
  - from: leaf[1-4]-[0-7]
    to: spine[1-4]
    count: 2
    speed: 400G

qos:
  priorities:
    - {priority: 0}
    - {priority: 3, lossless: true, tc: 3, pg: 3, kmin: 150KB, kmax: 1500KB, xoff: 2MB}
    - {priority: 4, lossless: true, tc: 4, pg: 4, kmin: 150KB, kmax: 1500KB, xoff: 2MB}
    - {priority: 6, tc: 6}
  classes: {training: 3, inference: 4, storage: 0, management: 0, cnp: 6}

storage:
  - name: lustre
    egresses:
      - {name: "oss[1-4]", speed: 200G, rack: disk}
  - name: models
    egresses:
      - {name: gw, speed: 100G, rack: disk}
  - name: kv[0-1]
    egresses:
      - {name: port, speed: 400G, rack: disk}

tenants:
  - {name: research, critical: true}
  - {name: vision}
  - {name: product, critical: true}
  - {name: search}

jobs:
  - name: pretrain
    tenant: research
    gpus: gpu[01-16]
    parallel: {tp: 8, dp: 8, pp: 2}
    step: 10s
    comm: {tp: 500ms, dp: 1s, pp: 400ms}
    tokens_per_step: 4000000
    restart: 10min
    checkpoint: {every: 30min, takes: 1min, to: lustre}
    dataset: {from: lustre, read: 200G}
  - name: finetune
    tenant: vision
    gpus: gpu[17-22]
    parallel: {tp: 8}
    step: 2s
    comm: {dp: 500ms}
    tokens_per_step: 100000
    elastic: true
    restart: 5min
    checkpoint: {every: 10min, takes: 10s, to: lustre, required: true}
    dataset: {from: lustre, read: 100G, cached: true}

services:
  - name: chat
    tenant: product
    rps: 120
    request_time: 8s
    ttft_p99: 400ms
    kv_transfer: 80ms
    model: models
    replicas:
      - {name: "p[0-1]", role: prefill, gpus: "gpu[23-24]", rps: 100}
      - {name: "d[0-3]", role: decode, gpus: "gpu[25-28]", rps: 50, kv: "kv[0-1]"}
  - name: embed
    tenant: search
    rps: 800
    request_time: 50ms
    ttft_p99: 30ms
    balancing: static
    model: models
    replicas:
      - name: e[0-15]
        gpus: gpu[29-30]
        rps: 100

spares: gpu[31-32]

scenarios:
  - name: leaf-and-spine # eight hosts lose a rail, and every leaf a quarter of its uplinks
    faults:
      - fail: leaf3-0
      - fail: spine1
  - name: feed-lost # one rack goes dark, with both spares in it
    faults:
      - fail: feed-a
  - name: cooling-lost # more hosts than there are spares
    faults:
      - fail: cdu-west
  - name: slow-link # one NIC at half speed holds back 128 GPUs
    faults:
      - degrade: gpu03/nic2=200G
  - name: flapping-optic # silent for longer than the job's connections wait
    faults:
      - flap: gpu05/nic0=45s
  - name: pause-storm # PFC pauses climb from one NIC into the fabric
    faults:
      - pause: gpu06/nic1@3=80%
  - name: storage-outage # one job loses its dataset, the other its checkpoints
    faults:
      - fail: lustre
  - name: decode-lost-at-peak # the replicas that are left cannot take the load
    faults:
      - fail: gpu25
      - overload: chat=1.5
