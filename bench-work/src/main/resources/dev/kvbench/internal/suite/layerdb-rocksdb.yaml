# LayerDB is on no registry, so this runs on the usual engines unless it is plugged in:
#   -e rocksdb,layerdb=plugin --set layerdb.library=./liblayerdb.so
# In the study the data never left the memtable. Here another process loads it, so the engine reads
# it back from its log or its tables. The rate of `compact` is compactions, not keys, a second.
description: Seven small single-threaded tests of 5,000 keys
source: github.com/shouc/layerdb
ratio-of: [rocksdb, layerdb]
defaults:
  operations: 5000
  key-format: k-decimal
  key-size: 17
  value-size: 128
  threads: 1
  compression: none
  load-pattern: seq
  prepare: none
scenarios:
  - name: fill
    workload: write
    pattern: seq
    published: {put: {study: 3.45}}
  - name: fill-batch32
    workload: write
    pattern: seq
    batch-size: 32
    published: {put: {study: 1.57}}
  - name: readrandom
    workload: read
    pattern: random
    published: {get: {study: 1.08}}
  - name: readseq
    workload: scan
    published: {scan: {study: 1.10}}
  - name: overwrite
    workload: overwrite
    pattern: seq
    published: {put: {study: 2.63}}
  - name: delete-heavy
    workload: delete
    pattern: random
    published: {delete: {study: 2.85}}
  - name: compact
    workload: compact
    published: {compact: {study: 7.76}}
