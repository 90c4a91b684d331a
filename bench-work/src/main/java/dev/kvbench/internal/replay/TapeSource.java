package dev.kvbench.internal.replay;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Operation;
import dev.kvbench.internal.source.Answers;
import dev.kvbench.internal.source.ExactSource;
import dev.kvbench.internal.source.Pace;
import dev.kvbench.internal.source.Transfer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One thread's calls, as {@link Cutter} wrote them. */
final class TapeSource implements ExactSource, Pace {
  /** Set in a record's first field, beside the operation's ordinal. */
  static final int JOINED = 1 << 8;

  private static final Operation[] OPERATIONS = Operation.values();

  private final TapeReader tape;
  private final Baton baton;
  private final TapeAnswers answers;
  private final double nanosPerMicro;
  private final Bytes key = new Bytes();
  private final Bytes value = new Bytes();
  private final Bytes lower = new Bytes();
  private final Bytes upper = new Bytes();
  private boolean peeked;
  private long micros;
  private boolean joined;
  private long wanted;

  /** Opens a tape; a speed of 0 is full speed. */
  TapeSource(Path file, int thread, Baton baton, double speed, boolean checked) {
    this.tape = new TapeReader(file);
    this.baton = baton;
    this.answers = new TapeAnswers(key, thread, baton, checked);
    this.nanosPerMicro = speed == 0 ? 0 : 1000 / speed;
  }

  @Override
  public long operations() {
    return tape.records();
  }

  @Override
  public @Nullable Pace pace() {
    return nanosPerMicro == 0 ? null : this;
  }

  @Override
  public long dueNanos(long number) {
    peek();
    return (long) ((double) micros * nanosPerMicro);
  }

  @Override
  public long spanNanos(long operations) {
    return 0;
  }

  @Override
  public Operation next() {
    peek();
    peeked = false;
    int head = tape.small();
    joined = (head & JOINED) != 0;
    answers.begin(tape.number(), joined);
    for (int waits = tape.small(); waits > 0; waits--) {
      baton.await(tape.small(), tape.number());
    }
    tape.bytes(key);
    Operation operation = OPERATIONS[head & ~JOINED];
    switch (operation) {
      case GET, MULTI_GET -> answers.expect(tape.number(), 0);
      case PUT, MERGE -> tape.bytes(value);
      case DELETE_RANGE -> tape.bytes(upper);
      case RANGE, REVERSE_RANGE -> {
        tape.bytes(lower);
        tape.bytes(upper);
        wanted = tape.number();
        answers.expect(tape.number(), tape.number());
      }
      default -> {}
    }
    return operation;
  }

  @Override
  public Bytes key() {
    return key;
  }

  @Override
  public Bytes value() {
    return value;
  }

  @Override
  public Bytes lower() {
    return lower;
  }

  @Override
  public Bytes to() {
    return upper;
  }

  @Override
  public long rows() {
    return wanted;
  }

  @Override
  public boolean joined() {
    return joined;
  }

  @Override
  public Transfer transfer() {
    throw new IllegalStateException("a trace has no transfers");
  }

  @Override
  public Answers answers() {
    return answers;
  }

  @Override
  public void close() {
    tape.close();
  }

  private void peek() {
    if (!peeked) {
      tape.next();
      micros = tape.number();
      peeked = true;
    }
  }
}
