package dev.kvbench.internal.operation;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Session;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.meter.Tally;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.Answers;
import dev.kvbench.internal.source.Source;
import org.jspecify.annotations.Nullable;

/** A put, a delete or a merge in a call of its own. */
final class Write implements Call {
  private static final Bytes NO_VALUE = new Bytes();

  private final Session session;
  private final Source source;
  private final Tally tally;
  private final Clock clock;
  private final Meter meter;
  private final boolean puts;
  private final boolean deletes;
  private final @Nullable Answers listener;

  Write(Desk desk, Operation operation) {
    session = desk.session();
    source = desk.source();
    tally = desk.tally();
    clock = desk.clock();
    meter = tally.meter(operation);
    deletes = operation == Operation.DELETE;
    puts = !deletes && operation != Operation.MERGE;
    listener = source.answers().followsWrites() ? source.answers() : null;
  }

  @Override
  public void run(Bytes key) {
    Bytes value = deletes ? NO_VALUE : source.value();
    if (listener != null) {
      listener.collected();
      listener.applying();
    }
    long start = clock.nanos();
    if (puts) {
      session.put(key, value);
    } else if (deletes) {
      session.delete(key);
    } else {
      session.merge(key, value);
    }
    long end = clock.nanos();
    if (listener != null) {
      listener.applied(start, end);
    }
    tally.submitted((long) key.length() + value.length());
    tally.record(meter, 1, end - start, end);
  }
}
