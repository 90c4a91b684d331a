package com.example;

import dev.kvbench.bench.Benchmark;
import dev.kvbench.bench.KeyPattern;
import dev.kvbench.bench.Results;
import dev.kvbench.bench.Scenario;
import dev.kvbench.bench.Workload;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class SpeedGateTest {
  @Test
  void ourEngineIsNotSlowerThanRocksDb() {
    Scenario visits =
        Scenario.of(Workload.MIXED).pattern(KeyPattern.ZIPFIAN).operations(50_000).threads(1);

    Results results =
        Benchmark.of(visits)
            .engines("memory", "rocksdb")
            .repeats(Integer.getInteger("gate.repeats", 6))
            .dbPath(Path.of("target"))
            .run(Path.of("target", "gate-" + System.currentTimeMillis()));

    System.out.println(results.summary());
    results.assertNotSlower("memory", 0.05);
  }
}
