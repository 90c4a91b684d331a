package com.example;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.KvStore;
import dev.kvbench.jmh.Draws;
import dev.kvbench.jmh.LoadedStore;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Warmup;

/** The application's own code together with each engine. */
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class VisitsBenchmark {
  /** A store with the application's values under kvbench's keys. */
  public static class Visitors extends LoadedStore {
    @Override
    protected void fill(KvStore store) {
      for (long i = 0; i < size(); i++) {
        store.put(key(i), new Visitor(1, "/articles/" + i).encode());
      }
    }
  }

  /** Reads a visitor and decodes it. */
  @Benchmark
  public Visitor lookUp(Visitors visitors, Draws draws) {
    return Visitor.decode(requireNonNull(visitors.store().get(draws.nextKey())));
  }

  /** Counts a visit. */
  @Benchmark
  public void count(Visitors visitors, Draws draws) {
    new Visits(visitors.store()).count(draws.nextKey(), "/");
  }
}
