package dev.kvbench.internal.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.internal.trace.BadTrace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TracesTest {
  private static List<byte[]> samples;

  @BeforeAll
  static void makeSamples(@TempDir Path folder) throws Exception {
    samples =
        List.of(
            Samples.of(Samples.TWITTER),
            Samples.of(Samples.META),
            Samples.of(Samples.PLAIN),
            Samples.rocksDb(folder));
  }

  @Test
  void gzipAndZstdReadTheSame() throws IOException {
    for (byte[] sample : samples) {
      assertThat(Heard.of(Samples.gzip(sample)).calls).isEqualTo(Heard.of(sample).calls);
      assertThat(Heard.of(Samples.zstd(sample)).calls).isEqualTo(Heard.of(sample).calls);
    }
  }

  @Test
  void aCompressedFileThatIsCutOffIsAnError() throws IOException {
    StringBuilder text = new StringBuilder("op,key\n");
    new Random(16).longs(12_000).forEach(key -> text.append("get,").append(key).append('\n'));
    byte[] content = Samples.of(text.toString());
    for (byte[] packed : List.of(Samples.gzip(content), Samples.zstd(content))) {
      for (int length : new int[] {6, packed.length - 20}) {
        assertThatThrownBy(() -> Heard.of(Arrays.copyOf(packed, length)))
            .hasMessageMatching("after \\d+ bytes of its content: the (gzip|zstd) data is cut off");
      }
    }
  }

  @Test
  void anErrorNamesTheFile(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("app.trace");
    assertThatThrownBy(() -> Traces.read(file, new Heard())).hasMessage(file + ": no such file");
    assertThatThrownBy(() -> Traces.read(folder, new Heard())).hasMessageContaining("is a folder");
    Files.createFile(file);
    assertThatThrownBy(() -> Traces.read(file, new Heard())).hasMessage(file + ": is empty");
    Files.writeString(file, "PK\3\4\n\33[2J");
    assertThatThrownBy(() -> Traces.read(file, new Heard()))
        .hasMessageEndingWith("it starts with 'PK????[2J'");
  }

  @Test
  void fuzzedFilesAreReadOrRefusedInOneLine() throws IOException {
    List<byte[]> all = new ArrayList<>(samples);
    all.addAll(List.of(Samples.gzip(samples.get(0)), Samples.zstd(samples.get(3))));
    Random random = new Random(16);
    for (byte[] sample : all) {
      int refused = 0;
      for (int i = 0; i < 400; i++) {
        try {
          assertThat(Heard.of(fuzzed(sample, random)).micros).isSorted();
        } catch (BadTrace e) {
          assertThat(e.getMessage()).matches("(line|after|the record at byte) \\P{Cntrl}+");
          refused++;
        }
      }
      assertThat(refused).isPositive();
    }
  }

  private static byte[] fuzzed(byte[] sample, Random random) {
    byte[] likely = Samples.of("\",\n-9.\0");
    byte[] fuzzed =
        random.nextInt(4) > 0
            ? sample.clone()
            : Arrays.copyOf(sample, 1 + random.nextInt(sample.length));
    for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
      fuzzed[random.nextInt(fuzzed.length)] =
          random.nextBoolean() ? likely[random.nextInt(likely.length)] : (byte) random.nextInt();
    }
    return fuzzed;
  }
}
