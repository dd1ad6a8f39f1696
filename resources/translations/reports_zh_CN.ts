<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Diagram</name>
    <message>
        <source>slows</source>
        <translation>变慢</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>≤ %1</translation>
    </message>
    <message>
        <source>Failures, by further GPUs stopped</source>
        <translation>故障数（按新增停止的 GPU 数）</translation>
    </message>
    <message>
        <source>Failures, by GPUs stopped</source>
        <translation>故障数（按停止的 GPU 数）</translation>
    </message>
    <message>
        <source>UTC, from %1</source>
        <translation>UTC，自 %1 起</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>%1 (× %2)</source>
        <translation>%1（× %2）</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>%1（每秒）</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>most peers</source>
        <translation>多数同类</translation>
    </message>
    <message>
        <source>%1 of %2 over time, against its peers</source>
        <translation>%2 的%1走势及与同类的对比</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>straggler</source>
        <translation>慢节点</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>rank</source>
        <translation>rank</translation>
    </message>
    <message>
        <source>rank (a bar is the slowest of %1)</source>
        <translation>rank（每根柱取 %1 个中最慢的）</translation>
    </message>
    <message>
        <source>Rank %1 computes for %2 and waits for %3.</source>
        <translation>rank %1 计算 %2，等待 %3。</translation>
    </message>
    <message>
        <source>Compute and wait of each rank</source>
        <translation>各 rank 的计算与等待耗时</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>迭代耗时</translation>
    </message>
    <message>
        <source>Step time, lined up with %1 on %2</source>
        <translation>迭代耗时，对照 %2 的%1</translation>
    </message>
    <message>
        <source>pod %1</source>
        <translation>Pod %1</translation>
    </message>
    <message>
        <source>%1 dead</source>
        <translation>%1 失效</translation>
    </message>
    <message>
        <source>no uplink left</source>
        <translation>上行全断</translation>
    </message>
    <message>
        <source>uplinks %1</source>
        <translation>上行 %1</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>on no switch</source>
        <translation>未接交换机</translation>
    </message>
    <message>
        <source>Set on a ring, because %1.</source>
        <translation>按环形排布，原因：%1。</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>区块 %1</translation>
    </message>
    <message>
        <source>The counters show no fault that the model can follow; that does not rule out harm.</source>
        <translation>计数器未显示模型能推演的故障，但不能排除业务受损。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>no harm</source>
        <translation>无损害</translation>
    </message>
    <message>
        <source>stops nothing</source>
        <translation>不致停止</translation>
    </message>
    <message>
        <source>stops up to %1</source>
        <translation>最多停 %1</translation>
    </message>
    <message>
        <source>work stopped</source>
        <translation>业务停止</translation>
    </message>
    <message>
        <source>work slowed</source>
        <translation>业务变慢</translation>
    </message>
    <message>
        <source>at risk</source>
        <translation>有风险</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>overloaded</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>失效</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>worth a look</source>
        <translation>值得关注</translation>
    </message>
    <message>
        <source>passed the checks</source>
        <translation>通过检查</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>not swept yet</source>
        <translation>尚未扫描</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>warning, or work slowed</source>
        <translation>警告或业务变慢</translation>
    </message>
    <message>
        <source>degraded</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>faulty, but up</source>
        <translation>带故障运行</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>断链</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>被暂停</translation>
    </message>
    <message>
        <source>hit, still running</source>
        <translation>受影响，仍在运行</translation>
    </message>
    <message>
        <source>miscabled</source>
        <translation>错接</translation>
    </message>
    <message>
        <source>cable missing</source>
        <translation>缺线</translation>
    </message>
    <message>
        <source>each spine&apos;s cores, in order</source>
        <translation>各 Spine 所连的 Core，依次排列</translation>
    </message>
    <message>
        <source>Uplinks left, of live leaves</source>
        <translation>存活 Leaf 的剩余上行</translation>
    </message>
    <message>
        <source>oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>已断开</translation>
    </message>
    <message>
        <source>%1 more, none worse</source>
        <translation>另有 %1 个，均不更差</translation>
    </message>
    <message>
        <source>spines lost</source>
        <translation>失效 Spine 数</translation>
    </message>
    <message>
        <source>uplink capacity, %</source>
        <translation>上行容量（%）</translation>
    </message>
    <message>
        <source>worst job slower by, %</source>
        <translation>作业最大变慢幅度（%）</translation>
    </message>
    <message>
        <source>a job stops at %1</source>
        <translation>失效 %1 台时有作业停止</translation>
    </message>
    <message>
        <source>If block %1 of the healthy cluster lost spines</source>
        <translation>若健康集群的区块 %1 有 Spine 失效</translation>
    </message>
    <message>
        <source>If the healthy cluster lost spines</source>
        <translation>若健康集群有 Spine 失效</translation>
    </message>
    <message>
        <source>Some traffic has no path or is stuck, so these figures understate the demand.</source>
        <translation>部分流量无路径或被阻塞，因此这些数字低估了需求。</translation>
    </message>
    <message>
        <source>PFC pause holds some links back, which these figures leave out; QoS shows them.</source>
        <translation>PFC 暂停压制了部分链路，这些数字未计入；详见 QoS 视图。</translation>
    </message>
    <message>
        <source>No workload sends over the links between switches.</source>
        <translation>没有工作负载使用交换机之间的链路。</translation>
    </message>
    <message>
        <source>The bottleneck is %1, at %2 of its capacity.</source>
        <translation>瓶颈是 %1，负载为其容量的 %2。</translation>
    </message>
    <message>
        <source>No link between switches is overloaded. The busiest is %1, at %2.</source>
        <translation>交换机之间没有链路过载。最忙的是 %1，利用率 %2。</translation>
    </message>
    <message>
        <source>No cable joins two switches here, so there is no uplink capacity to lose. If the cluster has spines, add them under “switches” and “cables”.</source>
        <translation>这里没有连接两台交换机的线缆，因此没有上行容量可损失。如果集群有 Spine，请将其添加到“switches”和“cables”下。</translation>
    </message>
    <message>
        <source>A cell is a link; its number is the model&apos;s use, in percent.</source>
        <translation>每格是一条链路，数字是模型算出的利用率（%）。</translation>
    </message>
    <message>
        <source>A cell is a link, with the percentage of it in use.</source>
        <translation>每格是一条链路，数字是其利用率（%）。</translation>
    </message>
    <message>
        <source>Groups of rank %1, which is %2</source>
        <translation>rank %1（%2）所在的通信组</translation>
    </message>
    <message>
        <source>group</source>
        <translation>通信组</translation>
    </message>
    <message>
        <source>ranks</source>
        <translation>rank</translation>
    </message>
    <message>
        <source>hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>spines</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>feeds</source>
        <translation>供电</translation>
    </message>
    <message>
        <source>time a step</source>
        <translation>每迭代耗时</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>阻塞</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>No training job runs here. Add “jobs” to the cluster file, or assume one over all idle hosts (Faults menu, or --assume-job).</source>
        <translation>这里没有训练作业。请在集群文件中添加“jobs”，或假设一个占用全部空闲主机的作业（“故障”菜单或 --assume-job）。</translation>
    </message>
    <message>
        <source>The filter lets no training job through.</source>
        <translation>没有符合筛选条件的训练作业。</translation>
    </message>
    <message>
        <source>Its %1 group on the hardware</source>
        <translation>其 %1 组在硬件上的分布</translation>
    </message>
    <message>
        <source>The framed ranks are one group: each waits for all the others.</source>
        <translation>框出的 rank 属于同一通信组：每个都要等待其余所有 rank。</translation>
    </message>
    <message>
        <source>%1 parts</source>
        <translation>%1 个部件</translation>
    </message>
    <message>
        <source>sent by %1</source>
        <translation>发送方：%1</translation>
    </message>
    <message>
        <source>paused: %1</source>
        <translation>被暂停：%1</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>ports checked: %1</source>
        <translation>已检查端口：%1</translation>
    </message>
    <message>
        <source>This cluster has no switches and no GPU hosts. Add “hosts”, “switches” and “cables” to its file, or open the output of ibnetdiscover.</source>
        <translation>此集群没有交换机，也没有 GPU 主机。请在集群文件中添加“hosts”“switches”和“cables”，或打开 ibnetdiscover 的输出。</translation>
    </message>
    <message>
        <source>A column is a leaf, a row is a host. Thin, pale links have no data.</source>
        <translation>每列是一台 Leaf，每行是一台主机。浅色细线表示链路无数据。</translation>
    </message>
    <message>
        <source>A column is a leaf, a row is a host. Amber bundles are overloaded.</source>
        <translation>每列是一台 Leaf，每行是一台主机。琥珀色的线束已过载。</translation>
    </message>
    <message>
        <source>A column is a leaf, a row is a host, a cell is the GPU whose NIC joins them.</source>
        <translation>每列是一台 Leaf，每行是一台主机，每格是通过网卡连接两者的 GPU。</translation>
    </message>
    <message>
        <source>rack %1</source>
        <translation>机柜 %1</translation>
    </message>
    <message>
        <source>rail %1</source>
        <translation>轨道 %1</translation>
    </message>
    <message>
        <source>no cable</source>
        <translation>未接线</translation>
    </message>
    <message>
        <source>%1 load</source>
        <translation>负载 %1</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>rank %1</translation>
    </message>
    <message>
        <source>KV %1</source>
        <translation>KV %1</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 请求/s</translation>
    </message>
    <message>
        <source>load not stated</source>
        <translation>未给出负载</translation>
    </message>
    <message>
        <source>unbounded</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>p99 TTFT %1</source>
        <translation>p99 TTFT %1</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>%1/s dropped</source>
        <translation>丢弃 %1/s</translation>
    </message>
    <message>
        <source>all dropped</source>
        <translation>全部丢弃</translation>
    </message>
    <message>
        <source>full</source>
        <translation>已满</translation>
    </message>
    <message>
        <source>%1 used</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>headroom unknown</source>
        <translation>余量未知</translation>
    </message>
    <message>
        <source>headroom %1/s</source>
        <translation>余量 %1/s</translation>
    </message>
    <message>
        <source>no headroom</source>
        <translation>无余量</translation>
    </message>
    <message>
        <source>KV shard, %1 left</source>
        <translation>KV 分片，剩余 %1</translation>
    </message>
    <message>
        <source>KV shard</source>
        <translation>KV 分片</translation>
    </message>
    <message>
        <source>No inference service runs here. Add “services”, with their “replicas”, to the cluster file.</source>
        <translation>这里没有推理服务。请在集群文件中添加“services”及其“replicas”。</translation>
    </message>
    <message>
        <source>The filter lets no inference service through.</source>
        <translation>没有符合筛选条件的推理服务。</translation>
    </message>
    <message>
        <source>Requests flow left to right; a band is as wide as the share that is served.</source>
        <translation>请求从左向右流动；色带宽度表示得到处理的比例。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>No workload crosses it</source>
        <translation>没有业务经过</translation>
    </message>
    <message>
        <source>Paused with it</source>
        <translation>一同被暂停</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>inference</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>none worse off</source>
        <translation>均不更差</translation>
    </message>
    <message>
        <source>storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>logins, monitoring</source>
        <translation>登录、监控</translation>
    </message>
    <message>
        <source>congestion notices</source>
        <translation>拥塞通知</translation>
    </message>
    <message>
        <source>Who sends</source>
        <translation>发送方</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Traffic class (queue)</source>
        <translation>流量类别（队列）</translation>
    </message>
    <message>
        <source>Priority group (buffer)</source>
        <translation>优先级组（缓存）</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未给出</translation>
    </message>
    <message>
        <source>lossy: drops, never pauses</source>
        <translation>有损：只丢包，不暂停</translation>
    </message>
    <message>
        <source>lossless, with a watchdog</source>
        <translation>无损，有看门狗</translation>
    </message>
    <message>
        <source>lossless, no watchdog</source>
        <translation>无损，无看门狗</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>优先级 %1</translation>
    </message>
    <message>
        <source>shared by %1</source>
        <translation>%1共用</translation>
    </message>
    <message>
        <source>Nothing is known of priorities, and nothing runs here. Add “qos” and “jobs” or “services” to the cluster file.</source>
        <translation>没有优先级信息，也没有业务在运行。请在集群文件中添加“qos”，以及“jobs”或“services”。</translation>
    </message>
    <message>
        <source>How the pause spreads, from its origin</source>
        <translation>PFC 暂停如何从源头扩散</translation>
    </message>
    <message>
        <source>All who share a lossless priority are paused together.</source>
        <translation>共用同一无损优先级的业务会一同被暂停。</translation>
    </message>
    <message>
        <source>The file has no “qos”, so all traffic is taken to share lossless priority 3.</source>
        <translation>文件中没有“qos”，因此假设所有流量共用无损优先级 3。</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1 排</translation>
    </message>
    <message>
        <source>In no rack</source>
        <translation>不在机柜中</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>断电</translation>
    </message>
    <message>
        <source>one feed left</source>
        <translation>仅剩 1 路供电</translation>
    </message>
    <message>
        <source>%1 feeds left</source>
        <translation>剩 %1 路供电</translation>
    </message>
    <message>
        <source>no spare feed</source>
        <translation>供电无冗余</translation>
    </message>
    <message>
        <source>Other risk groups and feeds</source>
        <translation>其他风险组和供电线路</translation>
    </message>
    <message>
        <source>This cluster has no hosts, switches or racks. Add “racks” and “hosts” to its file.</source>
        <translation>此集群没有主机、交换机或机柜。请在集群文件中添加“racks”和“hosts”。</translation>
    </message>
    <message>
        <source>The file has no “racks”, so hosts stand with the leaves that they hang on.</source>
        <translation>文件中没有“racks”，因此主机与其所接的 Leaf 画在一起。</translation>
    </message>
    <message>
        <source>Feeds are above the racks, risk groups below. A small square is a GPU.</source>
        <translation>机柜上方是供电线路，下方是风险组。每个小方块是一个 GPU。</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>布线</translation>
    </message>
    <message>
        <source>No NIC differs from its pod&apos;s others.</source>
        <translation>各网卡的接法与同 Pod 一致。</translation>
    </message>
    <message>
        <source>has no cable</source>
        <translation>未接线</translation>
    </message>
    <message>
        <source>is on %1</source>
        <translation>接在 %1</translation>
    </message>
    <message>
        <source>and %1 more, marked below</source>
        <translation>另有 %1 个，已在下方标出</translation>
    </message>
    <message>
        <source>This cluster has no hosts. Add “host_types” and “hosts” to its file.</source>
        <translation>此集群没有主机。请在集群文件中添加“host_types”和“hosts”。</translation>
    </message>
    <message>
        <source>Below, a cell is a host&apos;s NIC on one rail; the selected host is opened above.</source>
        <translation>下方每格是一台主机在某条轨道上的网卡；上方是所选主机的展开图。</translation>
    </message>
    <message>
        <source>pipeline stage %1</source>
        <translation>流水线阶段 %1</translation>
    </message>
    <message>
        <source>Nothing uses it.</source>
        <translation>没有业务使用。</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必需</translation>
    </message>
    <message>
        <source>%1 left of %2</source>
        <translation>剩余 %1，共 %2</translation>
    </message>
    <message>
        <source>supply %1</source>
        <translation>供给 %1</translation>
    </message>
    <message>
        <source>reads %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>This cluster has no storage. Add “storage” to its file, and name it under a job&apos;s “dataset” or “checkpoint”, or a service&apos;s “model”.</source>
        <translation>此集群没有存储。请在集群文件中添加“storage”，并在作业的“dataset”或“checkpoint”、或服务的“model”下引用它。</translation>
    </message>
    <message>
        <source>Nothing that the filter lets through uses storage.</source>
        <translation>符合筛选条件的业务都不使用存储。</translation>
    </message>
    <message>
        <source>Workloads, what they use a system for, and its egresses. The bars are supply over reads.</source>
        <translation>图中是工作负载、存储的用途及存储出口。条形上为供给，下为读取。</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>What goes dark together?</source>
        <translation>哪些部件会一起宕机？</translation>
    </message>
    <message>
        <source>Leaf / Spine</source>
        <translation>Leaf / Spine</translation>
    </message>
    <message>
        <source>Which hosts, rails and tenants hang on each leaf?</source>
        <translation>每台 Leaf 下挂着哪些主机、轨道和租户？</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>How much slower is it, and where is the bottleneck?</source>
        <translation>慢了多少，瓶颈在哪里？</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Which NIC and leaf does each GPU use now?</source>
        <translation>每个 GPU 现在走哪张网卡、哪台 Leaf？</translation>
    </message>
    <message>
        <source>Communicators</source>
        <translation>通信组</translation>
    </message>
    <message>
        <source>Where is a rank, who waits for it, and what do its groups span?</source>
        <translation>某个 rank 在哪里，谁在等它，它的通信组跨越了什么？</translation>
    </message>
    <message>
        <source>QoS</source>
        <translation>QoS</translation>
    </message>
    <message>
        <source>Who is paused together?</source>
        <translation>谁会一同被暂停？</translation>
    </message>
    <message>
        <source>Inference</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Which requests suffer?</source>
        <translation>哪些请求受影响？</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Who stalls when storage is slow?</source>
        <translation>存储变慢时谁会停顿？</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Findings lists %1 more.</source>
        <translation>“异常项”中还有 %1 项。</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>后续</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>If it failed</source>
        <translation>若发生故障</translation>
    </message>
    <message>
        <source>GPUs stopped</source>
        <translation>停止的 GPU</translation>
    </message>
    <message>
        <source>Dropped/s</source>
        <translation>每秒丢弃</translation>
    </message>
    <message>
        <source>GPUs slowed</source>
        <translation>变慢的 GPU</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU 小时</translation>
    </message>
    <message>
        <source>Failure of</source>
        <translation>故障部件</translation>
    </message>
    <message>
        <source>Which</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>GPU-hours a year</source>
        <translation>GPU 小时/年</translation>
    </message>
    <message>
        <source>Who is hit</source>
        <translation>受影响方</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>failure rate</source>
        <translation>故障率</translation>
    </message>
    <message>
        <source>%1: %2 a year each (%3)</source>
        <translation>%1：每个每年 %2 次（%3）</translation>
    </message>
    <message>
        <source>assumption</source>
        <translation>假设</translation>
    </message>
