package dev.kvbench.jmh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.kvbench.internal.jmh.Window;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openjdk.jmh.results.ScalarResult;

class ResourceProfilerTest {
  private static final int MEBIBYTE = 1 << 20;

  @Test
  void writesInPlaceAreRightOrDoubted(@TempDir Path store) throws IOException {
    assumeFalse(Files.getFileStore(store).type().equals("tmpfs"));
    ResourceProfiler profiler = new ResourceProfiler();
    try (FileChannel file =
        FileChannel.open(
            store.resolve("table"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
      file.write(ByteBuffer.allocate(4 * MEBIBYTE));
      file.force(true);
      profiler.beforeIteration(null, null);
      Window.begin(store);
      for (int i = 0; i < 64; i++) {
        file.write(ByteBuffer.allocate(MEBIBYTE / 16), 0);
        file.force(false);
      }
      Window.end();
    }
    Map<String, Double> scores =
        profiler.afterIteration(null, null, null).stream()
            .collect(Collectors.toMap(ScalarResult::getLabel, ScalarResult::getScore));
    assertThat(scores.get("disk.write"))
        .isBetween(3.9, scores.get("disk.write.doubted") == 0 ? 6 : Double.MAX_VALUE);
  }

  @Test
  void aBenchmarkWithoutAStoreIsMeasuredWhole() {
    ResourceProfiler profiler = new ResourceProfiler();
    profiler.beforeIteration(null, null);

    assertThat(profiler.afterIteration(null, null, null))
        .filteredOn(result -> result.getLabel().equals("rss.peak"))
        .singleElement()
        .matches(result -> result.getScore() > 10);
  }
}
