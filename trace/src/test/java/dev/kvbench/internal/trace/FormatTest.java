package dev.kvbench.internal.trace;

import static dev.kvbench.internal.trace.Transcript.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FormatTest {
  private static final List<String> EVERYTHING =
      List.of(
          "Space[number=0, store=data, family=default]",
          "Space[number=1, store=data, family=größe]",
          "options data [DBOptions]",
          "lacks rows",
          "row 0 a old",
          "row 1 b #300 40%",
          "GET 0 a #3 & @0/0",
          "GET 1 z #-1 @0/0",
          "GET 0 y #-2 @7/2",
          "PUT 0 a new & @7/2",
          "MERGE 1 b #200 & @7/2",
          "DELETE 0 c @7/2",
          "DELETE_RANGE 1 d f @5000000000/1",
          "WALK 0 m [a,z) true 1000 true @5000000000/1",
          "WALK 0  [,) false -1 false @5000000000/1");

  @TempDir Path folder;

  private static void writeEverything(TraceListener to) {
    to.space(new Space(0, "data", "default"));
    to.space(new Space(1, "data", "größe"));
    to.options("data", "[DBOptions]");
    to.lacksRows();
    to.note("A note.");
    to.row(0, bytes("a"), new Value().wrap(bytes("old").array(), 0, 3));
    to.row(1, bytes("b"), new Value().sized(300, 40));
    Event e = new Event();
    e.value.sized(3);
    to.event(set(e, Kind.GET, 0, "a", true));
    e.value.sized(Value.ABSENT);
    to.event(set(e, Kind.GET, 1, "z", false));
    e.micros = 7;
    e.thread = 2;
    e.value.sized(Value.UNKNOWN);
    to.event(set(e, Kind.GET, 0, "y", false));
    e.value.wrap(bytes("new").array(), 0, 3);
    to.event(set(e, Kind.PUT, 0, "a", true));
    e.value.sized(200);
    to.event(set(e, Kind.MERGE, 1, "b", true));
    to.event(set(e, Kind.DELETE, 0, "c", false));
    e.micros = 5_000_000_000L;
    e.thread = 1;
    e.upper.wrap(bytes("f").array(), 0, 1);
    to.event(set(e, Kind.DELETE_RANGE, 1, "d", false));
    e.lower.wrap(bytes("a").array(), 0, 1);
    e.upper.wrap(bytes("z").array(), 0, 1);
    e.backward = true;
    e.exhausted = true;
    e.rows = 1000;
    to.event(set(e, Kind.WALK, 0, "m", false));
    Event plain = new Event();
    plain.thread = 1;
    plain.rows = Event.UNKNOWN_ROWS;
    to.event(set(plain, Kind.WALK, 0, "", false));
  }

  private static Event set(Event event, Kind kind, int space, String key, boolean joined) {
    event.kind = kind;
    event.space = space;
    event.key.wrap(bytes(key).array(), 0, key.length());
    event.joined = joined;
    return event;
  }

  private static byte[] released() throws IOException {
    try (InputStream in = FormatTest.class.getResourceAsStream("/format-1.trace")) {
      return in.readAllBytes();
    }
  }

  /** Returns a trace with a block for each array of records. */
  private static byte[] framed(byte[]... blocks) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    BlockWriter writer = new BlockWriter(out);
    for (byte[] block : blocks) {
      writer.write(new Records(16).append(block, 0, block.length), Long.MAX_VALUE);
    }
    return out.toByteArray();
  }

  @Test
  void readsWhatWasWritten() throws IOException {
    Path file = folder.resolve("all.trace");
    try (TraceWriter writer = new TraceWriter(file)) {
      writeEverything(writer);
    }
    Transcript read = Transcript.of(Files.readAllBytes(file));
    assertThat(read.lines).isEqualTo(EVERYTHING);
    assertThat(read.notes).containsExactly("A note.");
  }

  @Test
  void formatOneStaysReadable() throws IOException {
    assertThat(Transcript.of(released()).lines).isEqualTo(EVERYTHING);
  }

  @Test
  void timesAndBatchesSurviveTheEndsOfBlocks() throws IOException {
    Path file = folder.resolve("long.trace");
    Transcript written = new Transcript();
    try (TraceWriter writer = new TraceWriter(file)) {
      List<TraceListener> both = List.of(writer, written);
      both.forEach(to -> to.space(new Space(0, "", "")));
      Event event = new Event();
      event.value.wrap(new byte[1000], 0, 1000);
      for (int i = 0; i < 1400; i++) {
        event.micros = i / 7;
        event.thread = i / 700;
        set(event, Kind.PUT, 0, "key" + i, i % 7 < 6);
        both.forEach(to -> to.event(event));
      }
    }
    assertThat(Transcript.of(Files.readAllBytes(file)).lines).isEqualTo(written.lines);
    assertThat(Files.size(file)).isLessThan(100_000);
  }

  @Test
  void aCutInTheHeaderIsAnErrorAndAnyLaterOneANote() throws IOException {
    byte[] first = {Layout.LACKS_ROWS};
    byte[] trace = framed(first, new byte[] {Layout.LACKS_ROWS, Layout.END});
    int firstEnd = framed(first).length;
    assertThatThrownBy(() -> Transcript.of(Arrays.copyOf(trace, 10)))
        .hasMessage("byte 10: cut off inside the header");
    for (int length = Layout.FILE_HEADER; length < trace.length; length++) {
      Transcript read = Transcript.of(Arrays.copyOf(trace, length));
      assertThat(read.lines).hasSize(length < firstEnd ? 0 : 1);
      assertThat(read.notes)
          .singleElement()
          .asString()
          .endsWith("at byte " + (length < firstEnd ? 12 : firstEnd) + ".");
    }
  }

  @Test
  void everyDamagedByteIsFound() throws IOException {
    byte[] trace = released();
    for (int at = 0; at < trace.length; at++) {
      byte[] damaged = trace.clone();
      damaged[at] ^= 4;
      assertThatThrownBy(() -> Transcript.of(damaged))
          .isInstanceOf(BadTrace.class)
          .hasMessageContaining(
              at < 8
                  ? "not a kvbench trace"
                  : at < 12 ? "needs a newer kvbench" : "the block at byte 12: damaged");
    }
  }

  @Test
  void aMissingBlockIsFound() throws IOException {
    byte[] block = {Layout.LACKS_ROWS};
    int firstEnd = framed(block).length;
    byte[] trace = framed(block, block);
    System.arraycopy(trace, firstEnd, trace, 12, firstEnd - 12);
    assertThatThrownBy(() -> Transcript.of(trace)).hasMessageContaining("a block is missing");
  }

  @Test
  void aLengthOverTheLimitIsRefusedThoughItsChecksumHolds() throws IOException {
    byte[] trace = released();
    ByteBuffer header = ByteBuffer.wrap(trace).order(ByteOrder.LITTLE_ENDIAN);
    header.putInt(20, -1).putInt(28, Layout.checksum(trace, 12, 16));
    assertThatThrownBy(() -> Transcript.of(trace))
        .hasMessage("the block at byte 12: its length is 4294967295, over the limit of 134217728");
  }

  /** The checksums would stop every change to a file, so this changes the records beneath them. */
  @Test
  void fuzzedRecordsAreReadOrRefused() {
    Records records = new Records(16);
    writeEverything(records);
    Random random = new Random(16);
    int refused = 0;
    for (int i = 0; i < 5000; i++) {
      byte[] fuzzed = Arrays.copyOf(records.array(), records.length());
      for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
        int at = random.nextInt(fuzzed.length);
        Arrays.fill(
            fuzzed,
            at,
            Math.min(fuzzed.length, at + (i % 8 == 0 ? 9 : 1)),
            (byte) random.nextInt());
      }
      Transcript read = new Transcript();
      try {
        new RecordDecoder(read)
            .decode(fuzzed, fuzzed.length - (i % 4 == 0 ? random.nextInt(40) : 0));
        assertThat(read.lines.isEmpty() ? "" : read.lines.get(read.lines.size() - 1))
            .doesNotContain(" & @");
      } catch (BadTrace e) {
        assertThat(e.getMessage()).hasLineCount(1);
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 4900);
  }
}
