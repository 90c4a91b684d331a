package dev.kvbench.engine.tidesdb.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.kvbench.api.Deviation;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.spi.EngineStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TidesUpkeepTest {
  private static final StoreOptions BUFFERED =
      StoreOptions.defaults().with("durability", "buffered");
  private static final byte[] KEY = "key".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  void aBuildWithOnlyThePublicFunctionsIsNotChargedForItsSchedulersPause() throws IOException {
    String bundled = Files.readString(Library.load(null).file(), ISO_8859_1);
    Path plain =
        Files.writeString(
            folder.resolve("plain.so"),
            bundled
                .replace("engine_compaction_wake", "hidden_compaction_wake")
                .replace("engine_force_rotate", "hidden_force_rotate")
                .replace("tidesdb_log_set_sink", "private_log_set_sink"),
            ISO_8859_1);
    StoreOptions options = BUFFERED.with("library", plain.toString());
    try (KvStore store = KvStore.open("tidesdb", folder.resolve("store"), options)) {
      store.put(KEY, KEY);
      long start = System.nanoTime();
      Duration work = store.timeSettling();
      Duration whole = Duration.ofNanos(System.nanoTime() - start);

      assertThat(store.statistics()).containsEntry("tables", 1L);
      assertThat(work).isPositive();
      assertThat(whole.minus(work)).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    }
  }

  @Test
  void opensLeaveNoFilesBehindAndKeepSeparatedValues() throws IOException {
    byte[] separated = KEY.clone();
    StoreOptions options = BUFFERED.with("value_separation_threshold", "2");
    for (int open = 0; open < 12; open++) {
      try (KvStore store = KvStore.open("tidesdb", folder, options)) {
        if (open == 3) {
          store.put(KEY, separated);
        }
        assertThat(store.get(KEY)).isEqualTo(open < 3 ? null : separated);
      }
    }
    assertThat(files(".vlog")).as("the value's, this open's and the one before").hasSize(3);
    assertThat(files(".log")).hasSizeLessThan(3);
  }

  @Test
  void theValueLogsOfAStoreThatIsInUseStay() throws IOException {
    new TidesEngine().open(folder, BUFFERED).close();
    EngineStore inUse = new TidesEngine().open(folder, BUFFERED);
    try {
      List<Path> before = files(".vlog");
      assertThatExceptionOfType(KvException.class)
          .isThrownBy(() -> new TidesEngine().open(folder, BUFFERED));
      assertThat(files(".vlog")).hasSize(2).isEqualTo(before);
    } finally {
      inUse.close();
    }
  }

  @Test
  void warningsApplyOnlyToTheWorkThatTheyConcern() {
    List<Deviation> all =
        new TidesEngine().deviations(StoreOptions.defaults().with("value-separation", "512"));

    assertThat(all).noneMatch(each -> each.appliesTo(1, 511, false));
    assertThat(all)
        .filteredOn(each -> each.appliesTo(2, 100, false))
        .singleElement()
        .matches(each -> each.reason().contains("several threads"));
    assertThat(all)
        .filteredOn(each -> each.appliesTo(1, 512, false))
        .singleElement()
        .matches(each -> each.reason().contains("syncs each separated value"));
  }

  @Test
  void inlineValuesThatCrowdANodeAreWarnedOf() {
    StoreOptions inline = BUFFERED.with("value-separation", "off");

    assertThat(new TidesEngine().deviations(inline))
        .singleElement()
        .matches(each -> each.appliesTo(1, 1025, false) && !each.appliesTo(1, 1024, false))
        .matches(each -> each.setting().equals("btree_klog_block_size"));
    assertThat(new TidesEngine().deviations(BUFFERED)).isEmpty();
  }

  private List<Path> files(String suffix) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.toString().endsWith(suffix)).sorted().toList();
    }
  }
}
