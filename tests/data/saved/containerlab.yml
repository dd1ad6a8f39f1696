name: lab
topology:
  defaults:
    kind: nokia_srlinux
  groups:
    servers: {kind: linux}
  nodes:
    a: {group: leaf}
    leaf2:
    spine1: {kind: linux, image: frr}
    n1: {group: servers}
    grafana: {kind: linux}
  links:
    - endpoints: ["a:e1-49", "spine1:eth1"]
    - endpoints: ["leaf2:e1-49", "spine1:eth2"]
    - type: veth
      endpoints:
        - {node: n1, interface: eth1}
        - {node: a, interface: e1-1}
