<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Diagram</name>
    <message>
        <source>slows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures, by further GPUs stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures, by GPUs stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UTC, from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (× %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>most peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 over time, against its peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>straggler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank (a bar is the slowest of %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 computes for %2 and waits for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute and wait of each rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step time, lined up with %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pod %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no uplink left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uplinks %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>management</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on no switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set on a ring, because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>block %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The counters show no fault that the model can follow; that does not rule out harm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no harm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stops nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stops up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>work stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>work slowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worth a look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed the checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not swept yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning, or work slowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degraded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faulty, but up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hit, still running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>miscabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cable missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each spine&apos;s cores, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uplinks left, of live leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oversubscription</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more, none worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spines lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uplink capacity, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst job slower by, %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a job stops at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If block %1 of the healthy cluster lost spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the healthy cluster lost spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some traffic has no path or is stuck, so these figures understate the demand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PFC pause holds some links back, which these figures leave out; QoS shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No workload sends over the links between switches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bottleneck is %1, at %2 of its capacity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No link between switches is overloaded. The busiest is %1, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cable joins two switches here, so there is no uplink capacity to lose. If the cluster has spines, add them under “switches” and “cables”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is a link; its number is the model&apos;s use, in percent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is a link, with the percentage of it in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups of rank %1, which is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stuck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No training job runs here. Add “jobs” to the cluster file, or assume one over all idle hosts (Faults menu, or --assume-job).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter lets no training job through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 group on the hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The framed ranks are one group: each waits for all the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sent by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paused: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ports checked: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has no switches and no GPU hosts. Add “hosts”, “switches” and “cables” to its file, or open the output of ibnetdiscover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column is a leaf, a row is a host. Thin, pale links have no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column is a leaf, a row is a host. Amber bundles are overloaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column is a leaf, a row is a host, a cell is the GPU whose NIC joins them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rail %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>load not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unbounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 TTFT %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>was %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1/s dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>headroom unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>headroom %1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no headroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV shard, %1 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV shard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No inference service runs here. Add “services”, with their “replicas”, to the cluster file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filter lets no inference service through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests flow left to right; a band is as wide as the share that is served.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No workload crosses it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none worse off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>logins, monitoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>congestion notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who sends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic class (queue)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority group (buffer)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lossy: drops, never pauses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lossless, with a watchdog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lossless, no watchdog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shared by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is known of priorities, and nothing runs here. Add “qos” and “jobs” or “services” to the cluster file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the pause spreads, from its origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All who share a lossless priority are paused together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no “qos”, so all traffic is taken to share lossless priority 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In no rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one feed left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 feeds left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no spare feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other risk groups and feeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has no hosts, switches or racks. Add “racks” and “hosts” to its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no “racks”, so hosts stand with the leaves that they hang on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feeds are above the racks, risk groups below. A small square is a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NIC differs from its pod&apos;s others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more, marked below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has no hosts. Add “host_types” and “hosts” to its file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below, a cell is a host&apos;s NIC on one rail; the selected host is opened above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pipeline stage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>required</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 left of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>supply %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cluster has no storage. Add “storage” to its file, and name it under a job&apos;s “dataset” or “checkpoint”, or a service&apos;s “model”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing that the filter lets through uses storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads, what they use a system for, and its egresses. The bars are supply over reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What goes dark together?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaf / Spine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which hosts, rails and tenants hang on each leaf?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much slower is it, and where is the bottleneck?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which NIC and leaf does each GPU use now?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communicators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where is a rank, who waits for it, and what do its groups span?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is paused together?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which requests suffer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who stalls when storage is slow?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings lists %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs slowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-hours a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failure rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 a year each (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assumption</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Exported</name>
    <message>
        <source>Workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs and services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unaffected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readings worth a look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs slowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NICs unlinked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenants hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens/s lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests/s dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests lost in flight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redundancy lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale: later readings leave this part out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views with nothing to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits of the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table shows the first %1 of %2 rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close up, worst first: %1 of %2 pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>continued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is hit, how badly, and why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unnamed cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults in force: %1 simulated, %2 observed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fault is simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reported</name>
    <message>
        <source>Not accepted: at least one drill failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not accepted: no drill has been run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not judged: no drill applies to this cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not accepted yet: some drills are not run or not settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every drill that applies has passed, but against an assumed job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every drill that applies has passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run, but not settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What escaped, or is still open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more lines, which &apos;faultmap drill&apos; prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The predicted boundary, with %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to inject it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to undo it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions and limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A verdict holds the newest recorded result against what was predicted when it was recorded. It speaks for that one target, not for every part of its kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each party accepts the cluster, accepts it with conditions, or rejects it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supplier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waived: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: as above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost is as above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 more, which &apos;faultmap check&apos; lists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule violations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked, or not in full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waivers that match nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked, and nothing found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no saved scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who is hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The faults given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this impact assumes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures a year, each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each reviewer approves the design, approves it with conditions, or rejects it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Architect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The design with no fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The design under the faults given. The baselines, the worst failures and the rules above are of the design with no fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against the median of %2 parts like it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings, by check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts of the readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to chart: that takes findings, or rank or step times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past readings, undated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undated readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>past readings, of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>readings of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are past readings, recalled from the history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The readings give no time, so they may no longer be true of the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are past readings, the newest of %1: the cluster may have changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest reading is of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The impact includes what is only simulated: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2): %3 %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Causes and evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The readings point to no cause. That does not rule out one in what was not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Domain: %1. Severity: %2. Certainty: %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What follows from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More causes, which &apos;faultmap triage --all&apos; explains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hang, step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage and what is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this rests on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster coloured by what the readings show, with the faults in force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incident report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceptance report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with unsaved edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (the first %2 of %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noted while reading the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits of the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topology baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most on one switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst oversubscription</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all-to-all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut: no path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stated p99 time to first token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carries its load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown: request rates are missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not stated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are %1 of %2 jobs, the largest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The widest group stands on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It crosses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster lists no job, so there are no groups to trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group waits for its slowest member, so it depends on all that it stands on and crosses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink: not modelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Performance baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster lists no job or service, so no performance can be expected of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to expect with no fault, and to hold acceptance tests against. Nothing here was measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected bus bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stretch is the load over the capacity of the busiest link that the traffic uses, with all other work colliding; it is at least 1. Bus bandwidth is a ceiling for large messages, at line rate and without protocol overhead, divided by the stretch. For a ring it is a GPU&apos;s line rate times the GPUs that the group has in one NVLink domain. For an all-to-all it is the line rate, with the share that stays on NVLink added. For a chain it is what each neighbour gets. The slowest group counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole step is the one that the cluster file states. A group&apos;s time is the part of it that is not hidden behind compute: as stated, or worked out from the stated bytes. Faults lengthen these parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single points of failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts that alone stop a job or make a service shed requests, tenant by tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-hours lost a year, by what fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests lost a year, by what fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean time between interruptions, and checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests/s dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs slowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-hours a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure of any one of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of failures is in brackets; the bars&apos; lengths are logarithmic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every part was failed in turn. Those with the same outcome share a row, whose yearly figures are of all of them together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst failure, %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready: work stops or sheds requests with no fault at all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not ready: the design has rule errors to fix or waive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not judged: no job or service is listed, so harm is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged only in part: the figures rest on an assumed job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule error was found, but there are warnings to settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No violation is open, but not every rule could be checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every rule is met or waived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no uplinks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst leaf oversubscription</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most GPUs stopped by one failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-hours lost a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests lost a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule errors / warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violations (%1 of the %2 rules that are broken)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the real jobs and services in the cluster file, and review it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint %1 every %2: productive time rises from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What any failure costs, and all performance: the cluster lists no work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real work: one job is assumed over the idle hosts, and stands in for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures count as harmless where no work is listed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures of racks and power: the cluster lists no rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole yearly risk: some work states no checkpoint or no request rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two failures at once, and anything measured: the figures come from a model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the faults given: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst single failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings of the model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to fix first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What could not be judged</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
