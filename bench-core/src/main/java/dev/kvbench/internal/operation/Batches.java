package dev.kvbench.internal.operation;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Session;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.meter.Tally;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.Answers;
import dev.kvbench.internal.source.ExactSource;
import dev.kvbench.internal.source.Source;
import java.util.ArrayList;
import java.util.List;

/**
 * One thread's batches of puts, deletes and merges. Every other write commits the batch first, so a
 * thread's writes reach the store in their order.
 */
final class Batches {
  private static final Bytes NO_VALUE = new Bytes();

  private final Session session;
  private final Source source;
  private final Answers answers;
  private final Tally tally;
  private final Clock clock;
  private final boolean followed;
  private final int batchSize;
  private final Batch batch = new Batch();
  private final List<Kind> kinds = new ArrayList<>();

  Batches(Desk desk) {
    session = desk.session();
    source = desk.source();
    answers = source.answers();
    tally = desk.tally();
    clock = desk.clock();
    followed = answers.followsWrites();
    batchSize = source instanceof ExactSource ? Integer.MAX_VALUE : desk.phase().batchSize();
  }

  Call of(Operation operation) {
    Kind kind = new Kind(operation);
    kinds.add(kind);
    return kind;
  }

  boolean isEmpty() {
    return batch.size() == 0;
  }

  /** Applies what has been collected. A batch's time counts for each kind of write in it. */
  void commit() {
    if (isEmpty()) {
      return;
    }
    answers.applying();
    long start = clock.nanos();
    session.write(batch);
    long end = clock.nanos();
    answers.applied(start, end);
    batch.clear();
    for (int i = 0; i < kinds.size(); i++) {
      kinds.get(i).committed(start, end);
    }
  }

  private final class Kind implements Call {
    private final boolean deletes;
    private final boolean merges;
    private final Meter meter;
    private int collected;

    Kind(Operation operation) {
      deletes = operation == Operation.DELETE;
      merges = operation == Operation.MERGE;
      meter = tally.meter(operation);
    }

    @Override
    public void run(Bytes key) {
      Bytes value = deletes ? NO_VALUE : source.value();
      tally.submitted((long) key.length() + value.length());
      if (followed) {
        answers.collected();
      }
      collect(key, value);
    }

    @Override
    public void flush() {
      commit();
    }

    private void collect(Bytes key, Bytes value) {
      if (deletes) {
        batch.delete(key);
      } else if (merges) {
        batch.merge(key, value);
      } else {
        batch.put(key, value);
      }
      collected++;
      if (batch.size() == batchSize) {
        commit();
      }
    }

    private void committed(long start, long end) {
      if (collected > 0) {
        tally.record(meter, collected, end - start, end);
        collected = 0;
      }
    }
  }
}
