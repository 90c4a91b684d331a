package dev.kvbench.internal.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RocksDbTraceTest {
  private static byte[] real;

  @BeforeAll
  static void traceRocksDb(@TempDir Path folder) throws Exception {
    real = Samples.rocksDb(folder);
  }

  /** Returns records whose first character is the type, and whose rest is the payload. */
  private static byte[] records(String... records) {
    ByteBuffer out = ByteBuffer.allocate(1000).order(ByteOrder.LITTLE_ENDIAN);
    for (String record : records) {
      byte[] bytes = record.getBytes(ISO_8859_1);
      out.putLong(out.position())
          .put(bytes[0])
          .putInt(bytes.length - 1)
          .put(bytes, 1, bytes.length - 1);
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  private static String header(String version) {
    return "\1feedcafedeadbeef\tTrace Version: " + version + "\tRocksDB Version: 6.2\t\n";
  }

  @Test
  void readsWhatRocksDbWrites() throws IOException {
    Heard heard = Heard.of(real);
    assertThat(heard.format).isEqualTo("RocksDB 0.2");
    assertThat(heard.calls)
        .containsExactly(
            "put a=1",
            "put 1:b=2 & delete s & delete_range 1:m..p",
            "get 1:b",
            "get a & get z",
            "walk d down b..k rows ?",
            "walk 1:a up .. rows ?");
    assertThat(heard.micros).startsWith(0L).isSorted();
    assertThat(heard.lacksRows).isTrue();
    assertThat(heard.notes)
        .contains("no answers", "how far an iterator went")
        .doesNotContain("torn");
  }

  @Test
  void readsVersionOneWhichHasNoBitmaps() throws IOException {
    String batch = "\0".repeat(12) + "\2\1a\1x" + "\26\1w\1x" + "\30\1t\11v12345678";
    Heard heard = Heard.of(records(header("0.1"), "\3" + batch, "\4\7\0\0\0\1b", "\5\0\0\0\0\1c"));
    assertThat(heard.format).isEqualTo("RocksDB 0.1");
    assertThat(heard.calls)
        .containsExactly("merge a=x & put t=v", "get 1:b", "walk c up .. rows ?");
    assertThat(heard.notes).contains("merge operator", "wide columns in a batch (1)");
  }

  @Test
  void aTornLastRecordIsOnlyANote() throws IOException {
    Heard heard = Heard.of(Arrays.copyOf(real, real.length - 15));
    assertThat(heard.calls).hasSize(5);
    assertThat(heard.notes).containsPattern("The last record, at byte \\d+, is torn");
    assertThat(Heard.of(Arrays.copyOf(real, real.length - 13)).notes).doesNotContain("torn");
  }

  @Test
  void badInputGetsItsPlaceAndCause() {
    String otherHeader = "\1\20feedcafedeadbeef\13\0\0\0\10\0\0\0";
    assertRefused(records(otherHeader, "\11x"), "this is RocksDB's block-cache trace");
    assertRefused(records(otherHeader, "\14x"), "this is RocksDB's I/O trace");
    assertRefused(records(header("0.3")), "byte 0: version 0.3 of RocksDB's trace is newer");
    assertRefused(Arrays.copyOf(real, 40), "byte 0: cut off inside the header");
    assertRefused(records(header("0.1"), "\4\0\0\0\0\5b"), "byte 71: damaged: a field runs past");
    assertRefused(records(header("0.1"), "\3" + "\0".repeat(12) + "\77"), "unknown kind 63");
    byte[] huge = records(header("0.1"), "\4");
    huge[huge.length - 1] = 0x7f;
    assertRefused(huge, "its length is 2130706432, over the limit of 134217728");
  }

  private static void assertRefused(byte[] file, String message) {
    assertThatThrownBy(() -> Heard.of(file))
        .hasMessageStartingWith("the record at byte ")
        .hasMessageContaining(message);
  }
}
