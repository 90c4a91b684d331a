# The values do not compress, so every store is at least three times the limit. The load is in key
# order, since a random one would itself be bound by the disk's reads.
description: Reads and updates on data three times the size of --memory, or of a container's limit
repeats: 3
set:
  lmdb: {no_read_ahead: true}
defaults:
  data-to-memory: 3
  value-size: 900
  values: random
  load-pattern: seq
  reuse-load: true
  pattern: uniform
  duration: 30s
scenarios:
  - {name: uniform, mix: get}
  - name: skewed
    pattern: zipfian
    phases:
      - {name: warming, mix: get}
      - {name: warm, mix: get}
  - {name: range, mix: range}
  - {name: update, mix: {get: 90, put: 10}}
