package dev.kvbench.internal.calibrate;

import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.internal.NativeLoop.Work;
import dev.kvbench.internal.generate.Rng;
import dev.kvbench.internal.generate.ValuePool;
import dev.kvbench.internal.loop.Stage;
import dev.kvbench.internal.loop.WarmUp;
import dev.kvbench.internal.loop.Worker;
import dev.kvbench.internal.machine.StoreFiles;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Runs the benchmark's own loop, with its checks and latencies, and the native loop in turns of
 * some milliseconds. They share a thread and a store, so whatever drifts affects both alike.
 */
record PairJob(StoreSpec spec, String directory, Work work, long keys, int pairs, long seed)
    implements Job<BindingCost> {
  private static final int WARM_UP_PAIRS = 16;

  /** Odd, so that each loop in turn gets each part of a scan. */
  private static final int SCAN_PARTS = 49;

  /** Writes and scans are cut into the parts that so many threads would have. */
  Scenario scenario() {
    long slice = slice();
    int parts = 2 * (WARM_UP_PAIRS + pairs);
    return switch (work) {
      case WRITE -> Scenarios.of(work, slice * parts, slice * parts, Scenarios.BATCH, parts);
      case SCAN -> Scenarios.of(work, keys, keys, 1, SCAN_PARTS);
      case READ, SEEK, RANGE -> Scenarios.of(work, keys, slice, 1, 1);
    };
  }

  private long slice() {
    return switch (work) {
      case WRITE -> Math.max(1, keys / 100 / Scenarios.BATCH) * Scenarios.BATCH;
      case SCAN -> keys / SCAN_PARTS;
      case READ, SEEK -> keys / 800;
      case RANGE -> keys / 5000;
    };
  }

  @Override
  public BindingCost run(Link link) throws IOException {
    Scenario scenario = scenario();
    ValuePool pool = new ValuePool(scenario.data(), seed);
    AtomicLong turns = new AtomicLong();
    link.watch(turns::get);
    warmUp(scenario);
    double[] ours = new double[WARM_UP_PAIRS + pairs];
    double[] natives = new double[ours.length];
    try (KvStore store = spec.open(Path.of(directory));
        Session session = store.session()) {
      NativeLoop loop = NativeLoop.of(session).orElseThrow();
      for (int turn = 0; turn < 2 * ours.length; turn++) {
        int pair = turn / 2;
        int part = turn % scenario.stage(Scenarios.PHASE).threads();
        long turnSeed = Rng.derive(seed, turn);
        // Who goes first changes from pair to pair.
        if (turn % 2 == pair % 2) {
          ours[pair] = timeOurs(Stage.of(store, scenario, turnSeed, Scenarios.PHASE, pool), part);
        } else {
          boolean inOrder = work == Work.WRITE || work == Work.SCAN;
          natives[pair] = timeNative(loop, inOrder ? part * slice() : turnSeed);
        }
        turns.incrementAndGet();
      }
    }
    return BindingCost.of(work, warm(ours), warm(natives));
  }

  /** The turns alone are too few to get the loop compiled, as it is in a trial. */
  private void warmUp(Scenario scenario) throws IOException {
    Path scratch = Path.of(directory + "-warm-up");
    WarmUp.run(scenario, ~seed, round -> spec.open(scratch.resolve(Integer.toString(round))));
    StoreFiles.delete(scratch);
  }

  private static double timeOurs(Stage stage, int part) {
    try (Worker worker = new Worker(stage, part)) {
      AtomicBoolean never = new AtomicBoolean();
      long start = System.nanoTime();
      worker.run(start, never);
      long nanos = System.nanoTime() - start;
      return (double) worker.finish().operations() * 1e9 / (double) nanos;
    }
  }

  private double timeNative(NativeLoop loop, long first) {
    long start = System.nanoTime();
    if (!loop.runNatively(work, first, slice(), keys)) {
      throw new KvException("the native " + Names.of(work) + " loop failed or missed a key");
    }
    return (double) slice() * 1e9 / (double) (System.nanoTime() - start);
  }

  private static double[] warm(double[] speeds) {
    return Arrays.copyOfRange(speeds, WARM_UP_PAIRS, speeds.length);
  }
}
