package dev.kvbench.internal.operation;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.Answers;
import dev.kvbench.internal.source.Source;

/** A get and then a put of the same key, never batched. Its latency is that of both calls. */
final class ReadModifyWrite implements Call {
  private final Desk desk;
  private final Batches batches;
  private final Meter meter;
  private final Bytes old = new Bytes();

  ReadModifyWrite(Desk desk, Batches batches) {
    this.desk = desk;
    this.batches = batches;
    this.meter = desk.tally().meter(Operation.READ_MODIFY_WRITE);
  }

  @Override
  public void run(Bytes key) {
    batches.commit();
    Source source = desk.source();
    Answers answers = source.answers();
    Clock clock = desk.clock();
    long start = clock.nanos();
    boolean found = desk.session().get(key, old);
    long readNanos = clock.nanos() - start;
    answers.got(found, old, start);
    if (found) {
      meter.found();
      desk.tally().returned(old.length());
    }

    Bytes value = source.value();
    answers.collected();
    answers.applying();
    start = clock.nanos();
    desk.session().put(key, value);
    long end = clock.nanos();
    answers.applied(start, end);
    desk.tally().submitted((long) key.length() + value.length());
    desk.tally().record(meter, 1, readNanos + end - start, end);
  }
}