</context>
<context>
    <name>Exported</name>
    <message>
        <source>Workload</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>后续</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Jobs and services</source>
        <translation>作业和服务</translation>
    </message>
    <message>
        <source>Unaffected</source>
        <translation>未受影响</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>异常项</translation>
    </message>
    <message>
        <source>Readings worth a look</source>
        <translation>值得关注的读数</translation>
    </message>
    <message>
        <source>Matched nothing</source>
        <translation>未能匹配</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>检查范围</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>GPUs stopped</source>
        <translation>停止的 GPU</translation>
    </message>
    <message>
        <source>GPUs slowed</source>
        <translation>变慢的 GPU</translation>
    </message>
    <message>
        <source>GPUs dead</source>
        <translation>失效的 GPU</translation>
    </message>
    <message>
        <source>NICs unlinked</source>
        <translation>断链的网卡</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Tenants hit</source>
        <translation>受影响租户</translation>
    </message>
    <message>
        <source>Tokens/s lost</source>
        <translation>每秒损失 token</translation>
    </message>
    <message>
        <source>Requests/s dropped</source>
        <translation>每秒丢弃请求</translation>
    </message>
    <message>
        <source>Requests lost in flight</source>
        <translation>丢失的在途请求</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处置建议</translation>
    </message>
    <message>
        <source>Redundancy lost</source>
        <translation>失去的冗余</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>异常项</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Stale: later readings leave this part out.</source>
        <translation>已过期：之后的读数中没有此部件。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Views with nothing to show</source>
        <translation>没有内容可显示的视图</translation>
    </message>
    <message>
        <source>Faults in force</source>
        <translation>生效中的故障</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Limits of the model</source>
        <translation>模型的局限</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>The table shows the first %1 of %2 rows.</source>
        <translation>表格共 %2 行，此处显示前 %1 行。</translation>
    </message>
    <message>
        <source>Close up, worst first: %1 of %2 pieces</source>
        <translation>局部放大，最严重的在前：%2 处中的 %1 处</translation>
    </message>
    <message>
        <source>Close up</source>
        <translation>局部放大</translation>
    </message>
    <message>
        <source>page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>continued</source>
        <translation>续</translation>
    </message>
    <message>
        <source>Who is hit, how badly, and why?</source>
        <translation>谁受影响，有多严重，为什么？</translation>
    </message>
    <message>
        <source>unnamed cluster</source>
        <translation>未命名集群</translation>
    </message>
    <message>
        <source>only %1</source>
        <translation>仅 %1</translation>
    </message>
    <message>
        <source>Simulated: %1</source>
        <translation>模拟：%1</translation>
    </message>
    <message>
        <source>Observed: %1</source>
        <translation>观测到：%1</translation>
    </message>
    <message>
        <source>Faults in force: %1 simulated, %2 observed</source>
        <translation>生效中的故障：模拟 %1 个，观测到 %2 个</translation>
    </message>
    <message>
        <source>No fault is simulated.</source>
        <translation>未模拟任何故障。</translation>
    </message>
    <message>
        <source>Counters: %1</source>
        <translation>计数器：%1</translation>
    </message>
