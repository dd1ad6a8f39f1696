<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>CommandLine</name>
    <message>
        <source>A fresh dump of the fabric. Cables that it lacks or shows slower are observed faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 on a warning too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply the design rules, and exit with 1 if one finds an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cluster file, or a dump of the cabling. &apos;-&apos; is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs in each GPU host of an imported fabric. Default: one for each adapter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed of imported cables whose files give none, such as 400G.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its first group, in an imported device&apos;s name, is the rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cabling sheet&apos;s column, by heading or number. Roles: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The -o that squeue was given, if its output has no header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one training job over all idle GPU hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not like for like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare them as designs. The default for two cluster files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the cables that differ. The default if either is a dump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List every cable that differs and every job, not only %1 of each kind and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the table of the two designs as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow the CSV file to replace an input file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two designs, or a plan with a dump of its fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A design or the plan: a cluster file, or a file or folder that can be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was found, or another design; likewise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more; --all lists them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-hours lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk a year, from single failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without workloads the risk is unknown; --assume-job adds one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the missing and slower cables do to A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--cables lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as result %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result %1 was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this drill: host, gpu, rail, uplink, pfc, decode-overload or slow-storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --kind or --record: another target than the plan&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete result N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a result of this drill in NAME.faultmap.db, beside the cluster file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan acceptance drills, record their results and judge them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The jobs and services that were affected, or &quot;none&quot;. NAME=HARM says how badly: at_risk, slowed, disrupted or down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in what was affected from snapshot N, or the &quot;last&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads that you know were untouched, whatever the readings cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads that nobody watched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the fault was injected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether an alert fired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was done to recover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long recovery took: 4min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst change in step time: +25%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst change in p99 time to first token: 1.8x.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted, for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To inject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changed in %1. Wrote %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1. Wrote %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1. Wrote %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed %1. Wrote %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job to change. It is added if it is new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for a service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same for a tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a key, such as gpus, parallel.tp or replicas.NAME.rps. An empty value removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the job, service or tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add, change or remove a job, service or tenant, and keep the file&apos;s comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cluster file. &apos;-&apos; is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster file to write. &apos;-&apos; is standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X is dead: leaf3-0, gpu[01-04]/nic2, leaf1--spine1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X works at a share of its speed (50%), or at 200G.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X is dead for a time (10s), then back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X drops a share of packets (0.1%).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A share of operations through X take N times as long (5%x10).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X sends PFC pause for priority P, always or a share of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service or replica X is offered N times its load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The faults saved under NAME in the cluster file. Faults add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match counters to the cluster&apos;s parts, and say what is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prometheus text from dcgm-exporter or node_exporter, or a folder of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose the counters are that name no host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the counters were read that give no time, as 2026-03-03T04:10:00Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A YAML file that changes the checks&apos; limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters to lay over the cluster: files or folders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspect readings that no check judges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak bus bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of nccl-tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest reading is from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this rests on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[OPTIONS]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run a command. None needs a display.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a command&apos;s options and examples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faultmap shows how far a fault in a GPU cluster spreads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit codes: 0 done, whatever the impact; 1 a gate failed; 2 bad usage or input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1 --help&apos; says more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots deleted: %1. Left: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a snapshot in NAME.faultmap.db, beside the cluster file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot was not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as snapshot %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The findings of snapshot N, or of the &quot;last&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed between two snapshots, or between one and the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --compare: the limits that say what is cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete snapshots, by --keep, --older-than or both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --prune: the newest N stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --prune: only those older than this go: 30d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List, compare and prune the saved snapshots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no snapshot in %1. &apos;faultmap health --save&apos; saves one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot %1, of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What ran at the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further counters, with those of traffic: %1. --json lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters that rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 if more than N GPUs stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain every workload that is hit, not only the first %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which work some faults stop or slow, why, and what to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changed. %1 has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh this cluster file, and keep what its author wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device that a file describes, if it names none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write or refresh a cluster file from dumps, and say what was guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabling, inventory and scheduler files, or folders of them. &apos;-&apos; is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more of that kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2, line %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check a cluster and summarise it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It names no hardware and no running work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It describes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what a file is and what it holds, and run the checks that need no cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any file that Faultmap reads. &apos;-&apos; is standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read counters from a Prometheus server. A token is taken from FAULTMAP_TOKEN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read counters straight from an exporter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the server from this time: 2026-09-21T14:05Z, or 2h for two hours ago.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the server as of this time, instead of now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The certificates (PEM) to trust for https.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long a reply may take; 20s by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many GPUs. Default: 1024; rail-only 256, multi-plane 2048, nvl72 576.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports of a switch. Default: 64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a NIC and of a switch port. Default: 400G.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leaf&apos;s bandwidth down to its bandwidth up, such as 2 or 3:2. Default: 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most hosts in a rack. Default: 4; nvl72 18.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For multi-plane: 2, 4 or 8. Default: 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster&apos;s name. Default: the template and its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add invented tenants, jobs, a service, spares and QoS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow the output to replace a cluster file that was edited or imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a cluster file from a template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON instead of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow the output to replace an input file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written. Add -o FILE to save this placement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the cluster file with the new placement.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave these jobs, services, replicas or tenants where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move nothing onto these hosts or racks, such as drained ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propose a safer placement of jobs and replicas, and show what it costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;faultmap --help&apos; lists the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the N worst. The default is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show every failure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail only these kinds: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also fail every two feeds, racks, risk groups, switches and egresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 1 if any failure stops more than N GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write every failure to a CSV file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail every part in turn, and rank what each failure costs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more: see --top N or --all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before any further failure: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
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
        <source>Times/year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-hours/year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests/year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst first: each row is the failure of any one of its parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single points of failure: parts that alone stop a job or make a service shed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures of one part a year (&apos;failure_rates&apos; in the cluster file sets them)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain every cause, not only the first %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From counters and logs, say which part is at fault, who is hit and what to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters and logs, or folders of them.</source>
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
        <source>More causes (--all explains them)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hang, step by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a4 (the default), a3 or letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The views to draw, of %1. A PDF has all by default, other formats fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impact, health, tenant, job, rail, link-use, blast-radius, or a metric that --health read. By default impact, or health with --health.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Narrow the views to one job, service, tenant or pod.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host, job or rank (JOB:RANK) that Rails and Communicators open on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the views, with the impact of some faults, as PDF, SVG, PNG or DOT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write. Its extension gives the format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the acceptance report: the drills and their recorded results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a design review, an incident report or an acceptance report, as a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the counters and logs in this folder, again whenever they change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often to look: 30s by default for a server, and 2s for a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the window, with a choice of samples if no cluster is given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters, or a fresh dump of the fabric, to lay over it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
