# A record of 10 fields of 100 bytes is one value, and an update puts all of it.
description: The YCSB core workloads A to F
source: Cooper et al., Benchmarking Cloud Serving Systems with YCSB (2010)
defaults:
  keys: 1M
  operations: 1M
  key-format: ycsb
  key-size: 5
  value-size: 1000
  values: text
  load-pattern: seq
  pattern: ycsb-zipfian
scenarios:
  - {name: a, mix: {get: 50, put: 50}}
  - {name: b, mix: {get: 95, put: 5}}
  - {name: c, mix: get}
  - {name: d, mix: {get: 95, insert: 5}, pattern: latest}
  - {name: e, mix: {range: 95, insert: 5}, range-size: 1..100}
  - {name: f, mix: {get: 50, read-modify-write: 50}}
