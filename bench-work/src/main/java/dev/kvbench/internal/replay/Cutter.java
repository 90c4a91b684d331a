package dev.kvbench.internal.replay;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;

/** Plays operations through the model, and writes them onto tapes with their right answers. */
final class Cutter implements Flat, AutoCloseable {
  /** The most writes in a batch of the load. */
  static final int LOAD_BATCH = 1000;

  private static final long LOAD_BATCH_BYTES = 16 << 20;

  private final Tapes tapes;
  private final Dealer dealer;
  private final Flat sample;
  private final Print print = new Print();
  private final Oracle oracle;
  private final TapeWriter load;
  private final List<TapeWriter> threads;
  private TapeWriter current;
  private boolean inCall;
  private long batchWrites;
  private long batchBytes;
  private long startMicros = -1;
  private long callMicros;
  private long recordedGets;
  private long otherGets;

  /** Makes one that passes all on to {@code sample}, with the model's answers to gets. */
  Cutter(Tapes tapes, int threadCount, Dealer dealer, Flat sample) throws IOException {
    this.tapes = tapes;
    this.dealer = dealer;
    this.sample = sample;
    oracle = new Oracle(Files.createDirectories(tapes.folder()).resolve("model"));
    load = new TapeWriter(tapes.load());
    threads =
        IntStream.range(0, threadCount)
            .mapToObj(each -> new TapeWriter(tapes.thread(each)))
            .toList();
    current = threads.get(0);
  }

  @Override
  public void load(Event write) {
    batchBytes += write.key.length() + (write.value.hasBytes() ? write.value.size() : 0);
    boolean full = ++batchWrites == LOAD_BATCH || batchBytes >= LOAD_BATCH_BYTES;
    if (full) {
      batchWrites = 0;
      batchBytes = 0;
    }
    apply(write, write.key.toArray());
    begin(load, operation(write, false), !full, 0, List.of());
    finish(load, write);
    sample.load(write);
  }

  @Override
  public void play(long number, Event event) {
    if (!inCall) {
      current = threads.get(dealer.begin(number, event.key));
      startMicros = startMicros < 0 ? event.micros : startMicros;
      callMicros = event.micros - startMicros;
    }
    Operation operation = operation(event, inCall);
    inCall = event.joined;
    byte[] key = event.key.toArray();
    if (event.kind == Kind.WALK) {
      long wanted = Math.max(1, event.rows + (event.exhausted ? 1 : 0));
      Oracle.Walked walked = oracle.walk(event, wanted);
      begin(
          current,
          operation,
          false,
          number,
          dealer.waits(number, walked.from(), walked.to(), false));
      current.bytes(event.key).bytes(event.lower).bytes(event.upper);
      current.number(wanted).number(walked.digest()).number(walked.rows()).end();
    } else {
      byte[] to = event.kind == Kind.DELETE_RANGE ? event.upper.toArray() : Oracle.after(key);
      begin(current, operation, inCall, number, dealer.waits(number, key, to, event.kind.writes()));
      if (event.kind == Kind.GET) {
        current.bytes(event.key).number(answer(event, key)).end();
      } else {
        apply(event, key);
        finish(current, event);
      }
    }
    sample.play(number, event);
  }

  @Override
  public void tick() {
    sample.tick();
  }

  /** Returns the operation that results count an event under. */
  static Operation operation(Event event, boolean inCall) {
    return switch (event.kind) {
      case GET -> inCall || event.joined ? Operation.MULTI_GET : Operation.GET;
      case PUT -> Operation.PUT;
      case DELETE -> Operation.DELETE;
      case MERGE -> Operation.MERGE;
      case DELETE_RANGE -> Operation.DELETE_RANGE;
      case WALK -> event.backward ? Operation.REVERSE_RANGE : Operation.RANGE;
    };
  }

  /** Returns the share of the gets that find a key which the application missed, or the reverse. */
  double otherGets() {
    return (double) otherGets / (double) Math.max(1, recordedGets);
  }

  @Override
  public void close() throws IOException {
    try (oracle;
        load;
        TapeWriter end = new TapeWriter(tapes.end())) {
      for (TapeWriter tape : threads) {
        tape.close();
      }
      oracle.forEach(
          (key, value) -> {
            end.bytes(Bytes.of(key)).number(value).end();
            sample.tick();
          });
    }
  }

  private long answer(Event get, byte[] key) {
    long answer = oracle.get(key);
    if (get.value.size() != Value.UNKNOWN) {
      recordedGets++;
      otherGets += (get.value.size() == Value.ABSENT) == (answer == Print.ABSENT) ? 0 : 1;
    }
    get.value.sized(answer == Print.ABSENT ? Value.ABSENT : Print.size(answer));
    return answer;
  }

  private void apply(Event write, byte[] key) {
    switch (write.kind) {
      case PUT -> oracle.put(key, print.of(write.value.bytes()));
      case MERGE -> oracle.merge(key, print.of(write.value.bytes()));
      case DELETE -> oracle.delete(key);
      default -> oracle.deleteRange(key, write.upper.toArray());
    }
  }

  @SuppressWarnings("EnumOrdinal") // A tape lasts for one run.
  private void begin(
      TapeWriter tape, Operation operation, boolean joined, long number, List<Claims.Mark> waits) {
    tape.number(callMicros).small(operation.ordinal() | (joined ? TapeSource.JOINED : 0));
    tape.number(number).small(waits.size());
    waits.forEach(mark -> tape.small(mark.thread()).number(mark.number()));
  }

  private static void finish(TapeWriter tape, Event write) {
    tape.bytes(write.key);
    if (write.kind != Kind.DELETE) {
      tape.bytes(write.kind == Kind.DELETE_RANGE ? write.upper : write.value.bytes());
    }
    tape.end();
  }
}
