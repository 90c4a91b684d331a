package dev.kvbench.internal.jmh;

import static java.util.Objects.requireNonNull;

import dev.kvbench.internal.loop.Worker;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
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

/** Work that uses itself up. One invocation is a thread's whole share, on a fresh store. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 3)
@Fork(
    value = 1,
    jvmArgs = {"-Xms64m", "-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED"})
public class SingleShotBenchmark {
  /** Called by JMH. */
  public SingleShotBenchmark() {}

  /** The store of one iteration. */
  @State(Scope.Benchmark)
  public static class Store extends Choice {
    /** The scenario's name in the suite. */
    @Param({"write", "delete", "scan"})
    public String scenario = "";

    private @Nullable Fixture fixture;

    /** Called by JMH. */
    public Store() {}

    /** Loads a fresh store and starts the profiler's window. */
    @Setup(Level.Iteration)
    public void load(BenchmarkParams params) throws IOException {
      fixture = new Fixture(Subject.of(params));
      if (fixture.threads() != params.getThreads()) {
        throw new IllegalArgumentException(scenario + " runs on one thread");
      }
      Window.begin(fixture.directory());
    }

    /** Ends the profiler's window and checks what the store holds. */
    @TearDown(Level.Iteration)
    public void check() throws IOException {
      Window.end();
      requireNonNull(fixture).checkAndDelete();
    }
  }

  /** One thread's share. */
  @State(Scope.Thread)
  public static class Hand {
    private @Nullable Worker worker;

    /** Called by JMH. */
    public Hand() {}

    /** Takes this thread's worker. */
    @Setup(Level.Iteration)
    public void prepare(Store store, ThreadParams thread) {
      worker = requireNonNull(store.fixture).worker(thread.getThreadIndex());
    }
  }

  /** Runs the share and checks its answers. */
  @Benchmark
  public void phase(Store store, Hand hand) {
    Worker worker = requireNonNull(hand.worker);
    hand.worker = null;
    try {
      worker.run(System.nanoTime(), new AtomicBoolean());
    } catch (RuntimeException e) {
      requireNonNull(store.fixture).abandon();
      throw e;
    }
  }
}
