# An invented cluster whose names mean something to HTML, spreadsheets, shells, SQL, menus or Qt. A part's name cannot
# hold "/", "=" or "--", so the parts come as near as they may.
faultmap: 1
name: "=1+1 <b>x</b> a\"b $(x) '; -- %1 a&b -x\\N &lt;"
feeds: ["<b>x_feed", "a&b_feed"]
qos: {priorities: [{priority: 3, lossless: true}]}
host_types:
  "<b>x</b>": {gpus: 2, gpu_model: "<b>x</b>", nics: [{name: "<b>x_nic", aliases: "mlx5_$(x)"}, {name: "a&b_nic", aliases: "eth'; -"}]}
racks:
  - {name: "<b>x_rack", row: "<b>x</b>", feeds: "<b>x_feed"}
  - {name: "+1+1_rack", row: "=1+1", feeds: "a&b_feed"}
  - {name: "a\"b_rack", row: "a\"b", feeds: "<b>x_feed"}
  - {name: "$(x)_rack", row: "$(x)", feeds: "a&b_feed"}
  - {name: "'; -_rack", row: "'; --", feeds: "<b>x_feed"}
  - {name: "%1_rack", row: "%1", feeds: "a&b_feed"}
  - {name: "a&b_rack", row: "a&b", feeds: "<b>x_feed"}
  - {name: "-x\\N_rack", row: "-x\\N", feeds: "a&b_feed"}
hosts:
  - {name: "<b>x_host", type: "<b>x</b>", rack: "<b>x_rack"}
  - {name: "+1+1_host", type: "<b>x</b>", rack: "+1+1_rack"}
  - {name: "a\"b_host", type: "<b>x</b>", rack: "a\"b_rack"}
  - {name: "$(x)_host", type: "<b>x</b>", rack: "$(x)_rack"}
  - {name: "'; -_host", type: "<b>x</b>", rack: "'; -_rack"}
  - {name: "%1_host", type: "<b>x</b>", rack: "%1_rack"}
  - {name: "a&b_host", type: "<b>x</b>", rack: "a&b_rack"}
  - {name: "-x\\N_host", type: "<b>x</b>", rack: "-x\\N_rack"}
switches:
  - {name: "<b>x_switch", rack: "<b>x_rack"}
  - {name: "+1+1_switch", rack: "+1+1_rack"}
  - {name: "a\"b_switch", rack: "a\"b_rack"}
  - {name: "$(x)_switch", rack: "$(x)_rack"}
  - {name: "'; -_switch", rack: "'; -_rack"}
  - {name: "%1_switch", rack: "%1_rack"}
  - {name: "a&b_switch", rack: "a&b_rack"}
  - {name: "-x\\N_switch", rack: "-x\\N_rack"}
storage:
  - {name: "<b>x_store", egresses: [{name: "a&b_gate", speed: 100G}]}
cables:
  - {from: ["<b>x_host/<b>x_nic", "+1+1_host/<b>x_nic", "a\"b_host/<b>x_nic", "$(x)_host/<b>x_nic"], to: "<b>x_switch", speed: 400G}
  - {from: ["<b>x_host/a&b_nic", "+1+1_host/a&b_nic", "a\"b_host/a&b_nic", "$(x)_host/a&b_nic"], to: "+1+1_switch", speed: 400G}
  - {from: ["'; -_host/<b>x_nic", "%1_host/<b>x_nic", "a&b_host/<b>x_nic", "-x\\N_host/<b>x_nic"], to: "a\"b_switch", speed: 400G}
  - {from: ["'; -_host/a&b_nic", "%1_host/a&b_nic", "a&b_host/a&b_nic", "-x\\N_host/a&b_nic"], to: "$(x)_switch", speed: 400G}
  - {from: ["<b>x_switch", "+1+1_switch", "a\"b_switch", "$(x)_switch"], to: ["'; -_switch", "%1_switch", "a&b_switch", "-x\\N_switch"], speed: 400G}
tenants:
  - {name: "<b>x_tenant", contact: "<b>x</b>"}
  - {name: "+1+1_tenant", contact: "=1+1"}
  - {name: "a\"b_tenant", contact: "a\"b"}
  - {name: "$(x)_tenant", contact: "$(x)"}
  - {name: "'; -_tenant", contact: "'; --"}
  - {name: "%1_tenant", contact: "%1"}
  - {name: "a&b_tenant", contact: "a&b"}
  - {name: "-x\\N_tenant", contact: "-x\\N"}
jobs:
  - {name: "<b>x_job", tenant: "<b>x_tenant", gpus: ["<b>x_host/gpu0", "'; -_host/gpu1"], checkpoint: {every: 30min, to: "<b>x_store"}}
  - {name: "+1+1_job", tenant: "+1+1_tenant", gpus: ["+1+1_host/gpu0", "%1_host/gpu1"]}
  - {name: "a\"b_job", tenant: "a\"b_tenant", gpus: ["a\"b_host/gpu0", "a&b_host/gpu1"]}
  - {name: "$(x)_job", tenant: "$(x)_tenant", gpus: ["$(x)_host/gpu0", "-x\\N_host/gpu1"]}
  - {name: "'; -_job", tenant: "'; -_tenant", gpus: ["'; -_host/gpu0"]}
  - {name: "%1_job", tenant: "%1_tenant", gpus: ["%1_host/gpu0"]}
  - {name: "a&b_job", tenant: "a&b_tenant", gpus: ["a&b_host/gpu0"]}
  - {name: "-x\\N_job", tenant: "-x\\N_tenant", gpus: ["-x\\N_host/gpu0"]}
services:
  - {name: "<b>x_service", tenant: "<b>x_tenant", rps: 5, replicas: [{name: "<b>x_replica", gpus: "<b>x_host/gpu1", rps: 9}]}
  - {name: "$(x)_service", tenant: "$(x)_tenant", rps: 5, replicas: [{name: "$(x)_replica", gpus: "+1+1_host/gpu1", rps: 9}]}
  - {name: "a&b_service", tenant: "a&b_tenant", rps: 5, replicas: [{name: "a&b_replica", gpus: "a\"b_host/gpu1", rps: 9}]}
  - {name: "-x\\N_service", tenant: "-x\\N_tenant", rps: 5, replicas: [{name: "-x\\N_replica", gpus: "$(x)_host/gpu1", rps: 9}]}
scenarios:
  - {name: "<b>x</b>", faults: [{fail: "<b>x_host"}]}
  - {name: "=1+1", faults: [{fail: "+1+1_host"}]}
  - {name: "a\"b", faults: [{fail: "a\"b_host"}]}
  - {name: "$(x)", faults: [{fail: "$(x)_host"}]}
  - {name: "'; --", faults: [{fail: "'; -_host"}]}
  - {name: "%1", faults: [{fail: "%1_host"}]}
  - {name: "a&b", faults: [{fail: "a&b_host"}]}
  - {name: "-x\\N", faults: [{fail: "-x\\N_host"}]}
waivers:
  - {rule: single-feed, on: "<b>x_rack", reason: "<b>x</b>"}
  - {rule: single-feed, on: "+1+1_rack", reason: "=1+1"}
  - {rule: single-feed, on: "a\"b_rack", reason: "a\"b"}
  - {rule: single-feed, on: "$(x)_rack", reason: "$(x)"}
  - {rule: single-feed, on: "'; -_rack", reason: "'; --"}
  - {rule: single-feed, on: "%1_rack", reason: "%1"}
  - {rule: single-feed, on: "a&b_rack", reason: "a&b"}
  - {rule: single-feed, on: "-x\\N_rack", reason: "-x\\N"}
