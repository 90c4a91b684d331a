package dev.kvbench.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Session;
import dev.kvbench.internal.check.RecentWrites;
import dev.kvbench.internal.scenario.Operation;
import org.jspecify.annotations.Nullable;

/** One thread's puts, deletes and merges: each at once, or collected into batches. */
final class Writes {
  private final Session session;
  private final Tally tally;
  private final int batchSize;
  private final @Nullable RecentWrites recent;
  private final @Nullable Meter putMeter;
  private final @Nullable Meter deleteMeter;
  private final @Nullable Meter mergeMeter;
  private final Batch batch = new Batch();
  private int puts;
  private int deletes;
  private int merges;

  Writes(Session session, Tally tally, int batchSize, @Nullable RecentWrites recent) {
    this.session = session;
    this.tally = tally;
    this.batchSize = batchSize;
    this.recent = recent;
    this.putMeter = tally.meter(Operation.PUT, Operation.INSERT);
    this.deleteMeter = tally.meter(Operation.DELETE);
    this.mergeMeter = tally.meter(Operation.MERGE);
  }

  void put(long index, Bytes key, Bytes value) {
    submit(index, false, (long) key.length() + value.length());
    if (batchSize == 1) {
      long start = System.nanoTime();
      session.put(key, value);
      acknowledge(putMeter, 1, start, System.nanoTime());
    } else {
      batch.put(key, value);
      puts++;
      commitIfFull();
    }
  }

  void delete(long index, Bytes key) {
    submit(index, true, key.length());
    if (batchSize == 1) {
      long start = System.nanoTime();
      session.delete(key);
      acknowledge(deleteMeter, 1, start, System.nanoTime());
    } else {
      batch.delete(key);
      deletes++;
      commitIfFull();
    }
  }

  void merge(long index, Bytes key, Bytes operand) {
    submit(index, false, (long) key.length() + operand.length());
    if (batchSize == 1) {
      long start = System.nanoTime();
      session.merge(key, operand);
      acknowledge(mergeMeter, 1, start, System.nanoTime());
    } else {
      batch.merge(key, operand);
      merges++;
      commitIfFull();
    }
  }

  /** Applies what has been collected. A batch's time counts for each kind of write in it. */
  void commit() {
    if (batch.size() == 0) {
      return;
    }
    long start = System.nanoTime();
    session.write(batch);
    long end = System.nanoTime();
    acknowledge(putMeter, puts, start, end);
    acknowledge(deleteMeter, deletes, start, end);
    acknowledge(mergeMeter, merges, start, end);
    batch.clear();
    puts = 0;
    deletes = 0;
    merges = 0;
  }

  private void commitIfFull() {
    if (batch.size() == batchSize) {
      commit();
    }
  }

  private void submit(long index, boolean delete, long bytes) {
    tally.submitted(bytes);
    if (recent != null) {
      recent.submitted(index, delete);
    }
  }

  private void acknowledge(@Nullable Meter meter, int count, long start, long end) {
    if (count > 0) {
      tally.record(requireNonNull(meter), count, end - start, end);
    }
    if (recent != null) {
      recent.acknowledged();
    }
  }
}
