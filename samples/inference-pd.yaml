# An invented inference cluster of 192 GPUs. Chat requests are prefilled on one host, and their KV cache then crosses
# the fabric to a decode group of four hosts. A second service splits each replica over two hosts.
faultmap: 1
name: inference-pd
routing: ecmp

feeds: feed-[a,b]
racks:
  - {name: "r[1-6],core,disk", feeds: "feed-[a,b]"}

host_types:
  hgx: {gpus: 8, nics: 8}
  tray: {gpus: 4, nics: 4}
hosts:
  - {name: "pre[1-8]", type: hgx, rack: "r[1-2]"}
  - {name: "dec[01-16]", type: tray, rack: "r[3-4]", nvlink: "nvl[1-2]"}
  - {name: "gen[1-8]", type: hgx, rack: "r[5-6]"}
switches:
  - {name: "leaf[1-6]", rack: "r[1-6]"}
  - {name: "spine[1-4]", rack: core}
cables:
  - {from: "pre[1-4]/nic[0-7]", to: leaf1, speed: 400G}
  - {from: "pre[5-8]/nic[0-7]", to: leaf2, speed: 400G}
  - {from: "dec[01-08]/nic[0-3]", to: leaf3, speed: 400G}
  - {from: "dec[09-16]/nic[0-3]", to: leaf4, speed: 400G}
  - {from: "gen[1-4]/nic[0-7]", to: leaf5, speed: 400G}
  - {from: "gen[5-8]/nic[0-7]", to: leaf6, speed: 400G}
  - {from: "leaf[1-6]", to: "spine[1-4]", count: 4, speed: 800G}

storage:
  - name: kv[0-1] # two shards of the KV cache
    egresses:
      - {name: "port[0-1]", speed: 400G, rack: disk}
  - name: models
    egresses:
      - {name: gw, speed: 200G, rack: disk}

tenants:
  - {name: consumer, critical: true}
  - {name: developer}

services:
  - name: chat
    tenant: consumer
    rps: 480
    request_time: 10s
    ttft_p99: 500ms
    kv_transfer: 120ms
    model: models
    replicas:
      - {name: "p[0-7]", role: prefill, gpus: "pre[1-8]", rps: 90, comm: 15%}
      - {name: "d[0-3]", role: decode, gpus: "dec[01-16]", rps: 170, comm: 35%, kv: "kv[0-1]"}
  - name: code
    tenant: developer
    rps: 90
    request_time: 20s
    ttft_p99: 900ms
    balancing: static
    model: models
    replicas:
      - {name: "c[0-3]", gpus: "gen[1-8]", rps: 30, comm: 30%}

scenarios:
  - name: decode-gpu-lost # one GPU takes its group of 16 along
    faults:
      - fail: dec06/gpu2
  - name: kv-shard-lost # two decode groups depend on it
    faults:
      - fail: kv0
  - name: prefill-rack-lost # decode is healthy, and requests are dropped all the same
    faults:
      - fail: r1
  - name: slow-kv-path # the first token waits for the cache
    faults:
      - degrade: pre3/nic5=100G
  - name: launch-day # more requests than decode can serve
    faults:
      - overload: chat=1.6
  - name: straggler # static balancing keeps feeding the slow replica
    faults:
      - jitter: gen3/nic0=20%x10
  - name: model-store-down # nothing stops until a replica has to restart
    faults:
      - fail: models
