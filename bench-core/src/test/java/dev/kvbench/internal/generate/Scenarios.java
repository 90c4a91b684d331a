package dev.kvbench.internal.generate;

import dev.kvbench.api.internal.Names;
import dev.kvbench.internal.scenario.Outline;
import dev.kvbench.internal.scenario.Parameter;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.scenario.ScenarioBuilder;
import dev.kvbench.internal.scenario.Values;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Builds scenarios for tests from pairs such as {@code workload=write}. */
public final class Scenarios {
  private Scenarios() {}

  public static Scenario of(String pairs, Outline.Step... steps) {
    Values values = Values.NONE;
    for (String pair : pairs.split(" ", -1)) {
      String[] parts = pair.split("=", 2);
      values = values.with(Names.parse("parameter", Parameter.class, parts[0]), parts[1]);
    }
    return new ScenarioBuilder(values, Values.NONE, 1).build("test", List.of(steps));
  }

  /** Returns the indexes that all threads of the first phase take, thread after thread. */
  public static long[] indexes(Scenario scenario, long seed) {
    return IntStream.range(0, scenario.stage(1).threads())
        .mapToObj(thread -> new Share(scenario, seed, 1, thread))
        .flatMapToLong(
            share -> {
              OperationStream stream = new OperationStream(share);
              return LongStream.generate(() -> nextIndex(stream)).limit(share.operations());
            })
        .toArray();
  }

  static long nextIndex(OperationStream stream) {
    stream.next();
    return stream.index();
  }
}
