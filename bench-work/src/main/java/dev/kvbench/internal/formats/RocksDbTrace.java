package dev.kvbench.internal.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kvbench.api.Bytes;
import dev.kvbench.internal.trace.BadTrace;
import dev.kvbench.internal.trace.Event;
import dev.kvbench.internal.trace.Fields;
import dev.kvbench.internal.trace.Kind;
import dev.kvbench.internal.trace.Limits;
import dev.kvbench.internal.trace.Value;
import dev.kvbench.internal.trace.WriteBatches;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads RocksDB's query trace, as its trace_replay/trace_replay.cc writes it. A record is a time, a
 * type and a payload. In version 0.2 a payload starts with a bitmap of its fields.
 */
final class RocksDbTrace implements WriteBatches.Writes {
  private static final int RECORD_HEADER = 13;
  private static final String MAGIC = "feedcafedeadbeef";
  private static final Pattern VERSION =
      Pattern.compile(MAGIC + "\tTrace Version: (\\d{1,4}\\.\\d{1,4})\t");

  private static final int END = 2;
  private static final int WRITE = 3;
  private static final int GET = 4;
  private static final int SEEK = 5;
  private static final int SEEK_FOR_PREV = 6;
  private static final int IO = 12;
  private static final int MULTI_GET = 13;
  private static final long LOWER_BOUND = 1 << 6;
  private static final long UPPER_BOUND = 1 << 7;

  private final Content content;
  private final Import to;
  private final Fields in = new Fields();
  private final Map<String, Long> leftOut = new TreeMap<>();
  private boolean bitmaps;
  private long place;
  private long micros;
  private int type;
  private byte[] payload = {};

  RocksDbTrace(Content content, Import to) {
    this.content = content;
    this.to = to;
  }

  /** Block-cache and I/O traces have the same magic, after its length. */
  static boolean recognises(byte[] start) {
    String text = new String(start, 0, Math.min(start.length, 32), ISO_8859_1);
    return text.startsWith(MAGIC, RECORD_HEADER) || text.startsWith(MAGIC, RECORD_HEADER + 1);
  }

  String read() throws IOException {
    try {
      String version = header();
      to.note(
          "RocksDB's trace holds no answers, no threads, no earlier rows and no names of column"
              + " families. Keys are taken to sort as bytes, and writes to succeed in the file's order.");
      while (nextRecord()) {
        query();
        to.endCall();
      }
      if (content.position() > place) {
        to.note("The last record, at byte " + place + ", is torn and left out.");
      }
      leftOut.forEach(
          (what, count) -> to.note("Not understood and left out: " + what + " (" + count + ")."));
      return "RocksDB " + version;
    } catch (BadTrace e) {
      throw e.at("the record at byte " + place);
    }
  }

  private String header() throws IOException {
    if (!nextRecord()) {
      throw new BadTrace("cut off inside the header");
    }
    String text = new String(payload, ISO_8859_1);
    if (!text.startsWith(MAGIC)) {
      String kind = !nextRecord() ? "block-cache or I/O" : type == IO ? "I/O" : "block-cache";
      throw new BadTrace(
          "this is RocksDB's " + kind + " trace; kvbench reads the query trace of StartTrace");
    }
    Matcher version = VERSION.matcher(text);
    if (!version.lookingAt()) {
      throw new BadTrace("damaged: the header names no version");
    }
    bitmaps = version.group(1).equals("0.2");
    if (!bitmaps && !version.group(1).equals("0.1")) {
      throw new BadTrace(
          "version "
              + version.group(1)
              + " of RocksDB's trace is newer than 0.1 and 0.2, which kvbench reads");
    }
    return version.group(1);
  }

  /** Returns false if the file ends before the record does. */
  private boolean nextRecord() throws IOException {
    place = content.position();
    byte[] header = content.readNBytes(RECORD_HEADER);
    if (header.length < RECORD_HEADER) {
      return false;
    }
    micros = in.over(Bytes.of(header)).fixed(8);
    type = in.u8();
    if (type < 1 || type > MULTI_GET) {
      throw new BadTrace("damaged: " + type + " is no type of record");
    }
    int length = Limits.check("its length", in.fixed(4), Limits.BLOCK_BYTES);
    payload = content.readNBytes(length);
    in.over(Bytes.of(payload));
    return payload.length == length;
  }

  private void query() {
    switch (type) {
      case END -> {}
      case WRITE -> {
        fields(0b10, 0);
        WriteBatches.read(
            bitmaps ? in.string(new Bytes()) : in.bytes(payload.length, new Bytes()), this);
      }
      case GET -> {
        fields(0b1100, 0);
        get(in, in);
      }
      case SEEK, SEEK_FOR_PREV -> seek(fields(0b11_0000, LOWER_BOUND | UPPER_BOUND));
      case MULTI_GET -> {
        fields(0b111 << 8, 0);
        long count = in.fixed(4);
        Fields families = new Fields().over(in.string(new Bytes()));
        Fields keys = new Fields().over(in.string(new Bytes()));
        for (long i = 0; i < count; i++) {
          get(families, keys);
        }
      }
      default ->
          throw new BadTrace("a record of type " + type + " does not belong in a query trace");
    }
    // With no checksum, this is what finds a damaged length that has swallowed later records.
    if (in.more()) {
      throw new BadTrace("damaged: it is longer than its fields");
    }
  }

  private long fields(long required, long optional) {
    long bitmap = bitmaps ? in.fixed(8) : required;
    if ((bitmap & ~optional) != required) {
      throw new BadTrace("damaged: its fields are not those of its type");
    }
    return bitmap;
  }

  private void get(Fields families, Fields keys) {
    Event event = to.next(Kind.GET);
    long family = families.fixed(4);
    keys.key(event.key);
    event.value.sized(Value.UNKNOWN);
    add(family);
  }

  private void seek(long bitmap) {
    to.note(
        "RocksDB's trace does not say how far an iterator went, and lacks seeks to an unbounded end.");
    Event event = to.next(Kind.WALK);
    long family = in.fixed(4);
    in.key(event.key);
    bound(event.lower, (bitmap & LOWER_BOUND) != 0);
    bound(event.upper, (bitmap & UPPER_BOUND) != 0);
    event.backward = type == SEEK_FOR_PREV;
    event.rows = Event.UNKNOWN_ROWS;
    event.exhausted = false;
    add(family);
  }

  private void bound(Bytes bound, boolean present) {
    if (present) {
      in.key(bound);
    } else {
      in.bytes(0, bound);
    }
  }

  @Override
  public void write(Kind kind, int family, Bytes key, Bytes value) {
    Event event = to.next(kind);
    view(key, event.key);
    if (kind == Kind.DELETE_RANGE) {
      view(value, event.upper);
    } else {
      int size = Limits.check("the size of a value", value.length(), Limits.VALUE_BYTES);
      event.value.wrap(value.array(), value.offset(), size);
    }
    if (kind == Kind.MERGE) {
      to.note("RocksDB's trace does not name the merge operator, so a merge is taken to append.");
    }
    add(Integer.toUnsignedLong(family));
  }

  @Override
  public void notUnderstood(String what) {
    leftOut.merge(what, 1L, Long::sum);
  }

  private static void view(Bytes key, Bytes view) {
    view.wrap(
        key.array(),
        key.offset(),
        Limits.check("the length of a key", key.length(), Limits.KEY_BYTES));
  }

  private void add(long family) {
    to.add(family == 0 ? "default" : Long.toString(family), micros, true);
  }
}