</context>
<context>
    <name>Reported</name>
    <message>
        <source>Not accepted: at least one drill failed</source>
        <translation>验收未通过：至少一项演练失败</translation>
    </message>
    <message>
        <source>Not accepted: no drill has been run</source>
        <translation>验收未通过：尚未执行任何演练</translation>
    </message>
    <message>
        <source>Not judged: no drill applies to this cluster</source>
        <translation>未判定：没有适用于此集群的演练</translation>
    </message>
    <message>
        <source>Not accepted yet: some drills are not run or not settled</source>
        <translation>验收暂未通过：部分演练未执行或尚无定论</translation>
    </message>
    <message>
        <source>Every drill that applies has passed, but against an assumed job</source>
        <translation>所有适用的演练均已通过，但依据的是假设的作业</translation>
    </message>
    <message>
        <source>Every drill that applies has passed</source>
        <translation>所有适用的演练均已通过</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Run, but not settled</source>
        <translation>已执行，尚无定论</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>Do not apply</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Drill</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>No result is recorded.</source>
        <translation>没有记录结果。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The drills</source>
        <translation>演练一览</translation>
    </message>
    <message>
        <source>What escaped, or is still open</source>
        <translation>越界或尚未解决的问题</translation>
    </message>
    <message>
        <source>And %1 more lines, which &apos;faultmap drill&apos; prints.</source>
        <translation>另有 %1 行，可用“faultmap drill”输出。</translation>
    </message>
    <message>
        <source>Earlier results</source>
        <translation>以往结果</translation>
    </message>
    <message>
        <source>Predicted boundary</source>
        <translation>预测的影响边界</translation>
    </message>
    <message>
        <source>The predicted boundary, with %1: %2</source>
        <translation>%1 时预测的影响边界：%2</translation>
    </message>
    <message>
        <source>How to inject it</source>
        <translation>注入方法</translation>
    </message>
    <message>
        <source>How to undo it</source>
        <translation>恢复方法</translation>
    </message>
    <message>
        <source>Assumptions and limits</source>
        <translation>假设与局限</translation>
    </message>
    <message>
        <source>A verdict holds the newest recorded result against what was predicted when it was recorded. It speaks for that one target, not for every part of its kind.</source>
        <translation>结论是将最新记录的结果与记录当时的预测对比得出的。它只对该目标成立，不代表所有同类部件。</translation>
    </message>
    <message>
        <source>Each party accepts the cluster, accepts it with conditions, or rejects it.</source>
        <translation>各方对集群给出意见：接收、有条件接收或拒收。</translation>
    </message>
    <message>
        <source>Test lead</source>
        <translation>测试负责人</translation>
    </message>
    <message>
        <source>Supplier</source>
        <translation>供应商</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>运维</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>业主方</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Violation</source>
        <translation>违规</translation>
    </message>
    <message>
        <source>Waived: %1</source>
        <translation>已豁免：%1</translation>
    </message>
    <message>
        <source>Fix: as above.</source>
        <translation>整改：同上。</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>整改：%1</translation>
    </message>
    <message>
        <source>The cost is as above.</source>
        <translation>代价同上。</translation>
    </message>
    <message>
        <source>%1: %2 more, which &apos;faultmap check&apos; lists.</source>
        <translation>%1：另有 %2 项，可用“faultmap check”列出。</translation>
    </message>
    <message>
        <source>Rule violations</source>
        <translation>规则违规</translation>
    </message>
    <message>
        <source>Rules: %1.</source>
        <translation>规则：%1。</translation>
    </message>
    <message>
        <source>Waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>Not checked, or not in full</source>
        <translation>未检查或未完整检查</translation>
    </message>
    <message>
        <source>Waivers that match nothing</source>
        <translation>未匹配任何违规的豁免</translation>
    </message>
    <message>
        <source>Checked, and nothing found</source>
        <translation>已检查，未发现违规</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>另有 %1 项。</translation>
    </message>
    <message>
        <source>Saved scenarios</source>
        <translation>已保存的场景</translation>
    </message>
    <message>
        <source>The cluster has no saved scenario.</source>
        <translation>此集群没有已保存的场景。</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Who is hit</source>
        <translation>受影响方</translation>
    </message>
    <message>
        <source>The faults given</source>
        <translation>指定的故障</translation>
    </message>
    <message>
        <source>What this impact assumes</source>
        <translation>此影响分析的假设</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>Failures a year, each</source>
        <translation>单个部件年故障次数</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Failure rates</source>
        <translation>故障率</translation>
    </message>
    <message>
        <source>Each reviewer approves the design, approves it with conditions, or rejects it.</source>
        <translation>各评审人对设计给出意见：批准、有条件批准或否决。</translation>
    </message>
    <message>
        <source>Architect</source>
        <translation>架构师</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Workload owner</source>
        <translation>业务负责人</translation>
    </message>
    <message>
        <source>The design with no fault.</source>
        <translation>无故障时的设计。</translation>
    </message>
    <message>
        <source>The design under the faults given. The baselines, the worst failures and the rules above are of the design with no fault.</source>
        <translation>指定故障下的设计。上文的基线、最严重故障和规则均针对无故障时的设计。</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>%1 against the median of %2 parts like it.</source>
        <translation>%1 与 %2 个同类部件的中位数对比。</translation>
    </message>
    <message>
        <source>Findings, by check</source>
        <translation>异常项（按检查项）</translation>
    </message>
    <message>
        <source>Charts of the readings</source>
        <translation>读数图表</translation>
    </message>
    <message>
        <source>There is nothing to chart: that takes findings, or rank or step times.</source>
        <translation>没有可绘制的内容：需要异常项、rank 耗时或迭代耗时。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>异常项</translation>
    </message>
    <message>
        <source>The impact includes what is only simulated: %1.</source>
        <translation>影响中包含仅为模拟的故障：%1。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>根因</translation>
    </message>
    <message>
        <source>Certainty</source>
        <translation>把握</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>波及范围</translation>
    </message>
    <message>
        <source>Likely causes</source>
        <translation>可能的根因</translation>
    </message>
    <message>
        <source>%1 (%2): %3 %4</source>
        <translation>%1（%2）：%3%4</translation>
    </message>
    <message>
        <source>What to do first</source>
        <translation>优先处置</translation>
    </message>
    <message>
        <source>What is not known</source>
        <translation>未知事项</translation>
    </message>
    <message>
        <source>Causes and evidence</source>
        <translation>根因与证据</translation>
    </message>
    <message>
        <source>The readings point to no cause. That does not rule out one in what was not read.</source>
        <translation>读数未指向任何根因，但不能排除根因在未读取的数据中。</translation>
    </message>
    <message>
        <source>Domain: %1. Severity: %2. Certainty: %3. %4</source>
        <translation>故障域：%1。级别：%2。把握：%3。%4</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>What follows from it</source>
        <translation>连带现象</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处置建议</translation>
    </message>
    <message>
        <source>More causes, which &apos;faultmap triage --all&apos; explains</source>
        <translation>更多根因（可用“faultmap triage --all”查看说明）</translation>
    </message>
    <message>
        <source>The hang, step by step</source>
        <translation>卡死的逐步排查</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Faults in force</source>
        <translation>生效中的故障</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>迭代耗时</translation>
    </message>
    <message>
        <source>Coverage and what is unknown</source>
        <translation>覆盖率与未知事项</translation>
    </message>
    <message>
        <source>In the cluster</source>
        <translation>集群总数</translation>
    </message>
    <message>
        <source>With readings</source>
        <translation>有读数</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>已检查</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>What this rests on</source>
        <translation>结论的前提</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>检查范围</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>The cluster coloured by what the readings show, with the faults in force.</source>
        <translation>按读数着色的集群，含生效中的故障。</translation>
    </message>
    <message>
        <source>stale readings, of %1</source>
        <translation>%1 的过期读数</translation>
    </message>
    <message>
        <source>stale readings, undated</source>
        <translation>过期读数，时间不详</translation>
    </message>
    <message>
        <source>past readings, of %1</source>
        <translation>%1 的历史读数</translation>
    </message>
    <message>
        <source>past readings, undated</source>
        <translation>历史读数，时间不详</translation>
    </message>
    <message>
        <source>readings of %1</source>
        <translation>%1 的读数</translation>
    </message>
    <message>
        <source>undated readings</source>
        <translation>时间不详的读数</translation>
    </message>
    <message>
        <source>These are past readings, the newest of %1: the cluster may have changed since.</source>
        <translation>这些是历史读数，最新的采集于 %1：此后集群可能已有变化。</translation>
    </message>
    <message>
        <source>These are past readings, recalled from the history.</source>
        <translation>这些是从历史记录中调出的读数。</translation>
    </message>
    <message>
        <source>The newest reading is of %1.</source>
        <translation>最新读数采集于 %1。</translation>
    </message>
    <message>
        <source>The readings give no time, so they may no longer be true of the cluster.</source>
        <translation>读数没有时间，可能已不反映集群现状。</translation>
    </message>
    <message>
        <source>These readings are stale: their live source has failed or is paused.</source>
        <translation>这些读数已过期：其实时数据源出错或已暂停。</translation>
    </message>
    <message>
        <source>Design review</source>
        <translation>设计评审</translation>
    </message>
    <message>
        <source>Incident report</source>
        <translation>故障报告</translation>
    </message>
    <message>
        <source>Acceptance report</source>
        <translation>验收报告</translation>
    </message>
    <message>
        <source>%1, with unsaved edits</source>
        <translation>%1，含未保存的修改</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>%1 (the first %2 of %3)</source>
        <translation>%1（共 %3 项，列出前 %2 项）</translation>
    </message>
    <message>
        <source>Diagrams</source>
        <translation>图示</translation>
    </message>
    <message>
        <source>Noted while reading the files</source>
        <translation>读取文件时的提示</translation>
    </message>
    <message>
        <source>Limits of the model</source>
        <translation>模型的局限</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>签署</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>意见</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Topology baseline</source>
        <translation>拓扑基线</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>层级</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Ports in use</source>
        <translation>已用端口</translation>
    </message>
    <message>
        <source>Most on one switch</source>
        <translation>单台最多</translation>
    </message>
    <message>
        <source>Worst oversubscription</source>
        <translation>最差收敛比</translation>
    </message>
    <message>
        <source>nothing above</source>
        <translation>无上层</translation>
    </message>
    <message>
        <source>ring</source>
        <translation>环形</translation>
    </message>
    <message>
        <source>chain</source>
        <translation>链式</translation>
    </message>
    <message>
        <source>all-to-all</source>
        <translation>all-to-all</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>各 %1</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>cut: no path</source>
        <translation>不通：无路径</translation>
    </message>
    <message>
        <source>NVLink only</source>
        <translation>仅 NVLink</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>规模</translation>
    </message>
    <message>
        <source>Stated p99 time to first token</source>
        <translation>给定的 p99 TTFT</translation>
    </message>
    <message>
        <source>With no fault</source>
        <translation>无故障时</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 个 %2</translation>
    </message>
    <message>
        <source>carries its load</source>
        <translation>能承载其负载</translation>
    </message>
    <message>
        <source>unknown: request rates are missing</source>
        <translation>未知：缺少请求速率</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未给出</translation>
    </message>
    <message>
        <source>These are %1 of %2 jobs, the largest first.</source>
        <translation>共 %2 个作业，此处按规模从大到小列出 %1 个。</translation>
    </message>
    <message>
        <source>Communication baseline</source>
        <translation>通信基线</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>通信组</translation>
    </message>
    <message>
        <source>The widest group stands on</source>
        <translation>跨度最大的组分布于</translation>
    </message>
    <message>
        <source>It crosses</source>
        <translation>途经</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The cluster lists no job, so there are no groups to trace.</source>
        <translation>集群未列出作业，因此没有可追踪的通信组。</translation>
    </message>
    <message>
        <source>A group waits for its slowest member, so it depends on all that it stands on and crosses.</source>
        <translation>通信组要等待最慢的成员，因此依赖其所在和途经的所有部件。</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>NVLink: not modelled</source>
        <translation>NVLink：未建模</translation>
    </message>
    <message>
        <source>does not run</source>
        <translation>无法运行</translation>
    </message>
    <message>
        <source>a default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>whole step</source>
        <translation>整次迭代</translation>
    </message>
    <message>
        <source>%1, assumed</source>
        <translation>%1（假设）</translation>
    </message>
    <message>
        <source>Performance baseline</source>
        <translation>性能基线</translation>
    </message>
    <message>
        <source>The cluster lists no job or service, so no performance can be expected of it.</source>
        <translation>集群未列出作业或服务，因此无法给出预期性能。</translation>
    </message>
    <message>
        <source>What to expect with no fault, and to hold acceptance tests against. Nothing here was measured.</source>
        <translation>以下是无故障时的预期值，可作为验收测试的对照。所有数字均非实测。</translation>
    </message>
    <message>
        <source>Expected bus bandwidth</source>
        <translation>预期总线带宽</translation>
    </message>
    <message>
        <source>Stretch</source>
        <translation>拥塞倍数</translation>
    </message>
    <message>
        <source>Time a step</source>
        <translation>每迭代耗时</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The stretch is the load over the capacity of the busiest link that the traffic uses, with all other work colliding; it is at least 1. Bus bandwidth is a ceiling for large messages, at line rate and without protocol overhead, divided by the stretch. For a ring it is a GPU&apos;s line rate times the GPUs that the group has in one NVLink domain. For an all-to-all it is the line rate, with the share that stays on NVLink added. For a chain it is what each neighbour gets. The slowest group counts.</source>
        <translation>拥塞倍数是在其他业务同时争用的情况下，该流量所经最忙链路的负载与容量之比，最小为 1。总线带宽是大消息在线速且不计协议开销时的上限，再除以拥塞倍数。环形通信取单个 GPU 的线速乘以该组在一个 NVLink 域内的 GPU 数；all-to-all 取线速，再加上留在 NVLink 内的部分；链式通信取每个相邻成员得到的带宽。以最慢的组为准。</translation>
    </message>
    <message>
        <source>The whole step is the one that the cluster file states. A group&apos;s time is the part of it that is not hidden behind compute: as stated, or worked out from the stated bytes. Faults lengthen these parts.</source>
        <translation>整次迭代的耗时取自集群文件。通信组的耗时是其中未被计算掩盖的部分：直接给定，或由给定的字节数算出。故障会拉长这些部分。</translation>
    </message>
    <message>
        <source>Single points of failure</source>
        <translation>单点故障</translation>
    </message>
    <message>
        <source>The parts that alone stop a job or make a service shed requests, tenant by tenant.</source>
        <translation>按租户列出仅自身故障就会使作业停止或服务丢弃请求的部件。</translation>
    </message>
    <message>
        <source>Risk a year</source>
        <translation>年度风险</translation>
    </message>
    <message>
        <source>GPU-hours lost a year, by what fails</source>
        <translation>每年损失的 GPU 小时（按故障部件）</translation>
    </message>
    <message>
        <source>Requests lost a year, by what fails</source>
        <translation>每年丢失的请求（按故障部件）</translation>
    </message>
    <message>
        <source>Mean time between interruptions, and checkpoints</source>
        <translation>平均中断间隔与检查点</translation>
    </message>
    <message>
        <source>GPUs stopped</source>
        <translation>停止的 GPU</translation>
    </message>
    <message>
        <source>Requests/s dropped</source>
        <translation>每秒丢弃请求</translation>
    </message>
    <message>
        <source>GPUs slowed</source>
        <translation>变慢的 GPU</translation>
    </message>
    <message>
        <source>Times a year</source>
        <translation>每年次数</translation>
    </message>
    <message>
        <source>GPU-hours a year</source>
        <translation>GPU 小时/年</translation>
    </message>
    <message>
        <source>Requests a year</source>
        <translation>请求/年</translation>
    </message>
    <message>
        <source>Failure of any one of</source>
        <translation>其中任一故障</translation>
    </message>
    <message>
        <source>The worst failures</source>
        <translation>最严重的故障</translation>
    </message>
    <message>
        <source>The number of failures is in brackets; the bars&apos; lengths are logarithmic.</source>
        <translation>括号内是故障数；条形长度为对数刻度。</translation>
    </message>
    <message>
        <source>Every part was failed in turn. Those with the same outcome share a row, whose yearly figures are of all of them together.</source>
        <translation>已逐一模拟每个部件的故障。结果相同的合为一行，该行的年度数字是它们的总和。</translation>
    </message>
    <message>
        <source>The worst failure, %1: %2</source>
        <translation>最严重的故障（%1）：%2</translation>
    </message>
    <message>
        <source>Rules: %1. %2</source>
        <translation>规则：%1。%2</translation>
    </message>
    <message>
        <source>Not ready: work stops or sheds requests with no fault at all</source>
        <translation>未就绪：没有任何故障时就有业务停止或丢弃请求</translation>
    </message>
    <message>
        <source>Not ready: the design has rule errors to fix or waive</source>
        <translation>未就绪：设计存在错误级违规，需整改或豁免</translation>
    </message>
    <message>
        <source>Not judged: no job or service is listed, so harm is unknown</source>
        <translation>未判定：未列出作业或服务，损害未知</translation>
    </message>
    <message>
        <source>Judged only in part: the figures rest on an assumed job</source>
        <translation>仅部分判定：数字基于假设的作业</translation>
    </message>
    <message>
        <source>No rule error was found, but there are warnings to settle</source>
        <translation>未发现错误级违规，但有警告待处理</translation>
    </message>
    <message>
        <source>No violation is open, but not every rule could be checked</source>
        <translation>没有待处理的违规，但部分规则未能检查</translation>
    </message>
    <message>
        <source>Every rule is met or waived</source>
        <translation>所有规则均已满足或豁免</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>no uplinks</source>
        <translation>无上行链路</translation>
    </message>
    <message>
        <source>Worst leaf oversubscription</source>
        <translation>Leaf 最差收敛比</translation>
    </message>
    <message>
        <source>Most GPUs stopped by one failure</source>
        <translation>单个故障最多停止的 GPU</translation>
    </message>
    <message>
        <source>GPU-hours lost a year</source>
        <translation>每年损失的 GPU 小时</translation>
    </message>
    <message>
        <source>Requests lost a year</source>
        <translation>每年丢失的请求</translation>
    </message>
    <message>
        <source>Rule errors / warnings</source>
        <translation>规则错误 / 警告</translation>
    </message>
    <message>
        <source>the first of %1</source>
        <translation>%1 项中的第一项</translation>
    </message>
    <message>
        <source>Violations</source>
        <translation>违规</translation>
    </message>
    <message>
        <source>Violations (%1 of the %2 rules that are broken)</source>
        <translation>违规（违反 %2 条规则，列出 %1 条）</translation>
    </message>
    <message>
        <source>List the real jobs and services in the cluster file, and review it again.</source>
        <translation>在集群文件中列出真实的作业和服务，然后重新评审。</translation>
    </message>
    <message>
        <source>Checkpoint %1 every %2: productive time rises from %3 to %4.</source>
        <translation>让 %1 每 %2 保存一次检查点：有效训练时间可从 %3 升至 %4。</translation>
    </message>
    <message>
        <source>What any failure costs, and all performance: the cluster lists no work.</source>
        <translation>各种故障的代价及全部性能：集群未列出业务。</translation>
    </message>
    <message>
        <source>Real work: one job is assumed over the idle hosts, and stands in for it.</source>
        <translation>真实业务：目前用一个占用空闲主机的假设作业代替。</translation>
    </message>
    <message>
        <source>Failures count as harmless where no work is listed: %1.</source>
        <translation>未列出业务之处的故障被计为无损害：%1。</translation>
    </message>
    <message>
        <source>Failures of racks and power: the cluster lists no rack.</source>
        <translation>机柜和供电故障：集群未列出机柜。</translation>
    </message>
    <message>
        <source>The whole yearly risk: some work states no checkpoint or no request rate.</source>
        <translation>完整的年度风险：部分业务未给出检查点或请求速率。</translation>
    </message>
    <message>
        <source>Two failures at once, and anything measured: the figures come from a model.</source>
        <translation>同时发生的两个故障，以及任何实测值：这些数字来自模型。</translation>
    </message>
    <message>
        <source>With the faults given: %1</source>
        <translation>在指定的故障下：%1</translation>
    </message>
    <message>
        <source>The worst single failures</source>
        <translation>最严重的单个故障</translation>
    </message>
    <message>
        <source>Warnings of the model</source>
        <translation>模型警告</translation>
    </message>
    <message>
        <source>What to fix first</source>
        <translation>优先整改</translation>
    </message>
    <message>
        <source>What could not be judged</source>
        <translation>未能判定的事项</translation>
    </message>
</context>
</TS>
