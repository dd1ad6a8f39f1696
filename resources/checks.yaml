# The limits that the checks apply. To change some, copy those lines to a file and pass it with --checks.

gpu_temperature:
  warning: 75 # degrees Celsius, or more
  critical: 83

gpu_throttled:
  busy: 50% # the utilisation from which a GPU's clock is compared with its peers'
  below_peers: 20% # or more, under their median

link_slow:
  tolerance: 4% # under the cable's speed; FDR, for one, is quoted as both 56G and 54.5G

# A part is unknown again when its last reading is this much older than...
stale:
  behind_peers: 30s # that of another GPU, or another port, of its host
  behind_newest: 5min # the newest reading of all
