package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects the operations of one call on one thread, so that they enter the trace together. They
 * are all gets, all writes or one walk. The bytes are copied at once. No method throws.
 */
public final class Call {
  /** Where a call is split, so that no block passes its limit. */
  private static final int PART_BYTES = 16 << 20;

  private static final int USUAL_BYTES = 256;
  private static final int BYTES_BESIDE_KEYS_AND_VALUE = 64;

  private final Recorder recorder;
  private final int thread;
  private final List<Records> earlierParts = new ArrayList<>();
  private Records records = new Records(USUAL_BYTES);
  private int last;

  Call(Recorder recorder, int thread) {
    this.recorder = recorder;
    this.thread = thread;
  }

  /** Adds a get, with the size of its answer, {@link Value#ABSENT} or {@link Value#UNKNOWN}. */
  public Call get(int space, Bytes key, int size) {
    if (next(key.length(), 0)) {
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
    if (next(key.length(), 0)) {
      records.keyed(Layout.DELETE, space, key);
    }
    return this;
  }

  /** Adds a range delete. An empty bound leaves that end open. */
  public Call deleteRange(int space, Bytes from, Bytes to) {
    int longest = Math.max(from.length(), to.length());
    if (next(longest, longest)) {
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
    int longest = Math.max(target.length(), Math.max(lower.length(), upper.length()));
    if (next(longest, 2 * longest)) {
      records.walk(space, target, lower, upper, backward, rows, exhausted);
    }
    return this;
  }

  /** Enters what was added in the trace, with the present time. */
  public void commit() {
    if (records.length() > 0) {
      for (int i = 0; i < earlierParts.size(); i++) {
        recorder.note("Calls of more than 16 MiB are split into several.");
        recorder.commit(earlierParts.get(i), thread);
      }
      recorder.commit(records, thread);
      emptied();
    }
  }

  Call emptied() {
    if (records.length() > 0) {
      records.clear();
      earlierParts.clear();
    }
    return this;
  }

  int thread() {
    return thread;
  }

  /** Enters a row, which has no time. */
  void row(int space, Bytes key, Bytes value) {
    valued(Layout.ROW, space, key, value);
    recorder.append(records);
    emptied();
  }

  private Call valued(int tag, int space, Bytes key, Bytes value) {
    boolean fits = value.length() <= Limits.VALUE_BYTES;
    if (!next(key.length(), fits ? value.length() : 0)) {
      return this;
    }
    records.keyed(tag, space, key);
    if (fits) {
      records.value(value);
    } else {
      recorder.note("Values of more than 64 MiB are kept as a size of 64 MiB.");
      records.sized(Limits.VALUE_BYTES, Value.UNKNOWN_PERCENT);
    }
    return this;
  }

  /** Makes room for a further operation, or returns false if it is not to be recorded. */
  private boolean next(int keyBytes, int otherBytes) {
    if (!recorder.active()) {
      return false;
    }
    if (keyBytes > Limits.KEY_BYTES) {
      recorder.unknown("a key of more than 1 MiB");
      return false;
    }
    try {
      if (records.length() > PART_BYTES) {
        earlierParts.add(records);
        records = new Records(USUAL_BYTES);
      }
      records.reserve(keyBytes + otherBytes + BYTES_BESIDE_KEYS_AND_VALUE);
    } catch (OutOfMemoryError e) {
      earlierParts.clear();
      recorder.fail(e);
      return false;
    }
    if (records.length() > 0) {
      records.join(last);
    }
    last = records.length();
    return true;
  }
}
