package dev.kvbench.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Session;
import dev.kvbench.internal.check.AnswerCheck;
import dev.kvbench.internal.check.RecentWrites;
import dev.kvbench.internal.check.StageRules;
import dev.kvbench.internal.check.ThreadWork;
import dev.kvbench.internal.generate.Keys;
import dev.kvbench.internal.generate.OperationStream;
import dev.kvbench.internal.generate.Share;
import dev.kvbench.internal.generate.ValueMaker;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** One thread's loop. Make it on that thread, so that its state shares no cache line. */
public final class Worker implements AutoCloseable {
  /** Short runs make the loop an ordinary hot method, which a warm-up can get compiled. */
  private static final int STEPS_PER_RUN = 256;

  private final Stage stage;
  private final Share share;
  private final Session session;
  private final OperationStream stream;
  private final Keys keys;
  private final ValueMaker values;
  private final int version;
  private final Tally tally;
  private final @Nullable AnswerCheck check;
  private final Writes writes;
  private final Ranges ranges;
  private final @Nullable Scan scan;
  private final @Nullable Meter getMeter;
  private final @Nullable Meter rewriteMeter;
  private final boolean orderMatters;
  private final Bytes found = new Bytes();
  private final Bytes missingKey = new Bytes();

  /** Prepares thread number {@code thread} of a stage. */
  public Worker(Stage stage, int thread) {
    Phase phase = stage.phase();
    StageRules rules = stage.rules();
    this.stage = stage;
    share = new Share(stage.scenario(), stage.seed(), stage.number(), thread);
    session = stage.store().session();
    stream = new OperationStream(share);
    keys = Keys.of(stage.scenario().data());
    values = new ValueMaker(stage.pool());
    version = ValueMaker.versionOf(stage.number());
    tally = new Tally(phase, thread);
    check = rules == null ? null : new AnswerCheck(rules, share, stage.pool());
    writes =
        new Writes(session, tally, phase.batchSize(), check == null ? null : check.recentWrites());
    getMeter = tally.meter(Operation.GET, Operation.GET_MISSING);
    rewriteMeter = tally.meter(Operation.READ_MODIFY_WRITE);
    ranges = new Ranges(session, tally, phase, check);
    scan = phase.mix().has(Operation.SCAN) ? new Scan(stage, share, session, tally, check) : null;
    orderMatters = phase.mix().orderMatters();
    if (phase.mix().writes() && share.operations() > 0) {
      values.reserve();
    }
  }

  /** Does the next operation. A batched write is only collected until its batch is full. */
  public void step() {
    Operation operation = stream.next();
    long index = stream.index();
    long id = keys.id(index);
    Bytes key = keys.key(id);
    // The two cheapest operations skip the switch's table, and keep this method small to inline.
    if (operation == Operation.PUT || operation == Operation.INSERT) {
      writes.put(index, key, values.value(id, version));
    } else if (operation == Operation.GET) {
      get(index, id, key);
    } else {
      stepOther(operation, index, id, key);
    }
  }

  private void stepOther(Operation operation, long index, long id, Bytes key) {
    switch (operation) {
      case DELETE -> writes.delete(index, key);
      case MERGE -> writes.merge(index, key, values.operand(id, stream.round()));
      case GET_MISSING -> getMissing(key);
      case READ_MODIFY_WRITE -> rewrite(index, id, key);
      case SEEK, RANGE -> ranges.read(operation, index, id, key, stream.rows());
      default -> throw new IllegalStateException(operation + " has no steps");
    }
  }

  /** Applies the last, partial batch and returns what the thread did. */
  public ThreadWork finish() {
    writes.commit();
    return new ThreadWork(tally.completed(), check == null ? 0 : check.fingerprint());
  }

  @Override
  public void close() {
    session.close();
  }

  /** Runs the thread's whole share, unless told to stop. Another call draws as many again. */
  public void run(long startNanos, AtomicBoolean stop) {
    tally.start(startNanos);
    if (scan != null) {
      scan.run();
    } else if (stage.phase().mix().has(Operation.COMPACT)) {
      compact();
    } else {
      Duration duration = stage.phase().extent().duration();
      long limitNanos = duration == null ? Long.MAX_VALUE : duration.toNanos();
      long left = share.operations();
      while (left > 0 && !stop.get() && steps((int) Math.min(left, STEPS_PER_RUN), limitNanos)) {
        left -= STEPS_PER_RUN;
      }
      writes.commit();
      tally.awaitEnd(limitNanos);
    }
  }

  Tally tally() {
    return tally;
  }

  private boolean steps(int count, long limitNanos) {
    boolean clocked = limitNanos != Long.MAX_VALUE || stage.phase().extent().rate() > 0;
    for (int i = 0; i < count; i++) {
      if (clocked && (tally.elapsedNanos() >= limitNanos || !tally.awaitTurn(limitNanos))) {
        return false;
      }
      step();
    }
    return true;
  }

  private void get(long index, long id, Bytes key) {
    long start = System.nanoTime();
    boolean present = session.get(key, found);
    long end = System.nanoTime();
    Meter meter = requireNonNull(getMeter);
    take(meter, index, id, present);
    tally.record(meter, 1, end - start, end);
  }

  private void getMissing(Bytes key) {
    // One byte longer than a real key, it lies among them, so that no engine can skip it by range.
    key.array()[key.length()] = '.';
    missingKey.wrap(key.array(), 0, key.length() + 1);
    long start = System.nanoTime();
    boolean present = session.get(missingKey, found);
    long end = System.nanoTime();
    if (check != null) {
      check.missing(missingKey, present);
    }
    tally.record(requireNonNull(getMeter), 1, end - start, end);
  }

  private void rewrite(long index, long id, Bytes key) {
    if (orderMatters) {
      writes.commit();
    }
    Meter meter = requireNonNull(rewriteMeter);
    long start = System.nanoTime();
    boolean present = session.get(key, found);
    long readNanos = System.nanoTime() - start;
    take(meter, index, id, present);
    Bytes value = values.value(id, version);
    start = System.nanoTime();
    session.put(key, value);
    long end = System.nanoTime();
    RecentWrites recent = check == null ? null : check.recentWrites();
    if (recent != null) {
      recent.acknowledged(index);
    }
    tally.submitted((long) key.length() + value.length());
    tally.record(meter, 1, readNanos + end - start, end);
  }

  private void take(Meter meter, long index, long id, boolean present) {
    if (check != null) {
      check.get(index, id, stream.keyWasWritten(), present, found);
    }
    if (present) {
      meter.found();
      tally.returned(found.length());
    }
  }

  private void compact() {
    Meter meter = requireNonNull(tally.meter(Operation.COMPACT));
    long start = System.nanoTime();
    stage.store().compact();
    long end = System.nanoTime();
    tally.record(meter, 1, end - start, end);
  }
}
