package dev.kvbench.internal.operation;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.KeyRange;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.Answers;

/** Deletes all keys between two bounds in one call. */
final class DeleteRange implements Call {
  private final Desk desk;
  private final Batches batches;
  private final Meter meter;
  private final KeyRange range = KeyRange.all();

  DeleteRange(Desk desk, Batches batches) {
    this.desk = desk;
    this.batches = batches;
    this.meter = desk.tally().meter(Operation.DELETE_RANGE);
  }

  @Override
  public void run(Bytes key) {
    batches.commit();
    Answers answers = desk.source().answers();
    range.set(key, desk.source().to());
    answers.collected();
    answers.applying();
    long start = desk.clock().nanos();
    desk.session().deleteRange(range);
    long end = desk.clock().nanos();
    answers.applied(start, end);
    desk.tally().submitted((long) range.from().length() + range.to().length());
    desk.tally().record(meter, 1, end - start, end);
  }
}
