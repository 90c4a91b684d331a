package dev.kvbench.engine.lmdb.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kvbench.api.Batch;
import dev.kvbench.api.Bytes;
import dev.kvbench.api.Durability;
import dev.kvbench.api.KvException;
import dev.kvbench.api.KvStore;
import dev.kvbench.api.Session;
import dev.kvbench.api.StoreOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LmdbStoreTest {
  private static final StoreOptions DEFAULTS = StoreOptions.defaults();
  private static final byte[] KEY = {1};

  @TempDir Path folder;

  @Test
  void theMapIsLargeAndTheFileOnlyAsLargeAsItsPages() throws IOException {
    try (KvStore store = KvStore.open("lmdb", folder)) {
      store.put(KEY, new byte[20 << 20]);
      long file = Files.size(folder.resolve("data.mdb"));

      assertThat(Long.parseLong(store.settings().get("map_size"))).isGreaterThanOrEqualTo(64 << 20);
      assertThat(file).isBetween(20L << 20, 21L << 20);
      assertThat(store.statistics().get("liveBytes")).isBetween(20L << 20, file);
    }
  }

  @Test
  void aFullMapRefusesTheWholeBatchAndNamesTheWayOut() {
    try (KvStore store = KvStore.open("lmdb", folder, DEFAULTS.with("map_size", "1MiB"))) {
      Batch batch = new Batch().put(KEY, KEY).put(new byte[] {2}, new byte[2 << 20]);

      assertThatThrownBy(() -> store.write(batch))
          .isInstanceOf(KvException.class)
          .hasMessageContaining("map_size");
      assertThat(store.get(KEY)).isNull();
      store.put(KEY, KEY);
      assertThat(store.get(KEY)).isEqualTo(KEY);
    }
  }

  @Test
  void closedSessionsAndCursorsGiveTheirReaderSlotsBack() {
    try (KvStore store = KvStore.open("lmdb", folder, DEFAULTS.with("max-readers", "2"))) {
      for (int round = 0; round < 10; round++) {
        try (Session session = store.session()) {
          session.get(Bytes.of(KEY), new Bytes());
          assertThat(session.cursor().next()).isFalse();
          assertThatThrownBy(session::cursor).hasMessageContaining("max_readers");
        }
      }
    }
  }

  @Test
  void anIdleSessionDoesNotKeepPagesFromBeingReused() {
    try (KvStore store = KvStore.open("lmdb", folder)) {
      store.get(KEY);
      IntStream.range(0, 2000).forEach(i -> store.put(KEY, KEY));
      assertThat(store.statistics().get("fileBytes")).isLessThan(2 << 20);
    }
  }

  @Test
  void anOptionThatWeakensDurabilityShowsInTheSettings() {
    StoreOptions options = DEFAULTS.withDurability(Durability.FSYNC).with("no_meta_sync", "true");
    try (KvStore store = KvStore.open("lmdb", folder, options)) {
      assertThat(store.settings()).containsEntry("durability", "process");
    }
  }

  @Test
  void anUnknownOptionGetsTheNearestName() {
    assertThatThrownBy(() -> KvStore.open("lmdb", folder, DEFAULTS.with("mapsize", "1MiB")))
        .hasMessageContaining("did you mean 'map_size'?");
  }
}
