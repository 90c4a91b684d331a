package dev.kvbench.internal.operation;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Session;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.meter.Tally;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.Answers;

/** A get of one key. */
final class Get implements Call {
  private final Session session;

  private final Answers answers;
  private final Tally tally;
  private final Clock clock;
  private final Meter meter;
  private final Bytes value = new Bytes();

  Get(Desk desk, Operation operation) {
    session = desk.session();
    answers = desk.source().answers();
    tally = desk.tally();
    clock = desk.clock();
    meter = tally.meter(operation);
  }

  @Override
  public void run(Bytes key) {
    long start = clock.nanos();
    boolean found = session.get(key, value);
    long end = clock.nanos();
    answers.got(found, value, start);
    if (found) {
      meter.found();
      tally.returned(value.length());
    }
    tally.record(meter, 1, end - start, end);
  }
}
