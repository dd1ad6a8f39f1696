<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ImportWords</name>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Error: </source>
        <translation>错误：</translation>
    </message>
    <message>
        <source>Warning: </source>
        <translation>警告：</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>LanguageWords</name>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>The language changes when Faultmap next starts.</source>
        <translation>语言将在下次启动 Faultmap 时切换。</translation>
    </message>
    <message>
        <source>The choice of language could not be saved.</source>
        <translation>无法保存所选的语言。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言 / &amp;Language</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
</context>
<context>
    <name>SampleWords</name>
    <message>
        <source>A dead leaf</source>
        <translation>Leaf 宕机</translation>
    </message>
    <message>
        <source>Eight links go down at once, and one switch explains them all.</source>
        <translation>8 条链路同时断开，根因都是同一台交换机。</translation>
    </message>
    <message>
        <source>A GPU off the bus</source>
        <translation>GPU 掉卡</translation>
    </message>
    <message>
        <source>A job hangs: 127 ranks time out, and a kernel log says why.</source>
        <translation>作业卡死：127 个 rank 超时，原因就在内核日志里。</translation>
    </message>
    <message>
        <source>A pause storm</source>
        <translation>PFC 风暴</translation>
    </message>
    <message>
        <source>Fifteen NICs are paused, and the one that sends pause is to blame.</source>
        <translation>15 张网卡被暂停，根因是发出 PFC 暂停的那一张。</translation>
    </message>
    <message>
        <source>A straggler</source>
        <translation>慢节点</translation>
    </message>
    <message>
        <source>Steps take 30% longer, and the rank that waits least is the slow one.</source>
        <translation>迭代耗时增加 30%，等待最少的 rank 才是慢的那个。</translation>
    </message>
    <message>
        <source>Two faults at once</source>
        <translation>两个故障并发</translation>
    </message>
    <message>
        <source>A hot GPU and a dead leaf have nothing to do with each other.</source>
        <translation>GPU 过热与 Leaf 宕机同时发生，但互不相关。</translation>
    </message>
    <message>
        <source>256 GPUs on RoCE rails, with two jobs and two services.</source>
        <translation>256 个 GPU，RoCE 多轨组网，2 个作业和 2 个服务。</translation>
    </message>
    <message>
        <source>1,024 GPUs with power feeds, storage, four tenants and spares.</source>
        <translation>1,024 个 GPU，含供电、存储、4 个租户和备机。</translation>
    </message>
    <message>
        <source>Separate prefill and decode pools, with KV shards.</source>
        <translation>Prefill 与 Decode 分池部署，带 KV 分片。</translation>
    </message>
    <message>
        <source>A Dragonfly of five groups with two mixture-of-experts jobs.</source>
        <translation>5 个组的 Dragonfly，运行 2 个 MoE 作业。</translation>
    </message>
    <message>
        <source>Four NVL72 racks, for training and inference.</source>
        <translation>4 个 NVL72 机柜，用于训练和推理。</translation>
    </message>
</context>
<context>
    <name>faultmap::ActivityIndicator</name>
    <message>
        <source>Messages and progress</source>
        <translation>消息和进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>faultmap::AssumptionsPage</name>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation>正则表达式无效：%1。</translation>
    </message>
    <message>
        <source>Put brackets round the part of the name that is the rack.</source>
        <translation>请用圆括号括起名称中表示机柜的部分。</translation>
    </message>
    <message>
        <source>Spee&amp;d of cables that have none:</source>
        <translation>未标速率线缆的速率(&amp;D)：</translation>
    </message>
    <message>
        <source>&amp;Rack pattern:</source>
        <translation>机柜匹配模式(&amp;R)：</translation>
    </message>
    <message>
        <source>Give a speed above zero with its unit, such as 400G.</source>
        <translation>请填写大于零且带单位的速率，如 400G。</translation>
    </message>
    <message>
        <source>A speed that a file gives is kept.</source>
        <translation>文件中已给出的速率保持不变。</translation>
    </message>
    <message>
        <source>A regular expression. What its first group matches in a device&apos;s name is the rack: ^(r\d+)- puts r12-gpu03 in rack r12.</source>
        <translation>正则表达式，其第一个捕获组在设备名中匹配到的内容即为机柜：^(r\d+)- 会把 r12-gpu03 归入机柜 r12。</translation>
    </message>
</context>
<context>
    <name>faultmap::Banner</name>
    <message>
        <source>Faults in force</source>
        <translation>当前故障</translation>
    </message>
    <message>
        <source>A click or a drag chooses hosts for the form.</source>
        <translation>单击或拖动，为表单选择主机。</translation>
    </message>
    <message>
        <source>The file does not say what runs here, so the harm to work is unknown.</source>
        <translation>文件未说明这里运行什么，因此业务影响未知。</translation>
    </message>
    <message>
        <source>Assume one job over all GPUs</source>
        <translation>假设一个作业占满所有 GPU</translation>
    </message>
    <message>
        <source>Click any part to fail it.</source>
        <translation>单击任意部件即可模拟其故障。</translation>
    </message>
    <message>
        <source>Click a part to inspect it; right-click for faults.</source>
        <translation>单击部件查看详情，右键可添加故障。</translation>
    </message>
    <message>
        <source>Or try:</source>
        <translation>或试试：</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>观测到</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>模拟中</translation>
    </message>
    <message>
        <source>Restore all (Esc)</source>
        <translation>全部恢复（Esc）</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>faultmap::CablingPanel</name>
    <message>
        <source>No dump is open. File &gt; Lay a Dump Over compares one with this cluster.</source>
        <translation>未打开转储。可通过“文件 &gt; 叠加转储”将其与本集群对比。</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>In the cluster</source>
        <translation>集群中</translation>
    </message>
    <message>
        <source>In the dump</source>
        <translation>转储中</translation>
    </message>
</context>
<context>
    <name>faultmap::Canvas</name>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>Arrow keys move from part to part, Enter acts on one, and Shift with an arrow key pans.</source>
        <translation>方向键在部件间移动，Enter 操作当前部件，Shift 加方向键平移。</translation>
    </message>
</context>
<context>
    <name>faultmap::ChartsPanel</name>
    <message>
        <source>%1, on %2,</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>Of %4 ranks read, rank %1 computes longest: %2 against a median of %3.</source>
        <translation>已读取的 %4 个 rank 中，计算最久的是 rank %1：耗时 %2，中位数为 %3。</translation>
    </message>
    <message>
        <source>Rank %1 holds up the others: it computes for %2 against a median of %3.</source>
        <translation>拖慢其他 rank 的是 rank %1：计算耗时 %2，中位数为 %3。</translation>
    </message>
    <message>
        <source>%5 ranks hold up the others. Rank %1 is the slowest: it computes for %2 against a median of %3.</source>
        <translation>%5 个 rank 拖慢了其他 rank。最慢的是 rank %1：计算耗时 %2，中位数为 %3。</translation>
    </message>
    <message>
        <source>%1 against %2 parts of its kind. The band holds the middle 80% of them.</source>
        <translation>%1 与 %2 个同类部件对比。色带覆盖其中居中的 80%。</translation>
    </message>
    <message>
        <source>There are no readings of %1. Add its counters, or choose another part.</source>
        <translation>没有 %1 的读数。请添加其计数器，或另选部件。</translation>
    </message>
    <message>
        <source>This counter of %1 is drawn as a rate, which takes two readings at different times.</source>
        <translation>%1 的这个计数器按变化率绘制，需要两个不同时刻的读数。</translation>
    </message>
    <message>
        <source>No part like %1 has this reading to compare it with.</source>
        <translation>%1 的同类部件都没有此读数，无法对比。</translation>
    </message>
    <message>
        <source>%1 against %2 other GPUs of %3. The band holds the middle 80% of them.</source>
        <translation>%1 与 %3 的其他 %2 个 GPU 对比。色带覆盖其中居中的 80%。</translation>
    </message>
    <message>
        <source>%1 Each counts with the worst reading in it.</source>
        <translation>%1每个部件均取其内部最差的读数。</translation>
    </message>
    <message>
        <source>%1 Add later readings, or watch a source, to see it change.</source>
        <translation>%1添加后续读数或监视数据源，即可看到变化。</translation>
    </message>
    <message>
        <source>Add counters to chart a part&apos;s history, rank timings to find a straggler, or step times to see what slows a job.</source>
        <translation>添加计数器可绘制部件的历史曲线，添加 rank 耗时可查找慢节点，添加迭代耗时可分析作业为何变慢。</translation>
    </message>
    <message>
        <source>Choose a GPU, a NIC, a cable, a host or a switch to see its history.</source>
        <translation>选择 GPU、网卡、线缆、主机或交换机以查看其历史。</translation>
    </message>
    <message>
        <source>To find a straggler, add a CSV with the header job,rank,compute_ms,wait_ms and a row for each rank.</source>
        <translation>要查找慢节点，请添加表头为 job,rank,compute_ms,wait_ms 的 CSV，每个 rank 一行。</translation>
    </message>
    <message>
        <source>To see what slows a job, add a CSV with the header time,component,metric,value and a row for each step, with the job&apos;s name and the metric step_time.</source>
        <translation>要分析作业为何变慢，请添加表头为 time,component,metric,value 的 CSV，每次迭代一行，填写作业名和指标 step_time。</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>No counter that was read in this period moves with the step time.</source>
        <translation>此时段内读到的计数器中，未发现与迭代耗时同步变化的。</translation>
    </message>
    <message>
        <source>To line counters up with the steps, add some that were read at least six times in this period.</source>
        <translation>要将计数器与迭代对齐，请添加在此时段内至少采集过 6 次的计数器。</translation>
    </message>
    <message>
        <source>On %1, %2 moves with the step time (correlation %3).</source>
        <translation>%1 上的“%2”与迭代耗时同步变化（相关系数 %3）。</translation>
    </message>
    <message>
        <source>On %1, %2 follows the step time no more than chance would (correlation %3).</source>
        <translation>%1 上的“%2”与迭代耗时的相关性未超出随机水平（相关系数 %3）。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>rank</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
