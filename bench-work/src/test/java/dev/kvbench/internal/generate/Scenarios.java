package dev.kvbench.internal.generate;

import dev.kvbench.internal.scenario.Scenario;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Draws the keys of scenarios for tests. */
public final class Scenarios {
  private Scenarios() {}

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
