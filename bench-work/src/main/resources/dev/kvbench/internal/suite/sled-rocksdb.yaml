# Each of 1M keys gets the numbers 0 to 9 appended by merges; then everything is scanned. The scan's
# checksum is the study's: at full size, 757935405000000. The study ran under jemalloc on a hard
# disk; add --set sled.allocator=jemalloc --set rocksdb.allocator=jemalloc for the same allocator.
description: 10M appending merges on one thread, then a scan
source: github.com/tokahuke/sled-vs-rocksdb
engines: [sled, rocksdb]
ratio-of: [sled, rocksdb]
scenarios:
  - name: merge-then-scan
    workload: merge
    pattern: seq
    operations: 10M
    keys: 1M
    operations-per-key: 10
    key-format: little-endian
    key-size: 4
    values: counter
    value-size: 4
    threads: 1
    durability: buffered
    closing-scan: true
    checksum: true
    published:
      # RocksDB's seconds over sled's: 100 / 207 and 121 / 143; 0.85 / 1.85 and 1.75 / 1.41.
      merge: {first run: 0.483, second run: 0.846}
      scan: {first run: 0.459, second run: 1.241}
