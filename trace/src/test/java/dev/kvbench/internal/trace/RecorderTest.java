package dev.kvbench.internal.trace;

import static dev.kvbench.internal.trace.Transcript.bytes;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class RecorderTest {
  private final ByteArrayOutputStream file = new ByteArrayOutputStream();
  private final List<String> said = new CopyOnWriteArrayList<>();
  private final Random random = new Random(16);

  private Recorder start(String options, OutputStream out) throws IOException {
    Recorder recorder =
        new Recorder(
                RecordOptions.parse("t" + options),
                out,
                said::add,
                Duration.ofMillis(out == file ? 60_000 : 50))
            .started();
    recorder.space("store", "");
    return recorder;
  }

  private Transcript read() throws IOException {
    return Transcript.of(file.toByteArray());
  }

  private Bytes noise(int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return Bytes.of(bytes);
  }

  private void putUntilItStops(Recorder recorder, int valueBytes) {
    for (int i = 0; recorder.active(); i++) {
      recorder.call().put(0, bytes("k" + i), noise(valueBytes)).commit();
    }
  }

  private static void assertIsTheStartOfThePuts(Transcript read) {
    List<String> puts = read.operations();
    assertThat(puts).isNotEmpty();
    for (int i = 0; i < puts.size(); i++) {
      assertThat(puts.get(i)).startsWith("PUT 0 k" + i + " ");
    }
  }

  @Test
  void theFileIsItsOwnersAloneAndIsNeverOverwritten(@TempDir Path folder) throws IOException {
    Path path = folder.resolve("a,b.trace");
    RecordOptions options = RecordOptions.parse(path + ",time=1h");
    Recorder.start(options).close();
    byte[] first = Files.readAllBytes(path);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
        .isEqualTo("rw-------");
    assertThatThrownBy(() -> Recorder.start(options))
        .isInstanceOf(FileAlreadyExistsException.class);
    assertThat(path).hasBinaryContent(first);
  }

  @Test
  void optionsAreReadAndWritten() {
    RecordOptions options =
        RecordOptions.parse("a=b,c.trace,time=5m,size=1MiB,values=sizes,sample=2.5%");
    assertThat(options)
        .isEqualTo(
            new RecordOptions(Path.of("a=b,c.trace"), Duration.ofMinutes(5), 1 << 20, true, 0.025));
    assertThat(RecordOptions.parse(options.toString())).isEqualTo(options);
    assertThatThrownBy(() -> RecordOptions.parse("t,tim=5m")).hasMessageContaining("not 'tim'");
    assertThatThrownBy(() -> RecordOptions.parse("t,size=1k"))
        .hasMessageContaining("at least 65536");
    assertThatThrownBy(() -> RecordOptions.parse(",size=1G")).hasMessageContaining("no file");
  }

  @Test
  void threadsKeepTheirOwnOrderAndBatchesStayWhole() throws Exception {
    Recorder recorder = start("", file);
    int[] turn = {0};
    Runnable work =
        () -> {
          for (int i = 0; i < 4000; i++) {
            recorder.call().get(0, bytes("x"), 1).commit();
            synchronized (turn) {
              Bytes key = bytes("k" + turn[0]++);
              recorder.call().put(0, key, bytes("v".repeat(50))).delete(0, key).commit();
            }
          }
        };
    List<Thread> threads = List.of(new Thread(work), new Thread(work), new Thread(work));
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
    recorder.close();
    List<String> operations = read().operations();
    assertThat(operations).hasSize(36_000);
    int seen = 0;
    for (int i = 0; i < operations.size(); i++) {
      if (operations.get(i).startsWith("PUT")) {
        assertThat(operations.get(i)).startsWith("PUT 0 k" + seen + " ").endsWith(" &");
        assertThat(operations.get(i + 1)).isEqualTo("DELETE 0 k" + seen++);
      }
    }
    assertThat(said).isEmpty();
  }

  @Test
  void itWritesUnaskedSoThatAKilledApplicationLeavesATrace() throws Exception {
    try (Recorder recorder = start("", file)) {
      recorder.call().put(0, bytes("never committed"), bytes("v"));
      recorder.call().delete(0, bytes("k")).commit();
      recorder.unknown("Db.ingest");
      recorder.unknown("Db.ingest");
      while (!read().notes.toString().contains("Db.ingest (2)")) {
        Thread.sleep(10);
      }
      assertThat(read().operations()).containsExactly("DELETE 0 k");
      assertThat(read().notes).last().asString().contains("breaks off");
    }
    assertThat(read().notes).hasSize(1);
  }

  @Test
  void itStopsAtItsSize() throws IOException {
    Recorder recorder = start(",size=64k", file);
    putUntilItStops(recorder, 100);
    recorder.close();
    assertThat(file.size()).isBetween(56 << 10, 64 << 10);
    assertIsTheStartOfThePuts(read());
    assertThat(read().notes)
        .containsExactly("The recording stopped because it reached its limit of 65536 bytes.");
    assertThat(said).hasSize(1);
  }

  @Test
  void itStopsAtItsTime() throws IOException {
    Recorder recorder = start(",time=5ms", file);
    putUntilItStops(recorder, 1);
    recorder.close();
    assertThat(read().lines).last().asString().matches("(?s).* @(\\d{1,3}|[1-4]\\d{3}|5000)/0");
    assertThat(said)
        .containsExactly("stopped recording to t because it reached its limit of 0.005 s");
  }

  @Test
  void aFullDiskStopsItAndIsSaidOnce() throws IOException {
    OutputStream disk =
        new OutputStream() {
          @Override
          public void write(int one) throws IOException {
            if (file.size() == 400_000) {
              throw new IOException("No space left on device");
            }
            file.write(one);
          }
        };
    Recorder recorder =
        new Recorder(RecordOptions.parse("t"), disk, said::add, Duration.ofMinutes(1)).started();
    recorder.space("store", "");
    putUntilItStops(recorder, 1000);
    recorder.call().delete(0, bytes("later")).commit();
    recorder.close();
    assertThat(said).singleElement().asString().endsWith("No space left on device");
    assertIsTheStartOfThePuts(read());
  }

  @Test
  void aDiskThatHangsHoldsNeitherTheApplicationNorItsMemory() throws IOException {
    Semaphore writes = new Semaphore(1);
    OutputStream disk =
        new ByteArrayOutputStream() {
          @Override
          public void write(byte[] bytes, int offset, int length) {
            writes.acquireUninterruptibly();
            file.write(bytes, offset, length);
          }
        };
    Recorder recorder = start(",values=sizes", disk);
    Thread.currentThread().interrupt();
    putUntilItStops(recorder, 100_000);
    recorder.flush();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(said).containsExactly("stopped recording to t because the disk did not keep up");
    writes.release(1000);
    while (!read().notes.toString().contains("did not keep up")) {
      recorder.flush();
    }
    assertIsTheStartOfThePuts(read());
    assertThat(read().operations()).hasSizeLessThan(180);
  }

  @Test
  void sizesAndCompressibilityCanStandInForValuesAndRows() throws IOException {
    try (Recorder recorder = start(",values=sizes", file)) {
      recorder.space("store", "noise");
      recorder.row(0, bytes("r"), bytes("secret".repeat(500)));
      recorder
          .call()
          .put(0, bytes("a"), bytes("secret"))
          .merge(1, bytes("b"), noise(5000))
          .commit();
    }
    assertThat(read().lines).anyMatch(line -> line.matches("row 0 r #3000 \\d%"));
    assertThat(read().operations().get(0)).matches("PUT 0 a #6 \\d% &");
    assertThat(read().operations().get(1)).isEqualTo("MERGE 1 b #5000 100%");
    assertThat(file.toString(ISO_8859_1)).doesNotContain("secret");
  }

  @Test
  void aSampleOfTheRowsIsEvenAndSaysThatItIsOne() throws IOException {
    try (Recorder recorder = start(",sample=25%", file)) {
      IntStream.range(0, 10).forEach(i -> recorder.row(0, bytes("k" + i), bytes("v")));
    }
    assertThat(read().lines)
        .startsWith("lacks rows")
        .endsWith("row 0 k0 v", "row 0 k4 v", "row 0 k8 v");
    assertThat(read().notes).singleElement().asString().contains("25%");
  }

  @Test
  void whatIsTooLargeForATraceIsNamed() throws IOException {
    try (Recorder recorder = start(",values=sizes", file)) {
      Bytes large = Bytes.of(new byte[17 << 20]);
      recorder.call().put(0, bytes("a"), large).delete(0, large).delete(0, bytes("b")).commit();
    }
    assertThat(read().operations()).containsExactly("PUT 0 a #17825792 0%", "DELETE 0 b");
    assertThat(read().notes.toString())
        .contains("split into several", "a key of more than 1 MiB (1)");
  }
}
