# The model that the paper fits to ZippyDB, with the parameters that it gives for db_bench. The
# paper has 50M keys, which --scale 10 or --keys 50M gives. The count of operations is kvbench's.
# db_bench takes an operation's key, kind and sizes from one draw. Here each has its own.
description: The published model of a production workload at Meta, with hot key ranges
source: Cao, Dong, Vemuri and Du, Characterizing, Modeling, and Benchmarking RocksDB Key-Value Workloads at Facebook (FAST 2020)
scenarios:
  - name: zippydb
    mix: {get: 83, put: 14, range: 3}
    keys: 5M
    operations: 1M
    key-size: 48
    pattern: mixgraph
    value-size: pareto:0.2615:25.45:10..1023
    range-size: pareto:2.517:14.236:1..9999
