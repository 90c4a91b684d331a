package dev.kvbench.internal.operation;

import dev.kvbench.api.Bytes;
import dev.kvbench.api.Keys;
import dev.kvbench.api.Values;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.Answers;

/**
 * Collects keys, and reads them in one call. Each key is an operation, and the call one latency.
 */
final class MultiGet implements Call {
  private final Desk desk;

  private final Answers answers;
  private final Meter meter;
  private final int batchSize;
  private final Keys keys = new Keys();
  private final Values values = new Values();
  private final Bytes value = new Bytes();

  MultiGet(Desk desk, int batchSize) {
    this.desk = desk;
    answers = desk.source().answers();
    meter = desk.tally().meter(Operation.MULTI_GET);
    this.batchSize = batchSize;
  }

  @Override
  public void run(Bytes key) {
    keys.add(key);
    answers.asked();
    if (keys.size() == batchSize) {
      flush();
    }
  }

  @Override
  public void flush() {
    int count = keys.size();
    if (count == 0) {
      return;
    }
    long start = desk.clock().nanos();
    desk.session().multiGet(keys, values);
    long end = desk.clock().nanos();
    keys.clear();
    for (int position = 0; position < count; position++) {
      boolean found = values.get(position, value);
      answers.got(position, found, value, start);
      if (found) {
        meter.found();
        desk.tally().returned(value.length());
      }
    }
    desk.tally().record(meter, count, end - start, end);
  }
}
