package dev.kvbench.internal.operation;

import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import dev.kvbench.internal.meter.Clock;
import dev.kvbench.internal.meter.Meter;
import dev.kvbench.internal.meter.Tally;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.scenario.Phase;
import dev.kvbench.internal.source.ExactSource;
import dev.kvbench.internal.source.Source;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;

/** What one thread's calls work with. */
public record Desk(
    KvStore store, Session session, Phase phase, Source source, Tally tally, Clock clock) {
  /** Returns the call of each operation in the phase, in the order in which they are flushed. */
  public Map<Operation, Call> calls() {
    Batches batches = new Batches(this);
    Cursors cursors = new Cursors(this);
    Map<Operation, Call> calls = new LinkedHashMap<>();
    // A multi-get that is left over must not see the batch that is left over.
    phase.mix().weights().keySet().stream()
        .sorted(Comparator.comparing(Operation::writes))
        .forEach(operation -> calls.put(operation, call(operation, batches, cursors)));
    return calls;
  }

  private Call call(Operation operation, Batches batches, Cursors cursors) {
    if (source instanceof ExactSource exact && operation.isBatched()) {
      return ExactCalls.write(this, exact, batches, operation);
    }
    return switch (operation) {
      case PUT, INSERT, DELETE, MERGE ->
          phase.batchSize() == 1 ? new Write(this, operation) : batches.of(operation);
      case GET, GET_MISSING -> new Get(this, operation);
      case MULTI_GET ->
          source instanceof ExactSource exact
              ? ExactCalls.multiGet(this, exact)
              : new MultiGet(this, phase.readBatch());
      case READ_MODIFY_WRITE -> new ReadModifyWrite(this, batches);
      case SEEK, RANGE, PREFIX, REVERSE_RANGE -> new Range(this, operation, cursors);
      case SCAN -> new Scan(this);
      case DELETE_RANGE -> new DeleteRange(this, batches);
      case TRANSFER -> new Transact(this, batches);
      case COMPACT -> compaction();
    };
  }

  private Call compaction() {
    Meter meter = tally.meter(Operation.COMPACT);
    return key -> {
      long start = clock.nanos();
      store.compact();
      long end = clock.nanos();
      tally.record(meter, 1, end - start, end);
    };
  }
}
