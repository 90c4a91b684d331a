package dev.kvbench.internal.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kvbench.api.Bytes;
import java.util.Arrays;

/** Lays out records in a growing array. {@link RecordDecoder} reads them. */
class Records implements TraceListener {
  private static final int LONGEST_VARINT = 9;

  private final int usualBytes;
  private byte[] array;
  private int length;
  private long micros;
  private int thread;
  private boolean inCall;

  Records(int usualBytes) {
    this.usualBytes = usualBytes;
    this.array = new byte[usualBytes];
  }

  final byte[] array() {
    return array;
  }

  final int length() {
    return length;
  }

  /** Starts a block. Memory that one large record took is given back. */
  final void clear() {
    length = 0;
    micros = 0;
    thread = 0;
    if (array.length > Math.max(2 * usualBytes, 64 << 10)) {
      array = new byte[usualBytes];
    }
  }

  /** Is called where a block may end. */
  void whole() {}

  @Override
  public final void space(Space space) {
    tag(Layout.SPACE).text(space.store()).text(space.family()).whole();
  }

  @Override
  public final void options(String store, String text) {
    tag(Layout.OPTIONS).text(store).text(text).whole();
  }

  @Override
  public final void row(int space, Bytes key, Value value) {
    keyed(Layout.ROW, space, key).value(space, value).whole();
  }

  @Override
  public final void lacksRows() {
    tag(Layout.LACKS_ROWS).whole();
  }

  @Override
  public final void note(String sentence) {
    tag(Layout.NOTE).text(sentence).whole();
  }

  @Override
  public final void event(Event event) {
    if (!inCall) {
      time(event.micros, event.thread);
    }
    int start = length;
    int space = event.space;
    switch (event.kind) {
      case GET -> get(space, event.key, event.value.size());
      case PUT -> keyed(Layout.PUT, space, event.key).value(space, event.value);
      case MERGE -> keyed(Layout.MERGE, space, event.key).value(space, event.value);
      case DELETE -> keyed(Layout.DELETE, space, event.key);
      case DELETE_RANGE -> keyed(Layout.DELETE_RANGE, space, event.key).string(event.upper);
      case WALK ->
          walk(
              space,
              event.key,
              event.lower,
              event.upper,
              event.backward,
              event.rows,
              event.exhausted);
    }
    inCall = event.joined;
    if (inCall) {
      join(start);
    } else {
      whole();
    }
  }

  /** Sets the time and thread of the operations that follow. An earlier time counts as the last. */
  final void time(long newMicros, int newThread) {
    if (newMicros > micros || newThread != thread) {
      long later = Math.max(0, newMicros - micros);
      tag(Layout.TIME).varint(later).varint(newThread);
      micros += later;
      thread = newThread;
    }
  }

  final void get(int space, Bytes key, int size) {
    keyed(Layout.GET, space, key).varint((long) size - Value.UNKNOWN);
  }

  final void walk(
      int space,
      Bytes target,
      Bytes lower,
      Bytes upper,
      boolean backward,
      long rows,
      boolean exhausted) {
    int tag = Layout.WALK | (backward ? Layout.BACKWARD : 0) | (exhausted ? Layout.EXHAUSTED : 0);
    keyed(tag, space, target).string(lower).string(upper).varint(rows - Event.UNKNOWN_ROWS);
  }

  /** Marks the operation that starts there as joined to the next. */
  final void join(int start) {
    array[start] = (byte) (array[start] | Layout.JOINED);
  }

  final Records keyed(int tag, int space, Bytes key) {
    return tag(tag).varint(space).string(key);
  }

  Records value(int space, Value value) {
    return value.hasBytes() ? value(value.bytes()) : sized(value.size(), value.compressedPercent());
  }

  final Records value(Bytes bytes) {
    return tag(Layout.BYTES_FOLLOW).string(bytes);
  }

  final Records sized(int size, int percent) {
    return tag(percent == Value.UNKNOWN_PERCENT ? Layout.SIZE_ALONE : percent).varint(size);
  }

  final Records tag(int tag) {
    reserve(1);
    array[length++] = (byte) tag;
    return this;
  }

  final Records varint(long number) {
    reserve(LONGEST_VARINT);
    long rest = number;
    for (; rest >= 0x80; rest >>>= 7) {
      array[length++] = (byte) (rest | 0x80);
    }
    array[length++] = (byte) rest;
    return this;
  }

  final Records string(Bytes bytes) {
    return varint(bytes.length()).append(bytes.array(), bytes.offset(), bytes.length());
  }

  final Records text(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return string(new Bytes().wrap(bytes, 0, Math.min(bytes.length, Limits.KEY_BYTES)));
  }

  final Records append(byte[] from, int offset, int count) {
    reserve(count);
    System.arraycopy(from, offset, array, length, count);
    length += count;
    return this;
  }

  final void reserve(int bytes) {
    if (bytes > array.length - length) {
      array = Arrays.copyOf(array, Math.max(2 * array.length, length + bytes + 64));
    }
  }
}
