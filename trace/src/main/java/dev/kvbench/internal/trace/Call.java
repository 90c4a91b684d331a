package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;

/**
 * Collects the operations of one call on one thread, so that they enter the trace together. They
 * are all gets, all writes or one walk. The bytes are copied at once.
 */
public final class Call {
  /** Bounds the memory that a huge batch takes, and keeps every block under its limit. */
  private static final int MOST_BYTES = 16 << 20;

  private final Recorder recorder;
  private final int thread;
  private final Records records = new Records(512);
  private int last;

  Call(Recorder recorder, int thread) {
    this.recorder = recorder;
    this.thread = thread;
  }

  /** Adds a get, with the size of its answer, {@link Value#ABSENT} or {@link Value#UNKNOWN}. */
  public Call get(int space, Bytes key, int size) {
    if (next(key.length())) {
      records.get(space, key, Math.min(size, Limits.VALUE_BYTES));
    }
    return this;
  }

  /** Adds a put. */
  public Call put(int space, Bytes key, Bytes value) {
    return valued(Layout.PUT, space, key, value);
  }

  /** Adds a merge. */
  public Call merge(int space, Bytes key, Bytes operand) {
    return valued(Layout.MERGE, space, key, operand);
  }

  /** Adds a delete. */
  public Call delete(int space, Bytes key) {
    if (next(key.length())) {
      records.keyed(Layout.DELETE, space, key);
    }
    return this;
  }

  /** Adds a range delete. An empty bound leaves that end open. */
  public Call deleteRange(int space, Bytes from, Bytes to) {
    if (next(Math.max(from.length(), to.length()))) {
      records.keyed(Layout.DELETE_RANGE, space, from).string(to);
    }
    return this;
  }

  /** Adds a walk, whose parts are as in {@link Event}. */
  public Call walk(
      int space,
      Bytes target,
      Bytes lower,
      Bytes upper,
      boolean backward,
      long rows,
      boolean exhausted) {
    if (next(Math.max(target.length(), Math.max(lower.length(), upper.length())))) {
      records.walk(space, target, lower, upper, backward, rows, exhausted);
    }
    return this;
  }

  /** Enters what was added in the trace, with the present time. */
  public void commit() {
    if (records.length() > 0) {
      recorder.commit(records, thread);
      records.clear();
    }
  }

  Call emptied() {
    if (records.length() > 0) {
      records.clear();
    }
    return this;
  }

  /** Enters a row, which has no time. */
  void row(int space, Bytes key, Bytes value) {
    valued(Layout.ROW, space, key, value);
    recorder.append(records);
    records.clear();
  }

  private Call valued(int tag, int space, Bytes key, Bytes value) {
    if (!next(key.length())) {
      return this;
    }
    records.keyed(tag, space, key);
    if (value.length() <= Limits.VALUE_BYTES) {
      records.value(value);
    } else {
      recorder.note("Values of more than 64 MiB are kept as a size of 64 MiB.");
      records.sized(Limits.VALUE_BYTES, Value.UNKNOWN_PERCENT);
    }
    return this;
  }

  /** Prepares for a further operation, or returns false if its key is too long for a trace. */
  private boolean next(int keyBytes) {
    if (keyBytes > Limits.KEY_BYTES) {
      recorder.unknown("a key of more than 1 MiB");
      return false;
    }
    if (records.length() > MOST_BYTES) {
      recorder.note("Calls of more than 16 MiB are split into several.");
      commit();
    } else if (records.length() > 0) {
      records.join(last);
    }
    last = records.length();
    return true;
  }
}
