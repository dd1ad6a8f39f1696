<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>--speed: %1</source>
        <translation>--speed：%1</translation>
    </message>
    <message>
        <source>--speed must be more than zero</source>
        <translation>--speed 必须大于零</translation>
    </message>
    <message>
        <source>--rack-pattern is not a regular expression: %1</source>
        <translation>--rack-pattern 不是有效的正则表达式：%1</translation>
    </message>
    <message>
        <source>--rack-pattern needs parentheses around the rack&apos;s name, as in &apos;^(r[0-9]+)-&apos;</source>
        <translation>--rack-pattern 需要用圆括号括起机柜名，如 &apos;^(r[0-9]+)-&apos;</translation>
    </message>
    <message>
        <source>--assume-job adds nothing, since no GPU host is idle</source>
        <translation>没有空闲的 GPU 主机，--assume-job 未添加任何作业</translation>
    </message>
    <message>
        <source>--column expects ROLE=HEADING, but found &quot;%1&quot;; the roles are %2</source>
        <translation>--column 应为 ROLE=HEADING，实际为“%1”；可用角色：%2</translation>
    </message>
    <message>
        <source>--column gives the role &quot;%1&quot; twice</source>
        <translation>--column 重复指定了角色“%1”</translation>
    </message>
    <message>
        <source>--gpus-per-host is ignored, since a cluster file states its GPUs</source>
        <translation>集群文件已写明 GPU，--gpus-per-host 被忽略</translation>
    </message>
    <message>
        <source>--speed and --rack-pattern are ignored, since this is a cluster file</source>
        <translation>这是集群文件，--speed 和 --rack-pattern 被忽略</translation>
    </message>
    <message>
        <source>only one of A and B can be standard input</source>
        <translation>A 和 B 中只能有一个是标准输入</translation>
    </message>
    <message>
        <source>give only one of --cables and --design</source>
        <translation>--cables 和 --design 只能指定一个</translation>
    </message>
    <message>
        <source>only one of --csv and --json can go to standard output</source>
        <translation>--csv 和 --json 只能有一个写到标准输出</translation>
    </message>
    <message>
        <source>there is no drill &quot;%1&quot;; the kinds are %2</source>
        <translation>没有演练“%1”；可用类型：%2</translation>
    </message>
    <message>
        <source>give only one of --kind, --record and --delete</source>
        <translation>--kind、--record 和 --delete 只能指定一个</translation>
    </message>
    <message>
        <source>--target needs --kind or --record</source>
        <translation>--target 需要配合 --kind 或 --record</translation>
    </message>
    <message>
        <source>--%1 describes a result, so it needs --record KIND</source>
        <translation>--%1 用于描述结果，需要配合 --record KIND</translation>
    </message>
    <message>
        <source>give only one of --from-snapshot and --health</source>
        <translation>--from-snapshot 和 --health 只能指定一个</translation>
    </message>
    <message>
        <source>results are kept beside the cluster file, so the cluster cannot be standard input</source>
        <translation>结果保存在集群文件旁，因此集群不能来自标准输入</translation>
    </message>
    <message>
        <source>the drill &quot;%1&quot; does not apply. %2</source>
        <translation>演练“%1”不适用。%2</translation>
    </message>
    <message>
        <source>--target: %1</source>
        <translation>--target：%1</translation>
    </message>
    <message>
        <source>expected a change such as +25% or 1.25x, not &quot;%1&quot;</source>
        <translation>应为变化量，如 +25% 或 1.25x，而不是“%1”</translation>
    </message>
    <message>
        <source>expected at_risk, slowed, disrupted or down, not &quot;%1&quot;</source>
        <translation>应为 at_risk、slowed、disrupted 或 down，而不是“%1”</translation>
    </message>
    <message>
        <source>there is no job or service &quot;%1&quot;</source>
        <translation>没有作业或服务“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice</source>
        <translation>“%1”被指定了两次</translation>
    </message>
    <message>
        <source>--%1 needs --affected, --from-snapshot or --health</source>
        <translation>--%1 需要配合 --affected、--from-snapshot 或 --health</translation>
    </message>
    <message>
        <source>--%1: %2</source>
        <translation>--%1：%2</translation>
    </message>
    <message>
        <source>--alert: expected yes or no, not &quot;%1&quot;</source>
        <translation>--alert：应为 yes 或 no，而不是“%1”</translation>
    </message>
    <message>
        <source>--recovery-time: %1</source>
        <translation>--recovery-time：%1</translation>
    </message>
    <message>
        <source>expected replicas.NAME.KEY=VALUE, or replicas.NAME= to remove an entry that the service has, but found &quot;replicas.%1&quot;</source>
        <translation>应为 replicas.NAME.KEY=VALUE，或用 replicas.NAME= 移除服务已有的条目，实际为“replicas.%1”</translation>
    </message>
    <message>
        <source>name what to edit with exactly one of --job, --service and --tenant</source>
        <translation>请用 --job、--service 或 --tenant 指定编辑对象，且只能用一个</translation>
    </message>
    <message>
        <source>--set and --remove do not go together</source>
        <translation>--set 和 --remove 不能同时使用</translation>
    </message>
    <message>
        <source>there is nothing to remove: the file has no --%1 named &quot;%2&quot;</source>
        <translation>没有可移除的内容：文件中没有名为“%2”的 --%1</translation>
    </message>
    <message>
        <source>expected KEY=VALUE after --set, but found &quot;%1&quot;</source>
        <translation>--set 之后应为 KEY=VALUE，实际为“%1”</translation>
    </message>
    <message>
        <source>%1 is not a cluster file; &quot;faultmap import&quot; makes one</source>
        <translation>%1 不是集群文件；可用“faultmap import”生成</translation>
    </message>
    <message>
        <source>there is no scenario &quot;%1&quot;: this cluster has no saved scenarios</source>
        <translation>没有场景“%1”：此集群没有已保存的场景</translation>
    </message>
    <message>
        <source>there is no scenario &quot;%1&quot;</source>
        <translation>没有场景“%1”</translation>
    </message>
    <message>
        <source>--%1 %2: %3</source>
        <translation>--%1 %2：%3</translation>
    </message>
    <message>
        <source>--time expects a time such as 2026-03-03T04:10:00Z, not &quot;%1&quot;</source>
        <translation>--time 应为时间，如 2026-03-03T04:10:00Z，而不是“%1”</translation>
    </message>
    <message>
        <source>--host: %1</source>
        <translation>--host：%1</translation>
    </message>
    <message>
        <source>a history is kept beside its cluster file, so the cluster cannot be standard input</source>
        <translation>历史保存在集群文件旁，因此集群不能来自标准输入</translation>
    </message>
    <message>
        <source>--keep: expected a whole number, not &quot;%1&quot;</source>
        <translation>--keep：应为整数，而不是“%1”</translation>
    </message>
    <message>
        <source>--older-than: %1</source>
        <translation>--older-than：%1</translation>
    </message>
    <message>
        <source>--prune needs --keep or --older-than</source>
        <translation>--prune 需要配合 --keep 或 --older-than</translation>
    </message>
    <message>
        <source>--compare needs two snapshots, or one that has another before it</source>
        <translation>--compare 需要两个快照；只指定一个时，它之前必须还有快照</translation>
    </message>
    <message>
        <source>give only one of --show, --compare and --prune</source>
        <translation>--show、--compare 和 --prune 只能指定一个</translation>
    </message>
    <message>
        <source>--keep and --older-than delete snapshots, so they need --prune</source>
        <translation>--keep 和 --older-than 会删除快照，需要配合 --prune</translation>
    </message>
    <message>
        <source>--gpus-per-host applies only to new kinds of host; this file&apos;s host types keep their GPUs</source>
        <translation>--gpus-per-host 只对新的主机类型生效；此文件中已有主机类型的 GPU 数不变</translation>
    </message>
    <message>
        <source>standard input can be read only once</source>
        <translation>标准输入只能读取一次</translation>
    </message>
    <message>
        <source>--json and -o - both need standard output; name a file with -o</source>
        <translation>--json 和 -o - 都要占用标准输出；请用 -o 指定文件</translation>
    </message>
    <message>
        <source>%1 expects one of %2, not &quot;%3&quot;</source>
        <translation>%1 应为 %2 之一，而不是“%3”</translation>
    </message>
    <message>
        <source>--%1: expected a time such as 2026-09-21T14:05Z, or how long ago, such as 30min, not &quot;%2&quot;</source>
        <translation>--%1：应为时间（如 2026-09-21T14:05Z）或距今时长（如 30min），而不是“%2”</translation>
    </message>
    <message>
        <source>--from and --to need --prometheus, since only a Prometheus server knows the past</source>
        <translation>--from 和 --to 需要配合 --prometheus，只有 Prometheus 服务器才有历史数据</translation>
    </message>
    <message>
        <source>--from must be in the past, and before --to</source>
        <translation>--from 必须是过去的时间，且早于 --to</translation>
    </message>
    <message>
        <source>--%1: expected from %2 to a day</source>
        <translation>--%1：应在 %2 到一天之间</translation>
    </message>
    <message>
        <source>FILE is missing; give files of counters, --prometheus URL or --exporter URL</source>
        <translation>缺少 FILE；请指定计数器文件、--prometheus URL 或 --exporter URL</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>--planes applies only to multi-plane</source>
        <translation>--planes 只适用于 multi-plane</translation>
    </message>
    <message>
        <source>%1 is a cluster file that a template would not give back; name another output, or add --force to replace it</source>
        <translation>%1 是无法由模板重新生成的集群文件；请另选输出文件，或加 --force 覆盖</translation>
    </message>
    <message>
        <source>%1 is an input file; name another output, or add --force to replace it</source>
        <translation>%1 是输入文件；请另选输出文件，或加 --force 覆盖</translation>
    </message>
    <message>
        <source>there is no option %1</source>
        <translation>没有选项 %1</translation>
    </message>
    <message>
        <source>--%1 needs a value: --%1 %2</source>
        <translation>--%1 需要一个值：--%1 %2</translation>
    </message>
    <message>
        <source>%1 takes no value</source>
        <translation>%1 不接受值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many</source>
        <translation>多余的参数“%1”</translation>
    </message>
    <message>
        <source>--%1 %2 is missing</source>
        <translation>缺少 --%1 %2</translation>
    </message>
    <message>
        <source>--%1 may be given only once</source>
        <translation>--%1 只能指定一次</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation>--%1 应为 %2 到 %3 的整数，而不是“%4”</translation>
    </message>
    <message>
        <source>--keep: there is no job, service, replica or tenant &quot;%1&quot;</source>
        <translation>--keep：没有作业、服务、副本或租户“%1”</translation>
    </message>
    <message>
        <source>--avoid: %1</source>
        <translation>--avoid：%1</translation>
    </message>
    <message>
        <source>--avoid: %1 is neither a host nor a rack</source>
        <translation>--avoid：%1 既不是主机也不是机柜</translation>
    </message>
    <message>
        <source>-o - and --json would both go to standard output; give -o a file</source>
        <translation>-o - 和 --json 都会写到标准输出；请为 -o 指定文件</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;</source>
        <translation>没有命令“%1”</translation>
    </message>
    <message>
        <source>the result could not be written to standard output</source>
        <translation>无法将结果写到标准输出</translation>
    </message>
    <message>
        <source>no snapshot has been saved; &quot;faultmap health --save&quot; saves one</source>
        <translation>尚未保存任何快照；可用“faultmap health --save”保存</translation>
    </message>
    <message>
        <source>there is no snapshot &quot;%1&quot;; give a number from the list, or &quot;last&quot;</source>
        <translation>没有快照“%1”；请指定列表中的编号或“last”</translation>
    </message>
    <message>
        <source>--max-stopped-gpus cannot fail, since no job or service is listed; add --assume-job</source>
        <translation>未列出任何作业或服务，--max-stopped-gpus 永远不会触发；请加上 --assume-job</translation>
    </message>
    <message>
        <source>more GPUs stop (%1) than --max-stopped-gpus allows (%2)</source>
        <translation>停止的 GPU 数（%1）超过了 --max-stopped-gpus 的限值（%2）</translation>
    </message>
    <message>
        <source>--kinds: there is no kind &quot;%1&quot;; expected some of %2</source>
        <translation>--kinds：没有类型“%1”；可选值：%2</translation>
    </message>
    <message>
        <source>give either --top or --all, not both</source>
        <translation>--top 和 --all 只能指定一个</translation>
    </message>
    <message>
        <source>--csv - and --json would both go to standard output; give --csv a file</source>
        <translation>--csv - 和 --json 都会写到标准输出；请为 --csv 指定文件</translation>
    </message>
    <message>
        <source>--only expects a job, a service, a tenant or a pod, not &quot;%1&quot;</source>
        <translation>--only 应为作业、服务、租户或 Pod，而不是“%1”</translation>
    </message>
    <message>
        <source>--select finds no part, job or rank named &quot;%1&quot;</source>
        <translation>--select 找不到名为“%1”的部件、作业或 rank</translation>
    </message>
    <message>
        <source>expected an output file ending in .pdf, .svg, .png or .dot, not &quot;%1&quot;</source>
        <translation>输出文件应以 .pdf、.svg、.png 或 .dot 结尾，而不是“%1”</translation>
    </message>
    <message>
        <source>--drills reports the planned drills and their results, and cannot go with --%1</source>
        <translation>--drills 报告的是已规划的演练及其结果，不能与 --%1 同时使用</translation>
    </message>
    <message>
        <source>--%1 is about counters, and needs --health</source>
        <translation>--%1 针对计数器，需要配合 --health</translation>
    </message>
    <message>
        <source>expected an output file ending in .pdf, not &quot;%1&quot;</source>
        <translation>输出文件应以 .pdf 结尾，而不是“%1”</translation>
    </message>
    <message>
        <source>this cluster has no file yet; save it under a name</source>
        <translation>此集群还没有对应的文件；请指定文件名保存</translation>
    </message>
    <message>
        <source>another program has changed the file, so it was not overwritten</source>
        <translation>文件已被其他程序修改，因此未覆盖</translation>
    </message>
    <message>
        <source>this is the file that was imported; choose another name</source>
        <translation>这是被导入的文件；请换一个名称</translation>
    </message>
    <message>
        <source>the jobs of a past moment are shown; go back to now to save a scenario</source>
        <translation>当前显示的是历史时刻的作业；请回到现在再保存场景</translation>
    </message>
    <message>
        <source>the source has errors; correct them to save a scenario</source>
        <translation>源文件有错误；请更正后再保存场景</translation>
    </message>
    <message>
        <source>the scenario was not saved: %1</source>
        <translation>场景未保存：%1</translation>
    </message>
    <message>
        <source>the folder cannot be written</source>
        <translation>无法写入该文件夹</translation>
    </message>
    <message>
        <source>--watch: there is no folder named &quot;%1&quot;</source>
        <translation>--watch：没有名为“%1”的文件夹</translation>
    </message>
    <message>
        <source>the window follows one source at a time; give one --prometheus, --exporter or --watch</source>
        <translation>窗口同一时间只能跟踪一个数据源；--prometheus、--exporter 和 --watch 只能指定一个</translation>
    </message>
    <message>
        <source>CLUSTER is missing; live counters are laid over a cluster</source>
        <translation>缺少 CLUSTER；实时计数器需要叠加在集群上</translation>
    </message>
    <message>
        <source>the dump was closed: %1</source>
        <translation>转储已关闭：%1</translation>
    </message>
    <message>
        <source>this is a second cluster, after %1; open one at a time</source>
        <translation>这是 %1 之后的第二个集群；一次只能打开一个</translation>
    </message>
    <message>
        <source>these are counters; open the cluster that they belong to first</source>
        <translation>这些是计数器；请先打开其所属的集群</translation>
    </message>
    <message>
        <source>there is no file or command named &quot;%1&quot;; see faultmap --help</source>
        <translation>没有名为“%1”的文件或命令；参见 faultmap --help</translation>
    </message>
    <message>
        <source>there is no display to open the window on; `faultmap export` and `faultmap impact` need none</source>
        <translation>没有可用于打开窗口的图形界面；`faultmap export` 和 `faultmap impact` 无需图形界面</translation>
    </message>
    <message>
        <source>cannot fail &quot;%1&quot;: expected a component or a replica</source>
        <translation>无法使“%1”失效：应为部件或副本</translation>
    </message>
    <message>
        <source>cannot degrade &quot;%1&quot;: expected a replica, or any component but a feed or a rack</source>
        <translation>无法使“%1”降级：应为副本，或供电线路和机柜以外的部件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot flap: expected a component</source>
        <translation>“%1”不能闪断：应为部件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot have %2: expected a NIC, a cable or a switch</source>
        <translation>“%1”不支持 %2 故障：应为网卡、线缆或交换机</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot send pause: expected a NIC or a switch</source>
        <translation>“%1”不能发送 PFC 暂停：应为网卡或交换机</translation>
    </message>
    <message>
        <source>cannot overload &quot;%1&quot;: expected a service or a replica</source>
        <translation>无法使“%1”过载：应为服务或副本</translation>
    </message>
    <message>
        <source>expected something like &quot;%1 %2&quot;, not &quot;%3&quot;</source>
        <translation>应形如“%1 %2”，而不是“%3”</translation>
    </message>
    <message>
        <source>expected a multiple of 1 or more, not &quot;%1&quot;</source>
        <translation>应为不小于 1 的倍数，而不是“%1”</translation>
    </message>
    <message>
        <source>expected a priority from 0 to 7, not &quot;%1&quot;</source>
        <translation>应为 0 到 7 的优先级，而不是“%1”</translation>
    </message>
    <message>
        <source>only a NIC or a cable has a speed; expected a share for &quot;%1&quot;, such as 50%</source>
        <translation>只有网卡和线缆才有速率；“%1”应使用比例，如 50%</translation>
    </message>
    <message>
        <source>expected a speed of at most %1, which it has when healthy, not %2</source>
        <translation>速率不应超过其健康时的 %1，实际为 %2</translation>
    </message>
    <message>
        <source>expected a number, a range or a word in the brackets of &quot;%1&quot;</source>
        <translation>“%1”的方括号内应为数字、范围或单词</translation>
    </message>
    <message>
        <source>expected a rising range of numbers, such as [01-32], not [%1]</source>
        <translation>应为递增的数字范围，如 [01-32]，而不是 [%1]</translation>
    </message>
    <message>
        <source>the brackets in &quot;%1&quot; do not match</source>
        <translation>“%1”中的方括号不配对</translation>
    </message>
    <message>
        <source>a name can be at most %1 bytes long</source>
        <translation>名称最长为 %1 字节</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for more than %2 names, which is the limit</source>
        <translation>“%1”展开后超过 %2 个名称的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for more than %2 MiB of names, which is the limit</source>
        <translation>“%1”展开后的名称超过 %2 MiB 的上限</translation>
    </message>
    <message>
        <source>expected a name or a hostlist, but &quot;%1&quot; has an empty one</source>
        <translation>应为名称或主机列表，但“%1”中有空名称</translation>
    </message>
    <message>
        <source>expected a name, but it is empty</source>
        <translation>应为名称，实际为空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: names hold none of / : # , [ ] = @ or --</source>
        <translation>“%1”不能用作名称：名称中不能含有 / : # , [ ] = @ 或 --</translation>
    </message>
    <message>
        <source>a name cannot hold a line break or another control character</source>
        <translation>名称中不能含有换行符或其他控制字符</translation>
    </message>
    <message>
        <source>%1; did you mean &quot;%2&quot;?</source>
        <translation>%1；是否想输入“%2”？</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a job, not a part; name one of its hosts or GPUs</source>
        <translation>“%1”是作业而不是部件；请指定它的某台主机或某个 GPU</translation>
    </message>
    <message>
        <source>there is no part named &quot;%1&quot;</source>
        <translation>没有名为“%1”的部件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no part named &quot;%2&quot;</source>
        <translation>“%1”没有名为“%2”的部件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no cables of its own; expected a switch, HOST/NIC or STORAGE/EGRESS</source>
        <translation>“%1”本身没有线缆；应为交换机、HOST/NIC 或 STORAGE/EGRESS</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no cable at a port named &quot;%2&quot;</source>
        <translation>“%1”在名为“%2”的端口上没有线缆</translation>
    </message>
    <message>
        <source>there is no cable between &quot;%1&quot; and &quot;%2&quot;</source>
        <translation>“%1”与“%2”之间没有线缆</translation>
    </message>
    <message>
        <source>there is no cable &quot;%1&quot;; expected a number from #1 to #%2</source>
        <translation>没有线缆“%1”；编号应为 #1 到 #%2</translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot;: no host has a compute NIC</source>
        <translation>没有“%1”：所有主机都没有计算网卡</translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot;; expected rail:0 to rail:%2</source>
        <translation>没有“%1”；应为 rail:0 到 rail:%2</translation>
    </message>
    <message>
        <source>this reference stands for more than %1 parts, which is the limit</source>
        <translation>此引用展开后的部件数超过 %1 个的上限</translation>
    </message>
    <message>
        <source>a switch has from %1 to %2 ports, not %3</source>
        <translation>交换机端口数应为 %1 到 %2，而不是 %3</translation>
    </message>
    <message>
        <source>the speed of a NIC is from 1G to 100T, not %1</source>
        <translation>网卡速率应为 1G 到 100T，而不是 %1</translation>
    </message>
    <message>
        <source>a rack holds from 1 to %1 hosts, not %2</source>
        <translation>每个机柜可容纳 1 到 %1 台主机，而不是 %2 台</translation>
    </message>
    <message>
        <source>an NVL72 rack holds %1 hosts, not %2</source>
        <translation>NVL72 机柜容纳 %1 台主机，而不是 %2 台</translation>
    </message>
    <message>
        <source>the 8 NICs of a host divide over 2, 4 or 8 planes, not %1</source>
        <translation>主机的 8 张网卡只能分到 2、4 或 8 个平面，而不是 %1 个</translation>
    </message>
    <message>
        <source>%1 cannot be built with %2-port switches at an oversubscription of %3</source>
        <translation>无法用 %2 端口交换机按收敛比 %3 搭建 %1</translation>
    </message>
    <message>
        <source>the %1 NICs of a rack and a whole number of uplinks at %2 do not fit one %3-port switch; try another number of hosts in a rack</source>
        <translation>一台 %3 端口交换机无法容纳一个机柜的 %1 张网卡以及收敛比 %2 下的整数条上行链路；请调整每机柜主机数</translation>
    </message>
    <message>
        <source>%1 GPUs are too many: a template makes at most %2</source>
        <translation>%1 个 GPU 过多：模板最多支持 %2 个</translation>
    </message>
    <message>
        <source>%1 GPUs are too many for %2 with %3-port switches</source>
        <translation>对于使用 %3 端口交换机的 %2，%1 个 GPU 过多</translation>
    </message>
    <message>
        <source>%1 GPUs are too few for %2</source>
        <translation>对于 %2，%1 个 GPU 过少</translation>
    </message>
    <message>
        <source>%1 GPUs do not make whole groups</source>
        <translation>%1 个 GPU 无法凑成整数个组</translation>
    </message>
    <message>
        <source>%1 GPUs need three tiers, and do not fill whole blocks of leaves and spines</source>
        <translation>%1 个 GPU 需要三层组网，但无法填满整数个 Leaf/Spine 区块</translation>
    </message>
    <message>
        <source>%1 GPUs do not fill whole leaves, which come in units of %2 GPUs</source>
        <translation>%1 个 GPU 无法填满整数组 Leaf，每组对应 %2 个 GPU</translation>
    </message>
    <message>
        <source>there is no template &quot;%1&quot; (there are %2)</source>
        <translation>没有模板“%1”（可用模板：%2）</translation>
    </message>
    <message>
        <source>expected an oversubscription from 1 to %1, such as 2 or 3:2, but found &quot;%2&quot;</source>
        <translation>收敛比应在 1 到 %1 之间，如 2 或 3:2，实际为“%2”</translation>
    </message>
    <message>
        <source>no whole numbers of cables give an oversubscription of %1; write it as a ratio, such as 4:3</source>
        <translation>整数根线缆无法得到收敛比 %1；请写成比值，如 4:3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in bytes; expected a speed in bits a second, such as 400G</source>
        <translation>“%1”的单位是字节；应为以比特每秒计的速率，如 400G</translation>
    </message>
    <message>
        <source>expected a speed with its unit, such as 400G or 1.6T, not &quot;%1&quot;</source>
        <translation>应为带单位的速率，如 400G 或 1.6T，而不是“%1”</translation>
    </message>
    <message>
        <source>expected a size with its unit, such as 150KB or 1GiB, not &quot;%1&quot;</source>
        <translation>应为带单位的数据量，如 150KB 或 1GiB，而不是“%1”</translation>
    </message>
    <message>
        <source>expected a time with its unit, such as 100ms, 10s or 30min, not &quot;%1&quot;</source>
        <translation>应为带单位的时间，如 100ms、10s 或 30min，而不是“%1”</translation>
    </message>
    <message>
        <source>expected a share from 0% to 100%, such as 25% or 0.25, not &quot;%1&quot;</source>
        <translation>应为 0% 到 100% 的比例，如 25% 或 0.25，而不是“%1”</translation>
    </message>
    <message>
        <source>expected a number of 0 or more, not &quot;%1&quot;</source>
        <translation>应为不小于 0 的数，而不是“%1”</translation>
    </message>
    <message>
        <source>this link leads out of the lab, and was left out (%1 in all)</source>
        <translation>此链路通往实验拓扑之外，已略去（共 %1 条）</translation>
    </message>
    <message>
        <source>this lab has no links between its nodes, so it lists no cables</source>
        <translation>此实验拓扑的节点之间没有链路，因此没有任何线缆</translation>
    </message>
    <message>
        <source>a node and its port, as in &quot;leaf1:e1-1&quot;,</source>
        <translation>节点及其端口（如 &quot;leaf1:e1-1&quot;）</translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;</source>
        <translation>没有节点“%1”</translation>
    </message>
    <message>
        <source>a link needs two endpoints, as in endpoints: [&quot;leaf1:e1-1&quot;, &quot;spine1:e1-1&quot;]</source>
        <translation>链路需要两个端点，如 endpoints: [&quot;leaf1:e1-1&quot;, &quot;spine1:e1-1&quot;]</translation>
    </message>
    <message>
        <source>nodes without links were left out (%1 in all): %2</source>
        <translation>已略去没有链路的节点（共 %1 个）：%2</translation>
    </message>
    <message>
        <source>this is a template; import the .clab.yml file that containerlab renders from it</source>
        <translation>这是模板；请导入 containerlab 由它渲染出的 .clab.yml 文件</translation>
    </message>
    <message>
        <source>a containerlab topology</source>
        <translation>containerlab 拓扑</translation>
    </message>
    <message>
        <source>cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Graphviz stopped while it read this file</source>
        <translation>Graphviz 在读取此文件时中止</translation>
    </message>
    <message>
        <source>this is not valid DOT (%1); expected cables such as &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;spine1&quot;:&quot;swp2&quot; between { and }</source>
        <translation>不是有效的 DOT（%1）；{ 和 } 之间应为线缆，如 &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;spine1&quot;:&quot;swp2&quot;</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB, which is the limit for DOT</source>
        <translation>文件超过 DOT 的大小上限 %1 MiB</translation>
    </message>
    <message>
        <source>this cable&apos;s speed was ignored: %1</source>
        <translation>已忽略此线缆的速率：%1</translation>
    </message>
    <message>
        <source>a name cannot be empty, and one that holds a dash or a dot needs quotes, as in &quot;leaf-01&quot;</source>
        <translation>名称不能为空，含短横线或点的名称需要加引号，如 &quot;leaf-01&quot;</translation>
    </message>
    <message>
        <source>this graph has no edges, so it lists no cables</source>
        <translation>此图没有边，因此没有任何线缆</translation>
    </message>
    <message>
        <source>this graph is a drawing, not a cabling plan: no edge has ports, as in &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;spine1&quot;:&quot;swp2&quot;, and no node has a function</source>
        <translation>此图只是示意图，不是布线规划：没有任何边带端口（如 &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;spine1&quot;:&quot;swp2&quot;），也没有任何节点带 function 属性</translation>
    </message>
    <message>
        <source>a cabling plan in Graphviz DOT</source>
        <translation>Graphviz DOT 格式的布线规划</translation>
    </message>
    <message>
        <source>this port is down (%1 in all); only an earlier dump can tell a dead cable from an empty cage</source>
        <translation>此端口已断开（共 %1 个）；只有对比更早的转储，才能区分是线缆失效还是端口未插线</translation>
    </message>
    <message>
        <source>this port is up but not active (%1 in all), so it carries no traffic and its cable was left out; check the subnet manager</source>
        <translation>此端口物理上已连通但未激活（共 %1 个），不承载流量，其线缆已略去；请检查子网管理器</translation>
    </message>
    <message>
        <source>this port runs slower than both ends could (%1 in all); its cable has the lower speed</source>
        <translation>此端口的速率低于两端都支持的速率（共 %1 个）；其线缆按较低速率计</translation>
    </message>
    <message>
        <source>several devices have the LID and the name of this link&apos;s far end (%1 such lines); use &quot;iblinkinfo -l&quot;, which prints GUIDs</source>
        <translation>有多台设备的 LID 和名称与此链路的对端相同（共 %1 行）；请改用会输出 GUID 的“iblinkinfo -l”</translation>
    </message>
    <message>
        <source>this iblinkinfo output lists no active link: it was cut short or made with --down, or no subnet manager has run</source>
        <translation>此 iblinkinfo 输出中没有已激活的链路：输出被截断、使用了 --down，或子网管理器未运行过</translation>
    </message>
    <message>
        <source>the output of iblinkinfo</source>
        <translation>iblinkinfo 的输出</translation>
    </message>
    <message>
        <source>this line is not iblinkinfo&apos;s, and was skipped (%1 in all)</source>
        <translation>此行不是 iblinkinfo 的输出，已跳过（共 %1 行）</translation>
    </message>
    <message>
        <source>this line about a device or a port is incomplete, and was skipped (%1 in all)</source>
        <translation>此行的设备或端口信息不完整，已跳过（共 %1 行）</translation>
    </message>
    <message>
        <source>this port is listed a second time (%1 in all); if the file holds two dumps, a cable that is in only one of them still counts as present</source>
        <translation>此端口重复出现（共 %1 个）；如果文件含两份转储，只在其中一份出现的线缆仍会算作存在</translation>
    </message>
    <message>
        <source>this link from the device to itself was left out (%1 in all)</source>
        <translation>此链路连向设备自身，已略去（共 %1 条）</translation>
    </message>
    <message>
        <source>this is a further neighbour on one port, and was left out (%1 in all); a switch that does not speak LLDP may lie between</source>
        <translation>这是同一端口上多出的邻居，已略去（共 %1 个）；中间可能有不支持 LLDP 的交换机</translation>
    </message>
    <message>
        <source>this neighbour gives no name, so it is named after its address (%1 in all)</source>
        <translation>此邻居未提供名称，因此以其地址命名（共 %1 个）</translation>
    </message>
    <message>
        <source>this link&apos;s speed is taken from the name of its port (%1 in all)</source>
        <translation>此链路的速率根据端口名推断（共 %1 条）</translation>
    </message>
    <message>
        <source>these are taken for the neighbours of %1, which the file names above or beside them</source>
        <translation>这些视为 %1 的邻居，因为文件在其上方或旁边写有该名称</translation>
    </message>
    <message>
        <source>these are taken for the neighbours of %1, which sees itself among them</source>
        <translation>这些视为 %1 的邻居，因为该设备自身也出现在其中</translation>
    </message>
    <message>
        <source>the file does not say whose neighbours these are; by its path they are taken for those of %1 (--host names another device)</source>
        <translation>文件未说明这些是谁的邻居；根据路径视为 %1 的邻居（可用 --host 指定其他设备）</translation>
    </message>
    <message>
        <source>the file does not say whose neighbours these are; name it after the device, or give --host</source>
        <translation>文件未说明这些是谁的邻居；请以设备名命名文件，或指定 --host</translation>
    </message>
    <message>
        <source>the file holds several lists of neighbours, and does not say whose this one is; keep each in a file named after its device</source>
        <translation>文件含多份邻居列表，且未说明这一份属于谁；请分别保存到以设备名命名的文件中</translation>
    </message>
    <message>
        <source>a second list of neighbours starts here; keep each in a file named after its device</source>
        <translation>第二份邻居列表从此处开始；请分别保存到以设备名命名的文件中</translation>
    </message>
    <message>
        <source>%1 lists no LLDP neighbours</source>
        <translation>%1 未列出任何 LLDP 邻居</translation>
    </message>
    <message>
        <source>this LLDP output lists no neighbours: the links are down, LLDP is off at their far ends, or lldpd has only just started</source>
        <translation>此 LLDP 输出中没有邻居：链路已断开、对端未开启 LLDP，或 lldpd 刚刚启动</translation>
    </message>
    <message>
        <source>this is not valid JSON (%1); the file may have been cut short</source>
        <translation>不是有效的 JSON（%1）；文件可能被截断</translation>
    </message>
    <message>
        <source>LLDP neighbours (lldpctl&apos;s JSON)</source>
        <translation>LLDP 邻居（lldpctl 的 JSON）</translation>
    </message>
    <message>
        <source>this is lldpctl&apos;s plain output; run &quot;lldpctl -f json&quot; instead</source>
        <translation>这是 lldpctl 的纯文本输出；请改用“lldpctl -f json”</translation>
    </message>
    <message>
        <source>the neighbour on %1 has no port; the file may have been cut short</source>
        <translation>%1 上的邻居没有端口；文件可能被截断</translation>
    </message>
    <message>
        <source>LLDP neighbours (lldpctl&apos;s keys and values)</source>
        <translation>LLDP 邻居（lldpctl 的键值格式）</translation>
    </message>
    <message>
        <source>this is taken for a management link, which carries no job traffic (%1 in all)</source>
        <translation>此链路视为管理链路，不承载作业流量（共 %1 条）</translation>
    </message>
    <message>
        <source>this cable joins a device to itself, and carries no job traffic (%1 in all)</source>
        <translation>此线缆两端是同一台设备，不承载作业流量（共 %1 根）</translation>
    </message>
    <message>
        <source>this is taken for a peer link between switches of one tier, which carries no job traffic (%1 in all)</source>
        <translation>此链路视为同层交换机之间的互联链路，不承载作业流量（共 %1 条）</translation>
    </message>
    <message>
        <source>the JSON is broken or cut short (%1); expected the whole configuration of one switch</source>
        <translation>JSON 已损坏或被截断（%1）；应为一台交换机的完整配置</translation>
    </message>
    <message>
        <source>a port that is shut down is left out with its cable: %1</source>
        <translation>已关闭的端口连同其线缆一并略去：%1</translation>
    </message>
    <message>
        <source>a port whose neighbour has no name is left out: %1</source>
        <translation>已略去邻居没有名称的端口：%1</translation>
    </message>
    <message>
        <source>this part of a SONiC configuration has no host name, neighbours or PORT_QOS_MAP; copy the whole of /etc/sonic/config_db.json</source>
        <translation>这段 SONiC 配置中没有主机名、邻居或 PORT_QOS_MAP；请复制完整的 /etc/sonic/config_db.json</translation>
    </message>
    <message>
        <source>the file does not name its switch, so its cables cannot be used; give the name with --host</source>
        <translation>文件未写明交换机名称，其线缆无法使用；请用 --host 指定名称</translation>
    </message>
    <message>
        <source>the file names no switch and no neighbours, so it gives only QoS settings</source>
        <translation>文件未写明交换机和邻居，因此只提供 QoS 设置</translation>
    </message>
    <message>
        <source>%1 has no PORT_QOS_MAP: either its QoS is in another file, or no priority is lossless on it</source>
        <translation>%1 没有 PORT_QOS_MAP：其 QoS 在其他文件中，或者它没有无损优先级</translation>
    </message>
    <message>
        <source>the configuration of a SONiC switch (config_db.json)</source>
        <translation>SONiC 交换机的配置（config_db.json）</translation>
    </message>
    <message>
        <source>this line does not fit the table&apos;s columns, and was skipped (%1 in all)</source>
        <translation>此行与表格的列不符，已跳过（共 %1 行）</translation>
    </message>
    <message>
        <source>this table lacks its closing total, so neighbours may be missing</source>
        <translation>此表缺少末尾的总计，邻居可能不全</translation>
    </message>
    <message>
        <source>this table&apos;s total is %1, but its rows number %2</source>
        <translation>此表的总计为 %1，但实际有 %2 行</translation>
    </message>
    <message>
        <source>these headings do not line up with a rule of dashes under them; save the output of &quot;show lldp table&quot; with its spaces</source>
        <translation>表头与其下方的短横线未对齐；保存“show lldp table”的输出时请保留空格</translation>
    </message>
    <message>
        <source>this row names no port at the far end, and was skipped</source>
        <translation>此行没有对端端口，已跳过</translation>
    </message>
    <message>
        <source>LLDP neighbours (SONiC&apos;s table)</source>
        <translation>LLDP 邻居（SONiC 表格）</translation>
    </message>
    <message>
        <source>%1 have other ECN or queue settings than most ports, whose settings are taken for the switch&apos;s</source>
        <translation>%1 的 ECN 或队列设置与多数端口不同，交换机的设置以多数端口为准</translation>
    </message>
    <message>
        <source>pfc_enable of %1 is &quot;%2&quot;; expected priorities from 0 to 7, such as 3,4</source>
        <translation>%1 的 pfc_enable 为“%2”；应为 0 到 7 的优先级，如 3,4</translation>
    </message>
    <message>
        <source>the lossless priorities are %1 on %2 ports, which is taken for the whole switch, but %3 on %4 (%5 in all)</source>
        <translation>%2 个端口的无损优先级为 %1，整台交换机以此为准；但 %4（共 %5 个）上为 %3</translation>
    </message>
    <message>
        <source>training, inference and storage are assumed to use priority %1, the lowest lossless one</source>
        <translation>假设训练、推理和存储都使用优先级 %1，即最低的无损优先级</translation>
    </message>
    <message>
        <source>the warning temperature, %1, is above the critical one, %2; set both</source>
        <translation>警告温度 %1 高于严重温度 %2；请同时设置两者</translation>
    </message>
    <message>
        <source>expected at least one name for &quot;%1&quot;</source>
        <translation>“%1”至少需要一个名称</translation>
    </message>
    <message>
        <source>expected a switch, HOST/NIC or STORAGE/EGRESS, but found &quot;%1&quot;; a port goes in &quot;from_port&quot; or &quot;to_port&quot;</source>
        <translation>应为交换机、HOST/NIC 或 STORAGE/EGRESS，实际为“%1”；端口应写在“from_port”或“to_port”中</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a host, but a cable ends at one of its NICs, as in &quot;%1/%2&quot;</source>
        <translation>“%1”是主机，而线缆应接到它的某张网卡上，如“%1/%2”</translation>
    </message>
    <message>
        <source>a host of type &quot;%1&quot; has no NIC named &quot;%2&quot;</source>
        <translation>“%1”类型的主机没有名为“%2”的网卡</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a storage system, but a cable ends at one of its egresses</source>
        <translation>“%1”是存储系统，而线缆应接到它的某个存储出口上</translation>
    </message>
    <message>
        <source>the storage system &quot;%1&quot; has no egress named &quot;%2&quot;</source>
        <translation>存储系统“%1”没有名为“%2”的存储出口</translation>
    </message>
    <message>
        <source>expected one port for each cable: the number of cables is %1, but &quot;%2&quot; names %3</source>
        <translation>每根线缆应对应一个端口：线缆有 %1 根，但“%2”给出了 %3 个</translation>
    </message>
    <message>
        <source>%1; a hostlist that starts with a bracket needs quotes: &quot;[%2]&quot;</source>
        <translation>%1；以方括号开头的主机列表需要加引号：&quot;[%2]&quot;</translation>
    </message>
    <message>
        <source>this cable leads from the port &quot;%1:%2&quot; to itself</source>
        <translation>此线缆从端口“%1:%2”连回自身</translation>
    </message>
    <message>
        <source>this cable leads from &quot;%1&quot; to itself</source>
        <translation>此线缆从“%1”连回自身</translation>
    </message>
    <message>
        <source>both ends of a cable are at &quot;%1&quot;, so it carries no traffic</source>
        <translation>线缆两端都在“%1”上，因此不承载流量</translation>
    </message>
    <message>
        <source>the port &quot;%1:%2&quot; has two cables: line %3 gives it one already</source>
        <translation>端口“%1:%2”接了两根线缆：第 %3 行已为它指定了一根</translation>
    </message>
    <message>
        <source>this file was written by a newer Faultmap: it has format %1, and this release reads format %2</source>
        <translation>此文件由更新版本的 Faultmap 写入：其格式为 %1，而当前版本读取格式 %2</translation>
    </message>
    <message>
        <source>the key &quot;faultmap&quot; is missing: a cluster file starts with &quot;faultmap: %1&quot;</source>
        <translation>缺少键“faultmap”：集群文件以“faultmap: %1”开头</translation>
    </message>
    <message>
        <source>the format&apos;s number, %1,</source>
        <translation>格式版本号 %1</translation>
    </message>
    <message>
        <source>a risk group holds hardware, but &quot;%1&quot; is a workload; name its hosts or GPUs</source>
        <translation>风险组只能包含硬件，而“%1”是工作负载；请改为列出其主机或 GPU</translation>
    </message>
    <message>
        <source>ids belong to one component, but this names %1</source>
        <translation>ids 只能属于一个部件，但此处指定了 %1 个</translation>
    </message>
    <message>
        <source>expected exactly one fault in each entry, as in {fail: leaf1}</source>
        <translation>每个条目应恰好包含一个故障，如 {fail: leaf1}</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among the scenarios</source>
        <translation>场景名称“%1”重复</translation>
    </message>
    <message>
        <source>a risk group with a feed holds only hosts and switches</source>
        <translation>带供电线路的风险组只能包含主机和交换机</translation>
    </message>
    <message>
        <source>a cluster file, which starts with &quot;faultmap: 1&quot;</source>
        <translation>以“faultmap: 1”开头的集群文件</translation>
    </message>
    <message>
        <source>expected one unit, or one for each name (%1), but found %2</source>
        <translation>应给出一个 U 位，或每个名称一个（共 %1 个），实际为 %2 个</translation>
    </message>
    <message>
        <source>the feed &quot;%1&quot; is listed twice</source>
        <translation>供电线路“%1”重复列出</translation>
    </message>
    <message>
        <source>the rack needs %1 live feeds, but has only %2</source>
        <translation>机柜需要 %1 路正常供电，但只有 %2 路</translation>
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
        <source>a host without GPUs cannot be in an NVLink domain</source>
        <translation>没有 GPU 的主机不能属于 NVLink 域</translation>
    </message>
    <message>
        <source>egresses</source>
        <translation>存储出口</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among the egresses of this storage system</source>
        <translation>此存储系统的存储出口名称“%1”重复</translation>
    </message>
    <message>
        <source>GPU indices from 0 to %1</source>
        <translation>介于 0 和 %1 之间的 GPU 序号</translation>
    </message>
    <message>
        <source>nothing, as this host type has no GPUs,</source>
        <translation>空（此主机类型没有 GPU）</translation>
    </message>
    <message>
        <source>the number of bus ids in &quot;%1&quot; should be %2, but is %3</source>
        <translation>“%1”中的总线 ID 应有 %2 个，实际为 %3 个</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among the NICs of this host type</source>
        <translation>此主机类型的网卡名称“%1”重复</translation>
    </message>
    <message>
        <source>a NIC cannot be named &quot;%1&quot;, which already means another part of the host</source>
        <translation>网卡不能命名为“%1”，该名称已表示主机的其他部件</translation>
    </message>
    <message>
        <source>only a compute NIC belongs to GPUs; remove &quot;gpus&quot; or &quot;role&quot;</source>
        <translation>只有计算网卡才能归属于 GPU；请删除“gpus”或“role”</translation>
    </message>
    <message>
        <source>NICs in one host</source>
        <translation>单台主机的网卡</translation>
    </message>
    <message>
        <source>expected one of the &quot;host_types&quot;, but none is named &quot;%1&quot;</source>
        <translation>应为“host_types”中的一项，但其中没有“%1”</translation>
    </message>
    <message>
        <source>priority %1 is listed twice</source>
        <translation>优先级 %1 重复列出</translation>
    </message>
    <message>
        <source>expected a penalty such as 15% or 0.15, but found &quot;%1&quot;</source>
        <translation>应为性能损失比例，如 15% 或 0.15，实际为“%1”</translation>
    </message>
    <message>
        <source>expected the failures of one part in a year, from 0 to %1, such as 0.02 or 2%, but found &quot;%2&quot;</source>
        <translation>应为单个部件的年故障次数（0 到 %1），如 0.02 或 2%，实际为“%2”</translation>
    </message>
    <message>
        <source>expected at least two points for &quot;loss_penalty&quot;</source>
        <translation>“loss_penalty”至少需要两个点</translation>
    </message>
    <message>
        <source>a higher loss than the point before</source>
        <translation>高于前一个点的丢包率</translation>
    </message>
    <message>
        <source>at least the penalty of the point before</source>
        <translation>不低于前一个点的性能损失</translation>
    </message>
    <message>
        <source>tp x cp x dp x pp is %1 x %2 x %3 x %4 = %5, but must equal the job&apos;s GPU count, %6</source>
        <translation>tp x cp x dp x pp 为 %1 x %2 x %3 x %4 = %5，但必须等于作业的 GPU 数 %6</translation>
    </message>
    <message>
        <source>tp x cp x pp is %1 x %2 x %3 = %4, but must divide the job&apos;s GPU count, %5</source>
        <translation>tp x cp x pp 为 %1 x %2 x %3 = %4，但必须能整除作业的 GPU 数 %5</translation>
    </message>
    <message>
        <source>etp x ep x pp is %1 x %2 x %3 = %4, but must divide the job&apos;s GPU count, %5</source>
        <translation>etp x ep x pp 为 %1 x %2 x %3 = %4，但必须能整除作业的 GPU 数 %5</translation>
    </message>
    <message>
        <source>each of tp, cp, ep, dp and pp once, as in tp-cp-ep-dp-pp,</source>
        <translation>由 tp、cp、ep、dp 和 pp 各出现一次构成的顺序（如 tp-cp-ep-dp-pp）</translation>
    </message>
    <message>
        <source>the order leaves out %1, whose size is %2</source>
        <translation>顺序中缺少 %1，其并行度为 %2</translation>
    </message>
    <message>
        <source>expected a time such as 500ms or a size such as 1GB, but found &quot;%1&quot;</source>
        <translation>应为时间（如 500ms）或数据量（如 1GB），实际为“%1”</translation>
    </message>
    <message>
        <source>&quot;takes&quot; needs &quot;every&quot;, the time between two checkpoints</source>
        <translation>“takes”需要配合“every”，即检查点间隔</translation>
    </message>
    <message>
        <source>&quot;comm&quot; adds up to %1, which is longer than the step of %2 that includes it</source>
        <translation>“comm”合计 %1，超过了包含它在内的迭代耗时 %2</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among the tenants</source>
        <translation>租户名称“%1”重复</translation>
    </message>
    <message>
        <source>&quot;kv_transfer&quot; is a part of &quot;ttft_p99&quot;, so it cannot be more than %1</source>
        <translation>“kv_transfer”是“ttft_p99”的一部分，不能超过 %1</translation>
    </message>
    <message>
        <source>a service needs at least one replica</source>
        <translation>服务至少需要一个副本</translation>
    </message>
    <message>
        <source>the GPU count, %1, cannot be cut into equal parts for %2 replicas</source>
        <translation>%1 个 GPU 无法均分给 %2 个副本</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among the replicas of this service</source>
        <translation>此服务的副本名称“%1”重复</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among jobs and services: line %2 has it too</source>
        <translation>作业和服务中的名称“%1”重复：第 %2 行也使用了它</translation>
    </message>
    <message>
        <source>the host &quot;%1&quot; has no GPUs</source>
        <translation>主机“%1”没有 GPU</translation>
    </message>
    <message>
        <source>expected a GPU from &quot;%1/gpu0&quot; to &quot;%1/gpu%2&quot;, but found &quot;%3&quot;</source>
        <translation>应为“%1/gpu0”到“%1/gpu%2”之间的 GPU，实际为“%3”</translation>
    </message>
    <message>
        <source>expected at least one GPU, but there is none here</source>
        <translation>至少需要一个 GPU，但此处没有</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the GPU &quot;%2&quot; twice</source>
        <translation>“%1”重复包含 GPU“%2”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; shares GPUs with &quot;%2&quot;, starting with &quot;%3&quot;; that is right only for MIG or time-slicing</source>
        <translation>“%1”与“%2”共用 GPU（从“%3”起）；这只适用于 MIG 或时间片共享</translation>
    </message>
    <message>
        <source>a power feed</source>
        <translation>供电线路</translation>
    </message>
    <message>
        <source>a rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>a risk group</source>
        <translation>风险组</translation>
    </message>
    <message>
        <source>a host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>an NVLink domain</source>
        <translation>一个 NVLink 域</translation>
    </message>
    <message>
        <source>a switch</source>
        <translation>交换机</translation>
    </message>
    <message>
        <source>a storage system</source>
        <translation>存储系统</translation>
    </message>
    <message>
        <source>a service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>a component</source>
        <translation>部件</translation>
    </message>
    <message>
        <source>names in one list</source>
        <translation>单个列表中的名称</translation>
    </message>
    <message>
        <source>parts of one kind</source>
        <translation>同类部件</translation>
    </message>
    <message>
        <source>expected one alias for each of this entry&apos;s %1 names, but found %2</source>
        <translation>此条目的 %1 个名称应各有一个别名，实际有 %2 个</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice: line %2 has it already</source>
        <translation>名称“%1”重复：第 %2 行已使用</translation>
    </message>
    <message>
        <source>expected %1, but &quot;%2&quot; is %3</source>
        <translation>应为%1，但“%2”是%3</translation>
    </message>
    <message>
        <source>expected %1, but none is named &quot;%2&quot;</source>
        <translation>应为%1，但找不到名为“%2”的此类部件</translation>
    </message>
    <message>
        <source>names and references in one file</source>
        <translation>单个文件中的名称和引用</translation>
    </message>
    <message>
        <source>more than zero</source>
        <translation>大于零的值</translation>
    </message>
    <message>
        <source>the file on disk no longer fits the scenario (%1); open it again</source>
        <translation>磁盘上的文件已与场景不符（%1）；请重新打开</translation>
    </message>
    <message>
        <source>&quot;%1&quot; now means other parts in the file on disk; open it again</source>
        <translation>在磁盘上的文件中，“%1”现在指的是其他部件；请重新打开</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written here without changing something else, as when an anchor shares its faults; choose another name, or edit the file by hand</source>
        <translation>在此写入“%1”会连带改动其他内容（例如其故障通过锚点共用）；请换一个名称，或手动编辑文件</translation>
    </message>
    <message>
        <source>a scenario needs a name and at least one fault</source>
        <translation>场景需要名称和至少一个故障</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>this is not a cluster file; save the cluster as one first</source>
        <translation>这不是集群文件；请先将集群保存为集群文件</translation>
    </message>
    <message>
        <source>bytes of names in one file</source>
        <translation>单个文件中名称的字节</translation>
    </message>
    <message>
        <source>cannot keep a copy of standard input: %1</source>
        <translation>无法保存标准输入的副本：%1</translation>
    </message>
    <message>
        <source>this lists no cables, so it cannot be laid over the cluster</source>
        <translation>其中没有任何线缆，无法叠加到集群上</translation>
    </message>
    <message>
        <source>moved and extra cables (%1 in all) are left out of the impact, which follows the planned cabling</source>
        <translation>接线位置有变和多出的线缆（共 %1 根）未计入影响，影响按规划的布线计算</translation>
    </message>
    <message>
        <source>a quote opens in this row and is never closed; the file may be cut short</source>
        <translation>此行有未闭合的引号；文件可能被截断</translation>
    </message>
    <message>
        <source>the row &quot;%1&quot; is taken for a summary of the others, and is left out</source>
        <translation>“%1”一行视为其他行的汇总，已略过</translation>
    </message>
    <message>
        <source>this row has %1 cells and the header has %2, so its values may be in the wrong columns; put quotes around a cell that holds the separator</source>
        <translation>此行有 %1 个单元格，而表头有 %2 个，各值可能错列；含分隔符的单元格请加引号</translation>
    </message>
    <message>
        <source>%1 rows in all have more cells than the header</source>
        <translation>共有 %1 行的单元格多于表头</translation>
    </message>
    <message>
        <source>the scheduler&apos;s tree is not used, since the real cabling covers its hosts</source>
        <translation>真实布线已覆盖其主机，因此未使用调度器的拓扑树</translation>
    </message>
    <message>
        <source>no file gives the cabling, so all hosts hang on one stand-in switch, %1, and results say nothing about the network; add the output of ibnetdiscover or LLDP, or a cabling sheet</source>
        <translation>没有文件提供布线，因此所有主机都挂在一台占位交换机 %1 下，结果无法反映网络情况；请添加 ibnetdiscover 或 LLDP 的输出，或布线表</translation>
    </message>
    <message>
        <source>the cabling of %1 (%2 in all) is a scheduler&apos;s tree, so it is marked approximate: one switch may stand for many, and each uplink is taken to be as fast as the hosts below it</source>
        <translation>%1（共 %2 台）的布线来自调度器的拓扑树，因此标为近似：一台交换机可能代表多台，且每条上行链路的速率视为与其下挂主机相当</translation>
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
        <source>Hosts or switches</source>
        <translation>主机或交换机</translation>
    </message>
    <message>
        <source>NVLink domains</source>
        <translation>NVLink 域</translation>
    </message>
    <message>
        <source>Racks</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>Power feeds</source>
        <translation>供电线路</translation>
    </message>
    <message>
        <source>Risk groups</source>
        <translation>风险组</translation>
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
        <source>Tenants</source>
        <translation>租户</translation>
    </message>
    <message>
        <source>Communicators</source>
        <translation>通信组</translation>
    </message>
    <message>
        <source>Cables</source>
        <translation>线缆</translation>
    </message>
    <message>
        <source>Links of a scheduler&apos;s tree</source>
        <translation>调度器拓扑树的链路</translation>
    </message>
    <message>
        <source>Lossless priorities</source>
        <translation>无损优先级</translation>
    </message>
    <message>
        <source>an InfiniBand dump knows its hosts from its switches, so these stay what they are: %1</source>
        <translation>InfiniBand 转储本身能区分主机和交换机，因此这些设备的类别不变：%1</translation>
    </message>
    <message>
        <source>taken for hosts by their names or cables: %1 (%2 in all)</source>
        <translation>根据名称或线缆识别为主机：%1（共 %2 台）</translation>
    </message>
    <message>
        <source>taken for switches by their names or cables: %1 (%2 in all)</source>
        <translation>根据名称或线缆识别为交换机：%1（共 %2 台）</translation>
    </message>
    <message>
        <source>a cable at a management port or switch carries no traffic (%1 in all)</source>
        <translation>接在管理端口或管理交换机上的线缆不承载流量（共 %1 根）</translation>
    </message>
    <message>
        <source>a cable between switches of one tier is taken for a peer link, which carries no traffic (%1 in all)</source>
        <translation>同层交换机之间的线缆视为互联链路，不承载流量（共 %1 根）</translation>
    </message>
    <message>
        <source>the fabric with the most adapters on a host is taken for compute; NICs on these other switches are for storage: %1 (%2 in all)</source>
        <translation>单台主机上网卡最多的网络视为计算网；接在以下其他交换机上的网卡视为存储网卡：%1（共 %2 台）</translation>
    </message>
    <message>
        <source>several machines seem to be called &quot;%1&quot;, so that name is not used</source>
        <translation>似乎有多台机器都叫“%1”，因此不使用该名称</translation>
    </message>
    <message>
        <source>an adapter that names no host is shown as a host without GPUs, named by its GUID (%1 in all)</source>
        <translation>未标明主机的网卡显示为没有 GPU 的主机，以其 GUID 命名（共 %1 张）</translation>
    </message>
    <message>
        <source>these QoS settings differ from the commonest ones, and are left out because the file names no switch of the cluster</source>
        <translation>这些 QoS 设置与最常见的设置不同，但文件未指明集群中的任何交换机，因此已略去</translation>
    </message>
    <message>
        <source>%1 has other QoS settings in %2, and those are kept</source>
        <translation>%1 在 %2 中的 QoS 设置与此不同，以该文件为准</translation>
    </message>
    <message>
        <source>the QoS settings of %1 differ from the commonest ones</source>
        <translation>%1 的 QoS 设置与最常见的设置不同</translation>
    </message>
    <message>
        <source>QoS settings were read for %1 of %2 switches; the others are assumed to have the commonest ones</source>
        <translation>已读取 %2 台交换机中 %1 台的 QoS 设置；其余假设采用最常见的设置</translation>
    </message>
    <message>
        <source>taken to be tensor parallel within a host and data parallel across hosts: %1</source>
        <translation>视为机内张量并行、机间数据并行：%1</translation>
    </message>
    <message>
        <source>%1 is already in the cluster file, and stays as it is written there</source>
        <translation>%1 已在集群文件中，保持原样</translation>
    </message>
    <message>
        <source>%1 runs on other GPUs than the cluster file says; both are kept</source>
        <translation>%1 实际所用的 GPU 与集群文件不同；两者均保留</translation>
    </message>
    <message>
        <source>%1 has ended or shrunk, but stays as it was because a scenario names it</source>
        <translation>%1 已结束或已缩容，但有场景引用它，因此保持原样</translation>
    </message>
    <message>
        <source>removed, since the new files no longer show them running: %1</source>
        <translation>新文件显示以下业务已不再运行，已移除：%1</translation>
    </message>
    <message>
        <source>the logs suggest another parallelism for %1; the cluster file&apos;s is kept</source>
        <translation>日志显示 %1 可能采用其他并行方式；以集群文件为准</translation>
    </message>
    <message>
        <source>the parallelism of %1 does not fit the %2 GPUs that it now has, and is replaced</source>
        <translation>%1 的并行方式与它现有的 %2 个 GPU 不符，已替换</translation>
    </message>
    <message>
        <source>%1 is taken to be tp %2, cp %3, dp %4, pp %5: the sizes are those of its communicators, but which is which is a guess</source>
        <translation>%1 视为 tp %2、cp %3、dp %4、pp %5：这些数值取自其通信组的大小，但与各维度的对应关系是推测的</translation>
    </message>
    <message>
        <source>%1 are given the same GPUs on %2; a fault there counts against each of them</source>
        <translation>%1 在 %2 上分到了相同的 GPU；该处的故障会分别计入每个业务</translation>
    </message>
    <message>
        <source>this file is not used: it shows %1 GPUs in %2, which is taken to have %3, so one may have failed</source>
        <translation>未使用此文件：它显示 %2 有 %1 个 GPU，而该主机按 %3 个计，可能有 GPU 已故障</translation>
    </message>
    <message>
        <source>the number of GPUs of %1 is %2 here, but %3 in another file; %4 is kept</source>
        <translation>%1 的 GPU 数在此处为 %2，在另一文件中为 %3；以 %4 为准</translation>
    </message>
    <message>
        <source>these hosts are taken to be built like the one in this file: %1 (%2 in all)</source>
        <translation>以下主机视为与此文件中的主机配置相同：%1（共 %2 台）</translation>
    </message>
    <message>
        <source>this machine is not used: it is none of the hosts, and fits none that lacks such a file</source>
        <translation>未使用此机器：它不是任何已知主机，也不匹配任何缺少此类文件的主机</translation>
    </message>
    <message>
        <source>taken to have no GPUs: %1 (%2 in all)</source>
        <translation>视为没有 GPU：%1（共 %2 台）</translation>
    </message>
    <message>
        <source>taken to be GPU hosts: %1 (%2 in all)</source>
        <translation>视为 GPU 主机：%1（共 %2 台）</translation>
    </message>
    <message>
        <source>taken to be %1-GPU hosts, since workloads hold that many on one: %2 (%3 in all)</source>
        <translation>视为 %1 卡主机，因为业务在单台上占用了这么多 GPU：%2（共 %3 台）</translation>
    </message>
    <message>
        <source>taken to be %1-GPU hosts, one GPU for each adapter: %2 (%3 in all)</source>
        <translation>视为 %1 卡主机，即每张网卡对应一个 GPU：%2（共 %3 台）</translation>
    </message>
    <message>
        <source>an adapter that similar hosts have is missing, and is shown uncabled, on %1 (%2 in all)</source>
        <translation>%1（共 %2 台）缺少同类主机都有的网卡，该网卡显示为未接线</translation>
    </message>
    <message>
        <source>this file shows only %1 of the host&apos;s %2 GPUs; the others are kept</source>
        <translation>此文件只显示了主机 %2 个 GPU 中的 %1 个；其余予以保留</translation>
    </message>
    <message>
        <source>this file shows only %1 of the host&apos;s %2 GPUs and does not say which, so it is not used</source>
        <translation>此文件只显示了主机 %2 个 GPU 中的 %1 个，且未说明是哪几个，因此未使用</translation>
    </message>
    <message>
        <source>this file shows %1 GPUs in a host that was taken to have %2, and its count is used; check that none was lost or hidden when the files were made</source>
        <translation>主机原按 %2 个 GPU 计，此文件显示为 %1 个，现以此文件为准；请确认采集时没有 GPU 掉卡或被屏蔽</translation>
    </message>
    <message>
        <source>this file shows %1 GPUs in a host that was taken to have %2</source>
        <translation>主机原按 %2 个 GPU 计，此文件显示为 %1 个</translation>
    </message>
    <message>
        <source>adapters HCA-1, HCA-2, ... are taken to be mlx5_0, mlx5_1, ...</source>
        <translation>网卡 HCA-1、HCA-2… 视为 mlx5_0、mlx5_1…</translation>
    </message>
    <message>
        <source>no NIC in this file has the name of one of %1, so it does not change which GPU uses which NIC; give the NICs the file&apos;s names or bus ids in the cluster file</source>
        <translation>此文件中没有网卡与 %1 中的任何一张同名，因此不改变 GPU 与网卡的对应关系；请在集群文件中为网卡填写此文件所用的名称或总线 ID</translation>
    </message>
    <message>
        <source>no NIC in this file has the name of one of %1, so they are paired in order</source>
        <translation>此文件中没有网卡与 %1 中的任何一张同名，因此按顺序配对</translation>
    </message>
    <message>
        <source>GPUs that are equally near several NICs are taken to share them out evenly, in order</source>
        <translation>GPU 与多张网卡距离相同时，视为按顺序均分这些网卡</translation>
    </message>
    <message>
        <source>this file shows no GPU next to any of the compute NICs %1, so it does not change which GPU uses which NIC</source>
        <translation>此文件未显示任何 GPU 邻近计算网卡 %1，因此不改变 GPU 与网卡的对应关系</translation>
    </message>
    <message>
        <source>no compute NIC is shown nearest to %1, so the least used ones are assumed</source>
        <translation>未显示哪张计算网卡离 %1 最近，因此假设使用占用最少的网卡</translation>
    </message>
    <message>
        <source>no GPU is shown nearest to %1, so a fault there is taken to slow no GPU</source>
        <translation>未显示哪个 GPU 离 %1 最近，因此视为该处的故障不会拖慢任何 GPU</translation>
    </message>
    <message>
        <source>switch %1 is called %2 here, but %3 in %4, which is kept</source>
        <translation>交换机 %1 在此处名为 %2，在 %4 中名为 %3，以后者为准</translation>
    </message>
    <message>
        <source>%1 is cabled to %2 here, but to %3 in %4, which is kept</source>
        <translation>%1 在此处连接到 %2，在 %4 中连接到 %3，以后者为准</translation>
    </message>
    <message>
        <source>the cable at %1 runs at %2 here, but at %3 in %4, which is kept</source>
        <translation>%1 上的线缆速率在此处为 %2，在 %4 中为 %3，以后者为准</translation>
    </message>
    <message>
        <source>the %1 of %2 is %3 here, but %4 in %5, which is kept</source>
        <translation>%2 的%1在此处为 %3，在 %5 中为 %4，以后者为准</translation>
    </message>
    <message>
        <source>rack</source>
        <translation>机柜</translation>
    </message>
    <message>
        <source>rack unit</source>
        <translation>机柜 U 位</translation>
    </message>
    <message>
        <source>number of GPUs</source>
        <translation>单机 GPU 数</translation>
    </message>
    <message>
        <source>%1 is a host here, but a switch in %2, which is kept</source>
        <translation>%1 在此处是主机，在 %2 中是交换机，以后者为准</translation>
    </message>
    <message>
        <source>%1 is a switch here, but a host in %2, which is kept</source>
        <translation>%1 在此处是交换机，在 %2 中是主机，以后者为准</translation>
    </message>
    <message>
        <source>the GPUs that the NCCL logs name on %1 do not match the cluster&apos;s, so ranks there are guessed or left out; add the output of nvidia-smi -q -x</source>
        <translation>NCCL 日志中 %1 上的 GPU 与集群中的不符，因此该处的 rank 为推测或已略去；请添加 nvidia-smi -q -x 的输出</translation>
    </message>
    <message>
        <source>a host can have from 0 to %1 GPUs, not %2</source>
        <translation>主机的 GPU 数应为 0 到 %1，而不是 %2</translation>
    </message>
    <message>
        <source>a cable&apos;s speed must be more than 0</source>
        <translation>线缆速率必须大于 0</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>left out, since they are not hosts and none of their cables is used: %1 (%2 in all)</source>
        <translation>以下设备不是主机，且其线缆均未使用，已略去：%1（共 %2 台）</translation>
    </message>
    <message>
        <source>no file cables these GPU hosts to the compute fabric, so no fault of the network reaches them: %1 (%2 in all)</source>
        <translation>没有文件显示以下 GPU 主机接入了计算网，因此模拟中网络故障不会波及它们：%1（共 %2 台）</translation>
    </message>
    <message>
        <source>drained, down or cordoned, but shown as healthy: %1 (%2 in all)</source>
        <translation>已排空、宕机或被禁止调度，但仍显示为健康：%1（共 %2 台）</translation>
    </message>
    <message>
        <source>a correction is not used, since no host or switch is called %1</source>
        <translation>没有名为 %1 的主机或交换机，因此有一项更正未生效</translation>
    </message>
    <message>
        <source>tiers were inferred from the cabling: %1 leaf, %2 spine, %3 core, %4 management</source>
        <translation>层级根据布线推断：Leaf %1 台，Spine %2 台，Core %3 台，管理交换机 %4 台</translation>
    </message>
    <message>
        <source>a cable without a known speed is assumed to run at %1 (%2 in all)</source>
        <translation>速率未知的线缆假设为 %1（共 %2 根）</translation>
    </message>
    <message>
        <source>this names no host and no cable, so it makes no cluster by itself; add the output of ibnetdiscover or LLDP, a cabling sheet, or the scheduler&apos;s list of nodes</source>
        <translation>其中没有主机和线缆，无法单独构成集群；请添加 ibnetdiscover 或 LLDP 的输出、布线表或调度器的节点列表</translation>
    </message>
    <message>
        <source>the rack pattern is not a regular expression: %1</source>
        <translation>机柜匹配模式不是有效的正则表达式：%1</translation>
    </message>
    <message>
        <source>the rack pattern needs parentheses around the rack&apos;s name, as in ^(r[0-9]+)-</source>
        <translation>机柜匹配模式需要用圆括号括起机柜名，如 ^(r[0-9]+)-</translation>
    </message>
    <message>
        <source>the rack pattern matches the name of no host or switch</source>
        <translation>机柜匹配模式未匹配到任何主机或交换机的名称</translation>
    </message>
    <message>
        <source>in no known rack, so no rack&apos;s fault reaches them: %1 (%2 in all)</source>
        <translation>所在机柜未知，因此模拟中机柜故障不会波及它们：%1（共 %2 台）</translation>
    </message>
    <message>
        <source>only feed %1 powers %2, so they fail with it, as the risk group %3</source>
        <translation>%2 仅由供电线路 %1 供电，会随其一起失效，已归为风险组 %3</translation>
    </message>
    <message>
        <source>racks in different places share a name (%1), so each has its site or location put in front of it</source>
        <translation>不同位置的机柜重名（%1），因此在名称前加上了站点或位置</translation>
    </message>
    <message>
        <source>racks in different places share a name (%1) and this file does not say which it means, so what it says of them is left out</source>
        <translation>不同位置的机柜重名（%1），而此文件未说明指的是哪一个，因此相关内容已略去</translation>
    </message>
    <message>
        <source>a switch without a name of its own is named by its GUID (%1 in all)</source>
        <translation>没有名称的交换机以其 GUID 命名（共 %1 台）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>1 host</source>
        <translation>1 台主机</translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation>%1 台主机</translation>
    </message>
    <message>
        <source>1 switch</source>
        <translation>1 台交换机</translation>
    </message>
    <message>
        <source>%1 switches</source>
        <translation>%1 台交换机</translation>
    </message>
    <message>
        <source>1 device</source>
        <translation>1 台设备</translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation>%1 台设备</translation>
    </message>
    <message>
        <source>1 cable</source>
        <translation>1 根线缆</translation>
    </message>
    <message>
        <source>%1 cables</source>
        <translation>%1 根线缆</translation>
    </message>
    <message>
        <source>1 link of a tree</source>
        <translation>1 条拓扑树链路</translation>
    </message>
    <message>
        <source>%1 links of a tree</source>
        <translation>%1 条拓扑树链路</translation>
    </message>
    <message>
        <source>1 NVLink domain</source>
        <translation>1 个 NVLink 域</translation>
    </message>
    <message>
        <source>%1 NVLink domains</source>
        <translation>%1 个 NVLink 域</translation>
    </message>
    <message>
        <source>1 rack</source>
        <translation>1 个机柜</translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation>%1 个机柜</translation>
    </message>
    <message>
        <source>1 feed</source>
        <translation>1 路供电</translation>
    </message>
    <message>
        <source>%1 feeds</source>
        <translation>%1 路供电</translation>
    </message>
    <message>
        <source>1 GPU</source>
        <translation>1 个 GPU</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 个 GPU</translation>
    </message>
    <message>
        <source>1 NIC</source>
        <translation>1 张网卡</translation>
    </message>
    <message>
        <source>%1 NICs</source>
        <translation>%1 张网卡</translation>
    </message>
    <message>
        <source>1 job</source>
        <translation>1 个作业</translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation>%1 个作业</translation>
    </message>
    <message>
        <source>1 service</source>
        <translation>1 个服务</translation>
    </message>
    <message>
        <source>%1 services</source>
        <translation>%1 个服务</translation>
    </message>
    <message>
        <source>1 communicator</source>
        <translation>1 个通信组</translation>
    </message>
    <message>
        <source>%1 communicators</source>
        <translation>%1 个通信组</translation>
    </message>
    <message>
        <source>the QoS of 1 switch</source>
        <translation>1 台交换机的 QoS</translation>
    </message>
    <message>
        <source>the QoS of %1 switches</source>
        <translation>%1 台交换机的 QoS</translation>
    </message>
    <message>
        <source>no running workload</source>
        <translation>没有运行中的业务</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>空</translation>
    </message>
    <message>
        <source>work runs on %1, but the cluster has no such host, or several; that part is left out, so a fault may reach further than is shown</source>
        <translation>有业务运行在 %1 上，但集群中没有该主机或有多台同名；这部分已略去，因此故障的实际影响可能大于所显示的范围</translation>
    </message>
    <message>
        <source>work on %1 holds GPUs that the cluster does not have there; check the GPU counts</source>
        <translation>%1 上的业务占用了集群在该处并不存在的 GPU；请核对 GPU 数</translation>
    </message>
    <message>
        <source>%1 runs on other hosts in %2; it is given the hosts of both</source>
        <translation>%1 在 %2 中运行于其他主机；两处的主机都计入该业务</translation>
    </message>
    <message>
        <source>work that holds no GPUs is left out: %1</source>
        <translation>已略去不占用 GPU 的业务：%1</translation>
    </message>
    <message>
        <source>the logs do not give every rank of %1, so it keeps the scheduler&apos;s order</source>
        <translation>日志未给出 %1 的全部 rank，因此沿用调度器的顺序</translation>
    </message>
    <message>
        <source>the logs place only %1 of the %2 ranks of %3, so a fault may reach it where none is shown; add the other hosts&apos; logs</source>
        <translation>日志只定位了 %3 的 %2 个 rank 中的 %1 个，因此故障可能在未显示的位置影响它；请添加其他主机的日志</translation>
    </message>
    <message>
        <source>the communicators of %1 fit no grid of tp, cp, dp and pp</source>
        <translation>%1 的通信组不符合任何 tp、cp、dp、pp 组合</translation>
    </message>
    <message>
        <source>no file says which of a host&apos;s GPUs these hold, so each gets the first free ones: %1</source>
        <translation>没有文件说明以下业务占用主机上的哪些 GPU，因此各自分配最靠前的空闲 GPU：%1</translation>
    </message>
    <message>
        <source>no file says how many GPUs these hold, so each gets all the free ones of its hosts: %1</source>
        <translation>没有文件说明以下业务占用多少 GPU，因此各自分配其主机上的全部空闲 GPU：%1</translation>
    </message>
    <message>
        <source>the edited file would not say what was meant, so it was left as it is</source>
        <translation>编辑后的文件将与预期不符，因此保持原样</translation>
    </message>
    <message>
        <source>the scenario &quot;%1&quot; needs what this takes away, so change or remove it first: %2</source>
        <translation>场景“%1”依赖此操作要去掉的内容，请先修改或移除该场景：%2</translation>
    </message>
    <message>
        <source>the file no longer has &quot;%1&quot;</source>
        <translation>文件中已没有“%1”</translation>
    </message>
    <message>
        <source>the tenant &quot;%1&quot; still has jobs or services; remove them or give them another tenant first</source>
        <translation>租户“%1”仍有作业或服务；请先将其移除或改属其他租户</translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation>名称“%1”已被占用</translation>
    </message>
    <message>
        <source>this file&apos;s layout or anchors cannot be edited safely; make the change in its text</source>
        <translation>此文件的排版或锚点无法安全编辑；请直接修改其文本</translation>
    </message>
    <message>
        <source>there is no such file on this computer now</source>
        <translation>本机上目前没有此文件</translation>
    </message>
    <message>
        <source>the file no longer has a line %1</source>
        <translation>文件中已没有第 %1 行</translation>
    </message>
    <message>
        <source>output that names no further host is skipped (%1 in all); save each host&apos;s in a file of its own</source>
        <translation>已跳过未另外标明主机的输出（共 %1 段）；请将每台主机的输出单独保存为一个文件</translation>
    </message>
    <message>
        <source>part of the file is skipped: %1</source>
        <translation>已跳过文件的部分内容：%1</translation>
    </message>
    <message>
        <source>the file describes %1 hosts without naming them, and only the first is read</source>
        <translation>文件描述了 %1 台主机但未给出名称，只读取了第一台</translation>
    </message>
    <message>
        <source>a dump from NCCL shows only the GPUs that its job used</source>
        <translation>NCCL 的转储只显示其作业用到的 GPU</translation>
    </message>
    <message>
        <source>this NCCL topology lists no GPU</source>
        <translation>此 NCCL 拓扑中没有 GPU</translation>
    </message>
    <message>
        <source>a host can have at most %1 GPUs, and as many NICs</source>
        <translation>一台主机最多 %1 个 GPU，网卡上限相同</translation>
    </message>
    <message>
        <source>this is NCCL&apos;s graph file, which does not show what is in the host; use the file that NCCL_TOPO_DUMP_FILE names</source>
        <translation>这是 NCCL 的 graph 文件，不反映主机内部结构；请使用 NCCL_TOPO_DUMP_FILE 指定的文件</translation>
    </message>
    <message>
        <source>an XML file of NCCL</source>
        <translation>NCCL 的 XML 文件</translation>
    </message>
    <message>
        <source>this output of nvidia-smi has no header, so most of its columns cannot be read; put the fields that were given to --query-gpu on a line above it, or leave out &quot;noheader&quot;</source>
        <translation>此 nvidia-smi 输出没有表头，多数列无法读取；请在上方加一行传给 --query-gpu 的字段，或去掉“noheader”</translation>
    </message>
    <message>
        <source>this output of nvidia-smi has no row with a reading</source>
        <translation>此 nvidia-smi 输出中没有含读数的行</translation>
    </message>
    <message>
        <source>a row that does not have the header&apos;s columns is skipped (%1 in all)</source>
        <translation>已跳过与表头列不符的行（共 %1 行）</translation>
    </message>
    <message>
        <source>no column says which GPU a row is of, so the rows are taken as GPUs in order; add &quot;index&quot; or &quot;pci.bus_id&quot; to the query</source>
        <translation>没有列能表明每行属于哪个 GPU，因此按行序对应 GPU；请在查询中加入“index”或“pci.bus_id”</translation>
    </message>
    <message>
        <source>%1 bad cells in all were skipped</source>
        <translation>共跳过 %1 个无效单元格</translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation>已跳过：%1</translation>
    </message>
    <message>
        <source>the output of nvidia-smi --query-gpu (CSV)</source>
        <translation>nvidia-smi --query-gpu 的输出（CSV）</translation>
    </message>
    <message>
        <source>a host can have at most %1 GPUs</source>
        <translation>一台主机最多 %1 个 GPU</translation>
    </message>
    <message>
        <source>the file says that %1 GPUs are attached but describes %2, and only those are read; run nvidia-smi without -i</source>
        <translation>文件称装有 %1 个 GPU，但只描述了 %2 个，仅读取这些；运行 nvidia-smi 时请不要带 -i</translation>
    </message>
    <message>
        <source>the header has fewer GPUs than the matrix has rows; save the output to a file, as a terminal breaks long lines</source>
        <translation>表头中的 GPU 数少于矩阵的行数；终端会折断长行，请将输出直接保存到文件</translation>
    </message>
    <message>
        <source>the matrix has no row for %1; save the whole output of nvidia-smi topo -m</source>
        <translation>矩阵中没有 %1 对应的行；请保存 nvidia-smi topo -m 的完整输出</translation>
    </message>
    <message>
        <source>the row of %1 does not have one cell for each of the header&apos;s %2 devices; save the output to a file, as a terminal breaks long lines</source>
        <translation>%1 所在行的单元格与表头的 %2 个设备不能一一对应；终端会折断长行，请将输出直接保存到文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no known kind of connection, so that NIC is not taken to be near</source>
        <translation>“%1”不是已知的连接类型，因此不将该网卡视为邻近</translation>
    </message>
    <message>
        <source>the &quot;NIC Legend&quot; that names the NICs is missing or cut short (%1 without a name); save the whole output of nvidia-smi topo -m</source>
        <translation>给出网卡名称的“NIC Legend”缺失或被截断（%1 张没有名称）；请保存 nvidia-smi topo -m 的完整输出</translation>
    </message>
    <message>
        <source>this matrix is from nvidia-smi topo -p2p, which shows no NICs; run nvidia-smi topo -m</source>
        <translation>此矩阵来自 nvidia-smi topo -p2p，其中没有网卡；请运行 nvidia-smi topo -m</translation>
    </message>
    <message>
        <source>the output of nvidia-smi topo</source>
        <translation>nvidia-smi topo 的输出</translation>
    </message>
    <message>
        <source>GPU %1 was lost when this file was made; it is imported like the others</source>
        <translation>生成此文件时 GPU %1 已掉卡；仍与其他 GPU 一样导入</translation>
    </message>
    <message>
        <source>this GPU&apos;s model is %1, but a host has one model, and %2 is used</source>
        <translation>此 GPU 的型号为 %1，但一台主机只能有一种型号，以 %2 为准</translation>
    </message>
    <message>
        <source>this GPU is in the NVLink domain %1, but a host is in one, and %2 is used</source>
        <translation>此 GPU 属于 NVLink 域 %1，但一台主机只能属于一个域，以 %2 为准</translation>
    </message>
    <message>
        <source>nvidia-smi lists no GPU here</source>
        <translation>nvidia-smi 在此未列出任何 GPU</translation>
    </message>
    <message>
        <source>no GPU&apos;s power draw was found in this file</source>
        <translation>此文件中未找到任何 GPU 的功耗</translation>
    </message>
    <message>
        <source>the output of nvidia-smi -q -x</source>
        <translation>nvidia-smi -q -x 的输出</translation>
    </message>
    <message>
        <source>the XML is cut short; save it again</source>
        <translation>XML 被截断；请重新保存</translation>
    </message>
    <message>
        <source>the XML is broken: %1</source>
        <translation>XML 已损坏：%1</translation>
    </message>
    <message>
        <source>the XML uses the entity &quot;%1&quot;, and entities are never expanded</source>
        <translation>XML 使用了实体“%1”，而实体一律不展开</translation>
    </message>
    <message>
        <source>the XML is nested more than %1 levels deep</source>
        <translation>XML 嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole date and time; a spreadsheet may have cut it short</source>
        <translation>“%1”不是完整的日期和时间；可能被电子表格截断了</translation>
    </message>
    <message>
        <source>this line is not ibnetdiscover&apos;s, and was skipped (%1 in all)</source>
        <translation>此行不是 ibnetdiscover 的输出，已跳过（共 %1 行）</translation>
    </message>
    <message>
        <source>this line about a device or a port is damaged, and was skipped (%1 in all)</source>
        <translation>此行的设备或端口信息已损坏，已跳过（共 %1 行）</translation>
    </message>
    <message>
        <source>this device is listed a second time (%1 in all); if the file holds two dumps, a cable that is in only one of them still counts as present</source>
        <translation>此设备重复出现（共 %1 台）；如果文件含两份转储，只在其中一份出现的线缆仍会算作存在</translation>
    </message>
    <message>
        <source>this ibnetdiscover output lists no cables: it was cut short, or it was made on a host whose InfiniBand port is down</source>
        <translation>此 ibnetdiscover 输出中没有线缆：输出被截断，或采集主机的 InfiniBand 端口已断开</translation>
    </message>
    <message>
        <source>the output of ibnetdiscover</source>
        <translation>ibnetdiscover 的输出</translation>
    </message>
    <message>
        <source>this line puts a second cable on a port, and was skipped (%1 in all)</source>
        <translation>此行在同一端口上接了第二根线缆，已跳过（共 %1 行）</translation>
    </message>
    <message>
        <source>the dump seems to be incomplete, so devices and cables may be missing: this link is listed from one end only (%1 in all)</source>
        <translation>转储似乎不完整，可能缺少设备和线缆：此链路只在一端列出（共 %1 条）</translation>
    </message>
    <message>
        <source>a router is shown as a switch that carries no traffic (%1 in all)</source>
        <translation>路由器显示为不承载流量的交换机（共 %1 台）</translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation>布线</translation>
    </message>
    <message>
        <source>The real cables are not known, so network faults cannot be judged well.</source>
        <translation>真实线缆未知，因此无法准确判断网络故障。</translation>
    </message>
    <message>
        <source>Add the output of &quot;ibnetdiscover&quot;, each switch&apos;s &quot;lldpctl -f json&quot;, or a cabling sheet.</source>
        <translation>请添加“ibnetdiscover”的输出、每台交换机的“lldpctl -f json”输出或布线表。</translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Some cable speeds are assumed, and so are the slowdowns that they give.</source>
        <translation>部分线缆速率是假设值，由此算出的减速比也是假设值。</translation>
    </message>
    <message>
        <source>State the speed (--speed 400G), or add a file that has it.</source>
        <translation>请指定速率（--speed 400G），或添加含速率的文件。</translation>
    </message>
    <message>
        <source>GPU counts</source>
        <translation>GPU 数</translation>
    </message>
    <message>
        <source>The number of GPUs in a host is a guess.</source>
        <translation>每台主机的 GPU 数是推测值。</translation>
    </message>
    <message>
        <source>State it (--gpus-per-host 8), or add a host&apos;s &quot;nvidia-smi topo -m&quot;.</source>
        <translation>请直接指定（--gpus-per-host 8），或添加一台主机的“nvidia-smi topo -m”输出。</translation>
    </message>
    <message>
        <source>GPU-to-NIC map</source>
        <translation>GPU 与网卡的对应关系</translation>
    </message>
    <message>
        <source>GPUs are taken to use the NICs in order.</source>
        <translation>假设 GPU 按顺序使用网卡。</translation>
    </message>
    <message>
        <source>Add &quot;nvidia-smi topo -m&quot; from one host of each kind.</source>
        <translation>请为每类主机各添加一份“nvidia-smi topo -m”输出。</translation>
    </message>
    <message>
        <source>No racks are known, so the loss of one cannot be tried.</source>
        <translation>机柜未知，因此无法模拟机柜故障。</translation>
    </message>
    <message>
        <source>Add NetBox&apos;s export of devices, or take the rack from the names (--rack-pattern).</source>
        <translation>请添加 NetBox 导出的设备列表，或从名称中提取机柜（--rack-pattern）。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>供电</translation>
    </message>
    <message>
        <source>No power feeds are known, so the loss of one cannot be tried.</source>
        <translation>供电线路未知，因此无法模拟供电故障。</translation>
    </message>
    <message>
        <source>Add NetBox&apos;s export of cables, or list &quot;feeds&quot; in the cluster file.</source>
        <translation>请添加 NetBox 导出的线缆列表，或在集群文件中列出“feeds”。</translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation>工作负载</translation>
    </message>
    <message>
        <source>No jobs or services are known, so a fault shows no harm to work.</source>
        <translation>作业和服务未知，因此无法显示故障对业务的影响。</translation>
    </message>
    <message>
        <source>Add &quot;scontrol -d show job&quot; or &quot;kubectl get pods -A -o json&quot;.</source>
        <translation>请添加“scontrol -d show job”或“kubectl get pods -A -o json”的输出。</translation>
    </message>
    <message>
        <source>QoS</source>
        <translation>QoS</translation>
    </message>
    <message>
        <source>Only priority 3 is taken to be lossless.</source>
        <translation>仅将优先级 3 视为无损。</translation>
    </message>
    <message>
        <source>On Ethernet, add a SONiC switch&apos;s config_db.json, or write &quot;qos&quot; in the cluster file.</source>
        <translation>如为以太网，请添加 SONiC 交换机的 config_db.json，或在集群文件中填写“qos”。</translation>
    </message>
    <message>
        <source>this folder is empty</source>
        <translation>此文件夹为空</translation>
    </message>
    <message>
        <source>this is not in a format that Faultmap reads</source>
        <translation>不是 Faultmap 能读取的格式</translation>
    </message>
    <message>
        <source>counters, which are left aside</source>
        <translation>计数器，此处不使用</translation>
    </message>
    <message>
        <source>a finished cluster, which is left aside</source>
        <translation>已建好的集群，此处不使用</translation>
    </message>
    <message>
        <source>this is a cluster file, which is not merged with other files; to bring it up to date with them, import them with --into</source>
        <translation>这是集群文件，不会与其他文件合并；如需用那些文件更新它，请在导入时使用 --into</translation>
    </message>
    <message>
        <source>a whole cluster</source>
        <translation>完整的集群</translation>
    </message>
    <message>
        <source>no file here describes a cluster; add the output of ibnetdiscover or LLDP, a cabling sheet, or the scheduler&apos;s list of nodes</source>
        <translation>这里没有描述集群的文件；请添加 ibnetdiscover 或 LLDP 的输出、布线表或调度器的节点列表</translation>
    </message>
    <message>
        <source>cannot read standard input</source>
        <translation>无法读取标准输入</translation>
    </message>
    <message>
        <source>this is a folder, and a file was expected</source>
        <translation>应为文件，实际为文件夹</translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation>无法打开文件：%1</translation>
    </message>
    <message>
        <source>there is not enough memory to unzip the file</source>
        <translation>内存不足，无法解压文件</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>the gzip file is cut short; copy it again</source>
        <translation>gzip 文件被截断；请重新复制</translation>
    </message>
    <message>
        <source>the gzip file is damaged; copy it again</source>
        <translation>gzip 文件已损坏；请重新复制</translation>
    </message>
    <message>
        <source>the file holds more than %1 MiB, which is the most that can be read; split it</source>
        <translation>文件内容超过可读取的上限 %1 MiB；请拆分</translation>
    </message>
    <message>
        <source>this line is longer than %1 MiB, which is the limit</source>
        <translation>此行长度超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>this line is longer than %1 MiB, and was read in pieces</source>
        <translation>此行超过 %1 MiB，已分段读取</translation>
    </message>
    <message>
        <source>this makes %1 %2, and the limit is %3</source>
        <translation>数量超限（%2）：将达到 %1，上限为 %3</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 levels deep</source>
        <translation>JSON 嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>a folder of dumps</source>
        <translation>转储文件夹</translation>
    </message>
    <message>
        <source>a folder of counters</source>
        <translation>计数器文件夹</translation>
    </message>
    <message>
        <source>this folder holds no counters; expected %1</source>
        <translation>此文件夹中没有计数器；应为：%1</translation>
    </message>
    <message>
        <source>this file has no timestamps; by the order of the files it is taken as later than %1</source>
        <translation>此文件没有时间戳；按文件顺序视为晚于 %1</translation>
    </message>
    <message>
        <source>this file has no timestamps; by its date it is taken as later than %1</source>
        <translation>此文件没有时间戳；按文件日期视为晚于 %1</translation>
    </message>
    <message>
        <source>this line reports a failure, but not which rank had it</source>
        <translation>此行报告了故障，但未说明是哪个 rank</translation>
    </message>
    <message>
        <source>this line reports a GPU or NVSwitch error, but its address or code is missing, so it was skipped (%1 in all)</source>
        <translation>此行报告了 GPU 或 NVSwitch 错误，但缺少地址或错误码，已跳过（共 %1 行）</translation>
    </message>
    <message>
        <source>a kernel or Fabric Manager log</source>
        <translation>内核日志或 Fabric Manager 日志</translation>
    </message>
    <message>
        <source>the log tells of more than %1 different things, and new ones are left out from this line on; split it</source>
        <translation>日志中的不同事件超过 %1 种，从此行起新出现的事件已略去；请拆分日志</translation>
    </message>
    <message>
        <source>the date of this line is missing or unknown, or either its day or its month may come first, so such lines count as undated; write times as 2026-09-21T14:13:20Z</source>
        <translation>此行的日期缺失、无法识别，或分不清日和月的先后，因此这类行视为没有时间；请将时间写成 2026-09-21T14:13:20Z 的形式</translation>
    </message>
    <message>
        <source>the module %1 is copper or does not measure light, so it has no readings</source>
        <translation>模块 %1 是铜缆或不测量光功率，因此没有读数</translation>
    </message>
    <message>
        <source>this is the sum of all ports, and was skipped; &quot;perfquery -l&quot; lists each</source>
        <translation>这是所有端口的合计值，已跳过；“perfquery -l”可逐端口列出</translation>
    </message>
    <message>
        <source>ibqueryerrors lists only ports with errors; the others stay unknown</source>
        <translation>ibqueryerrors 只列出有错误的端口；其余端口的状态仍未知</translation>
    </message>
    <message>
        <source>mlxlink failed: %1</source>
        <translation>mlxlink 执行失败：%1</translation>
    </message>
    <message>
        <source>this output does not say which NIC it is from; keep the command line above it, or put the NIC in the file&apos;s name, as in gpu01-mlx5_0.txt</source>
        <translation>此输出未说明来自哪张网卡；请保留其上方的命令行，或在文件名中写明网卡，如 gpu01-mlx5_0.txt</translation>
    </message>
    <message>
        <source>this value is blank or impossible, and counts as unknown</source>
        <translation>此值为空或不可能出现，按未知处理</translation>
    </message>
    <message>
        <source>the file has no reading of a port that a check can use</source>
        <translation>文件中没有可供检查项使用的端口读数</translation>
    </message>
    <message>
        <source>%1 (%2 in all)</source>
        <translation>%1（共 %2 处）</translation>
    </message>
    <message>
        <source>this row does not have one value for each heading, and was skipped</source>
        <translation>此行的值与表头不能一一对应，已跳过</translation>
    </message>
    <message>
        <source>this date is left out, since it is impossible or either its day or its month may come first; &quot;date -Is&quot; prints a clear one</source>
        <translation>此日期无效，或分不清日和月的先后，已略过；“date -Is”可输出无歧义的日期</translation>
    </message>
    <message>
        <source>ethtool output</source>
        <translation>ethtool 的输出</translation>
    </message>
    <message>
        <source>perfquery output</source>
        <translation>perfquery 的输出</translation>
    </message>
    <message>
        <source>ibqueryerrors output</source>
        <translation>ibqueryerrors 的输出</translation>
    </message>
    <message>
        <source>ibstat output</source>
        <translation>ibstat 的输出</translation>
    </message>
    <message>
        <source>mlxlink output</source>
        <translation>mlxlink 的输出</translation>
    </message>
    <message>
        <source>SONiC&apos;s counter tables</source>
        <translation>SONiC 的计数器表</translation>
    </message>
    <message>
        <source>a reply of a Prometheus server (JSON)</source>
        <translation>Prometheus 服务器的响应（JSON）</translation>
    </message>
    <message>
        <source>the server answered with an error: %1 (%2)</source>
        <translation>服务器返回错误：%1（%2）</translation>
    </message>
    <message>
        <source>this reply holds no series; expected a vector or a matrix</source>
        <translation>此响应中没有时间序列；应为 vector 或 matrix</translation>
    </message>
    <message>
        <source>the server warns: %1</source>
        <translation>服务器警告：%1</translation>
    </message>
    <message>
        <source>the server says that its reply is incomplete</source>
        <translation>服务器表示其响应不完整</translation>
    </message>
    <message>
        <source>samples that are not [time, &quot;number&quot;] were skipped: %1</source>
        <translation>已跳过不是 [time, &quot;number&quot;] 形式的样本：%1</translation>
    </message>
    <message>
        <source>series without a name, as rate() and sum() leave them, were not read: %1; query the plain series</source>
        <translation>未读取没有名称的序列（如 rate() 和 sum() 的结果）：%1；请查询原始序列</translation>
    </message>
    <message>
        <source>the query found no series</source>
        <translation>查询未找到任何序列</translation>
    </message>
    <message>
        <source>%1 (%2 such lines in all)</source>
        <translation>%1（此类行共 %2 行）</translation>
    </message>
    <message>
        <source>there are no readings here from dcgm-exporter, node_exporter, infiniband_exporter, vLLM or SGLang</source>
        <translation>没有来自 dcgm-exporter、node_exporter、infiniband_exporter、vLLM 或 SGLang 的读数</translation>
    </message>
    <message>
        <source>%1 is the exporter&apos;s pod, not its host; say whose the file is with --host, name the file after the host, or make the pod an alias of the host</source>
        <translation>%1 是 exporter 所在的 Pod，而不是主机；请用 --host 指定文件所属的主机、以主机名命名文件，或将该 Pod 设为主机的别名</translation>
    </message>
    <message>
        <source>%1 scrapes in this file name no host; they are taken as one host&apos;s, and the last one counts</source>
        <translation>此文件中有 %1 次抓取未标明主机；视为同一台主机的数据，以最后一次为准</translation>
    </message>
    <message>
        <source>this sample was skipped; expected name{label=&quot;value&quot;} number, and perhaps a timestamp</source>
        <translation>已跳过此样本；应为 name{label=&quot;value&quot;} 加数值，其后可带时间戳</translation>
    </message>
    <message>
        <source>this line is not a sample, and was skipped</source>
        <translation>此行不是样本，已跳过</translation>
    </message>
    <message>
        <source>a cluster file (YAML), or a file to import, such as ibnetdiscover output, LLDP neighbours, a cabling sheet or a scheduler&apos;s list of nodes</source>
        <translation>集群文件（YAML）或可导入的文件，如 ibnetdiscover 的输出、LLDP 邻居、布线表或调度器的节点列表</translation>
    </message>
    <message>
        <source>Prometheus text, a kernel or NCCL log, or the output of a tool such as nvidia-smi, nccl-tests, ethtool or perfquery</source>
        <translation>Prometheus 文本、内核或 NCCL 日志，或 nvidia-smi、nccl-tests、ethtool、perfquery 等工具的输出</translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation>%1；或者 %2</translation>
    </message>
    <message>
        <source>this is not in a format that Faultmap reads; expected %1</source>
        <translation>不是 Faultmap 能读取的格式；应为：%1</translation>
    </message>
    <message>
        <source>this is %1; expected %2</source>
        <translation>此文件是：%1；应为：%2</translation>
    </message>
    <message>
        <source>the file is empty; expected %1</source>
        <translation>文件为空；应为：%1</translation>
    </message>
    <message>
        <source>nothing was written, since the refreshed file would have an error: %1</source>
        <translation>刷新后的文件会有错误，因此未写入：%1</translation>
    </message>
    <message>
        <source>nothing was written, since this file&apos;s layout or anchors cannot be edited safely; &quot;faultmap import&quot; of the file alone writes a plain copy that can be refreshed</source>
        <translation>此文件的排版或锚点无法安全编辑，因此未写入；单独对它运行“faultmap import”，可生成一份能刷新的普通副本</translation>
    </message>
    <message>
        <source>Hosts added: %1.</source>
        <translation>新增主机：%1。</translation>
    </message>
    <message>
        <source>Hosts removed: %1.</source>
        <translation>移除主机：%1。</translation>
    </message>
    <message>
        <source>Switches added: %1.</source>
        <translation>新增交换机：%1。</translation>
    </message>
    <message>
        <source>Switches removed: %1.</source>
        <translation>移除交换机：%1。</translation>
    </message>
    <message>
        <source>Placed in racks: %1.</source>
        <translation>已放入机柜：%1。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Cable removed: %1.</source>
        <translation>移除线缆：%1。</translation>
    </message>
    <message>
        <source>Cable added: %1.</source>
        <translation>新增线缆：%1。</translation>
    </message>
    <message>
        <source>Cable missing: %1.</source>
        <translation>线缆缺失：%1。</translation>
    </message>
    <message>
        <source>Cable %1 runs at %2, not %3.</source>
        <translation>线缆 %1 的速率为 %2，而不是 %3。</translation>
    </message>
    <message>
        <source>Cable %1 is now %2.</source>
        <translation>线缆 %1 现为 %2。</translation>
    </message>
    <message>
        <source>%1 cables removed.</source>
        <translation>移除 %1 根线缆。</translation>
    </message>
    <message>
        <source>%1 cables added.</source>
        <translation>新增 %1 根线缆。</translation>
    </message>
    <message>
        <source>%1 cables have another speed or port.</source>
        <translation>%1 根线缆的速率或端口有变化。</translation>
    </message>
    <message>
        <source>Host type added: %1.</source>
        <translation>新增主机类型：%1。</translation>
    </message>
    <message>
        <source>Host type %1 has %2 GPUs, not %3.</source>
        <translation>主机类型 %1 有 %2 个 GPU，而不是 %3 个。</translation>
    </message>
    <message>
        <source>Host type updated: %1.</source>
        <translation>更新主机类型：%1。</translation>
    </message>
    <message>
        <source>Racks added or completed: %1.</source>
        <translation>新增或补全机柜：%1。</translation>
    </message>
    <message>
        <source>Updated the ids by which counters know the parts.</source>
        <translation>已更新计数器用于识别部件的 ID。</translation>
    </message>
    <message>
        <source>Updated the cluster&apos;s QoS.</source>
        <translation>已更新集群的 QoS。</translation>
    </message>
    <message>
        <source>Updated the QoS of %1.</source>
        <translation>已更新 %1 的 QoS。</translation>
    </message>
    <message>
        <source>Workloads added: %1.</source>
        <translation>新增工作负载：%1。</translation>
    </message>
    <message>
        <source>Workloads removed: %1.</source>
        <translation>移除工作负载：%1。</translation>
    </message>
    <message>
        <source>Workloads updated: %1.</source>
        <translation>更新工作负载：%1。</translation>
    </message>
    <message>
        <source>these cables were not found; since the file refers to them or to one beside them, they stay as &quot;missing: true&quot; and carry no traffic: %1</source>
        <translation>未找到以下线缆；由于文件引用了它们或与之并行的线缆，它们以“missing: true”保留，不承载流量：%1</translation>
    </message>
    <message>
        <source>a new cable without a known speed is given that of the cables beside it (%1 in all); --speed sets another</source>
        <translation>速率未知的新线缆沿用相邻线缆的速率（共 %1 根）；可用 --speed 另行指定</translation>
    </message>
    <message>
        <source>another cable was found in the port &quot;%1&quot; of %2, which stays without a port there</source>
        <translation>在 %2 的端口“%1”上发现了另一根线缆，原线缆予以保留，但该端不再标注端口</translation>
    </message>
    <message>
        <source>these were not found; they stay, without cables, since the file places them or refers to them: %1</source>
        <translation>未找到以下设备；由于文件指定了它们的位置或引用了它们，予以保留，但不带线缆：%1</translation>
    </message>
    <message>
        <source>the new files put these in other racks; they stay where this file has them: %1</source>
        <translation>新文件将以下设备放在其他机柜；仍以此文件中的位置为准：%1</translation>
    </message>
    <message>
        <source>the new files suggest %1 GPUs for the host type &quot;%2&quot;, which keeps its %3; if that is wrong, correct the cluster file</source>
        <translation>新文件显示主机类型“%2”可能有 %1 个 GPU，但仍保持 %3 个；如有误，请更正集群文件</translation>
    </message>
    <message>
        <source>check the new host type &quot;%1&quot;, whose GPU count of %2 may be a guess</source>
        <translation>请核对新的主机类型“%1”，其 GPU 数 %2 可能是推测值</translation>
    </message>
    <message>
        <source>this is left out, since it is not clear which host it describes; name one with --host</source>
        <translation>无法确定它描述的是哪台主机，已略去；请用 --host 指定</translation>
    </message>
    <message>
        <source>this shows %1 GPUs, but the host type &quot;%2&quot; has %3 and stays as it is; if that is wrong, correct the cluster file and refresh again</source>
        <translation>此处显示 %1 个 GPU，但主机类型“%2”有 %3 个，且保持不变；如有误，请更正集群文件后重新刷新</translation>
    </message>
    <message>
        <source>nothing was written, since no host or switch of the new files is in this file; if they are of the same cluster, give a host its other name under &quot;aliases&quot;</source>
        <translation>新文件中的主机和交换机都不在此文件中，因此未写入；如果是同一集群，请在“aliases”下为主机填写别名</translation>
    </message>
    <message>
        <source>the links in %1 are left out, since this file has the real cables</source>
        <translation>此文件已有真实线缆，因此略去 %1 中的链路</translation>
    </message>
    <message>
        <source>this is not a cluster file, so it cannot be refreshed</source>
        <translation>这不是集群文件，无法刷新</translation>
    </message>
    <message>
        <source>none of the files says anything to refresh this one with</source>
        <translation>这些文件都没有可用于刷新此文件的内容</translation>
    </message>
    <message>
        <source>Updated the details of some hosts.</source>
        <translation>已更新部分主机的详细信息。</translation>
    </message>
    <message>
        <source>a cluster file (YAML)</source>
        <translation>集群文件（YAML）</translation>
    </message>
    <message>
        <source>Prometheus text (counters from an exporter or an inference server)</source>
        <translation>Prometheus 文本（来自 exporter 或推理服务器的计数器）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have a decimal comma or a comma between thousands; write numbers with a decimal point and no groups</source>
        <translation>“%1”中的逗号可能是小数点，也可能是千位分隔符；请用点作小数点，且不加千位分隔符</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have a decimal point or a point between thousands; write numbers without groups, or separate the cells with commas</source>
        <translation>“%1”中的点可能是小数点，也可能是千位分隔符；请不加千位分隔符，或改用逗号分隔单元格</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be a spreadsheet&apos;s day number or seconds; write times as 2026-09-21T14:13:20Z</source>
        <translation>“%1”可能是电子表格的日期序号，也可能是秒数；请将时间写成 2026-09-21T14:13:20Z</translation>
    </message>
    <message>
        <source>in &quot;%1&quot; either the day or the month may come first; write times as 2026-09-21T14:13:20Z</source>
        <translation>无法确定“%1”中是日在前还是月在前；请将时间写成 2026-09-21T14:13:20Z</translation>
    </message>
    <message>
        <source>times without a zone are taken as UTC</source>
        <translation>不带时区的时间按 UTC 处理</translation>
    </message>
    <message>
        <source>the times in this file have no zone and are taken as UTC, which puts its last one %1 min away from that of %2; if they are local times, what counts as stale or as first is wrong, so collect it again with TZ=UTC</source>
        <translation>此文件中的时间没有时区，已按 UTC 处理，其最后的时间因此与 %2 相差 %1 min；若实为本地时间，对过期和先后顺序的判断就会出错，请设置 TZ=UTC 后重新采集</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>this is a folder; give the name of a file to write</source>
        <translation>这是文件夹；请指定要写入的文件名</translation>
    </message>
    <message>
        <source>cannot write the file: there is no folder %1</source>
        <translation>无法写入文件：文件夹 %1 不存在</translation>
    </message>
    <message>
        <source>the JSON is broken or cut short: %1</source>
        <translation>JSON 已损坏或被截断：%1</translation>
    </message>
    <message>
        <source>this holds no Kubernetes nodes or pods; save the output of &quot;kubectl get nodes,pods -A -o json&quot;</source>
        <translation>其中没有 Kubernetes 节点或 Pod；请保存“kubectl get nodes,pods -A -o json”的输出</translation>
    </message>
    <message>
        <source>Kubernetes nodes or pods (kubectl get)</source>
        <translation>Kubernetes 节点或 Pod（kubectl get）</translation>
    </message>
    <message>
        <source>%1 can allocate only %2 of its %3 GPUs; the rest may be unhealthy</source>
        <translation>%1 的 %3 个 GPU 中只有 %2 个可分配；其余可能不健康</translation>
    </message>
    <message>
        <source>%1 counts MIG slices as GPUs, so its number of whole GPUs is unknown</source>
        <translation>%1 将 MIG 切片计为 GPU，因此其整卡数量未知</translation>
    </message>
    <message>
        <source>a node without a name is left out</source>
        <translation>已略去没有名称的节点</translation>
    </message>
    <message>
        <source>the zone %1 stands in for the switches that join its trees</source>
        <translation>用可用区 %1 代表连接其各拓扑树的交换机</translation>
    </message>
    <message>
        <source>pods that have ended or have no node yet hold no GPUs: %1</source>
        <translation>已结束或尚未分配节点的 Pod 不占用 GPU：%1</translation>
    </message>
    <message>
        <source>taken to be services, in which each pod is a replica that works alone: %1</source>
        <translation>视为服务，其中每个 Pod 是一个独立工作的副本：%1</translation>
    </message>
    <message>
        <source>this line about a rank is cut short or damaged, and was skipped (%1 in all)</source>
        <translation>此行的 rank 信息被截断或已损坏，已跳过（共 %1 行）</translation>
    </message>
    <message>
        <source>this NCCL log does not say where its ranks run; that takes the lines ending in &quot;Init COMPLETE&quot;, which a job prints at its start with NCCL_DEBUG=INFO</source>
        <translation>此 NCCL 日志未说明各 rank 的运行位置；需要以“Init COMPLETE”结尾的行，作业设置 NCCL_DEBUG=INFO 后会在启动时打印</translation>
    </message>
    <message>
        <source>several communicators of %1 ranks have no commId to tell them apart, and were left out</source>
        <translation>多个含 %1 个 rank 的通信组没有可供区分的 commId，已略去</translation>
    </message>
    <message>
        <source>this line puts a rank of communicator %1 on a second GPU; the first is kept</source>
        <translation>此行将通信组 %1 的一个 rank 放到了第二个 GPU 上；以第一个为准</translation>
    </message>
    <message>
        <source>a job&apos;s log with NCCL&apos;s messages</source>
        <translation>含 NCCL 消息的作业日志</translation>
    </message>
    <message>
        <source>job %1 has no known JobState; is the file cut short?</source>
        <translation>作业 %1 没有可识别的 JobState；文件是否被截断？</translation>
    </message>
    <message>
        <source>Slurm&apos;s jobs or nodes (scontrol show)</source>
        <translation>Slurm 的作业或节点（scontrol show）</translation>
    </message>
    <message>
        <source>Slurm&apos;s list of nodes (sinfo)</source>
        <translation>Slurm 的节点列表（sinfo）</translation>
    </message>
    <message>
        <source>Slurm answered with an error, so its list may be incomplete: %1</source>
        <translation>Slurm 返回了错误，其列表可能不完整：%1</translation>
    </message>
    <message>
        <source>these jobs have no job_state, as in sacct&apos;s history; save the output of &quot;squeue --json&quot; instead</source>
        <translation>这些作业没有 job_state，像是 sacct 的历史记录；请改为保存“squeue --json”的输出</translation>
    </message>
    <message>
        <source>this JSON has no jobs or nodes at its top level</source>
        <translation>此 JSON 的顶层没有 jobs 或 nodes</translation>
    </message>
    <message>
        <source>Slurm&apos;s jobs or nodes (JSON)</source>
        <translation>Slurm 的作业或节点（JSON）</translation>
    </message>
    <message>
        <source>jobs that are not running, and so hold no GPUs: %1</source>
        <translation>未在运行、因而不占用 GPU 的作业：%1</translation>
    </message>
    <message>
        <source>no account is given for job %1, so the user is the tenant</source>
        <translation>作业 %1 没有账户，因此以用户作为租户</translation>
    </message>
    <message>
        <source>Slurm&apos;s GPU numbers (IDX) are taken to be nvidia-smi&apos;s; on some hosts they differ</source>
        <translation>假设 Slurm 的 GPU 编号（IDX）与 nvidia-smi 一致；在某些主机上两者并不相同</translation>
    </message>
    <message>
        <source>cannot read the list of nodes; was its column cut short? %1</source>
        <translation>无法读取节点列表；该列是否被截断？%1</translation>
    </message>
    <message>
        <source>job %1 is running but names no nodes, and is left out</source>
        <translation>作业 %1 正在运行但未列出节点，已略去</translation>
    </message>
    <message>
        <source>job %1 has %2 GPUs on %3, but its IDX lists %4; the list is used</source>
        <translation>作业 %1 在 %3 上有 %2 个 GPU，但其 IDX 列出了 %4 个；以 IDX 为准</translation>
    </message>
    <message>
        <source>these columns do not say which job runs on which nodes; add JOBID and NODELIST, or save the output of &quot;scontrol -d show job&quot;</source>
        <translation>这些列无法说明哪个作业运行在哪些节点上；请加入 JOBID 和 NODELIST，或保存“scontrol -d show job”的输出</translation>
    </message>
    <message>
        <source>this is squeue&apos;s output without a header, so its columns are unknown; give the format that squeue was given (its -o), or run it again with a header</source>
        <translation>这是没有表头的 squeue 输出，各列含义未知；请提供运行 squeue 时所用的格式（-o 参数），或带表头重新运行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format of squeue&apos;s with one separator between all its columns</source>
        <translation>“%1”不是各列使用同一分隔符的 squeue 格式</translation>
    </message>
    <message>
        <source>no line fits the table&apos;s columns</source>
        <translation>没有任何一行与表格的列相符</translation>
    </message>
    <message>
        <source>lines that do not fit the table&apos;s columns are left out: %1, of which this is the first</source>
        <translation>已略去与表格的列不符的行：共 %1 行，这是第一行</translation>
    </message>
    <message>
        <source>a line that gives no switch or block is skipped (%1 in all)</source>
        <translation>已跳过未给出交换机或 block 的行（共 %1 行）</translation>
    </message>
    <message>
        <source>a ring says nothing of switches or NVLink domains, so it cannot be imported</source>
        <translation>ring 拓扑不含交换机或 NVLink 域的信息，无法导入</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is skipped; Nodes= or Switches= was expected</source>
        <translation>已跳过“%1”；应为 Nodes= 或 Switches=</translation>
    </message>
    <message>
        <source>this switch or block has no name</source>
        <translation>此交换机或 block 没有名称</translation>
    </message>
    <message>
        <source>Slurm&apos;s topology.conf, or the output of scontrol show topology</source>
        <translation>Slurm 的 topology.conf，或 scontrol show topology 的输出</translation>
    </message>
    <message>
        <source>this topology lists no nodes</source>
        <translation>此拓扑中没有节点</translation>
    </message>
    <message>
        <source>each block is taken to be an NVLink domain</source>
        <translation>每个 block 视为一个 NVLink 域</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both a switch and a node</source>
        <translation>“%1”既是交换机又是节点</translation>
    </message>
    <message>
        <source>an earlier block already has %1, and keeps them</source>
        <translation>%1 已属于前面的 block，归属不变</translation>
    </message>
    <message>
        <source>two switches that list each other have one link, and the one nearer to the nodes is taken to be below (%1 in all)</source>
        <translation>互相列出对方的两台交换机之间按一条链路计，离节点较近的一台视为下层（共 %1 处）</translation>
    </message>
    <message>
        <source>the file does not say what is below %1; part of it may be missing</source>
        <translation>文件未说明 %1 下挂了什么；文件可能不完整</translation>
    </message>
    <message>
        <source>the topology &quot;%1&quot; is skipped, as &quot;%2&quot; is of the same kind</source>
        <translation>已跳过拓扑“%1”，因为“%2”与它类型相同</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is skipped; &quot;nodes&quot; or &quot;children&quot; was expected</source>
        <translation>已跳过“%1”；应为“nodes”或“children”</translation>
    </message>
    <message>
        <source>a ring or a torus says nothing of switches or NVLink domains, and is skipped</source>
        <translation>ring 或 torus 拓扑不含交换机或 NVLink 域的信息，已跳过</translation>
    </message>
    <message>
        <source>no topology in this file has switches or blocks</source>
        <translation>此文件中的拓扑都没有交换机或 block</translation>
    </message>
    <message>
        <source>Slurm&apos;s topology.yaml</source>
        <translation>Slurm 的 topology.yaml</translation>
    </message>
    <message>
        <source>the list of job %1 does not have as many nodes as NODES says; was its column cut short?</source>
        <translation>作业 %1 的节点列表与 NODES 给出的数量不符；该列是否被截断？</translation>
    </message>
    <message>
        <source>Slurm&apos;s list of jobs (squeue)</source>
        <translation>Slurm 的作业列表（squeue）</translation>
    </message>
    <message>
        <source>the sheet has no column &quot;%1&quot;; its columns are %2</source>
        <translation>表中没有“%1”列；现有的列：%2</translation>
    </message>
    <message>
        <source>choose the two columns that name the devices at the ends of a cable, from %1</source>
        <translation>请从以下各列中选出线缆两端设备所在的两列：%1</translation>
    </message>
    <message>
        <source>a row without a device at each end is left out</source>
        <translation>已略去两端设备不全的行</translation>
    </message>
    <message>
        <source>a row has a port but no device, and is given the device above it, as in a merged cell</source>
        <translation>有端口但没有设备的行，按合并单元格处理，沿用上一行的设备</translation>
    </message>
    <message>
        <source>this is not a table; expected columns that commas, semicolons or tabs separate</source>
        <translation>这不是表格；各列应以逗号、分号或制表符分隔</translation>
    </message>
    <message>
        <source>the sheet seems to have no headings, so its first row is read as a cable</source>
        <translation>此表似乎没有表头，因此第一行也按线缆读取</translation>
    </message>
    <message>
        <source>a cabling sheet (CSV)</source>
        <translation>布线表（CSV）</translation>
    </message>
    <message>
        <source>this old NetBox export gives only database ids for the ends of its cables; export the cables from NetBox 3.3 or later, with Export &gt; All Data</source>
        <translation>此旧版 NetBox 导出文件的线缆两端只有数据库 ID；请在 NetBox 3.3 或更高版本中用 Export &gt; All Data 导出线缆</translation>
    </message>
    <message>
        <source>this NetBox export names ports but not their devices; export the cables again with Export &gt; All Data, which has the columns Device A and Device B</source>
        <translation>此 NetBox 导出文件只有端口而没有所属设备；请用 Export &gt; All Data 重新导出线缆，其中包含 Device A 和 Device B 列</translation>
    </message>
    <message>
        <source>a cable with only one end is left out</source>
        <translation>已略去只有一端的线缆</translation>
    </message>
    <message>
        <source>a cable whose ends have different numbers of ports is left out</source>
        <translation>已略去两端端口数不同的线缆</translation>
    </message>
    <message>
        <source>a list of cables from NetBox (CSV)</source>
        <translation>NetBox 的线缆列表（CSV）</translation>
    </message>
    <message>
        <source>a PDU, patch panel or the like is not made a host or a switch</source>
        <translation>PDU、配线架等设备不作为主机或交换机导入</translation>
    </message>
    <message>
        <source>a device without a name is left out</source>
        <translation>已略去没有名称的设备</translation>
    </message>
    <message>
        <source>a device has the name of an earlier one and is left out; if they are in different sites, export one site at a time</source>
        <translation>已略去与前面的设备重名的设备；如果它们位于不同站点，请每次只导出一个站点</translation>
    </message>
    <message>
        <source>the list has no installed host or switch</source>
        <translation>列表中没有已安装的主机或交换机</translation>
    </message>
    <message>
        <source>a list of devices, as NetBox writes it (CSV)</source>
        <translation>NetBox 格式的设备列表（CSV）</translation>
    </message>
    <message>
        <source>a rack without a name is left out</source>
        <translation>已略去没有名称的机柜</translation>
    </message>
    <message>
        <source>the list has no installed rack</source>
        <translation>列表中没有已安装的机柜</translation>
    </message>
    <message>
        <source>a list of racks from NetBox (CSV)</source>
        <translation>NetBox 的机柜列表（CSV）</translation>
    </message>
    <message>
        <source>a cable is traced through patch panels, on the assumption that ports of one number are joined</source>
        <translation>经配线架追踪线缆时，假设编号相同的端口彼此连通</translation>
    </message>
    <message>
        <source>a cable enters a patch panel and cannot be traced to a device, so it is left out</source>
        <translation>线缆进入配线架后无法追踪到设备，已略去</translation>
    </message>
    <message>
        <source>no cable shows what powers %1, so each is taken for a feed of its own</source>
        <translation>没有线缆表明 %1 由谁供电，因此各自视为一路独立供电</translation>
    </message>
    <message>
        <source>the sheet gives no power panel for %1, so feeds of one name are taken for one feed, and the others for independent ones</source>
        <translation>表中未给出 %1 的配电柜，因此同名的供电线路视为同一路，其余视为相互独立</translation>
    </message>
    <message>
        <source>the power cables of %1 lead in a circle and reach no feed</source>
        <translation>%1 的电源线形成环路，未连到任何供电线路</translation>
    </message>
    <message>
        <source>%1 (lines %2 and %3 more)</source>
        <translation>%1（第 %2 行，另有 %3 行）</translation>
    </message>
    <message>
        <source>%1 (lines %2)</source>
        <translation>%1（第 %2 行）</translation>
    </message>
    <message>
        <source>the sheet holds more than %1 MiB, which is the most that can be read; split it</source>
        <translation>表格内容超过可读取的上限 %1 MiB；请拆分</translation>
    </message>
    <message>
        <source>a row whose status says that it is not installed is left out</source>
        <translation>已略去状态为未安装的行</translation>
    </message>
    <message>
        <source>a row with only one value is left out</source>
        <translation>已略去只有一个值的行</translation>
    </message>
    <message>
        <source>a speed cannot be read and counts as unknown; write it in bits a second, such as 400G</source>
        <translation>速率无法读取，按未知处理；请以比特每秒为单位填写，如 400G</translation>
    </message>
    <message>
        <source>speeds without a unit are taken to be in %1</source>
        <translation>不带单位的速率按 %1 计</translation>
    </message>
    <message>
        <source>a power cable is left out, because the names do not show which end gives the power</source>
        <translation>无法从名称判断哪一端供电，已略去该电源线</translation>
    </message>
    <message>
        <source>the rows put %1 in more than one rack or site; each name is taken for one device, in the first of them</source>
        <translation>表中 %1 出现在多个机柜或站点；每个名称视为一台设备，以首次出现的位置为准</translation>
    </message>
    <message>
        <source>a cable to a console port, a circuit or no device is left out</source>
        <translation>已略去连到 Console 口、电路或未连到设备的线缆</translation>
    </message>
    <message>
        <source>the sheet has no installed cable between two devices</source>
        <translation>表中没有连接两台设备的已安装线缆</translation>
    </message>
    <message>
        <source>The qos, tenants, jobs, service and spares at the end are an invented example.</source>
        <translation>末尾的 qos、租户、作业、服务和备机均为虚构示例。</translation>
    </message>
    <message>
        <source>Nothing runs here yet. To add a job, put lines like these at the end:</source>
        <translation>这里还没有业务。要添加作业，请在末尾加入类似下面的内容：</translation>
    </message>
    <message>
        <source>this is a tar archive, not text; unpack it and give the folder</source>
        <translation>这是 tar 归档，不是文本；请解包后指定文件夹</translation>
    </message>
    <message>
        <source>this is a zip archive or an Office document, not text; unpack it, or save it as text</source>
        <translation>这是 zip 压缩包或 Office 文档，不是文本；请解压，或另存为文本</translation>
    </message>
    <message>
        <source>this file is compressed with something other than gzip; unpack it first</source>
        <translation>此文件使用了 gzip 以外的压缩格式；请先解压</translation>
    </message>
    <message>
        <source>this is a PDF document, not text</source>
        <translation>这是 PDF 文档，不是文本</translation>
    </message>
    <message>
        <source>this is a picture, not text</source>
        <translation>这是图片，不是文本</translation>
    </message>
    <message>
        <source>some bytes are not valid UTF-8, and were replaced</source>
        <translation>部分字节不是有效的 UTF-8，已替换</translation>
    </message>
    <message>
        <source>the file is not UTF-8, and was read as GB18030</source>
        <translation>文件不是 UTF-8 编码，已按 GB18030 读取</translation>
    </message>
    <message>
        <source>the file is not UTF-8, and was read as Western European text</source>
        <translation>文件不是 UTF-8 编码，已按西欧编码读取</translation>
    </message>
    <message>
        <source>this is a binary file, not text</source>
        <translation>这是二进制文件，不是文本</translation>
    </message>
    <message>
        <source>there is not enough memory to zip the file</source>
        <translation>内存不足，无法压缩文件</translation>
    </message>
    <message>
        <source>another program is changing the file; try again</source>
        <translation>其他程序正在修改此文件；请重试</translation>
    </message>
    <message>
        <source>the file holds terminal escapes or bytes that are not text, which saving would change; save it as plain UTF-8 in an editor first</source>
        <translation>文件含有终端转义序列或非文本字节，保存会改变这些内容；请先在编辑器中将其另存为纯 UTF-8 文本</translation>
    </message>
    <message>
        <source>the file&apos;s encoding, %1, cannot hold the new text; save the file as UTF-8 in an editor first</source>
        <translation>文件的编码 %1 无法表示新文本；请先在编辑器中将其另存为 UTF-8</translation>
    </message>
    <message>
        <source>this row of results is cut short or damaged, and was skipped (%1 in all)</source>
        <translation>此结果行被截断或已损坏，已跳过（共 %1 行）</translation>
    </message>
    <message>
        <source>this test has no &quot;# Rank&quot; lines to say where it ran, so its bandwidth is held against neither other runs nor the line rate</source>
        <translation>此测试没有说明运行位置的“# Rank”行，因此其带宽未与其他测试或线速比较</translation>
    </message>
    <message>
        <source>the output of nccl-tests</source>
        <translation>nccl-tests 的输出</translation>
    </message>
    <message>
        <source>a log of nccl-tests with NCCL&apos;s messages</source>
        <translation>含 NCCL 消息的 nccl-tests 日志</translation>
    </message>
    <message>
        <source>there is no metric &quot;%1&quot;, so its rows were not read</source>
        <translation>没有指标“%1”，因此未读取相应的行</translation>
    </message>
    <message>
        <source>expected the header time,component,metric,value</source>
        <translation>表头应为 time,component,metric,value</translation>
    </message>
    <message>
        <source>this row lacks its component or its metric, and was skipped</source>
        <translation>此行缺少部件或指标，已跳过</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a priority or a lane; the row was skipped</source>
        <translation>“%1”不是优先级或通道号；已跳过该行</translation>
    </message>
    <message>
        <source>a CSV of readings (time,component,metric,value)</source>
        <translation>读数 CSV（time,component,metric,value）</translation>
    </message>
    <message>
        <source>a column is missing; expected the header job,rank,compute_ms,wait_ms</source>
        <translation>缺少列；表头应为 job,rank,compute_ms,wait_ms</translation>
    </message>
    <message>
        <source>this row lacks its job or a whole number as its rank, and was skipped</source>
        <translation>此行缺少作业，或 rank 不是整数，已跳过</translation>
    </message>
    <message>
        <source>a CSV of rank timings (job,rank,compute_ms,wait_ms)</source>
        <translation>rank 耗时 CSV（job,rank,compute_ms,wait_ms）</translation>
    </message>
    <message>
        <source>no row below this header holds a reading</source>
        <translation>此表头下没有含读数的行</translation>
    </message>
    <message>
        <source>this row has no value for %1</source>
        <translation>此行没有 %1 的值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a possible value of %2 (%3), and was skipped</source>
        <translation>“%1”不是 %2（%3）的合理取值，已跳过</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 2026-09-21T14:13:20Z or seconds since 1970; the row was skipped</source>
        <translation>“%1”不是时间（如 2026-09-21T14:13:20Z，或自 1970 年起的秒数）；已跳过该行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are taken as two names; if they are one, spell them alike</source>
        <translation>“%1”和“%2”视为两个名称；若是同一个，请统一写法</translation>
    </message>
    <message>
        <source>these times are taken as seconds from a start, and the last as the time of the file</source>
        <translation>这些时间视为距某个起点的秒数，最后一个对应文件的时间</translation>
    </message>
    <message>
        <source>what the waiver is on, or no &quot;on&quot; at all for the whole cluster,</source>
        <translation>豁免的对象（豁免整个集群则不写“on”）</translation>
    </message>
    <message>
        <source>the cluster&apos;s source has errors; correct them first</source>
        <translation>集群的源文件有错误；请先更正</translation>
    </message>
    <message>
        <source>the cluster&apos;s source no longer has this waiver</source>
        <translation>集群的源文件中已没有此豁免</translation>
    </message>
    <message>
        <source>&quot;waivers&quot; cannot be changed here without changing something else; edit the source by hand</source>
        <translation>在此修改“waivers”会连带改动其他内容；请手动编辑源文件</translation>
    </message>
    <message>
        <source>a waiver needs a reason</source>
        <translation>豁免必须填写理由</translation>
    </message>
    <message>
        <source>%1 (the same mistake is in %2 places)</source>
        <translation>%1（同样的错误共 %2 处）</translation>
    </message>
    <message>
        <source>only the first %1 of %2 warnings are shown</source>
        <translation>共 %2 条警告，只显示前 %1 条</translation>
    </message>
    <message>
        <source>reading stopped after %1 errors</source>
        <translation>出现 %1 个错误后已停止读取</translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation>此引号未闭合</translation>
    </message>
    <message>
        <source>this line is indented with a tab; YAML needs spaces</source>
        <translation>此行用制表符缩进；YAML 要求用空格</translation>
    </message>
    <message>
        <source>this line marks a merge conflict that has not been resolved</source>
        <translation>此行是尚未解决的合并冲突标记</translation>
    </message>
    <message>
        <source>this is a typographic quote; YAML needs straight ones: &quot;</source>
        <translation>这是弯引号（中文引号）；YAML 要求用直引号：&quot;</translation>
    </message>
    <message>
        <source>this is a no-break or full-width space; YAML needs a plain one after the colon</source>
        <translation>这是不换行空格或全角空格；YAML 要求冒号后用半角空格</translation>
    </message>
    <message>
        <source>this is a full-width colon; YAML needs &quot;:&quot; and a space</source>
        <translation>这是全角冒号；YAML 要求用半角的“:”加一个空格</translation>
    </message>
    <message>
        <source>skipped this line, which looks like a shell prompt or a code fence</source>
        <translation>此行像是 shell 提示符或代码块标记，已跳过</translation>
    </message>
    <message>
        <source>expected text, but found the control character with code %1</source>
        <translation>应为文本，实际为编码为 %1 的控制字符</translation>
    </message>
    <message>
        <source>this line is indented with no-break or full-width spaces; YAML needs plain ones</source>
        <translation>此行用不换行空格或全角空格缩进；YAML 要求用半角空格</translation>
    </message>
    <message>
        <source>this bracket is not closed, or something inside it needs quotes</source>
        <translation>此括号未闭合，或其中有内容需要加引号</translation>
    </message>
    <message>
        <source>expected a comma or a closing bracket before this; a value that holds &quot;: &quot; or a bracket needs quotes</source>
        <translation>此处之前应有逗号或右括号；含“: ”或括号的值需要加引号</translation>
    </message>
    <message>
        <source>this alias has no anchor (&quot;&amp;name&quot;) above it; text that starts with &quot;*&quot; needs quotes</source>
        <translation>此别名的上方没有对应的锚点（“&amp;name”）；以“*”开头的文本需要加引号</translation>
    </message>
    <message>
        <source>this is not valid YAML (%1); check the indentation, and put quotes round a value that holds &quot;: &quot; or starts with a bracket</source>
        <translation>不是有效的 YAML（%1）；请检查缩进，并为含“: ”或以括号开头的值加引号</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot;, with a space after the colon; if this line is a title or a remark, start it with &quot;#&quot;</source>
        <translation>应为“key: value”，冒号后要有空格；如果此行是标题或备注，请以“#”开头</translation>
    </message>
    <message>
        <source>inside { } or [ ], a hostlist needs quotes: &quot;%1&quot;</source>
        <translation>在 { } 或 [ ] 内，主机列表需要加引号：&quot;%1&quot;</translation>
    </message>
    <message>
        <source>lists and maps are nested more than %1 deep here</source>
        <translation>此处的列表和映射嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>expected a key, as in &quot;name: value&quot;</source>
        <translation>应为键，如“name: value”</translation>
    </message>
    <message>
        <source>this alias stands inside the value that it refers to</source>
        <translation>此别名位于它所引用的值内部</translation>
    </message>
    <message>
        <source>the aliases of this file stand for more than %1 values, which is the limit</source>
        <translation>此文件的别名展开后超过 %1 个值的上限</translation>
    </message>
    <message>
        <source>a second YAML document starts here, but a file holds only one; look for a &quot;---&quot; or a wrong indentation before this point</source>
        <translation>第二个 YAML 文档从此处开始，但一个文件只能有一个；请检查此前是否有“---”或缩进错误</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is repeated: line %2 has it already</source>
        <translation>键“%1”重复：第 %2 行已有</translation>
    </message>
    <message>
        <source>expected a map, or an alias of one, after &quot;&lt;&lt;&quot;</source>
        <translation>“&lt;&lt;”之后应为映射或映射的别名</translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB, which is the limit for YAML</source>
        <translation>文件超过 YAML 的大小上限 %1 MiB</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>keys and values</source>
        <translation>键值对</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation>应为%1，实际为%2</translation>
    </message>
    <message>
        <source>expected %1 for &quot;%2&quot;, but found %3</source>
        <translation>“%2”应为%1，实际为%3</translation>
    </message>
    <message>
        <source>a single value</source>
        <translation>单个值</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>介于 %1 和 %2 之间的整数</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>a list, with &quot;- &quot; before each entry,</source>
        <translation>列表（每项以“- ”开头）</translation>
    </message>
    <message>
        <source>a map, as in &quot;name: value&quot;,</source>
        <translation>映射（如“name: value”）</translation>
    </message>
    <message>
        <source>a map with keys among %1</source>
        <translation>映射（可用的键：%1）</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; expected one of %2</source>
        <translation>未知的键“%1”；应为以下之一：%2</translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot;, with a space after the colon, but found %1</source>
        <translation>应为“key: value”，冒号后要有空格，实际为%1</translation>
    </message>
    <message>
        <source>the comma ends this value, which makes &quot;%1&quot; an unknown key; %2</source>
        <translation>此值在逗号处结束，导致“%1”成了未知的键；%2</translation>
    </message>
    <message>
        <source>expected a value after &quot;%1&quot;</source>
        <translation>“%1”之后应有值</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing here</source>
        <translation>此处缺少键“%1”</translation>
    </message>
    <message>
        <source>faultmap-graphviz is not beside the program</source>
        <translation>程序所在目录中没有 faultmap-graphviz</translation>
    </message>
    <message>
        <source>faultmap-graphviz cannot be started: %1</source>
        <translation>无法启动 faultmap-graphviz：%1</translation>
    </message>
    <message>
        <source>Graphviz did not finish in %1 s</source>
        <translation>Graphviz 未在 %1 s 内完成</translation>
    </message>
    <message>
        <source>several hosts are called &quot;%1&quot;; give the full name</source>
        <translation>有多台主机名为“%1”；请写全名</translation>
    </message>
    <message>
        <source>the cluster has no host &quot;%1&quot;</source>
        <translation>集群中没有主机“%1”</translation>
    </message>
    <message>
        <source>a code that Faultmap does not know</source>
        <translation>Faultmap 不认识的错误码</translation>
    </message>
    <message>
        <source>graphics engine exception</source>
        <translation>图形引擎异常</translation>
    </message>
    <message>
        <source>bad memory address</source>
        <translation>非法显存地址</translation>
    </message>
    <message>
        <source>stopped after a software fault</source>
        <translation>因软件错误而停止</translation>
    </message>
    <message>
        <source>cleanup after an earlier error or a killed job</source>
        <translation>先前出错或作业被终止后的清理</translation>
    </message>
    <message>
        <source>double-bit memory error</source>
        <translation>显存双比特错误</translation>
    </message>
    <message>
        <source>power controller breakpoint</source>
        <translation>电源控制器断点</translation>
    </message>
    <message>
        <source>power controller halted</source>
        <translation>电源控制器停止运行</translation>
    </message>
    <message>
        <source>memory row remapped</source>
        <translation>显存行已重映射</translation>
    </message>
    <message>
        <source>memory row could not be remapped</source>
        <translation>显存行重映射失败</translation>
    </message>
    <message>
        <source>NVLink error</source>
        <translation>NVLink 错误</translation>
    </message>
    <message>
        <source>fell off the bus</source>
        <translation>掉卡</translation>
    </message>
    <message>
        <source>many single-bit memory errors</source>
        <translation>大量显存单比特错误</translation>
    </message>
    <message>
        <source>contained memory error</source>
        <translation>已隔离的显存错误</translation>
    </message>
    <message>
        <source>uncontained memory error</source>
        <translation>未能隔离的显存错误</translation>
    </message>
    <message>
        <source>context switch timed out</source>
        <translation>上下文切换超时</translation>
    </message>
    <message>
        <source>GSP firmware timed out</source>
        <translation>GSP 固件超时</translation>
    </message>
    <message>
        <source>GSP firmware error</source>
        <translation>GSP 固件错误</translation>
    </message>
    <message>
        <source>unrecovered memory error</source>
        <translation>未恢复的显存错误</translation>
    </message>
    <message>
        <source>the driver changed the recovery it asks for</source>
        <translation>驱动要求的恢复操作有变化</translation>
    </message>
    <message>
        <source>The workloads have more traffic than can be modelled: over %1 million flows, or over %2 million loads on links. Make the largest all-to-all groups smaller, or leave some jobs out.</source>
        <translation>工作负载的流量超出可建模的范围：流超过 %100 万条，或链路负载项超过 %200 万个。请缩小最大的 all-to-all 通信组，或去掉部分作业。</translation>
    </message>
    <message>
        <source>The workloads have more traffic than can be modelled: at least %1 flows, and the limit is %2. &quot;%3&quot; has %4 of them; make its all-to-all groups or its pools of replicas smaller.</source>
        <translation>工作负载的流量超出可建模的范围：至少有 %1 条流，而上限为 %2 条。其中“%3”占 %4 条；请缩小它的 all-to-all 通信组或副本池。</translation>
    </message>
    <message>
        <source>the reply is empty</source>
        <translation>响应为空</translation>
    </message>
    <message>
        <source>the reply is not an exporter&apos;s text</source>
        <translation>响应不是 exporter 的文本</translation>
    </message>
    <message>
        <source>the reply is cut short in the middle of a line</source>
        <translation>响应在一行中间被截断</translation>
    </message>
    <message>
        <source>cannot read a PEM certificate from %1</source>
        <translation>无法从 %1 读取 PEM 证书</translation>
    </message>
    <message>
        <source>the connection was refused; nothing listens there</source>
        <translation>连接被拒绝；该地址没有程序在监听</translation>
    </message>
    <message>
        <source>the host&apos;s name is not known</source>
        <translation>无法解析主机名</translation>
    </message>
    <message>
        <source>the server closed the connection before its reply was complete</source>
        <translation>服务器在响应完成前关闭了连接</translation>
    </message>
    <message>
        <source>no trusted TLS connection: %1; name a private authority with --ca-file or SSL_CERT_FILE</source>
        <translation>无法建立可信的 TLS 连接：%1；私有 CA 请用 --ca-file 或 SSL_CERT_FILE 指定</translation>
    </message>
    <message>
        <source>the request failed: %1</source>
        <translation>请求失败：%1</translation>
    </message>
    <message>
        <source>the server refuses access (HTTP %1); check the token in FAULTMAP_TOKEN, or the URL&apos;s password</source>
        <translation>服务器拒绝访问（HTTP %1）；请检查 FAULTMAP_TOKEN 中的令牌或 URL 中的密码</translation>
    </message>
    <message>
        <source>the server answered HTTP %1</source>
        <translation>服务器返回 HTTP %1</translation>
    </message>
    <message>
        <source>the server answered HTTP %1: %2</source>
        <translation>服务器返回 HTTP %1：%2</translation>
    </message>
    <message>
        <source>FAULTMAP_TOKEN holds a line break or another character that no token has</source>
        <translation>FAULTMAP_TOKEN 含有换行符或其他不应出现在令牌中的字符</translation>
    </message>
    <message>
        <source>the server redirects to %1, which is another origin; give that URL if you trust it</source>
        <translation>服务器重定向到不同源的 %1；如果信任该 URL，请直接指定它</translation>
    </message>
    <message>
        <source>the server redirects more than %1 times</source>
        <translation>服务器重定向超过 %1 次</translation>
    </message>
    <message>
        <source>the reply is over %1 MiB, which is the most that is read</source>
        <translation>响应超过可读取的上限 %1 MiB</translation>
    </message>
    <message>
        <source>no complete reply came within %1</source>
        <translation>%1 内未收到完整响应</translation>
    </message>
    <message>
        <source>the folder is large, so only the newest %1 of its %2 files were read</source>
        <translation>文件夹过大，只读取了 %2 个文件中最新的 %1 个</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>文件夹不存在</translation>
    </message>
    <message>
        <source>the folder is empty</source>
        <translation>文件夹为空</translation>
    </message>
    <message>
        <source>the folder&apos;s files hold no readings</source>
        <translation>文件夹中的文件没有读数</translation>
    </message>
    <message>
        <source>no file in the folder has changed for over %1 minutes</source>
        <translation>文件夹中已超过 %1 分钟没有文件变化</translation>
    </message>
    <message>
        <source>the reply&apos;s JSON is broken or cut short</source>
        <translation>响应的 JSON 已损坏或被截断</translation>
    </message>
    <message>
        <source>the reply is not a Prometheus server&apos;s; if this is an exporter, read it as one</source>
        <translation>这不是 Prometheus 服务器的响应；如果它是 exporter，请按 exporter 读取</translation>
    </message>
    <message>
        <source>this URL is a whole query, so it must give its own times</source>
        <translation>此 URL 是完整的查询，必须自带时间参数</translation>
    </message>
    <message>
        <source>for the time asked, %1</source>
        <translation>在所查询的时间内，%1</translation>
    </message>
    <message>
        <source>this is not a URL; write / ? # and @ in a password or a query as escapes, such as %1</source>
        <translation>这不是有效的 URL；密码或查询中的 / ? # 和 @ 请转义，如 %1</translation>
    </message>
    <message>
        <source>expected a URL such as http://HOST:PORT or https://HOST/PATH</source>
        <translation>应为 URL，如 http://HOST:PORT 或 https://HOST/PATH</translation>
    </message>
    <message>
        <source>one host</source>
        <translation>一台主机</translation>
    </message>
    <message>
        <source>one GPU, as HOST/gpu0</source>
        <translation>一个 GPU（写作 HOST/gpu0）</translation>
    </message>
    <message>
        <source>one rail, or one leaf</source>
        <translation>一条轨道或一台 Leaf</translation>
    </message>
    <message>
        <source>cables between switches, as LEAF--SPINE</source>
        <translation>交换机之间的线缆（写作 LEAF--SPINE）</translation>
    </message>
    <message>
        <source>one NIC that has a cable</source>
        <translation>一张已接线的网卡</translation>
    </message>
    <message>
        <source>one service, or one replica that decodes</source>
        <translation>一个服务或一个承担 Decode 的副本</translation>
    </message>
    <message>
        <source>one storage system, or one egress</source>
        <translation>一个存储系统或一个存储出口</translation>
    </message>
    <message>
        <source>the cluster has no job or service, so a drill has no boundary to test</source>
        <translation>集群中没有作业或服务，演练没有可验证的影响边界</translation>
    </message>
    <message>
        <source>the drill &quot;%1&quot; needs a target</source>
        <translation>演练“%1”需要指定目标</translation>
    </message>
    <message>
        <source>the drill &quot;%1&quot; needs %2, not &quot;%3&quot;</source>
        <translation>演练“%1”的目标应为%2，而不是“%3”</translation>
    </message>
    <message>
        <source>priority %1 is lossy, so a pause does nothing; name a lossless one, as NIC@PRIORITY</source>
        <translation>优先级 %1 是有损的，PFC 暂停不起作用；请以 NIC@PRIORITY 的形式指定无损优先级</translation>
    </message>
    <message>
        <source>pairs are tried among feed, rack, risk_group, switch and egress; include one of those kinds (--kinds)</source>
        <translation>双故障只在 feed、rack、risk_group、switch 和 egress 之间组合；请至少包含其中一种类型（--kinds）</translation>
    </message>
    <message>
        <source>there are %1 pairs of %2 parts (%3), and the limit is %4 pairs; choose fewer kinds (--kinds), or fail one part (--fail) and sweep the others without pairs</source>
        <translation>%2 个部件（%3）共有 %1 对组合，而上限为 %4 对；请减少类型（--kinds），或先使一个部件失效（--fail），再对其余部件做单故障扫描</translation>
    </message>
    <message>
        <source>there is no drill result %1</source>
        <translation>没有演练结果 %1</translation>
    </message>
    <message>
        <source>this is another program&apos;s database, not a Faultmap history; it was left as it is</source>
        <translation>这是其他程序的数据库，不是 Faultmap 历史库；未做改动</translation>
    </message>
    <message>
        <source>this history has format %1, from a newer release of Faultmap; this one reads format %2, and left it as it is</source>
        <translation>此历史库的格式为 %1，来自更新版本的 Faultmap；当前版本读取格式 %2，未做改动</translation>
    </message>
    <message>
        <source>this is not a file that can be read</source>
        <translation>这不是可读取的文件</translation>
    </message>
    <message>
        <source>this file is damaged, or is not a Faultmap history; it was left as it is</source>
        <translation>此文件已损坏或不是 Faultmap 历史库；未做改动</translation>
    </message>
    <message>
        <source>this history is read-only</source>
        <translation>此历史库为只读</translation>
    </message>
    <message>
        <source>there is no snapshot %1</source>
        <translation>没有快照 %1</translation>
    </message>
    <message>
        <source>this history is damaged, and was left as it is; restore a copy, or move it away to start anew</source>
        <translation>此历史库已损坏，未做改动；请从备份恢复，或将其移走后重新开始</translation>
    </message>
    <message>
        <source>this history is locked by another program; try again when that has finished</source>
        <translation>此历史库被其他程序锁定；请待其结束后重试</translation>
    </message>
    <message>
        <source>this history, or its folder, is read-only</source>
        <translation>此历史库或其所在文件夹为只读</translation>
    </message>
    <message>
        <source>this history cannot be opened; its folder may be read-only</source>
        <translation>无法打开此历史库；其所在文件夹可能为只读</translation>
    </message>
    <message>
        <source>the disk is full; the history was left as it was</source>
        <translation>磁盘已满；历史库保持原样</translation>
    </message>
    <message>
        <source>this history cannot be used: %1</source>
        <translation>无法使用此历史库：%1</translation>
    </message>
    <message>
        <source>this history holds &quot;%1&quot;, which this release of Faultmap does not know; use a newer one</source>
        <translation>此历史库含有当前版本的 Faultmap 不认识的“%1”；请使用更新的版本</translation>
    </message>
    <message>
        <source>the two have nothing in common; if they are one cluster, give its hosts and switches aliases</source>
        <translation>两者没有任何共同部件；如果是同一集群，请为其主机和交换机设置别名</translation>
    </message>
    <message>
        <source>one side is a scheduler&apos;s simplified tree, so only the presence of GPU hosts was checked</source>
        <translation>其中一方是调度器的简化拓扑树，因此只检查了 GPU 主机是否存在</translation>
    </message>
    <message>
        <source>cables in a fabric that the dump does not show were not checked (%1 in all)</source>
        <translation>转储未包含的网络中的线缆未检查（共 %1 根）</translation>
    </message>
    <message>
        <source>the dump shows nothing of the fabric of %1, so its cables were not checked (%2 in all); it is another subnet, or it is down</source>
        <translation>转储中完全没有 %1 所在的网络，因此其线缆未检查（共 %2 根）；该网络属于另一个子网，或已宕机</translation>
    </message>
    <message>
        <source>speeds that were only assumed were not compared</source>
        <translation>仅为假设值的速率未参与对比</translation>
    </message>
    <message>
        <source>%1; the nearest possible sizes are %2 and %3</source>
        <translation>%1；最接近的可行规模为 %2 和 %3</translation>
    </message>
    <message>
        <source>%1; the nearest possible size is %2</source>
        <translation>%1；最接近的可行规模为 %2</translation>
    </message>
    <message>
        <source>%1; the nearest possible radix is %2</source>
        <translation>%1；最接近的可行端口数为 %2</translation>
    </message>
    <message>
        <source>no Chinese font is installed, so Chinese text shows as boxes; install WenQuanYi Micro Hei (fonts-wqy-microhei)</source>
        <translation>未安装中文字体，中文会显示为方框；请安装文泉驿微米黑（fonts-wqy-microhei）</translation>
    </message>
    <message>
        <source>with the fonts installed, a search of the PDF may miss Chinese words; install WenQuanYi Micro Hei (fonts-wqy-microhei)</source>
        <translation>使用现有字体时，PDF 中的部分中文可能搜索不到；请安装文泉驿微米黑（fonts-wqy-microhei）</translation>
    </message>
    <message>
        <source>Graphviz failed: %1</source>
        <translation>Graphviz 执行失败：%1</translation>
    </message>
    <message>
        <source>name the devices to correct</source>
        <translation>请指定要更正的设备</translation>
    </message>
    <message>
        <source>there is no host or switch named &quot;%1&quot;</source>
        <translation>没有名为“%1”的主机或交换机</translation>
    </message>
    <message>
        <source>counters, to lay over the cluster</source>
        <translation>计数器，将叠加到集群上</translation>
    </message>
    <message>
        <source>a cluster file is not imported; to refresh it, open it and then drop the dumps</source>
        <translation>集群文件不能导入；如需刷新，请先打开它，再拖入转储</translation>
    </message>
</context>
</TS>
