package dev.kvbench.internal.jmh;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.loop.Worker;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.ThreadParams;

/** Work that can go on for any time. One invocation is one operation of the mix. */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
    value = 1,
    jvmArgs = {"-Xms64m", "-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED"})
public class SteadyBenchmark {
  /** Called by JMH. */
  public SteadyBenchmark() {}

  /** The loaded store, kept for all iterations of a fork. */
  @State(Scope.Benchmark)
  public static class Store extends Choice {
    /** The scenario's name in the suite. */
    @Param({"read", "mixed", "seek", "range"})
    public String scenario = "";

    private @Nullable Fixture fixture;

    /** Called by JMH. */
    public Store() {}

    /** Loads the store. */
    @Setup(Level.Trial)
    public void load(BenchmarkParams params) throws IOException {
      fixture = new Fixture(Subject.of(params).endless());
    }

    /** Starts the profiler's window. */
    @Setup(Level.Iteration)
    public void begin() throws IOException {
      Window.begin(requireNonNull(fixture).directory());
    }

    /** Ends the profiler's window. */
    @TearDown(Level.Iteration)
    public void end() throws IOException {
      Window.end();
    }

    /** Checks what the store holds. */
    @TearDown(Level.Trial)
    public void check() throws IOException {
      requireNonNull(fixture).checkAndDelete();
    }
  }

  /** One thread's loop. */
  @State(Scope.Thread)
  public static class Hand {
    private @Nullable Worker worker;

    /** Called by JMH. */
    public Hand() {}

    /** Takes this thread's worker. */
    @Setup(Level.Trial)
    public void prepare(Store store, ThreadParams thread) {
      worker = requireNonNull(store.fixture).worker(thread.getThreadIndex());
    }
  }

  /** Does one operation and checks its answer. */
  @Benchmark
  public void operation(Hand hand) {
    requireNonNull(hand.worker).step();
  }
}
