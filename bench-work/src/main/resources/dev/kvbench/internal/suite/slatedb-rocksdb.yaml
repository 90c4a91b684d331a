# No load: a worker reads what it has written, and 5% of its reads take any key, so some miss. The
# study ran RocksDB with process durability and SlateDB with buffered; here both are buffered. It
# says only that RocksDB was over 2 times faster, so 0.5 is an upper bound. The time is kvbench's.
description: 80% reads and 20% writes for a fixed time, with 1 to 8 workers
source: R. Grebennikov, Nixiesearch blog (June 2026)
engines: [slatedb, rocksdb]
ratio-of: [slatedb, rocksdb]
scenarios:
  - name: read-mostly
    workload: mixed
    read-ratio: 0.8
    pattern: reuse
    load: false
    duration: 60s
    keys: 100M
    value-size: 256
    threads: [1, 2, 4, 8]
    durability: buffered
    block-cache-size: 4GiB
    published:
      get: {upper bound: [0.5, 0.5, 0.5, 0.5]}
      put: {upper bound: [0.5, 0.5, 0.5, 0.5]}
