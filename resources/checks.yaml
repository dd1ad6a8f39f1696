# The limits that the checks apply. To change some, copy those lines to a file and pass it with --checks.

gpu_temperature:
  warning: 75 # degrees Celsius, or more
  critical: 83

gpu_throttled:
  busy: 50% # the utilisation from which a GPU's clock is compared with its peers'
  below_peers: 20% # or more, under their median

link_slow:
  tolerance: 4% # under the cable's speed; FDR, for one, is quoted as both 56G and 54.5G

link_flap:
  critical: 3 # times in an hour, or more
symbol_errors:
  critical: 10 # a minute, exceeded
fec_trend:
  times_peers: 100 # corrected errors, against the median of the other links
optical_power:
  lowest: -7 # dBm, where the module states no limits of its own
  highest: 1
pfc_pause:
  warning: 0.5% # of the time, exceeded
  critical: 10%
ecn_marks:
  warning: 1% # of the packets, exceeded
  critical: 15%
ecmp_imbalance:
  hot: 80% # one uplink is used more than this...
  median: 50% # ...while the median of the switch's uplinks is under this
busbw_low:
  below_baseline: 10%
  of_line_rate: 60% # for an all-reduce of 1 GB or more across hosts
step_jitter:
  variation: 5%
straggler:
  above_median: 20%
kv_cache_full:
  used: 90% # exceeded, with requests waiting
# A part is unknown again when its last reading is this much older than...
stale:
  behind_peers: 30s # that of another GPU, or another port, of its host
  behind_newest: 5min # the newest reading of all
