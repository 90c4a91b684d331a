package dev.kvbench.engine.slatedb.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Batch;
import dev.kvbench.api.Compression;
import dev.kvbench.api.Durability;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SlateDbStoreTest {
  private static final StoreOptions DEFAULTS = StoreOptions.defaults();
  private static final int KEYS = 1000;
  private static final int VALUE_BYTES = 1000;

  @TempDir Path folder;

  @Test
  void compactionLeavesOneCopyLiveAndTheGarbageOnDisk() throws IOException {
    try (KvStore store = open(DEFAULTS.withCompression(Compression.NONE))) {
      for (int copy = 0; copy < 3; copy++) {
        fillAndFlush(store);
      }
      assertThat(liveCopies(store)).isBetween(3.0, 3.3);
      store.compact();
      assertThat(liveCopies(store)).isBetween(1.0, 1.1);
      assertThat(store.statistics()).containsEntry("compactions", 1L);
    }
    try (Stream<Path> tables = Files.list(folder.resolve("db/compacted"))) {
      assertThat(tables).hasSizeGreaterThan(3);
    }
  }

  @Test
  void settlingWaitsForTheCompactionsThatAreDue() {
    try (KvStore store = open(DEFAULTS.withCompression(Compression.NONE))) {
      for (int copy = 0; copy < 4; copy++) {
        fillAndFlush(store);
      }
      store.settle();
      assertThat(liveCopies(store)).isBetween(1.0, 1.1);
    }
  }

  @Test
  void theWaitForTheCompactorsTimerIsNotChargedToSettling() {
    StoreOptions slow = DEFAULTS.with("compactor_options.commit_compacted_interval", "500ms");
    try (KvStore store = open(slow.with("compactor_options.poll_interval", "500ms"))) {
      // A busy machine may miss the wait of one compaction, but not of all.
      Duration idle = Duration.ZERO;
      for (int copy = 0; copy < 100 && idle.toMillis() < 100; copy++) {
        fillAndFlush(store);
        long start = System.nanoTime();
        Duration work = store.timeSettling();
        idle = Duration.ofNanos(System.nanoTime() - start).minus(work);
      }
      assertThat(idle).isGreaterThanOrEqualTo(Duration.ofMillis(100));
    }
  }

  @ParameterizedTest
  @CsvSource({"wal_enabled, true", "wal_enabled, false", "write_on_caller, false"})
  void aBackupOfCompactedAndFreshRowsOpensAloneAndCompacts(String name, String value)
      throws IOException {
    StoreOptions options = DEFAULTS.with(name, value);
    try (KvStore store = KvStore.open("slatedb", folder.resolve("live"), options)) {
      fillAndFlush(store);
      store.compact();
      store.put(key(5), key(6));
      store.backup(folder.resolve("copy"));
      store.delete(key(5));
    }
    Files.move(folder.resolve("live"), folder.resolve("gone"));
    try (KvStore copy = KvStore.open("slatedb", folder.resolve("copy"), options)) {
      copy.compact();
      assertThat(copy.get(key(5))).isEqualTo(key(6));
      assertThat(copy.get(key(KEYS - 1))).hasSize(VALUE_BYTES);
    }
  }

  @ParameterizedTest
  @EnumSource(Durability.class)
  void theDangerOfAPowerCutIsStatedUnlessFilesAreSynced(Durability durability) {
    assertThat(
            new SlateDbEngine()
                .deviations(DEFAULTS.withDurability(durability)).stream()
                    .anyMatch(deviation -> deviation.reason().contains("power cut")))
        .isEqualTo(durability != Durability.FSYNC);
  }

  @ParameterizedTest
  @EnumSource(names = {"LZ4", "ZSTD", "SNAPPY"})
  void compactedTablesAreCompressed(Compression codec) {
    try (KvStore store = open(DEFAULTS.withCompression(codec))) {
      fillAndFlush(store);
      store.compact();
      assertThat(liveCopies(store)).isBetween(0.001, 0.2);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "MULTI_GET, EMULATED",
    "BOUNDED_CURSOR, NATIVE",
    "REVERSE_CURSOR, NATIVE",
    "DELETE_RANGE, EMULATED",
    "SNAPSHOT, NATIVE",
    "TRANSACTION, NATIVE",
    "BACKUP, EMULATED"
  })
  void theContractTriesEachAbilityAtItsLevel(Ability ability, Support.Level level) {
    assertThat(Engines.support("slatedb", DEFAULTS, ability).level()).isEqualTo(level);
  }

  @Test
  void theBlockCacheServesRepeatedReads() {
    try (KvStore store = open(DEFAULTS)) {
      fillAndFlush(store);
      store.get(key(5));
      Map<String, Long> before = store.statistics();
      store.get(key(5));
      assertThat(store.statistics().get("cacheHits")).isGreaterThan(before.get("cacheHits"));
      assertThat(store.statistics()).containsEntry("cacheMisses", before.get("cacheMisses"));
    }
  }

  @Test
  void everyFieldOfTheSettingsIsAnOption() {
    StoreOptions options =
        DEFAULTS
            .with("l0_sst_size_bytes", "2MiB")
            .with("flush_interval", "250ms")
            .with("compression_codec", "none")
            .with("garbage_collector_options", "none")
            .with("compactor_options.scheduler_options.min_compaction_sources", "2");
    try (KvStore store = open(options)) {
      assertThat(store.settings())
          .containsEntry("memtable-size", "2097152")
          .containsEntry("compression", "none")
          .containsAllEntriesOf(
              Map.of("flush_interval", "250ms", "garbage_collector_options", "none"))
          .containsEntry("compactor_options.scheduler_options.min_compaction_sources", "2");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "l0_max_sst, 1, did you mean 'l0_max_ssts'?",
    "flush_interval, soon, flush_interval cannot be 'soon'",
    "manifest_poll_interval, 0s, manifest_poll_interval cannot be '0s'",
    "l0_max_ssts, 0, l0_max_ssts cannot be '0'",
    "max_unflushed_bytes, 1, must be greater than l0_sst_size_bytes",
    "compactor_options, 5, a group can only be set to none",
    "compactor_options.scheduler_options.include_size_threshold, big, not a number",
    "scan.max_fetch_tasks, 0, scan.max_fetch_tasks cannot be '0'"
  })
  void aBadOptionIsTheCallersMistake(String name, String value, String message) {
    assertThatThrownBy(() -> open(DEFAULTS.with(name, value)).close())
        .isExactlyInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(message);
  }

  @Test
  void theNoticesListTheVersionThatIsReportedAndTheHttpClient() {
    assertThat(Path.of("target/classes/META-INF/licenses/slatedb/CRATES.txt"))
        .content(UTF_8)
        .contains("= slatedb " + Engines.describe("slatedb", DEFAULTS).version() + ": Apache-2.0")
        .contains("= hyper ", "= rustls ", "= ring ");
  }

  private KvStore open(StoreOptions options) {
    return KvStore.open("slatedb", folder, options);
  }

  private static byte[] key(int number) {
    return ByteBuffer.allocate(4).putInt(number).array();
  }

  private static void fillAndFlush(KvStore store) {
    Batch batch = new Batch();
    IntStream.range(0, KEYS).forEach(i -> batch.put(key(i), new byte[VALUE_BYTES]));
    store.write(batch);
    store.flush();
  }

  private static double liveCopies(KvStore store) {
    return store.statistics().get("liveBytes") / (double) (KEYS * VALUE_BYTES);
  }
}
