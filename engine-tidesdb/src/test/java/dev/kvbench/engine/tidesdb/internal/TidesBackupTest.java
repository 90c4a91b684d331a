package dev.kvbench.engine.tidesdb.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kvbench.api.Batch;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.StoreOptions;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TidesBackupTest {
  private static final int BATCH = 50;
  private static final int MOST_ROWS = 200_000;

  @TempDir Path folder;

  /** Each flush makes and removes files, which TidesDB's own backup stumbles over. */
  @Test
  void aBackupBesideConstantFlushesHoldsEveryEarlierBatch() {
    StoreOptions options =
        StoreOptions.defaults()
            .with("durability", "buffered")
            .with("memtable-size", "64KiB")
            .with("value-separation", "64");
    AtomicInteger written = new AtomicInteger();
    AtomicBoolean stop = new AtomicBoolean();
    int[] before = new int[3];
    try (KvStore store = KvStore.open("tidesdb", folder.resolve("store"), options)) {
      CompletableFuture<Void> writer =
          CompletableFuture.runAsync(
              () -> {
                while (!stop.get() && written.get() < MOST_ROWS) {
                  append(store, written);
                }
              });
      try {
        for (int i = 0; i < before.length; i++) {
          before[i] = written.get();
          store.backup(folder.resolve("backup" + i));
        }
      } finally {
        stop.set(true);
        writer.join();
      }
    }
    for (int i = 0; i < before.length; i++) {
      try (KvStore copy = KvStore.open("tidesdb", folder.resolve("backup" + i), options)) {
        AtomicInteger rows = new AtomicInteger();
        copy.scan(
            new byte[0],
            Long.MAX_VALUE,
            (key, value) -> {
              assertThat(ByteBuffer.wrap(key).getInt()).isEqualTo(rows.get());
              assertThat(ByteBuffer.wrap(value).getInt()).isEqualTo(rows.getAndIncrement());
            });
        assertThat(rows.get()).isGreaterThanOrEqualTo(before[i]);
        assertThat(rows.get() % BATCH).isZero();
      }
    }
  }

  private static void append(KvStore store, AtomicInteger written) {
    Batch batch = new Batch();
    for (int row = written.get(); batch.size() < BATCH; row++) {
      batch.put(
          ByteBuffer.allocate(4).putInt(row).array(), ByteBuffer.allocate(100).putInt(row).array());
    }
    store.write(batch);
    written.addAndGet(BATCH);
  }
}
