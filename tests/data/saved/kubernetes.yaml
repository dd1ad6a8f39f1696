apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Node
  metadata:
    name: gpu01
    labels:
      network.topology.nvidia.com/leaf: leaf1
  status:
    capacity:
      nvidia.com/gpu: "8"
- apiVersion: v1
  kind: Pod
  metadata:
    name: pretrain
    namespace: research
  spec:
    nodeName: gpu01
    containers:
    - name: main
      resources:
        limits:
          nvidia.com/gpu: "4"
  status:
    phase: Running
