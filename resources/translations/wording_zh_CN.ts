<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>TemplateWords</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2 groups of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2 separate networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from leaves to spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from spines to cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 within groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 between groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rail-optimized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top of rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dual ToR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rail-only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multi-plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dragonfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVL72</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leaf for each rail: the usual choice for training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short cables, but a leaf takes its rack along</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two leaves for each NIC: jobs outlive either</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewest switches: rails meet only inside hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate planes: two tiers reach much further</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meshed groups with no spines above them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>72 GPUs on one NVLink: for wide expert groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 for hosts and %3 for switches or storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 with %3, all invented</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drain %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consider shutting %2 down, as it does harm while up; simulate that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consider shutting %2 down, as they do harm while up; simulate that first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart %1 without %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart %1 in place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart %1 with the spare host %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart %1 with the spare hosts %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart %1 smaller, on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart %1 smaller, on the GPUs that are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold %1 until the repair: a restart would fail again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold %1 until the repair of %2, or find other hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume %1 from the last checkpoint, %3 back on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume %1 from the last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the checkpoints of %1 to other storage than %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle %1 to %3, and send the rest elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle %1, or send the requests elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a replica in place of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start replicas in place of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not restart replicas of %1: the model cannot be loaded from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell whoever has work on these hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in common: no host or switch has the same name or id in both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 extra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cable could be compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables: all %1 match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found at all: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not in the plan: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 port %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rack %1 loses power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>racks %1 lose power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes down too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 go down too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works at %2 of its speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 work at as little as %2 of their speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no front-end link, so its GPUs are out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have no front-end link, so their GPUs are out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have no link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses %2 instead, on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses %2 instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 use %2 instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no path from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no path for %4 flows, such as %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 links, such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>priority %1 is paused %3 of the time on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>priority %1 is paused on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is stuck behind the pause on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses too many packets to get through %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>routing takes %1 to go round the dead cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 as long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 as long, held up at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 as long, held up at %3, which it shares with %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute takes %1 as long, since %2 sets the pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resending lost packets adds %1 to the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rank is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 rank is left waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ranks are left waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its connections break, and do not come back without a restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its connections are silent for %1, longer than the %2 that they survive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it stalls for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, its %2 storage, has %3 of its bandwidth left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, its %2 storage, is dead or out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a step&apos;s data takes %1 as long to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writing a checkpoint %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replica %1 is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replicas %1 are down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replica %1 restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replicas %1 restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replica %1 runs at %2 of its speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replicas %1 run at as little as %2 of their speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1 replica is left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>load on the busiest %1 replica %2 → %3 of its capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a replica gets %1 its usual requests, and without &apos;rps&apos; it is unknown whether it copes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moving a request&apos;s KV cache takes %1 as long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 TTFT %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 TTFT %1 → unbounded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1</source>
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
        <source>Cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fabric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenants</source>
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
        <source>Spares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2 and %3: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ECMP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adaptive routing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst oversubscription %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for compute with no cable: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none listed, so faults of racks and power cannot be shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with GPUs and no work: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lists no job or service, so its risk is unknown, not zero. Give it the same workloads, or assume a job (--assume-job).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, this work stops or sheds with nothing failed: %2. Its figures of risk leave that out, and look better than they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a scheduler&apos;s simplified tree, so its switches and cables are not the real ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lists no part of these kinds, so the conclusion leaves them out on both sides: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not say enough to be checked for these rules, which %2 breaks: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither lists a job or a service, so their risk is unknown, not zero. Assume a job to see it (--assume-job).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They differ in size: A has %1 and B has %2. The table also gives switches and cables for each 1,000 GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They run different loads, on %1 in A and %2 in B, so harm is judged by its share of those. A larger job loses more for each GPU on any fabric: only the same load compares the fabrics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings of these jobs differ too, such as their step or checkpoints, so not every difference comes from the hardware: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They assume different failure rates for these kinds: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-hours are those of going back to a checkpoint and restarting after single failures, without the time spent slowed or waiting for a repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests lost are those in flight, and those dropped during a repair of %1 (a guess).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The assumed job is made up: it spans all idle GPU hosts, and has no checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A guessed rate has no published figure behind it; set your own under &apos;failure_rates&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slow %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (guessed rate)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the kinds that both list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each 1,000 GPUs at work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs hit by the worst single failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most requests/s dropped by a single failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single points of failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job interruptions a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk a year: GPU-hours lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk a year: requests lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with A, B adds %1, and does without %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with A, B adds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared with A, B does without %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B takes as many switches and cables as A, but not of the same tiers and speeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B takes the same hardware as A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B takes as many hosts, switches and cables as A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each 1,000 GPUs at work: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What that does to the risk is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their risks cannot be compared, since some work stops or sheds with nothing failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B loses %1 fewer GPU-hours a year (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B loses %1 more GPU-hours a year (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both lose %1 GPU-hours a year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B has %1 fewer job interruptions a year (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B has %1 more job interruptions a year (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both have %1 job interruptions a year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU-hours lost cannot be compared, since a job has no checkpoint interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B loses %1 fewer requests a year (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B loses %1 more requests a year (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both lose %1 requests a year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The requests lost cannot be compared, since a service does not state its rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their risks cannot be compared, since one trains and the other serves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stops %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hits no GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slows %1 by %2 without a stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slows %1 without a stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In B the worst %1 failure %2; in A it %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %3 the worst %1 failure %2; %4 has no such part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst %1 failure drops %2 requests/s in B, and %3 in A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind by kind, no worst failure is clearly better or worse in B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each GPU has %1 of bandwidth in B, and %2 in A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst oversubscription is %1 in B, and %2 in A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With nothing failed, congestion stretches a job&apos;s traffic up to %1 in B, and %2 in A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clears %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adds %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keeps %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the violations of rules, B %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU-hours differ most in %1 failures: %2 a year in B, and %3 in A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The requests differ most in %1 failures: %2 a year in B, and %3 in A.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each 1,000 GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch ports in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bandwidth for each GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs of job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time between interruptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Productive time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work, with the %1 largest of %2 jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs at work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst healthy stretch of any job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violations of the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 waived)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the rules that could be checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✓ better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>✗ worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>B is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not like for like</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adaptive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk groups</source>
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
        <source>NVLink domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage egresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Management switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host to leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaf to spine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spine to core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within a tier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oversubscription at the leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oversubscription at the spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 group of rank %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage traffic of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>management</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>congestion notices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose %1 of bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uplinks left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oversubscription</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the other faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job is made up, over all idle GPU hosts. Real jobs will differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication takes a tenth of the step (no &apos;comm&apos; is given).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step takes %1 (no &apos;step&apos; is given).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A restart takes %1 (no &apos;restart&apos; is given).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connections survive %1 of silence (no &apos;retry_window&apos; is given).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routing goes round a dead cable in %1 (no &apos;convergence&apos; is given).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving to another NIC takes a restart (no &apos;nic_failover&apos;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work that a stop loses is unknown (no checkpoint interval is given).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A replica spends %1 of its time communicating (no &apos;comm&apos; is given).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request figures are unknown where &apos;rps&apos;, &apos;request_time&apos; or &apos;ttft_p99&apos; is not given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority %1 is lossless and carries all traffic (no &apos;qos&apos; is given).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What packet loss costs comes from one published training test, and is a rough guide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ECMP spreads traffic evenly. Hash collisions make real figures worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster lists no job or service, so harm to work cannot be shown. Add them to the cluster file, or assume a job (--assume-job).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cabling is approximate: one switch here may stand for many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;comm&apos; gives no time for its %2, so a slower network shows no cost there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: even without faults its %2 is congested: %5 is offered %6 its capacity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: even without faults its %2 is congested, by %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: even without faults its %2 has no path from %3 to %4. Check the cabling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: even without faults its %2 has no path. Check the cabling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: its %2 now takes a longer path. Routing that only goes up and then down would cut it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: even without faults it is offered as many requests as it can serve, or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority %6 is lossy, so a pause on it does nothing. Check the priority, and &apos;qos&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;comm&apos; adds up to %6 its step and leaves no time for compute, so a slow GPU shows no cost. Check &apos;comm&apos; and &apos;step&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Likewise %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: the fault escaped its boundary, to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: the harm was worse than predicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete: not every workload was observed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incomplete: what was affected was never stated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unconfirmed: nothing escaped, but not all that was predicted was seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: the boundary held, but no alert fired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date: the boundary held, but the design has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed: the boundary held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was hit worse than predicted: &quot;%2&quot;, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step time changed by %1, where %2 was predicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The p99 changed by %1, where %2 was predicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted, but not seen: %1. Check that the fault took, and that the work was running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How badly was not recorded, and so not checked, for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether an alert fired was not recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No alert fired: a real fault of this kind would go unnoticed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster no longer has %1. Run the drill again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The design has changed, and with it the prediction for %1. Run the drill again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled in from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>snapshot %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Injected by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>did not fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step time or p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The readings show no fault. Check that they were taken while %1 had one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The readings point to %2, and the target is %1. Check that they are of this drill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not observed, so perhaps affected: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result %1, recorded %2, on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the power of %1 from its BMC, without draining it. The password is taken from IPMI_PASSWORD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power %1 on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it has booted and passed its checks, return it to the scheduler. With Slurm:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make DCGM report Xid 79, &quot;fallen off the bus&quot;, for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That stops no work, so bar the GPU to new processes and kill those that use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the GPU again, and restart DCGM so that it forgets the error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the power of %1 at its PDU, on every power supply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power %1 on, and wait until all its links are up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the NIC of %1 down on every host, over the management network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring the NICs up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On InfiniBand, disable the ports of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On InfiniBand, enable the ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Ethernet, shut the ports of %1 down. With SONiC:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Ethernet, start the ports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 pause priority %2 for %3 of the time, with a traffic generator in its place or with pfc_gen.py from sonic-mgmt. Check on the switch that the pause frames arrive, since a NIC may filter them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the pause frames, and check that the switch&apos;s PFC counters stand still.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the load on %1 to %2 its usual %3 requests a second, with requests like its real ones. URL is its own endpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the load on %1 to %2 its usual rate. URL is its own endpoint, and RATE the requests a second to add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the load with Ctrl+C, and wait until no requests are queued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On each server behind %1, limit reads and writes to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RDMA passes tc by. For such storage, use its own limiter instead, such as Lustre&apos;s TBF policy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the limits on each server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows that a dead host stops only the work on it, and how long that takes to come back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows that one dead GPU is noticed, and stops only the work that uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows which work moves to the other rails, which restarts, and that the rest goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows that routing avoids a lost uplink before connections break, and who pays for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows how far pause frames climb from one NIC, and that other priorities go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows what an overloaded decoder does to its service&apos;s p99, and that it stays there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows whose steps, checkpoints or first tokens wait for slow storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has no qos, so RoCE with priority 3 lossless is assumed; on InfiniBand, leave this drill out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no job or service, so there is no boundary to test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No workload has a compute NIC with a cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No leaf that carries work has a cable to another switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fabric is InfiniBand, which has no PFC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No workload uses the fabric on a lossless priority.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No service has a replica that decodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No job or service names a storage system.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, step time %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, p99 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every workload is hit, so this drill tests only how badly, and the recovery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody should notice. Must be untouched: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be untouched: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No drill applies, so nothing has been tested.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills planned: %1. None has been run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills passed: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not settled: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not run: %1.</source>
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
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted to be hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be untouched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rail failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uplink failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PFC storm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decode overload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed: escaped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed: worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>incomplete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unconfirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed: no alert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untouched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degraded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sheds requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faultmap runs none of these commands. They disrupt real work: agree on a time with its owners, check each name, and set the variables in capitals first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (rank %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 timed out waiting for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 ranks timed out waiting for %3, among them %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not time out in %3, although another rank did: it is the one that was waited for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not time out in %3, although %2 ranks did: they were probably waiting for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 ranks failed, which points to their program or to what they share. The first was %1: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost touch with another rank: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 ranks lost touch with others, among them %1: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not reach %5. The fault is usually at that end, or on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 ranks got no answer; %1 could not reach %5. The fault is usually at that end, or on the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NCCL saw a port fail at %1: %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>collective %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a collective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the watchdog reports a storm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the watchdog&apos;s count of storms rose by %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the watchdog&apos;s count of storms rose by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pause frames in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pause frames between two readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of pause between two readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sends pause on priority %3: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sends pause: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes pause on: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is paused by the far end of its link: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 That can stop the link for up to %2 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 KB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 of the packets are marked with ECN; the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, the queue peaked at %2, over its kmax of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, the queue peaked at %2, over its xoff of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seems to carry %2 on a link of %3, so the readings&apos; times or units, or the cable&apos;s speed, are wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 carries %2, while the median of its switch&apos;s uplinks is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has new memory errors that ECC could not correct; rows remapped for them rose by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has new memory errors that ECC could not correct; their count rose by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed to remap a faulty row of its memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is lost: its driver cannot reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a reset or a restart, by its driver&apos;s word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a PCIe link of x%2; its peers have x%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is busy at PCIe generation %2; its busy peers are at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exporter of %1 does not answer (%4), so its readings are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exporter %1 does not answer, so its readings are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is down or cut off: none of its exporters answers, and it has no fresh reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log of %1 shows trouble in the host: %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 rose by %3 in %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 rose by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2: %3, since an unknown time. A second reading would tell whether it is rising.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, the counter of %2 is saturated at %3, and shows no new errors until it is cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The KV cache of %1 is %2 full; nothing says whether requests are waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The KV cache of %1 is %2 full, and requests are waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took %2 to the first token at p99 in the last %4; its target is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 to the first token at p99; its target is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, FEC corrected %2 errors in %5, against %3 on a usual link. Plan to replace the cable or its optics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, FEC corrected %2 more errors, against %3 on a usual link. Plan to replace the cable or its optics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 receives too little light on lane %4: %2, where the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 receives too little light: %2, where the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 receives too much light on lane %4: %2, where the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 receives too much light: %2, where the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is up, but receives no light on lane %4, which is a fault if that lane is in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 receives no light on lane %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 receives no light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port %2 of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (priority %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at %2; the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is busy but runs at %2; its busy peers run at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is slowed by its driver because of heat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in hardware slowdown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in hardware slowdown because of heat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in hardware slowdown because of a power brake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cabled, but its link is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is down, which is a fault if it should have a cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs at %2 instead of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It runs at %2; its busy peers run at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It runs at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reached a bus bandwidth of %2, which is %4 of the %3 of the best like run at that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reached a bus bandwidth of %2, which is %4 of the line rate of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gave wrong results: data was corrupted in a GPU or on its way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 did not finish: it hung or failed, or its output is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step time of %1 varies by %4: it is %3 on average, give or take %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 computes for %2 a step against a median of %3, and waits least: the other ranks wait for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 computes for %2 a step against a median of %3. The ranks&apos; waiting times would tell whether it holds up the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host must be restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU must be reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look it up in NVIDIA&apos;s Xid catalog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is usually the application&apos;s fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is no fault by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By itself it calls for no action; watch for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The application that it hit must be restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has been restarted since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An NVSwitch, %1, logged the fatal error SXid %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An NVSwitch, %1, logged SXid %2, which is not fatal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 logged Xid %2: %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 logged Xid %2 on %5 lines: %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink %2 of %1 is down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has NVLinks that are down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last Xid of %1 was %2, at an unknown time: %3. Its kernel log tells when, and what came before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dead: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %3 speed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slow, the worst at %3: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 alive but unlinked: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 of its uplink capacity left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 short of uplinks, the worst with %2 left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uplink capacity %1 in all; worst oversubscription %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uplink capacity %1 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %3 of full bandwidth: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority %1 paused on %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority %1 paused on %2 links, starting with %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has one feed left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have one feed left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only the %2 feeds that it needs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have only the %2 feeds that they need</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has one cable left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have one cable left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has uplinks to only one switch left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 each have uplinks to only one switch left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the last %2 replica of its service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are the last %2 replicas of their services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the assumed job is hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the only service is hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the only job is hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 workloads hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>harm to work is unknown, since no job or service is listed: assume a job to see it (--assume-job)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every listed job and service runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the assumed job runs on, but real jobs may differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no listed job or service is hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>redundancy is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>see the warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dropped requests unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unlinked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 critical finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 critical findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 remarks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 suspect reading that no check judges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 suspect readings that no check judges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No findings in what was checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 rose by as much as %3 (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2: up to %3, since an unknown time (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %4: the file does not say which host it is from. Name it after the host, or give --host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2: the cluster has no host of that name or alias.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2: several hosts have that name. Use the full one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %3 on %2: the cluster has no such GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %3 on %2: the cluster file has other PCI addresses for that host&apos;s GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %3 on %2: no NIC there has that name or alias.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %3 on %2: virtual interfaces, which have no cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %3 in %4: the cluster has no switch of that name, alias or GUID. If the file names none, name it after the switch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %3 on %2: the cluster file does not say which cable is at that port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %3: no part has that GUID or LID among its &quot;ids&quot; in the cluster file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %3 in %4: nothing says where that rank runs. Add the job&apos;s log with NCCL_DEBUG=INFO, or the job to the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %3 in %4: no one job, service or replica fits that name or host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %3 in %4: the cluster has no one part of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Xid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SXid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>watchdog timeout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>network error %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trouble in the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The readings of %1 were placed by their file&apos;s path, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readings were matched to %1 by position, since no NIC is called %2. Give the NICs aliases to be sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports of %1, such as %2, were matched to cables in order. Name the cables&apos; ports to be sure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks such as %2 were taken to be those of %1, the only job that they fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 part is missing from the latest readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 parts are missing from the latest readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 finding on a device that matched nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 findings on devices that matched nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No evidence: no reading matches a part of this cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No evidence: no check has a reading to judge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster has no GPUs or cables to check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked %1; the rest is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a device without a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest readings leave out %1, last seen up to %2 earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest readings leave out %1, which earlier ones had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no readings of %1, although others in the same host have some. A device that has fallen off the bus looks like this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no readings from %1. It may be down, or left out of the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no readings from %1. They may be down, or left out of the files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They name no host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They were taken at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They run from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks run, with how many devices each judged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks that had nothing to go on: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read, but judged by no check: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read: %1, such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 other series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 other series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>healthy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>info</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>critical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU throttled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Xid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe downgraded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link flapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>symbol errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FEC trend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optical power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PFC pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ECN marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queue depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ECMP imbalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>low bus bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>straggler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>collective failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow first token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV cache full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU clock events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU utilisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU engine activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>last Xid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>double-bit ECC errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows remapped after uncorrectable errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row remapping failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink flit CRC errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink data CRC errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink replays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink recoveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>interface up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carrier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>times the link went down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>receive errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>discarded packets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>transmit wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PFC pause sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PFC pause received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU needs a reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensor core activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>single-bit ECC errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>greatest PCIe width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCIe generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>greatest PCIe generation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>packets sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>packets received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate of sending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rate of receiving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>packets discarded on receipt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pause frames sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pause frames received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pause storm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pause storms detected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>packets marked with ECN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>congestion notifications sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>congestion notifications received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peak queue depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link error recoveries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link integrity errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>errors corrected by FEC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>errors that FEC could not correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bit error rate before FEC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bit error rate after FEC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the module&apos;s lower limit of light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the module&apos;s upper limit of light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>module temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FLOPs a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peak FLOPS of a GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>message size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bus bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requests running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requests waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV cache in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prefix cache hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prompt tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time to first token, in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time of requests, in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requests finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>generated tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 time to first token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 time between tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exporter up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 dBm</source>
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
        <source>new</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From snapshot %1 (%2) to snapshot %3 (%4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings: %1 new, %2 changed, %3 gone without data, %4 cleared, %5 the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing shows that this is fixed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No longer so: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Before (%2): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, priority or lane %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 rose by at least %3; the counter was reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 rose by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (observed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These figures come from a fluid model, not from measurement. Hash collisions, queues, congestion control and latency are left out, so ECMP figures are a best case. Workloads that share a link always collide, which is a worst case. A lost NIC&apos;s traffic all moves to one neighbour, though a library may spread it wider. Time to first token is estimated from a single queue. Writing checkpoints puts no load on the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tokens/s lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot write checkpoints, so a crash would lose more and more work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalls for %1, then runs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops: its GPU is dead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops: all its GPUs are dead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops: one of its GPUs is dead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops: %1 of its GPUs are dead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops: an NVLink domain that it needs is dead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops: some of its traffic has no path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops: its traffic is stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops: it cannot read its dataset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops: it cannot write the checkpoints that it requires.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts in place, then runs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts with the spare %1 in place of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts with the spares %1 in place of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restarts smaller, on %1 of its %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays down until the repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU-hours lost are unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 GPU-hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going back to the checkpoint costs %1, on top of the wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going back to the checkpoint costs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aborts: its connections break.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Members</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1; needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PCI address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adapters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busiest link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, port %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>carries no transit traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Egresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy p99 TTFT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 requests/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV shard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoints to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lossless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watchdog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 request/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 requests/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clears %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses less when %1 fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changes places with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the same GPUs, ranks reordered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule warnings</source>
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
        <source>GPUs stopped a year, of work with no known cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst rack, feed or group: GPUs stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst rack, feed or group: requests/s dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic that leaves its leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic across cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst healthy stretch of a job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst healthy stretch of a service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Healthy stretch of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 pool of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays for %2, which is to be kept where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays for %2: no equal hosts or order of ranks were found that would clear it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays for %2: the best move found would slow %3 even without a fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays for %2: the best move found would add a violation of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays for %2: the search reached its limit before trying it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no jobs or services to place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 violation remains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 violations remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No move was found that clears a violation or lowers the risk noticeably.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving work on %1 lowers the yearly risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving work on %1 clears 1 violation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving work on %1 clears %2 violations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In exchange, a yearly risk rises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No healthy stretch gets worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spares are exchanged one for one: work goes to %1, and %2 will be spare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search reached its limit. Placing the result again may find more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These need other hardware or settings, not a move: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cabling is approximate, and so are the stretch and the traffic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost of stopping a job without a checkpoint, or a service without rates, is unknown. Such work is judged by how often it stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 go down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 restarts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sheds requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shed requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lose capacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 run up to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stalls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is degraded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are degraded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot write checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot load its model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot load their model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its cost has not been worked out: open the scenario, %1, to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPU-hours lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, harm to work is unknown, since no job or service is listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1: %2. Harm to work is unknown, since no job or service is listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, none of the work listed today is worse off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1, %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model takes the cabling as given, and can only show the next failure there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model follows the cluster&apos;s QoS, and can only show what congestion there may lead to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has no queues, and can only show what congestion may lead to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model cannot show what this costs, since the file has no part to put a fault on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no fault at all, the traffic of this work takes up to %1 as long as on a free fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All training since the start is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only one feed, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have only one feed, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a second feed that can carry the rack alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs every one of its feeds, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 need every one of their feeds, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a feed, or lighten the rack until it needs one fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cables of %1 and %2 are crossed: they land on %3 and %4, and those of the pod&apos;s other hosts the other way round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the two cables at the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On another rail&apos;s leaf than the same NIC of the pod&apos;s other hosts: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cable of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cable at %1, though its peers have %3 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %2 at %1, though its peers have %3 there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the cable, its transceivers and the device at each end, and connect what is absent. If the design means it, waive this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The groups of %1 are joined by %2, and most other pairs of groups by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 cables that its peers have inside their group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 each have %2 of the %3 cables that their peers have inside their group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 of the %3 uplinks that its peers have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 each have %2 of the %3 uplinks that their peers have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The missing ones lead to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs at %2, and its peers at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 run at %2, and their peers at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat or replace the cable and its transceivers, and check the speed and width that both ports are set to.</source>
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
        <source>storage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The priorities of %1 traffic map to one queue, TC %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each of these priorities a &quot;tc&quot; of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority %2 carries %1 traffic, so a burst of one delays the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each class a priority and a TC of its own, under &quot;classes&quot; in &quot;qos&quot;. Training and storage are both taken to have priority 3 unless the file says otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lossless priority %1 pauses at %2, but ECN marks every packet only at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lossless priority %1 pauses at %2, and has no ECN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set &quot;kmin&quot; and &quot;kmax&quot; well below %1, so that senders slow down before the switch has to pause them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority %2 is lossless on %1, but lossy on a neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority %2 is lossy on %1, but lossless on a neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PFC watchdog is on at %1, but off at a neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PFC watchdog is off at %1, but on at a neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %3 of priority %2 is %4 on %1, but %5 on a neighbour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CNP has priority %1, as %2 traffic does, so congestion notices wait behind data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give CNP a priority of its own, usually 6, and serve it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The critical tenants %1 share lossless priority %2, and there is no PFC watchdog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the PFC watchdog on (&quot;watchdog&quot; in &quot;qos&quot;), or give each critical tenant&apos;s work a &quot;priority&quot; of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give both ends of each cable the same PFC and ECN settings. Only the first difference is named, and a device&apos;s own &quot;qos&quot; inherits nothing from the cluster&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has no &quot;qos&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no job is listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no service is listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no job or service has a tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cable is listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the racks are not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the racks&apos; feeds are not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the &quot;rps&quot; of the service or of its replicas is not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the &quot;kv&quot; of the decode replicas is not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where checkpoints go is not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the priority of CNP is not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the &quot;xoff&quot; or &quot;kmax&quot; of a lossless priority is not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are too few peers to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cabling is approximate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is known of an assumed job&apos;s checkpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rails on one leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicas in one rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes share a queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One checkpoint egress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One KV shard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical tenants share a priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CNP shares a queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PFC before ECN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS mismatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow convergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No spare feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor parallelism leaves NVLink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experts span groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No headroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miscabled rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 rules pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No violation found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No open violation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 rules not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 rules checked only in part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked for %2: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, for %3: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waiver of %1 matches no violation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waiver of %1 on %2 matches no violation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, a host of %2, has all its compute NICs on one switch, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, hosts of %2, each have all their compute NICs on one switch: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cable each host&apos;s NICs to two switches or more, by rail or to a dual-ToR pair, or move the job to hosts that are cabled so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %2 replica of %1 has a GPU in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each of %1, every %2 replica has a GPU in the same rack: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move at least one replica wholly to another rack. &quot;faultmap place&quot; proposes a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpoints of %2 go to %1, which has only one egress, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checkpoints of %2 go to %1, which have only one egress each: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a second egress, in another rack and on another switch, or write the checkpoints to a storage system that has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All decode replicas of %1 keep their KV cache on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each of %1, all decode replicas keep their KV cache on one shard: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal the decode replicas over two KV shards or more, with their &quot;kv&quot; key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Routing takes %1 to get round a dead cable or switch, but the connections of %2 break after %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring &quot;convergence&quot; below %1, with BFD or fast reroute, or raise &quot;retry_window&quot; above %2, with NCCL_IB_TIMEOUT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor-parallel groups of %1 span NVLink domains, on %2, so their traffic takes the fabric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a tp that divides the job&apos;s GPUs in each NVLink domain, keep tp first in &quot;order&quot;, and list the hosts of one domain together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert groups of %1 cross Dragonfly groups, on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert groups of %1, on %2, cross spine uplinks that are oversubscribed %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert groups of %1, on %2, cross leaf uplinks that are oversubscribed %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep each ep group below that tier, by moving the job or lowering ep, or add uplinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep each ep group inside one Dragonfly group, by moving the job or lowering ep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has only one %2 replica.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have only one %2 replica each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a second replica, in another rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without its largest %2 replica, %1 can take %3 of the %4 that it is offered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of %1 sheds requests without its largest %2 replica.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add replicas until the pool carries its load without the largest, or lower the load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs on %2 and has no checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 run on %2 and have no checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scheduler does not know of checkpoints. Where a job writes them, say so with its &quot;checkpoint&quot; key; where it does not, make it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write checkpoints, and say so with the job&apos;s &quot;checkpoint&quot; key. &quot;faultmap sweep&quot; gives the best interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serves, but its KV transfer is disturbed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serves as before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 serves again once it has restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 serve again once they have restarted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays down until repaired or replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stay down until repaired or replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serves nothing: %1 dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serves nothing: every request is dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether it drops requests is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drops %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 restarting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 request in flight lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 requests in flight lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 TTFT grows without bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99 TTFT %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot load its model, so a replica that stops cannot start again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step time of %1 was not measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step of %1 was measured at %2; the model expects the faults to stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step of %1 takes %2. Give the job its healthy step in the cluster file to check the model&apos;s prediction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step of %1 takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step of %1 takes %2; the model predicts %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step of %1 takes %2; the model predicts %3 with the faults, and %4 without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It is %2 slower than the model explains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It takes %2 less than predicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The two agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute takes %1 and exposed communication %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute takes %1, exposed communication %2, and waiting for slower ranks %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 So much communication points to the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Look at the slowest ranks before the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MFU is %1, which is poor: 40 to 48% is usual. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MFU is %1, under the usual 40 to 48%. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MFU is %1, which is usual. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MFU is %1, above the usual 40 to 48%. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MFU is %1, which is excellent. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MFU would be %1, which cannot be: check step_flops, and give peak_flops for the job&apos;s precision. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak is %1 × %2 TFLOPS.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak is %1 × %2 TFLOPS, that of %3 at 16 bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither the tensor cores (active %1 of the time) nor memory (%2) is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute is bound by the tensor cores: they are active %1 of the time, and memory %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute is bound by memory: it is active %2 of the time, and the tensor cores %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test on %1 ranks at %2 fits a time of %3 µs + size / %4 GB/s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Latency rules below %2, and bandwidth above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Latency rules at the job&apos;s message size of %3, and up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Bandwidth rules at the job&apos;s message size of %3, and down to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2 (up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2 (down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 These move with the spikes: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 To see what moves with the spikes, add counters read at least six times in that period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 No counter that was read in that period moves with the spikes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step time spiked in %1 of %2 steps, to as much as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For its MFU, add a peak_flops row for the job: its GPUs&apos; peak is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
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
        <source>Faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unaffected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redundancy lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do</source>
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
        <source>over %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>may shed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restarting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 + %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any two of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>harm to work unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no listed work hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no further harm to listed work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>work at risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a service suffers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 stops GPUs or drops requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stop GPUs or drop requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 slows work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slow work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 puts work at risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 put work at risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 hits no listed work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hit no listed work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 adds no harm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 add no harm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no checkpoint interval, so the work that it loses is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its productive share is unknown, since its checkpoint has no &apos;takes&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 productive with a checkpoint every %2, which is about the best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 productive with a checkpoint every %2; the best is every %3, for %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the cluster file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a guess</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>published: 262 in 54 days among 16,384 (Llama 3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>published: 1 in 25,000 a day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>published: 0.051% a month (Alibaba HPN)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was tried, since the cluster has no part of these kinds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 single failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 single failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tried %1, but their harm to work is unknown, since no job or service is listed: assume a job to see it (--assume-job).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst is the %3 %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst is any %3 of %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no two feeds, racks, risk groups, switches or egresses to try together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the pairs tried (%1), none stops or sheds what neither part does alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the pairs tried (%2), %1 stops or sheds what neither part does alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the pairs tried (%2), %1 stop or shed what neither part does alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work without a tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (critical)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none among the parts tried</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none that is certain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Hitting all its work at once: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Unknown, for lack of request rates: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Workloads that stop or shed from the start: %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: down from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: restarts from the start, which hides other restarts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: not interrupted by the failures tried, at these rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: interrupted every %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: interrupted every %2 by the failures counted here alone. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The yearly risk is unknown, since no job or service is listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unknown number of GPU-hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an unknown number of requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These single failures cost %1 a year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs and requests a second include the faults in force. Who is hit, single points of failure and risk count only what a failure adds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU-hours are those of going back to a checkpoint and restarting, without the time spent slowed or waiting for a repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only some kinds of part were failed. The others may do worse, and add to the risk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>feed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 feeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>risk group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 risk groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 NICs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVLink domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 NVLink domains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>storage system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 storage systems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>egress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 egresses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 services</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 priorities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>spine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 spines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>management switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 management switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>front-end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>serving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>prefill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>decode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tp all-reduce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cp ring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ep all-to-all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dp all-reduce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pipeline traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>traffic inside a replica</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dataset reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dataset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ok</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shedding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 down for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 losing %2 of packets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 as slow for %3 of operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pausing priority %2, %3 of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pausing priority %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2 load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has lost all its GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has lost its links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rack %1 is down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs overheat across %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs are short of power across %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs are throttled across %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ports are paused at %1, by a sender that is not in the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic is congested at %1, for a reason that is not in the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks cannot reach each other at %1, for a reason that is not in the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collectives time out in %1, for a reason that is not in the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is slow to answer, for a reason that is not in the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps of %1 are uneven, for a reason that is not in the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collective test falls short at %1, for a reason that is not in the files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 overheats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is short of power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is throttled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs below its speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in trouble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reports Xid %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has memory errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a slow PCIe link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has NVLink errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exporter on %1 does not answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 flaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a bad signal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets no light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets too little or too much light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drops packets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sends PFC pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 carries more than its share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a straggler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The KV cache of %1 is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds up a collective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank on %1 failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many ranks of %1 failed alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost its port while a job ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a finding (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The links of %1 fail together (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>priority %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only victims were seen. This is where they meet, and need not be what is at fault.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The port that sends pause is the source; those that are paused are its victims.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It computes longest and waits least, so the other ranks wait for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others timed out and it did not, so it may never have joined the collective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the first rank of its job to fail, and no hardware finding explains that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That points to the program, and no hardware finding explains it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first serious Xid in a host counts; the rest follows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exporter keeps the last Xid after a recovery, so this one may be old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host itself still answers, but what this exporter reads is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters cannot tell a cable from the modules and ports at its ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One fault at %1 explains the findings on %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing confirms or contradicts it on %1, for lack of readings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault at %1 would look the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is also missing from its host&apos;s counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add replicas beside %1, or limit the length and number of its requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread the flows that cross %1: use more queue pairs, or adaptive routing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With Slurm, drain %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With Kubernetes, cordon %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until it is mended, start jobs without %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the power and the console of %1; restart or replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 still answers: check its ports&apos; settings and its log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a change to the switches or the NICs of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the power and the console of %1 through its BMC.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the kernel log of %1, then restart it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the power, the cooling and the management network of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the exporter on %1, and collect again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the memory and the stuck tasks of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the cooling of %1: fans, airflow or coolant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the power supply and the power limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart the application on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a bug report on %1 for the vendor, before any reset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once it is drained, restart the host: a reset cannot reach %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reseat %1 and its riser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the NVLinks of %1, and Fabric Manager&apos;s log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once it is drained, reset %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find out why %1 cannot take in its traffic: look at its PCIe link, driver and firmware. Shutting its switch port ends the storm at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the buffers and the PFC settings of %1, and at what it sends to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on the switches&apos; PFC watchdog, so that one port cannot stall the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the first error in the log of %1, and look for a recent change to its code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the clock, the host&apos;s load and the input of %1 with those of its peers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the job is restarted, see what the process on %1 is doing, or why it ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at what the links of %1 share: its temperature, its firmware and its settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that both ends of %1 agree on PFC, MTU and buffers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan to replace the cable and the modules of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean and reseat the cable of %1 at both ends; replace it if that does not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work through the steps for a hang, and collect what they lack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect the PFC counters of every switch and NIC twice, to find who sends pause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the load of %1 with its capacity, and collect its hosts&apos; counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect each rank&apos;s compute and wait times, and the counters of the hosts of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the test again on each half of its hosts, and collect their counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the job&apos;s hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect the kernel log of %1. One without any Xid rules this out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, look for a data loader that was killed or is stuck on storage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect the log of every rank, with NCCL&apos;s own lines turned on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect the NICs&apos; counters of %1 twice, a minute apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drops requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 drop requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is slowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are slowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is affected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are affected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are at risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>harm to work is unknown, since none is listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>across %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tenant %1 only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1 were checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 were checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>devices that matched nothing have findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the latest readings leave out %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some readings deserve a look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are %1 more causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cause found in what was checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (likely)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (possibly)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with the simulated faults, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more findings, on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>QoS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>communicator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosses tenants: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who uses it is unknown, since no job or service is listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No listed job or service uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant %1 only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>possible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware Xids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host and its data loader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NCCL log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PFC, discards and links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not taken for a cause: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs show that %1 stopped. The impact leaves that out, since no part was seen to fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No host answers at all. Check the collector&apos;s own network first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched nothing: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the cluster file: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
