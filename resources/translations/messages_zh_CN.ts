<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Message</name>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--speed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--speed must be more than zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rack-pattern is not a regular expression: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rack-pattern needs parentheses around the rack&apos;s name, as in &apos;^(r[0-9]+)-&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--assume-job adds nothing, since no GPU host is idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--column expects ROLE=HEADING, but found &quot;%1&quot;; the roles are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--column gives the role &quot;%1&quot; twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--gpus-per-host is ignored, since a cluster file states its GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--speed and --rack-pattern are ignored, since this is a cluster file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one of A and B can be standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give only one of --cables and --design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one of --csv and --json can go to standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no drill &quot;%1&quot;; the kinds are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give only one of --kind, --record and --delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--target needs --kind or --record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 describes a result, so it needs --record KIND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give only one of --from-snapshot and --health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>results are kept beside the cluster file, so the cluster cannot be standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the drill &quot;%1&quot; does not apply. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--target: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a change such as +25% or 1.25x, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected at_risk, slowed, disrupted or down, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no job or service &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is named twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs --affected, --from-snapshot or --health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--alert: expected yes or no, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--recovery-time: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected replicas.NAME.KEY=VALUE, or replicas.NAME= to remove an entry that the service has, but found &quot;replicas.%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name what to edit with exactly one of --job, --service and --tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set and --remove do not go together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to remove: the file has no --%1 named &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected KEY=VALUE after --set, but found &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a cluster file; &quot;faultmap import&quot; makes one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no scenario &quot;%1&quot;: this cluster has no saved scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no scenario &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--time expects a time such as 2026-03-03T04:10:00Z, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--host: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a history is kept beside its cluster file, so the cluster cannot be standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--keep: expected a whole number, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--older-than: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--prune needs --keep or --older-than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--compare needs two snapshots, or one that has another before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give only one of --show, --compare and --prune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--keep and --older-than delete snapshots, so they need --prune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--gpus-per-host applies only to new kinds of host; this file&apos;s host types keep their GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input can be read only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--json and -o - both need standard output; name a file with -o</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: expected a time such as 2026-09-21T14:05Z, or how long ago, such as 30min, not &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--from and --to need --prometheus, since only a Prometheus server knows the past</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--from must be in the past, and before --to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1: expected from %2 to a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE is missing; give files of counters, --prometheus URL or --exporter URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--planes applies only to multi-plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a cluster file that a template would not give back; name another output, or add --force to replace it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an input file; name another output, or add --force to replace it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no option %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a value: --%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 %2 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 may be given only once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not &quot;%4&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--keep: there is no job, service, replica or tenant &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--avoid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--avoid: %1 is neither a host nor a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o - and --json would both go to standard output; give -o a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result could not be written to standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no snapshot has been saved; &quot;faultmap health --save&quot; saves one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no snapshot &quot;%1&quot;; give a number from the list, or &quot;last&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--max-stopped-gpus cannot fail, since no job or service is listed; add --assume-job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more GPUs stop (%1) than --max-stopped-gpus allows (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--kinds: there is no kind &quot;%1&quot;; expected some of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give either --top or --all, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--csv - and --json would both go to standard output; give --csv a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 expects one of %2, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--only expects a job, a service, a tenant or a pod, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--select finds no part, job or rank named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an output file ending in .pdf, .svg, .png or .dot, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--drills reports the planned drills and their results, and cannot go with --%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is about counters, and needs --health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an output file ending in .pdf, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this cluster has no file yet; save it under a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program has changed the file, so it was not overwritten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the file that was imported; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the jobs of a past moment are shown; go back to now to save a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source has errors; correct them to save a scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scenario was not saved: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--watch: there is no folder named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window follows one source at a time; give one --prometheus, --exporter or --watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLUSTER is missing; live counters are laid over a cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dump was closed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a second cluster, after %1; open one at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these are counters; open the cluster that they belong to first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file or command named &quot;%1&quot;; see faultmap --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display to open the window on; `faultmap export` and `faultmap impact` need none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot fail &quot;%1&quot;: expected a component or a replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot degrade &quot;%1&quot;: expected a replica, or any component but a feed or a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot flap: expected a component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot have %2: expected a NIC, a cable or a switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot send pause: expected a NIC or a switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot overload &quot;%1&quot;: expected a service or a replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected something like &quot;%1 %2&quot;, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a multiple of 1 or more, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a priority from 0 to 7, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a NIC or a cable has a speed; expected a share for &quot;%1&quot;, such as 50%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a speed of at most %1, which it has when healthy, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number, a range or a word in the brackets of &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a rising range of numbers, such as [01-32], not [%1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the brackets in &quot;%1&quot; do not match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a name or a hostlist, but &quot;%1&quot; has an empty one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name can be at most %1 bytes long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; stands for more than %2 names, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a name, but it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name: names hold none of / : # , [ ] = @ or --</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name cannot hold a line break or another control character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; did you mean &quot;%2&quot;?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no part named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no part named &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no cables of its own; expected a switch, HOST/NIC or STORAGE/EGRESS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no cable at a port named &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no cable between &quot;%1&quot; and &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no cable &quot;%1&quot;; expected a number from #1 to #%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot;: no host has a compute NIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no &quot;%1&quot;; expected rail:0 to rail:%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a switch has from %1 to %2 ports, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the speed of a NIC is from 1G to 100T, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rack holds from 1 to %1 hosts, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NVL72 rack holds %1 hosts, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the 8 NICs of a host divide over 2, 4 or 8 planes, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be built with %2-port switches at an oversubscription of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 NICs of a rack and a whole number of uplinks at %2 do not fit one %3-port switch; try another number of hosts in a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPUs are too many: a template makes at most %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPUs are too many for %2 with %3-port switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPUs are too few for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPUs do not make whole groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPUs need three tiers, and do not fill whole blocks of leaves and spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPUs do not fill whole leaves, which come in units of %2 GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no template &quot;%1&quot; (there are %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an oversubscription from 1 to %1, such as 2 or 3:2, but found &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no whole numbers of cables give an oversubscription of %1; write it as a ratio, such as 4:3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in bytes; expected a speed in bits a second, such as 400G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a speed with its unit, such as 400G or 1.6T, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a size with its unit, such as 150KB or 1GiB, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a time with its unit, such as 100ms, 10s or 30min, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a share from 0% to 100%, such as 25% or 0.25, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number of 0 or more, not &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this link leads out of the lab, and was left out (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this lab has no links between its nodes, so it lists no cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a node and its port, as in &quot;leaf1:e1-1&quot;,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no node &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a link needs two endpoints, as in endpoints: [&quot;leaf1:e1-1&quot;, &quot;spine1:e1-1&quot;]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nodes without links were left out (%1 in all): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a template; import the .clab.yml file that containerlab renders from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a containerlab topology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz stopped while it read this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid DOT (%1); expected cables such as &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;spine1&quot;:&quot;swp2&quot; between { and }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB, which is the limit for DOT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this cable&apos;s speed was ignored: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name cannot be empty, and one that holds a dash or a dot needs quotes, as in &quot;leaf-01&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this graph has no edges, so it lists no cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this graph is a drawing, not a cabling plan: no edge has ports, as in &quot;leaf1&quot;:&quot;swp1&quot; -- &quot;spine1&quot;:&quot;swp2&quot;, and no node has a function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cabling plan in Graphviz DOT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this port is down (%1 in all); only an earlier dump can tell a dead cable from an empty cage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this port is up but not active (%1 in all), so it carries no traffic and its cable was left out; check the subnet manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this port runs slower than both ends could (%1 in all); its cable has the lower speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several devices have the LID and the name of this link&apos;s far end (%1 such lines); use &quot;iblinkinfo -l&quot;, which prints GUIDs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this iblinkinfo output lists no active link: it was cut short or made with --down, or no subnet manager has run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output of iblinkinfo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is not iblinkinfo&apos;s, and was skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line about a device or a port is incomplete, and was skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this port is listed a second time (%1 in all); if the file holds two dumps, a cable that is in only one of them still counts as present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this link from the device to itself was left out (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a further neighbour on one port, and was left out (%1 in all); a switch that does not speak LLDP may lie between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this neighbour gives no name, so it is named after its address (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this link&apos;s speed is taken from the name of its port (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these are taken for the neighbours of %1, which the file names above or beside them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these are taken for the neighbours of %1, which sees itself among them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not say whose neighbours these are; by its path they are taken for those of %1 (--host names another device)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not say whose neighbours these are; name it after the device, or give --host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds several lists of neighbours, and does not say whose this one is; keep each in a file named after its device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second list of neighbours starts here; keep each in a file named after its device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lists no LLDP neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this LLDP output lists no neighbours: the links are down, LLDP is off at their far ends, or lldpd has only just started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON (%1); the file may have been cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LLDP neighbours (lldpctl&apos;s JSON)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is lldpctl&apos;s plain output; run &quot;lldpctl -f json&quot; instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the neighbour on %1 has no port; the file may have been cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LLDP neighbours (lldpctl&apos;s keys and values)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is taken for a management link, which carries no job traffic (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this cable joins a device to itself, and carries no job traffic (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is taken for a peer link between switches of one tier, which carries no job traffic (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is broken or cut short (%1); expected the whole configuration of one switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a port that is shut down is left out with its cable: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a port whose neighbour has no name is left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this part of a SONiC configuration has no host name, neighbours or PORT_QOS_MAP; copy the whole of /etc/sonic/config_db.json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not name its switch, so its cables cannot be used; give the name with --host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file names no switch and no neighbours, so it gives only QoS settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no PORT_QOS_MAP: either its QoS is in another file, or no priority is lossless on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the configuration of a SONiC switch (config_db.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line does not fit the table&apos;s columns, and was skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this table lacks its closing total, so neighbours may be missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this table&apos;s total is %1, but its rows number %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these headings do not line up with a rule of dashes under them; save the output of &quot;show lldp table&quot; with its spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row names no port at the far end, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LLDP neighbours (SONiC&apos;s table)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have other ECN or queue settings than most ports, whose settings are taken for the switch&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pfc_enable of %1 is &quot;%2&quot;; expected priorities from 0 to 7, such as 3,4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lossless priorities are %1 on %2 ports, which is taken for the whole switch, but %3 on %4 (%5 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training, inference and storage are assumed to use priority %1, the lowest lossless one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the warning temperature, %1, is above the critical one, %2; set both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected at least one name for &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a switch, HOST/NIC or STORAGE/EGRESS, but found &quot;%1&quot;; a port goes in &quot;from_port&quot; or &quot;to_port&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a host, but a cable ends at one of its NICs, as in &quot;%1/%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a host of type &quot;%1&quot; has no NIC named &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a storage system, but a cable ends at one of its egresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the storage system &quot;%1&quot; has no egress named &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one port for each cable: the number of cables is %1, but &quot;%2&quot; names %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; a hostlist that starts with a bracket needs quotes: &quot;[%2]&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this cable leads from the port &quot;%1:%2&quot; to itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this cable leads from &quot;%1&quot; to itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both ends of a cable are at &quot;%1&quot;, so it carries no traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the port &quot;%1:%2&quot; has two cables: line %3 gives it one already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file was written by a newer Faultmap: it has format %1, and this release reads format %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;faultmap&quot; is missing: a cluster file starts with &quot;faultmap: %1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format&apos;s number, %1,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a risk group holds hardware, but &quot;%1&quot; is a workload; name its hosts or GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ids belong to one component, but this names %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected exactly one fault in each entry, as in {fail: leaf1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among the scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a risk group with a feed holds only hosts and switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cluster file, which starts with &quot;faultmap: 1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one unit, or one for each name (%1), but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the feed &quot;%1&quot; is listed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rack needs %1 live feeds, but has only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NICs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a host without GPUs cannot be in an NVLink domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>egresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among the egresses of this storage system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU indices from 0 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing, as this host type has no GPUs,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of bus ids in &quot;%1&quot; should be %2, but is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among the NICs of this host type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a NIC cannot be named &quot;%1&quot;, which already means another part of the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a compute NIC belongs to GPUs; remove &quot;gpus&quot; or &quot;role&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NICs in one host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one of the &quot;host_types&quot;, but none is named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>priority %1 is listed twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a penalty such as 15% or 0.15, but found &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the failures of one part in a year, from 0 to %1, such as 0.02 or 2%, but found &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected at least two points for &quot;loss_penalty&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a higher loss than the point before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least the penalty of the point before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tp x cp x dp x pp is %1 x %2 x %3 x %4 = %5, but must equal the job&apos;s GPU count, %6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tp x cp x pp is %1 x %2 x %3 = %4, but must divide the job&apos;s GPU count, %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>etp x ep x pp is %1 x %2 x %3 = %4, but must divide the job&apos;s GPU count, %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each of tp, cp, ep, dp and pp once, as in tp-cp-ep-dp-pp,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the order leaves out %1, whose size is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a time such as 500ms or a size such as 1GB, but found &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;takes&quot; needs &quot;every&quot;, the time between two checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;comm&quot; adds up to %1, which is longer than the step of %2 that includes it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among the tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;kv_transfer&quot; is a part of &quot;ttft_p99&quot;, so it cannot be more than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a service needs at least one replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPU count, %1, cannot be cut into equal parts for %2 replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among the replicas of this service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice among jobs and services: line %2 has it too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host &quot;%1&quot; has no GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a GPU from &quot;%1/gpu0&quot; to &quot;%1/gpu%2&quot;, but found &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected at least one GPU, but there is none here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has the GPU &quot;%2&quot; twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; shares GPUs with &quot;%2&quot;, starting with &quot;%3&quot;; that is right only for MIG or time-slicing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a power feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a risk group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an NVLink domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a storage system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names in one list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parts of one kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one alias for each of this entry&apos;s %1 names, but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is used twice: line %2 has it already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but &quot;%2&quot; is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but none is named &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this makes %1 %2, and the limit is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names and references in one file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file on disk no longer fits the scenario (%1); open it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; now means other parts in the file on disk; open it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written here without changing something else, as when an anchor shares its faults; choose another name, or edit the file by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a scenario needs a name and at least one fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a cluster file; save the cluster as one first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot keep a copy of standard input: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this lists no cables, so it cannot be laid over the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved and extra cables (%1 in all) are left out of the impact, which follows the planned cabling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quote opens in this row and is never closed; the file may be cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has %1 cells and the header has %2, so its values may be in the wrong columns; put quotes around a cell that holds the separator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows in all have more cells than the header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scheduler&apos;s tree is not used, since the real cabling covers its hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file gives the cabling, so all hosts hang on one stand-in switch, %1, and results say nothing about the network; add the output of ibnetdiscover or LLDP, or a cabling sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cabling of %1 (%2 in all) is a scheduler&apos;s tree, so it is marked approximate: one switch may stand for many, and each uplink is taken to be as fast as the hosts below it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts or switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power feeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communicators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links of a scheduler&apos;s tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lossless priorities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an InfiniBand dump knows its hosts from its switches, so these stay what they are: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken for hosts by their names or cables: %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken for switches by their names or cables: %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cable at a management port or switch carries no traffic (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cable between switches of one tier is taken for a peer link, which carries no traffic (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fabric with the most adapters on a host is taken for compute; NICs on these other switches are for storage: %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several machines seem to be called &quot;%1&quot;, so that name is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an adapter that names no host is shown as a host without GPUs, named by its GUID (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these QoS settings differ from the commonest ones, and are left out because the file names no switch of the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has other QoS settings in %2, and those are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the QoS settings of %1 differ from the commonest ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS settings were read for %1 of %2 switches; the others are assumed to have the commonest ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken to be tensor parallel within a host and data parallel across hosts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already in the cluster file, and stays as it is written there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs on other GPUs than the cluster file says; both are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has ended or shrunk, but stays as it was because a scenario names it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>removed, since the new files no longer show them running: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the logs suggest another parallelism for %1; the cluster file&apos;s is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parallelism of %1 does not fit the %2 GPUs that it now has, and is replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken to be tp %2, cp %3, dp %4, pp %5: the sizes are those of its communicators, but which is which is a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are given the same GPUs on %2; a fault there counts against each of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file is not used: it shows %1 GPUs in %2, which is taken to have %3, so one may have failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of GPUs of %1 is %2 here, but %3 in another file; %4 is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these hosts are taken to be built like the one in this file: %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this machine is not used: it is none of the hosts, and fits none that lacks such a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken to have no GPUs: %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken to be GPU hosts: %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken to be %1-GPU hosts, since workloads hold that many on one: %2 (%3 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken to be %1-GPU hosts, one GPU for each adapter: %2 (%3 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an adapter that similar hosts have is missing, and is shown uncabled, on %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file shows only %1 of the host&apos;s %2 GPUs; the others are kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file shows only %1 of the host&apos;s %2 GPUs and does not say which, so it is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file shows %1 GPUs in a host that was taken to have %2, and its count is used; check that none was lost or hidden when the files were made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file shows %1 GPUs in a host that was taken to have %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adapters HCA-1, HCA-2, ... are taken to be mlx5_0, mlx5_1, ...</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no NIC in this file has the name of one of %1, so it does not change which GPU uses which NIC; give the NICs the file&apos;s names or bus ids in the cluster file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no NIC in this file has the name of one of %1, so they are paired in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs that are equally near several NICs are taken to share them out evenly, in order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file shows no GPU next to any of the compute NICs %1, so it does not change which GPU uses which NIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no compute NIC is shown nearest to %1, so the least used ones are assumed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPU is shown nearest to %1, so a fault there is taken to slow no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>switch %1 is called %2 here, but %3 in %4, which is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cabled to %2 here, but to %3 in %4, which is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cable at %1 runs at %2 here, but at %3 in %4, which is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 of %2 is %3 here, but %4 in %5, which is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rack unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number of GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a host here, but a switch in %2, which is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a switch here, but a host in %2, which is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the GPUs that the NCCL logs name on %1 do not match the cluster&apos;s, so ranks there are guessed or left out; add the output of nvidia-smi -q -x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a host can have from 0 to %1 GPUs, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cable&apos;s speed must be more than 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out, since they are not hosts and none of their cables is used: %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file cables these GPU hosts to the compute fabric, so no fault of the network reaches them: %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drained, down or cordoned, but shown as healthy: %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a correction is not used, since no host or switch is called %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tiers were inferred from the cabling: %1 leaf, %2 spine, %3 core, %4 management</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cable without a known speed is assumed to run at %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this names no host and no cable, so it makes no cluster by itself; add the output of ibnetdiscover or LLDP, a cabling sheet, or the scheduler&apos;s list of nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rack pattern is not a regular expression: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rack pattern needs parentheses around the rack&apos;s name, as in ^(r[0-9]+)-</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rack pattern matches the name of no host or switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in no known rack, so no rack&apos;s fault reaches them: %1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only feed %1 powers %2, so they fail with it, as the risk group %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>racks in different places share a name (%1), so each has its site or location put in front of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>racks in different places share a name (%1) and this file does not say which it means, so what it says of them is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a switch without a name of its own is named by its GUID (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 link of a tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 links of a tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 NVLink domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 NVLink domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 feeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 NIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 NICs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 communicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 communicators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the QoS of 1 switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the QoS of %1 switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no running workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>work runs on %1, but the cluster has no such host, or several; that part is left out, so a fault may reach further than is shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>work on %1 holds GPUs that the cluster does not have there; check the GPU counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs on other hosts in %2; it is given the hosts of both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>work that holds no GPUs is left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the logs do not give every rank of %1, so it keeps the scheduler&apos;s order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the logs place only %1 of the %2 ranks of %3, so a fault may reach it where none is shown; add the other hosts&apos; logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the communicators of %1 fit no grid of tp, cp, dp and pp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file says which of a host&apos;s GPUs these hold, so each gets the first free ones: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file says how many GPUs these hold, so each gets all the free ones of its hosts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edited file would not say what was meant, so it was left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the scenario &quot;%1&quot; needs what this takes away, so change or remove it first: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file no longer has &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tenant &quot;%1&quot; still has jobs or services; remove them or give them another tenant first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name &quot;%1&quot; is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file&apos;s layout or anchors cannot be edited safely; make the change in its text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file on this computer now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file no longer has a line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output that names no further host is skipped (%1 in all); save each host&apos;s in a file of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>part of the file is skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file describes %1 hosts without naming them, and only the first is read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a dump from NCCL shows only the GPUs that its job used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this NCCL topology lists no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a host can have at most %1 GPUs, and as many NICs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is NCCL&apos;s graph file, which does not show what is in the host; use the file that NCCL_TOPO_DUMP_FILE names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an XML file of NCCL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this output of nvidia-smi has no header, so most of its columns cannot be read; put the fields that were given to --query-gpu on a line above it, or leave out &quot;noheader&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this output of nvidia-smi has no row with a reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row that does not have the header&apos;s columns is skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column says which GPU a row is of, so the rows are taken as GPUs in order; add &quot;index&quot; or &quot;pci.bus_id&quot; to the query</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output of nvidia-smi --query-gpu (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a host can have at most %1 GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file says that %1 GPUs are attached but describes %2, and only those are read; run nvidia-smi without -i</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has fewer GPUs than the matrix has rows; save the output to a file, as a terminal breaks long lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the matrix has no row for %1; save the whole output of nvidia-smi topo -m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row of %1 does not have one cell for each of the header&apos;s %2 devices; save the output to a file, as a terminal breaks long lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no known kind of connection, so that NIC is not taken to be near</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the &quot;NIC Legend&quot; that names the NICs is missing or cut short (%1 without a name); save the whole output of nvidia-smi topo -m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this matrix is from nvidia-smi topo -p2p, which shows no NICs; run nvidia-smi topo -m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output of nvidia-smi topo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU %1 was lost when this file was made; it is imported like the others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this GPU&apos;s model is %1, but a host has one model, and %2 is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this GPU is in the NVLink domain %1, but a host is in one, and %2 is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nvidia-smi lists no GPU here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPU&apos;s power draw was found in this file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output of nvidia-smi -q -x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is cut short; save it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is broken: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML uses the entity &quot;%1&quot;, and entities are never expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is nested more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is not ibnetdiscover&apos;s, and was skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line about a device or a port is damaged, and was skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this device is listed a second time (%1 in all); if the file holds two dumps, a cable that is in only one of them still counts as present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this ibnetdiscover output lists no cables: it was cut short, or it was made on a host whose InfiniBand port is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output of ibnetdiscover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line puts a second cable on a port, and was skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dump seems to be incomplete, so devices and cables may be missing: this link is listed from one end only (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a router is shown as a switch that carries no traffic (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real cables are not known, so network faults cannot be judged well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the output of &quot;ibnetdiscover&quot;, each switch&apos;s &quot;lldpctl -f json&quot;, or a cabling sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some cable speeds are assumed, and so are the slowdowns that they give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State the speed (--speed 400G), or add a file that has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of GPUs in a host is a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State it (--gpus-per-host 8), or add a host&apos;s &quot;nvidia-smi topo -m&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-to-NIC map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs are taken to use the NICs in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;nvidia-smi topo -m&quot; from one host of each kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No racks are known, so the loss of one cannot be tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add NetBox&apos;s export of devices, or take the rack from the names (--rack-pattern).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No power feeds are known, so the loss of one cannot be tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add NetBox&apos;s export of cables, or list &quot;feeds&quot; in the cluster file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No jobs or services are known, so a fault shows no harm to work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &quot;scontrol -d show job&quot; or &quot;kubectl get pods -A -o json&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only priority 3 is taken to be lossless.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Ethernet, add a SONiC switch&apos;s config_db.json, or write &quot;qos&quot; in the cluster file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not in a format that Faultmap reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counters, which are left aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a finished cluster, which is left aside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a cluster file, which is not merged with other files; to bring it up to date with them, import them with --into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file here describes a cluster; add the output of ibnetdiscover or LLDP, a cabling sheet, or the scheduler&apos;s list of nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, and a file was expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot open the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory to unzip the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gzip file is cut short; copy it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gzip file is damaged; copy it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds more than %1 MiB, which is the most that can be read; split it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is longer than %1 MiB, and was read in pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder; give the name of a file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write the file: there is no folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder of dumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a folder of counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder holds no counters; expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file has no timestamps; by the order of the files it is taken as later than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file has no timestamps; by its date it is taken as later than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line reports a failure, but not which rank had it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line reports a GPU or NVSwitch error, but its address or code is missing, so it was skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a kernel or Fabric Manager log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log tells of more than %1 different things, and new ones are left out from this line on; split it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the module %1 is copper or does not measure light, so it has no readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the sum of all ports, and was skipped; &quot;perfquery -l&quot; lists each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ibqueryerrors lists only ports with errors; the others stay unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mlxlink failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this output does not say which NIC it is from; keep the command line above it, or put the NIC in the file&apos;s name, as in gpu01-mlx5_0.txt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this value is blank or impossible, and counts as unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has no reading of a port that a check can use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row does not have one value for each heading, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this date has no clear time zone and is taken as UTC, or is impossible and is left out; &quot;date -Is&quot; prints a clear one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ethtool output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perfquery output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ibqueryerrors output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ibstat output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mlxlink output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SONiC&apos;s counter tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a reply of a Prometheus server (JSON)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server answered with an error: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this reply holds no series; expected a vector or a matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server warns: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server says that its reply is incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>samples that are not [time, &quot;number&quot;] were skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>series without a name, as rate() and sum() leave them, were not read: %1; query the plain series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the query found no series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 such lines in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no readings here from dcgm-exporter, node_exporter, infiniband_exporter, vLLM or SGLang</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the exporter&apos;s pod, not its host; say whose the file is with --host, name the file after the host, or make the pod an alias of the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scrapes in this file name no host; they are taken as one host&apos;s, and the last one counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this sample was skipped; expected name{label=&quot;value&quot;} number, and perhaps a timestamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is not a sample, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cluster file (YAML), or a file to import, such as ibnetdiscover output, LLDP neighbours, a cabling sheet or a scheduler&apos;s list of nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus text, a kernel or NCCL log, or the output of a tool such as nvidia-smi, nccl-tests, ethtool or perfquery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not in a format that Faultmap reads; expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is %1; expected %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty; expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was written, since the refreshed file would have an error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was written, since this file&apos;s layout or anchors cannot be edited safely; &quot;faultmap import&quot; of the file alone writes a plain copy that can be refreshed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts added: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts removed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches added: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches removed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placed in racks: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable removed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable added: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable missing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable %1 runs at %2, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable %1 is now %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cables removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cables added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cables have another speed or port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host type added: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host type %1 has %2 GPUs, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host type updated: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racks added or completed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated the ids by which counters know the parts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated the cluster&apos;s QoS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated the QoS of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads added: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads removed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads updated: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these cables were not found; since the file refers to them or to one beside them, they stay as &quot;missing: true&quot; and carry no traffic: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new cable without a known speed is given that of the cables beside it (%1 in all); --speed sets another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another cable was found in the port &quot;%1&quot; of %2, which stays without a port there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these were not found; they stay, without cables, since the file places them or refers to them: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the new files put these in other racks; they stay where this file has them: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the new files suggest %1 GPUs for the host type &quot;%2&quot;, which keeps its %3; if that is wrong, correct the cluster file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>check the new host type &quot;%1&quot;, whose GPU count of %2 may be a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is left out, since it is not clear which host it describes; name one with --host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this shows %1 GPUs, but the host type &quot;%2&quot; has %3 and stays as it is; if that is wrong, correct the cluster file and refresh again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was written, since no host or switch of the new files is in this file; if they are of the same cluster, give a host its other name under &quot;aliases&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the links in %1 are left out, since this file has the real cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a cluster file, so it cannot be refreshed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of the files says anything to refresh this one with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Updated the details of some hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cluster file (YAML)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus text (counters from an exporter or an inference server)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is broken or cut short: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this holds no Kubernetes nodes or pods; save the output of &quot;kubectl get nodes,pods -A -o json&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kubernetes nodes or pods (kubectl get)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can allocate only %2 of its %3 GPUs; the rest may be unhealthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts MIG slices as GPUs, so its number of whole GPUs is unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a node without a name is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the zone %1 stands in for the switches that join its trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pods that have ended or have no node yet hold no GPUs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>taken to be services, in which each pod is a replica that works alone: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line about a rank is cut short or damaged, and was skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this NCCL log does not say where its ranks run; that takes the lines ending in &quot;Init COMPLETE&quot;, which a job prints at its start with NCCL_DEBUG=INFO</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several communicators of %1 ranks have no commId to tell them apart, and were left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line puts a rank of communicator %1 on a second GPU; the first is kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a job&apos;s log with NCCL&apos;s messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job %1 has no known JobState; is the file cut short?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s jobs or nodes (scontrol show)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s list of nodes (sinfo)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm answered with an error, so its list may be incomplete: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these jobs have no job_state, as in sacct&apos;s history; save the output of &quot;squeue --json&quot; instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this JSON has no jobs or nodes at its top level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s jobs or nodes (JSON)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jobs that are not running, and so hold no GPUs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no account is given for job %1, so the user is the tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s GPU numbers (IDX) are taken to be nvidia-smi&apos;s; on some hosts they differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the list of nodes; was its column cut short? %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job %1 is running but names no nodes, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job %1 has %2 GPUs on %3, but its IDX lists %4; the list is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these columns do not say which job runs on which nodes; add JOBID and NODELIST, or save the output of &quot;scontrol -d show job&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is squeue&apos;s output without a header, so its columns are unknown; give the format that squeue was given (its -o), or run it again with a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format of squeue&apos;s with one separator between all its columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no line fits the table&apos;s columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines that do not fit the table&apos;s columns are left out: %1, of which this is the first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line that gives no switch or block is skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ring says nothing of switches or NVLink domains, so it cannot be imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is skipped; Nodes= or Switches= was expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this switch or block has no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s topology.conf, or the output of scontrol show topology</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this topology lists no nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each block is taken to be an NVLink domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lists of this file stand for more than %1 names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is both a switch and a node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier block already has %1, and keeps them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two switches that list each other have one link, and the one nearer to the nodes is taken to be below (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not say what is below %1; part of it may be missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the topology &quot;%1&quot; is skipped, as &quot;%2&quot; is of the same kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is skipped; &quot;nodes&quot; or &quot;children&quot; was expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ring or a torus says nothing of switches or NVLink domains, and is skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no topology in this file has switches or blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s topology.yaml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list of job %1 does not have as many nodes as NODES says; was its column cut short?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm&apos;s list of jobs (squeue)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet has no column &quot;%1&quot;; its columns are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose the two columns that name the devices at the ends of a cable, from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row without a device at each end is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row has a port but no device, and is given the device above it, as in a merged cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a table; expected columns that commas, semicolons or tabs separate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet seems to have no headings, so its first row is read as a cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cabling sheet (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this old NetBox export gives only database ids for the ends of its cables; export the cables from NetBox 3.3 or later, with Export &gt; All Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this NetBox export names ports but not their devices; export the cables again with Export &gt; All Data, which has the columns Device A and Device B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cable with only one end is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cable whose ends have different numbers of ports is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of cables from NetBox (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a PDU, patch panel or the like is not made a host or a switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a device without a name is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a device has the name of an earlier one and is left out; if they are in different sites, export one site at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list has no installed host or switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of devices, as NetBox writes it (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rack without a name is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the list has no installed rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of racks from NetBox (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cable is traced through patch panels, on the assumption that ports of one number are joined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cable enters a patch panel and cannot be traced to a device, so it is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cable shows what powers %1, so each is taken for a feed of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet gives no power panel for %1, so feeds of one name are taken for one feed, and the others for independent ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the power cables of %1 lead in a circle and reach no feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (lines %2 and %3 more)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (lines %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet holds more than %1 MiB, which is the most that can be read; split it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row whose status says that it is not installed is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row with only one value is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a speed cannot be read and counts as unknown; write it in bits a second, such as 400G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speeds without a unit are taken to be in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a power cable is left out, because the names do not show which end gives the power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rows put %1 in more than one rack or site; each name is taken for one device, in the first of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cable to a console port, a circuit or no device is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet has no installed cable between two devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The qos, tenants, jobs, service and spares at the end are an invented example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing runs here yet. To add a job, put lines like these at the end:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a tar archive, not text; unpack it and give the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a zip archive or an Office document, not text; unpack it, or save it as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file is compressed with something other than gzip; unpack it first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a PDF document, not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a picture, not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some bytes are not valid UTF-8, and were replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is not UTF-8, and was read as GB18030</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is not UTF-8, and was read as Western European text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a binary file, not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory to zip the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is changing the file; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds terminal escapes or bytes that are not text, which saving would change; save it as plain UTF-8 in an editor first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s encoding, %1, cannot hold the new text; save the file as UTF-8 in an editor first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have a decimal comma or a comma between thousands; write numbers with a decimal point and no groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; may have a decimal point or a point between thousands; write numbers without groups, or separate the cells with commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be a spreadsheet&apos;s day number or seconds; write times as 2026-09-21T14:13:20Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in &quot;%1&quot; either the day or the month may come first; write times as 2026-09-21T14:13:20Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row of results is cut short or damaged, and was skipped (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this test has no &quot;# Rank&quot; lines to say where it ran, so its bandwidth is held against neither other runs nor the line rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output of nccl-tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a log of nccl-tests with NCCL&apos;s messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no metric &quot;%1&quot;, so its rows were not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the header time,component,metric,value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row lacks its component or its metric, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a priority or a lane; the row was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a CSV of readings (time,component,metric,value)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a column is missing; expected the header job,rank,compute_ms,wait_ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row lacks its job or a whole number as its rank, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a CSV of rank timings (job,rank,compute_ms,wait_ms)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bad cells in all were skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row below this header holds a reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row has no value for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a possible value of %2 (%3), and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 2026-09-21T14:13:20Z or seconds since 1970; the row was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times without a zone are taken as UTC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these times are taken as seconds from a start, and the last as the time of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what the waiver is on, or no &quot;on&quot; at all for the whole cluster,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cluster&apos;s source has errors; correct them first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cluster&apos;s source no longer has this waiver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;waivers&quot; cannot be changed here without changing something else; edit the source by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a waiver needs a reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (the same mistake is in %2 places)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the first %1 of %2 warnings are shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading stopped after %1 errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this quote is never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is indented with a tab; YAML needs spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line marks a merge conflict that has not been resolved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a typographic quote; YAML needs straight ones: &quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a no-break or full-width space; YAML needs a plain one after the colon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a full-width colon; YAML needs &quot;:&quot; and a space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped this line, which looks like a shell prompt or a code fence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected text, but found the control character with code %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line is indented with no-break or full-width spaces; YAML needs plain ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this bracket is not closed, or something inside it needs quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a comma or a closing bracket before this; a value that holds &quot;: &quot; or a bracket needs quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this alias has no anchor (&quot;&amp;name&quot;) above it; text that starts with &quot;*&quot; needs quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid YAML (%1); check the indentation, and put quotes round a value that holds &quot;: &quot; or starts with a bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot;, with a space after the colon; if this line is a title or a remark, start it with &quot;#&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inside { } or [ ], a hostlist needs quotes: &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lists and maps are nested more than %1 deep here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a key, as in &quot;name: value&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this alias stands inside the value that it refers to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the aliases of this file stand for more than %1 values, which is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second YAML document starts here, but a file holds only one; look for a &quot;---&quot; or a wrong indentation before this point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is repeated: line %2 has it already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a map, or an alias of one, after &quot;&lt;&lt;&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than %1 MiB, which is the limit for YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys and values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1, but found %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 for &quot;%2&quot;, but found %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a single value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list, with &quot;- &quot; before each entry,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map, as in &quot;name: value&quot;,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a map with keys among %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;; expected one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected &quot;key: value&quot;, with a space after the colon, but found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comma ends this value, which makes &quot;%1&quot; an unknown key; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a value after &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is missing here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faultmap-graphviz is not beside the program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faultmap-graphviz cannot be started: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz did not finish in %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several hosts are called &quot;%1&quot;; give the full name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cluster has no host &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a code that Faultmap does not know</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>graphics engine exception</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bad memory address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped after a software fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cleanup after an earlier error or a killed job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>double-bit memory error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power controller breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power controller halted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory row remapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory row could not be remapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fell off the bus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>many single-bit memory errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contained memory error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uncontained memory error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>context switch timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GSP firmware timed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GSP firmware error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unrecovered memory error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the driver changed the recovery it asks for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workloads have more traffic than can be modelled: over %1 million flows, or over %2 million loads on links. Make the largest all-to-all groups smaller, or leave some jobs out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply is not an exporter&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply is cut short in the middle of a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read a PEM certificate from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection was refused; nothing listens there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host&apos;s name is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server closed the connection before its reply was complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no trusted TLS connection: %1; name a private authority with --ca-file or SSL_CERT_FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the request failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server refuses access (HTTP %1); check the token in FAULTMAP_TOKEN, or the URL&apos;s password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server answered HTTP %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server answered HTTP %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FAULTMAP_TOKEN holds a line break or another character that no token has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server redirects to %1, which is another origin; give that URL if you trust it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the server redirects more than %1 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply is over %1 MiB, which is the most that is read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no complete reply came within %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder is large, so only the newest %1 of its %2 files were read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder&apos;s files hold no readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no file in the folder has changed for over %1 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply&apos;s JSON is broken or cut short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reply is not a Prometheus server&apos;s; if this is an exporter, read it as one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this URL is a whole query, so it must give its own times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for the time asked, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a URL; write / ? # and @ in a password or a query as escapes, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a URL such as http://HOST:PORT or https://HOST/PATH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one GPU, as HOST/gpu0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one rail, or one leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cables between switches, as LEAF--SPINE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one NIC that has a cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one service, or one replica that decodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one storage system, or one egress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cluster has no job or service, so a drill has no boundary to test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the drill &quot;%1&quot; needs a target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the drill &quot;%1&quot; needs %2, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>priority %1 is lossy, so a pause does nothing; name a lossless one, as NIC@PRIORITY</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pairs are tried among feed, rack, risk_group, switch and egress; include one of those kinds (--kinds)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 pairs of %2 parts (%3), and the limit is %4 pairs; choose fewer kinds (--kinds), or fail one part (--fail) and sweep the others without pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no drill result %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is another program&apos;s database, not a Faultmap history; it was left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this history has format %1, from a newer release of Faultmap; this one reads format %2, and left it as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a file that can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file is damaged, or is not a Faultmap history; it was left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this history is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no snapshot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this history is damaged, and was left as it is; restore a copy, or move it away to start anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this history is locked by another program; try again when that has finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this history, or its folder, is read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this history cannot be opened; its folder may be read-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the disk is full; the history was left as it was</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this history cannot be used: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this history holds &quot;%1&quot;, which this release of Faultmap does not know; use a newer one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the two have nothing in common; if they are one cluster, give its hosts and switches aliases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one side is a scheduler&apos;s simplified tree, so only the presence of GPU hosts was checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cables in a fabric that the dump does not show were not checked (%1 in all)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dump shows nothing of the fabric of %1, so its cables were not checked (%2 in all); it is another subnet, or it is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>speeds that were only assumed were not compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the nearest possible sizes are %2 and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the nearest possible size is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; the nearest possible radix is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name the devices to correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no host or switch named &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>counters, to lay over the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cluster file is not imported; to refresh it, open it and then drop the dumps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
