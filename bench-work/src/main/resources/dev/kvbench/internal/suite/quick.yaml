description: Every main workload in a few minutes, with data that leaves the memtable
repeats: 3
budget: 175s
defaults:
  operations: 200K
  batch-size: 1000
  memtable-size: 8MiB
  block-cache-size: 8MiB
scenarios:
  - {name: write, workload: write}
  - {name: read, workload: read}
  - {name: mixed, workload: mixed}
  - {name: delete, workload: delete}
  - {name: seek, workload: seek, keys: 200K, operations: 100K}
  - {name: range, workload: range, keys: 200K, operations: 20K}
  - {name: scan, workload: scan}
