package dev.kvbench.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Cursor;
import dev.kvbench.api.Direction;
import dev.kvbench.api.KeyRange;
import dev.kvbench.api.Keys;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.RangeCursor;
import dev.kvbench.api.Rows;
import dev.kvbench.api.Session;
import dev.kvbench.api.Snapshot;
import dev.kvbench.api.StoreOptions;
import dev.kvbench.api.Transaction;
import dev.kvbench.api.Values;
import dev.kvbench.api.internal.NativeLoop;
import dev.kvbench.api.internal.NativeLoop.Work;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** What a fair comparison of the two engines needs beyond the contract. */
@ParameterizedClass
@ValueSource(strings = {"tidesdb", "rocksdb"})
class BindingTest {
  private static final StoreOptions SMALL =
      StoreOptions.defaults().withMemtableBytes(256 << 10).with("durability", "buffered");

  private final String engine;
  @TempDir Path directory;

  BindingTest(String engine) {
    this.engine = engine;
  }

  @Test
  void aSessionAllocatesNothingPerOperation() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Bytes key = Bytes.of(new byte[] {1});
    Bytes value = new Bytes();
    Batch batch = new Batch().put(key, key).merge(key, key);
    Rows rows = new Rows();
    try (KvStore store = KvStore.open(engine, directory, SMALL);
        Session session = store.session()) {
      session.put(key, key);
      Cursor cursor = session.cursor();
      Keys keys = new Keys().add(key).add(new byte[] {2});
      Values values = new Values();
      KeyRange range = KeyRange.all();
      RangeCursor ranged = session.cursor(range, Direction.FORWARD);
      Snapshot snapshot = session.snapshot();
      Consumer<Transaction> copy = tx -> tx.put(key, tx.get(key, value) ? value : key);
      long fewest = Long.MAX_VALUE;
      // Linking and compiling allocate now and then; an operation that allocates does so always.
      for (int round = 0; round < 5; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 500; i++) {
          session.delete(key);
          session.merge(key, key);
          session.write(batch);
          session.put(key, key);
          session.get(key, value);
          cursor.seek(key, 10, rows);
          session.multiGet(keys, values);
          ranged.over(range.setPrefix(key), Direction.FORWARD).next(10, rows);
          snapshot.get(key, value);
          session.transact(copy);
        }
        fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertThat(fewest).isZero();
    }
  }

  @Test
  void theNativeLoopDoesItsWorkAndNoticesMissingKeys() {
    try (KvStore store = KvStore.open(engine, directory);
        Session session = store.session()) {
      NativeLoop loop = NativeLoop.of(session).orElseThrow();
      assertThat(loop.runNatively(Work.WRITE, 0, 2500, 0)).isTrue();
      assertThat(store.scan(new byte[0], 9999, (key, value) -> assertThat(value).hasSize(100)))
          .isEqualTo(2500);
      assertThat(store.get("0000000000002499".getBytes(UTF_8))).isNotNull();
      for (Work work : List.of(Work.READ, Work.SEEK, Work.RANGE, Work.SCAN, Work.MIXED)) {
        assertThat(loop.runNatively(work, 1, 2499, 2500)).as(work.name()).isTrue();
        assertThat(loop.runNatively(work, 1, 2500, 5000)).as(work.name()).isFalse();
      }
    }
  }

  @Test
  void aSettledStoreStartsNoFurtherWork() throws InterruptedException {
    Random random = new Random(4);
    try (KvStore store = KvStore.open(engine, directory, SMALL.with("compression", "none"))) {
      for (int i = 0; i < 50_000; i++) {
        byte[] bytes = new byte[50];
        random.nextBytes(bytes);
        store.put(bytes, bytes);
      }
      store.settle();
      Map<String, Long> settled = store.statistics();
      assertThat(settled.get("compactions")).isPositive();
      assertThat(settled.get("flushBytes")).isBetween(5_000_000L, 7_500_000L);
      // Longer than the second for which TidesDB's scheduler sleeps.
      Thread.sleep(1200);
      assertThat(store.statistics()).isEqualTo(settled);
    }
  }

  @Test
  void compactingRewritesEvenTablesThatDoNotOverlap() {
    try (KvStore store = KvStore.open(engine, directory)) {
      for (byte first : new byte[] {0, (byte) 0xff}) {
        for (int i = 0; i < 2000; i++) {
          store.put(ByteBuffer.allocate(5).put(first).putInt(i).array(), new byte[20]);
        }
        store.flush();
      }
      store.compact();
      assertThat(store.statistics().get("compactionReadBytes"))
          .isGreaterThan(store.statistics().get("flushBytes") * 9 / 10);
    }
  }

  @Test
  void aMergeNeverUndoesAPutThatRacesWithIt() {
    byte[] key = {1};
    try (KvStore store = KvStore.open(engine, directory, SMALL)) {
      CompletableFuture<Void> puts =
          CompletableFuture.runAsync(
              () -> {
                for (int i = 0; i < 20_000; i++) {
                  store.put(key, ByteBuffer.allocate(4).putInt(i).array());
                  assertThat(ByteBuffer.wrap(store.get(key)).getInt()).isEqualTo(i);
                }
              });
      for (int i = 0; i < 20_000 && !puts.isDone(); i++) {
        store.merge(key, new byte[1]);
      }
      puts.join();
    }
  }

  @Test
  void manyVersionsOfTheLongestKeysSurviveAFlush() {
    Random random = new Random(5);
    try (KvStore store = KvStore.open(engine, directory);
        Cursor keepsOldVersions = store.cursor()) {
      for (int i = 0; i < 10; i++) {
        byte[] key = new byte[Math.min(store.info().maxKeyBytes(), 100_000)];
        random.nextBytes(key);
        for (byte version = 0; version < 20; version++) {
          store.put(key, new byte[] {version});
        }
      }
      store.compact();
      assertThat(store.scan(new byte[0], 99, (key, value) -> assertThat(value).containsExactly(19)))
          .isEqualTo(10);
      assertThat(keepsOldVersions.next()).isFalse();
    }
  }
}
