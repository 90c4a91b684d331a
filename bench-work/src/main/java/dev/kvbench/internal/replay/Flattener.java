package dev.kvbench.internal.replay;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.scenario.Excerpt;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.TraceListener;
import dev.kvbench.internal.trace.Value;

/** Makes an excerpt's spaces one set of keys, and fills in what the trace does not hold. */
final class Flattener implements TraceListener {
  private static final int KEY = 0;
  private static final int LOWER = 1;
  private static final int UPPER = 2;

  private final Excerpt excerpt;
  private final Flat next;
  private final Event flat = new Event();
  private final StandIns standIns = new StandIns();
  private final byte[][] buffers = {{}, {}, {}};
  private long number;

  private Flattener(Excerpt excerpt, Flat next) {
    this.excerpt = excerpt;
    this.next = next;
  }

  /**
   * Reads the trace up to the excerpt's end. Reads before its start come as {@link Flat#play} too.
   */
  static void read(Excerpt excerpt, Flat next) {
    Enough.read(excerpt.path(), new Flattener(excerpt, next));
  }

  @Override
  public void row(int space, Bytes key, Value value) {
    flat.kind = Kind.PUT;
    prefix(KEY, space, key, flat.key);
    standIns.fill(value, flat.value);
    next.load(flat);
  }

  @Override
  public void event(Event event) {
    flat.kind = event.kind;
    flat.micros = event.micros;
    flat.joined = event.joined;
    prefix(KEY, event.space, event.key, flat.key);
    switch (event.kind) {
      case GET -> flat.value.sized(event.value.size());
      case PUT, MERGE -> standIns.fill(event.value, flat.value);
      case DELETE_RANGE -> upper(event, flat.key);
      case WALK -> walk(event);
      default -> {}
    }
    next.play(number, flat);
    if (++number == excerpt.end()) {
      throw new Enough();
    }
  }

  private void walk(Event event) {
    if (event.key.length() == 0) {
      flat.key.wrap(flat.key.array(), 0, 0);
    }
    prefix(LOWER, event.space, event.lower, flat.lower);
    upper(event, flat.lower);
    boolean known = event.rows != Event.UNKNOWN_ROWS;
    flat.backward = event.backward;
    flat.rows = known ? event.rows : excerpt.assumedRows();
    flat.exhausted = known && event.exhausted;
  }

  /**
   * An open end becomes the start of the next space, and bounds the wrong way round hold nothing.
   */
  private void upper(Event event, Bytes lower) {
    prefix(UPPER, event.space + (event.upper.length() == 0 ? 1 : 0), event.upper, flat.upper);
    if (!Oracle.isBefore(lower.toArray(), flat.upper.toArray())) {
      flat.upper.wrap(lower.array(), lower.offset(), lower.length());
    }
  }

  private void prefix(int buffer, int space, Bytes key, Bytes into) {
    int width = excerpt.prefixBytes();
    if (buffers[buffer].length < width + key.length()) {
      buffers[buffer] = new byte[2 * (width + key.length())];
    }
    for (int i = 0; i < width; i++) {
      buffers[buffer][i] = (byte) (space >> (Byte.SIZE * (width - 1 - i)));
    }
    System.arraycopy(key.array(), key.offset(), buffers[buffer], width, key.length());
    into.wrap(buffers[buffer], 0, width + key.length());
  }
}
