<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>ImportWords</name>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SampleWords</name>
    <message>
        <source>A dead leaf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eight links go down at once, and one switch explains them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A GPU off the bus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A job hangs: 127 ranks time out, and a kernel log says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pause storm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fifteen NICs are paused, and the one that sends pause is to blame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A straggler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps take 30% longer, and the rank that waits least is the slow one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two faults at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hot GPU and a dead leaf have nothing to do with each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>256 GPUs on RoCE rails, with two jobs and two services.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1,024 GPUs with power feeds, storage, four tenants and spares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate prefill and decode pools, with KV shards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Dragonfly of five groups with two mixture-of-experts jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four NVL72 racks, for training and inference.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ActivityIndicator</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::AssumptionsPage</name>
    <message>
        <source>This is not a regular expression: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put brackets round the part of the name that is the rack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spee&amp;d of cables that have none:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rack pattern:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a speed above zero with its unit, such as 400G.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A speed that a file gives is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A regular expression. What its first group matches in a device&apos;s name is the rack: ^(r\d+)- puts r12-gpu03 in rack r12.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::Banner</name>
    <message>
        <source>Faults in force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click or a drag chooses hosts for the form.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file does not say what runs here, so the harm to work is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assume one job over all GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click any part to fail it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a part to inspect it; right-click for faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or try:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Observed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore all (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::CablingPanel</name>
    <message>
        <source>No dump is open. File &gt; Lay a Dump Over compares one with this cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the dump</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::Canvas</name>
    <message>
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys move from part to part, Enter acts on one, and Shift with an arrow key pans.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ChartsPanel</name>
    <message>
        <source>%1, on %2,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %4 ranks read, rank %1 computes longest: %2 against a median of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 holds up the others: it computes for %2 against a median of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%5 ranks hold up the others. Rank %1 is the slowest: it computes for %2 against a median of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2 parts of its kind. The band holds the middle 80% of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no readings of %1. Add its counters, or choose another part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This counter of %1 is drawn as a rate, which takes two readings at different times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No part like %1 has this reading to compare it with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2 other GPUs of %3. The band holds the middle 80% of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Each counts with the worst reading in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Add later readings, or watch a source, to see it change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add counters to chart a part&apos;s history, rank timings to find a straggler, or step times to see what slows a job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a GPU, a NIC, a cable, a host or a switch to see its history.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To find a straggler, add a CSV with the header job,rank,compute_ms,wait_ms and a row for each rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see what slows a job, add a CSV with the header time,component,metric,value and a row for each step, with the job&apos;s name and the metric step_time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counter that was read in this period moves with the step time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To line counters up with the steps, add some that were read at least six times in this period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 moves with the step time (correlation %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 follows the step time no more than chance would (correlation %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ColouringBox</name>
    <message>
        <source>Colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>link use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blast radius</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ColumnsDialog</name>
    <message>
        <source>&amp;From device:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From &amp;port:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;To device:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To po&amp;rt:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From r&amp;ack:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To rac&amp;k:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Columns of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is not a table of two or more columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each row is one cable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the columns of the devices at both ends. The others can be left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is chosen twice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::CompareDialog</name>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ComparisonTableView</name>
    <message>
        <source>The two designs side by side</source>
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
</context>
<context>
    <name>faultmap::CorrectionsPage</name>
    <message>
        <source>Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hostlist, such as gpu[01-04]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo the Last Correction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the list to correct only some of the group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;These:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;re:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host t&amp;ype:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;GPUs in each:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;ier:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::DesignComparer</name>
    <message>
        <source>&amp;Compare Designs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing designs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the comparison as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the comparison as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with Another Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 as saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The comparison was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::DesignComparisonDialog</name>
    <message>
        <source>A is %1. B is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assume a &amp;job on idle GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Designs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the open design &amp;with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another &amp;File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Swap A and B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only rows that &amp;differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a row of worst failures to see it in both designs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ca&amp;ncel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as &amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as &amp;CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>itself as it was opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>itself as it is saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has errors, so this compares its last version that had none.</source>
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
        <source>Failing every part of both designs in turn…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::DiagramArea</name>
    <message>
        <source>Inspect</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::Document</name>
    <message>
        <source>reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>save the scenario %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was changed outside, and has been reloaded.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::DrillKeeper</name>
    <message>
        <source>The commands were copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plan the &amp;Drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the drills…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a cluster to plan its drills.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills are planned for the present. Go back to now first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target of this drill. Leave it empty for the plan&apos;s own choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results are kept beside the cluster file, with what it predicts. Save this cluster first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as result %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete result %1? This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result %1 was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::DrillResultDialog</name>
    <message>
        <source>Fill In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I &amp;checked all the others, and they were untouched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the workloads that were affected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workloads that were affected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot %1, %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The open counters: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No snapshot is saved, and no counters are open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or &amp;fill in from:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not recorded</source>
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
        <source>How it was &amp;injected:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Alert:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recovery action:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovery &amp;time:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as 4min or 90s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change in st&amp;ep time:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the job slowed most, such as +25%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change in &amp;p99:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of the time to first token, such as 1.8x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not observed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How badly %1 was affected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>affected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The readings cover every workload.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::DrillsPanel</name>
    <message>
        <source>Copy the Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen drill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show as Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record a Result…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result has been recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::EvidencePanel</name>
    <message>
        <source>The lines around the evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its lines cannot be shown: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the file as it is now; it may have changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed since it was read. F5 reads it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::Exporter</name>
    <message>
        <source>The view is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::FaultDialog</name>
    <message>
        <source>Fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PFC pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Part and value:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assorted findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Cluster &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lose Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a &amp;Dump Over…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the D&amp;ump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export This &amp;View…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the Simulated Faults…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Alt+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare Two…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a cluster first: a dump is compared with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay a Fresh Dump Over the Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no edits to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faultmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1. Overwriting it loses that change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Cluster File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster file (*.yaml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1, with its errors. It will not open until they are corrected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1 as UTF-8, since its encoding could not be kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has unsaved edits. Save them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text has errors. Once saved, the file will not open until they are corrected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail something first: a scenario is a list of simulated faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of the scenario:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenarios are kept in a cluster file, so you will be asked where to save one.

Name of the scenario:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a scenario of that name. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario is added, and will be saved with your other edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario is saved in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(the faults simulated now)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no simulated fault)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export All Views and the Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF, A4 (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF, A3 (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF, Letter (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export This View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz DOT (*.dot)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .pdf, .svg, .png or .dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Cluster File or Dumps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::FilesPage</name>
    <message>
        <source>not recognised</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Co&amp;lumns…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host or switch that it was taken on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it has no header, such as %i|%j|%a|%T|%N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Fol&amp;der…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whose it is:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>s&amp;queue&apos;s format:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add files, or drop them here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faultmap cannot read this file as it is. If it is a table of cables, choose its columns; if it is squeue&apos;s output, give its format.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::FilterBox</name>
    <message>
        <source>Show only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::FindingsPanel</name>
    <message>
        <source>Show only one check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not judged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matched nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caveat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counters are open. Drop counters or logs on the window.</source>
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
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::GpuField</name>
    <message>
        <source>Drag, or type a hostlist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts or single GPUs in rank order, as in gpu[01-04],gpu05/gpu[0-3].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of idle hosts to take</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Idle Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses that many of the hosts that run nothing else and are no spares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 GPUs on one host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 GPUs on %1 hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPUs chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few hosts are idle: %1. The choice is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::HistoryKeeper</name>
    <message>
        <source>No counters are open, so there is nothing to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A history is kept beside its cluster file. Save this sample as a file first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as snapshot %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots deleted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The history was not changed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::HistoryPanel</name>
    <message>
        <source>All snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the open counters, their findings and the placement of jobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the two selected snapshots, or one with the one before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prune…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete old snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No snapshot is saved. Open some counters, and save one to replay and compare it later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click one to see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding or counter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ImpactPanel</name>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters: %1</source>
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
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tenants hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NICs unlinked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>requests/s dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more (%1 others are hit)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redundancy lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not hit by a known fault</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unaffected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ImportActions</name>
    <message>
        <source>&amp;Import Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Cluster File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster file (*.yaml)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is one of the files to import. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was edited meanwhile, so nothing was saved. Check the changes again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ImportDialog</name>
    <message>
        <source>&amp;Open Without Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hosts and Switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;peed and Racks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a &amp;new cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare with the open cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;efresh the open file, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct or empty the field under Speed and Racks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files left out: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing changes until you open or save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cables that these files lack become observed faults. No file changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you wrote in the file is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save and Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show the Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the Changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ImportSession</name>
    <message>
        <source>These files do not make a cluster yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::InspectorPanel</name>
    <message>
        <source>Faults…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a part, or find one with Ctrl+K, to see what it is and what it would take along.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Facts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failure domain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::JobForm</name>
    <message>
        <source>Step time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One healthy step, with its communication.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkpoint to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no storage system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a fault until it trains again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can go on with fewer hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor parallel size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline parallel size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context parallel size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert parallel size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert tp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as tp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How ranks are numbered, fastest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a time or a size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exposed time, or the size sent, in a step. With all five blank, communication takes a tenth of the step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops if it cannot write a checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dataset read at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a speed, as 200G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dataset is cached on the hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest silence that its connections outlast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic can move to another NIC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves dp = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tp × cp × pp must divide the GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without tokens a step, results cannot count lost tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a time between checkpoints, results cannot say how much work a stop loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the time that a checkpoint takes, its productive share is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::KeyFields</name>
    <message>
        <source>In the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::LiveBar</name>
    <message>
        <source>Live source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Poll a Server…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a cluster first: live counters are laid over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you see is not from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These counters from %1 are %2 old.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next try in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying again…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These counters are %1 old. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, updated %2 ago.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::MainWindow</name>
    <message>
        <source>Opening…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triage, Impact and Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The impact is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row of the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported. Problems lists what was guessed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cabling (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faultmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Faultmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+K</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Impact as &amp;Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the View as a &amp;Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;aults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scenarios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Faultmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Faultmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faultmap %1 shows how far a fault in a GPU cluster spreads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fail on Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click kills or restores a part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inspect on Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click only shows what a part is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail or Restore the &amp;Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a Fault…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;weep Every Failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assume a &amp;Job on All Idle Hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the source…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the history…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the impact…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a Snaps&amp;hot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+H</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the faults of the command line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::Minimap</name>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::NewClusterDialog</name>
    <message>
        <source>&amp;Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be built: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest possible:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radix %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These sizes make no cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::NewDesign</name>
    <message>
        <source>&amp;New Cluster…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::PlacementDialog</name>
    <message>
        <source>host whose work changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trade</source>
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
        <source>As it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Safer Placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep This Work in Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search again, without moving the work of the selected row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Search Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying moves, each against the rules, the impact model and the sweep…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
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
</context>
<context>
    <name>faultmap::Placer</name>
    <message>
        <source>Suggest a Safer &amp;Placement…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a safer placement…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster file has errors, or is still being read. Search again once it is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept in place: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Because of the faults in force, nothing is moved onto %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The design has changed since this search began, so its result cannot be accepted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>safer placement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new placement is in the design. Undo takes it back.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::PollDialog</name>
    <message>
        <source>Poll a Server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Prometheus server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One exporter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last 5 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last hour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last 6 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last 24 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None. For one, set FAULTMAP_TOKEN before you start Faultmap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one in FAULTMAP_TOKEN will be sent to this server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Every</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>http://HOST:9090</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>http://HOST:9400/metrics</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ProblemsPanel</name>
    <message>
        <source>The problem in full, with its lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That did not work, so nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files were read without a problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was guessed or left out in reading the files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::PruneDialog</name>
    <message>
        <source>Also keep those of the last days:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prune the History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the newest:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshots to delete: %1 of %2. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::Replay</name>
    <message>
        <source>Snapshot %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the open counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some work of that time no longer fits the cluster, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs are placed as they were then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier moments to replay: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing the past: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::Reporter</name>
    <message>
        <source>Write the Design Re&amp;view…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the &amp;Incident Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the &amp;Acceptance Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a cluster first: a report is about one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another report is being written. Wait for it, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An incident report is about readings: add counters or logs first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has errors or is still being read, so the report would not be of the design as edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF, A4 (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF, A3 (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF, Letter (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faultmap</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ResultPane</name>
    <message>
        <source>No cluster yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings and guesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes to the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::RuleChecker</name>
    <message>
        <source>Check the &amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cluster is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cost of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>waive %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove the waiver of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the source changed meanwhile; try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The waivers are unchanged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::RulesPanel</name>
    <message>
        <source>unused waiver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked, and nothing found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what it costs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen violation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate the violation&apos;s scenario in the place of the present faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cluster is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason for waiving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove waiver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waived:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::SearchBox</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a part, job or rank (Ctrl+K)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::ServiceForm</name>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load on the whole service.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Request time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean length of a request.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TTFT p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time to the first token, when healthy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of TTFT that moves KV cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balancing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By health</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no storage system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefill and decode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups of replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a group of replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this group of replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replicas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPUs are cut into this many equal replicas, in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests/s each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What one replica can serve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KV shards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Storage systems, as in kv[0-1]. They are dealt to the replicas in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traffic share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of a replica&apos;s time that is communication.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> × 1 GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> × %1 GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prefill %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decode %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serve %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without requests/s for the service and for every replica, its overload is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is overloaded even when healthy: its weakest role serves only %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a request time, the number of requests that a fault drops is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without TTFT p99, its latency after a fault is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::SourceBar</name>
    <message>
        <source>State of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load the File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep My Edits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save It Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed outside, and you have unsaved edits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed outside and now has errors. The views show it as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was deleted or moved. The views show it as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has errors. The views show the last valid text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct It Here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::SourceEditor</name>
    <message>
        <source>Edit the S&amp;ource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+U</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::SourcePane</name>
    <message>
        <source>Not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in the source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+F3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cluster is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 error. The views show the last valid text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 errors. The views show the last valid text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The views show this text. Warnings: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The views show this text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::SourceText</name>
    <message>
        <source>typing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::SourceView</name>
    <message>
        <source>The text of the cluster file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::SweepPanel</name>
    <message>
        <source>Pairs too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst failures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every failure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single points, by tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Risk a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a row to see its parts, and double-click to simulate it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also fail every two feeds, racks, switches, risk groups and egresses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fails every part in turn, on top of the faults in force, and ranks what follows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date: the faults in force have changed since this sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick “Pairs too”, and run the sweep again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting from: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the sweep found</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::TablePanel</name>
    <message>
        <source>Export CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::TemplateForm</name>
    <message>
        <source>Add an invented example &amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the template and its size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenants, training jobs, a prefill/decode service, spares and QoS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrows go to the next size that can be built.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch &amp;radix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ports of one switch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a NIC and of a switch port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Oversubscription</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A leaf&apos;s bandwidth down to its bandwidth up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hosts in a rack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most that one rack holds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Planes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networks with no cable between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::TimeBar</name>
    <message>
        <source>The moment before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moment after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the open counters again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::TriageCard</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::TriagePanel</name>
    <message>
        <source>Triage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 simulated on top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop counters and logs on the window, to see which part is at fault, who is hit and what to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show more (%1 other causes)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if I drain %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why this part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What follows from it</source>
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
        <source>Show the charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The triage is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::WaiverDialog</name>
    <message>
        <source>Waive a Violation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This waives %1 for the whole cluster. The reason is kept in the cluster file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This waives %1 on %2. The reason is kept in the cluster file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it is acceptable, and until when</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waive</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::WelcomeScreen</name>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triage a sample incident</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fail parts of a sample cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faultmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which part of a GPU cluster is at fault, how far it spreads, and what to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All samples are invented. The incidents happen on the cluster atlas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop files or a folder anywhere on this window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cluster: its file, or dumps from ibnetdiscover, LLDP, NetBox, Slurm or Kubernetes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With it or after it, whatever was collected: Prometheus, nvidia-smi, port counters, kernel and NCCL logs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Cluster…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Design a cluster from a template</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::Workbench</name>
    <message>
        <source>To %1 of its speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of packets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of operations ten times as slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 its load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority %1, half the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority %1, all the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Only This</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fault was dropped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is dead already, through another fault. The banner lists those.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>restore all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::WorkloadCard</name>
    <message>
        <source>Now: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::WorkloadEditor</name>
    <message>
        <source>Add &amp;Job…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Ser&amp;vice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add &amp;Tenant…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit &amp;Workloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply or cancel the open form first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source has errors, or is still being read. Forms work once it is sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not in the cluster file, so it cannot be changed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose its hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose hosts for the replicas %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs of %1 would be used twice, by %2. That is right only for MIG or time-slicing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would run on spares: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no tenant, “tenants hit” cannot count it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures are examples: use your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no host with GPUs there. The views Racks, Leaf / Spine and Rails show them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::WorkloadForm</name>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whom to tell when its work is hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new name makes a new tenant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that of its class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of its traffic, from 0 to 7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A refresh may move or remove it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>faultmap::WorkloadsPanel</name>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs, services and tenants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing runs on this cluster yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Service %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tenant %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New service</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tenant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over the diagram to choose hosts: Shift adds, Ctrl removes, a click toggles one. The right button pans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>…and %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
