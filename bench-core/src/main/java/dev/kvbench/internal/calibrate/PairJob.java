package dev.kvbench.internal.calibrate;

import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import dev.kvbench.api.internal.Names;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.internal.NativeLoop.Work;
import dev.kvbench.internal.generate.Rng;
import dev.kvbench.internal.loop.Stage;
import dev.kvbench.internal.loop.Worker;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.process.Job;
import dev.kvbench.internal.process.Link;
import dev.kvbench.internal.scenario.Scenario;
import dev.kvbench.internal.store.StoreFiles;
import dev.kvbench.internal.store.StoreSpec;
import dev.kvbench.internal.synthetic.SyntheticOrigin;
import dev.kvbench.internal.synthetic.SyntheticWork;
import dev.kvbench.internal.trial.WarmUp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntToDoubleFunction;

/**
 * Runs the benchmark's own loop, with its checks and latencies, and the native loop in turns of
 * some milliseconds. They share a thread and a store, so whatever drifts affects both alike.
 */
record PairJob(StoreSpec spec, String directory, Work work, long keys, int pairs, long seed)
    implements Job<BindingCost> {
  private static final int WARM_UP_PAIRS = 16;

  /** Odd, so that each loop in turn gets each part of a scan. */
  private static final int SCAN_PARTS = 49;

  /** A scan is cut into the parts that so many threads would have. */
  Scenario scenario() {
    long slice = slice();
    return switch (work) {
      case WRITE ->
          Scenarios.of(work, slice * (WARM_UP_PAIRS + pairs) * cuts(), slice, Scenarios.BATCH, 1);
      case SCAN -> Scenarios.of(work, keys, keys, 1, SCAN_PARTS);
      default -> Scenarios.of(work, keys, slice, 1, 1);
    };
  }

  /** A long turn of writes either meets a flush or does not, so each is cut into single batches. */
  private int cuts() {
    return work == Work.WRITE ? (int) Math.max(1, keys / 50 / Scenarios.BATCH) : 1;
  }

  private long slice() {
    return switch (work) {
      case WRITE -> Scenarios.BATCH;
      case SCAN -> keys / SCAN_PARTS;
      // The native loop opens a cursor in each turn, which in a shorter one would flatter us.
      case READ, SEEK, MIXED -> Math.max(2000, keys / 500);
      case MULTI_GET -> Math.max(8, keys / 500 / Scenarios.READ_BATCH) * Scenarios.READ_BATCH;
      case RANGE, REVERSE_RANGE -> Math.max(200, keys / 5000);
    };
  }

  @Override
  public BindingCost run(Link link) throws IOException {
    Scenario scenario = scenario();
    AtomicLong turns = new AtomicLong();
    link.watch(turns::get);
    // The turns alone are too few to get the loop compiled, as it is in a trial.
    WarmUp.run(
        new SyntheticOrigin(scenario, seed),
        new Clock(),
        Path.of(directory + "-warm-up"),
        spec::open);
    // The native loop's puts would be wrong answers to our checks, so it writes to a twin store.
    Path twin = Path.of(directory + "-twin");
    if (work == Work.MIXED) {
      new FillJob(spec, twin.toString(), keys, seed).run(link);
      link.watch(turns::get);
    }
    try (KvStore store = spec.open(Path.of(directory));
        KvStore other = work == Work.MIXED || work == Work.WRITE ? spec.open(twin) : null;
        Session session = (other == null ? store : other).session()) {
      NativeLoop loop = NativeLoop.of(session).orElseThrow();
      Stage stage =
          Stage.of(store, SyntheticWork.phases(scenario, seed, store.info()), Scenarios.PHASE);
      int parts = stage.phase().threads();
      if (parts > 1) {
        return compare(
            turn -> timePart(stage, turn % parts),
            turn -> timeNative(loop, turn % parts * slice()),
            turns);
      }
      // One worker draws all the keys, as in a trial; a new one for each turn would start cold.
      try (Worker worker = new Worker(stage, 0)) {
        return compare(
            turn -> timeShare(worker),
            turn ->
                timeNative(loop, work == Work.WRITE ? turn / 2 * slice() : Rng.derive(seed, turn)),
            turns);
      }
    } finally {
      StoreFiles.delete(twin);
    }
  }

  /** Each loop takes the number of a turn, and returns its operations a second. */
  private BindingCost compare(
      IntToDoubleFunction ourLoop, IntToDoubleFunction nativeLoop, AtomicLong turns) {
    double[] ours = new double[(WARM_UP_PAIRS + pairs) * cuts()];
    double[] natives = new double[ours.length];
    for (int turn = 0; turn < 2 * ours.length; turn++) {
      int pair = turn / 2;
      // Who goes first changes from pair to pair.
      if (turn % 2 == pair % 2) {
        ours[pair] = ourLoop.applyAsDouble(turn);
      } else {
        natives[pair] = nativeLoop.applyAsDouble(turn);
      }
      turns.incrementAndGet();
    }
    return BindingCost.of(work, warm(ours), warm(natives));
  }

  private static double timePart(Stage stage, int part) {
    try (Worker worker = new Worker(stage, part)) {
      return timeShare(worker);
    }
  }

  private static double timeShare(Worker worker) {
    AtomicBoolean never = new AtomicBoolean();
    long before = worker.completed();
    long start = System.nanoTime();
    worker.run(start, never);
    long nanos = System.nanoTime() - start;
    return (double) (worker.completed() - before) * 1e9 / (double) nanos;
  }

  private double timeNative(NativeLoop loop, long first) {
    long start = System.nanoTime();
    if (!loop.runNatively(work, first, slice(), keys)) {
      throw new KvException("the native " + Names.of(work) + " loop failed or missed a key");
    }
    return (double) slice() * 1e9 / (double) (System.nanoTime() - start);
  }

  private double[] warm(double[] speeds) {
    return Arrays.copyOfRange(speeds, WARM_UP_PAIRS * cuts(), speeds.length);
  }
}
