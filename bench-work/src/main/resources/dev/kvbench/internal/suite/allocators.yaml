# The article compared one run of each, and doubted the difference itself. RocksDB crashed under
# jemalloc there. Needs Debian's libmimalloc2.0 and libjemalloc2, or the same libraries otherwise.
description: Each engine under the system allocator, mimalloc and jemalloc
source: A. G. Padula, tidesdb.com, TidesDB 7.4.0 (January 2026), 8 cores
engines: [tidesdb, rocksdb]
variants:
  system: {allocator: system}
  mimalloc: {allocator: mimalloc}
  jemalloc: {allocator: jemalloc}
baseline: tidesdb-mimalloc
ratio-of: [tidesdb-system, tidesdb-mimalloc]
defaults:
  threads: 8
  batch-size: 1000
scenarios:
  - name: write-seq
    workload: write
    pattern: seq
    operations: 10M
    published:
      put: {Jan 2026: 1.118}
  - name: write-random
    workload: write
    pattern: random
    operations: 10M
    published:
      put: {Jan 2026: 1.118}
  - name: mixed-random
    workload: mixed
    pattern: random
    operations: 5M
    published:
      put: {Jan 2026: 1.067}
      get: {Jan 2026: 1.085}
  - name: mixed-zipfian
    workload: mixed
    pattern: zipfian
    operations: 5M
    published:
      put: {Jan 2026: 1.030}
      get: {Jan 2026: 1.039}
  - name: delete-random
    workload: delete
    pattern: random
    operations: 5M
    published:
      delete: {Jan 2026: 1.053}
  - name: write-large-values
    workload: write
    pattern: random
    operations: 1M
    key-size: 256
    value-size: 4KiB
    published:
      put: {Jan 2026: 1.138}
  - name: write-small-values
    workload: write
    pattern: random
    operations: 50M
    value-size: 64
    published:
      put: {Jan 2026: 1.092}
