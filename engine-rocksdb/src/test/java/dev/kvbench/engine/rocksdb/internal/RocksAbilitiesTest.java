package dev.kvbench.engine.rocksdb.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Ability;
import dev.kvbench.api.Batch;
import dev.kvbench.api.Direction;
import dev.kvbench.api.Engines;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.Session;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Support;
import dev.kvbench.api.UnsupportedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the contract cannot know of RocksDB's ranges, transactions and backups. */
class RocksAbilitiesTest {
  private static final byte[] KEY = {1};
  private static final byte[] OTHER = {2};
  private static final HexFormat HEX = HexFormat.of();

  @TempDir Path folder;

  @Test
  void everyAbilityIsRocksDbsOwn() {
    for (Ability ability : Ability.values()) {
      for (StoreOptions options : List.of(StoreOptions.defaults(), transactional("off"))) {
        assertThat(Engines.support("rocksdb", options, ability)).isEqualTo(Support.NATIVE);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"on, 1", "off, 0"})
  void aStoreKeepsNoFlushedMemtablesForTransactions(String glue, String history) throws Exception {
    open(StoreOptions.defaults().with("native-glue", glue)).close();
    assertThat(OptionsFile.read(folder.resolve("store")).get("max_write_buffer_size_to_maintain"))
        .extracting(Option::value)
        .isEqualTo(history);
  }

  @ParameterizedTest
  @CsvSource({"on, 1, 2", "on, 2, 1", "off, 1, 2", "off, 2, 1"})
  void aRangeDeleteConflictsOnlyWithReadsOfItsKeys(String glue, byte deleted, int runs) {
    try (KvStore store = open(transactional(glue))) {
      store.put(KEY, KEY);
      // Only out of the memtable is the key beyond RocksDB's own check.
      store.flush();
      AtomicInteger run = new AtomicInteger();
      store.transact(
          transaction -> {
            byte[] found = transaction.get(KEY);
            transaction.put(new byte[] {9}, found == null ? OTHER : found);
            transaction.get(new byte[] {9});
            if (run.incrementAndGet() == 1) {
              KeyRange range = KeyRange.prefix(new byte[] {deleted});
              CompletableFuture.runAsync(() -> store.deleteRange(range)).join();
            }
          });
      assertThat(run).hasValue(runs);
      assertThat(store.get(new byte[] {9})).isEqualTo(runs == 2 ? OTHER : KEY);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"on", "off"})
  void aTransactionThatSpansAFlushLosesNoUpdate(String glue) {
    try (KvStore store = open(transactional(glue))) {
      store.put(KEY, KEY);
      AtomicInteger run = new AtomicInteger();
      store.transact(
          transaction -> {
            byte[] found = transaction.get(KEY);
            if (run.incrementAndGet() == 1) {
              CompletableFuture.runAsync(
                      () -> {
                        store.put(KEY, OTHER);
                        store.flush();
                        store.put(OTHER, OTHER);
                        store.put(OTHER, OTHER);
                      })
                  .join();
            }
            transaction.put(KEY, new byte[] {(byte) (found[0] + 10)});
          });
      assertThat(store.get(KEY)).containsExactly(12);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"on", "off"})
  void whatHasEndedKeepsNoOldValuesOnDisk(String glue) throws IOException {
    try (KvStore store = open(transactional(glue));
        Session session = store.session()) {
      store.put(KEY, KEY);
      session.transact(transaction -> transaction.put(OTHER, OTHER));
      session.snapshot().close();
      session.cursor(KeyRange.all(), Direction.BACKWARD).close();
      store.deleteRange(KeyRange.all());
      store.compact();
      try (Stream<Path> files = Files.list(folder.resolve("store"))) {
        assertThat(files).noneMatch(file -> file.toString().endsWith(".sst"));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"on, nullptr", "on, fixed:2", "on, capped:2", "off, fixed:2"})
  void oneCursorFindsEveryRangeInManyTables(String glue, String prefixes) {
    Random random = new Random(3);
    NavigableSet<String> model = new TreeSet<>();
    StoreOptions options =
        StoreOptions.defaults()
            .with("native-glue", glue)
            .with("prefix_extractor", prefixes)
            .with("block_size", "64");
    try (KvStore store = open(options)) {
      for (int table = 0; table < 7; table++) {
        store.settle();
        byte[] gone = key(random, 2);
        store.deleteRange(KeyRange.prefix(gone));
        model.removeIf(key -> key.startsWith(HEX.formatHex(gone)));
        Batch batch = new Batch();
        for (int i = 0; i < 25; i++) {
          byte[] key = key(random, 1 + random.nextInt(4));
          batch.put(key, key);
          model.add(HEX.formatHex(key));
        }
        store.write(batch);
      }
      try (RangeCursor cursor = store.cursor(KeyRange.all(), Direction.FORWARD)) {
        for (int i = 0; i < 3000; i++) {
          byte[] from = key(random, random.nextInt(4));
          KeyRange range = KeyRange.prefix(from);
          byte[] to = random.nextBoolean() ? range.to().toArray() : key(random, random.nextInt(4));
          if (to.length > 0 && Arrays.compareUnsigned(from, to) > 0) {
            continue;
          }
          NavigableSet<String> expected = model.tailSet(HEX.formatHex(from), true);
          expected = to.length == 0 ? expected : expected.headSet(HEX.formatHex(to), false);
          boolean backwards = random.nextBoolean();
          cursor.over(KeyRange.of(from, to), backwards ? Direction.BACKWARD : Direction.FORWARD);
          List<String> found = new ArrayList<>();
          while (cursor.next()) {
            found.add(HEX.formatHex(cursor.key()));
          }
          assertThat(found).isEqualTo(List.copyOf(backwards ? expected.descendingSet() : expected));
        }
      }
    }
  }

  @Test
  void aBackupHasTheWritesOfALogThatLiesElsewhere() {
    try (KvStore store =
        open(StoreOptions.defaults().with("wal_dir", "" + folder.resolve("log")))) {
      store.put(KEY, KEY);
      store.backup(folder.resolve("copy"));
      store.put(OTHER, OTHER);
    }
    try (KvStore copy = KvStore.open("rocksdb", folder.resolve("copy"))) {
      assertThat(copy.multiGet(List.of(KEY, OTHER))).containsExactly(KEY, null);
    }
  }

  @Test
  void anOptionThatBreaksSnapshotsRefusesThem() {
    try (KvStore store = open(StoreOptions.defaults().with("unordered_write", "true"))) {
      assertThatThrownBy(store::snapshot)
          .isInstanceOf(UnsupportedException.class)
          .hasMessageContaining("unordered_write");
      assertThatThrownBy(() -> store.transact(transaction -> transaction.put(KEY, KEY)))
          .isInstanceOf(UnsupportedException.class);
    }
  }

  /** Draws from few bytes, so that ranges and prefixes meet, and from both ends of their order. */
  private static byte[] key(Random random, int length) {
    byte[] key = new byte[length];
    for (int i = 0; i < length; i++) {
      key[i] = (byte) (random.nextInt(5) - 2);
    }
    return key;
  }

  private static StoreOptions transactional(String glue) {
    return StoreOptions.defaults().with("native-glue", glue).with("transactions", "on");
  }

  private KvStore open(StoreOptions options) {
    return KvStore.open("rocksdb", folder.resolve("store"), options);
  }
}
