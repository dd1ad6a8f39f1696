"""What an engineer would script: remove one switch or cable, and recount the connected components.

Reads the number of switches and then one cable a line, as two device numbers (switches come first).
Prints the mean milliseconds a scenario.
"""
import random
import sys
import time

import igraph

SAMPLE_OF_EACH = 30

switches = int(sys.stdin.readline())
graph = igraph.Graph(edges=[tuple(map(int, line.split())) for line in sys.stdin])
chance = random.Random(1)
scenarios = [graph.incident(chance.randrange(switches)) for _ in range(SAMPLE_OF_EACH)]
scenarios += [[chance.randrange(graph.ecount())] for _ in range(SAMPLE_OF_EACH)]

start = time.perf_counter()
for cables in scenarios:
    broken = graph.copy()
    broken.delete_edges(cables)
    cut_off = broken.vcount() - max(broken.connected_components().sizes())
print((time.perf_counter() - start) * 1000 / len(scenarios))
