package dev.kvbench.engine.mvstore.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Durability;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Snapshot;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MvStoreTest {
  private static final int ROWS = 6000;
  private static final StoreOptions UNCACHED =
      StoreOptions.defaults().withBlockCacheBytes(0).with("auto_commit_delay", "1M");

  @TempDir Path folder;

  @Test
  void settlingAndCompactingWinBackTheRoomOfDeletedRows() {
    try (KvStore store = KvStore.open("mvstore", folder, UNCACHED)) {
      fill(store, 1);
      long full = store.statistics().get("fileBytes");
      Batch most = new Batch();
      for (int row = ROWS / 4; row < ROWS; row++) {
        most.delete(key(row));
      }
      store.write(most);
      store.settle();
      long settled = store.statistics().get("fileBytes");
      assertThat(settled).isLessThan(full / 2);
      assertThat(store.statistics().get("compactions")).isPositive();
      store.compact();
      assertThat(store.statistics().get("fileBytes")).isLessThan(full / 2);
      assertThat(store.get(key(0))).isEqualTo(value(1, 0));
    }
  }

  @Test
  void aSnapshotOutlastsTheReuseOfSpace() {
    try (KvStore store = KvStore.open("mvstore", folder, UNCACHED)) {
      fill(store, 1);
      store.settle();
      try (Snapshot snapshot = store.snapshot()) {
        for (int round = 2; round < 6; round++) {
          fill(store, round);
          store.compact();
        }
        for (int row = 0; row < ROWS; row += 50) {
          assertThat(snapshot.get(key(row))).isEqualTo(value(1, row));
        }
      }
    }
  }

  @Test
  void interruptsInTheMiddleOfItsCallsHarmNothing() throws Exception {
    try (KvStore store = KvStore.open("mvstore", folder, UNCACHED)) {
      FutureTask<Boolean> work =
          new FutureTask<>(
              () -> {
                for (int row = 0; row < 300; row++) {
                  store.put(key(row), value(1, row));
                  assertThat(store.get(key(row / 2))).isEqualTo(value(1, row / 2));
                }
                store.compact();
                return true;
              });
      Thread worker = new Thread(work);
      worker.start();
      while (!work.isDone()) {
        worker.interrupt();
        Thread.sleep(1);
      }
      assertThat(work.get()).isTrue();
    }
  }

  @Test
  void aStoreThatIsOnlyReadIsNotWrittenTo() {
    try (KvStore store = KvStore.open("mvstore", folder)) {
      fill(store, 1);
    }
    try (KvStore store = KvStore.open("mvstore", folder)) {
      assertThat(store.get(key(7))).isEqualTo(value(1, 7));
      store.settle();
      assertThat(store.statistics()).containsEntry("fileWrites", 0L);
    }
  }

  @Test
  void aBufferedStoreCommitsWhenItsMemtableIsFull() {
    StoreOptions options =
        UNCACHED.withDurability(Durability.BUFFERED).withMemtableBytes(256 << 10);
    try (KvStore store = KvStore.open("mvstore", folder, options)) {
      long atOpen = store.statistics().get("flushBytes");
      store.put(key(0), key(0));
      assertThat(store.statistics()).containsEntry("flushBytes", atOpen);
      fill(store, 1);
      assertThat(store.statistics().get("flushBytes")).isGreaterThan(1_000_000);
    }
  }

  @Test
  void itsOwnOptionsWinAndAreChecked() {
    StoreOptions options =
        StoreOptions.defaults().with("compress", "Deflate").with("page-split-size", "4k");
    try (KvStore store = KvStore.open("mvstore", folder, options)) {
      assertThat(store.settings())
          .containsEntry("compression", "deflate")
          .containsEntry("page_split_size", "4096");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> KvStore.open("mvstore", folder, options.with("keys_per_pag", "9")))
        .withMessageContaining("did you mean 'keys_per_page'");
  }

  @Test
  void aFileThatIsNoStoreIsRefusedAndKept() throws IOException {
    byte[] text = "not a store\n".repeat(1000).getBytes(UTF_8);
    Path file = Files.write(folder.resolve("store.mv.db"), text);
    assertThatExceptionOfType(KvException.class)
        .isThrownBy(() -> KvStore.open("mvstore", folder))
        .withMessageContaining("corrupt");
    assertThat(Arrays.equals(Files.readAllBytes(file), text)).isTrue();
  }

  private static void fill(KvStore store, int round) {
    Batch batch = new Batch();
    for (int row = 0; row < ROWS; row++) {
      batch.put(key(row), value(round, row));
    }
    store.write(batch);
  }

  private static byte[] key(int row) {
    return "%06d".formatted(row).getBytes(UTF_8);
  }

  private static byte[] value(int round, int row) {
    byte[] value = new byte[600];
    new Random((long) round * ROWS + row).nextBytes(value);
    return value;
  }
}
