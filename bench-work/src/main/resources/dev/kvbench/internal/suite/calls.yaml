description: Multi-gets, prefixes, reverse ranges, range deletes and transactions, sized like quick
repeats: 3
defaults:
  keys: 200K
  memtable-size: 8MiB
  block-cache-size: 8MiB
scenarios:
  - {name: multi-get, workload: multi-get, operations: 200K}
  - {name: prefix, workload: prefix, operations: 20K}
  - {name: reverse-range, workload: reverse-range, operations: 20K}
  - {name: delete-range, workload: delete-range}
  - {name: transfer, workload: transfer, pattern: zipfian, operations: 50K}
