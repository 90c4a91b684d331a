# The same 23 tests as benchtool ran them, to show what the method alone changes. The terms are
# unequal on purpose, with the settings of the January article. Answers are still checked.
description: The 23 tests of the TidesDB articles, with benchtool's keys, values and settings
source: A. G. Padula, tidesdb.com, TidesDB 7.0.0 against RocksDB 10.7.5 (December 2025) and 7.4.0 against 10.9.1 (January 2026), 8 cores
engines: [tidesdb, rocksdb]
ratio-of: [tidesdb, rocksdb]
set:
  tidesdb:
    durability: buffered
    value-separation: 512
    num_flush_threads: 1
    num_compaction_threads: 1
    memtable_l0_queue_stall_threshold: 10
  rocksdb:
    value-separation: "off"
    background-threads: 8
    max_write_buffer_number: 2
defaults:
  threads: 8
  batch-size: 1000
  values: ramp
  prepare: none
  settle: false
  closing-scan: true
scenarios:
  - name: write-seq
    workload: write
    pattern: seq
    operations: 10M
    key-format: benchtool
    published:
      put: {Dec 2025: 2.63, Jan 2026: 3.95}
      scan: {Dec 2025: 1.25}
  - name: write-random
    workload: write
    pattern: benchtool-random
    operations: 10M
    published:
      put: {Dec 2025: 1.23, Jan 2026: 1.61}
      scan: {Dec 2025: 0.94}
  - name: read-random
    workload: read
    pattern: benchtool-random
    operations: 10M
    published:
      get: {Dec 2025: 1.13, Jan 2026: 0.63}
      scan: {Jan 2026: 1.42}
  - name: mixed-random
    workload: write-then-read
    pattern: benchtool-random
    operations: 5M
    published:
      put: {Dec 2025: 1.13, Jan 2026: 1.36}
      get: {Dec 2025: 1.11, Jan 2026: 1.02}
      scan: {Dec 2025: 0.59}
  - name: write-zipfian
    workload: write
    pattern: benchtool-zipfian
    operations: 5M
    published:
      put: {Dec 2025: 1.63, Jan 2026: 2.03}
  - name: mixed-zipfian
    workload: write-then-read
    pattern: benchtool-zipfian
    operations: 5M
    published:
      put: {Dec 2025: 1.75, Jan 2026: 1.84}
      get: {Dec 2025: 1.80, Jan 2026: 1.72}
      scan: {Jan 2026: 1.87}
  - name: delete-random
    workload: delete
    pattern: benchtool-random
    operations: 5M
    published:
      delete: {Dec 2025: 1.05, Jan 2026: 0.93}
  - name: write-large-values
    workload: write
    pattern: benchtool-random
    operations: 1M
    key-size: 256
    value-size: 4KiB
    published:
      put: {Dec 2025: 0.89, Jan 2026: 3.01}
      scan: {Dec 2025: 2.08}
  - name: write-small-values
    workload: write
    pattern: benchtool-random
    operations: 50M
    value-size: 64
    published:
      put: {Dec 2025: 0.87, Jan 2026: 1.39}
  - name: write-batches
    workload: write
    pattern: benchtool-random
    operations: 10M
    batch-size: [1, 10, 100, 1000, 10000]
    published:
      put: {Dec 2025: [~, 1.37, 1.37, 1.29, 0.73], Jan 2026: [1.19, 1.79, 1.53, 1.61, 1.56]}
  - name: delete-batches
    workload: delete
    pattern: benchtool-random
    operations: 5M
    batch-size: [1, 100, 1000]
    published:
      delete: {Dec 2025: [1.10, 1.41, 1.05]}
  - name: seek-random
    workload: seek
    pattern: benchtool-random
    operations: 5M
    published:
      seek: {Dec 2025: 2.87, Jan 2026: 1.45}
  - name: seek-seq
    workload: seek
    pattern: seq
    operations: 5M
    key-format: benchtool
    load-pattern: seq
    published:
      seek: {Dec 2025: 3.99, Jan 2026: 2.10}
  - name: seek-zipfian
    workload: seek
    pattern: benchtool-zipfian
    operations: 5M
    load-pattern: benchtool-zipfian
    published:
      seek: {Dec 2025: 6.08, Jan 2026: 5.19}
  - name: range-100-random
    workload: range
    pattern: benchtool-random
    operations: 1M
    published:
      range: {Dec 2025: 4.08, Jan 2026: 1.17}
  - name: range-1000-random
    workload: range
    pattern: benchtool-random
    operations: 500K
    range-size: 1000
    published:
      range: {Dec 2025: 1.23, Jan 2026: 1.15}
  - name: range-100-seq
    workload: range
    pattern: seq
    operations: 1M
    key-format: benchtool
    load-pattern: seq
    published:
      range: {Jan 2026: 1.25}