</context>
<context>
    <name>faultmap::ColouringBox</name>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation>着色：%1</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>health</source>
        <translation>健康度</translation>
    </message>
    <message>
        <source>tenant</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>rail</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>link use</source>
        <translation>链路利用率</translation>
    </message>
    <message>
        <source>blast radius</source>
        <translation>爆炸半径</translation>
    </message>
</context>
<context>
    <name>faultmap::ColumnsDialog</name>
    <message>
        <source>&amp;From device:</source>
        <translation>本端设备(&amp;F)：</translation>
    </message>
    <message>
        <source>From &amp;port:</source>
        <translation>本端端口(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;To device:</source>
        <translation>对端设备(&amp;T)：</translation>
    </message>
    <message>
        <source>To po&amp;rt:</source>
        <translation>对端端口(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation>速率(&amp;S)：</translation>
    </message>
    <message>
        <source>From r&amp;ack:</source>
        <translation>本端机柜(&amp;A)：</translation>
    </message>
    <message>
        <source>To rac&amp;k:</source>
        <translation>对端机柜(&amp;K)：</translation>
    </message>
    <message>
        <source>The Columns of %1</source>
        <translation>%1 的列</translation>
    </message>
    <message>
        <source>This file is not a table of two or more columns.</source>
        <translation>此文件不是至少有两列的表格。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Each row is one cable.</source>
        <translation>每行对应一根线缆。</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Choose the columns of the devices at both ends. The others can be left out.</source>
        <translation>请选择两端设备所在的列，其余可不选。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is chosen twice.</source>
        <translation>“%1”被选了两次。</translation>
    </message>
</context>
<context>
    <name>faultmap::CommandPalette</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>输入命令名称的一部分</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Move from part to part</source>
        <translation>在部件之间移动</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>示意图</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Act on the part, as a click would</source>
        <translation>操作该部件，效果同单击</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter、空格</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Shift+arrows</source>
        <translation>Shift+方向键</translation>
    </message>
    <message>
        <source>Go to the row&apos;s part, and open or simulate it</source>
        <translation>转到该行的部件，并打开或模拟</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>在源文件中查找</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Ctrl+F, F3, Shift+F3</source>
        <translation>Ctrl+F、F3、Shift+F3</translation>
    </message>
    <message>
        <source>Go to the next problem</source>
        <translation>转到下一个问题</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
</context>
<context>
    <name>faultmap::CompareDialog</name>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>No faults</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>Compare Scenarios</source>
        <translation>对比场景</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
</context>
<context>
    <name>faultmap::ComparisonTableView</name>
    <message>
        <source>The two designs side by side</source>
        <translation>两个设计并排对比</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>B is</source>
        <translation>B 相比 A</translation>
    </message>
</context>
<context>
    <name>faultmap::CorrectionsPage</name>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>识别为</translation>
    </message>
    <message>
        <source>A hostlist, such as gpu[01-04]</source>
        <translation>主机列表，如 gpu[01-04]</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>应用(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Undo the Last Correction</source>
        <translation>撤销上次更正(&amp;U)</translation>
    </message>
    <message>
        <source>Shorten the list to correct only some of the group.</source>
        <translation>缩短列表即可只更正组内的部分设备。</translation>
    </message>
    <message>
        <source>hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>switches</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>&amp;These:</source>
        <translation>设备(&amp;T)：</translation>
    </message>
    <message>
        <source>A&amp;re:</source>
        <translation>类别(&amp;R)：</translation>
    </message>
    <message>
        <source>Host t&amp;ype:</source>
        <translation>主机类型(&amp;Y)：</translation>
    </message>
    <message>
        <source>&amp;GPUs in each:</source>
        <translation>每台 GPU 数(&amp;G)：</translation>
    </message>
    <message>
        <source>T&amp;ier:</source>
        <translation>层级(&amp;I)：</translation>
    </message>
</context>
<context>
    <name>faultmap::DesignComparer</name>
    <message>
        <source>&amp;Compare Designs…</source>
        <translation>对比设计(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Comparing designs…</source>
        <translation>正在对比设计…</translation>
    </message>
    <message>
        <source>Copied the comparison as text</source>
        <translation>已将对比结果复制为文本</translation>
    </message>
    <message>
        <source>Copied the comparison as CSV</source>
        <translation>已将对比结果复制为 CSV</translation>
    </message>
    <message>
        <source>Compare with Another Design</source>
        <translation>与另一设计对比</translation>
    </message>
    <message>
        <source>%1 as edited</source>
        <translation>%1（编辑后）</translation>
    </message>
    <message>
        <source>%1 as opened</source>
        <translation>%1（打开时）</translation>
    </message>
    <message>
        <source>%1 as saved</source>
        <translation>%1（已保存）</translation>
    </message>
    <message>
        <source>%1 cannot be compared.</source>
        <translation>无法对比 %1。</translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation>对比已取消。</translation>
    </message>
</context>
<context>
    <name>faultmap::DesignComparisonDialog</name>
    <message>
        <source>A is %1. B is %2.</source>
        <translation>A 为 %1，B 为 %2。</translation>
    </message>
    <message>
        <source>Assume a &amp;job on idle GPUs</source>
        <translation>假设空闲 GPU 上有作业(&amp;J)</translation>
    </message>
    <message>
        <source>Compare Designs</source>
        <translation>对比设计</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Compare the open design &amp;with</source>
        <translation>将当前设计对比(&amp;W)</translation>
    </message>
    <message>
        <source>The other design</source>
        <translation>另一设计</translation>
    </message>
    <message>
        <source>Another &amp;File…</source>
        <translation>其他文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Swap A and B</source>
        <translation>交换 A 和 B(&amp;S)</translation>
    </message>
    <message>
        <source>Only rows that &amp;differ</source>
        <translation>仅显示差异行(&amp;D)</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Choose a row of worst failures to see it in both designs.</source>
        <translation>在最严重的故障中选择一行，查看它在两个设计中的影响。</translation>
    </message>
    <message>
        <source>Progress of the comparison</source>
        <translation>对比进度</translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation>取消(&amp;N)</translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation>复制为文本(&amp;T)</translation>
    </message>
    <message>
        <source>Copy as &amp;CSV</source>
        <translation>复制为 CSV(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>itself as it was opened</source>
        <translation>打开时的版本</translation>
    </message>
    <message>
        <source>itself as it is saved</source>
        <translation>已保存的版本</translation>
    </message>
    <message>
        <source>The source has errors, so this compares its last version that had none.</source>
        <translation>源文件有错误，因此对比的是其最近一个无错误的版本。</translation>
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
        <source>Failing every part of both designs in turn…</source>
        <translation>正在逐一模拟两个设计中每个部件的故障…</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>重新对比</translation>
    </message>
</context>
<context>
    <name>faultmap::DiagramArea</name>
    <message>
        <source>Inspect</source>
        <translation>查看</translation>
    </message>
</context>
<context>
    <name>faultmap::Document</name>
    <message>
        <source>reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>the recovered edits</source>
        <translation>找回的修改</translation>
    </message>
    <message>
        <source>save the scenario %1</source>
        <translation>保存场景 %1</translation>
    </message>
    <message>
        <source>The file was changed outside, and has been reloaded.</source>
        <translation>文件已在外部被修改，现已重新加载。</translation>
    </message>
</context>
<context>
    <name>faultmap::DrillKeeper</name>
    <message>
        <source>The commands were copied.</source>
        <translation>命令已复制。</translation>
    </message>
    <message>
        <source>Plan the &amp;Drills</source>
        <translation>规划演练(&amp;D)</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Writing the history…</source>
        <translation>正在写入历史…</translation>
    </message>
    <message>
        <source>Working out the drills…</source>
        <translation>正在生成演练…</translation>
    </message>
    <message>
        <source>Open a cluster to plan its drills.</source>
        <translation>请先打开集群，再规划演练。</translation>
    </message>
    <message>
        <source>Drills are planned for the present. Go back to now first.</source>
        <translation>演练只针对当前状态规划。请先回到现在。</translation>
    </message>
    <message>
        <source>The target of this drill. Leave it empty for the plan&apos;s own choice.</source>
        <translation>本次演练的目标。留空则由计划自动选择。</translation>
    </message>
    <message>
        <source>Results are kept beside the cluster file, with what it predicts. Save this cluster first.</source>
        <translation>结果连同预测一起保存在集群文件旁。请先保存此集群。</translation>
    </message>
    <message>
        <source>Reading the counters…</source>
        <translation>正在读取计数器…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved as result %1.</source>
        <translation>已保存为结果 %1。</translation>
    </message>
    <message>
        <source>Delete result %1? This cannot be undone.</source>
        <translation>删除结果 %1？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Result %1 was deleted.</source>
        <translation>已删除结果 %1。</translation>
    </message>
</context>
<context>
    <name>faultmap::DrillResultDialog</name>
    <message>
        <source>Fill In</source>
        <translation>填入</translation>
    </message>
    <message>
        <source>I &amp;checked all the others, and they were untouched</source>
        <translation>其余业务我都已检查，均未受影响(&amp;C)</translation>
    </message>
    <message>
        <source>Record a Result</source>
        <translation>记录结果</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Tick the workloads that were affected.</source>
        <translation>请勾选受影响的业务。</translation>
    </message>
    <message>
        <source>The workloads that were affected</source>
        <translation>受影响的业务</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>业务</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Snapshot %1, %2: %3</source>
        <translation>快照 %1（%2）：%3</translation>
    </message>
    <message>
        <source>The open counters: %1</source>
        <translation>已打开的计数器：%1</translation>
    </message>
    <message>
        <source>No snapshot is saved, and no counters are open</source>
        <translation>没有已保存的快照，也未打开计数器</translation>
    </message>
    <message>
        <source>Or &amp;fill in from:</source>
        <translation>或从此处填入(&amp;F)：</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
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
        <source>How it was &amp;injected:</source>
        <translation>注入方式(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Alert:</source>
        <translation>告警(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Recovery action:</source>
        <translation>恢复措施(&amp;R)：</translation>
    </message>
    <message>
        <source>Recovery &amp;time:</source>
        <translation>恢复耗时(&amp;T)：</translation>
    </message>
    <message>
        <source>such as 4min or 90s</source>
        <translation>如 4min 或 90s</translation>
    </message>
    <message>
        <source>Change in st&amp;ep time:</source>
        <translation>迭代耗时变化(&amp;E)：</translation>
    </message>
    <message>
        <source>of the job slowed most, such as +25%</source>
        <translation>取变慢最多的作业，如 +25%</translation>
    </message>
    <message>
        <source>Change in &amp;p99:</source>
        <translation>p99 变化(&amp;P)：</translation>
    </message>
    <message>
        <source>of the time to first token, such as 1.8x</source>
        <translation>指首 token 时延，如 1.8x</translation>
    </message>
    <message>
        <source>not observed</source>
        <translation>未观测</translation>
    </message>
    <message>
        <source>How badly %1 was affected</source>
        <translation>%1 的受影响程度</translation>
    </message>
    <message>
        <source>affected</source>
        <translation>受影响</translation>
    </message>
    <message>
        <source>The readings cover every workload.</source>
        <translation>读数覆盖了所有业务。</translation>
    </message>
</context>
<context>
    <name>faultmap::DrillsPanel</name>
    <message>
        <source>Copy the Commands</source>
        <translation>复制命令</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>The chosen drill</source>
        <translation>所选演练</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>影响边界</translation>
    </message>
    <message>
        <source>Inject</source>
        <translation>注入</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Show as Scenario</source>
        <translation>作为场景显示</translation>
    </message>
    <message>
        <source>Target…</source>
        <translation>目标…</translation>
    </message>
    <message>
        <source>Record a Result…</source>
        <translation>记录结果…</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Results (%1)</source>
        <translation>结果（%1）</translation>
    </message>
    <message>
        <source>The results could not be read.</source>
        <translation>无法读取结果。</translation>
    </message>
    <message>
        <source>No result has been recorded.</source>
        <translation>尚未记录结果。</translation>
    </message>
    <message>
        <source>Earlier results</source>
        <translation>以往结果</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
</context>
<context>
    <name>faultmap::EvidencePanel</name>
    <message>
        <source>The lines around the evidence</source>
        <translation>证据的上下文</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Its lines cannot be shown: %1.</source>
        <translation>无法显示相关行：%1。</translation>
    </message>
    <message>
        <source>This is the file as it is now; it may have changed since.</source>
        <translation>这是文件当前的内容，可能与当时不同。</translation>
    </message>
    <message>
        <source>The file has changed since it was read. F5 reads it again.</source>
        <translation>文件在读取后已被修改。按 F5 重新读取。</translation>
    </message>
</context>
<context>
    <name>faultmap::Exporter</name>
    <message>
        <source>%1 is still being written. Wait for it, or cancel it.</source>
        <translation>%1 仍在写入。请等待完成或将其取消。</translation>
    </message>
    <message>
        <source>The view is on the clipboard.</source>
        <translation>视图已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
    </message>
</context>
<context>
    <name>faultmap::FaultDialog</name>
    <message>
        <source>Fail</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Degrade</source>
        <translation>降级</translation>
    </message>
    <message>
        <source>Flap</source>
        <translation>闪断</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>丢包</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>PFC pause</source>
        <translation>PFC 暂停</translation>
    </message>
    <message>
        <source>Overload</source>
        <translation>过载</translation>
    </message>
    <message>
        <source>Add a Fault</source>
        <translation>添加故障</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>类型(&amp;K)：</translation>
    </message>
    <message>
        <source>&amp;Part and value:</source>
        <translation>部件和取值(&amp;P)：</translation>
    </message>
</context>
<context>
    <name>faultmap::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>Assorted findings</source>
        <translation>各类异常项</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation>保存(&amp;V)</translation>
    </message>
    <message>
        <source>Save Cluster &amp;As…</source>
        <translation>集群另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>Add &amp;Counters…</source>
        <translation>添加计数器(&amp;C)…</translation>
    </message>
    <message>
        <source>Add Counters</source>
        <translation>添加计数器</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>C&amp;lose Counters</source>
        <translation>关闭计数器(&amp;L)</translation>
    </message>
    <message>
        <source>Lay a &amp;Dump Over…</source>
        <translation>叠加转储(&amp;D)…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Close the D&amp;ump</source>
        <translation>关闭转储(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>导出 PDF(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>E&amp;xport This View…</source>
        <translation>导出此视图(&amp;X)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Save the Simulated Faults…</source>
        <translation>保存模拟故障(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation>Ctrl+Alt+S</translation>
    </message>
    <message>
        <source>&amp;Compare Two…</source>
        <translation>对比两个场景(&amp;C)…</translation>
    </message>
    <message>
        <source>Open a cluster first: a dump is compared with it.</source>
        <translation>请先打开集群：转储需要与之对比。</translation>
    </message>
    <message>
        <source>Lay a Fresh Dump Over the Cluster</source>
        <translation>在集群上叠加最新转储</translation>
    </message>
    <message>
        <source>There are no edits to save.</source>
        <translation>没有需要保存的修改。</translation>
    </message>
    <message>
        <source>Faultmap</source>
        <translation>Faultmap</translation>
    </message>
    <message>
        <source>Another program has changed %1. Overwriting it loses that change.</source>
        <translation>%1 已被其他程序修改。覆盖将丢失该修改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the Cluster File</source>
        <translation>保存集群文件</translation>
    </message>
    <message>
        <source>Cluster file (*.yaml)</source>
        <translation>集群文件 (*.yaml)</translation>
    </message>
    <message>
        <source>Saved %1, with its errors. It will not open until they are corrected.</source>
        <translation>已保存 %1，但其中仍有错误，更正前将无法打开。</translation>
    </message>
    <message>
        <source>Saved %1 as UTF-8, since its encoding could not be kept.</source>
        <translation>无法保留原编码，已将 %1 保存为 UTF-8。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>%1 has unsaved edits. Save them?</source>
        <translation>%1 有未保存的修改。是否保存？</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>The text has errors. Once saved, the file will not open until they are corrected.</source>
        <translation>文本有错误。保存后，文件在更正前将无法打开。</translation>
    </message>
    <message>
        <source>Fail something first: a scenario is a list of simulated faults.</source>
        <translation>请先模拟故障：场景就是一组模拟故障。</translation>
    </message>
    <message>
        <source>Name of the scenario:</source>
        <translation>场景名称：</translation>
    </message>
    <message>
        <source>Scenarios are kept in a cluster file, so you will be asked where to save one.

Name of the scenario:</source>
        <translation>场景保存在集群文件中，稍后需要选择该文件的保存位置。

场景名称：</translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>There is a scenario of that name. Replace it?</source>
        <translation>已有同名场景。是否替换？</translation>
    </message>
    <message>
        <source>The scenario is added, and will be saved with your other edits.</source>
        <translation>场景已添加，将随其他修改一起保存。</translation>
    </message>
    <message>
        <source>The scenario is saved in %1</source>
        <translation>场景已保存到 %1</translation>
    </message>
    <message>
        <source>(the faults simulated now)</source>
        <translation>（当前的模拟故障）</translation>
    </message>
    <message>
        <source>(no simulated fault)</source>
        <translation>（无模拟故障）</translation>
    </message>
    <message>
        <source>Export All Views and the Impact</source>
        <translation>导出所有视图和影响</translation>
    </message>
    <message>
        <source>PDF, A4 (*.pdf)</source>
        <translation>PDF，A4 (*.pdf)</translation>
    </message>
    <message>
        <source>PDF, A3 (*.pdf)</source>
        <translation>PDF，A3 (*.pdf)</translation>
    </message>
    <message>
        <source>PDF, Letter (*.pdf)</source>
        <translation>PDF，Letter (*.pdf)</translation>
    </message>
    <message>
        <source>Export This View</source>
        <translation>导出此视图</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Graphviz DOT (*.dot)</source>
        <translation>Graphviz DOT (*.dot)</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .pdf, .svg, .png or .dot.</source>
        <translation>文件名必须以 .pdf、.svg、.png 或 .dot 结尾。</translation>
    </message>
    <message>
        <source>Open a Cluster File or Dumps</source>
        <translation>打开集群文件或转储</translation>
    </message>
</context>
<context>
    <name>faultmap::FilesPage</name>
    <message>
        <source>not recognised</source>
        <translation>无法识别</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>识别为</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Choose Co&amp;lumns…</source>
        <translation>选择列(&amp;L)…</translation>
    </message>
    <message>
        <source>The host or switch that it was taken on</source>
        <translation>采集此文件的主机或交换机</translation>
    </message>
    <message>
        <source>If it has no header, such as %i|%j|%a|%T|%N</source>
        <translation>无表头时填写，如 %i|%j|%a|%T|%N</translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation>添加文件(&amp;A)…</translation>
    </message>
    <message>
        <source>Add Fol&amp;der…</source>
        <translation>添加文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Whose it is:</source>
        <translation>所属设备(&amp;W)：</translation>
    </message>
    <message>
        <source>s&amp;queue&apos;s format:</source>
        <translation>squeue 格式(&amp;Q)：</translation>
    </message>
    <message>
        <source>About the chosen file</source>
        <translation>所选文件的说明</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation>添加文件夹</translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation>未采用：%1</translation>
    </message>
    <message>
        <source>Add files, or drop them here.</source>
        <translation>添加文件，或将其拖放到此处。</translation>
    </message>
    <message>
        <source>Faultmap cannot read this file as it is. If it is a table of cables, choose its columns; if it is squeue&apos;s output, give its format.</source>
        <translation>Faultmap 无法直接读取此文件。如果是线缆表，请选择列；如果是 squeue 的输出，请填写其格式。</translation>
    </message>
</context>
<context>
    <name>faultmap::FilterBox</name>
    <message>
        <source>Show only</source>
        <translation>仅显示</translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅 %1</translation>
    </message>
</context>
<context>
    <name>faultmap::FindingsPanel</name>
    <message>
        <source>Show only one check</source>
        <translation>仅显示一个检查项</translation>
    </message>
    <message>
        <source>All checks</source>
        <translation>所有检查项</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>matched nothing</source>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>caveat</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>No counters are open. Drop counters or logs on the window.</source>
        <translation>未打开计数器。请将计数器或日志拖放到窗口中。</translation>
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
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>异常项</translation>
    </message>
</context>
<context>
    <name>faultmap::GpuField</name>
    <message>
        <source>Drag, or type a hostlist</source>
        <translation>拖动选择，或输入主机列表</translation>
    </message>
    <message>
        <source>Hosts or single GPUs in rank order, as in gpu[01-04],gpu05/gpu[0-3].</source>
        <translation>按 rank 顺序列出主机或单个 GPU，如 gpu[01-04],gpu05/gpu[0-3]。</translation>
    </message>
    <message>
        <source>Number of idle hosts to take</source>
        <translation>要选用的空闲主机数</translation>
    </message>
    <message>
        <source>Take Idle Hosts</source>
        <translation>选用空闲主机</translation>
    </message>
    <message>
        <source>Chooses that many of the hosts that run nothing else and are no spares.</source>
        <translation>从未运行其他业务且不是备机的主机中选出指定台数。</translation>
    </message>
    <message>
        <source>%2 GPUs on one host</source>
        <translation>1 台主机，%2 个 GPU</translation>
    </message>
    <message>
        <source>%2 GPUs on %1 hosts</source>
        <translation>%1 台主机，%2 个 GPU</translation>
    </message>
    <message>
        <source>No GPUs chosen</source>
        <translation>未选择 GPU</translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation>1 个 GPU</translation>
    </message>
    <message>
        <source>Too few hosts are idle: %1. The choice is as it was.</source>
        <translation>空闲主机不足，只有 %1 台。所选内容未变。</translation>
    </message>
</context>
<context>
    <name>faultmap::HistoryKeeper</name>
    <message>
        <source>No counters are open, so there is nothing to save.</source>
        <translation>未打开计数器，没有可保存的内容。</translation>
    </message>
    <message>
        <source>A history is kept beside its cluster file. Save this sample as a file first.</source>
        <translation>历史保存在集群文件旁。请先将此示例保存为文件。</translation>
    </message>
    <message>
        <source>Saved as snapshot %1.</source>
        <translation>已保存为快照 %1。</translation>
    </message>
    <message>
        <source>Snapshots deleted: %1.</source>
        <translation>已删除 %1 个快照。</translation>
    </message>
    <message>
        <source>The history was not changed.</source>
        <translation>历史未改动。</translation>
    </message>
</context>
<context>
    <name>faultmap::HistoryPanel</name>
    <message>
        <source>All snapshots</source>
        <translation>所有快照</translation>
    </message>
    <message>
        <source>Go back to the list</source>
        <translation>返回列表</translation>
    </message>
    <message>
        <source>Save snapshot</source>
        <translation>保存快照</translation>
    </message>
    <message>
        <source>Keep the open counters, their findings and the placement of jobs</source>
        <translation>保存已打开的计数器、其异常项以及作业的放置</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Compare the two selected snapshots, or one with the one before it</source>
        <translation>对比选中的两个快照，或将一个快照与其前一个对比</translation>
    </message>
    <message>
        <source>Prune…</source>
        <translation>清理…</translation>
    </message>
    <message>
        <source>Delete old snapshots</source>
        <translation>删除旧快照</translation>
    </message>
    <message>
        <source>No snapshot is saved. Open some counters, and save one to replay and compare it later.</source>
        <translation>没有已保存的快照。打开计数器并保存快照，以便日后回放和对比。</translation>
    </message>
    <message>
        <source>Snapshots: %1</source>
        <translation>快照：%1 个</translation>
    </message>
    <message>
        <source>Click one to see it.</source>
        <translation>单击即可查看。</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Finding or counter</source>
        <translation>异常项或计数器</translation>
    </message>
</context>
<context>
    <name>faultmap::ImpactPanel</name>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Counters: %1</source>
        <translation>计数器：%1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>GPUs stopped</source>
        <translation>GPU 停止</translation>
    </message>
    <message>
        <source>GPUs slowed</source>
        <translation>GPU 变慢</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>tenants hit</source>
        <translation>租户受影响</translation>
    </message>
    <message>
        <source>NICs unlinked</source>
        <translation>网卡断链</translation>
    </message>
    <message>
        <source>requests/s dropped</source>
        <translation>丢弃请求/s</translation>
    </message>
    <message>
        <source>Show more (%1 others are hit)</source>
        <translation>显示更多（另有 %1 个受影响）</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处置建议</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Redundancy lost</source>
        <translation>冗余丧失</translation>
    </message>
    <message>
        <source>Not hit by a known fault</source>
        <translation>未受已知故障影响</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Unaffected</source>
        <translation>未受影响</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>显示全部 %1 项</translation>
    </message>
</context>
<context>
    <name>faultmap::ImportActions</name>
    <message>
        <source>&amp;Import Files…</source>
        <translation>导入文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Import Files</source>
        <translation>导入文件</translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation>导入文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation>Ctrl+Shift+I</translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation>导入文件夹</translation>
    </message>
    <message>
        <source>Save the Cluster File</source>
        <translation>保存集群文件</translation>
    </message>
    <message>
        <source>Cluster file (*.yaml)</source>
        <translation>集群文件 (*.yaml)</translation>
    </message>
    <message>
        <source>That is one of the files to import. Choose another name.</source>
        <translation>这是待导入的文件之一。请换一个名称。</translation>
    </message>
    <message>
        <source>The file was edited meanwhile, so nothing was saved. Check the changes again.</source>
        <translation>文件在此期间被编辑过，因此未保存。请重新核对变更。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>faultmap::ImportDialog</name>
    <message>
        <source>&amp;Open Without Saving</source>
        <translation>打开但不保存(&amp;O)</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Hosts and Switches</source>
        <translation>主机和交换机(&amp;H)</translation>
    </message>
    <message>
        <source>S&amp;peed and Racks</source>
        <translation>速率和机柜(&amp;P)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Make a &amp;new cluster</source>
        <translation>新建集群(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Compare with the open cluster</source>
        <translation>与当前集群对比(&amp;C)</translation>
    </message>
    <message>
        <source>R&amp;efresh the open file, %1</source>
        <translation>刷新当前文件 %1(&amp;E)</translation>
    </message>
    <message>
        <source>Correct or empty the field under Speed and Racks.</source>
        <translation>请更正或清空“速率和机柜”中的输入框。</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Files left out: %1 of %2.</source>
        <translation>%2 个文件中有 %1 个未采用。</translation>
    </message>
    <message>
        <source>Nothing changes until you open or save.</source>
        <translation>打开或保存之前不会有任何改动。</translation>
    </message>
    <message>
        <source>Cables that these files lack become observed faults. No file changes.</source>
        <translation>这些文件中缺少的线缆将视为观测到的故障。不会改动任何文件。</translation>
    </message>
    <message>
        <source>What you wrote in the file is kept.</source>
        <translation>文件中手写的内容会保留。</translation>
    </message>
    <message>
        <source>&amp;Save and Open…</source>
        <translation>保存并打开(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Show the Differences</source>
        <translation>显示差异(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Save the Changes</source>
        <translation>保存变更(&amp;S)</translation>
    </message>
</context>
<context>
    <name>faultmap::ImportSession</name>
    <message>
        <source>These files do not make a cluster yet.</source>
        <translation>这些文件还不足以构成集群。</translation>
    </message>
</context>
<context>
    <name>faultmap::InspectorPanel</name>
    <message>
        <source>Faults…</source>
        <translation>故障…</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Click a part, or find one with Ctrl+K, to see what it is and what it would take along.</source>
        <translation>单击部件或按 Ctrl+K 查找，即可查看其详情以及故障会波及的范围。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>异常项</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>基本信息</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Failure domain</source>
        <translation>故障域</translation>
    </message>
    <message>
        <source>If it failed</source>
        <translation>若发生故障</translation>
    </message>
</context>
<context>
    <name>faultmap::JobForm</name>
    <message>
        <source>Step time</source>
        <translation>迭代耗时</translation>
    </message>
    <message>
        <source>One healthy step, with its communication.</source>
        <translation>健康状态下一次迭代的耗时，含通信。</translation>
    </message>
    <message>
        <source>Tokens a step</source>
        <translation>每迭代 token 数</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>不统计</translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation>检查点间隔</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Checkpoint takes</source>
        <translation>检查点耗时</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Checkpoint to</source>
        <translation>检查点存储</translation>
    </message>
    <message>
        <source>no storage system</source>
        <translation>无存储系统</translation>
    </message>
    <message>
        <source>Restart time</source>
        <translation>重启耗时</translation>
    </message>
    <message>
        <source>From a fault until it trains again.</source>
        <translation>从发生故障到恢复训练的时间。</translation>
    </message>
    <message>
        <source>Can go on with fewer hosts</source>
        <translation>主机减少后仍可继续运行</translation>
    </message>
    <message>
        <source>Tensor parallel size</source>
        <translation>张量并行度</translation>
    </message>
    <message>
        <source>Pipeline parallel size</source>
        <translation>流水线并行度</translation>
    </message>
    <message>
        <source>Context parallel size</source>
        <translation>上下文并行度</translation>
    </message>
    <message>
        <source>Expert parallel size</source>
        <translation>专家并行度</translation>
    </message>
    <message>
        <source>Parallel sizes</source>
        <translation>并行度</translation>
    </message>
    <message>
        <source>Expert tp</source>
        <translation>专家 tp</translation>
    </message>
    <message>
        <source>as tp</source>
        <translation>同 tp</translation>
    </message>
    <message>
        <source>Rank order</source>
        <translation>rank 顺序</translation>
    </message>
    <message>
        <source>How ranks are numbered, fastest first.</source>
        <translation>rank 的编号顺序，变化最快的维度在前。</translation>
    </message>
    <message>
        <source>Traffic of %1</source>
        <translation>%1 流量</translation>
    </message>
    <message>
        <source>a time or a size</source>
        <translation>时间或数据量</translation>
    </message>
    <message>
        <source>The exposed time, or the size sent, in a step. With all five blank, communication takes a tenth of the step.</source>
        <translation>每次迭代中未被计算掩盖的通信时间，或发送的数据量。五项都留空时，通信按迭代耗时的十分之一计。</translation>
    </message>
    <message>
        <source>Stops if it cannot write a checkpoint</source>
        <translation>无法写入检查点时停止</translation>
    </message>
    <message>
        <source>Dataset from</source>
        <translation>数据集存储</translation>
    </message>
    <message>
        <source>Dataset read at</source>
        <translation>数据集读取速率</translation>
    </message>
    <message>
        <source>a speed, as 200G</source>
        <translation>速率，如 200G</translation>
    </message>
    <message>
        <source>The dataset is cached on the hosts</source>
        <translation>数据集已缓存在主机上</translation>
    </message>
    <message>
        <source>Retry window</source>
        <translation>重试窗口</translation>
    </message>
    <message>
        <source>The longest silence that its connections outlast.</source>
        <translation>其连接能承受的最长断流时间。</translation>
    </message>
    <message>
        <source>Traffic can move to another NIC</source>
        <translation>流量可切换到其他网卡</translation>
    </message>
    <message>
        <source>That leaves dp = %1</source>
        <translation>由此得 dp = %1</translation>
    </message>
    <message>
        <source>tp × cp × pp must divide the GPUs</source>
        <translation>tp × cp × pp 必须能整除 GPU 数</translation>
    </message>
    <message>
        <source>Without tokens a step, results cannot count lost tokens.</source>
        <translation>未填每迭代 token 数，结果无法统计损失的 token。</translation>
    </message>
    <message>
        <source>Without a time between checkpoints, results cannot say how much work a stop loses.</source>
        <translation>未填检查点间隔，结果无法给出一次停止会损失多少训练量。</translation>
    </message>
    <message>
        <source>Without the time that a checkpoint takes, its productive share is unknown.</source>
        <translation>未填检查点耗时，其有效训练时间占比未知。</translation>
    </message>
</context>
<context>
    <name>faultmap::KeyFields</name>
    <message>
        <source>In the file: %1</source>
        <translation>文件中：%1</translation>
    </message>
</context>
<context>
    <name>faultmap::LiveBar</name>
    <message>
        <source>Live source</source>
        <translation>实时数据源</translation>
    </message>
    <message>
        <source>Stop and Clear</source>
        <translation>停止并清除</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation>监视文件夹(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Poll a Server…</source>
        <translation>轮询服务器(&amp;P)…</translation>
    </message>
    <message>
        <source>Open a cluster first: live counters are laid over it.</source>
        <translation>请先打开集群：实时计数器需要叠加在集群上。</translation>
    </message>
    <message>
        <source>Watch a Folder</source>
        <translation>监视文件夹</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>What you see is not from %1.</source>
        <translation>当前显示的内容并非来自 %1。</translation>
    </message>
    <message>
        <source>These counters from %1 are %2 old.</source>
        <translation>这些计数器来自 %1，是 %2 前的数据。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Next try in %1.</source>
        <translation>%1 后重试。</translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation>正在重试…</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>These counters are %1 old. %2</source>
        <translation>这些计数器是 %1 前的数据。%2</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>连接中</translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation>正在等待 %1…</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>%1, as of %2.</source>
        <translation>%1，截至 %2。</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>%1, updated %2 ago.</source>
        <translation>%1，%2 前更新。</translation>
    </message>
    <message>
        <source>Update Now</source>
        <translation>立即更新</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
</context>
<context>
    <name>faultmap::MainWindow</name>
    <message>
        <source>&amp;Hide or Show All Panels</source>
        <translation>隐藏或显示所有面板(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>Go to the &amp;Next Area</source>
        <translation>转到下一区域(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;Previous Area</source>
        <translation>转到上一区域(&amp;P)</translation>
    </message>
    <message>
        <source>Full &amp;Screen</source>
        <translation>全屏(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Triage, Impact and Inspector</source>
        <translation>排障、影响和详情</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>异常项</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>布线</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>故障扫描</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The impact is on the clipboard.</source>
        <translation>影响已复制到剪贴板。</translation>
    </message>
    <message>
        <source>restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>a row of the sweep</source>
        <translation>模拟故障扫描中的一行</translation>
    </message>
    <message>
        <source>Imported. Problems lists what was guessed.</source>
        <translation>已导入。推测的内容见“问题”面板。</translation>
    </message>
    <message>
        <source>Cabling (%1)</source>
        <translation>布线（%1）</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题（%1）</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>异常项（%1）</translation>
    </message>
    <message>
        <source>Faultmap</source>
        <translation>Faultmap</translation>
    </message>
    <message>
        <source>%1 – Faultmap</source>
        <translation>%1 – Faultmap</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation>Ctrl+K</translation>
    </message>
    <message>
        <source>Run a &amp;Command…</source>
        <translation>运行命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>Copy the Impact as &amp;Text</source>
        <translation>将影响复制为文本(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation>Ctrl+Shift+T</translation>
    </message>
    <message>
        <source>Copy the View as a &amp;Picture</source>
        <translation>将视图复制为图片(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>F&amp;aults</source>
        <translation>故障(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Scenarios</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Faultmap</source>
        <translation>关于 Faultmap(&amp;A)</translation>
    </message>
    <message>
        <source>About Faultmap</source>
        <translation>关于 Faultmap</translation>
    </message>
    <message>
        <source>Faultmap %1 shows how far a fault in a GPU cluster spreads.</source>
        <translation>Faultmap %1 展示 GPU 集群中的故障会波及多大范围。</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适应窗口</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Fail on Click</source>
        <translation>单击模拟故障(&amp;F)</translation>
    </message>
    <message>
        <source>A click kills or restores a part</source>
        <translation>单击使部件失效或恢复</translation>
    </message>
    <message>
        <source>&amp;Inspect on Click</source>
        <translation>单击查看详情(&amp;I)</translation>
    </message>
    <message>
        <source>A click only shows what a part is</source>
        <translation>单击仅显示部件详情</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Fail or Restore the &amp;Selection</source>
        <translation>使所选部件失效或恢复(&amp;S)</translation>
    </message>
    <message>
        <source>Open the Selection&apos;s &amp;Menu</source>
        <translation>打开所选部件的菜单(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Add a Fault…</source>
        <translation>添加故障(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation>Ctrl+Shift+A</translation>
    </message>
    <message>
        <source>&amp;Restore All</source>
        <translation>全部恢复(&amp;R)</translation>
    </message>
    <message>
        <source>S&amp;weep Every Failure</source>
        <translation>扫描所有故障(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Assume a &amp;Job on All Idle Hosts</source>
        <translation>假设一个作业占满空闲主机(&amp;J)</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>导出 PDF</translation>
    </message>
    <message>
        <source>Reading the source…</source>
        <translation>正在读取源文件…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Writing the history…</source>
        <translation>正在写入历史…</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>正在扫描…</translation>
    </message>
    <message>
        <source>Working out the impact…</source>
        <translation>正在计算影响…</translation>
    </message>
    <message>
        <source>Save a Snaps&amp;hot</source>
        <translation>保存快照(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation>Ctrl+Shift+H</translation>
    </message>
    <message>
        <source>Triage</source>
        <translation>排障</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>the faults of the command line</source>
        <translation>命令行指定的故障</translation>
    </message>
</context>
<context>
    <name>faultmap::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation>缩略图</translation>
    </message>
</context>
<context>
    <name>faultmap::NewClusterDialog</name>
    <message>
        <source>&amp;Create</source>
        <translation>创建(&amp;C)</translation>
    </message>
    <message>
        <source>New Cluster</source>
        <translation>新建集群</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Building the cluster…</source>
        <translation>正在生成集群…</translation>
    </message>
    <message>
        <source>This cannot be built: %1.</source>
        <translation>无法生成：%1。</translation>
    </message>
    <message>
        <source>Nearest possible:</source>
        <translation>最接近的可行值：</translation>
    </message>
    <message>
        <source>radix %1</source>
        <translation>%1 端口</translation>
    </message>
    <message>
        <source>These sizes make no cluster.</source>
        <translation>这些规格无法构成集群。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
</context>
<context>
    <name>faultmap::NewDesign</name>
    <message>
        <source>&amp;New Cluster…</source>
        <translation>新建集群(&amp;N)…</translation>
    </message>
</context>
<context>
    <name>faultmap::PlacementDialog</name>
    <message>
        <source>host whose work changes</source>
        <translation>业务有变动的主机</translation>
    </message>
    <message>
        <source>The trade</source>
        <translation>得失权衡</translation>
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
        <source>As it stands</source>
        <translation>现状</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>A Safer Placement</source>
        <translation>更安全的放置</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>搜索进度</translation>
    </message>
    <message>
        <source>&amp;Keep This Work in Place</source>
        <translation>固定此业务(&amp;K)</translation>
    </message>
    <message>
        <source>Search again, without moving the work of the selected row</source>
        <translation>重新搜索，且不迁移所选行的业务</translation>
    </message>
    <message>
        <source>&amp;Search Again</source>
        <translation>重新搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Trying moves, each against the rules, the impact model and the sweep…</source>
        <translation>正在尝试迁移方案，并逐一用规则、影响模型和故障扫描验证…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>迁移</translation>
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
</context>
<context>
    <name>faultmap::Placer</name>
    <message>
        <source>Suggest a Safer &amp;Placement…</source>
        <translation>推荐更安全的放置(&amp;P)…</translation>
    </message>
    <message>
        <source>Looking for a safer placement…</source>
        <translation>正在寻找更安全的放置…</translation>
    </message>
    <message>
        <source>The cluster file has errors, or is still being read. Search again once it is drawn.</source>
        <translation>集群文件有错误或仍在读取。请在绘制完成后重新搜索。</translation>
    </message>
    <message>
        <source>Kept in place: %1.</source>
        <translation>保持原位：%1。</translation>
    </message>
    <message>
        <source>Because of the faults in force, nothing is moved onto %1.</source>
        <translation>由于当前存在故障，不会向 %1 迁入任何业务。</translation>
    </message>
    <message>
        <source>The design has changed since this search began, so its result cannot be accepted.</source>
        <translation>搜索开始后设计已有改动，因此无法采纳其结果。</translation>
    </message>
    <message>
        <source>safer placement</source>
        <translation>更安全的放置</translation>
    </message>
    <message>
        <source>The new placement is in the design. Undo takes it back.</source>
        <translation>新的放置已写入设计，可通过撤销还原。</translation>
    </message>
</context>
<context>
    <name>faultmap::PollDialog</name>
    <message>
        <source>Poll a Server</source>
        <translation>轮询服务器</translation>
    </message>
    <message>
        <source>A Prometheus server</source>
        <translation>Prometheus 服务器</translation>
    </message>
    <message>
        <source>One exporter</source>
        <translation>单个 exporter</translation>
    </message>
    <message>
        <source>The last 5 minutes</source>
        <translation>最近 5 分钟</translation>
    </message>
    <message>
        <source>The last hour</source>
        <translation>最近 1 小时</translation>
    </message>
    <message>
        <source>The last 6 hours</source>
        <translation>最近 6 小时</translation>
    </message>
    <message>
        <source>The last 24 hours</source>
        <translation>最近 24 小时</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>None. For one, set FAULTMAP_TOKEN before you start Faultmap.</source>
        <translation>无。如需使用，请在启动 Faultmap 前设置 FAULTMAP_TOKEN。</translation>
    </message>
    <message>
        <source>The one in FAULTMAP_TOKEN will be sent to this server.</source>
        <translation>FAULTMAP_TOKEN 中的令牌将发送给此服务器。</translation>
    </message>
    <message>
        <source>Poll</source>
        <translation>轮询</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>数据源(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;URL</source>
        <translation>URL(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Read</source>
        <translation>读取范围(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Every</source>
        <translation>间隔(&amp;E)</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>http://HOST:9090</source>
        <translation>http://HOST:9090</translation>
    </message>
    <message>
        <source>http://HOST:9400/metrics</source>
        <translation>http://HOST:9400/metrics</translation>
    </message>
</context>
<context>
    <name>faultmap::ProblemsPanel</name>
    <message>
        <source>The problem in full, with its lines</source>
        <translation>问题的完整内容及相关行</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>That did not work, so nothing was changed.</source>
        <translation>操作未成功，未做任何改动。</translation>
    </message>
    <message>
        <source>The files were read without a problem.</source>
        <translation>读取文件时未发现问题。</translation>
    </message>
    <message>
        <source>What was guessed or left out in reading the files</source>
        <translation>读取文件时推测或略去的内容</translation>
    </message>
</context>
<context>
    <name>faultmap::PruneDialog</name>
    <message>
        <source>Also keep those of the last days:</source>
        <translation>同时保留最近几天的快照：</translation>
    </message>
    <message>
        <source>Prune the History</source>
        <translation>清理历史</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天数</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Keep the newest:</source>
        <translation>保留最新快照数：</translation>
    </message>
    <message>
        <source>Snapshots to delete: %1 of %2. This cannot be undone.</source>
        <translation>将删除 %2 个快照中的 %1 个。此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>faultmap::RecentFiles</name>
    <message>
        <source>%1 is no longer there, and was taken off the list.</source>
        <translation>%1 已不存在，已从列表中移除。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>Not found in %1</source>
        <translation>在 %1 中未找到</translation>
    </message>
    <message>
        <source>Open Recen&amp;t</source>
        <translation>最近打开(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>faultmap::RecoveryBar</name>
    <message>
        <source>Unsaved edits of an earlier run</source>
        <translation>上次运行时未保存的修改</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>丢弃…</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>An earlier run left unsaved edits in %1, but this release cannot read them.</source>
        <translation>此前的运行在 %1 中留有未保存的修改，但当前版本无法读取。</translation>
    </message>
    <message>
        <source>Faultmap ended with unsaved edits to %1, last changed at %2.</source>
        <translation>Faultmap 退出时，%1 有未保存的修改，最后修改于 %2。</translation>
    </message>
    <message>
        <source>The file has gone since.</source>
        <translation>该文件现已不存在。</translation>
    </message>
    <message>
        <source>The file has changed since; recovering does not overwrite it.</source>
        <translation>该文件此后有变动；找回修改不会覆盖它。</translation>
    </message>
    <message>
        <source>Faultmap</source>
        <translation>Faultmap</translation>
    </message>
    <message>
        <source>Discard these edits? There is no other copy of them.</source>
        <translation>丢弃这些修改？它们没有其他副本。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
</context>
<context>
    <name>faultmap::RecoveryKeeper</name>
    <message>
        <source>Your edits would not survive a crash, so save them soon. %1</source>
        <translation>若程序崩溃，修改将会丢失，请尽快保存。%1</translation>
    </message>
</context>
<context>
    <name>faultmap::Replay</name>
    <message>
        <source>Snapshot %1.</source>
        <translation>快照 %1。</translation>
    </message>
    <message>
        <source>From the open counters.</source>
        <translation>来自已打开的计数器。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Some work of that time no longer fits the cluster, and is left out.</source>
        <translation>当时的部分业务已与集群不符，未计入。</translation>
    </message>
    <message>
        <source>Jobs are placed as they were then.</source>
        <translation>作业按当时的放置显示。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Earlier moments to replay: %1</source>
        <translation>可回放的历史时刻：%1 个</translation>
    </message>
    <message>
        <source>Showing the past: %1</source>
        <translation>正在显示历史：%1</translation>
    </message>
</context>
<context>
    <name>faultmap::Reporter</name>
    <message>
        <source>Write the Design Re&amp;view…</source>
        <translation>生成设计评审报告(&amp;V)…</translation>
    </message>
    <message>
        <source>Write the &amp;Incident Report…</source>
        <translation>生成故障报告(&amp;I)…</translation>
    </message>
    <message>
        <source>Write the &amp;Acceptance Report…</source>
        <translation>生成验收报告(&amp;A)…</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>Open a cluster first: a report is about one.</source>
        <translation>请先打开集群：报告是针对集群生成的。</translation>
    </message>
    <message>
        <source>Another report is being written. Wait for it, or cancel it.</source>
        <translation>正在生成另一份报告。请等待其完成，或将其取消。</translation>
    </message>
    <message>
        <source>An incident report is about readings: add counters or logs first.</source>
        <translation>故障报告以读数为依据：请先添加计数器或日志。</translation>
    </message>
    <message>
        <source>The source has errors or is still being read, so the report would not be of the design as edited.</source>
        <translation>源文件有错误或仍在读取，报告将无法反映编辑后的设计。</translation>
    </message>
    <message>
        <source>PDF, A4 (*.pdf)</source>
        <translation>PDF，A4 (*.pdf)</translation>
    </message>
    <message>
        <source>PDF, A3 (*.pdf)</source>
        <translation>PDF，A3 (*.pdf)</translation>
    </message>
    <message>
        <source>PDF, Letter (*.pdf)</source>
        <translation>PDF，Letter (*.pdf)</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .pdf.</source>
        <translation>文件名必须以 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>报告已保存到 %1</translation>
    </message>
    <message>
        <source>Faultmap</source>
        <translation>Faultmap</translation>
    </message>
</context>
<context>
    <name>faultmap::ResultPane</name>
    <message>
        <source>No cluster yet</source>
        <translation>尚无集群</translation>
    </message>
    <message>
        <source>Warnings and guesses</source>
        <translation>警告和推测</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>推测</translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Changes to the file</source>
        <translation>文件的变更</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>What is missing or would change</source>
        <translation>缺失的内容或将发生的变更</translation>
    </message>
</context>
<context>
    <name>faultmap::RuleChecker</name>
    <message>
        <source>Check the &amp;Rules</source>
        <translation>检查规则(&amp;R)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Checking the rules…</source>
        <translation>正在检查规则…</translation>
    </message>
    <message>
        <source>No cluster is open.</source>
        <translation>未打开集群。</translation>
    </message>
    <message>
        <source>Rules (%1)</source>
        <translation>规则（%1）</translation>
    </message>
    <message>
        <source>the cost of %1</source>
        <translation>模拟 %1 的代价</translation>
    </message>
    <message>
        <source>waive %1</source>
        <translation>豁免 %1</translation>
    </message>
    <message>
        <source>remove the waiver of %1</source>
        <translation>移除 %1 的豁免</translation>
    </message>
    <message>
        <source>the source changed meanwhile; try again</source>
        <translation>源文件在此期间已改动，请重试</translation>
    </message>
    <message>
        <source>The waivers are unchanged: %1.</source>
        <translation>豁免未改动：%1。</translation>
    </message>
</context>
<context>
    <name>faultmap::RulesPanel</name>
    <message>
        <source>unused waiver</source>
        <translation>未用到的豁免</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Checked, and nothing found.</source>
        <translation>已检查，未发现违规。</translation>
    </message>
    <message>
        <source>Show what it costs</source>
        <translation>查看代价</translation>
    </message>
    <message>
        <source>Design rules</source>
        <translation>设计规则</translation>
    </message>
    <message>
        <source>The chosen violation</source>
        <translation>所选违规</translation>
    </message>
    <message>
        <source>Simulate the violation&apos;s scenario in the place of the present faults</source>
        <translation>模拟此违规的场景，替换当前故障</translation>
    </message>
    <message>
        <source>No cluster is open.</source>
        <translation>未打开集群。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>整改</translation>
    </message>
    <message>
        <source>Reason for waiving</source>
        <translation>豁免理由</translation>
    </message>
    <message>
        <source>Remove waiver</source>
        <translation>移除豁免</translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation>豁免…</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Waived:</source>
        <translation>已豁免：</translation>
    </message>
    <message>
        <source>Cost:</source>
        <translation>代价：</translation>
    </message>
    <message>
        <source>Fix:</source>
        <translation>整改：</translation>
    </message>
</context>
<context>
    <name>faultmap::SearchBox</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find a part, job or rank (Ctrl+K)</source>
        <translation>查找部件、作业或 rank（Ctrl+K）</translation>
    </message>
</context>
<context>
    <name>faultmap::ServiceForm</name>
    <message>
        <source>Layout</source>
        <translation>部署方式</translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation>请求/s</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>The load on the whole service.</source>
        <translation>整个服务的负载。</translation>
    </message>
    <message>
        <source>Request time</source>
        <translation>请求耗时</translation>
    </message>
    <message>
        <source>The mean length of a request.</source>
        <translation>单个请求的平均耗时。</translation>
    </message>
    <message>
        <source>TTFT p99</source>
        <translation>TTFT p99</translation>
    </message>
    <message>
        <source>Time to the first token, when healthy.</source>
        <translation>健康状态下的首 token 时延。</translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation>KV 传输</translation>
    </message>
    <message>
        <source>The part of TTFT that moves KV cache.</source>
        <translation>TTFT 中用于传输 KV 缓存的部分。</translation>
    </message>
    <message>
        <source>Balancing</source>
        <translation>负载均衡</translation>
    </message>
    <message>
        <source>By health</source>
        <translation>按健康度</translation>
    </message>
    <message>
        <source>Static</source>
        <translation>静态</translation>
    </message>
    <message>
        <source>Weights on</source>
        <translation>权重存储</translation>
    </message>
    <message>
        <source>no storage system</source>
        <translation>无存储系统</translation>
    </message>
    <message>
        <source>Prefill and decode</source>
        <translation>Prefill/Decode 分离</translation>
    </message>
    <message>
        <source>Plain replicas</source>
        <translation>普通副本</translation>
    </message>
    <message>
        <source>Groups of replicas</source>
        <translation>副本组</translation>
    </message>
    <message>
        <source>Add a group of replicas</source>
        <translation>添加副本组</translation>
    </message>
    <message>
        <source>Remove this group of replicas</source>
        <translation>移除此副本组</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>一体</translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation>Prefill</translation>
    </message>
    <message>
        <source>Decode</source>
        <translation>Decode</translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation>副本数</translation>
    </message>
    <message>
        <source>The GPUs are cut into this many equal replicas, in order.</source>
        <translation>GPU 按顺序均分为这么多个副本。</translation>
    </message>
    <message>
        <source>Their names</source>
        <translation>副本名称</translation>
    </message>
    <message>
        <source>Requests/s each</source>
        <translation>单副本请求/s</translation>
    </message>
    <message>
        <source>What one replica can serve.</source>
        <translation>单个副本的处理能力。</translation>
    </message>
    <message>
        <source>KV shards</source>
        <translation>KV 分片</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Storage systems, as in kv[0-1]. They are dealt to the replicas in order.</source>
        <translation>存储系统，如 kv[0-1]，按顺序轮流分配给各副本。</translation>
    </message>
    <message>
        <source>Traffic share</source>
        <translation>通信占比</translation>
    </message>
    <message>
        <source>The share of a replica&apos;s time that is communication.</source>
        <translation>通信在副本耗时中所占的比例。</translation>
    </message>
    <message>
        <source> × 1 GPU</source>
        <translation> × 1 个 GPU</translation>
    </message>
    <message>
        <source> × %1 GPUs</source>
        <translation> × %1 个 GPU</translation>
    </message>
    <message>
        <source>Prefill %1</source>
        <translation>Prefill %1</translation>
    </message>
    <message>
        <source>Decode %1</source>
        <translation>Decode %1</translation>
    </message>
    <message>
        <source>Serve %1</source>
        <translation>一体 %1</translation>
    </message>
    <message>
        <source>Without requests/s for the service and for every replica, its overload is unknown.</source>
        <translation>服务或某个副本未填请求/s，因此是否过载未知。</translation>
    </message>
    <message>
        <source>It is overloaded even when healthy: its weakest role serves only %1.</source>
        <translation>即使在健康状态下也已过载：最弱的角色只能处理 %1。</translation>
    </message>
    <message>
        <source>Without a request time, the number of requests that a fault drops is unknown.</source>
        <translation>未填请求耗时，故障会丢弃多少请求未知。</translation>
    </message>
    <message>
        <source>Without TTFT p99, its latency after a fault is unknown.</source>
        <translation>未填 TTFT p99，故障后的时延未知。</translation>
    </message>
</context>
<context>
    <name>faultmap::SourceBar</name>
    <message>
        <source>State of the file</source>
        <translation>文件状态</translation>
    </message>
    <message>
        <source>Load the File</source>
        <translation>加载文件</translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation>保留我的修改</translation>
    </message>
    <message>
        <source>Save It Again</source>
        <translation>重新保存</translation>
    </message>
    <message>
        <source>Show the Error</source>
        <translation>查看错误</translation>
    </message>
    <message>
        <source>%1 was changed outside, and you have unsaved edits.</source>
        <translation>%1 已在外部被修改，而这里还有未保存的修改。</translation>
    </message>
    <message>
        <source>%1 was changed outside and now has errors. The views show it as it was.</source>
        <translation>%1 已在外部被修改，现在有错误。视图显示的是之前的内容。</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. The views show it as it was.</source>
        <translation>%1 已被删除或移动。视图显示的是之前的内容。</translation>
    </message>
    <message>
        <source>The source has errors. The views show the last valid text.</source>
        <translation>源文件有错误。视图显示的是最近一次有效的文本。</translation>
    </message>
    <message>
        <source>Correct It Here</source>
        <translation>在此更正</translation>
    </message>
</context>
<context>
    <name>faultmap::SourceEditor</name>
    <message>
        <source>Edit the S&amp;ource</source>
        <translation>编辑源文件(&amp;O)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation>Ctrl+U</translation>
    </message>
</context>
<context>
    <name>faultmap::SourcePane</name>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Go to Problem</source>
        <translation>转到问题</translation>
    </message>
    <message>
        <source>F8</source>
        <translation>F8</translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation>在源文件中查找</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation>Shift+F3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>F3</source>
        <translation>F3</translation>
    </message>
    <message>
        <source>No cluster is open.</source>
        <translation>未打开集群。</translation>
    </message>
    <message>
        <source>1 error. The views show the last valid text.</source>
        <translation>1 个错误。视图显示的是最近一次有效的文本。</translation>
    </message>
    <message>
        <source>%1 errors. The views show the last valid text.</source>
        <translation>%1 个错误。视图显示的是最近一次有效的文本。</translation>
    </message>
    <message>
        <source>The views show this text. Warnings: %1</source>
        <translation>视图与此文本一致。警告：%1 条</translation>
    </message>
    <message>
        <source>The views show this text.</source>
        <translation>视图与此文本一致。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>faultmap::SourceText</name>
    <message>
        <source>typing</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>faultmap::SourceView</name>
    <message>
        <source>The text of the cluster file</source>
        <translation>集群文件的文本</translation>
    </message>
</context>
<context>
    <name>faultmap::SweepPanel</name>
    <message>
        <source>Pairs too</source>
        <translation>含双故障</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>列出内容</translation>
    </message>
    <message>
        <source>Worst failures</source>
        <translation>最严重的故障</translation>
    </message>
    <message>
        <source>Every failure</source>
        <translation>所有故障</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>双故障</translation>
    </message>
    <message>
        <source>Single points, by tenant</source>
        <translation>单点故障（按租户）</translation>
    </message>
    <message>
        <source>Risk a year</source>
        <translation>年度风险</translation>
    </message>
    <message>
        <source>Click a row to see its parts, and double-click to simulate it.</source>
        <translation>单击一行查看其部件，双击进行模拟。</translation>
    </message>
    <message>
        <source>Also fail every two feeds, racks, switches, risk groups and egresses.</source>
        <translation>同时模拟供电线路、机柜、交换机、风险组和存储出口中任意两个一起故障。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Fails every part in turn, on top of the faults in force, and ranks what follows.</source>
        <translation>在当前故障的基础上逐一模拟每个部件故障，并按后果排序。</translation>
    </message>
    <message>
        <source>Out of date: the faults in force have changed since this sweep.</source>
        <translation>已过期：本次扫描之后，当前故障已有变化。</translation>
    </message>
    <message>
        <source>Tick “Pairs too”, and run the sweep again.</source>
        <translation>请勾选“含双故障”，然后重新扫描。</translation>
    </message>
    <message>
        <source>Starting from: %1.</source>
        <translation>初始状态：%1。</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>What the sweep found</source>
        <translation>扫描结果</translation>
    </message>
</context>
<context>
    <name>faultmap::TablePanel</name>
    <message>
        <source>Export CSV</source>
        <translation>导出 CSV</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>导出 CSV…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
</context>
<context>
    <name>faultmap::TemplateForm</name>
    <message>
        <source>Add an invented example &amp;load</source>
        <translation>添加虚构的示例业务(&amp;L)</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>the template and its size</source>
        <translation>模板名加规模</translation>
    </message>
    <message>
        <source>Tenants, training jobs, a prefill/decode service, spares and QoS</source>
        <translation>租户、训练作业、一个 Prefill/Decode 服务、备机和 QoS</translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation>GPU 数(&amp;G)</translation>
    </message>
    <message>
        <source>The arrows go to the next size that can be built.</source>
        <translation>用箭头可跳到下一个可行的规模。</translation>
    </message>
    <message>
        <source>Switch &amp;radix</source>
        <translation>交换机端口数(&amp;R)</translation>
    </message>
    <message>
        <source>The ports of one switch</source>
        <translation>单台交换机的端口数</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>速率(&amp;S)</translation>
    </message>
    <message>
        <source>Of a NIC and of a switch port</source>
        <translation>网卡和交换机端口的速率</translation>
    </message>
    <message>
        <source>&amp;Oversubscription</source>
        <translation>收敛比(&amp;O)</translation>
    </message>
    <message>
        <source>A leaf&apos;s bandwidth down to its bandwidth up</source>
        <translation>Leaf 的下行带宽与上行带宽之比</translation>
    </message>
    <message>
        <source>&amp;Hosts in a rack</source>
        <translation>每机柜主机数(&amp;H)</translation>
    </message>
    <message>
        <source>The most that one rack holds</source>
        <translation>单个机柜最多容纳的主机数</translation>
    </message>
    <message>
        <source>&amp;Planes</source>
        <translation>平面数(&amp;P)</translation>
    </message>
    <message>
        <source>Networks with no cable between them</source>
        <translation>彼此之间没有线缆相连的网络</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
</context>
<context>
    <name>faultmap::ThemeSwitch</name>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
</context>
<context>
    <name>faultmap::TimeBar</name>
    <message>
        <source>The moment before</source>
        <translation>上一时刻</translation>
    </message>
    <message>
        <source>The moment after</source>
        <translation>下一时刻</translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation>回到现在</translation>
    </message>
    <message>
        <source>Show the open counters again</source>
        <translation>重新显示已打开的计数器</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
</context>
<context>
    <name>faultmap::TriageCard</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
</context>
<context>
    <name>faultmap::TriagePanel</name>
    <message>
        <source>Triage</source>
        <translation>排障</translation>
    </message>
    <message>
        <source>With %1 simulated on top</source>
        <translation>叠加模拟 %1 后</translation>
    </message>
    <message>
        <source>Show the impact</source>
        <translation>查看影响</translation>
    </message>
    <message>
        <source>Drop counters and logs on the window, to see which part is at fault, who is hit and what to do.</source>
        <translation>将计数器和日志拖放到窗口中，即可看到哪个部件故障、谁受影响、如何处置。</translation>
    </message>
    <message>
        <source>Show more (%1 other causes)</source>
        <translation>显示更多（另有 %1 个根因）</translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation>命令已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Hide the evidence</source>
        <translation>收起证据</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>处置建议</translation>
    </message>
    <message>
        <source>What if I drain %1?</source>
        <translation>排空 %1 会怎样？</translation>
    </message>
    <message>
        <source>Why this part</source>
        <translation>为何是此部件</translation>
    </message>
    <message>
        <source>What follows from it</source>
        <translation>由此引发</translation>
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
        <source>Show the charts</source>
        <translation>查看图表</translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation>检查范围</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>复制为文本</translation>
    </message>
    <message>
        <source>The triage is on the clipboard.</source>
        <translation>排障结果已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>faultmap::WaiverDialog</name>
    <message>
        <source>Waive a Violation</source>
        <translation>豁免违规</translation>
    </message>
    <message>
        <source>This waives %1 for the whole cluster. The reason is kept in the cluster file.</source>
        <translation>将对整个集群豁免 %1。理由会保存在集群文件中。</translation>
    </message>
    <message>
        <source>This waives %1 on %2. The reason is kept in the cluster file.</source>
        <translation>将对 %2 豁免 %1。理由会保存在集群文件中。</translation>
    </message>
    <message>
        <source>Why it is acceptable, and until when</source>
        <translation>为何可以接受，以及豁免到何时</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>理由(&amp;R)</translation>
    </message>
    <message>
        <source>Waive</source>
        <translation>豁免</translation>
    </message>
</context>
<context>
    <name>faultmap::WelcomeScreen</name>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Open a recent cluster</source>
        <translation>打开最近的集群</translation>
    </message>
    <message>
        <source>Triage a sample incident</source>
        <translation>排查示例故障</translation>
    </message>
    <message>
        <source>Fail parts of a sample cluster</source>
        <translation>在示例集群上模拟故障</translation>
    </message>
    <message>
        <source>Faultmap</source>
        <translation>Faultmap</translation>
    </message>
    <message>
        <source>Which part of a GPU cluster is at fault, how far it spreads, and what to do.</source>
        <translation>GPU 集群哪里出了故障、波及多大范围、该如何处置。</translation>
    </message>
    <message>
        <source>All samples are invented. The incidents happen on the cluster atlas.</source>
        <translation>所有示例均为虚构。示例故障都发生在集群 atlas 上。</translation>
    </message>
    <message>
        <source>Drop files or a folder anywhere on this window</source>
        <translation>将文件或文件夹拖放到此窗口的任意位置</translation>
    </message>
    <message>
        <source>The cluster: its file, or dumps from ibnetdiscover, LLDP, NetBox, Slurm or Kubernetes.</source>
        <translation>集群：集群文件，或来自 ibnetdiscover、LLDP、NetBox、Slurm、Kubernetes 的转储。</translation>
    </message>
    <message>
        <source>With it or after it, whatever was collected: Prometheus, nvidia-smi, port counters, kernel and NCCL logs.</source>
        <translation>同时或随后拖入采集到的数据：Prometheus、nvidia-smi、端口计数器、内核日志和 NCCL 日志。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Import a Folder…</source>
        <translation>导入文件夹…</translation>
    </message>
    <message>
        <source>New Cluster…</source>
        <translation>新建集群…</translation>
    </message>
    <message>
        <source>Design a cluster from a template</source>
        <translation>基于模板设计集群</translation>
    </message>
</context>
<context>
    <name>faultmap::Workbench</name>
    <message>
        <source>To %1 of its speed</source>
        <translation>降至原速的 %1</translation>
    </message>
    <message>
        <source>Down for %1</source>
        <translation>断开 %1</translation>
    </message>
    <message>
        <source>%1 of packets</source>
        <translation>丢包率 %1</translation>
    </message>
    <message>
        <source>%1 of operations ten times as slow</source>
        <translation>%1 的操作耗时变为 10 倍</translation>
    </message>
    <message>
        <source>%1 its load</source>
        <translation>负载增至 %1</translation>
    </message>
    <message>
        <source>Priority %1, half the time</source>
        <translation>优先级 %1，一半时间</translation>
    </message>
    <message>
        <source>Priority %1, all the time</source>
        <translation>优先级 %1，持续</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Show Only This</source>
        <translation>仅显示此项</translation>
    </message>
    <message>
        <source>Copy Name</source>
        <translation>复制名称</translation>
    </message>
    <message>
        <source>A fault was dropped: %1</source>
        <translation>已舍弃一个故障：%1</translation>
    </message>
    <message>
        <source>restore %1</source>
        <translation>恢复 %1</translation>
    </message>
    <message>
        <source>%1 is dead already, through another fault. The banner lists those.</source>
        <translation>%1 已因其他故障而失效，相关故障见顶部横幅。</translation>
    </message>
    <message>
        <source>restore all</source>
        <translation>全部恢复</translation>
    </message>
</context>
<context>
    <name>faultmap::WorkloadCard</name>
    <message>
        <source>Now: </source>
        <translation>当前：</translation>
    </message>
    <message>
        <source>Afterwards: </source>
        <translation>后续：</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
</context>
<context>
    <name>faultmap::WorkloadEditor</name>
    <message>
        <source>Add &amp;Job…</source>
        <translation>添加作业(&amp;J)…</translation>
    </message>
    <message>
        <source>Add &amp;Service…</source>
        <translation>添加服务(&amp;S)…</translation>
    </message>
    <message>
        <source>Add &amp;Tenant…</source>
        <translation>添加租户(&amp;T)…</translation>
    </message>
    <message>
        <source>Edit &amp;Workloads</source>
        <translation>编辑工作负载(&amp;W)</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>Apply or cancel the open form first.</source>
        <translation>请先应用或取消当前表单。</translation>
    </message>
    <message>
        <source>The source has errors, or is still being read. Forms work once it is sound.</source>
        <translation>源文件有错误或仍在读取。源文件无误后才能使用表单。</translation>
    </message>
    <message>
        <source>That is not in the cluster file, so it cannot be changed here.</source>
        <translation>该项不在集群文件中，无法在此修改。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>未做任何改动。</translation>
    </message>
    <message>
        <source>add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>修改 %1</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation>已添加 %1。</translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation>已修改 %1。</translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation>已移除 %1。</translation>
    </message>
    <message>
        <source>Choose its hosts.</source>
        <translation>请为其选择主机。</translation>
    </message>
    <message>
        <source>Choose hosts for the replicas %1.</source>
        <translation>请为副本 %1 选择主机。</translation>
    </message>
    <message>
        <source>GPUs of %1 would be used twice, by %2. That is right only for MIG or time-slicing.</source>
        <translation>%1 的 GPU 将被 %2 重复占用。这只适用于 MIG 或时间片共享。</translation>
    </message>
    <message>
        <source>It would run on spares: %1.</source>
        <translation>它将运行在备机上：%1。</translation>
    </message>
    <message>
        <source>With no tenant, “tenants hit” cannot count it.</source>
        <translation>未指定租户，不会计入“租户受影响”。</translation>
    </message>
    <message>
        <source>The figures are examples: use your own.</source>
        <translation>这些数值仅为示例，请填写实际值。</translation>
    </message>
    <message>
        <source>Edit %1…</source>
        <translation>编辑 %1…</translation>
    </message>
    <message>
        <source>There is no host with GPUs there. The views Racks, Leaf / Spine and Rails show them.</source>
        <translation>该处没有带 GPU 的主机。可在“机柜”、“Leaf / Spine”和“轨道”视图中选择。</translation>
    </message>
</context>
<context>
    <name>faultmap::WorkloadForm</name>
    <message>
        <source>Contact</source>
        <translation>联系人</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Whom to tell when its work is hit.</source>
        <translation>其业务受影响时通知谁。</translation>
    </message>
    <message>
        <source>Critical tenant</source>
        <translation>关键租户</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>A new name makes a new tenant.</source>
        <translation>输入新名称即可创建新租户。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation>收起设置</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>that of its class</source>
        <translation>沿用所属类别的优先级</translation>
    </message>
    <message>
        <source>Of its traffic, from 0 to 7.</source>
        <translation>其流量的优先级，0 到 7。</translation>
    </message>
    <message>
        <source>A refresh may move or remove it</source>
        <translation>刷新时可迁移或移除</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
</context>
<context>
    <name>faultmap::WorkloadsPanel</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Add Job</source>
        <translation>添加作业</translation>
    </message>
    <message>
        <source>Add Service</source>
        <translation>添加服务</translation>
    </message>
    <message>
        <source>Add Tenant</source>
        <translation>添加租户</translation>
    </message>
    <message>
        <source>Jobs, services and tenants</source>
        <translation>作业、服务和租户</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>job</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>tenant</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>Nothing runs on this cluster yet.</source>
        <translation>此集群上还没有业务。</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>作业 %1</translation>
    </message>
    <message>
        <source>Service %1</source>
        <translation>服务 %1</translation>
    </message>
    <message>
        <source>Tenant %1</source>
        <translation>租户 %1</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>新建作业</translation>
    </message>
    <message>
        <source>New service</source>
        <translation>新建服务</translation>
    </message>
    <message>
        <source>New tenant</source>
        <translation>新建租户</translation>
    </message>
    <message>
        <source>Drag over the diagram to choose hosts: Shift adds, Ctrl removes, a click toggles one. The right button pans.</source>
        <translation>在图上拖动以选择主机：Shift 添加，Ctrl 移除，单击切换单台。按住右键可平移。</translation>
    </message>
    <message>
        <source>…and %1 more.</source>
        <translation>…另有 %1 项。</translation>
    </message>
</context>
</TS>
