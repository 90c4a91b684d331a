# Each request of a model reads the features of 256 entities in one call, and a few entities are in
# most requests. The weights and the count are of keys, so one key is written for 19 that are read.
description: A feature cache that reads 256 skewed keys a call while some are refreshed
defaults:
  keys: 2M
  operations: 5M
  key-size: 24
  value-size: 64..512
  pattern: zipfian
  read-batch: 256
scenarios:
  - {name: serve, mix: multi-get}
  - {name: serve-and-refresh, mix: {multi-get: 95, put: 5}}
