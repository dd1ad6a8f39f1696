<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>TemplateWords</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, in %2 groups of %3</source>
        <translation>%1 台，分 %2 组，每组 %3 台</translation>
    </message>
    <message>
        <source>%1, in %2 separate networks</source>
        <translation>%1，分属 %2 个独立网络</translation>
    </message>
    <message>
        <source>%1 to hosts</source>
        <translation>%1 根接主机</translation>
    </message>
    <message>
        <source>%1 from leaves to spines</source>
        <translation>%1 根连接 Leaf 与 Spine</translation>
    </message>
    <message>
        <source>%1 from spines to cores</source>
        <translation>%1 根连接 Spine 与 Core</translation>
    </message>
    <message>
        <source>%1 within groups</source>
        <translation>%1 根在组内</translation>
    </message>
    <message>
        <source>%1 between groups</source>
        <translation>%1 根在组间</translation>
    </message>
    <message>
        <source>Rail-optimized</source>
        <translation>多轨</translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation>柜顶（ToR）</translation>
    </message>
    <message>
        <source>Dual ToR</source>
        <translation>双 ToR</translation>
    </message>
    <message>
        <source>Rail-only</source>
        <translation>纯轨道（Rail-only）</translation>
    </message>
    <message>
        <source>Multi-plane</source>
        <translation>多平面</translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation>Dragonfly</translation>
    </message>
    <message>
        <source>NVL72</source>
        <translation>NVL72</translation>
    </message>
    <message>
        <source>A leaf for each rail: the usual choice for training</source>
        <translation>每条轨道一台 Leaf：训练集群的常见选择</translation>
    </message>
    <message>
        <source>Short cables, but a leaf takes its rack along</source>
        <translation>线缆短，但 Leaf 故障会拖垮整个机柜</translation>
    </message>
    <message>
        <source>Two leaves for each NIC: jobs outlive either</source>
        <translation>每张网卡上联两台 Leaf：坏一台作业不中断</translation>
    </message>
    <message>
        <source>Fewest switches: rails meet only inside hosts</source>
        <translation>交换机最少：轨道只在主机内互通</translation>
    </message>
    <message>
        <source>Separate planes: two tiers reach much further</source>
        <translation>平面相互独立：两层组网可达更大规模</translation>
    </message>
    <message>
        <source>Meshed groups with no spines above them</source>
        <translation>各组全互联，上面没有 Spine</translation>
    </message>
    <message>
        <source>72 GPUs on one NVLink: for wide expert groups</source>
        <translation>72 个 GPU 同属一个 NVLink 域：适合大规模专家并行</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1 个，分布在 %2</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>%1: %2 for hosts and %3 for switches or storage</source>
        <translation>%1 个：%2 个放主机，%3 个放交换机或存储</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>%1 and %2 with %3, all invented</source>
        <translation>%1和 %2（含 %3），均为虚构</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Drain %2.</source>
        <translation>排空 %2。</translation>
    </message>
    <message>
        <source>Repair %2.</source>
        <translation>维修 %2。</translation>
    </message>
    <message>
        <source>Consider shutting %2 down, as it does harm while up; simulate that first.</source>
        <translation>考虑关闭 %2，因为继续运行会造成损害；请先模拟关闭的影响。</translation>
    </message>
    <message>
        <source>Consider shutting %2 down, as they do harm while up; simulate that first.</source>
        <translation>考虑关闭 %2，因为继续运行会造成损害；请先模拟关闭的影响。</translation>
    </message>
    <message>
        <source>Restart %1 without %2.</source>
        <translation>排除 %2 后重启 %1。</translation>
    </message>
    <message>
        <source>Restart %1 in place.</source>
        <translation>原地重启 %1。</translation>
    </message>
    <message>
        <source>Restart %1 with the spare host %2.</source>
        <translation>使用备机 %2 重启 %1。</translation>
    </message>
    <message>
        <source>Restart %1 with the spare hosts %2.</source>
        <translation>使用备机 %2 重启 %1。</translation>
    </message>
    <message>
        <source>Restart %1 smaller, on %3.</source>
        <translation>缩容到 %3 后重启 %1。</translation>
    </message>
    <message>
        <source>Restart %1 smaller, on the GPUs that are left.</source>
        <translation>用剩余的 GPU 缩容重启 %1。</translation>
    </message>
    <message>
        <source>Hold %1 until the repair: a restart would fail again.</source>
        <translation>修复前先挂起 %1：重启仍会失败。</translation>
    </message>
    <message>
        <source>Hold %1 until the repair of %2, or find other hosts.</source>
        <translation>在 %2 修复前先挂起 %1，或另找主机。</translation>
    </message>
    <message>
        <source>Resume %1 from the last checkpoint, %3 back on average.</source>
        <translation>从最近的检查点恢复 %1，平均回退 %3。</translation>
    </message>
    <message>
        <source>Resume %1 from the last checkpoint.</source>
        <translation>从最近的检查点恢复 %1。</translation>
    </message>
    <message>
        <source>Send the checkpoints of %1 to other storage than %2.</source>
        <translation>将 %1 的检查点改写到 %2 以外的存储。</translation>
    </message>
    <message>
        <source>Throttle %1 to %3, and send the rest elsewhere.</source>
        <translation>将 %1 限流到 %3，其余请求切到别处。</translation>
    </message>
    <message>
        <source>Throttle %1, or send the requests elsewhere.</source>
        <translation>对 %1 限流，或将请求切到别处。</translation>
    </message>
    <message>
        <source>Start a replica in place of %2.</source>
        <translation>启动一个副本替换 %2。</translation>
    </message>
    <message>
        <source>Start replicas in place of %2.</source>
        <translation>启动新副本替换 %2。</translation>
    </message>
    <message>
        <source>Do not restart replicas of %1: the model cannot be loaded from %2.</source>
        <translation>不要重启 %1 的副本：无法从 %2 加载模型。</translation>
    </message>
    <message>
        <source>Tell %2.</source>
        <translation>通知 %2。</translation>
    </message>
    <message>
        <source>Tell whoever has work on these hosts.</source>
        <translation>通知在这些主机上有业务的人。</translation>
    </message>
    <message>
        <source>Nothing in common: no host or switch has the same name or id in both</source>
        <translation>毫无交集：两边没有名称或 ID 相同的主机或交换机</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>缺失 %1</translation>
    </message>
    <message>
        <source>%1 extra</source>
        <translation>多出 %1</translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation>改接 %1</translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation>变慢 %1</translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation>变快 %1</translation>
    </message>
    <message>
        <source>No cable could be compared</source>
        <translation>没有可比较的线缆</translation>
    </message>
    <message>
        <source>Cables: all %1 match</source>
        <translation>线缆：%1 根全部一致</translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation>一致 %1</translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation>未检查 %1</translation>
    </message>
    <message>
        <source>Cables: %1</source>
        <translation>线缆：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>Not found at all: %1.</source>
        <translation>完全未找到：%1。</translation>
    </message>
    <message>
        <source>Not in the plan: %1.</source>
        <translation>不在规划中：%1。</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>extra</source>
        <translation>多出</translation>
    </message>
    <message>
        <source>moved</source>
        <translation>改接</translation>
    </message>
    <message>
        <source>slower</source>
        <translation>变慢</translation>
    </message>
    <message>
        <source>faster</source>
        <translation>变快</translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation>%1 端口 %2</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 – %2, %3</source>
        <translation>%1 – %2，%3</translation>
    </message>
    <message>
        <source>%1 is dead</source>
        <translation>%1 失效</translation>
    </message>
    <message>
        <source>%1 are dead</source>
        <translation>%1 失效</translation>
    </message>
    <message>
        <source>rack %1 loses power</source>
        <translation>机柜 %1 断电</translation>
    </message>
    <message>
        <source>racks %1 lose power</source>
        <translation>机柜 %1 断电</translation>
    </message>
    <message>
        <source>%1 goes down too</source>
        <translation>%1 随之失效</translation>
    </message>
    <message>
        <source>%1 go down too</source>
        <translation>%1 随之失效</translation>
    </message>
    <message>
        <source>%1 works at %2 of its speed</source>
        <translation>%1 速度降至 %2</translation>
    </message>
    <message>
        <source>%1 work at as little as %2 of their speed</source>
        <translation>%1 速度最低降至 %2</translation>
    </message>
    <message>
        <source>%1 has no front-end link, so its GPUs are out of reach</source>
        <translation>%1 前端网络断链，其 GPU 不可达</translation>
    </message>
    <message>
        <source>%1 have no front-end link, so their GPUs are out of reach</source>
        <translation>%1 前端网络断链，其 GPU 不可达</translation>
    </message>
    <message>
        <source>%1 has no link</source>
        <translation>%1 断链</translation>
    </message>
    <message>
        <source>%1 have no link</source>
        <translation>%1 断链</translation>
    </message>
    <message>
        <source>%1 uses %2 instead, on %3</source>
        <translation>在 %3上，%1 改用 %2</translation>
    </message>
    <message>
        <source>%1 uses %2 instead</source>
        <translation>%1 改用 %2</translation>
    </message>
    <message>
        <source>%1 use %2 instead</source>
        <translation>%1 改用 %2</translation>
    </message>
    <message>
        <source>%1 has no path from %2 to %3</source>
        <translation>%1没有从 %2 到 %3 的路径</translation>
    </message>
    <message>
        <source>%1 has no path for %4 flows, such as %2 to %3</source>
        <translation>%1有 %4 条流无路径，例如从 %2 到 %3</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>%2 links, such as %1</source>
        <translation>%1 等 %2 条链路</translation>
    </message>
    <message>
        <source>priority %1 is paused %3 of the time on %2</source>
        <translation>优先级 %1 在 %2 上有 %3 的时间被暂停</translation>
    </message>
    <message>
        <source>priority %1 is paused on %2</source>
        <translation>优先级 %1 在 %2 上被暂停</translation>
    </message>
    <message>
        <source>%1 is stuck behind the pause on %2</source>
        <translation>%1被 %2 上的 PFC 暂停阻塞</translation>
    </message>
    <message>
        <source>%1 loses too many packets to get through %2</source>
        <translation>%1丢包过多，无法通过 %2</translation>
    </message>
    <message>
        <source>routing takes %1 to go round the dead cables</source>
        <translation>路由绕开失效线缆需要 %1</translation>
    </message>
    <message>
        <source>%1 takes %2 as long</source>
        <translation>%1耗时变为 %2</translation>
    </message>
    <message>
        <source>%1 takes %2 as long, held up at %3</source>
        <translation>%1耗时变为 %2，瓶颈在 %3</translation>
    </message>
    <message>
        <source>%1 takes %2 as long, held up at %3, which it shares with %4</source>
        <translation>%1耗时变为 %2，瓶颈在与 %4 共用的 %3</translation>
    </message>
    <message>
        <source>compute takes %1 as long, since %2 sets the pace</source>
        <translation>受 %2 拖累，计算耗时变为 %1</translation>
    </message>
    <message>
        <source>resending lost packets adds %1 to the time</source>
        <translation>丢包重传使耗时增加 %1</translation>
    </message>
    <message>
        <source>no rank is left</source>
        <translation>没有 rank 存活</translation>
    </message>
    <message>
        <source>1 rank is left waiting</source>
        <translation>1 个 rank 陷入等待</translation>
    </message>
    <message>
        <source>%1 ranks are left waiting</source>
        <translation>%1 个 rank 陷入等待</translation>
    </message>
    <message>
        <source>its connections break, and do not come back without a restart</source>
        <translation>连接断开，不重启无法恢复</translation>
    </message>
    <message>
        <source>its connections are silent for %1, longer than the %2 that they survive</source>
        <translation>连接静默 %1，超过了可容忍的 %2</translation>
    </message>
    <message>
        <source>it stalls for %1</source>
        <translation>停顿 %1</translation>
    </message>
    <message>
        <source>%1, its %2 storage, has %3 of its bandwidth left</source>
        <translation>其%2存储 %1 的带宽剩余 %3</translation>
    </message>
    <message>
        <source>%1, its %2 storage, is dead or out of reach</source>
        <translation>其%2存储 %1 失效或不可达</translation>
    </message>
    <message>
        <source>a step&apos;s data takes %1 as long to read</source>
        <translation>每次迭代的数据读取耗时变为 %1</translation>
    </message>
    <message>
        <source>writing a checkpoint %1</source>
        <translation>写检查点耗时 %1</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>迭代耗时 %1</translation>
    </message>
    <message>
        <source>replica %1 is down</source>
        <translation>副本 %1 中断</translation>
    </message>
    <message>
        <source>replicas %1 are down</source>
        <translation>副本 %1 中断</translation>
    </message>
    <message>
        <source>replica %1 restarts</source>
        <translation>副本 %1 重启</translation>
    </message>
    <message>
        <source>replicas %1 restart</source>
        <translation>副本 %1 重启</translation>
    </message>
    <message>
        <source>replica %1 runs at %2 of its speed</source>
        <translation>副本 %1 速度降至 %2</translation>
    </message>
    <message>
        <source>replicas %1 run at as little as %2 of their speed</source>
        <translation>副本 %1 速度最低降至 %2</translation>
    </message>
    <message>
        <source>no %1 replica is left</source>
        <translation>已没有 %1 副本</translation>
    </message>
    <message>
        <source>load on the busiest %1 replica %2 → %3 of its capacity</source>
        <translation>最忙的 %1 副本负载率 %2 → %3</translation>
    </message>
    <message>
        <source>a replica gets %1 its usual requests, and without &apos;rps&apos; it is unknown whether it copes</source>
        <translation>某个副本的请求量达到平时的 %1，因未给出“rps”，能否承受未知</translation>
    </message>
    <message>
        <source>moving a request&apos;s KV cache takes %1 as long</source>
        <translation>单个请求的 KV 缓存传输耗时变为 %1</translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation>丢弃 %1</translation>
    </message>
    <message>
        <source>p99 TTFT %1</source>
        <translation>p99 TTFT %1</translation>
    </message>
    <message>
        <source>p99 TTFT %1 → unbounded</source>
        <translation>p99 TTFT %1 → 无上限</translation>
    </message>
    <message>
        <source>and %1</source>
        <translation>同时 %1</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Spares</source>
        <translation>备机</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
    <message>
        <source>%1 with %2 and %3: %4</source>
        <translation>%1 台（每台 %2、%3）：%4</translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation>无 GPU</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 @ %2</translation>
    </message>
    <message>
        <source>1 pod</source>
        <translation>1 个 Pod</translation>
    </message>
    <message>
        <source>%1 pods</source>
        <translation>%1 个 Pod</translation>
    </message>
    <message>
        <source>ECMP</source>
        <translation>ECMP</translation>
    </message>
    <message>
        <source>adaptive routing</source>
        <translation>自适应路由</translation>
    </message>
    <message>
        <source>worst oversubscription %1</source>
        <translation>最差收敛比 %1</translation>
    </message>
    <message>
        <source>%1 for compute with no cable: %2</source>
        <translation>计算网有 %1未接线：%2</translation>
    </message>
    <message>
        <source>none listed, so faults of racks and power cannot be shown</source>
        <translation>未列出，因此无法显示机柜和供电故障</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 with GPUs and no work: %2</source>
        <translation>%1有 GPU 但没有业务：%2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between names</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 lists no job or service, so its risk is unknown, not zero. Give it the same workloads, or assume a job (--assume-job).</source>
        <translation>%1 未列出作业或服务，因此其风险是未知，而不是零。请为它配置相同的工作负载，或假设一个作业（--assume-job）。</translation>
    </message>
    <message>
        <source>In %1, this work stops or sheds with nothing failed: %2. Its figures of risk leave that out, and look better than they are.</source>
        <translation>在 %1 中，以下业务没有故障时就已停止或丢弃请求：%2。其风险数字未计入这一点，看起来比实际好。</translation>
    </message>
    <message>
        <source>%1 is a scheduler&apos;s simplified tree, so its switches and cables are not the real ones.</source>
        <translation>%1 是调度器的简化拓扑树，其交换机和线缆并非真实情况。</translation>
    </message>
    <message>
        <source>%1 lists no part of these kinds, so the conclusion leaves them out on both sides: %2.</source>
        <translation>%1 未列出以下类型的部件，因此结论对双方都不计入这些类型：%2。</translation>
    </message>
    <message>
        <source>%1 does not say enough to be checked for these rules, which %2 breaks: %3.</source>
        <translation>%2 违反了以下规则，而 %1 信息不足，无法检查：%3。</translation>
    </message>
    <message>
        <source>Neither lists a job or a service, so their risk is unknown, not zero. Assume a job to see it (--assume-job).</source>
        <translation>双方都未列出作业或服务，因此风险是未知，而不是零。可假设一个作业来查看（--assume-job）。</translation>
    </message>
    <message>
        <source>They differ in size: A has %1 and B has %2. The table also gives switches and cables for each 1,000 GPUs.</source>
        <translation>两者规模不同：A 有 %1，B 有 %2。表中另给出每 1,000 个 GPU 的交换机数和线缆数。</translation>
    </message>
    <message>
        <source>They run different loads, on %1 in A and %2 in B, so harm is judged by its share of those. A larger job loses more for each GPU on any fabric: only the same load compares the fabrics.</source>
        <translation>两者负载不同，A 占用 %1，B 占用 %2，因此损害按所占比例评判。在任何网络上，作业越大，每个 GPU 的损失越多：只有负载相同才能比较网络本身。</translation>
    </message>
    <message>
        <source>The settings of these jobs differ too, such as their step or checkpoints, so not every difference comes from the hardware: %1.</source>
        <translation>以下作业的设置（如迭代耗时或检查点）也不同，因此差异并非都来自硬件：%1。</translation>
    </message>
    <message>
        <source>They assume different failure rates for these kinds: %1.</source>
        <translation>两者对以下类型假设的故障率不同：%1。</translation>
    </message>
    <message>
        <source>GPU-hours are those of going back to a checkpoint and restarting after single failures, without the time spent slowed or waiting for a repair.</source>
        <translation>GPU 小时指单个故障后回退到检查点并重启的损失，不含变慢或等待维修的时间。</translation>
    </message>
    <message>
        <source>Requests lost are those in flight, and those dropped during a repair of %1 (a guess).</source>
        <translation>丢失的请求包括在途请求，以及 %1（估计值）维修期间丢弃的请求。</translation>
    </message>
    <message>
        <source>The assumed job is made up: it spans all idle GPU hosts, and has no checkpoint.</source>
        <translation>假设的作业是虚构的：它占用全部空闲 GPU 主机，且没有检查点。</translation>
    </message>
    <message>
        <source>A guessed rate has no published figure behind it; set your own under &apos;failure_rates&apos;.</source>
        <translation>估计的故障率没有公开数据支撑；请在“failure_rates”下填入自己的数值。</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>has none</source>
        <translation>没有此类部件</translation>
    </message>
    <message>
        <source>none hit</source>
        <translation>无受影响</translation>
    </message>
    <message>
        <source>%1 stop</source>
        <translation>%1 停止</translation>
    </message>
    <message>
        <source>%1 slow %2</source>
        <translation>%1 变慢 %2</translation>
    </message>
    <message>
        <source>%1 slow</source>
        <translation>%1 变慢</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1 (guessed rate)</source>
        <translation>%1（故障率为估计值）</translation>
    </message>
    <message>
        <source>Of the kinds that both list</source>
        <translation>仅计双方都列出的类型</translation>
    </message>
    <message>
        <source>For each 1,000 GPUs at work</source>
        <translation>每 1,000 个在用 GPU</translation>
    </message>
    <message>
        <source>GPUs hit by the worst single failure</source>
        <translation>最严重的单个故障影响的 GPU</translation>
    </message>
    <message>
        <source>Most requests/s dropped by a single failure</source>
        <translation>单个故障每秒最多丢弃的请求</translation>
    </message>
    <message>
        <source>Single points of failure</source>
        <translation>单点故障</translation>
    </message>
    <message>
        <source>Job interruptions a year</source>
        <translation>每年作业中断次数</translation>
    </message>
    <message>
        <source>Risk a year: GPU-hours lost</source>
        <translation>年度风险：损失的 GPU 小时</translation>
    </message>
    <message>
        <source>Risk a year: requests lost</source>
        <translation>年度风险：丢失的请求</translation>
    </message>
    <message>
        <source>Compared with A, B adds %1, and does without %2.</source>
        <translation>与 A 相比，B 多用 %1，少用 %2。</translation>
    </message>
    <message>
        <source>Compared with A, B adds %1.</source>
        <translation>与 A 相比，B 多用 %1。</translation>
    </message>
    <message>
        <source>Compared with A, B does without %1.</source>
        <translation>与 A 相比，B 少用 %1。</translation>
    </message>
    <message>
        <source>B takes as many switches and cables as A, but not of the same tiers and speeds.</source>
        <translation>B 的交换机和线缆数量与 A 相同，但层级和速率不同。</translation>
    </message>
    <message>
        <source>B takes the same hardware as A.</source>
        <translation>B 所用的硬件与 A 相同。</translation>
    </message>
    <message>
        <source>B takes as many hosts, switches and cables as A.</source>
        <translation>B 的主机、交换机和线缆数量与 A 相同。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2</translation>
    </message>
    <message>
        <source>%1, %2 less</source>
        <translation>%1，少 %2</translation>
    </message>
    <message>
        <source>%1, %2 more</source>
        <translation>%1，多 %2</translation>
    </message>
    <message>
        <source>For each 1,000 GPUs at work: %1</source>
        <translation>按每 1,000 个在用 GPU 计：%1</translation>
    </message>
    <message>
        <source>What that does to the risk is unknown.</source>
        <translation>这对风险的影响未知。</translation>
    </message>
    <message>
        <source>Their risks cannot be compared, since some work stops or sheds with nothing failed.</source>
        <translation>两者的风险无法比较，因为有业务在没有故障时就已停止或丢弃请求。</translation>
    </message>
    <message>
        <source>B loses %1 fewer GPU-hours a year (%2).</source>
        <translation>B 每年少损失 %1 GPU 小时（%2）。</translation>
    </message>
    <message>
        <source>B loses %1 more GPU-hours a year (%2).</source>
        <translation>B 每年多损失 %1 GPU 小时（%2）。</translation>
    </message>
    <message>
        <source>Both lose %1 GPU-hours a year.</source>
        <translation>两者每年都损失 %1 GPU 小时。</translation>
    </message>
    <message>
        <source>B has %1 fewer job interruptions a year (%2).</source>
        <translation>B 每年的作业中断少 %1 次（%2）。</translation>
    </message>
    <message>
        <source>B has %1 more job interruptions a year (%2).</source>
        <translation>B 每年的作业中断多 %1 次（%2）。</translation>
    </message>
    <message>
        <source>Both have %1 job interruptions a year.</source>
        <translation>两者每年都有 %1 次作业中断。</translation>
    </message>
    <message>
        <source>The GPU-hours lost cannot be compared, since a job has no checkpoint interval.</source>
        <translation>损失的 GPU 小时无法比较，因为有作业未给出检查点间隔。</translation>
    </message>
    <message>
        <source>B loses %1 fewer requests a year (%2).</source>
        <translation>B 每年少丢失 %1 个请求（%2）。</translation>
    </message>
    <message>
        <source>B loses %1 more requests a year (%2).</source>
        <translation>B 每年多丢失 %1 个请求（%2）。</translation>
    </message>
    <message>
        <source>Both lose %1 requests a year.</source>
        <translation>两者每年都丢失 %1 个请求。</translation>
    </message>
    <message>
        <source>The requests lost cannot be compared, since a service does not state its rates.</source>
        <translation>丢失的请求无法比较，因为有服务未给出请求速率。</translation>
    </message>
    <message>
        <source>Their risks cannot be compared, since one trains and the other serves.</source>
        <translation>两者的风险无法比较，因为一个做训练，另一个做推理。</translation>
    </message>
    <message>
        <source>stops %1</source>
        <translation>会使 %1 停止</translation>
    </message>
    <message>
        <source>hits no GPU</source>
        <translation>不影响任何 GPU</translation>
    </message>
    <message>
        <source>slows %1 by %2 without a stop</source>
        <translation>会使 %1 变慢 %2，但不停止</translation>
    </message>
    <message>
        <source>slows %1 without a stop</source>
        <translation>会使 %1 变慢，但不停止</translation>
    </message>
    <message>
        <source>In B the worst %1 failure %2; in A it %3.</source>
        <translation>最严重的%1故障在 B 中%2；在 A 中%3。</translation>
    </message>
    <message>
        <source>In %3 the worst %1 failure %2; %4 has no such part.</source>
        <translation>最严重的%1故障在 %3 中%2；%4 没有此类部件。</translation>
    </message>
    <message>
        <source>The worst %1 failure drops %2 requests/s in B, and %3 in A.</source>
        <translation>最严重的%1故障在 B 中每秒丢弃 %2 个请求，在 A 中为 %3 个。</translation>
    </message>
    <message>
        <source>Kind by kind, no worst failure is clearly better or worse in B.</source>
        <translation>逐类来看，B 的最严重故障都没有明显更好或更差。</translation>
    </message>
    <message>
        <source>Each GPU has %1 of bandwidth in B, and %2 in A.</source>
        <translation>每个 GPU 的带宽在 B 中为 %1，在 A 中为 %2。</translation>
    </message>
    <message>
        <source>The worst oversubscription is %1 in B, and %2 in A.</source>
        <translation>最差收敛比在 B 中为 %1，在 A 中为 %2。</translation>
    </message>
    <message>
        <source>With nothing failed, congestion stretches a job&apos;s traffic up to %1 in B, and %2 in A.</source>
        <translation>没有故障时，作业流量的最大拥塞倍数在 B 中为 %1，在 A 中为 %2。</translation>
    </message>
    <message>
        <source>clears %1 (%2)</source>
        <translation>消除 %1 项（%2）</translation>
    </message>
    <message>
        <source>adds %1 (%2)</source>
        <translation>新增 %1 项（%2）</translation>
    </message>
    <message>
        <source>keeps %1 (%2)</source>
        <translation>保留 %1 项（%2）</translation>
    </message>
    <message>
        <source>Of the violations of rules, B %1.</source>
        <translation>规则违规方面，B %1。</translation>
    </message>
    <message>
        <source>The GPU-hours differ most in %1 failures: %2 a year in B, and %3 in A.</source>
        <translation>GPU 小时差异最大的是%1故障：B 每年 %2，A 每年 %3。</translation>
    </message>
    <message>
        <source>The requests differ most in %1 failures: %2 a year in B, and %3 in A.</source>
        <translation>请求数差异最大的是%1故障：B 每年 %2，A 每年 %3。</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>For each 1,000 GPUs</source>
        <translation>每 1,000 个 GPU</translation>
    </message>
    <message>
        <source>Switch ports in use</source>
        <translation>已用交换机端口</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>clauses</comment>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Bandwidth for each GPU</source>
        <translation>每 GPU 带宽</translation>
    </message>
    <message>
        <source>Routing</source>
        <translation>路由</translation>
    </message>
    <message>
        <source>GPUs of job %1</source>
        <translation>作业 %1 的 GPU 数</translation>
    </message>
    <message>
        <source>Healthy stretch</source>
        <translation>无故障拥塞倍数</translation>
    </message>
    <message>
        <source>Time between interruptions</source>
        <translation>中断间隔</translation>
    </message>
    <message>
        <source>Productive time</source>
        <translation>有效训练时间</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>业务</translation>
    </message>
    <message>
        <source>Work, with the %1 largest of %2 jobs</source>
        <translation>业务（%2 个作业中最大的 %1 个）</translation>
    </message>
    <message>
        <source>GPUs at work</source>
        <translation>在用 GPU</translation>
    </message>
    <message>
        <source>Worst healthy stretch of any job</source>
        <translation>各作业中最差的无故障拥塞倍数</translation>
    </message>
    <message>
        <source>Violations of the rules</source>
        <translation>规则违规</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>%1 (%2 waived)</source>
        <translation>%1（豁免 %2）</translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 cleared</source>
        <translation>消除 %1</translation>
    </message>
    <message>
        <source>%1 kept</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>Of the rules that could be checked</source>
        <translation>仅计能够检查的规则</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>✓ better</source>
        <translation>✓ 更好</translation>
    </message>
    <message>
        <source>✗ worse</source>
        <translation>✗ 更差</translation>
    </message>
    <message>
        <source>Section</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>明细</translation>
    </message>
    <message>
        <source>A: %1</source>
        <translation>A：%1</translation>
    </message>
    <message>
        <source>B: %1</source>
        <translation>B：%1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>B is</source>
        <translation>B 的优劣</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Not like for like</source>
        <translation>口径不一致之处</translation>
    </message>
    <message>
        <source>adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation>供电线路</translation>
    </message>
    <message>
        <source>Risk groups</source>
        <translation>风险组</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>NICs</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>NVLink domains</source>
        <translation>NVLink 域</translation>
    </message>
    <message>
        <source>Rails</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Storage systems</source>
        <translation>存储系统</translation>
    </message>
    <message>
        <source>Storage egresses</source>
        <translation>存储出口</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Spines</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>Management switches</source>
        <translation>管理交换机</translation>
    </message>
    <message>
        <source>Host to leaf</source>
        <translation>主机到 Leaf</translation>
    </message>
    <message>
        <source>Leaf to spine</source>
        <translation>Leaf 到 Spine</translation>
    </message>
    <message>
        <source>Spine to core</source>
        <translation>Spine 到 Core</translation>
    </message>
    <message>
        <source>Within a tier</source>
        <translation>同层互联</translation>
    </message>
    <message>
        <source>Storage cables</source>
        <translation>存储线缆</translation>
    </message>
    <message>
        <source>Other cables</source>
        <translation>其他线缆</translation>
    </message>
    <message>
        <source>Oversubscription at the leaves</source>
        <translation>Leaf 层收敛比</translation>
    </message>
    <message>
        <source>Oversubscription at the spines</source>
        <translation>Spine 层收敛比</translation>
    </message>
    <message>
        <source>Pods</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Leaves below</source>
        <translation>下联 Leaf</translation>
    </message>
    <message>
        <source>%1 group of rank %2</source>
        <translation>rank %2 的 %1 组</translation>
    </message>
    <message>
        <source>Traffic of</source>
        <translation>承载的业务</translation>
    </message>
    <message>
        <source>Storage traffic of</source>
        <translation>承载的存储流量</translation>
    </message>
    <message>
        <source>management</source>
        <translation>管理</translation>
    </message>
    <message>
        <source>congestion notices</source>
        <translation>拥塞通知</translation>
    </message>
    <message>
        <source>Also</source>
        <translation>另有</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>完全断开</translation>
    </message>
    <message>
        <source>Lose %1 of bandwidth</source>
        <translation>损失 %1 带宽</translation>
    </message>
    <message>
        <source>no host</source>
        <translation>没有主机</translation>
    </message>
    <message>
        <source>Uplinks left</source>
        <translation>剩余上行</translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation>收敛比</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，原为 %2</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>With the other faults</source>
        <translation>叠加其他故障</translation>
    </message>
    <message>
        <source>This job is made up, over all idle GPU hosts. Real jobs will differ.</source>
        <translation>此作业是虚构的，占用全部空闲 GPU 主机。真实作业会有所不同。</translation>
    </message>
    <message>
        <source>Communication takes a tenth of the step (no &apos;comm&apos; is given).</source>
        <translation>通信占迭代耗时的十分之一（未给出“comm”）。</translation>
    </message>
    <message>
        <source>A step takes %1 (no &apos;step&apos; is given).</source>
        <translation>每次迭代耗时 %1（未给出“step”）。</translation>
    </message>
    <message>
        <source>A restart takes %1 (no &apos;restart&apos; is given).</source>
        <translation>重启耗时 %1（未给出“restart”）。</translation>
    </message>
    <message>
        <source>Connections survive %1 of silence (no &apos;retry_window&apos; is given).</source>
        <translation>连接可容忍 %1 的静默（未给出“retry_window”）。</translation>
    </message>
    <message>
        <source>Routing goes round a dead cable in %1 (no &apos;convergence&apos; is given).</source>
        <translation>路由在 %1 内绕开失效线缆（未给出“convergence”）。</translation>
    </message>
    <message>
        <source>Moving to another NIC takes a restart (no &apos;nic_failover&apos;).</source>
        <translation>切换到其他网卡需要重启（未设置“nic_failover”）。</translation>
    </message>
    <message>
        <source>The work that a stop loses is unknown (no checkpoint interval is given).</source>
        <translation>停止时损失的训练进度未知（未给出检查点间隔）。</translation>
    </message>
    <message>
        <source>A replica spends %1 of its time communicating (no &apos;comm&apos; is given).</source>
        <translation>副本有 %1 的时间用于通信（未给出“comm”）。</translation>
    </message>
    <message>
        <source>Request figures are unknown where &apos;rps&apos;, &apos;request_time&apos; or &apos;ttft_p99&apos; is not given.</source>
        <translation>未给出“rps”“request_time”或“ttft_p99”时，相应的请求数字未知。</translation>
    </message>
    <message>
        <source>Priority %1 is lossless and carries all traffic (no &apos;qos&apos; is given).</source>
        <translation>优先级 %1 为无损，并承载所有流量（未给出“qos”）。</translation>
    </message>
    <message>
        <source>What packet loss costs comes from one published training test, and is a rough guide.</source>
        <translation>丢包的代价取自一项公开的训练测试，仅供粗略参考。</translation>
    </message>
    <message>
        <source>ECMP spreads traffic evenly. Hash collisions make real figures worse.</source>
        <translation>ECMP 均匀分担流量。哈希冲突会使实际数字更差。</translation>
    </message>
    <message>
        <source>The cluster lists no job or service, so harm to work cannot be shown. Add them to the cluster file, or assume a job (--assume-job).</source>
        <translation>集群未列出作业或服务，因此无法显示业务损害。请将它们添加到集群文件，或假设一个作业（--assume-job）。</translation>
    </message>
    <message>
        <source>The cabling is approximate: one switch here may stand for many.</source>
        <translation>布线是近似的：这里的一台交换机可能代表多台。</translation>
    </message>
    <message>
        <source>%1: &apos;comm&apos; gives no time for its %2, so a slower network shows no cost there.</source>
        <translation>%1：“comm”未给出其 %2的耗时，因此网络变慢在这部分显示不出代价。</translation>
    </message>
    <message>
        <source>%1: even without faults its %2 is congested: %5 is offered %6 its capacity.</source>
        <translation>%1：即使没有故障，其 %2也已拥塞：%5 的负载是容量的 %6。</translation>
    </message>
    <message>
        <source>%1: even without faults its %2 is congested, by %6.</source>
        <translation>%1：即使没有故障，其 %2也已拥塞，拥塞倍数为 %6。</translation>
    </message>
    <message>
        <source>%1: even without faults its %2 has no path from %3 to %4. Check the cabling.</source>
        <translation>%1：即使没有故障，其 %2也没有从 %3 到 %4 的路径。请检查布线。</translation>
    </message>
    <message>
        <source>%1: even without faults its %2 has no path. Check the cabling.</source>
        <translation>%1：即使没有故障，其 %2也没有路径。请检查布线。</translation>
    </message>
    <message>
        <source>%1: its %2 now takes a longer path. Routing that only goes up and then down would cut it.</source>
        <translation>%1：其 %2现在走更长的路径。若路由只允许先上行后下行，该流量将不通。</translation>
    </message>
    <message>
        <source>%1: even without faults it is offered as many requests as it can serve, or more.</source>
        <translation>%1：即使没有故障，请求量也已达到或超过其处理能力。</translation>
    </message>
    <message>
        <source>Priority %6 is lossy, so a pause on it does nothing. Check the priority, and &apos;qos&apos;.</source>
        <translation>优先级 %6 是有损的，对它暂停不起作用。请检查优先级和“qos”。</translation>
    </message>
    <message>
        <source>%1: &apos;comm&apos; adds up to %6 its step and leaves no time for compute, so a slow GPU shows no cost. Check &apos;comm&apos; and &apos;step&apos;.</source>
        <translation>%1：“comm”合计为迭代耗时的 %6，没有给计算留出时间，因此 GPU 变慢显示不出代价。请检查“comm”和“step”。</translation>
    </message>
    <message>
        <source>The cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>%1 Likewise %2.</source>
        <translation>%1%2 也是如此。</translation>
    </message>
    <message>
        <source>Failed: the fault escaped its boundary, to %1.</source>
        <translation>失败：故障越过影响边界，波及 %1。</translation>
    </message>
    <message>
        <source>Failed: the harm was worse than predicted.</source>
        <translation>失败：损害比预测的严重。</translation>
    </message>
    <message>
        <source>Incomplete: not every workload was observed.</source>
        <translation>不完整：并非所有工作负载都得到了观测。</translation>
    </message>
    <message>
        <source>Incomplete: what was affected was never stated.</source>
        <translation>不完整：未说明哪些业务受到影响。</translation>
    </message>
    <message>
        <source>Unconfirmed: nothing escaped, but not all that was predicted was seen.</source>
        <translation>未证实：没有越界，但预测的影响并未全部出现。</translation>
    </message>
    <message>
        <source>Unconfirmed: nothing escaped, but the readings show another fault.</source>
        <translation>未证实：没有越界，但读数显示的是另一处故障。</translation>
    </message>
    <message>
        <source>Failed: the boundary held, but no alert fired.</source>
        <translation>失败：未越界，但没有触发告警。</translation>
    </message>
    <message>
        <source>Out of date: the boundary held, but the design has changed since.</source>
        <translation>已过期：未越界，但此后设计已变更。</translation>
    </message>
    <message>
        <source>Passed: the boundary held.</source>
        <translation>通过：未越界。</translation>
    </message>
    <message>
        <source>%1 was hit worse than predicted: &quot;%2&quot;, not &quot;%3&quot;.</source>
        <translation>%1 受到的影响比预测的严重：是“%2”，而不是“%3”。</translation>
    </message>
    <message>
        <source>The step time changed by %1, where %2 was predicted.</source>
        <translation>迭代耗时变化了 %1，而预测为 %2。</translation>
    </message>
    <message>
        <source>The p99 changed by %1, where %2 was predicted.</source>
        <translation>p99 变化了 %1，而预测为 %2。</translation>
    </message>
    <message>
        <source>Predicted, but not seen: %1. Check that the fault took, and that the work was running.</source>
        <translation>预测会受影响但未观测到：%1。请确认故障已生效，且业务当时在运行。</translation>
    </message>
    <message>
        <source>How badly was not recorded, and so not checked, for %1.</source>
        <translation>%1 的受影响程度未记录，因此未检查。</translation>
    </message>
    <message>
        <source>Whether an alert fired was not recorded.</source>
        <translation>未记录是否触发了告警。</translation>
    </message>
    <message>
        <source>No alert fired: a real fault of this kind would go unnoticed.</source>
        <translation>没有触发告警：真实发生此类故障时将无人察觉。</translation>
    </message>
    <message>
        <source>The cluster no longer has %1. Run the drill again.</source>
        <translation>集群中已没有 %1。请重新演练。</translation>
    </message>
    <message>
        <source>The design has changed, and with it the prediction for %1. Run the drill again.</source>
        <translation>设计已变更，对 %1 的预测也随之改变。请重新演练。</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Affected</source>
        <translation>实际受影响</translation>
    </message>
    <message>
        <source>Filled in from</source>
        <translation>数据来源</translation>
    </message>
    <message>
        <source>snapshot %1</source>
        <translation>快照 %1</translation>
    </message>
    <message>
        <source>Injected by</source>
        <translation>注入方式</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>告警</translation>
    </message>
    <message>
        <source>fired</source>
        <translation>已触发</translation>
    </message>
    <message>
        <source>did not fire</source>
        <translation>未触发</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>恢复措施</translation>
    </message>
    <message>
        <source>Recovery time</source>
        <translation>恢复耗时</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>迭代耗时</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Step time or p99</source>
        <translation>迭代耗时或 p99</translation>
    </message>
    <message>
        <source>The readings show no fault. Check that they were taken while %1 had one.</source>
        <translation>读数未显示故障。请确认读数是在 %1 故障期间采集的。</translation>
    </message>
    <message>
        <source>The readings point to %2, and the target is %1. Check that they are of this drill.</source>
        <translation>读数指向 %2，而演练目标是 %1。请确认读数属于本次演练。</translation>
    </message>
    <message>
        <source>Not observed, so perhaps affected: %1.</source>
        <translation>未观测，因此可能受到影响：%1。</translation>
    </message>
    <message>
        <source>Result %1, recorded %2, on %3</source>
        <translation>结果 %1，记录于 %2，目标 %3</translation>
    </message>
    <message>
        <source>Cut the power of %1 from its BMC, without draining it. The password is taken from IPMI_PASSWORD.</source>
        <translation>不排空，直接通过 BMC 切断 %1 的电源。密码取自 IPMI_PASSWORD。</translation>
    </message>
    <message>
        <source>Power %1 on.</source>
        <translation>给 %1 上电。</translation>
    </message>
    <message>
        <source>When it has booted and passed its checks, return it to the scheduler. With Slurm:</source>
        <translation>待其启动并通过检查后，交还给调度器。使用 Slurm 时：</translation>
    </message>
    <message>
        <source>Make DCGM report Xid 79, &quot;fallen off the bus&quot;, for %1.</source>
        <translation>让 DCGM 为 %1 上报 Xid 79（“fallen off the bus”，即掉卡）。</translation>
    </message>
    <message>
        <source>That stops no work, so bar the GPU to new processes and kill those that use it.</source>
        <translation>这不会使业务停止，因此还要禁止新进程使用该 GPU，并终止正在使用它的进程。</translation>
    </message>
    <message>
        <source>Open the GPU again, and restart DCGM so that it forgets the error.</source>
        <translation>重新放开该 GPU，并重启 DCGM 以清除该错误。</translation>
    </message>
    <message>
        <source>Cut the power of %1 at its PDU, on every power supply.</source>
        <translation>在 PDU 上切断 %1 所有电源模块的供电。</translation>
    </message>
    <message>
        <source>Power %1 on, and wait until all its links are up.</source>
        <translation>给 %1 上电，并等待其所有链路恢复。</translation>
    </message>
    <message>
        <source>Take the NIC of %1 down on every host, over the management network.</source>
        <translation>通过管理网络，在每台主机上关闭 %1 的网卡。</translation>
    </message>
    <message>
        <source>Bring the NICs up again.</source>
        <translation>重新启用这些网卡。</translation>
    </message>
    <message>
        <source>On InfiniBand, disable the ports of %1.</source>
        <translation>InfiniBand：禁用 %1 的端口。</translation>
    </message>
    <message>
        <source>On InfiniBand, enable the ports.</source>
        <translation>InfiniBand：启用这些端口。</translation>
    </message>
    <message>
        <source>On Ethernet, shut the ports of %1 down. With SONiC:</source>
        <translation>以太网：关闭 %1 的端口。使用 SONiC 时：</translation>
    </message>
    <message>
        <source>On Ethernet, start the ports.</source>
        <translation>以太网：开启这些端口。</translation>
    </message>
    <message>
        <source>Make %1 pause priority %2 for %3 of the time, with a traffic generator in its place or with pfc_gen.py from sonic-mgmt. Check on the switch that the pause frames arrive, since a NIC may filter them.</source>
        <translation>让 %1 在 %3 的时间里暂停优先级 %2：可用流量测试仪代替它，或使用 sonic-mgmt 的 pfc_gen.py。网卡可能过滤暂停帧，请在交换机上确认已收到。</translation>
    </message>
    <message>
        <source>Stop the pause frames, and check that the switch&apos;s PFC counters stand still.</source>
        <translation>停止发送暂停帧，并确认交换机的 PFC 计数器不再增长。</translation>
    </message>
    <message>
        <source>Raise the load on %1 to %2 its usual %3 requests a second, with requests like its real ones. URL is its own endpoint.</source>
        <translation>用接近真实的请求，将 %1 的负载提高到平时（每秒 %3 个请求）的 %2。URL 是它自己的访问地址。</translation>
    </message>
    <message>
        <source>Raise the load on %1 to %2 its usual rate. URL is its own endpoint, and RATE the requests a second to add.</source>
        <translation>将 %1 的负载提高到平时的 %2。URL 是它自己的访问地址，RATE 是每秒要增加的请求数。</translation>
    </message>
    <message>
        <source>Stop the load with Ctrl+C, and wait until no requests are queued.</source>
        <translation>按 Ctrl+C 停止加压，并等待排队的请求清空。</translation>
    </message>
    <message>
        <source>On each server behind %1, limit reads and writes to %2.</source>
        <translation>在 %1 背后的每台服务器上，将读写限速为 %2。</translation>
    </message>
    <message>
        <source>RDMA passes tc by. For such storage, use its own limiter instead, such as Lustre&apos;s TBF policy.</source>
        <translation>RDMA 会绕过 tc。对这类存储请改用其自带的限速功能，如 Lustre 的 TBF 策略。</translation>
    </message>
    <message>
        <source>Remove the limits on each server.</source>
        <translation>解除每台服务器上的限速。</translation>
    </message>
    <message>
        <source>Shows that a dead host stops only the work on it, and how long that takes to come back.</source>
        <translation>验证主机宕机只会使其上的业务停止，并测出恢复需要多久。</translation>
    </message>
    <message>
        <source>Shows that one dead GPU is noticed, and stops only the work that uses it.</source>
        <translation>验证单个 GPU 失效能被发现，且只会使用到它的业务停止。</translation>
    </message>
    <message>
        <source>Shows which work moves to the other rails, which restarts, and that the rest goes on.</source>
        <translation>验证哪些业务切换到其他轨道、哪些重启，以及其余业务照常运行。</translation>
    </message>
    <message>
        <source>Shows that routing avoids a lost uplink before connections break, and who pays for it.</source>
        <translation>验证路由能在连接断开前绕开失效的上行链路，以及谁为此付出代价。</translation>
    </message>
    <message>
        <source>Shows how far pause frames climb from one NIC, and that other priorities go on.</source>
        <translation>验证暂停帧会从一张网卡向上扩散多远，以及其他优先级照常运行。</translation>
    </message>
    <message>
        <source>Shows what an overloaded decoder does to its service&apos;s p99, and that it stays there.</source>
        <translation>验证 Decode 副本过载对所属服务 p99 的影响，以及影响不会外溢。</translation>
    </message>
    <message>
        <source>Shows whose steps, checkpoints or first tokens wait for slow storage.</source>
        <translation>验证存储变慢会拖累谁的迭代、检查点或首 token。</translation>
    </message>
    <message>
        <source>The file has no qos, so RoCE with priority 3 lossless is assumed; on InfiniBand, leave this drill out.</source>
        <translation>文件中没有 qos，因此假设为 RoCE 且优先级 3 无损；若是 InfiniBand，请跳过此演练。</translation>
    </message>
    <message>
        <source>The cluster has no job or service, so there is no boundary to test.</source>
        <translation>集群没有作业或服务，因此没有可测试的影响边界。</translation>
    </message>
    <message>
        <source>No workload has a compute NIC with a cable.</source>
        <translation>没有工作负载拥有已接线的计算网卡。</translation>
    </message>
    <message>
        <source>No leaf that carries work has a cable to another switch.</source>
        <translation>承载业务的 Leaf 都没有连到其他交换机的线缆。</translation>
    </message>
    <message>
        <source>The fabric is InfiniBand, which has no PFC.</source>
        <translation>网络是 InfiniBand，没有 PFC。</translation>
    </message>
    <message>
        <source>No workload uses the fabric on a lossless priority.</source>
        <translation>没有工作负载以无损优先级使用网络。</translation>
    </message>
    <message>
        <source>No service has a replica that decodes.</source>
        <translation>没有服务拥有执行 Decode 的副本。</translation>
    </message>
    <message>
        <source>No job or service names a storage system.</source>
        <translation>没有作业或服务指定存储系统。</translation>
    </message>
    <message>
        <source>%1, step time %2</source>
        <translation>%1，迭代耗时 %2</translation>
    </message>
    <message>
        <source>%1, p99 %2</source>
        <translation>%1，p99 %2</translation>
    </message>
    <message>
        <source>Every workload is hit, so this drill tests only how badly, and the recovery.</source>
        <translation>所有工作负载都会受影响，因此此演练只检验影响程度和恢复过程。</translation>
    </message>
    <message>
        <source>Nobody should notice. Must be untouched: %1.</source>
        <translation>所有业务都应无感知。不得受影响：%1。</translation>
    </message>
    <message>
        <source>Must be untouched: %1.</source>
        <translation>不得受影响：%1。</translation>
    </message>
    <message>
        <source>No drill applies, so nothing has been tested.</source>
        <translation>没有适用的演练，因此未做任何验证。</translation>
    </message>
    <message>
        <source>Drills planned: %1. None has been run.</source>
        <translation>已规划 %1 项演练，均未执行。</translation>
    </message>
    <message>
        <source>Drills passed: %1 of %2.</source>
        <translation>%2 项演练中通过 %1 项。</translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation>失败：%1。</translation>
    </message>
    <message>
        <source>Not settled: %1.</source>
        <translation>尚无定论：%1。</translation>
    </message>
    <message>
        <source>Not run: %1.</source>
        <translation>未执行：%1 项。</translation>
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
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Predicted to be hit</source>
        <translation>预测受影响</translation>
    </message>
    <message>
        <source>Must be untouched</source>
        <translation>不得受影响</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Host failure</source>
        <translation>主机故障</translation>
    </message>
    <message>
        <source>GPU failure</source>
        <translation>GPU 故障</translation>
    </message>
    <message>
        <source>Rail failure</source>
        <translation>轨道故障</translation>
    </message>
    <message>
        <source>Uplink failure</source>
        <translation>上行链路故障</translation>
    </message>
    <message>
        <source>PFC storm</source>
        <translation>PFC 风暴</translation>
    </message>
    <message>
        <source>Decode overload</source>
        <translation>Decode 过载</translation>
    </message>
    <message>
        <source>Slow storage</source>
        <translation>存储变慢</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>failed: escaped</source>
        <translation>失败：越界</translation>
    </message>
    <message>
        <source>failed: worse</source>
        <translation>失败：比预测严重</translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>unconfirmed</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>failed: no alert</source>
        <translation>失败：无告警</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>untouched</source>
        <translation>未受影响</translation>
    </message>
    <message>
        <source>at risk</source>
        <translation>有风险</translation>
    </message>
    <message>
        <source>slowed</source>
        <translation>变慢</translation>
    </message>
    <message>
        <source>degraded</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>restarts</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>sheds requests</source>
        <translation>丢弃请求</translation>
    </message>
    <message>
        <source>down</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Faultmap runs none of these commands. They disrupt real work: agree on a time with its owners, check each name, and set the variables in capitals first.</source>
        <translation>Faultmap 不会执行这些命令。它们会干扰真实业务：请先与业务负责人约定时间，核对每个名称，并设置好大写的变量。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 (rank %2)</source>
        <translation>%1（rank %2）</translation>
    </message>
    <message>
        <source>%1 timed out waiting for %3.</source>
        <translation>%1 等待%3时超时。</translation>
    </message>
    <message>
        <source>%2 ranks timed out waiting for %3, among them %1.</source>
        <translation>多个 rank（%2）等待%3时超时，其中包括 %1。</translation>
    </message>
    <message>
        <source>%1 did not time out in %3, although another rank did: it is the one that was waited for.</source>
        <translation>在%3中，另一个 rank 已超时，而 %1 没有：被等待的正是它。</translation>
    </message>
    <message>
        <source>%1 did not time out in %3, although %2 ranks did: they were probably waiting for it.</source>
        <translation>在%3中，多个 rank（%2）已超时，而 %1 没有：它们很可能在等它。</translation>
    </message>
    <message>
        <source>%1 failed: %4</source>
        <translation>%1 失败：%4</translation>
    </message>
    <message>
        <source>%2 ranks failed, which points to their program or to what they share. The first was %1: %4</source>
        <translation>多个 rank（%2）失败，问题指向其程序或共用的资源。最先失败的是 %1：%4</translation>
    </message>
    <message>
        <source>%1 lost touch with another rank: %4</source>
        <translation>%1 与另一个 rank 失联：%4</translation>
    </message>
    <message>
        <source>%2 ranks lost touch with others, among them %1: %4</source>
        <translation>多个 rank（%2）与其他 rank 失联，其中包括 %1：%4</translation>
    </message>
    <message>
        <source>%1 could not reach %5. The fault is usually at that end, or on the way.</source>
        <translation>%1 无法连通 %5。故障通常在对端或沿途。</translation>
    </message>
    <message>
        <source>%2 ranks got no answer; %1 could not reach %5. The fault is usually at that end, or on the way.</source>
        <translation>多个 rank（%2）未收到响应；%1 无法连通 %5。故障通常在对端或沿途。</translation>
    </message>
    <message>
        <source>NCCL saw a port fail at %1: %4</source>
        <translation>NCCL 发现 %1 有端口故障：%4</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>3 of 8 GPUs</comment>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>collective %1</source>
        <translation>第 %1 号集合通信</translation>
    </message>
    <message>
        <source>a collective</source>
        <translation>某次集合通信</translation>
    </message>
    <message>
        <source>the watchdog reports a storm</source>
        <translation>看门狗报告了 PFC 风暴</translation>
    </message>
    <message>
        <source>the watchdog&apos;s count of storms rose by %1 in %2</source>
        <translation>看门狗的风暴计数在 %2 内增加 %1</translation>
    </message>
    <message>
        <source>the watchdog&apos;s count of storms rose by %1</source>
        <translation>看门狗的风暴计数增加 %1</translation>
    </message>
    <message>
        <source>%1 pause frames in %2</source>
        <translation>%2 内有 %1 个暂停帧</translation>
    </message>
    <message>
        <source>%1 pause frames between two readings</source>
        <translation>两次读数之间有 %1 个暂停帧</translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation>时间占比 %1</translation>
    </message>
    <message>
        <source>%1 of pause between two readings</source>
        <translation>两次读数之间暂停了 %1</translation>
    </message>
    <message>
        <source>%1 sends pause on priority %3: %2.</source>
        <translation>%1 在优先级 %3 上发送 PFC 暂停：%2。</translation>
    </message>
    <message>
        <source>%1 sends pause: %2.</source>
        <translation>%1 发送 PFC 暂停：%2。</translation>
    </message>
    <message>
        <source>%1 passes pause on: %2.</source>
        <translation>%1 向上游传递 PFC 暂停：%2。</translation>
    </message>
    <message>
        <source>%1 is paused by the far end of its link: %2.</source>
        <translation>%1 被链路对端暂停：%2。</translation>
    </message>
    <message>
        <source>%1 That can stop the link for up to %2 of the time.</source>
        <translation>%1这最多可使链路在 %2 的时间里停止发送。</translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation>%1 KB</translation>
    </message>
    <message>
        <source>On %1, %2 of the packets are marked with ECN; the limit is %3.</source>
        <translation>%1 上有 %2 的报文带 ECN 标记；阈值为 %3。</translation>
    </message>
    <message>
        <source>On %1, the queue peaked at %2, over its kmax of %3.</source>
        <translation>%1 的队列深度峰值达 %2，超过其 kmax（%3）。</translation>
    </message>
    <message>
        <source>On %1, the queue peaked at %2, over its xoff of %3.</source>
        <translation>%1 的队列深度峰值达 %2，超过其 xoff（%3）。</translation>
    </message>
    <message>
        <source>%1 seems to carry %2 on a link of %3, so the readings&apos; times or units, or the cable&apos;s speed, are wrong.</source>
        <translation>%1 看起来在 %3 的链路上跑出了 %2，说明读数的时间或单位有误，或线缆速率有误。</translation>
    </message>
    <message>
        <source>%1 carries %2, while the median of its switch&apos;s uplinks is %3.</source>
        <translation>%1 的流量为 %2，而所在交换机各上行链路的中位数为 %3。</translation>
    </message>
    <message>
        <source>%1 has new memory errors that ECC could not correct; rows remapped for them rose by %2.</source>
        <translation>%1 出现新的 ECC 不可纠正显存错误；因此重映射的行数增加 %2。</translation>
    </message>
    <message>
        <source>%1 has new memory errors that ECC could not correct; their count rose by %2.</source>
        <translation>%1 出现新的 ECC 不可纠正显存错误；计数增加 %2。</translation>
    </message>
    <message>
        <source>%1 failed to remap a faulty row of its memory.</source>
        <translation>%1 的显存故障行重映射失败。</translation>
    </message>
    <message>
        <source>%1 is lost: its driver cannot reach it.</source>
        <translation>%1 掉卡：驱动无法访问它。</translation>
    </message>
    <message>
        <source>%1 needs a reset or a restart, by its driver&apos;s word.</source>
        <translation>驱动报告 %1 需要复位或重启。</translation>
    </message>
    <message>
        <source>%1 has a PCIe link of x%2; its peers have x%3.</source>
        <translation>%1 的 PCIe 链路宽度为 x%2；同类为 x%3。</translation>
    </message>
    <message>
        <source>%1 is busy at PCIe generation %2; its busy peers are at %3.</source>
        <translation>%1 繁忙时运行在 PCIe Gen %2；繁忙的同类为 Gen %3。</translation>
    </message>
    <message>
        <source>An exporter of %1 does not answer (%4), so its readings are missing.</source>
        <translation>%1 的一个 exporter 无响应（%4），因此缺少其读数。</translation>
    </message>
    <message>
        <source>The exporter %1 does not answer, so its readings are missing.</source>
        <translation>exporter %1 无响应，因此缺少其读数。</translation>
    </message>
    <message>
        <source>%1 is down or cut off: none of its exporters answers, and it has no fresh reading.</source>
        <translation>%1 已宕机或失联：其 exporter 均无响应，也没有新的读数。</translation>
    </message>
    <message>
        <source>The log of %1 shows trouble in the host: %5</source>
        <translation>%1 的日志显示主机异常：%5</translation>
    </message>
    <message>
        <source>On %1, %2 rose by %3 in %4.</source>
        <translation>%1：%2 在 %4 内增加 %3。</translation>
    </message>
    <message>
        <source>On %1, %2 rose by %3.</source>
        <translation>%1：%2 增加 %3。</translation>
    </message>
    <message>
        <source>On %1, %2: %3, since an unknown time. A second reading would tell whether it is rising.</source>
        <translation>%1：%2 累计 %3，起始时间未知。再采集一次即可判断是否仍在增长。</translation>
    </message>
    <message>
        <source>On %1, the counter of %2 is saturated at %3, and shows no new errors until it is cleared.</source>
        <translation>%1：%2 的计数器已饱和（%3），清零前无法反映新的错误。</translation>
    </message>
    <message>
        <source>The KV cache of %1 is %2 full; nothing says whether requests are waiting.</source>
        <translation>%1 的 KV 缓存已用 %2；没有数据表明是否有请求在排队。</translation>
    </message>
    <message>
        <source>The KV cache of %1 is %2 full, and requests are waiting.</source>
        <translation>%1 的 KV 缓存已用 %2，且有请求在排队。</translation>
    </message>
    <message>
        <source>%1 took %2 to the first token at p99 in the last %4; its target is %3.</source>
        <translation>%1 最近 %4 的 p99 TTFT 为 %2；目标是 %3。</translation>
    </message>
    <message>
        <source>%1 takes %2 to the first token at p99; its target is %3.</source>
        <translation>%1 的 p99 TTFT 为 %2；目标是 %3。</translation>
    </message>
    <message>
        <source>On %1, FEC corrected %2 errors in %5, against %3 on a usual link. Plan to replace the cable or its optics.</source>
        <translation>%1 的 FEC 在 %5 内纠正了 %2 个错误，而一般链路为 %3 个。请安排更换线缆或光模块。</translation>
    </message>
    <message>
        <source>On %1, FEC corrected %2 more errors, against %3 on a usual link. Plan to replace the cable or its optics.</source>
        <translation>%1 的 FEC 又纠正了 %2 个错误，而一般链路为 %3 个。请安排更换线缆或光模块。</translation>
    </message>
    <message>
        <source>%1 receives too little light on lane %4: %2, where the limit is %3.</source>
        <translation>%1 的通道 %4 收光过弱：%2，阈值为 %3。</translation>
    </message>
    <message>
        <source>%1 receives too little light: %2, where the limit is %3.</source>
        <translation>%1 收光过弱：%2，阈值为 %3。</translation>
    </message>
    <message>
        <source>%1 receives too much light on lane %4: %2, where the limit is %3.</source>
        <translation>%1 的通道 %4 收光过强：%2，阈值为 %3。</translation>
    </message>
    <message>
        <source>%1 receives too much light: %2, where the limit is %3.</source>
        <translation>%1 收光过强：%2，阈值为 %3。</translation>
    </message>
    <message>
        <source>%1 is up, but receives no light on lane %4, which is a fault if that lane is in use.</source>
        <translation>%1 链路已连通，但通道 %4 收无光；若该通道在用，则属故障。</translation>
    </message>
    <message>
        <source>%1 receives no light on lane %4.</source>
        <translation>%1 的通道 %4 收无光。</translation>
    </message>
    <message>
        <source>%1 receives no light.</source>
        <translation>%1 收无光。</translation>
    </message>
    <message>
        <source>port %2 of %1</source>
        <translation>%1 的端口 %2</translation>
    </message>
    <message>
        <source>%1 (priority %2)</source>
        <translation>%1（优先级 %2）</translation>
    </message>
    <message>
        <source>%1 is at %2; the limit is %3.</source>
        <translation>%1 温度为 %2；阈值为 %3。</translation>
    </message>
    <message>
        <source>%1 is busy but runs at %2; its busy peers run at %3.</source>
        <translation>%1 处于繁忙状态，但频率仅 %2；繁忙的同类为 %3。</translation>
    </message>
    <message>
        <source>%1 is slowed by its driver because of heat.</source>
        <translation>%1 因过热被驱动降频。</translation>
    </message>
    <message>
        <source>%1 is in hardware slowdown.</source>
        <translation>%1 处于硬件降频状态。</translation>
    </message>
    <message>
        <source>%1 is in hardware slowdown because of heat.</source>
        <translation>%1 因过热处于硬件降频状态。</translation>
    </message>
    <message>
        <source>%1 is in hardware slowdown because of a power brake.</source>
        <translation>%1 因功率制动（power brake）处于硬件降频状态。</translation>
    </message>
    <message>
        <source>%1 is cabled, but its link is down.</source>
        <translation>%1 已接线，但链路断开。</translation>
    </message>
    <message>
        <source>%1 is down, which is a fault if it should have a cable.</source>
        <translation>%1 链路断开；若它本应接线，则属故障。</translation>
    </message>
    <message>
        <source>%1 runs at %2 instead of %3.</source>
        <translation>%1 的速率为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>%1 It runs at %2; its busy peers run at %3.</source>
        <translation>%1其频率为 %2；繁忙的同类为 %3。</translation>
    </message>
    <message>
        <source>%1 It runs at %2.</source>
        <translation>%1其频率为 %2。</translation>
    </message>
    <message>
        <source>%1 reached a bus bandwidth of %2, which is %4 of the %3 of the best like run at that size.</source>
        <translation>%1 的总线带宽为 %2，是同等消息大小下同类测试最佳值 %3 的 %4。</translation>
    </message>
    <message>
        <source>%1 reached a bus bandwidth of %2, which is %4 of the line rate of %3.</source>
        <translation>%1 的总线带宽为 %2，是线速 %3 的 %4。</translation>
    </message>
    <message>
        <source>%1 gave wrong results: data was corrupted in a GPU or on its way.</source>
        <translation>%1 的结果有误：数据在 GPU 内或传输途中损坏。</translation>
    </message>
    <message>
        <source>%1 did not finish: it hung or failed, or its output is cut short.</source>
        <translation>%1 未完成：卡死、失败，或输出被截断。</translation>
    </message>
    <message>
        <source>The step time of %1 varies by %4: it is %3 on average, give or take %2.</source>
        <translation>%1 的迭代耗时波动达 %4：平均 %3，上下浮动 %2。</translation>
    </message>
    <message>
        <source>%1 computes for %2 a step against a median of %3, and waits least: the other ranks wait for it.</source>
        <translation>%1 每次迭代计算 %2（中位数为 %3），且等待最少：其他 rank 都在等它。</translation>
    </message>
    <message>
        <source>%1 computes for %2 a step against a median of %3. The ranks&apos; waiting times would tell whether it holds up the others.</source>
        <translation>%1 每次迭代计算 %2（中位数为 %3）。有了各 rank 的等待时间，才能判断它是否拖累其他 rank。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>The host must be restarted.</source>
        <translation>必须重启主机。</translation>
    </message>
    <message>
        <source>The GPU must be reset.</source>
        <translation>必须复位 GPU。</translation>
    </message>
    <message>
        <source>Look it up in NVIDIA&apos;s Xid catalog.</source>
        <translation>请查阅 NVIDIA 的 Xid 目录。</translation>
    </message>
    <message>
        <source>This is usually the application&apos;s fault.</source>
        <translation>这通常是应用程序的问题。</translation>
    </message>
    <message>
        <source>It is no fault by itself.</source>
        <translation>它本身不是故障。</translation>
    </message>
    <message>
        <source>By itself it calls for no action; watch for more.</source>
        <translation>仅此一条无需处理；请留意是否再次出现。</translation>
    </message>
    <message>
        <source>The application that it hit must be restarted.</source>
        <translation>必须重启受影响的应用程序。</translation>
    </message>
    <message>
        <source>The host has been restarted since.</source>
        <translation>此后主机已重启过。</translation>
    </message>
    <message>
        <source>An NVSwitch, %1, logged the fatal error SXid %2.</source>
        <translation>NVSwitch（%1）记录了致命错误 SXid %2。</translation>
    </message>
    <message>
        <source>An NVSwitch, %1, logged SXid %2, which is not fatal.</source>
        <translation>NVSwitch（%1）记录了非致命错误 SXid %2。</translation>
    </message>
    <message>
        <source>%1 logged Xid %2: %3. %4</source>
        <translation>%1 记录了 Xid %2：%3。%4</translation>
    </message>
    <message>
        <source>%1 logged Xid %2 on %5 lines: %3. %4</source>
        <translation>%1 在 %5 行日志中记录了 Xid %2：%3。%4</translation>
    </message>
    <message>
        <source>NVLink %2 of %1 is down.</source>
        <translation>%1 的 NVLink %2 断开。</translation>
    </message>
    <message>
        <source>%1 has NVLinks that are down.</source>
        <translation>%1 有 NVLink 断开。</translation>
    </message>
    <message>
        <source>The last Xid of %1 was %2, at an unknown time: %3. Its kernel log tells when, and what came before.</source>
        <translation>%1 最近一次 Xid 是 %2，时间未知：%3。发生时间和此前的情况可查其内核日志。</translation>
    </message>
    <message>
        <source>%1 dead: %2</source>
        <translation>%1 失效：%2</translation>
    </message>
    <message>
        <source>%1 at %3 speed: %2</source>
        <translation>%1 速度降至 %3：%2</translation>
    </message>
    <message>
        <source>%1 slow, the worst at %3: %2</source>
        <translation>%1 变慢，最低降至 %3：%2</translation>
    </message>
    <message>
        <source>%1 alive but unlinked: %2</source>
        <translation>%1存活但断链：%2</translation>
    </message>
    <message>
        <source>%1 has %2 of its uplink capacity left</source>
        <translation>%1 的上行容量剩余 %2</translation>
    </message>
    <message>
        <source>%3 short of uplinks, the worst with %2 left: %1</source>
        <translation>%3 上行不足，最差的剩余 %2：%1</translation>
    </message>
    <message>
        <source>Uplink capacity %1 in all; worst oversubscription %2</source>
        <translation>总上行容量 %1；最差收敛比 %2</translation>
    </message>
    <message>
        <source>Uplink capacity %1 in all</source>
        <translation>总上行容量 %1</translation>
    </message>
    <message>
        <source>%1 at %3 of full bandwidth: %2</source>
        <translation>%1带宽降至 %3：%2</translation>
    </message>
    <message>
        <source>Priority %1 paused on %3</source>
        <translation>优先级 %1 在 %3 上被暂停</translation>
    </message>
    <message>
        <source>Priority %1 paused on %2 links, starting with %3</source>
        <translation>优先级 %1 在 %2 条链路上被暂停，始于 %3</translation>
    </message>
    <message>
        <source>%1 has one feed left</source>
        <translation>%1 仅剩一路供电</translation>
    </message>
    <message>
        <source>%1 have one feed left</source>
        <translation>%1 仅剩一路供电</translation>
    </message>
    <message>
        <source>%1 has only the %2 feeds that it needs</source>
        <translation>%1 仅剩必需的 %2 路供电</translation>
    </message>
    <message>
        <source>%1 have only the %2 feeds that they need</source>
        <translation>%1 仅剩必需的 %2 路供电</translation>
    </message>
    <message>
        <source>%1 has one cable left</source>
        <translation>%1 仅剩一根线缆</translation>
    </message>
    <message>
        <source>%1 have one cable left</source>
        <translation>%1 仅剩一根线缆</translation>
    </message>
    <message>
        <source>%1 has uplinks to only one switch left</source>
        <translation>%1 仅剩到一台交换机的上行链路</translation>
    </message>
    <message>
        <source>%1 each have uplinks to only one switch left</source>
        <translation>%1 各自仅剩到一台交换机的上行链路</translation>
    </message>
    <message>
        <source>%1 is the last %2 replica of its service</source>
        <translation>%1 是所属服务的最后一个 %2 副本</translation>
    </message>
    <message>
        <source>%1 are the last %2 replicas of their services</source>
        <translation>%1 分别是所属服务的最后一个 %2 副本</translation>
    </message>
    <message>
        <source>the assumed job is hit</source>
        <translation>假设的作业受影响</translation>
    </message>
    <message>
        <source>the only service is hit</source>
        <translation>唯一的服务受影响</translation>
    </message>
    <message>
        <source>the only job is hit</source>
        <translation>唯一的作业受影响</translation>
    </message>
    <message>
        <source>%1 of %2 hit</source>
        <translation>%2中有 %1 个受影响</translation>
    </message>
    <message>
        <source>%1 of %2 workloads hit</source>
        <translation>%2 个工作负载中有 %1 个受影响</translation>
    </message>
    <message>
        <source>harm to work is unknown, since no job or service is listed: assume a job to see it (--assume-job)</source>
        <translation>未列出作业或服务，业务损害未知：可假设一个作业来查看（--assume-job）</translation>
    </message>
    <message>
        <source>every listed job and service runs</source>
        <translation>列出的作业和服务都在运行</translation>
    </message>
    <message>
        <source>the assumed job runs on, but real jobs may differ</source>
        <translation>假设的作业继续运行，但真实作业可能不同</translation>
    </message>
    <message>
        <source>no listed job or service is hit</source>
        <translation>列出的作业和服务均未受影响</translation>
    </message>
    <message>
        <source>redundancy is lost</source>
        <translation>已失去冗余</translation>
    </message>
    <message>
        <source>see the warnings</source>
        <translation>请查看警告</translation>
    </message>
    <message>
        <source>%1 stopped</source>
        <translation>%1 停止</translation>
    </message>
    <message>
        <source>%1 slowed</source>
        <translation>%1 变慢</translation>
    </message>
    <message>
        <source>dropped requests unknown</source>
        <translation>丢弃的请求数未知</translation>
    </message>
    <message>
        <source>%1 dead</source>
        <translation>%1 失效</translation>
    </message>
    <message>
        <source>%1 unlinked</source>
        <translation>%1断链</translation>
    </message>
    <message>
        <source>no faults</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>1 critical finding</source>
        <translation>1 个严重异常项</translation>
    </message>
    <message>
        <source>%1 critical findings</source>
        <translation>%1 个严重异常项</translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 个警告</translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation>%1 个警告</translation>
    </message>
    <message>
        <source>1 remark</source>
        <translation>1 个提示</translation>
    </message>
    <message>
        <source>%1 remarks</source>
        <translation>%1 个提示</translation>
    </message>
    <message>
        <source>1 suspect reading that no check judges</source>
        <translation>1 个没有检查项判定的可疑读数</translation>
    </message>
    <message>
        <source>%1 suspect readings that no check judges</source>
        <translation>%1 个没有检查项判定的可疑读数</translation>
    </message>
    <message>
        <source>No findings in what was checked</source>
        <translation>已检查的范围内未发现异常</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>On %1, %2 rose by as much as %3 (%4).</source>
        <translation>%1：%2 最多增加了 %3（%4）。</translation>
    </message>
    <message>
        <source>On %1, %2 (%4).</source>
        <translation>%1：%2（%4）。</translation>
    </message>
    <message>
        <source>On %1, %2: up to %3, since an unknown time (%4).</source>
        <translation>%1：%2 最高累计 %3，起始时间未知（%4）。</translation>
    </message>
    <message>
        <source>%1 in %4: the file does not say which host it is from. Name it after the host, or give --host.</source>
        <translation>%4 中的 %1：文件未说明来自哪台主机。请以主机名命名文件，或指定 --host。</translation>
    </message>
    <message>
        <source>%1 from %2: the cluster has no host of that name or alias.</source>
        <translation>来自 %2 的 %1：集群中没有该名称或别名的主机。</translation>
    </message>
    <message>
        <source>%1 from %2: several hosts have that name. Use the full one.</source>
        <translation>来自 %2 的 %1：有多台主机使用该名称。请使用全名。</translation>
    </message>
    <message>
        <source>%1 of %3 on %2: the cluster has no such GPU.</source>
        <translation>%2 上 %3 的 %1：集群中没有这个 GPU。</translation>
    </message>
    <message>
        <source>%1 of %3 on %2: the cluster file has other PCI addresses for that host&apos;s GPUs.</source>
        <translation>%2 上 %3 的 %1：集群文件中该主机的 GPU 使用其他 PCI 地址。</translation>
    </message>
    <message>
        <source>%1 of %3 on %2: no NIC there has that name or alias.</source>
        <translation>%2 上 %3 的 %1：该主机没有该名称或别名的网卡。</translation>
    </message>
    <message>
        <source>%1 of %3 on %2: virtual interfaces, which have no cable.</source>
        <translation>%2 上 %3 的 %1：这些是虚拟接口，没有线缆。</translation>
    </message>
    <message>
        <source>%1 of %3 in %4: the cluster has no switch of that name, alias or GUID. If the file names none, name it after the switch.</source>
        <translation>%4 中 %3 的 %1：集群中没有该名称、别名或 GUID 的交换机。若文件中未写交换机名，请以交换机名命名文件。</translation>
    </message>
    <message>
        <source>%1 of %3 on %2: the cluster file does not say which cable is at that port.</source>
        <translation>%2 上 %3 的 %1：集群文件未说明该端口接的是哪根线缆。</translation>
    </message>
    <message>
        <source>%1 of %3: no part has that GUID or LID among its &quot;ids&quot; in the cluster file.</source>
        <translation>%3 的 %1：集群文件中没有部件的“ids”包含该 GUID 或 LID。</translation>
    </message>
    <message>
        <source>%1 of %3 in %4: nothing says where that rank runs. Add the job&apos;s log with NCCL_DEBUG=INFO, or the job to the cluster.</source>
        <translation>%4 中 %3 的 %1：无从得知该 rank 在哪里运行。请添加启用 NCCL_DEBUG=INFO 的作业日志，或将该作业加入集群。</translation>
    </message>
    <message>
        <source>%1 of %3 in %4: no one job, service or replica fits that name or host.</source>
        <translation>%4 中 %3 的 %1：该名称或主机无法唯一对应到某个作业、服务或副本。</translation>
    </message>
    <message>
        <source>%1 of %3 in %4: the cluster has no one part of that name.</source>
        <translation>%4 中 %3 的 %1：该名称无法唯一对应到集群中的某个部件。</translation>
    </message>
    <message>
        <source>Xid %1</source>
        <translation>Xid %1</translation>
    </message>
    <message>
        <source>SXid %1</source>
        <translation>SXid %1</translation>
    </message>
    <message>
        <source>rank started</source>
        <translation>rank 启动</translation>
    </message>
    <message>
        <source>watchdog timeout</source>
        <translation>看门狗超时</translation>
    </message>
    <message>
        <source>rank failed</source>
        <translation>rank 失败</translation>
    </message>
    <message>
        <source>network error %1</source>
        <translation>网络错误 %1</translation>
    </message>
    <message>
        <source>port event</source>
        <translation>端口事件</translation>
    </message>
    <message>
        <source>trouble in the host</source>
        <translation>主机异常</translation>
    </message>
    <message>
        <source>The readings of %1 were placed by their file&apos;s path, such as %2.</source>
        <translation>%1 的读数是按文件路径（如 %2）确定归属的。</translation>
    </message>
    <message>
        <source>Readings were matched to %1 by position, since no NIC is called %2. Give the NICs aliases to be sure.</source>
        <translation>没有名为 %2 的网卡，因此按位置将读数匹配到 %1。为确保准确，请给网卡设置别名。</translation>
    </message>
    <message>
        <source>The ports of %1, such as %2, were matched to cables in order. Name the cables&apos; ports to be sure.</source>
        <translation>%1 的端口（如 %2）是按顺序匹配到线缆的。为确保准确，请写明线缆的端口。</translation>
    </message>
    <message>
        <source>Ranks such as %2 were taken to be those of %1, the only job that they fit.</source>
        <translation>%2 等 rank 被视为属于 %1，因为只有这个作业与之相符。</translation>
    </message>
    <message>
        <source>Xids on %1 count against the whole host, since no file says which GPU is %2. Add the output of &quot;nvidia-smi -q -x&quot; to tell.</source>
        <translation>没有文件说明 %2 是哪个 GPU，因此 %1 上的 Xid 按整台主机计。加入“nvidia-smi -q -x”的输出即可区分。</translation>
    </message>
    <message>
        <source>1 part is missing from the latest readings</source>
        <translation>最新读数中缺少 1 个部件</translation>
    </message>
    <message>
        <source>%1 parts are missing from the latest readings</source>
        <translation>最新读数中缺少 %1 个部件</translation>
    </message>
    <message>
        <source>1 finding on a device that matched nothing</source>
        <translation>未能匹配的设备上有 1 个异常项</translation>
    </message>
    <message>
        <source>%1 findings on devices that matched nothing</source>
        <translation>未能匹配的设备上有 %1 个异常项</translation>
    </message>
    <message>
        <source>No evidence: no reading matches a part of this cluster</source>
        <translation>没有证据：没有读数能匹配到此集群的部件</translation>
    </message>
    <message>
        <source>No evidence: no check has a reading to judge</source>
        <translation>没有证据：所有检查项都没有可判定的读数</translation>
    </message>
    <message>
        <source>The cluster has no GPUs or cables to check.</source>
        <translation>集群中没有可检查的 GPU 或线缆。</translation>
    </message>
    <message>
        <source>Checked %1; the rest is unknown.</source>
        <translation>已检查 %1；其余未知。</translation>
    </message>
    <message>
        <source>1 sample</source>
        <translation>1 个样本</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 个样本</translation>
    </message>
    <message>
        <source>1 event</source>
        <translation>1 个事件</translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation>%1 个事件</translation>
    </message>
    <message>
        <source>a device without a name</source>
        <translation>未命名设备</translation>
    </message>
    <message>
        <source>The latest readings leave out %1, last seen up to %2 earlier.</source>
        <translation>最新读数中缺少 %1，其上次出现最早在 %2 之前。</translation>
    </message>
    <message>
        <source>The latest readings leave out %1, which earlier ones had.</source>
        <translation>最新读数中缺少 %1，而之前的读数中有。</translation>
    </message>
    <message>
        <source>There are no readings of %1, although others in the same host have some. A device that has fallen off the bus looks like this.</source>
        <translation>没有 %1 的读数，而同一主机的其他设备有。设备从总线上掉落（掉卡）时就是这种现象。</translation>
    </message>
    <message>
        <source>There are no readings from %1. It may be down, or left out of the files.</source>
        <translation>没有来自 %1 的读数。它可能已宕机，也可能未包含在文件中。</translation>
    </message>
    <message>
        <source>There are no readings from %1. They may be down, or left out of the files.</source>
        <translation>没有来自 %1 的读数。它们可能已宕机，也可能未包含在文件中。</translation>
    </message>
    <message>
        <source>They name no host.</source>
        <translation>读数未注明主机。</translation>
    </message>
    <message>
        <source>They are from %1.</source>
        <translation>读数来自 %1。</translation>
    </message>
    <message>
        <source>They were taken at %1.</source>
        <translation>采集于 %1。</translation>
    </message>
    <message>
        <source>They run from %1 to %2.</source>
        <translation>时间范围为 %1 至 %2。</translation>
    </message>
    <message>
        <source>Checks run, with how many devices each judged: %1.</source>
        <translation>已执行的检查项及各自判定的设备数：%1。</translation>
    </message>
    <message>
        <source>Checks that had nothing to go on: %1.</source>
        <translation>缺少数据而未能执行的检查项：%1。</translation>
    </message>
    <message>
        <source>Read, but judged by no check: %1.</source>
        <translation>已读取，但没有检查项判定：%1。</translation>
    </message>
    <message>
        <source>Not read: %1, such as %2.</source>
        <translation>未读取：%1，如 %2。</translation>
    </message>
    <message>
        <source>1 other series</source>
        <translation>1 个其他序列</translation>
    </message>
    <message>
        <source>%1 other series</source>
        <translation>%1 个其他序列</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>healthy</source>
        <translation>健康</translation>
    </message>
    <message>
        <source>info</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>GPU temperature</source>
        <translation>GPU 温度</translation>
    </message>
    <message>
        <source>GPU throttled</source>
        <translation>GPU 降频</translation>
    </message>
    <message>
        <source>link down</source>
        <translation>链路断开</translation>
    </message>
    <message>
        <source>link slow</source>
        <translation>链路降速</translation>
    </message>
    <message>
        <source>Xid</source>
        <translation>Xid</translation>
    </message>
    <message>
        <source>GPU memory errors</source>
        <translation>GPU 显存错误</translation>
    </message>
    <message>
        <source>GPU lost</source>
        <translation>GPU 掉卡</translation>
    </message>
    <message>
        <source>PCIe downgraded</source>
        <translation>PCIe 降级</translation>
    </message>
    <message>
        <source>NVLink errors</source>
        <translation>NVLink 错误</translation>
    </message>
    <message>
        <source>host down</source>
        <translation>主机宕机</translation>
    </message>
    <message>
        <source>link flapping</source>
        <translation>链路闪断</translation>
    </message>
    <message>
        <source>symbol errors</source>
        <translation>符号错误</translation>
    </message>
    <message>
        <source>FEC trend</source>
        <translation>FEC 趋势</translation>
    </message>
    <message>
        <source>optical power</source>
        <translation>光功率</translation>
    </message>
    <message>
        <source>discards</source>
        <translation>报文丢弃</translation>
    </message>
    <message>
        <source>PFC pause</source>
        <translation>PFC 暂停</translation>
    </message>
    <message>
        <source>ECN marks</source>
        <translation>ECN 标记</translation>
    </message>
    <message>
        <source>queue depth</source>
        <translation>队列深度</translation>
    </message>
    <message>
        <source>ECMP imbalance</source>
        <translation>ECMP 负载不均</translation>
    </message>
    <message>
        <source>low bus bandwidth</source>
        <translation>总线带宽偏低</translation>
    </message>
    <message>
        <source>step jitter</source>
        <translation>迭代耗时抖动</translation>
    </message>
    <message>
        <source>straggler</source>
        <translation>慢节点</translation>
    </message>
    <message>
        <source>collective failed</source>
        <translation>集合通信失败</translation>
    </message>
    <message>
        <source>slow first token</source>
        <translation>首 token 慢</translation>
    </message>
    <message>
        <source>KV cache full</source>
        <translation>KV 缓存已满</translation>
    </message>
    <message>
        <source>GPU memory temperature</source>
        <translation>GPU 显存温度</translation>
    </message>
    <message>
        <source>GPU clock</source>
        <translation>GPU 频率</translation>
    </message>
    <message>
        <source>GPU memory clock</source>
        <translation>GPU 显存频率</translation>
    </message>
    <message>
        <source>GPU clock events</source>
        <translation>GPU 时钟事件</translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation>GPU 功耗</translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation>GPU 利用率</translation>
    </message>
    <message>
        <source>GPU engine activity</source>
        <translation>GPU 引擎活跃度</translation>
    </message>
    <message>
        <source>GPU memory in use</source>
        <translation>GPU 显存用量</translation>
    </message>
    <message>
        <source>last Xid</source>
        <translation>最近一次 Xid</translation>
    </message>
    <message>
        <source>double-bit ECC errors</source>
        <translation>双比特 ECC 错误</translation>
    </message>
    <message>
        <source>rows remapped after uncorrectable errors</source>
        <translation>因不可纠正错误重映射的行数</translation>
    </message>
    <message>
        <source>row remapping failed</source>
        <translation>行重映射失败</translation>
    </message>
    <message>
        <source>PCIe replays</source>
        <translation>PCIe 重传</translation>
    </message>
    <message>
        <source>NVLink flit CRC errors</source>
        <translation>NVLink flit CRC 错误</translation>
    </message>
    <message>
        <source>NVLink data CRC errors</source>
        <translation>NVLink 数据 CRC 错误</translation>
    </message>
    <message>
        <source>NVLink replays</source>
        <translation>NVLink 重传</translation>
    </message>
    <message>
        <source>NVLink recoveries</source>
        <translation>NVLink 恢复次数</translation>
    </message>
    <message>
        <source>port active</source>
        <translation>端口激活</translation>
    </message>
    <message>
        <source>interface up</source>
        <translation>接口启用</translation>
    </message>
    <message>
        <source>carrier</source>
        <translation>载波</translation>
    </message>
    <message>
        <source>link rate</source>
        <translation>链路速率</translation>
    </message>
    <message>
        <source>times the link went down</source>
        <translation>链路断开次数</translation>
    </message>
    <message>
        <source>receive errors</source>
        <translation>接收错误</translation>
    </message>
    <message>
        <source>discarded packets</source>
        <translation>丢弃的报文</translation>
    </message>
    <message>
        <source>transmit wait</source>
        <translation>发送等待</translation>
    </message>
    <message>
        <source>PFC pause sent</source>
        <translation>发出的 PFC 暂停</translation>
    </message>
    <message>
        <source>PFC pause received</source>
        <translation>收到的 PFC 暂停</translation>
    </message>
    <message>
        <source>bytes sent</source>
        <translation>发送字节数</translation>
    </message>
    <message>
        <source>bytes received</source>
        <translation>接收字节数</translation>
    </message>
    <message>
        <source>GPU needs a reset</source>
        <translation>GPU 需要复位</translation>
    </message>
    <message>
        <source>tensor core activity</source>
        <translation>Tensor Core 活跃度</translation>
    </message>
    <message>
        <source>GPU memory activity</source>
        <translation>GPU 显存活跃度</translation>
    </message>
    <message>
        <source>single-bit ECC errors</source>
        <translation>单比特 ECC 错误</translation>
    </message>
    <message>
        <source>PCIe width</source>
        <translation>PCIe 宽度</translation>
    </message>
    <message>
        <source>greatest PCIe width</source>
        <translation>PCIe 最大宽度</translation>
    </message>
    <message>
        <source>PCIe generation</source>
        <translation>PCIe 代际</translation>
    </message>
    <message>
        <source>greatest PCIe generation</source>
        <translation>PCIe 最高代际</translation>
    </message>
    <message>
        <source>NVLink up</source>
        <translation>NVLink 连通</translation>
    </message>
    <message>
        <source>packets sent</source>
        <translation>发送报文数</translation>
    </message>
    <message>
        <source>packets received</source>
        <translation>接收报文数</translation>
    </message>
    <message>
        <source>rate of sending</source>
        <translation>发送速率</translation>
    </message>
    <message>
        <source>rate of receiving</source>
        <translation>接收速率</translation>
    </message>
    <message>
        <source>packets discarded on receipt</source>
        <translation>接收时丢弃的报文</translation>
    </message>
    <message>
        <source>pause frames sent</source>
        <translation>发出的暂停帧</translation>
    </message>
    <message>
        <source>pause frames received</source>
        <translation>收到的暂停帧</translation>
    </message>
    <message>
        <source>pause storm</source>
        <translation>PFC 风暴</translation>
    </message>
    <message>
        <source>pause storms detected</source>
        <translation>检测到的 PFC 风暴</translation>
    </message>
    <message>
        <source>packets marked with ECN</source>
        <translation>带 ECN 标记的报文</translation>
    </message>
    <message>
        <source>congestion notifications sent</source>
        <translation>发出的拥塞通知</translation>
    </message>
    <message>
        <source>congestion notifications received</source>
        <translation>收到的拥塞通知</translation>
    </message>
    <message>
        <source>peak queue depth</source>
        <translation>队列深度峰值</translation>
    </message>
    <message>
        <source>link error recoveries</source>
        <translation>链路错误恢复次数</translation>
    </message>
    <message>
        <source>link integrity errors</source>
        <translation>链路完整性错误</translation>
    </message>
    <message>
        <source>errors corrected by FEC</source>
        <translation>FEC 已纠正错误</translation>
    </message>
    <message>
        <source>errors that FEC could not correct</source>
        <translation>FEC 不可纠正错误</translation>
    </message>
    <message>
        <source>bit error rate before FEC</source>
        <translation>FEC 纠前误码率</translation>
    </message>
    <message>
        <source>bit error rate after FEC</source>
        <translation>FEC 纠后误码率</translation>
    </message>
    <message>
        <source>light received</source>
        <translation>接收光功率</translation>
    </message>
    <message>
        <source>light sent</source>
        <translation>发送光功率</translation>
    </message>
    <message>
        <source>the module&apos;s lower limit of light</source>
        <translation>光模块收光下限</translation>
    </message>
    <message>
        <source>the module&apos;s upper limit of light</source>
        <translation>光模块收光上限</translation>
    </message>
    <message>
        <source>module temperature</source>
        <translation>光模块温度</translation>
    </message>
    <message>
        <source>step time</source>
        <translation>迭代耗时</translation>
    </message>
    <message>
        <source>FLOPs a step</source>
        <translation>每迭代 FLOPs</translation>
    </message>
    <message>
        <source>peak FLOPS of a GPU</source>
        <translation>单 GPU 峰值 FLOPS</translation>
    </message>
    <message>
        <source>message size</source>
        <translation>消息大小</translation>
    </message>
    <message>
        <source>time computing</source>
        <translation>计算耗时</translation>
    </message>
    <message>
        <source>time waiting</source>
        <translation>等待耗时</translation>
    </message>
    <message>
        <source>bus bandwidth</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>requests running</source>
        <translation>处理中的请求</translation>
    </message>
    <message>
        <source>requests waiting</source>
        <translation>排队中的请求</translation>
    </message>
    <message>
        <source>KV cache in use</source>
        <translation>KV 缓存用量</translation>
    </message>
    <message>
        <source>prefix cache hits</source>
        <translation>前缀缓存命中</translation>
    </message>
    <message>
        <source>prompt tokens</source>
        <translation>输入 token 数</translation>
    </message>
    <message>
        <source>time to first token, in all</source>
        <translation>首 token 累计耗时</translation>
    </message>
    <message>
        <source>first tokens</source>
        <translation>首 token 数</translation>
    </message>
    <message>
        <source>time of requests, in all</source>
        <translation>请求累计耗时</translation>
    </message>
    <message>
        <source>requests finished</source>
        <translation>已完成的请求</translation>
    </message>
    <message>
        <source>generated tokens</source>
        <translation>生成 token 数</translation>
    </message>
    <message>
        <source>p99 time to first token</source>
        <translation>p99 首 token 时延</translation>
    </message>
    <message>
        <source>p99 time between tokens</source>
        <translation>p99 token 间时延</translation>
    </message>
    <message>
        <source>exporter up</source>
        <translation>exporter 在线</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation>%1 MiB</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>%1 dBm</source>
        <translation>%1 dBm</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>有变化</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>cleared</source>
        <translation>已消除</translation>
    </message>
    <message>
        <source>the same</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>异常项</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来自</translation>
    </message>
    <message>
        <source>From snapshot %1 (%2) to snapshot %3 (%4)</source>
        <translation>从快照 %1（%2）到快照 %3（%4）</translation>
    </message>
    <message>
        <source>Findings: %1 new, %2 changed, %3 gone without data, %4 cleared, %5 the same.</source>
        <translation>异常项：新增 %1 个，有变化 %2 个，因无数据而消失 %3 个，已消除 %4 个，未变 %5 个。</translation>
    </message>
    <message>
        <source>Nothing shows that this is fixed: %1</source>
        <translation>没有证据表明已修复：%1</translation>
    </message>
    <message>
        <source>No longer so: %1</source>
        <translation>已不再如此：%1</translation>
    </message>
    <message>
        <source>%1 Before (%2): %3</source>
        <translation>%1此前（%2）：%3</translation>
    </message>
    <message>
        <source>%1, priority or lane %2</source>
        <translation>%1，优先级或通道 %2</translation>
    </message>
    <message>
        <source>%1: %2 rose by at least %3; the counter was reset.</source>
        <translation>%1：%2 至少增加 %3；计数器曾被清零。</translation>
    </message>
    <message>
        <source>%1: %2 rose by %3.</source>
        <translation>%1：%2 增加 %3。</translation>
    </message>
    <message>
        <source>%1 (observed)</source>
        <translation>%1（观测到）</translation>
    </message>
    <message>
        <source>These figures come from a fluid model, not from measurement. Hash collisions, queues, congestion control and latency are left out, so ECMP figures are a best case. Workloads that share a link always collide, which is a worst case. A lost NIC&apos;s traffic all moves to one neighbour, though a library may spread it wider. Time to first token is estimated from a single queue. Writing checkpoints puts no load on the fabric.</source>
        <translation>这些数字来自流体模型，并非实测。模型不考虑哈希冲突、队列、拥塞控制和时延，因此 ECMP 的数字是最好情况。共用链路的工作负载总是同时争用，这是最坏情况。失效网卡的流量全部转移到一张相邻网卡，而通信库实际可能分散得更开。TTFT 按单队列估算。写检查点不计入网络负载。</translation>
    </message>
    <message>
        <source>as before</source>
        <translation>速度不变</translation>
    </message>
    <message>
        <source>%1 tokens/s lost.</source>
        <translation>每秒损失 %1 token。</translation>
    </message>
    <message>
        <source>It cannot write checkpoints, so a crash would lose more and more work.</source>
        <translation>无法写入检查点，一旦崩溃，损失的进度会越来越多。</translation>
    </message>
    <message>
        <source>Stalls for %1, then runs %2.</source>
        <translation>停顿 %1 后继续运行，%2。</translation>
    </message>
    <message>
        <source>Runs %1.</source>
        <translation>继续运行，%1。</translation>
    </message>
    <message>
        <source>Stops: its GPU is dead.</source>
        <translation>停止：其 GPU 失效。</translation>
    </message>
    <message>
        <source>Stops: all its GPUs are dead.</source>
        <translation>停止：其 GPU 全部失效。</translation>
    </message>
    <message>
        <source>Stops: one of its GPUs is dead.</source>
        <translation>停止：有 1 个 GPU 失效。</translation>
    </message>
    <message>
        <source>Stops: %1 of its GPUs are dead.</source>
        <translation>停止：有 %1 个 GPU 失效。</translation>
    </message>
    <message>
        <source>Stops: an NVLink domain that it needs is dead.</source>
        <translation>停止：所需的一个 NVLink 域失效。</translation>
    </message>
    <message>
        <source>Stops: some of its traffic has no path.</source>
        <translation>停止：部分流量无路径。</translation>
    </message>
    <message>
        <source>Stops: its traffic is stuck.</source>
        <translation>停止：流量被阻塞。</translation>
    </message>
    <message>
        <source>Stops: it cannot read its dataset.</source>
        <translation>停止：无法读取数据集。</translation>
    </message>
    <message>
        <source>Stops: it cannot write the checkpoints that it requires.</source>
        <translation>停止：无法写入必需的检查点。</translation>
    </message>
    <message>
        <source>Stops.</source>
        <translation>停止。</translation>
    </message>
    <message>
        <source>Restarts in place, then runs %1.</source>
        <translation>原地重启后继续运行，%1。</translation>
    </message>
    <message>
        <source>Restarts with the spare %1 in place of %2.</source>
        <translation>用备机 %1 替换 %2 后重启。</translation>
    </message>
    <message>
        <source>Restarts with the spares %1 in place of %2.</source>
        <translation>用备机 %1 替换 %2 后重启。</translation>
    </message>
    <message>
        <source>Restarts smaller, on %1 of its %2.</source>
        <translation>缩容重启，使用原有 %2 中的 %1 个。</translation>
    </message>
    <message>
        <source>Stays down until the repair.</source>
        <translation>修复前持续中断。</translation>
    </message>
    <message>
        <source>The GPU-hours lost are unknown.</source>
        <translation>损失的 GPU 小时未知。</translation>
    </message>
    <message>
        <source>1 GPU-hour</source>
        <translation>1 GPU 小时</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU 小时</translation>
    </message>
    <message>
        <source>Going back to the checkpoint costs %1, on top of the wait.</source>
        <translation>除等待时间外，回退到检查点还要损失 %1。</translation>
    </message>
    <message>
        <source>Going back to the checkpoint costs %1.</source>
        <translation>回退到检查点损失 %1。</translation>
    </message>
    <message>
        <source>Aborts: its connections break.</source>
        <translation>异常退出：连接断开。</translation>
    </message>
    <message>
        <source>Rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>所在排</translation>
    </message>
    <message>
        <source>%1; needs %2</source>
        <translation>%1；需要 %2 路</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>柜内设备</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>别名</translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation>NVLink</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>备机</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>型号/模型</translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation>PCI 地址</translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation>%1，rank %2</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>NIC</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>Uses now</source>
        <translation>当前使用</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>no cable</source>
        <translation>未接线</translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation>适配器</translation>
    </message>
    <message>
        <source>Busiest link</source>
        <translation>最忙链路</translation>
    </message>
    <message>
        <source>To</source>
        <translation>连到</translation>
    </message>
    <message>
        <source>%1, port %2</source>
        <translation>%1，端口 %2</translation>
    </message>
    <message>
        <source>Link use</source>
        <translation>链路利用率</translation>
    </message>
    <message>
        <source>carries no transit traffic</source>
        <translation>不承载转发流量</translation>
    </message>
    <message>
        <source>In this link</source>
        <translation>同一链路内</translation>
    </message>
    <message>
        <source>Egresses</source>
        <translation>存储出口</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Used for %1</source>
        <translation>用于%1</translation>
    </message>
    <message>
        <source>System</source>
        <translation>存储系统</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>Healthy p99 TTFT</source>
        <translation>无故障 p99 TTFT</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>%1 of %2 requests/s</source>
        <translation>%1 / %2 请求/s</translation>
    </message>
    <message>
        <source>KV shard</source>
        <translation>KV 分片</translation>
    </message>
    <message>
        <source>Healthy step</source>
        <translation>无故障迭代耗时</translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation>检查点间隔</translation>
    </message>
    <message>
        <source>Checkpoints to</source>
        <translation>检查点写入</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>关键租户</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>联系人</translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation>无损</translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation>看门狗</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>降至 %1</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>失效</translation>
    </message>
    <message>
        <source>no link</source>
        <translation>断链</translation>
    </message>
    <message>
        <source>1 request/s</source>
        <translation>1 请求/s</translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation>%1 请求/s</translation>
    </message>
    <message>
        <source>clears %1</source>
        <translation>消除 %1</translation>
    </message>
    <message>
        <source>loses less when %1 fails</source>
        <translation>%1 故障时损失更小</translation>
    </message>
    <message>
        <source>changes places with %1</source>
        <translation>与 %1 互换位置</translation>
    </message>
    <message>
        <source>the same GPUs, ranks reordered</source>
        <translation>GPU 不变，重排 rank</translation>
    </message>
    <message>
        <source>better</source>
        <translation>更好</translation>
    </message>
    <message>
        <source>worse</source>
        <translation>更差</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Rule errors</source>
        <translation>规则错误</translation>
    </message>
    <message>
        <source>Rule warnings</source>
        <translation>规则警告</translation>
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
        <source>GPUs stopped a year, of work with no known cost</source>
        <translation>代价未知的业务每年停止的 GPU</translation>
    </message>
    <message>
        <source>Worst rack, feed or group: GPUs stopped</source>
        <translation>最差的机柜、供电或风险组：停止的 GPU</translation>
    </message>
    <message>
        <source>Worst rack, feed or group: requests/s dropped</source>
        <translation>最差的机柜、供电或风险组：每秒丢弃请求</translation>
    </message>
    <message>
        <source>Traffic that leaves its leaf</source>
        <translation>跨 Leaf 流量</translation>
    </message>
    <message>
        <source>Traffic across cores</source>
        <translation>跨 Core 流量</translation>
    </message>
    <message>
        <source>Worst healthy stretch of a job</source>
        <translation>作业最差的无故障拥塞倍数</translation>
    </message>
    <message>
        <source>Worst healthy stretch of a service</source>
        <translation>服务最差的无故障拥塞倍数</translation>
    </message>
    <message>
        <source>Healthy stretch of %1</source>
        <translation>%1 的无故障拥塞倍数</translation>
    </message>
    <message>
        <source>the %1 pool of %2</source>
        <translation>%2 的 %1 副本池</translation>
    </message>
    <message>
        <source>%1 stays for %2, which is to be kept where it is.</source>
        <translation>%2 仍违反 %1：已指定其保持原位。</translation>
    </message>
    <message>
        <source>%1 stays for %2: no equal hosts or order of ranks were found that would clear it.</source>
        <translation>%2 仍违反 %1：未找到能消除该违规的同等主机或 rank 顺序。</translation>
    </message>
    <message>
        <source>%1 stays for %2: the best move found would slow %3 even without a fault.</source>
        <translation>%2 仍违反 %1：找到的最佳迁移方案即使没有故障也会使 %3 变慢。</translation>
    </message>
    <message>
        <source>%1 stays for %2: the best move found would add a violation of %3.</source>
        <translation>%2 仍违反 %1：找到的最佳迁移方案会新增 %3 违规。</translation>
    </message>
    <message>
        <source>%1 stays for %2: the search reached its limit before trying it.</source>
        <translation>%2 仍违反 %1：还未尝试，搜索就已达到上限。</translation>
    </message>
    <message>
        <source>There are no jobs or services to place.</source>
        <translation>没有可放置的作业或服务。</translation>
    </message>
    <message>
        <source>1 violation remains.</source>
        <translation>仍有 1 项违规。</translation>
    </message>
    <message>
        <source>%1 violations remain.</source>
        <translation>仍有 %1 项违规。</translation>
    </message>
    <message>
        <source>No move was found that clears a violation or lowers the risk noticeably.</source>
        <translation>未找到能消除违规或明显降低风险的迁移方案。</translation>
    </message>
    <message>
        <source>Moving work on %1 lowers the yearly risk.</source>
        <translation>迁移 %1上的业务可降低年度风险。</translation>
    </message>
    <message>
        <source>Moving work on %1 clears 1 violation.</source>
        <translation>迁移 %1上的业务可消除 1 项违规。</translation>
    </message>
    <message>
        <source>Moving work on %1 clears %2 violations.</source>
        <translation>迁移 %1上的业务可消除 %2 项违规。</translation>
    </message>
    <message>
        <source>In exchange, a yearly risk rises.</source>
        <translation>代价是某项年度风险上升。</translation>
    </message>
    <message>
        <source>No healthy stretch gets worse.</source>
        <translation>无故障拥塞倍数均不会变差。</translation>
    </message>
    <message>
        <source>Spares are exchanged one for one: work goes to %1, and %2 will be spare.</source>
        <translation>备机一换一：业务迁到 %1，%2 改作备机。</translation>
    </message>
    <message>
        <source>The search reached its limit. Placing the result again may find more.</source>
        <translation>搜索已达到上限。对结果再做一次放置，可能找到更多改进。</translation>
    </message>
    <message>
        <source>These need other hardware or settings, not a move: %1.</source>
        <translation>以下违规需要调整硬件或设置，迁移无法解决：%1。</translation>
    </message>
    <message>
        <source>The cabling is approximate, and so are the stretch and the traffic.</source>
        <translation>布线是近似的，因此拥塞倍数和流量也是近似值。</translation>
    </message>
    <message>
        <source>The cost of stopping a job without a checkpoint, or a service without rates, is unknown. Such work is judged by how often it stops.</source>
        <translation>没有检查点的作业或未给出速率的服务，其停止的代价未知。这类业务按停止的频率评判。</translation>
    </message>
    <message>
        <source>%1 goes down</source>
        <translation>%1 中断</translation>
    </message>
    <message>
        <source>%1 go down</source>
        <translation>%1 中断</translation>
    </message>
    <message>
        <source>%1 restarts</source>
        <translation>%1 重启</translation>
    </message>
    <message>
        <source>%1 restart</source>
        <translation>%1 重启</translation>
    </message>
    <message>
        <source>%1 sheds requests</source>
        <translation>%1 丢弃请求</translation>
    </message>
    <message>
        <source>%1 shed requests</source>
        <translation>%1 丢弃请求</translation>
    </message>
    <message>
        <source>%1 loses capacity</source>
        <translation>%1 容量下降</translation>
    </message>
    <message>
        <source>%1 lose capacity</source>
        <translation>%1 容量下降</translation>
    </message>
    <message>
        <source>%1 runs %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 run up to %2</source>
        <translation>%1 最多%2</translation>
    </message>
    <message>
        <source>%1 stalls</source>
        <translation>%1 停顿</translation>
    </message>
    <message>
        <source>%1 stall</source>
        <translation>%1 停顿</translation>
    </message>
    <message>
        <source>%1 is degraded</source>
        <translation>%1 降级</translation>
    </message>
    <message>
        <source>%1 are degraded</source>
        <translation>%1 降级</translation>
    </message>
    <message>
        <source>%1 cannot write checkpoints</source>
        <translation>%1 无法写入检查点</translation>
    </message>
    <message>
        <source>%1 cannot load its model</source>
        <translation>%1 无法加载模型</translation>
    </message>
    <message>
        <source>%1 cannot load their model</source>
        <translation>%1 无法加载模型</translation>
    </message>
    <message>
        <source>Its cost has not been worked out: open the scenario, %1, to see it.</source>
        <translation>代价尚未计算：请打开场景（%1）查看。</translation>
    </message>
    <message>
        <source>%1 GPU-hours lost</source>
        <translation>损失 %1 GPU 小时</translation>
    </message>
    <message>
        <source>With %1, harm to work is unknown, since no job or service is listed.</source>
        <translation>若 %1，业务损害未知，因为未列出作业或服务。</translation>
    </message>
    <message>
        <source>With %1: %2. Harm to work is unknown, since no job or service is listed.</source>
        <translation>若 %1：%2。业务损害未知，因为未列出作业或服务。</translation>
    </message>
    <message>
        <source>With %1, none of the work listed today is worse off.</source>
        <translation>若 %1，目前列出的业务都不会变差。</translation>
    </message>
    <message>
        <source>With %1, %2.</source>
        <translation>若 %1，则 %2。</translation>
    </message>
    <message>
        <source>With %1, %2: %3.</source>
        <translation>若 %1，则 %2：%3。</translation>
    </message>
    <message>
        <source>The model takes the cabling as given, and can only show the next failure there.</source>
        <translation>模型以现有布线为前提，只能显示该处再出故障的后果。</translation>
    </message>
    <message>
        <source>The model follows the cluster&apos;s QoS, and can only show what congestion there may lead to.</source>
        <translation>模型按集群级 QoS 计算，只能显示该处拥塞可能导致的后果。</translation>
    </message>
    <message>
        <source>The model has no queues, and can only show what congestion may lead to.</source>
        <translation>模型不含队列，只能显示拥塞可能导致的后果。</translation>
    </message>
    <message>
        <source>The model cannot show what this costs, since the file has no part to put a fault on.</source>
        <translation>模型无法显示其代价，因为文件中没有可施加故障的部件。</translation>
    </message>
    <message>
        <source>With no fault at all, the traffic of this work takes up to %1 as long as on a free fabric.</source>
        <translation>即使没有任何故障，该业务的通信耗时最多也是无拥塞网络上的 %1。</translation>
    </message>
    <message>
        <source>All training since the start is lost.</source>
        <translation>启动以来的训练进度全部丢失。</translation>
    </message>
    <message>
        <source>%1 has only one feed, %2.</source>
        <translation>%1 只有一路供电：%2。</translation>
    </message>
    <message>
        <source>%1 have only one feed, %2.</source>
        <translation>%1 只有一路供电：%2。</translation>
    </message>
    <message>
        <source>Add a second feed that can carry the rack alone.</source>
        <translation>增加第二路能独立带起该机柜的供电。</translation>
    </message>
    <message>
        <source>%1 needs every one of its feeds, %2.</source>
        <translation>%1 的每一路供电都不可缺少：%2。</translation>
    </message>
    <message>
        <source>%1 need every one of their feeds, %2.</source>
        <translation>%1 的每一路供电都不可缺少：%2。</translation>
    </message>
    <message>
        <source>Add a feed, or lighten the rack until it needs one fewer.</source>
        <translation>增加一路供电，或降低机柜负载，使其少一路也能运行。</translation>
    </message>
    <message>
        <source>The cables of %1 and %2 are crossed: they land on %3 and %4, and those of the pod&apos;s other hosts the other way round.</source>
        <translation>%1 和 %2 的线缆接反了：它们分别接在 %3 和 %4，而同 Pod 的其他主机正好相反。</translation>
    </message>
    <message>
        <source>Swap the two cables at the host.</source>
        <translation>在主机侧对调这两根线缆。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 改接到 %2</translation>
    </message>
    <message>
        <source>On another rail&apos;s leaf than the same NIC of the pod&apos;s other hosts: %1.</source>
        <translation>与同 Pod 其他主机的同位网卡相比，以下网卡接到了别的轨道的 Leaf：%1。</translation>
    </message>
    <message>
        <source>Move the cable of %1.</source>
        <translation>调整线缆：%1。</translation>
    </message>
    <message>
        <source>No cable at %1, though its peers have %3 there.</source>
        <translation>%1 未接线，而同类在该处有 %3。</translation>
    </message>
    <message>
        <source>Only %2 at %1, though its peers have %3 there.</source>
        <translation>%1 只有 %2，而同类在该处有 %3。</translation>
    </message>
    <message>
        <source>Check the cable, its transceivers and the device at each end, and connect what is absent. If the design means it, waive this.</source>
        <translation>检查线缆、光模块和两端设备，补上缺少的连接。若设计本就如此，请豁免此项。</translation>
    </message>
    <message>
        <source>The groups of %1 are joined by %2, and most other pairs of groups by %3.</source>
        <translation>%1 所在的组之间有 %2，而其他多数组之间有 %3。</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 cables that its peers have inside their group.</source>
        <translation>%1 在组内只有 %2 根线缆，而同类有 %3 根。</translation>
    </message>
    <message>
        <source>%1 each have %2 of the %3 cables that their peers have inside their group.</source>
        <translation>%1 在组内各只有 %2 根线缆，而同类有 %3 根。</translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 uplinks that its peers have.</source>
        <translation>%1 只有 %2 条上行链路，而同类有 %3 条。</translation>
    </message>
    <message>
        <source>%1 each have %2 of the %3 uplinks that their peers have.</source>
        <translation>%1 各只有 %2 条上行链路，而同类有 %3 条。</translation>
    </message>
    <message>
        <source>%1 The missing one leads to %2.</source>
        <translation>%1缺少的链路应连到 %2。</translation>
    </message>
    <message>
        <source>%1 The missing ones lead to %2.</source>
        <translation>%1缺少的链路应连到 %2。</translation>
    </message>
    <message>
        <source>%1 runs at %2, and its peers at %3.</source>
        <translation>%1 的速率为 %2，而同类为 %3。</translation>
    </message>
    <message>
        <source>%1 run at %2, and their peers at %3.</source>
        <translation>%1 的速率为 %2，而同类为 %3。</translation>
    </message>
    <message>
        <source>Reseat or replace the cable and its transceivers, and check the speed and width that both ports are set to.</source>
        <translation>重新插拔或更换线缆及光模块，并检查两端端口设置的速率和宽度。</translation>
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
        <source>storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>The priorities of %1 traffic map to one queue, TC %2.</source>
        <translation>%1流量的优先级映射到同一队列 TC %2。</translation>
    </message>
    <message>
        <source>Give each of these priorities a &quot;tc&quot; of its own.</source>
        <translation>为这些优先级分别设置独立的“tc”。</translation>
    </message>
    <message>
        <source>Priority %2 carries %1 traffic, so a burst of one delays the rest.</source>
        <translation>优先级 %2 同时承载%1流量，一类流量突发就会拖慢其余流量。</translation>
    </message>
    <message>
        <source>Give each class a priority and a TC of its own, under &quot;classes&quot; in &quot;qos&quot;. Training and storage are both taken to have priority 3 unless the file says otherwise.</source>
        <translation>在“qos”的“classes”下，为每类流量分配独立的优先级和 TC。除非文件另有说明，训练和存储都视为使用优先级 3。</translation>
    </message>
    <message>
        <source>Lossless priority %1 pauses at %2, but ECN marks every packet only at %3.</source>
        <translation>无损优先级 %1 在 %2 时就触发 PFC 暂停，而 ECN 要到 %3 才标记全部报文。</translation>
    </message>
    <message>
        <source>Lossless priority %1 pauses at %2, and has no ECN.</source>
        <translation>无损优先级 %1 在 %2 时触发 PFC 暂停，且未配置 ECN。</translation>
    </message>
    <message>
        <source>Set &quot;kmin&quot; and &quot;kmax&quot; well below %1, so that senders slow down before the switch has to pause them.</source>
        <translation>将“kmin”和“kmax”设得远低于 %1，让发送方在交换机不得不暂停之前先降速。</translation>
    </message>
    <message>
        <source>Priority %2 is lossless on %1, but lossy on a neighbour.</source>
        <translation>优先级 %2 在 %1 上是无损的，在某个邻居上却是有损的。</translation>
    </message>
    <message>
        <source>Priority %2 is lossy on %1, but lossless on a neighbour.</source>
        <translation>优先级 %2 在 %1 上是有损的，在某个邻居上却是无损的。</translation>
    </message>
    <message>
        <source>The PFC watchdog is on at %1, but off at a neighbour.</source>
        <translation>PFC 看门狗在 %1 上已开启，在某个邻居上却未开启。</translation>
    </message>
    <message>
        <source>The PFC watchdog is off at %1, but on at a neighbour.</source>
        <translation>PFC 看门狗在 %1 上未开启，在某个邻居上却已开启。</translation>
    </message>
    <message>
        <source>The %3 of priority %2 is %4 on %1, but %5 on a neighbour.</source>
        <translation>优先级 %2 的 %3 在 %1 上为 %4，在某个邻居上却为 %5。</translation>
    </message>
    <message>
        <source>CNP has priority %1, as %2 traffic does, so congestion notices wait behind data.</source>
        <translation>CNP 与%2流量同用优先级 %1，拥塞通知会排在数据之后。</translation>
    </message>
    <message>
        <source>Give CNP a priority of its own, usually 6, and serve it first.</source>
        <translation>为 CNP 分配独立的优先级（通常为 6），并优先调度。</translation>
    </message>
    <message>
        <source>The critical tenants %1 share lossless priority %2, and there is no PFC watchdog.</source>
        <translation>关键租户 %1 共用无损优先级 %2，且没有 PFC 看门狗。</translation>
    </message>
    <message>
        <source>Turn the PFC watchdog on (&quot;watchdog&quot; in &quot;qos&quot;), or give each critical tenant&apos;s work a &quot;priority&quot; of its own.</source>
        <translation>开启 PFC 看门狗（“qos”中的“watchdog”），或为每个关键租户的业务设置独立的“priority”。</translation>
    </message>
    <message>
        <source>Give both ends of each cable the same PFC and ECN settings. Only the first difference is named, and a device&apos;s own &quot;qos&quot; inherits nothing from the cluster&apos;s.</source>
        <translation>让每根线缆两端的 PFC 和 ECN 设置一致。这里只列出第一处差异；设备自己的“qos”不会继承集群的任何设置。</translation>
    </message>
    <message>
        <source>the file has no &quot;qos&quot;</source>
        <translation>文件中没有“qos”</translation>
    </message>
    <message>
        <source>no job is listed</source>
        <translation>未列出作业</translation>
    </message>
    <message>
        <source>no service is listed</source>
        <translation>未列出服务</translation>
    </message>
    <message>
        <source>no job or service has a tenant</source>
        <translation>作业和服务都未指定租户</translation>
    </message>
    <message>
        <source>no cable is listed</source>
        <translation>未列出线缆</translation>
    </message>
    <message>
        <source>the racks are not given</source>
        <translation>未给出机柜</translation>
    </message>
    <message>
        <source>the racks&apos; feeds are not given</source>
        <translation>未给出机柜的供电线路</translation>
    </message>
    <message>
        <source>the &quot;rps&quot; of the service or of its replicas is not given</source>
        <translation>未给出服务或其副本的“rps”</translation>
    </message>
    <message>
        <source>the &quot;kv&quot; of the decode replicas is not given</source>
        <translation>未给出 Decode 副本的“kv”</translation>
    </message>
    <message>
        <source>where checkpoints go is not given</source>
        <translation>未给出检查点的写入位置</translation>
    </message>
    <message>
        <source>the priority of CNP is not given</source>
        <translation>未给出 CNP 的优先级</translation>
    </message>
    <message>
        <source>the &quot;xoff&quot; or &quot;kmax&quot; of a lossless priority is not given</source>
        <translation>未给出某个无损优先级的“xoff”或“kmax”</translation>
    </message>
    <message>
        <source>there are too few peers to compare with</source>
        <translation>可供比较的同类太少</translation>
    </message>
    <message>
        <source>the cabling is approximate</source>
        <translation>布线是近似的</translation>
    </message>
    <message>
        <source>nothing is known of an assumed job&apos;s checkpoints</source>
        <translation>假设作业的检查点情况未知</translation>
    </message>
    <message>
        <source>Rails on one leaf</source>
        <translation>所有轨道接在同一 Leaf</translation>
    </message>
    <message>
        <source>Replicas in one rack</source>
        <translation>副本集中在同一机柜</translation>
    </message>
    <message>
        <source>Classes share a queue</source>
        <translation>多类流量共用队列</translation>
    </message>
    <message>
        <source>One checkpoint egress</source>
        <translation>检查点存储只有一个出口</translation>
    </message>
    <message>
        <source>One KV shard</source>
        <translation>只有一个 KV 分片</translation>
    </message>
    <message>
        <source>Critical tenants share a priority</source>
        <translation>关键租户共用优先级</translation>
    </message>
    <message>
        <source>CNP shares a queue</source>
        <translation>CNP 共用队列</translation>
    </message>
    <message>
        <source>PFC before ECN</source>
        <translation>PFC 先于 ECN 触发</translation>
    </message>
    <message>
        <source>QoS mismatch</source>
        <translation>QoS 配置不一致</translation>
    </message>
    <message>
        <source>Slow convergence</source>
        <translation>路由收敛过慢</translation>
    </message>
    <message>
        <source>No spare feed</source>
        <translation>供电无冗余</translation>
    </message>
    <message>
        <source>Tensor parallelism leaves NVLink</source>
        <translation>张量并行跨 NVLink 域</translation>
    </message>
    <message>
        <source>Experts span groups</source>
        <translation>专家并行跨组</translation>
    </message>
    <message>
        <source>No headroom</source>
        <translation>没有余量</translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation>没有检查点</translation>
    </message>
    <message>
        <source>Miscabled rail</source>
        <translation>轨道错接</translation>
    </message>
    <message>
        <source>Slow cable</source>
        <translation>线缆降速</translation>
    </message>
    <message>
        <source>Missing cable</source>
        <translation>线缆缺失</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>waived</source>
        <translation>已豁免</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 个错误</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 个错误</translation>
    </message>
    <message>
        <source>All %1 rules pass</source>
        <translation>%1 条规则全部通过</translation>
    </message>
    <message>
        <source>No violation found</source>
        <translation>未发现违规</translation>
    </message>
    <message>
        <source>No open violation</source>
        <translation>没有待处理的违规</translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation>已豁免 %1 项</translation>
    </message>
    <message>
        <source>%1 of %2 rules not checked</source>
        <translation>%2 条规则中有 %1 条未检查</translation>
    </message>
    <message>
        <source>%1 of %2 rules checked only in part</source>
        <translation>%2 条规则中有 %1 条仅部分检查</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>未检查：%1。</translation>
    </message>
    <message>
        <source>Not checked for %2: %1.</source>
        <translation>未检查 %2：%1。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1, for %3: %2.</source>
        <translation>%1（针对 %3）：%2。</translation>
    </message>
    <message>
        <source>The waiver of %1 matches no violation.</source>
        <translation>对 %1 的豁免未匹配任何违规。</translation>
    </message>
    <message>
        <source>The waiver of %1 on %2 matches no violation.</source>
        <translation>%2 上对 %1 的豁免未匹配任何违规。</translation>
    </message>
    <message>
        <source>%1, a host of %2, has all its compute NICs on one switch, %3.</source>
        <translation>%2 的主机 %1 的计算网卡全部接在同一台交换机 %3 上。</translation>
    </message>
    <message>
        <source>%1, hosts of %2, each have all their compute NICs on one switch: %3.</source>
        <translation>%2 的主机 %1 各自的计算网卡全部接在同一台交换机上：%3。</translation>
    </message>
    <message>
        <source>Cable each host&apos;s NICs to two switches or more, by rail or to a dual-ToR pair, or move the job to hosts that are cabled so.</source>
        <translation>按多轨或双 ToR 方式，将每台主机的网卡接到至少两台交换机，或将作业迁到这样布线的主机上。</translation>
    </message>
    <message>
        <source>Every %2 replica of %1 has a GPU in %3.</source>
        <translation>%1 的每个 %2 副本都有 GPU 位于 %3。</translation>
    </message>
    <message>
        <source>In each of %1, every %2 replica has a GPU in the same rack: %3.</source>
        <translation>在 %1 的每个服务中，所有 %2 副本都有 GPU 位于同一机柜：%3。</translation>
    </message>
    <message>
        <source>Move at least one replica wholly to another rack. &quot;faultmap place&quot; proposes a move.</source>
        <translation>至少将一个副本整体迁到其他机柜。“faultmap place”可给出迁移建议。</translation>
    </message>
    <message>
        <source>The checkpoints of %2 go to %1, which has only one egress, %3.</source>
        <translation>%2 的检查点写入 %1，而它只有一个存储出口 %3。</translation>
    </message>
    <message>
        <source>The checkpoints of %2 go to %1, which have only one egress each: %3.</source>
        <translation>%2 的检查点写入 %1，而它们各只有一个存储出口：%3。</translation>
    </message>
    <message>
        <source>Add a second egress, in another rack and on another switch, or write the checkpoints to a storage system that has one.</source>
        <translation>在另一机柜、另一台交换机上增加第二个存储出口，或将检查点写到有多个出口的存储系统。</translation>
    </message>
    <message>
        <source>All decode replicas of %1 keep their KV cache on %2.</source>
        <translation>%1 的所有 Decode 副本都把 KV 缓存放在 %2 上。</translation>
    </message>
    <message>
        <source>In each of %1, all decode replicas keep their KV cache on one shard: %2.</source>
        <translation>在 %1 的每个服务中，所有 Decode 副本都把 KV 缓存放在同一分片上：%2。</translation>
    </message>
    <message>
        <source>Deal the decode replicas over two KV shards or more, with their &quot;kv&quot; key.</source>
        <translation>通过“kv”键，将 Decode 副本分散到至少两个 KV 分片上。</translation>
    </message>
    <message>
        <source>Routing takes %1 to get round a dead cable or switch, but the connections of %2 break after %3.</source>
        <translation>路由绕开失效的线缆或交换机需要 %1，而 %2 的连接在 %3 后就会断开。</translation>
    </message>
    <message>
        <source>Bring &quot;convergence&quot; below %1, with BFD or fast reroute, or raise &quot;retry_window&quot; above %2, with NCCL_IB_TIMEOUT.</source>
        <translation>用 BFD 或快速重路由将“convergence”降到 %1 以下，或用 NCCL_IB_TIMEOUT 将“retry_window”提高到 %2 以上。</translation>
    </message>
    <message>
        <source>Tensor-parallel groups of %1 span NVLink domains, on %2, so their traffic takes the fabric.</source>
        <translation>%1 在 %2 上的张量并行组跨越 NVLink 域，因此其流量要走网络。</translation>
    </message>
    <message>
        <source>Choose a tp that divides the job&apos;s GPUs in each NVLink domain, keep tp first in &quot;order&quot;, and list the hosts of one domain together.</source>
        <translation>选择能整除作业在每个 NVLink 域内 GPU 数的 tp，让 tp 排在“order”首位，并将同一域的主机列在一起。</translation>
    </message>
    <message>
        <source>Expert groups of %1 cross Dragonfly groups, on %2.</source>
        <translation>%1 在 %2 上的专家并行组跨越 Dragonfly 组。</translation>
    </message>
    <message>
        <source>Expert groups of %1, on %2, cross spine uplinks that are oversubscribed %3.</source>
        <translation>%1 在 %2 上的专家并行组要经过收敛比为 %3 的 Spine 上行链路。</translation>
    </message>
    <message>
        <source>Expert groups of %1, on %2, cross leaf uplinks that are oversubscribed %3.</source>
        <translation>%1 在 %2 上的专家并行组要经过收敛比为 %3 的 Leaf 上行链路。</translation>
    </message>
    <message>
        <source>Keep each ep group below that tier, by moving the job or lowering ep, or add uplinks.</source>
        <translation>迁移作业或减小 ep，使每个 ep 组的流量不超出该层；或增加上行链路。</translation>
    </message>
    <message>
        <source>Keep each ep group inside one Dragonfly group, by moving the job or lowering ep.</source>
        <translation>迁移作业或减小 ep，使每个 ep 组位于同一个 Dragonfly 组内。</translation>
    </message>
    <message>
        <source>%1 has only one %2 replica.</source>
        <translation>%1 只有一个 %2 副本。</translation>
    </message>
    <message>
        <source>%1 have only one %2 replica each.</source>
        <translation>%1 各只有一个 %2 副本。</translation>
    </message>
    <message>
        <source>Add a second replica, in another rack.</source>
        <translation>在另一机柜增加第二个副本。</translation>
    </message>
    <message>
        <source>Without its largest %2 replica, %1 can take %3 of the %4 that it is offered.</source>
        <translation>失去最大的 %2 副本后，%1 只能承接 %4 中的 %3。</translation>
    </message>
    <message>
        <source>Each of %1 sheds requests without its largest %2 replica.</source>
        <translation>%1 中的每个服务失去最大的 %2 副本后都会丢弃请求。</translation>
    </message>
    <message>
        <source>Add replicas until the pool carries its load without the largest, or lower the load.</source>
        <translation>增加副本，直到副本池失去最大的副本也能承载负载；或降低负载。</translation>
    </message>
    <message>
        <source>%1 runs on %2 and has no checkpoint.</source>
        <translation>%1 运行在 %2上，且没有检查点。</translation>
    </message>
    <message>
        <source>%1 run on %2 and have no checkpoint.</source>
        <translation>%1 运行在 %2上，且没有检查点。</translation>
    </message>
    <message>
        <source>A scheduler does not know of checkpoints. Where a job writes them, say so with its &quot;checkpoint&quot; key; where it does not, make it.</source>
        <translation>调度器不掌握检查点信息。作业若已写检查点，请用其“checkpoint”键注明；若没有，请加上。</translation>
    </message>
    <message>
        <source>Write checkpoints, and say so with the job&apos;s &quot;checkpoint&quot; key. &quot;faultmap sweep&quot; gives the best interval.</source>
        <translation>定期写检查点，并用作业的“checkpoint”键注明。“faultmap sweep”可给出最佳间隔。</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>Serves, but its KV transfer is disturbed.</source>
        <translation>仍在服务，但 KV 传输受到干扰。</translation>
    </message>
    <message>
        <source>Serves as before.</source>
        <translation>照常服务。</translation>
    </message>
    <message>
        <source>%1 serves again once it has restarted.</source>
        <translation>%1 重启后恢复服务。</translation>
    </message>
    <message>
        <source>%1 serve again once they have restarted.</source>
        <translation>%1 重启后恢复服务。</translation>
    </message>
    <message>
        <source>%1 stays down until repaired or replaced.</source>
        <translation>%1 在修复或替换前持续中断。</translation>
    </message>
    <message>
        <source>%1 stay down until repaired or replaced.</source>
        <translation>%1 在修复或替换前持续中断。</translation>
    </message>
    <message>
        <source>Serves nothing: %1 dropped.</source>
        <translation>完全无法服务：丢弃 %1。</translation>
    </message>
    <message>
        <source>Serves nothing: every request is dropped.</source>
        <translation>完全无法服务：所有请求都被丢弃。</translation>
    </message>
    <message>
        <source>Whether it drops requests is unknown.</source>
        <translation>是否丢弃请求未知。</translation>
    </message>
    <message>
        <source>Drops %1 of %2.</source>
        <translation>在 %2 中丢弃 %1。</translation>
    </message>
    <message>
        <source>%1 of %2 down</source>
        <translation>%2中有 %1 个中断</translation>
    </message>
    <message>
        <source>%1 of %2 restarting</source>
        <translation>%2中有 %1 个正在重启</translation>
    </message>
    <message>
        <source>%1 of %2 slower</source>
        <translation>%2中有 %1 个变慢</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>1 request in flight lost.</source>
        <translation>丢失 1 个在途请求。</translation>
    </message>
    <message>
        <source>%1 requests in flight lost.</source>
        <translation>丢失 %1 个在途请求。</translation>
    </message>
    <message>
        <source>p99 TTFT grows without bound.</source>
        <translation>p99 TTFT 无限增长。</translation>
    </message>
    <message>
        <source>p99 TTFT %1.</source>
        <translation>p99 TTFT %1。</translation>
    </message>
    <message>
        <source>It cannot load its model, so a replica that stops cannot start again.</source>
        <translation>无法加载模型，副本一旦停止就无法再启动。</translation>
    </message>
    <message>
        <source>The step time of %1 was not measured.</source>
        <translation>未测量 %1 的迭代耗时。</translation>
    </message>
    <message>
        <source>A step of %1 was measured at %2; the model expects the faults to stop it.</source>
        <translation>%1 的实测迭代耗时为 %2；而模型预计这些故障会使其停止。</translation>
    </message>
    <message>
        <source>A step of %1 takes %2. Give the job its healthy step in the cluster file to check the model&apos;s prediction.</source>
        <translation>%1 的迭代耗时为 %2。在集群文件中给出该作业无故障时的迭代耗时，即可核对模型的预测。</translation>
    </message>
    <message>
        <source>A step of %1 takes %2.</source>
        <translation>%1 的迭代耗时为 %2。</translation>
    </message>
    <message>
        <source>A step of %1 takes %2; the model predicts %3.</source>
        <translation>%1 的迭代耗时为 %2；模型预测为 %3。</translation>
    </message>
    <message>
        <source>A step of %1 takes %2; the model predicts %3 with the faults, and %4 without.</source>
        <translation>%1 的迭代耗时为 %2；模型预测有这些故障时为 %3，无故障时为 %4。</translation>
    </message>
    <message>
        <source>%1 It is %2 slower than the model explains.</source>
        <translation>%1比模型能解释的还慢 %2。</translation>
    </message>
    <message>
        <source>%1 It takes %2 less than predicted.</source>
        <translation>%1耗时比预测少 %2。</translation>
    </message>
    <message>
        <source>%1 The two agree.</source>
        <translation>%1两者吻合。</translation>
    </message>
    <message>
        <source>Compute takes %1 and exposed communication %2.</source>
        <translation>计算耗时 %1，未被掩盖的通信耗时 %2。</translation>
    </message>
    <message>
        <source>Compute takes %1, exposed communication %2, and waiting for slower ranks %3.</source>
        <translation>计算耗时 %1，未被掩盖的通信耗时 %2，等待较慢的 rank 耗时 %3。</translation>
    </message>
    <message>
        <source>%1 So much communication points to the network.</source>
        <translation>%1通信占比这么高，问题指向网络。</translation>
    </message>
    <message>
        <source>%1 Look at the slowest ranks before the network.</source>
        <translation>%1请先排查最慢的 rank，再查网络。</translation>
    </message>
    <message>
        <source>MFU is %1, which is poor: 40 to 48% is usual. %2</source>
        <translation>MFU 为 %1，较差：通常为 40%–48%。%2</translation>
    </message>
    <message>
        <source>MFU is %1, under the usual 40 to 48%. %2</source>
        <translation>MFU 为 %1，低于通常的 40%–48%。%2</translation>
    </message>
    <message>
        <source>MFU is %1, which is usual. %2</source>
        <translation>MFU 为 %1，属一般水平。%2</translation>
    </message>
    <message>
        <source>MFU is %1, above the usual 40 to 48%. %2</source>
        <translation>MFU 为 %1，高于通常的 40%–48%。%2</translation>
    </message>
    <message>
        <source>MFU is %1, which is excellent. %2</source>
        <translation>MFU 为 %1，非常出色。%2</translation>
    </message>
    <message>
        <source>MFU would be %1, which cannot be: check step_flops, and give peak_flops for the job&apos;s precision. %2</source>
        <translation>算出的 MFU 为 %1，这不可能：请检查 step_flops，并按作业所用精度给出 peak_flops。%2</translation>
    </message>
    <message>
        <source>The peak is %1 × %2 TFLOPS.</source>
        <translation>峰值算力为 %1 × %2 TFLOPS。</translation>
    </message>
    <message>
        <source>The peak is %1 × %2 TFLOPS, that of %3 at 16 bits.</source>
        <translation>峰值算力为 %1 × %2 TFLOPS，取自 %3 的 16 位算力。</translation>
    </message>
    <message>
        <source>Neither the tensor cores (active %1 of the time) nor memory (%2) is the limit.</source>
        <translation>Tensor Core（活跃时间占 %1）和显存（%2）都不是瓶颈。</translation>
    </message>
    <message>
        <source>Compute is bound by the tensor cores: they are active %1 of the time, and memory %2.</source>
        <translation>计算受限于 Tensor Core：其活跃时间占 %1，显存为 %2。</translation>
    </message>
    <message>
        <source>Compute is bound by memory: it is active %2 of the time, and the tensor cores %1.</source>
        <translation>计算受限于显存：其活跃时间占 %2，Tensor Core 为 %1。</translation>
    </message>
    <message>
        <source>The test on %1 ranks at %2 fits a time of %3 µs + size / %4 GB/s.</source>
        <translation>%2 处 %1 个 rank 的测试，拟合耗时为 %3 µs + 消息大小 / %4 GB/s。</translation>
    </message>
    <message>
        <source>%1 Latency rules below %2, and bandwidth above.</source>
        <translation>%1消息小于 %2 时由时延主导，大于时由带宽主导。</translation>
    </message>
    <message>
        <source>%1 Latency rules at the job&apos;s message size of %3, and up to %2.</source>
        <translation>%1作业的消息大小为 %3，由时延主导（%2 以下均如此）。</translation>
    </message>
    <message>
        <source>%1 Bandwidth rules at the job&apos;s message size of %3, and down to %2.</source>
        <translation>%1作业的消息大小为 %3，由带宽主导（%2 以上均如此）。</translation>
    </message>
    <message>
        <source>%1 on %2 (up)</source>
        <translation>%2 的%1（上升）</translation>
    </message>
    <message>
        <source>%1 on %2 (down)</source>
        <translation>%2 的%1（下降）</translation>
    </message>
    <message>
        <source>%1 These move with the spikes: %2.</source>
        <translation>%1以下指标随尖峰同步变化：%2。</translation>
    </message>
    <message>
        <source>%1 To see what moves with the spikes, add counters read at least six times in that period.</source>
        <translation>%1要了解哪些指标随尖峰变化，请添加在该时段内至少采集过六次的计数器。</translation>
    </message>
    <message>
        <source>%1 No counter that was read in that period moves with the spikes.</source>
        <translation>%1该时段内采集的计数器都没有随尖峰变化。</translation>
    </message>
    <message>
        <source>Step time spiked in %1 of %2 steps, to as much as %3.</source>
        <translation>%2 次迭代中有 %1 次耗时出现尖峰，最高达 %3。</translation>
    </message>
    <message>
        <source>For its MFU, add a peak_flops row for the job: its GPUs&apos; peak is unknown.</source>
        <translation>要计算 MFU，请为该作业添加一行 peak_flops：其 GPU 的峰值算力未知。</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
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
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Also hit</source>
        <translation>同样受影响</translation>
    </message>
    <message>
        <source>Unaffected: %1</source>
        <translation>未受影响：%1</translation>
    </message>
    <message>
        <source>Redundancy lost</source>
        <translation>失去的冗余</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处置建议</translation>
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
        <source>over %1</source>
        <translation>超过 %1</translation>
    </message>
    <message>
        <source>may shed</source>
        <translation>可能丢弃请求</translation>
    </message>
    <message>
        <source>restarting</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 中的 %1 个</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最多%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation>%1 中任意一个</translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation>%1 + %2</translation>
    </message>
    <message>
        <source>any two of %1</source>
        <translation>%1 中任意两个</translation>
    </message>
    <message>
        <source>harm to work unknown</source>
        <translation>业务损害未知</translation>
    </message>
    <message>
        <source>no listed work hit</source>
        <translation>列出的业务未受影响</translation>
    </message>
    <message>
        <source>no further harm to listed work</source>
        <translation>对列出的业务没有新增损害</translation>
    </message>
    <message>
        <source>work at risk</source>
        <translation>业务有风险</translation>
    </message>
    <message>
        <source>a service suffers</source>
        <translation>有服务受损</translation>
    </message>
    <message>
        <source>1 pair</source>
        <translation>1 对</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 对</translation>
    </message>
    <message>
        <source>1 stops GPUs or drops requests</source>
        <translation>1 个会使 GPU 停止或丢弃请求</translation>
    </message>
    <message>
        <source>%1 stop GPUs or drop requests</source>
        <translation>%1 个会使 GPU 停止或丢弃请求</translation>
    </message>
    <message>
        <source>1 slows work</source>
        <translation>1 个会使业务变慢</translation>
    </message>
    <message>
        <source>%1 slow work</source>
        <translation>%1 个会使业务变慢</translation>
    </message>
    <message>
        <source>1 puts work at risk</source>
        <translation>1 个会给业务带来风险</translation>
    </message>
    <message>
        <source>%1 put work at risk</source>
        <translation>%1 个会给业务带来风险</translation>
    </message>
    <message>
        <source>1 hits no listed work</source>
        <translation>1 个不影响列出的业务</translation>
    </message>
    <message>
        <source>%1 hit no listed work</source>
        <translation>%1 个不影响列出的业务</translation>
    </message>
    <message>
        <source>1 adds no harm</source>
        <translation>1 个没有新增损害</translation>
    </message>
    <message>
        <source>%1 add no harm</source>
        <translation>%1 个没有新增损害</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>It has no checkpoint interval, so the work that it loses is unknown.</source>
        <translation>它未给出检查点间隔，因此损失的进度未知。</translation>
    </message>
    <message>
        <source>Its productive share is unknown, since its checkpoint has no &apos;takes&apos;.</source>
        <translation>其检查点未给出“takes”，因此有效训练时间占比未知。</translation>
    </message>
    <message>
        <source>%1 productive with a checkpoint every %2, which is about the best.</source>
        <translation>每 %2 保存一次检查点，有效训练时间占 %1，已接近最佳。</translation>
    </message>
    <message>
        <source>%1 productive with a checkpoint every %2; the best is every %3, for %4.</source>
        <translation>每 %2 保存一次检查点，有效训练时间占 %1；最佳间隔为 %3，可达 %4。</translation>
    </message>
    <message>
        <source>from the cluster file</source>
        <translation>来自集群文件</translation>
    </message>
    <message>
        <source>a guess</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>published: 262 in 54 days among 16,384 (Llama 3)</source>
        <translation>公开数据：16,384 个 GPU 在 54 天内故障 262 次（Llama 3）</translation>
    </message>
    <message>
        <source>published: 1 in 25,000 a day</source>
        <translation>公开数据：每天 1/25,000</translation>
    </message>
    <message>
        <source>published: 0.051% a month (Alibaba HPN)</source>
        <translation>公开数据：每月 0.051%（阿里巴巴 HPN）</translation>
    </message>
    <message>
        <source>The worst is any of %1, such as %2: %3.</source>
        <translation>最严重的是 %1 中的任意一个，如 %2：%3。</translation>
    </message>
    <message>
        <source>The worst is the %3 %1: %2.</source>
        <translation>最严重的是 %1（%3）：%2。</translation>
    </message>
    <message>
        <source>The worst is any %3 of %1: %2.</source>
        <translation>最严重的是 %1 中的任意一个（%3）：%2。</translation>
    </message>
    <message>
        <source>Nothing was tried, since the cluster has no part of these kinds.</source>
        <translation>未做任何模拟，因为集群中没有这些类型的部件。</translation>
    </message>
    <message>
        <source>1 single failure</source>
        <translation>1 种单部件故障</translation>
    </message>
    <message>
        <source>%1 single failures</source>
        <translation>%1 种单部件故障</translation>
    </message>
    <message>
        <source>Tried %1, but their harm to work is unknown, since no job or service is listed: assume a job to see it (--assume-job).</source>
        <translation>已模拟 %1，但未列出作业或服务，业务损害未知：可假设一个作业来查看（--assume-job）。</translation>
    </message>
    <message>
        <source>Of %1, %2.</source>
        <translation>在 %1中，%2。</translation>
    </message>
    <message>
        <source>There are no two feeds, racks, risk groups, switches or egresses to try together.</source>
        <translation>供电线路、机柜、风险组、交换机和存储出口中，没有可组合模拟的两个部件。</translation>
    </message>
    <message>
        <source>Of the pairs tried (%1), none stops or sheds what neither part does alone.</source>
        <translation>在已模拟的 %1 对组合中，没有哪一对会造成单个部件故障之外的业务停止或请求丢弃。</translation>
    </message>
    <message>
        <source>Of the pairs tried (%2), %1 stops or sheds what neither part does alone.</source>
        <translation>在已模拟的 %2 对组合中，有 %1 对会造成单个部件故障之外的业务停止或请求丢弃。</translation>
    </message>
    <message>
        <source>Of the pairs tried (%2), %1 stop or shed what neither part does alone.</source>
        <translation>在已模拟的 %2 对组合中，有 %1 对会造成单个部件故障之外的业务停止或请求丢弃。</translation>
    </message>
    <message>
        <source>Work without a tenant</source>
        <translation>无租户的业务</translation>
    </message>
    <message>
        <source>%1 (critical)</source>
        <translation>%1（关键租户）</translation>
    </message>
    <message>
        <source>none among the parts tried</source>
        <translation>已模拟的部件中没有</translation>
    </message>
    <message>
        <source>none that is certain</source>
        <translation>没有能确定的</translation>
    </message>
    <message>
        <source>%1 Hitting all its work at once: %2.</source>
        <translation>%1会同时影响其全部业务的：%2。</translation>
    </message>
    <message>
        <source>%1 Unknown, for lack of request rates: %2.</source>
        <translation>%1因缺少请求速率而未知的：%2。</translation>
    </message>
    <message>
        <source>%1 Workloads that stop or shed from the start: %2 of %3.</source>
        <translation>%1%3 个工作负载中有 %2 个一开始就已停止或丢弃请求。</translation>
    </message>
    <message>
        <source>%1: down from the start.</source>
        <translation>%1：一开始就已中断。</translation>
    </message>
    <message>
        <source>%1: restarts from the start, which hides other restarts.</source>
        <translation>%1：一开始就要重启，这掩盖了其他重启。</translation>
    </message>
    <message>
        <source>%1: not interrupted by the failures tried, at these rates.</source>
        <translation>%1：按这些故障率，已模拟的故障不会使其中断。</translation>
    </message>
    <message>
        <source>%1: interrupted every %2. %3</source>
        <translation>%1：平均每 %2 中断一次。%3</translation>
    </message>
    <message>
        <source>%1: interrupted every %2 by the failures counted here alone. %3</source>
        <translation>%1：仅计此处统计的故障，平均每 %2 中断一次。%3</translation>
    </message>
    <message>
        <source>The yearly risk is unknown, since no job or service is listed.</source>
        <translation>年度风险未知，因为未列出作业或服务。</translation>
    </message>
    <message>
        <source>an unknown number of GPU-hours</source>
        <translation>数量未知的 GPU 小时</translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation>%1 个请求</translation>
    </message>
    <message>
        <source>an unknown number of requests</source>
        <translation>数量未知的请求</translation>
    </message>
    <message>
        <source>These single failures cost %1 a year.</source>
        <translation>这些单部件故障每年损失 %1。</translation>
    </message>
    <message>
        <source>GPUs and requests a second include the faults in force. Who is hit, single points of failure and risk count only what a failure adds.</source>
        <translation>GPU 数和每秒请求数包含生效中的故障。受影响方、单点故障和风险只计每个故障新增的部分。</translation>
    </message>
    <message>
        <source>GPU-hours are those of going back to a checkpoint and restarting, without the time spent slowed or waiting for a repair.</source>
        <translation>GPU 小时指回退到检查点并重启的损失，不含变慢或等待维修的时间。</translation>
    </message>
    <message>
        <source>Only some kinds of part were failed. The others may do worse, and add to the risk.</source>
        <translation>只模拟了部分类型部件的故障。其他类型可能更严重，也会增加风险。</translation>
    </message>
    <message>
        <source>feed</source>
        <translation>供电线路</translation>
    </message>
    <message>
        <source>%1 feeds</source>
        <translation>%1 路供电</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 个机柜</translation>
    </message>
    <message>
        <source>risk group</source>
        <translation>风险组</translation>
    </message>
    <message>
        <source>%1 risk groups</source>
        <translation>%1 个风险组</translation>
    </message>
    <message>
        <source>host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation>%1 台主机</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 个 GPU</translation>
    </message>
    <message>
        <source>%1 NICs</source>
        <translation>%1 张网卡</translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation>NVLink 域</translation>
    </message>
    <message>
        <source>%1 NVLink domains</source>
        <translation>%1 个 NVLink 域</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>%1 rails</source>
        <translation>%1 条轨道</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>%1 switches</source>
        <translation>%1 台交换机</translation>
    </message>
    <message>
        <source>cable</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>%1 cables</source>
        <translation>%1 根线缆</translation>
    </message>
    <message>
        <source>storage system</source>
        <translation>存储系统</translation>
    </message>
    <message>
        <source>%1 storage systems</source>
        <translation>%1 个存储系统</translation>
    </message>
    <message>
        <source>egress</source>
        <translation>存储出口</translation>
    </message>
    <message>
        <source>%1 egresses</source>
        <translation>%1 个存储出口</translation>
    </message>
    <message>
        <source>service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>%1 services</source>
        <translation>%1 个服务</translation>
    </message>
    <message>
        <source>replica</source>
        <translation>副本</translation>
    </message>
    <message>
        <source>%1 replicas</source>
        <translation>%1 个副本</translation>
    </message>
    <message>
        <source>job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation>%1 个作业</translation>
    </message>
    <message>
        <source>tenant</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>%1 tenants</source>
        <translation>%1 个租户</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>%1 priorities</source>
        <translation>%1 个优先级</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>Leaf</translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation>%1 台 Leaf</translation>
    </message>
    <message>
        <source>spine</source>
        <translation>Spine</translation>
    </message>
    <message>
        <source>%1 spines</source>
        <translation>%1 台 Spine</translation>
    </message>
    <message>
        <source>core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation>%1 台 Core</translation>
    </message>
    <message>
        <source>management switch</source>
        <translation>管理交换机</translation>
    </message>
    <message>
        <source>%1 management switches</source>
        <translation>%1 台管理交换机</translation>
    </message>
    <message>
        <source>compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>front-end</source>
        <translation>前端</translation>
    </message>
    <message>
        <source>serving</source>
        <translation>Serving</translation>
    </message>
    <message>
        <source>prefill</source>
        <translation>Prefill</translation>
    </message>
    <message>
        <source>decode</source>
        <translation>Decode</translation>
    </message>
    <message>
        <source>tp all-reduce</source>
        <translation>TP all-reduce 通信</translation>
    </message>
    <message>
        <source>cp ring</source>
        <translation>CP ring 通信</translation>
    </message>
    <message>
        <source>ep all-to-all</source>
        <translation>EP all-to-all 通信</translation>
    </message>
    <message>
        <source>dp all-reduce</source>
        <translation>DP all-reduce 通信</translation>
    </message>
    <message>
        <source>pipeline traffic</source>
        <translation>PP 流水线通信</translation>
    </message>
    <message>
        <source>traffic inside a replica</source>
        <translation>副本内通信</translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation>KV 传输</translation>
    </message>
    <message>
        <source>dataset reading</source>
        <translation>数据集读取</translation>
    </message>
    <message>
        <source>dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation>KV 缓存</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>shedding</source>
        <translation>丢弃请求</translation>
    </message>
    <message>
        <source>%1 down for %2</source>
        <translation>%1 闪断 %2</translation>
    </message>
    <message>
        <source>%1 losing %2 of packets</source>
        <translation>%1 丢包 %2</translation>
    </message>
    <message>
        <source>%1 %2 as slow for %3 of operations</source>
        <translation>%1 有 %3 的操作耗时变为 %2</translation>
    </message>
    <message>
        <source>%1 pausing priority %2, %3 of the time</source>
        <translation>%1 在 %3 的时间里暂停优先级 %2</translation>
    </message>
    <message>
        <source>%1 pausing priority %2</source>
        <translation>%1 暂停优先级 %2</translation>
    </message>
    <message>
        <source>%1 at %2 load</source>
        <translation>%1 负载升至 %2</translation>
    </message>
    <message>
        <source>%1 has lost all its GPUs</source>
        <translation>%1 的 GPU 全部掉卡</translation>
    </message>
    <message>
        <source>%1 is down</source>
        <comment>links</comment>
        <translation>%1 断开</translation>
    </message>
    <message>
        <source>%1 has lost its links</source>
        <translation>%1 的链路已断开</translation>
    </message>
    <message>
        <source>Rack %1 is down</source>
        <translation>机柜 %1 宕机</translation>
    </message>
    <message>
        <source>%1 is down</source>
        <translation>%1 宕机</translation>
    </message>
    <message>
        <source>GPUs overheat across %1</source>
        <translation>%1 范围内的 GPU 过热</translation>
    </message>
    <message>
        <source>GPUs are short of power across %1</source>
        <translation>%1 范围内的 GPU 供电不足</translation>
    </message>
    <message>
        <source>GPUs are throttled across %1</source>
        <translation>%1 范围内的 GPU 降频</translation>
    </message>
    <message>
        <source>Ports are paused at %1, by a sender that is not in the files</source>
        <translation>%1 处的端口被暂停，发送方不在这些文件中</translation>
    </message>
    <message>
        <source>Traffic is congested at %1, for a reason that is not in the files</source>
        <translation>%1 处流量拥塞，原因不在这些文件中</translation>
    </message>
    <message>
        <source>Ranks cannot reach each other at %1, for a reason that is not in the files</source>
        <translation>%1 处的 rank 互不连通，原因不在这些文件中</translation>
    </message>
    <message>
        <source>Collectives time out in %1, for a reason that is not in the files</source>
        <translation>%1 的集合通信超时，原因不在这些文件中</translation>
    </message>
    <message>
        <source>%1 is slow to answer, for a reason that is not in the files</source>
        <translation>%1 响应缓慢，原因不在这些文件中</translation>
    </message>
    <message>
        <source>The steps of %1 are uneven, for a reason that is not in the files</source>
        <translation>%1 的迭代耗时不稳，原因不在这些文件中</translation>
    </message>
    <message>
        <source>A collective test falls short at %1, for a reason that is not in the files</source>
        <translation>%1 处的集合通信测试不达标，原因不在这些文件中</translation>
    </message>
    <message>
        <source>%1 overheats</source>
        <translation>%1 过热</translation>
    </message>
    <message>
        <source>%1 is short of power</source>
        <translation>%1 供电不足</translation>
    </message>
    <message>
        <source>%1 is throttled</source>
        <translation>%1 降频</translation>
    </message>
    <message>
        <source>%1 runs below its speed</source>
        <translation>%1 速率不达标</translation>
    </message>
    <message>
        <source>%1 is in trouble</source>
        <translation>%1 出现异常</translation>
    </message>
    <message>
        <source>%1 reports Xid %3</source>
        <translation>%1 上报 Xid %3</translation>
    </message>
    <message>
        <source>%1 has memory errors</source>
        <translation>%1 有显存错误</translation>
    </message>
    <message>
        <source>%1 needs a reset</source>
        <translation>%1 需要复位</translation>
    </message>
    <message>
        <source>%1 is lost</source>
        <translation>%1 掉卡</translation>
    </message>
    <message>
        <source>%1 has a slow PCIe link</source>
        <translation>%1 的 PCIe 链路降速</translation>
    </message>
    <message>
        <source>%1 has NVLink errors</source>
        <translation>%1 有 NVLink 错误</translation>
    </message>
    <message>
        <source>An exporter on %1 does not answer</source>
        <translation>%1 上有 exporter 无响应</translation>
    </message>
    <message>
        <source>%1 flaps</source>
        <translation>%1 闪断</translation>
    </message>
    <message>
        <source>%1 has a bad signal</source>
        <translation>%1 信号质量差</translation>
    </message>
    <message>
        <source>%1 gets no light</source>
        <translation>%1 收无光</translation>
    </message>
    <message>
        <source>%1 gets too little or too much light</source>
        <translation>%1 收光过弱或过强</translation>
    </message>
    <message>
        <source>%1 drops packets</source>
        <translation>%1 丢包</translation>
    </message>
    <message>
        <source>%1 sends PFC pause</source>
        <translation>%1 发送 PFC 暂停</translation>
    </message>
    <message>
        <source>%1 carries more than its share</source>
        <translation>%1 分担的流量过多</translation>
    </message>
    <message>
        <source>%1 is a straggler</source>
        <translation>%1 是慢节点</translation>
    </message>
    <message>
        <source>The KV cache of %1 is full</source>
        <translation>%1 的 KV 缓存已满</translation>
    </message>
    <message>
        <source>%1 holds up a collective</source>
        <translation>%1 卡住了集合通信</translation>
    </message>
    <message>
        <source>The rank on %1 failed</source>
        <translation>%1 上的 rank 失败</translation>
    </message>
    <message>
        <source>Many ranks of %1 failed alike</source>
        <translation>%1 的多个 rank 以相同方式失败</translation>
    </message>
    <message>
        <source>%1 lost its port while a job ran</source>
        <translation>%1 的端口在作业运行期间断开</translation>
    </message>
    <message>
        <source>%1 has a finding (%2)</source>
        <translation>%1 有异常项（%2）</translation>
    </message>
    <message>
        <source>The links of %1 fail together (%2)</source>
        <translation>%1 的多条链路同时异常（%2）</translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation>优先级 %1</translation>
    </message>
    <message>
        <source>Only victims were seen. This is where they meet, and need not be what is at fault.</source>
        <translation>只观测到受害方。这里是它们的交汇点，未必是故障所在。</translation>
    </message>
    <message>
        <source>The port that sends pause is the source; those that are paused are its victims.</source>
        <translation>发送 PFC 暂停的端口是源头；被暂停的端口是受害方。</translation>
    </message>
    <message>
        <source>It computes longest and waits least, so the other ranks wait for it.</source>
        <translation>它计算最久、等待最少，说明其他 rank 都在等它。</translation>
    </message>
    <message>
        <source>The others timed out and it did not, so it may never have joined the collective.</source>
        <translation>其他 rank 都已超时而它没有，因此它可能从未进入这次集合通信。</translation>
    </message>
    <message>
        <source>It is the first rank of its job to fail, and no hardware finding explains that.</source>
        <translation>它是作业中最先失败的 rank，且没有硬件异常项能解释。</translation>
    </message>
    <message>
        <source>That points to the program, and no hardware finding explains it.</source>
        <translation>这指向程序本身，且没有硬件异常项能解释。</translation>
    </message>
    <message>
        <source>The first serious Xid in a host counts; the rest follows it.</source>
        <translation>以主机上第一个严重的 Xid 为准；其余都是它的连带结果。</translation>
    </message>
    <message>
        <source>The exporter keeps the last Xid after a recovery, so this one may be old.</source>
        <translation>exporter 在恢复后仍会保留最近一次 Xid，因此这条可能是旧的。</translation>
    </message>
    <message>
        <source>The host itself still answers, but what this exporter reads is unknown.</source>
        <translation>主机本身仍有响应，但该 exporter 负责的读数未知。</translation>
    </message>
    <message>
        <source>Counters cannot tell a cable from the modules and ports at its ends.</source>
        <translation>仅凭计数器无法区分是线缆，还是两端的光模块或端口有问题。</translation>
    </message>
    <message>
        <source>One fault at %1 explains the findings on %2: %3.</source>
        <translation>%1 的一处故障即可解释 %2 上的异常项：%3。</translation>
    </message>
    <message>
        <source>Nothing confirms or contradicts it on %1, for lack of readings.</source>
        <translation>%1 缺少读数，既不能证实也不能否定。</translation>
    </message>
    <message>
        <source>A fault at %1 would look the same.</source>
        <translation>%1 故障也会有同样的现象。</translation>
    </message>
    <message>
        <source>It is also missing from its host&apos;s counters.</source>
        <translation>所在主机的计数器中也没有它。</translation>
    </message>
    <message>
        <source>Add replicas beside %1, or limit the length and number of its requests.</source>
        <translation>在 %1 之外增加副本，或限制其请求的长度和数量。</translation>
    </message>
    <message>
        <source>Spread the flows that cross %1: use more queue pairs, or adaptive routing.</source>
        <translation>打散经过 %1 的流：使用更多 QP，或启用自适应路由。</translation>
    </message>
    <message>
        <source>With Slurm, drain %1.</source>
        <translation>使用 Slurm 时，排空（drain）%1。</translation>
    </message>
    <message>
        <source>With Kubernetes, cordon %1.</source>
        <translation>使用 Kubernetes 时，封锁（cordon）%1。</translation>
    </message>
    <message>
        <source>Until it is mended, start jobs without %1.</source>
        <translation>修复前，启动作业时排除 %1。</translation>
    </message>
    <message>
        <source>Check the power and the console of %1; restart or replace it.</source>
        <translation>检查 %1 的电源和控制台；重启或更换它。</translation>
    </message>
    <message>
        <source>%1 still answers: check its ports&apos; settings and its log.</source>
        <translation>%1 仍有响应：检查其端口设置和日志。</translation>
    </message>
    <message>
        <source>Look for a change to the switches or the NICs of %1.</source>
        <translation>排查 %1 的交换机或网卡是否有变更。</translation>
    </message>
    <message>
        <source>Check the power and the console of %1 through its BMC.</source>
        <translation>通过 BMC 检查 %1 的电源和控制台。</translation>
    </message>
    <message>
        <source>Read the kernel log of %1, then restart it.</source>
        <translation>查看 %1 的内核日志，然后重启它。</translation>
    </message>
    <message>
        <source>Check the power, the cooling and the management network of %1.</source>
        <translation>检查 %1 的供电、散热和管理网络。</translation>
    </message>
    <message>
        <source>Restart the exporter on %1, and collect again.</source>
        <translation>重启 %1 上的 exporter，然后重新采集。</translation>
    </message>
    <message>
        <source>Look at the memory and the stuck tasks of %1.</source>
        <translation>查看 %1 的内存和卡住的任务。</translation>
    </message>
    <message>
        <source>Check the cooling of %1: fans, airflow or coolant.</source>
        <translation>检查 %1 的散热：风扇、风道或冷却液。</translation>
    </message>
    <message>
        <source>Check the power supply and the power limit of %1.</source>
        <translation>检查 %1 的电源和功率上限。</translation>
    </message>
    <message>
        <source>Restart the application on %1.</source>
        <translation>重启 %1 上的应用程序。</translation>
    </message>
    <message>
        <source>Keep a bug report on %1 for the vendor, before any reset.</source>
        <translation>复位之前，先为厂商保存 %1 的故障报告。</translation>
    </message>
    <message>
        <source>Once it is drained, restart the host: a reset cannot reach %1.</source>
        <translation>排空后重启主机：复位操作无法触达 %1。</translation>
    </message>
    <message>
        <source>Reseat %1 and its riser.</source>
        <translation>重新插拔 %1 及其 Riser 卡。</translation>
    </message>
    <message>
        <source>Check the NVLinks of %1, and Fabric Manager&apos;s log.</source>
        <translation>检查 %1 的 NVLink 和 Fabric Manager 日志。</translation>
    </message>
    <message>
        <source>Once it is drained, reset %1.</source>
        <translation>排空后复位 %1。</translation>
    </message>
    <message>
        <source>Find out why %1 cannot take in its traffic: look at its PCIe link, driver and firmware. Shutting its switch port ends the storm at once.</source>
        <translation>查明 %1 为何来不及接收流量：检查其 PCIe 链路、驱动和固件。关闭它所接的交换机端口可立即终止风暴。</translation>
    </message>
    <message>
        <source>Look at the buffers and the PFC settings of %1, and at what it sends to.</source>
        <translation>检查 %1 的缓存和 PFC 设置，以及它的下游设备。</translation>
    </message>
    <message>
        <source>Turn on the switches&apos; PFC watchdog, so that one port cannot stall the rest.</source>
        <translation>开启交换机的 PFC 看门狗，避免一个端口拖住其余端口。</translation>
    </message>
    <message>
        <source>Read the first error in the log of %1, and look for a recent change to its code.</source>
        <translation>查看 %1 日志中的第一条错误，并排查近期的代码变更。</translation>
    </message>
    <message>
        <source>Compare the clock, the host&apos;s load and the input of %1 with those of its peers.</source>
        <translation>将 %1 的频率、主机负载和输入数据与同类对比。</translation>
    </message>
    <message>
        <source>Before the job is restarted, see what the process on %1 is doing, or why it ended.</source>
        <translation>重启作业之前，先查看 %1 上的进程在做什么，或为何退出。</translation>
    </message>
    <message>
        <source>Look at what the links of %1 share: its temperature, its firmware and its settings.</source>
        <translation>排查 %1 各链路的共同因素：温度、固件和设置。</translation>
    </message>
    <message>
        <source>Check that both ends of %1 agree on PFC, MTU and buffers.</source>
        <translation>确认 %1 两端的 PFC、MTU 和缓存设置一致。</translation>
    </message>
    <message>
        <source>Plan to replace the cable and the modules of %1.</source>
        <translation>安排更换 %1 的线缆和光模块。</translation>
    </message>
    <message>
        <source>Clean and reseat the cable of %1 at both ends; replace it if that does not help.</source>
        <translation>清洁并重新插拔 %1 线缆的两端；若无效则更换。</translation>
    </message>
    <message>
        <source>Work through the steps for a hang, and collect what they lack.</source>
        <translation>按卡死排查步骤逐项检查，并补采缺少的数据。</translation>
    </message>
    <message>
        <source>Collect the PFC counters of every switch and NIC twice, to find who sends pause.</source>
        <translation>对每台交换机和每张网卡采集两次 PFC 计数器，找出暂停的发送方。</translation>
    </message>
    <message>
        <source>Compare the load of %1 with its capacity, and collect its hosts&apos; counters.</source>
        <translation>对比 %1 的负载与容量，并采集其主机的计数器。</translation>
    </message>
    <message>
        <source>Collect each rank&apos;s compute and wait times, and the counters of the hosts of %1.</source>
        <translation>采集各 rank 的计算和等待耗时，以及 %1 各主机的计数器。</translation>
    </message>
    <message>
        <source>Run the test again on each half of its hosts, and collect their counters.</source>
        <translation>将主机对半分组后分别重测，并采集其计数器。</translation>
    </message>
    <message>
        <source>the job&apos;s hosts</source>
        <translation>作业所在主机</translation>
    </message>
    <message>
        <source>Collect the kernel log of %1. One without any Xid rules this out.</source>
        <translation>采集 %1 的内核日志。若其中没有任何 Xid，即可排除此项。</translation>
    </message>
    <message>
        <source>On %1, look for a data loader that was killed or is stuck on storage.</source>
        <translation>在 %1 上查找被终止或卡在存储上的数据加载进程。</translation>
    </message>
    <message>
        <source>Collect the log of every rank, with NCCL&apos;s own lines turned on.</source>
        <translation>开启 NCCL 自身的日志输出，采集每个 rank 的日志。</translation>
    </message>
    <message>
        <source>Collect the NICs&apos; counters of %1 twice, a minute apart.</source>
        <translation>采集两次 %1 的网卡计数器，间隔一分钟。</translation>
    </message>
    <message>
        <source>%1 is down</source>
        <comment>work</comment>
        <translation>%1 中断</translation>
    </message>
    <message>
        <source>%1 are down</source>
        <translation>%1 中断</translation>
    </message>
    <message>
        <source>%1 must restart</source>
        <translation>%1 必须重启</translation>
    </message>
    <message>
        <source>%1 has stopped</source>
        <translation>%1 已停止</translation>
    </message>
    <message>
        <source>%1 have stopped</source>
        <translation>%1 已停止</translation>
    </message>
    <message>
        <source>%1 drops requests</source>
        <translation>%1 丢弃请求</translation>
    </message>
    <message>
        <source>%1 drop requests</source>
        <translation>%1 丢弃请求</translation>
    </message>
    <message>
        <source>%1 is slowed</source>
        <translation>%1 变慢</translation>
    </message>
    <message>
        <source>%1 are slowed</source>
        <translation>%1 变慢</translation>
    </message>
    <message>
        <source>%1 is affected</source>
        <translation>%1 受影响</translation>
    </message>
    <message>
        <source>%1 are affected</source>
        <translation>%1 受影响</translation>
    </message>
    <message>
        <source>%1 is at risk</source>
        <translation>%1 有风险</translation>
    </message>
    <message>
        <source>%1 are at risk</source>
        <translation>%1 有风险</translation>
    </message>
    <message>
        <source>harm to work is unknown, since none is listed</source>
        <translation>业务损害未知（未列出业务）</translation>
    </message>
    <message>
        <source>across %1</source>
        <translation>波及 %1</translation>
    </message>
    <message>
        <source>tenant %1 only</source>
        <translation>仅涉及租户 %1</translation>
    </message>
    <message>
        <source>only %1 were checked</source>
        <translation>仅检查了 %1</translation>
    </message>
    <message>
        <source>%1 were checked</source>
        <translation>检查了 %1</translation>
    </message>
    <message>
        <source>devices that matched nothing have findings</source>
        <translation>未能匹配的设备上有异常项</translation>
    </message>
    <message>
        <source>the latest readings leave out %1</source>
        <translation>最新读数中缺少 %1</translation>
    </message>
    <message>
        <source>some readings deserve a look</source>
        <translation>部分读数值得关注</translation>
    </message>
    <message>
        <source>error or pause counters need a second reading</source>
        <translation>错误或暂停计数器还需要再读一次</translation>
    </message>
    <message>
        <source>%1 runs slower than planned</source>
        <translation>%1 比计划的慢</translation>
    </message>
    <message>
        <source>%1 run slower than planned</source>
        <translation>%1 比计划的慢</translation>
    </message>
    <message>
        <source>there are %1 more causes</source>
        <translation>还有 %1 个根因</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，且 %2</translation>
    </message>
    <message>
        <source>No cause found in what was checked</source>
        <translation>已检查的范围内未发现根因</translation>
    </message>
    <message>
        <source>%1 (likely)</source>
        <translation>%1（很可能）</translation>
    </message>
    <message>
        <source>%1 (possibly)</source>
        <translation>%1（可能）</translation>
    </message>
    <message>
        <source>with the simulated faults, %1</source>
        <translation>叠加模拟的故障后，%1</translation>
    </message>
    <message>
        <source>with that and the simulated faults, %1</source>
        <translation>再叠加模拟的故障后，%1</translation>
    </message>
    <message>
        <source>%1 more findings, on %2.</source>
        <translation>另有 %1 个异常项，位于 %2。</translation>
    </message>
    <message>
        <source>QoS</source>
        <translation>QoS</translation>
    </message>
    <message>
        <source>communicator</source>
        <translation>通信组</translation>
    </message>
    <message>
        <source>Crosses tenants: %1.</source>
        <translation>跨租户：%1。</translation>
    </message>
    <message>
        <source>Who uses it is unknown, since no job or service is listed.</source>
        <translation>使用方未知，因为未列出作业或服务。</translation>
    </message>
    <message>
        <source>No listed job or service uses it.</source>
        <translation>列出的作业和服务都不使用它。</translation>
    </message>
    <message>
        <source>Tenant %1 only.</source>
        <translation>仅涉及租户 %1。</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>使用方：%1。</translation>
    </message>
    <message>
        <source>possible</source>
        <translation>可能</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>很可能</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>明确</translation>
    </message>
    <message>
        <source>Hardware Xids</source>
        <translation>硬件 Xid</translation>
    </message>
    <message>
        <source>The host and its data loader</source>
        <translation>主机及其数据加载进程</translation>
    </message>
    <message>
        <source>The NCCL log</source>
        <translation>NCCL 日志</translation>
    </message>
    <message>
        <source>PFC, discards and links</source>
        <translation>PFC、报文丢弃和链路</translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>found</source>
        <translation>已发现</translation>
    </message>
    <message>
        <source>Not taken for a cause: %1</source>
        <translation>未认定为根因：%1</translation>
    </message>
    <message>
        <source>The logs show that %1 stopped. The impact leaves that out, since no part was seen to fail.</source>
        <translation>日志显示 %1 已停止。由于未观测到部件故障，影响分析未计入这一点。</translation>
    </message>
    <message>
        <source>No host answers at all. Check the collector&apos;s own network first.</source>
        <translation>所有主机都无响应。请先检查采集端自身的网络。</translation>
    </message>
    <message>
        <source>Error or pause counters are above zero on %1, and were read only once. Collect them again in a minute, and give both readings.</source>
        <translation>%1 的错误或暂停计数器大于零，且只读取过一次。请一分钟后再采集一次，并同时提供两次读数。</translation>
    </message>
    <message>
        <source>The newest reading is from %1.</source>
        <translation>最新读数采集于 %1。</translation>
    </message>
    <message>
        <source>Matched nothing: %1</source>
        <translation>未能匹配：%1</translation>
    </message>
    <message>
        <source>Outside the cluster file: %1</source>
        <translation>集群文件之外：%1</translation>
    </message>
</context>
</TS>
