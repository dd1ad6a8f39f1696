faultmap: 1
name: Invented

host_types:
  pair: {gpus: 2, nics: 2, qos: {classes: {training: 4}}}

hosts:
  - {name: "n[1-2]", type: pair}

switches:
  - {name: "leaf[1-2]"}
  - {name: "leaf[3-4]", qos: {priorities: [{priority: 4, lossless: true}], watchdog: true}}
  - {name: spine, qos: {}}

jobs:
  - {name: seen, discovered: true, gpus: n1}
  - {name: written, gpus: n2/gpu0}

services:
  - {name: chat, discovered: true, replicas: [{name: r0, gpus: n2/gpu1}]}
