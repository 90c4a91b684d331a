package dev.kvbench.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnduranceIT {
  /** Two rounds that lost malloc's smallest block with each cursor or batch would add 15 MiB. */
  private static final long TOLERATED_KIBIBYTES = 12 << 10;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb"})
  void memoryLevelsOffOverMillionsOfOperationsAndThousandsOfThreads(String engine)
      throws Exception {
    List<String> flags =
        List.of(
            "-Xms32m",
            "-Xmx32m",
            "-XX:+AlwaysPreTouch",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1");
    List<Long> rounds =
        Child.start(folder, List.of(), flags, Churn.class, engine, "leaks")
            .output()
            .lines()
            .filter(line -> line.startsWith("anonymous "))
            .map(line -> Long.valueOf(line.substring(line.indexOf(' ') + 1)))
            .toList();
    assertThat(rounds).hasSize(5);
    // A leak shows in every round, and a busy allocator in one or another.
    long early = Math.max(rounds.get(0), rounds.get(1));
    long late = Math.min(rounds.get(3), rounds.get(4));
    assertThat(late - early).as("growth in KiB of " + rounds).isLessThan(TOLERATED_KIBIBYTES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"tidesdb", "rocksdb"})
  void dataStaysRightInASmallHeapThatIsAlwaysBeingCollected(String engine) throws Exception {
    List<String> flags = List.of("-Xmx16m", "-Xcheck:jni");
    assertThat(Child.start(folder, List.of(), flags, Churn.class, engine, "gc").output())
        .contains("rows 500");
  }
}
