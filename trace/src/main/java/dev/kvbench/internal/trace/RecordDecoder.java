package dev.kvbench.internal.trace;

import dev.kvbench.api.Bytes;
import java.util.Map;
import java.util.TreeMap;

/** Tells a listener of the records in one block after another, and refuses impossible ones. */
final class RecordDecoder {
  private static final int MOST_NAMES = 1000;

  private final TraceListener listener;
  private final Fields in = new Fields();
  private final Event event = new Event();
  private final Map<String, Long> notUnderstood = new TreeMap<>();
  private int spaces;
  private long blockMicros;
  private boolean ended;

  RecordDecoder(TraceListener listener) {
    this.listener = listener;
  }

  void decode(byte[] block, int length) {
    in.over(new Bytes().wrap(block, 0, length));
    blockMicros = 0;
    event.thread = 0;
    while (in.more()) {
      int tag = in.u8();
      ended = tag == Layout.END;
      switch (tag) {
        case Layout.TIME -> time();
        case Layout.SPACE -> {
          Limits.check("the number of spaces", spaces + 1L, Limits.SPACES);
          listener.space(new Space(spaces++, in.text(), in.text()));
        }
        case Layout.OPTIONS -> listener.options(in.text(), in.text());
        case Layout.ROW -> listener.row(space(), in.key(event.key), value());
        case Layout.LACKS_ROWS -> listener.lacksRows();
        case Layout.NOTE -> listener.note(in.text());
        case Layout.NOT_UNDERSTOOD -> {
          notUnderstood.merge(in.text(), in.varint(), Long::sum);
          Limits.check("the number of calls not understood", notUnderstood.size(), MOST_NAMES);
        }
        case Layout.END -> {}
        default -> operation(tag);
      }
    }
  }

  /** Returns whether the last record says that nothing was left to write. */
  boolean ended() {
    return ended;
  }

  Map<String, Long> notUnderstood() {
    return notUnderstood;
  }

  private void time() {
    long later = in.varint();
    if (later > Limits.MICROS - blockMicros) {
      throw new BadTrace("damaged: a time lies more than 100 years after the start");
    }
    blockMicros += later;
    event.micros = Math.max(event.micros, blockMicros);
    event.thread = Limits.check("the number of a thread", in.varint(), Limits.THREADS - 1);
  }

  private void operation(int tag) {
    event.kind = kind(tag);
    event.space = space();
    in.key(event.key);
    switch (event.kind) {
      case GET -> {
        long size = in.varint() + Value.UNKNOWN;
        event.value.sized(
            size < 0 ? (int) size : Limits.check("the size of a value", size, Limits.VALUE_BYTES));
      }
      case PUT, MERGE -> value();
      case DELETE -> {}
      case DELETE_RANGE -> in.key(event.upper);
      case WALK -> {
        in.key(event.lower);
        in.key(event.upper);
        event.rows = in.varint() + Event.UNKNOWN_ROWS;
        event.backward = (tag & Layout.BACKWARD) != 0;
        event.exhausted = (tag & Layout.EXHAUSTED) != 0;
      }
    }
    event.joined = (tag & Layout.JOINED) != 0;
    if (event.joined && !joins(event.kind, kind(in.peek()))) {
      throw new BadTrace("damaged: operations are joined that cannot be one call");
    }
    listener.event(event);
  }

  private static boolean joins(Kind first, Kind next) {
    return first.writes() ? next.writes() : first == Kind.GET && next == Kind.GET;
  }

  private static Kind kind(int tag) {
    return switch (tag & Layout.TYPE_BITS) {
      case Layout.GET -> Kind.GET;
      case Layout.PUT -> Kind.PUT;
      case Layout.DELETE -> Kind.DELETE;
      case Layout.MERGE -> Kind.MERGE;
      case Layout.DELETE_RANGE -> Kind.DELETE_RANGE;
      case Layout.WALK -> Kind.WALK;
      default -> throw new BadTrace("damaged: " + tag + " is no kind of operation");
    };
  }

  private int space() {
    long space = in.varint();
    if (space >= spaces) {
      throw new BadTrace("damaged: space " + space + " has not been named");
    }
    return (int) space;
  }

  private Value value() {
    int form = in.u8();
    int size = in.size();
    return switch (form) {
      case Layout.BYTES_FOLLOW -> in.value(size, event.value);
      case Layout.SIZE_ALONE -> event.value.sized(size);
      default -> event.value.sized(size, Limits.check("a percentage", form, 100));
    };
  }
}
