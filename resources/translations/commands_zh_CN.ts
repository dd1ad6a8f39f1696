<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CommandLine</name>
    <message>
        <source>A fresh dump of the fabric. Cables that it lacks or shows slower are observed faults.</source>
        <translation>网络的最新转储。其中缺少或降速的线缆视为观测到的故障。</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>整改</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Exit with 1 on a warning too.</source>
        <translation>有警告时也以退出码 1 退出。</translation>
    </message>
    <message>
        <source>Apply the design rules, and exit with 1 if one finds an error.</source>
        <translation>检查设计规则，发现错误时以退出码 1 退出。</translation>
    </message>
    <message>
        <source>A cluster file, or a dump of the cabling. &apos;-&apos; is standard input.</source>
        <translation>集群文件或布线转储。“-”表示标准输入。</translation>
    </message>
    <message>
        <source>The GPUs in each GPU host of an imported fabric. Default: one for each adapter.</source>
        <translation>导入的网络中每台 GPU 主机的 GPU 数。默认：每张网卡对应一个。</translation>
    </message>
    <message>
        <source>The speed of imported cables whose files give none, such as 400G.</source>
        <translation>导入的线缆在文件中未标速率时所用的速率，如 400G。</translation>
    </message>
    <message>
        <source>Its first group, in an imported device&apos;s name, is the rack.</source>
        <translation>其第一个捕获组在导入的设备名中匹配到的内容即为机柜。</translation>
    </message>
    <message>
        <source>A cabling sheet&apos;s column, by heading or number. Roles: %1.</source>
        <translation>按表头或序号指定布线表的列。角色：%1。</translation>
    </message>
    <message>
        <source>The -o that squeue was given, if its output has no header.</source>
        <translation>squeue 的输出没有表头时，运行它所用的 -o 参数。</translation>
    </message>
    <message>
        <source>Add one training job over all idle GPU hosts.</source>
        <translation>添加一个占满所有空闲 GPU 主机的训练作业。</translation>
    </message>
    <message>
        <source>Not like for like</source>
        <translation>对比口径不一致</translation>
    </message>
    <message>
        <source>Compare them as designs. The default for two cluster files.</source>
        <translation>作为两个设计对比。两者都是集群文件时默认如此。</translation>
    </message>
    <message>
        <source>List the cables that differ. The default if either is a dump.</source>
        <translation>列出有差异的线缆。任一方是转储时默认如此。</translation>
    </message>
    <message>
        <source>List every cable that differs and every job, not only %1 of each kind and %2.</source>
        <translation>列出所有有差异的线缆和所有作业，而不只是每类 %1 根线缆和 %2 个作业。</translation>
    </message>
    <message>
        <source>Also write the table of the two designs as CSV.</source>
        <translation>同时将两个设计的对比表写为 CSV。</translation>
    </message>
    <message>
        <source>Allow the CSV file to replace an input file.</source>
        <translation>允许 CSV 文件覆盖输入文件。</translation>
    </message>
    <message>
        <source>Compare two designs, or a plan with a dump of its fabric.</source>
        <translation>对比两个设计，或对比规划与实际网络的转储。</translation>
    </message>
    <message>
        <source>A design or the plan: a cluster file, or a file or folder that can be imported.</source>
        <translation>设计或规划：集群文件，或可导入的文件、文件夹。</translation>
    </message>
    <message>
        <source>What was found, or another design; likewise.</source>
        <translation>实际采集的结果或另一个设计；格式同上。</translation>
    </message>
    <message>
        <source>and %1 more; --all lists them</source>
        <translation>另有 %1 项；用 --all 列出</translation>
    </message>
    <message>
        <source>GPU-hours lost</source>
        <translation>损失的 GPU 小时</translation>
    </message>
    <message>
        <source>Requests lost</source>
        <translation>损失的请求</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Risk a year, from single failures</source>
        <translation>单个故障带来的年度风险</translation>
    </message>
    <message>
        <source>Without workloads the risk is unknown; --assume-job adds one.</source>
        <translation>没有工作负载，风险未知；可用 --assume-job 添加一个。</translation>
    </message>
    <message>
        <source>What the missing and slower cables do to A</source>
        <translation>缺失和降速的线缆对 A 的影响</translation>
    </message>
    <message>
        <source>--cables lists them.</source>
        <translation>用 --cables 列出。</translation>
    </message>
    <message>
        <source>Saved as result %1 in %2.</source>
        <translation>已保存为结果 %1，位于 %2。</translation>
    </message>
    <message>
        <source>Result %1 was deleted.</source>
        <translation>已删除结果 %1。</translation>
    </message>
    <message>
        <source>Only this drill: host, gpu, rail, uplink, pfc, decode-overload or slow-storage.</source>
        <translation>仅此项演练：host、gpu、rail、uplink、pfc、decode-overload 或 slow-storage。</translation>
    </message>
    <message>
        <source>With --kind or --record: another target than the plan&apos;s.</source>
        <translation>配合 --kind 或 --record：指定与计划不同的目标。</translation>
    </message>
    <message>
        <source>Delete result N.</source>
        <translation>删除结果 N。</translation>
    </message>
    <message>
        <source>Keep a result of this drill in NAME.faultmap.db, beside the cluster file.</source>
        <translation>将此演练的结果保存到集群文件旁的 NAME.faultmap.db。</translation>
    </message>
    <message>
        <source>Plan acceptance drills, record their results and judge them.</source>
        <translation>规划验收演练，记录并判定其结果。</translation>
    </message>
    <message>
        <source>The jobs and services that were affected, or &quot;none&quot;. NAME=HARM says how badly: at_risk, slowed, disrupted or down.</source>
        <translation>受影响的作业和服务，或“none”。NAME=HARM 表示程度：at_risk、slowed、disrupted 或 down。</translation>
    </message>
    <message>
        <source>Fill in what was affected from snapshot N, or the &quot;last&quot;.</source>
        <translation>根据快照 N（或“last”）填入受影响的业务。</translation>
    </message>
    <message>
        <source>Workloads that you know were untouched, whatever the readings cover.</source>
        <translation>确知未受影响的业务，无论读数是否覆盖。</translation>
    </message>
    <message>
        <source>Workloads that nobody watched.</source>
        <translation>无人观测的业务。</translation>
    </message>
    <message>
        <source>How the fault was injected.</source>
        <translation>故障的注入方式。</translation>
    </message>
    <message>
        <source>Whether an alert fired.</source>
        <translation>是否触发了告警。</translation>
    </message>
    <message>
        <source>What was done to recover.</source>
        <translation>采取的恢复措施。</translation>
    </message>
    <message>
        <source>How long recovery took: 4min.</source>
        <translation>恢复耗时，如 4min。</translation>
    </message>
    <message>
        <source>The worst change in step time: +25%.</source>
        <translation>迭代耗时的最大变化，如 +25%。</translation>
    </message>
    <message>
        <source>The worst change in p99 time to first token: 1.8x.</source>
        <translation>p99 首 token 时延的最大变化，如 1.8x。</translation>
    </message>
    <message>
        <source>Predicted, for %1</source>
        <translation>预测（%1）</translation>
    </message>
    <message>
        <source>To inject</source>
        <translation>注入</translation>
    </message>
    <message>
        <source>To undo</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Nothing changed in %1. Wrote %2.</source>
        <translation>%1 没有变化。已写入 %2。</translation>
    </message>
    <message>
        <source>Added %1. Wrote %2.</source>
        <translation>已添加 %1。已写入 %2。</translation>
    </message>
    <message>
        <source>Removed %1. Wrote %2.</source>
        <translation>已移除 %1。已写入 %2。</translation>
    </message>
    <message>
        <source>Changed %1. Wrote %2.</source>
        <translation>已修改 %1。已写入 %2。</translation>
    </message>
    <message>
        <source>The job to change. It is added if it is new.</source>
        <translation>要修改的作业，不存在则添加。</translation>
    </message>
    <message>
        <source>The same for a service.</source>
        <translation>同上，用于服务。</translation>
    </message>
    <message>
        <source>The same for a tenant.</source>
        <translation>同上，用于租户。</translation>
    </message>
    <message>
        <source>Set a key, such as gpus, parallel.tp or replicas.NAME.rps. An empty value removes it.</source>
        <translation>设置一个键，如 gpus、parallel.tp 或 replicas.NAME.rps。值为空则移除该键。</translation>
    </message>
    <message>
        <source>Remove the job, service or tenant.</source>
        <translation>移除该作业、服务或租户。</translation>
    </message>
    <message>
        <source>Add, change or remove a job, service or tenant, and keep the file&apos;s comments.</source>
        <translation>添加、修改或移除作业、服务或租户，并保留文件中的注释。</translation>
    </message>
    <message>
        <source>A cluster file. &apos;-&apos; is standard input.</source>
        <translation>集群文件。“-”表示标准输入。</translation>
    </message>
    <message>
        <source>The cluster file to write. &apos;-&apos; is standard output.</source>
        <translation>要写入的集群文件。“-”表示标准输出。</translation>
    </message>
    <message>
        <source>X is dead: leaf3-0, gpu[01-04]/nic2, leaf1--spine1.</source>
        <translation>X 失效，如 leaf3-0、gpu[01-04]/nic2、leaf1--spine1。</translation>
    </message>
    <message>
        <source>X works at a share of its speed (50%), or at 200G.</source>
        <translation>X 降级到原速的一定比例（50%）或指定速率（200G）。</translation>
    </message>
    <message>
        <source>X is dead for a time (10s), then back.</source>
        <translation>X 失效一段时间（10s）后恢复。</translation>
    </message>
    <message>
        <source>X drops a share of packets (0.1%).</source>
        <translation>X 按一定比例丢包（0.1%）。</translation>
    </message>
    <message>
        <source>A share of operations through X take N times as long (5%x10).</source>
        <translation>经过 X 的操作中，一定比例耗时变为 N 倍（5%x10）。</translation>
    </message>
    <message>
        <source>X sends PFC pause for priority P, always or a share of the time.</source>
        <translation>X 对优先级 P 发送 PFC 暂停，持续发送或占一定时间比例。</translation>
    </message>
    <message>
        <source>Service or replica X is offered N times its load.</source>
        <translation>服务或副本 X 的负载变为 N 倍。</translation>
    </message>
    <message>
        <source>The faults saved under NAME in the cluster file. Faults add up.</source>
        <translation>集群文件中以 NAME 保存的故障。多个故障会叠加。</translation>
    </message>
    <message>
        <source>Match counters to the cluster&apos;s parts, and say what is wrong.</source>
        <translation>将计数器匹配到集群部件，并指出异常。</translation>
    </message>
    <message>
        <source>Counters and logs, or folders of them.</source>
        <translation>计数器和日志，或其所在文件夹。</translation>
    </message>
    <message>
        <source>Whose the counters are that name no host.</source>
        <translation>未标明主机的计数器属于哪台主机。</translation>
    </message>
    <message>
        <source>When the counters were read that give no time, as 2026-03-03T04:10:00Z.</source>
        <translation>未标明时间的计数器的采集时间，如 2026-03-03T04:10:00Z。</translation>
    </message>
    <message>
        <source>A YAML file that changes the checks&apos; limits.</source>
        <translation>用于修改检查项阈值的 YAML 文件。</translation>
    </message>
    <message>
        <source>Counters to lay over the cluster: files or folders.</source>
        <translation>要叠加到集群上的计数器：文件或文件夹。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>异常项</translation>
    </message>
    <message>
        <source>Suspect readings that no check judges</source>
        <translation>没有检查项判定的可疑读数</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备数</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首次出现</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>rank 数</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>消息大小档数</translation>
    </message>
    <message>
        <source>Peak bus bandwidth</source>
        <translation>峰值总线带宽</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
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
        <source>Runs of nccl-tests</source>
        <translation>nccl-tests 运行记录</translation>
    </message>
    <message>
        <source>The newest reading is from %1.</source>
        <translation>最新读数采集于 %1。</translation>
    </message>
    <message>
        <source>Matched nothing</source>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>What this rests on</source>
        <translation>判断依据</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>[OPTIONS]</source>
        <translation>[选项]</translation>
    </message>
    <message>
        <source>Run a command. None needs a display.</source>
        <translation>运行命令，均无需图形界面。</translation>
    </message>
    <message>
        <source>Show a command&apos;s options and examples.</source>
        <translation>显示命令的选项和示例。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Faultmap shows how far a fault in a GPU cluster spreads.</source>
        <translation>Faultmap 展示 GPU 集群中的故障会波及多大范围。</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>用法：</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>命令：</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, whatever the impact; 1 a gate failed; 2 bad usage or input.</source>
        <translation>退出码：0 已完成（无论影响大小）；1 门禁未通过；2 用法或输入有误。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>参数：</translation>
    </message>
    <message>
        <source>&apos;%1 --help&apos; says more.</source>
        <translation>详见“%1 --help”。</translation>
    </message>
    <message>
        <source>Snapshots deleted: %1. Left: %2.</source>
        <translation>已删除 %1 个快照，剩余 %2 个。</translation>
    </message>
    <message>
        <source>Keep a snapshot in NAME.faultmap.db, beside the cluster file.</source>
        <translation>将快照保存到集群文件旁的 NAME.faultmap.db。</translation>
    </message>
    <message>
        <source>The snapshot was not saved.</source>
        <translation>快照未保存。</translation>
    </message>
    <message>
        <source>Saved as snapshot %1 in %2.</source>
        <translation>已保存为快照 %1，位于 %2。</translation>
    </message>
    <message>
        <source>The findings of snapshot N, or of the &quot;last&quot;.</source>
        <translation>快照 N（或“last”）的异常项。</translation>
    </message>
    <message>
        <source>What changed between two snapshots, or between one and the one before.</source>
        <translation>两个快照之间，或一个快照与其前一个之间的变化。</translation>
    </message>
    <message>
        <source>With --compare: the limits that say what is cleared.</source>
        <translation>配合 --compare：判定异常是否消除所用的阈值。</translation>
    </message>
    <message>
        <source>Delete snapshots, by --keep, --older-than or both.</source>
        <translation>按 --keep、--older-than 或两者删除快照。</translation>
    </message>
    <message>
        <source>With --prune: the newest N stay.</source>
        <translation>配合 --prune：保留最新的 N 个。</translation>
    </message>
    <message>
        <source>With --prune: only those older than this go: 30d.</source>
        <translation>配合 --prune：只删除早于此时长的快照，如 30d。</translation>
    </message>
    <message>
        <source>List, compare and prune the saved snapshots.</source>
        <translation>列出、对比和清理已保存的快照。</translation>
    </message>
    <message>
        <source>There is no snapshot in %1. &apos;faultmap health --save&apos; saves one.</source>
        <translation>%1 中没有快照。可用“faultmap health --save”保存。</translation>
    </message>
    <message>
        <source>Snapshot %1, of %2: %3</source>
        <translation>快照 %1（%2）：%3</translation>
    </message>
    <message>
        <source>What ran at the time</source>
        <translation>当时运行的业务</translation>
    </message>
    <message>
        <source>Further counters, with those of traffic: %1. --json lists them.</source>
        <translation>另有 %1 个计数器增长（含流量类）。用 --json 列出。</translation>
    </message>
    <message>
        <source>Counters that rose</source>
        <translation>有增长的计数器</translation>
    </message>
    <message>
        <source>Exit with 1 if more than N GPUs stop.</source>
        <translation>停止的 GPU 超过 N 个时以退出码 1 退出。</translation>
    </message>
    <message>
        <source>Explain every workload that is hit, not only the first %1.</source>
        <translation>解释所有受影响的业务，而不只是前 %1 个。</translation>
    </message>
    <message>
        <source>Say which work some faults stop or slow, why, and what to do.</source>
        <translation>说明故障会使哪些业务停止或变慢、原因及处置方法。</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Nothing changed. %1 has %2.</source>
        <translation>没有变化。%1 包含 %2。</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>已写入 %1：%2。</translation>
    </message>
    <message>
        <source>Refresh this cluster file, and keep what its author wrote.</source>
        <translation>刷新此集群文件，并保留其中手写的内容。</translation>
    </message>
    <message>
        <source>The device that a file describes, if it names none.</source>
        <translation>文件未标明设备时，它所描述的设备。</translation>
    </message>
    <message>
        <source>Write or refresh a cluster file from dumps, and say what was guessed.</source>
        <translation>根据转储生成或刷新集群文件，并说明哪些是推测的。</translation>
    </message>
    <message>
        <source>Cabling, inventory and scheduler files, or folders of them. &apos;-&apos; is standard input.</source>
        <translation>布线、资产和调度器文件，或其所在文件夹。“-”表示标准输入。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>not recognised</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>and %1 more of that kind</source>
        <translation>另有 %1 个同类文件</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>已读取</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 个</translation>
    </message>
    <message>
        <source>Imported from %1.</source>
        <translation>导入自 %1。</translation>
    </message>
    <message>
        <source>%1 (%2, line %3)</source>
        <translation>%1（%2 第 %3 行）</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Check a cluster and summarise it.</source>
        <translation>校验集群并输出概要。</translation>
    </message>
    <message>
        <source>It names no hardware and no running work.</source>
        <translation>其中未提及任何硬件或运行中的业务。</translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation>文件类型：%1。</translation>
    </message>
    <message>
        <source>It describes %1.</source>
        <translation>其中包含 %1。</translation>
    </message>
    <message>
        <source>Say what a file is and what it holds, and run the checks that need no cluster.</source>
        <translation>说明文件的类型和内容，并运行不依赖集群的检查项。</translation>
    </message>
    <message>
        <source>Any file that Faultmap reads. &apos;-&apos; is standard input.</source>
        <translation>Faultmap 能读取的任意文件。“-”表示标准输入。</translation>
    </message>
    <message>
        <source>The language. By default, that of the locale.</source>
        <translation>显示语言。默认跟随系统的区域设置。</translation>
    </message>
    <message>
        <source>Read counters from a Prometheus server. A token is taken from FAULTMAP_TOKEN.</source>
        <translation>从 Prometheus 服务器读取计数器。令牌取自 FAULTMAP_TOKEN。</translation>
    </message>
    <message>
        <source>Read counters straight from an exporter.</source>
        <translation>直接从 exporter 读取计数器。</translation>
    </message>
    <message>
        <source>Read the server from this time: 2026-09-21T14:05Z, or 2h for two hours ago.</source>
        <translation>读取服务器数据的起始时间：2026-09-21T14:05Z，或用 2h 表示两小时前。</translation>
    </message>
    <message>
        <source>Read the server as of this time, instead of now.</source>
        <translation>读取服务器截至此时间的数据，而非截至现在。</translation>
    </message>
    <message>
        <source>The certificates (PEM) to trust for https.</source>
        <translation>https 要信任的证书（PEM）。</translation>
    </message>
    <message>
        <source>How long a reply may take; 20s by default.</source>
        <translation>响应超时时间，默认 20s。</translation>
    </message>
    <message>
        <source>NAME</source>
        <comment>man page</comment>
        <translation>名称</translation>
    </message>
    <message>
        <source>show how far a fault in a GPU cluster spreads</source>
        <translation>展示 GPU 集群中的故障会波及多大范围</translation>
    </message>
    <message>
        <source>SYNOPSIS</source>
        <comment>man page</comment>
        <translation>概要</translation>
    </message>
    <message>
        <source>DESCRIPTION</source>
        <comment>man page</comment>
        <translation>描述</translation>
    </message>
    <message>
        <source>Only the window needs a display. Results go to standard output, and errors, warnings and notes to standard error.</source>
        <translation>只有窗口需要图形界面。结果写到标准输出，错误、警告和提示写到标准错误。</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <comment>man page</comment>
        <translation>选项</translation>
    </message>
    <message>
        <source>COMMANDS</source>
        <comment>man page</comment>
        <translation>命令</translation>
    </message>
    <message>
        <source>EXIT STATUS</source>
        <comment>man page</comment>
        <translation>退出状态</translation>
    </message>
    <message>
        <source>ENVIRONMENT</source>
        <comment>man page</comment>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>The bearer token for a Prometheus server.</source>
        <translation>访问 Prometheus 服务器的 Bearer 令牌。</translation>
    </message>
    <message>
        <source>The certificates to trust, unless --ca-file is given.</source>
        <translation>未指定 --ca-file 时信任的证书。</translation>
    </message>
    <message>
        <source>If set, nothing is printed in colour.</source>
        <translation>设置后，输出不带颜色。</translation>
    </message>
    <message>
        <source>FILES</source>
        <comment>man page</comment>
        <translation>文件</translation>
    </message>
    <message>
        <source>PREFIX is where Faultmap is installed: /usr for the package.</source>
        <translation>PREFIX 是 Faultmap 的安装位置：用软件包安装时为 /usr。</translation>
    </message>
    <message>
        <source>The invented clusters and incidents that the examples use.</source>
        <translation>示例所用的虚构集群和故障。</translation>
    </message>
    <message>
        <source>The first page of the full manual.</source>
        <translation>完整手册的首页。</translation>
    </message>
    <message>
        <source>Print the man page.</source>
        <translation>输出 man 手册页。</translation>
    </message>
    <message>
        <source>Print the script that makes a shell complete commands, options and part names.</source>
        <translation>输出 shell 补全脚本，用于补全命令、选项和部件名称。</translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation>可选值：%1。</translation>
    </message>
    <message>
        <source>Instead, list what can complete this command line. The scripts call this.</source>
        <translation>改为列出此命令行的补全候选项，供补全脚本调用。</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>已写入 %1。</translation>
    </message>
    <message>
        <source>How many GPUs. Default: 1024; rail-only 256, multi-plane 2048, nvl72 576.</source>
        <translation>GPU 数。默认：1024；rail-only 为 256，multi-plane 为 2048，nvl72 为 576。</translation>
    </message>
    <message>
        <source>The ports of a switch. Default: 64.</source>
        <translation>交换机端口数。默认：64。</translation>
    </message>
    <message>
        <source>Of a NIC and of a switch port. Default: 400G.</source>
        <translation>网卡和交换机端口的速率。默认：400G。</translation>
    </message>
    <message>
        <source>A leaf&apos;s bandwidth down to its bandwidth up, such as 2 or 3:2. Default: 1.</source>
        <translation>Leaf 的下行带宽与上行带宽之比，如 2 或 3:2。默认：1。</translation>
    </message>
    <message>
        <source>The most hosts in a rack. Default: 4; nvl72 18.</source>
        <translation>每个机柜最多容纳的主机数。默认：4；nvl72 为 18。</translation>
    </message>
    <message>
        <source>For multi-plane: 2, 4 or 8. Default: 8.</source>
        <translation>用于 multi-plane：2、4 或 8。默认：8。</translation>
    </message>
    <message>
        <source>The cluster&apos;s name. Default: the template and its size.</source>
        <translation>集群名称。默认：模板名加规模。</translation>
    </message>
    <message>
        <source>Add invented tenants, jobs, a service, spares and QoS.</source>
        <translation>添加虚构的租户、作业、一个服务、备机和 QoS。</translation>
    </message>
    <message>
        <source>Allow the output to replace a cluster file that was edited or imported.</source>
        <translation>允许输出覆盖编辑过的或导入生成的集群文件。</translation>
    </message>
    <message>
        <source>Write a cluster file from a template.</source>
        <translation>根据模板生成集群文件。</translation>
    </message>
    <message>
        <source>Print JSON instead of text.</source>
        <translation>输出 JSON 而非文本。</translation>
    </message>
    <message>
        <source>Allow the output to replace an input file.</source>
        <translation>允许输出覆盖输入文件。</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>业务</translation>
    </message>
    <message>
        <source>From</source>
        <translation>迁出</translation>
    </message>
    <message>
        <source>To</source>
        <translation>迁入</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>调整前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>调整后</translation>
    </message>
    <message>
        <source>The trade</source>
        <translation>得失权衡</translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation>未消除</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Nothing was written. Add -o FILE to save this placement.</source>
        <translation>未写入任何文件。加上 -o FILE 可保存此放置方案。</translation>
    </message>
    <message>
        <source>Write the cluster file with the new placement.</source>
        <translation>写出采用新放置的集群文件。</translation>
    </message>
    <message>
        <source>Leave these jobs, services, replicas or tenants where they are.</source>
        <translation>保持这些作业、服务、副本或租户的位置不变。</translation>
    </message>
    <message>
        <source>Move nothing onto these hosts or racks, such as drained ones.</source>
        <translation>不向这些主机或机柜（如已排空的）迁入任何业务。</translation>
    </message>
    <message>
        <source>Propose a safer placement of jobs and replicas, and show what it costs.</source>
        <translation>为作业和副本推荐更安全的放置，并说明其代价。</translation>
    </message>
    <message>
        <source>&apos;faultmap --help&apos; lists the commands.</source>
        <translation>用“faultmap --help”列出所有命令。</translation>
    </message>
    <message>
        <source>Show the N worst. The default is %1.</source>
        <translation>显示最严重的 N 项。默认为 %1。</translation>
    </message>
    <message>
        <source>Show every failure.</source>
        <translation>显示所有故障。</translation>
    </message>
    <message>
        <source>Fail only these kinds: %1.</source>
        <translation>只模拟这些类型的部件故障：%1。</translation>
    </message>
    <message>
        <source>Also fail every two feeds, racks, risk groups, switches and egresses.</source>
        <translation>同时模拟供电线路、机柜、风险组、交换机和存储出口中任意两个一起故障。</translation>
    </message>
    <message>
        <source>Exit with 1 if any failure stops more than N GPUs.</source>
        <translation>任一故障使超过 N 个 GPU 停止时以退出码 1 退出。</translation>
    </message>
    <message>
        <source>Also write every failure to a CSV file.</source>
        <translation>同时将所有故障写入 CSV 文件。</translation>
    </message>
    <message>
        <source>Fail every part in turn, and rank what each failure costs.</source>
        <translation>逐一模拟每个部件故障，并按代价排序。</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>%1 more: see --top N or --all.</source>
        <translation>另有 %1 项：请用 --top N 或 --all 查看。</translation>
    </message>
    <message>
        <source>Before any further failure: %1.</source>
        <translation>叠加其他故障之前：%1。</translation>
    </message>
    <message>
        <source>Without faults</source>
        <translation>无故障时</translation>
    </message>
    <message>
        <source>Faults in force</source>
        <translation>当前故障</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>后果</translation>
    </message>
    <message>
        <source>GPUs stopped</source>
        <translation>停止的 GPU</translation>
    </message>
    <message>
        <source>Dropped/s</source>
        <translation>丢弃请求/s</translation>
    </message>
    <message>
        <source>GPUs slowed</source>
        <translation>变慢的 GPU</translation>
    </message>
    <message>
        <source>Times/year</source>
        <translation>次/年</translation>
    </message>
    <message>
        <source>GPU-hours/year</source>
        <translation>GPU 小时/年</translation>
    </message>
    <message>
        <source>Requests/year</source>
        <translation>请求/年</translation>
    </message>
    <message>
        <source>Worst first: each row is the failure of any one of its parts</source>
        <translation>按严重程度排序：每行表示其中任一部件发生故障</translation>
    </message>
    <message>
        <source>Single points of failure: parts that alone stop a job or make a service shed</source>
        <translation>单点故障：单独故障即可使作业停止或使服务丢弃请求的部件</translation>
    </message>
    <message>
        <source>Risk</source>
        <translation>风险</translation>
    </message>
    <message>
        <source>Failures of one part a year (&apos;failure_rates&apos; in the cluster file sets them)</source>
        <translation>单个部件的年故障次数（由集群文件中的“failure_rates”设置）</translation>
    </message>
    <message>
        <source>Explain every cause, not only the first %1.</source>
        <translation>解释所有根因，而不只是前 %1 个。</translation>
    </message>
    <message>
        <source>From counters and logs, say which part is at fault, who is hit and what to do.</source>
        <translation>根据计数器和日志，指出哪个部件故障、谁受影响、如何处置。</translation>
    </message>
    <message>
        <source>Domain: %1. Severity: %2. Certainty: %3. %4</source>
        <translation>故障域：%1。级别：%2。置信度：%3。%4</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>What follows from it</source>
        <translation>由此引发</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处置建议</translation>
    </message>
    <message>
        <source>More causes (--all explains them)</source>
        <translation>其他根因（用 --all 查看解释）</translation>
    </message>
    <message>
        <source>The hang, step by step</source>
        <translation>卡死排查步骤</translation>
    </message>
    <message>
        <source>Step time</source>
        <translation>迭代耗时</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>a4 (the default), a3 or letter.</source>
        <translation>a4（默认）、a3 或 letter。</translation>
    </message>
    <message>
        <source>The views to draw, of %1. A PDF has all by default, other formats fabric.</source>
        <translation>要绘制的视图，可选 %1。PDF 默认包含全部，其他格式默认为 fabric。</translation>
    </message>
    <message>
        <source>impact, health, tenant, job, rail, link-use, blast-radius, or a metric that --health read. By default impact, or health with --health.</source>
        <translation>impact、health、tenant、job、rail、link-use、blast-radius，或 --health 读到的某个指标。默认为 impact，带 --health 时为 health。</translation>
    </message>
    <message>
        <source>Narrow the views to one job, service, tenant or pod.</source>
        <translation>视图仅显示一个作业、服务、租户或 Pod。</translation>
    </message>
    <message>
        <source>The host, job or rank (JOB:RANK) that Rails and Communicators open on.</source>
        <translation>轨道视图和通信组视图要展开的主机、作业或 rank（JOB:RANK）。</translation>
    </message>
    <message>
        <source>Draw the views, with the impact of some faults, as PDF, SVG, PNG or DOT.</source>
        <translation>将视图连同故障影响绘制为 PDF、SVG、PNG 或 DOT。</translation>
    </message>
    <message>
        <source>The file to write. Its extension gives the format.</source>
        <translation>要写入的文件，格式由扩展名决定。</translation>
    </message>
    <message>
        <source>Write the acceptance report: the drills and their recorded results.</source>
        <translation>生成验收报告：各项演练及其记录的结果。</translation>
    </message>
    <message>
        <source>Write a design review, an incident report or an acceptance report, as a PDF.</source>
        <translation>生成 PDF 格式的设计评审报告、故障报告或验收报告。</translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation>要写入的 PDF。</translation>
    </message>
    <message>
        <source>Read the counters and logs in this folder, again whenever they change.</source>
        <translation>读取此文件夹中的计数器和日志，并在变化时重新读取。</translation>
    </message>
    <message>
        <source>How often to look: 30s by default for a server, and 2s for a folder.</source>
        <translation>检查间隔：服务器默认 30s，文件夹默认 2s。</translation>
    </message>
    <message>
        <source>Open the window, with a choice of samples if no cluster is given.</source>
        <translation>打开窗口；未指定集群时可选择示例。</translation>
    </message>
    <message>
        <source>Counters, or a fresh dump of the fabric, to lay over it.</source>
        <translation>要叠加到集群上的计数器或网络的最新转储。</translation>
    </message>
</context>
</TS>
